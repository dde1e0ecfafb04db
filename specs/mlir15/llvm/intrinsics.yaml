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

  TernaryFloatFunction:
    operands: {a: CompatibleOuterType, b: CompatibleOuterType, c: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    same_type: [a, b, c, res]
    traits: [pure]

  # Unlike later releases, this one does not tell functions of integers from those of floats.
  IntFunction: {like: UnaryIntrinsic}
  FloatFunction: {like: UnaryIntrinsic}
  BinaryIntFunction: {like: BinaryIntrinsic}
  BinaryFloatFunction: {like: BinaryIntrinsic}

  ZeroCount:
    operands: {in: CompatibleOuterType, zero_undefined: i1}
    results: {res: CompatibleOuterType}
    traits: [pure]

  CheckedArithmetic:
    operands: {lhs: CompatibleOuterType, rhs: CompatibleOuterType}
    results: {res: CompatibleOuterType}

  MemoryCopy:
    operands:
      dst: CompatibleOuterType
      src: CompatibleOuterType
      len: CompatibleOuterType
      is_volatile: CompatibleOuterType

  ArgumentListUse:
    operands: {arg_list: BytePointer}
    syntax: " $arg_list {...}"

ops:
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

  intr.memcpy.inline: {summary: Copy memory without a library call., like: MemoryCopy, class: MemcpyInlineOp}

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

  intr.stackrestore:
    summary: Free what was put on the stack since it was saved.
    class: StackRestoreOp
    operands: {ptr: BytePointer}
    syntax: " $ptr {...}"

  intr.vacopy:
    summary: Copy the state of reading variable arguments.
    class: VaCopyOp
    operands: {dest_list: BytePointer, src_list: BytePointer}
    syntax: " $src_list to $dest_list {...}"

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
