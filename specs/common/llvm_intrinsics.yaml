# The scalar intrinsics of both releases. Each release defines the families of the math functions.
families:
  Query:
    results: {res: CompatibleOuterType}
    syntax: " {...} : $res.type"

ops:
  intr.copysign: {like: BinaryFloatFunction, class: CopySignOp, summary: One float with the sign of another.}
  intr.maximum: {like: BinaryFloatFunction, class: MaximumOp, summary: "The greater float, or NaN if either is."}
  intr.maxnum: {like: BinaryFloatFunction, class: MaxNumOp, summary: "The greater float, passing over a NaN."}
  intr.minimum: {like: BinaryFloatFunction, class: MinimumOp, summary: "The lesser float, or NaN if either is."}
  intr.minnum: {like: BinaryFloatFunction, class: MinNumOp, summary: "The lesser float, passing over a NaN."}
  intr.pow: {like: BinaryFloatFunction, class: PowOp, summary: Raise a float to a power.}
  intr.smax: {like: BinaryIntFunction, class: SMaxOp, summary: The greater signed integer.}
  intr.smin: {like: BinaryIntFunction, class: SMinOp, summary: The lesser signed integer.}

  intr.umax: {like: BinaryIntFunction, class: UMaxOp, summary: The greater unsigned integer.}
  intr.umin: {like: BinaryIntFunction, class: UMinOp, summary: The lesser unsigned integer.}

  intr.sadd.with.overflow:
    summary: Add signed integers, and report overflow.
    like: CheckedArithmetic
    class: SAddWithOverflowOp

  intr.smul.with.overflow:
    summary: Multiply signed integers, and report overflow.
    like: CheckedArithmetic
    class: SMulWithOverflowOp

  intr.ssub.with.overflow:
    summary: Subtract signed integers, and report overflow.
    like: CheckedArithmetic
    class: SSubWithOverflowOp

  intr.uadd.with.overflow:
    summary: Add unsigned integers, and report overflow.
    like: CheckedArithmetic
    class: UAddWithOverflowOp

  intr.umul.with.overflow:
    summary: Multiply unsigned integers, and report overflow.
    like: CheckedArithmetic
    class: UMulWithOverflowOp

  intr.usub.with.overflow:
    summary: Subtract unsigned integers, and report overflow.
    like: CheckedArithmetic
    class: USubWithOverflowOp

  intr.ceil: {like: FloatFunction, class: FCeilOp, summary: Round up.}
  intr.cos: {like: FloatFunction, class: CosOp, summary: The cosine.}
  intr.exp: {like: FloatFunction, class: ExpOp, summary: Raise e to a power.}
  intr.exp2: {like: FloatFunction, class: Exp2Op, summary: Raise 2 to a power.}
  intr.fabs: {like: FloatFunction, class: FAbsOp, summary: The absolute value of a float.}
  intr.floor: {like: FloatFunction, class: FFloorOp, summary: Round down.}
  intr.log: {like: FloatFunction, class: LogOp, summary: The natural logarithm.}
  intr.log10: {like: FloatFunction, class: Log10Op, summary: The logarithm to base 10.}
  intr.log2: {like: FloatFunction, class: Log2Op, summary: The logarithm to base 2.}

  intr.round: {like: FloatFunction, class: RoundOp, summary: "Round, with halves away from zero."}
  intr.sin: {like: FloatFunction, class: SinOp, summary: The sine.}
  intr.sqrt: {like: FloatFunction, class: SqrtOp, summary: The square root.}
  intr.bitreverse: {like: IntFunction, class: BitReverseOp, summary: Reverse the order of bits.}
  intr.ctpop: {like: IntFunction, class: CtPopOp, summary: Count the bits that are set.}
  intr.fma: {like: TernaryFloatFunction, class: FMAOp, summary: "Multiply and add, with one rounding."}
  intr.fmuladd: {like: TernaryFloatFunction, class: FMulAddOp, summary: "Multiply and add, with one rounding or two."}
  intr.ctlz: {like: ZeroCount, class: CountLeadingZerosOp, summary: Count the leading zero bits.}
  intr.cttz: {like: ZeroCount, class: CountTrailingZerosOp, summary: Count the trailing zero bits.}

  intr.vaend: {like: ArgumentListUse, class: VaEndOp, summary: Finish with a list of variable arguments.}
  intr.vastart: {like: ArgumentListUse, class: VaStartOp, summary: Begin a list of variable arguments.}
  intr.memcpy: {like: MemoryCopy, class: MemcpyOp, summary: Copy bytes between places that do not overlap.}
  intr.memmove: {like: MemoryCopy, class: MemmoveOp, summary: Copy bytes between places that may overlap.}
  intr.coro.align: {like: Query, class: CoroAlignOp, summary: The alignment of a coroutine's frame.}
  intr.coro.size: {like: Query, class: CoroSizeOp, summary: The size of a coroutine's frame.}
  intr.stacksave: {like: Query, class: StackSaveOp, summary: The current stack pointer.}
