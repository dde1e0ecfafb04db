# Intrinsics for numbers, memory, coroutines and variable arguments. Most have only the generic form.
families:
  UnaryIntrinsic:
    operands: {in: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    same_type: [in, res]
    traits: [pure]

  BinaryIntrinsic:
    operands: {a: CompatibleOuterType, b: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    same_type: [a, b, res]
    traits: [pure]

  TernaryIntrinsic:
    operands: {a: CompatibleOuterType, b: CompatibleOuterType, c: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    same_type: [a, b, c, res]
    traits: [pure]

  CountZeros:
    operands: {in: CompatibleOuterType, zero_undefined: i1}
    results: {res: CompatibleOuterType}
    traits: [pure]

  WithOverflow:
    operands: {lhs: CompatibleOuterType, rhs: CompatibleOuterType}
    results: {res: CompatibleOuterType}

  MemoryCopy:
    operands:
      dst: CompatibleOuterType
      src: CompatibleOuterType
      len: CompatibleOuterType
      is_volatile: CompatibleOuterType

  Query: {like: Nullary, with: [CompatibleOuterType]}

  OnArgumentList:
    operands: {arg_list: BytePointer}
    syntax: " $arg_list {...}"

ops:
  intr.bitreverse: {summary: Reverse the order of the bits., like: UnaryIntrinsic, class: BitReverseOp}
  intr.ctpop: {summary: Count the bits that are set., like: UnaryIntrinsic, class: CtPopOp}
  intr.ctlz: {summary: Count the zeros above the highest set bit., like: CountZeros, class: CountLeadingZerosOp}
  intr.cttz: {summary: Count the zeros below the lowest set bit., like: CountZeros, class: CountTrailingZerosOp}
  intr.smax: {summary: The greater of two signed integers., like: BinaryIntrinsic, class: SMaxOp}
  intr.smin: {summary: The lesser of two signed integers., like: BinaryIntrinsic, class: SMinOp}
  intr.umax: {summary: The greater of two unsigned integers., like: BinaryIntrinsic, class: UMaxOp}
  intr.umin: {summary: The lesser of two unsigned integers., like: BinaryIntrinsic, class: UMinOp}

  intr.sadd.with.overflow: {summary: A signed sum and its overflow., like: WithOverflow, class: SAddWithOverflowOp}

  intr.ssub.with.overflow:
    summary: A signed difference and its overflow.
    like: WithOverflow
    class: SSubWithOverflowOp

  intr.smul.with.overflow: {summary: A signed product and its overflow., like: WithOverflow, class: SMulWithOverflowOp}
  intr.uadd.with.overflow: {summary: An unsigned sum and its overflow., like: WithOverflow, class: UAddWithOverflowOp}

  intr.usub.with.overflow:
    summary: An unsigned difference and its borrow.
    like: WithOverflow
    class: USubWithOverflowOp

  intr.umul.with.overflow:
    summary: An unsigned product and its overflow.
    like: WithOverflow
    class: UMulWithOverflowOp

  intr.fabs: {summary: The magnitude of a float., like: UnaryIntrinsic, class: FAbsOp}
  intr.ceil: {summary: Round up to a whole number., like: UnaryIntrinsic, class: FCeilOp}
  intr.floor: {summary: Round down to a whole number., like: UnaryIntrinsic, class: FFloorOp}
  intr.round: {summary: Round to the nearest whole number., like: UnaryIntrinsic, class: RoundOp}
  intr.sqrt: {summary: The square root., like: UnaryIntrinsic, class: SqrtOp}
  intr.sin: {summary: The sine., like: UnaryIntrinsic, class: SinOp}
  intr.cos: {summary: The cosine., like: UnaryIntrinsic, class: CosOp}
  intr.exp: {summary: A power of e., like: UnaryIntrinsic, class: ExpOp}
  intr.exp2: {summary: A power of 2., like: UnaryIntrinsic, class: Exp2Op}
  intr.log: {summary: The natural logarithm., like: UnaryIntrinsic, class: LogOp}
  intr.log2: {summary: The logarithm to the base 2., like: UnaryIntrinsic, class: Log2Op}
  intr.log10: {summary: The logarithm to the base 10., like: UnaryIntrinsic, class: Log10Op}
  intr.pow: {summary: A float to the power of another., like: BinaryIntrinsic, class: PowOp}
  intr.copysign: {summary: One float with the sign of another., like: BinaryIntrinsic, class: CopySignOp}
  intr.maximum: {summary: The greater float or any NaN., like: BinaryIntrinsic, class: MaximumOp}
  intr.minimum: {summary: The lesser float or any NaN., like: BinaryIntrinsic, class: MinimumOp}
  intr.maxnum: {summary: The greater float that is not NaN., like: BinaryIntrinsic, class: MaxNumOp}
  intr.minnum: {summary: The lesser float that is not NaN., like: BinaryIntrinsic, class: MinNumOp}
  intr.fma: {summary: Multiply and add with one rounding., like: TernaryIntrinsic, class: FMAOp}
  intr.fmuladd: {summary: Multiply and add with one or two roundings., like: TernaryIntrinsic, class: FMulAddOp}

  intr.powi:
    summary: A float to the power of an integer.
    class: PowIOp
    operands: {a: CompatibleOuterType, b: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    traits: [pure]

  intr.assume:
    summary: Promise that a condition holds.
    class: AssumeOp
    operands: {cond: CompatibleOuterType}

  intr.eh.typeid.for:
    summary: The number by which a landing pad knows a type of exception.
    class: EhTypeidForOp
    operands: {type_info: BytePointer}
    results: {res: CompatibleOuterType}
    syntax: " $type_info {...} : $res.type"

  intr.memcpy: {summary: Copy between areas that do not overlap., like: MemoryCopy, class: MemcpyOp}
  intr.memcpy.inline: {summary: Copy memory without a library call., like: MemoryCopy, class: MemcpyInlineOp}
  intr.memmove: {summary: Copy between areas that may overlap., like: MemoryCopy, class: MemmoveOp}

  intr.memset:
    summary: Fill memory with one byte.
    class: MemsetOp
    operands:
      dst: CompatibleOuterType
      val: CompatibleOuterType
      len: CompatibleOuterType
      is_volatile: CompatibleOuterType

  intr.prefetch:
    summary: Hint that an address will soon be used.
    class: Prefetch
    operands:
      addr: CompatibleOuterType
      rw: CompatibleOuterType
      hint: CompatibleOuterType
      cache: CompatibleOuterType

  intr.stacksave: {summary: The present top of the stack., like: Query, class: StackSaveOp}

  intr.stackrestore:
    summary: Free what was put on the stack since it was saved.
    class: StackRestoreOp
    operands: {ptr: BytePointer}
    syntax: " $ptr {...}"

  intr.vastart: {summary: Begin to read variable arguments., like: OnArgumentList, class: VaStartOp}
  intr.vaend: {summary: Finish reading variable arguments., like: OnArgumentList, class: VaEndOp}

  intr.vacopy:
    summary: Copy the state of reading variable arguments.
    class: VaCopyOp
    operands: {dest_list: BytePointer, src_list: BytePointer}
    syntax: " $src_list to $dest_list {...}"

  intr.coro.align: {summary: The alignment of the frame of a coroutine., like: Query, class: CoroAlignOp}
  intr.coro.size: {summary: The size of the frame of a coroutine., like: Query, class: CoroSizeOp}

  intr.coro.id:
    summary: A token that identifies a coroutine.
    class: CoroIdOp
    operands: {align: i32, promise: BytePointer, coroaddr: BytePointer, fnaddrs: BytePointer}
    results: {res: CompatibleOuterType}
    syntax: " $align, $promise, $coroaddr, $fnaddrs {...} : $res.type"

  intr.coro.begin:
    summary: Set up the frame of a coroutine, and give its handle.
    class: CoroBeginOp
    operands: {token: TokenType, mem: BytePointer}
    results: {res: CompatibleOuterType}
    syntax: " $token, $mem {...} : $res.type"

  intr.coro.save:
    summary: Prepare a coroutine to be suspended.
    class: CoroSaveOp
    operands: {handle: BytePointer}
    results: {res: CompatibleOuterType}
    syntax: " $handle {...} : $res.type"

  intr.coro.suspend:
    summary: Suspend a coroutine.
    class: CoroSuspendOp
    operands: {save: TokenType, final: i1}
    results: {res: CompatibleOuterType}
    syntax: " $save, $final {...} : $res.type"

  intr.coro.resume:
    summary: Let a suspended coroutine go on.
    class: CoroResumeOp
    operands: {handle: BytePointer}
    syntax: " $handle {...}"

  intr.coro.end:
    summary: Mark where a coroutine is done with its frame.
    class: CoroEndOp
    operands: {handle: BytePointer, unwind: i1}
    results: {res: CompatibleOuterType}
    syntax: " $handle, $unwind {...} : $res.type"

  intr.coro.free:
    summary: The memory of a coroutine's frame that has to be freed.
    class: CoroFreeOp
    operands: {id: TokenType, handle: BytePointer}
    results: {res: CompatibleOuterType}
    syntax: " $id, $handle {...} : $res.type"
