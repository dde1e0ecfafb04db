families:
  FloatFunction:
    like: FastMath
    operands: {in: FloatOrVector}
    results: {res: CompatibleOuterType}
    same_type: [in, res]
    traits: [pure, speculatable]
    syntax: "($operands) {...} : ($operands.type) -> $results.type.wrapped"

  BinaryFloatFunction:
    like: FastMath
    operands: {a: FloatOrVector, b: FloatOrVector}
    results: {res: CompatibleOuterType}
    same_type: [a, b, res]
    traits: [pure, speculatable]
    syntax: "($operands) {...} : ($operands.type) -> $results.type.wrapped"

  TernaryFloatFunction:
    like: FastMath
    operands: {a: FloatOrVector, b: FloatOrVector, c: FloatOrVector}
    results: {res: CompatibleOuterType}
    same_type: [a, b, c, res]
    traits: [pure, speculatable]
    syntax: "($operands) {...} : ($operands.type) -> $results.type.wrapped"

  IntFunction:
    operands: {in: IntOrVector}
    results: {res: CompatibleOuterType}
    same_type: [in, res]
    traits: [pure, speculatable]
    syntax: "($operands) {...} : ($operands.type) -> $results.type.wrapped"

  BinaryIntFunction:
    operands: {a: IntOrVector, b: IntOrVector}
    results: {res: CompatibleOuterType}
    same_type: [a, b, res]
    traits: [pure, speculatable]
    syntax: "($operands) {...} : ($operands.type) -> $results.type.wrapped"

  TernaryIntFunction:
    operands: {a: IntOrVector, b: IntOrVector, c: IntOrVector}
    results: {res: CompatibleOuterType}
    same_type: [a, b, c, res]
    traits: [pure, speculatable]
    syntax: "($operands) {...} : ($operands.type) -> $results.type.wrapped"

  ZeroCount:
    operands: {in: IntOrVector}
    results: {res: CompatibleOuterType}
    attributes: {is_zero_poison: I1Attr}
    same_type: [in, res]
    traits: [pure, speculatable]

  RoundingCast:
    operands: {arg_0: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    attributes:
      roundingmode: RoundingMode
      fp_exception_behavior: {type: FPExceptionBehavior, key: fpExceptionBehavior}
    traits: [pure, speculatable]
    syntax: " $arg_0 $roundingmode $fp_exception_behavior {...} : $arg_0.type to $results.type"

  FloatAndExponent:
    like: FastMath
    operands: {val: FloatOrVector, power: SignlessInteger}
    results: {res: {type: CompatibleOuterType, usual: val.type}}
    traits: [pure, speculatable]
    syntax: "($operands) {...} : ($operands.type) -> $results.type.wrapped"

  RoundToInteger:
    operands: {val: FloatOrVector}
    results: {res: CompatibleOuterType}
    traits: [pure, speculatable]
    syntax: "($operands) {...} : ($operands.type) -> $results.type.wrapped"

  CheckedArithmetic:
    operands: {operand: IntOrVector, operand1: IntOrVector}
    results: {res: {type: CompatibleOuterType, usual: "StructType([operand.type, with_element(operand.type, i1)])"}}
    traits: [same_operands_element_type, pure, speculatable]

  ThreeWayComparison:
    operands: {a: IntOrVector, b: IntOrVector}
    results: {res: IntOrVector}
    same_type: [a, b]
    traits: [pure, speculatable]
    syntax: "($operands) {...} : ($operands.type) -> $results.type.wrapped"

ops:
  intr.atan2: {like: BinaryFloatFunction, class: ATan2Op, summary: "The angle of a point, from its y and x."}
  intr.sadd.sat: {like: BinaryIntFunction, class: SAddSat, summary: "Add signed integers, and clamp the result."}
  intr.sshl.sat:
    summary: Shift a signed integer left, and clamp the result.
    like: BinaryIntFunction
    class: SSHLSat

  intr.ssub.sat: {like: BinaryIntFunction, class: SSubSat, summary: "Subtract signed integers, and clamp the result."}
  intr.uadd.sat: {like: BinaryIntFunction, class: UAddSat, summary: "Add unsigned integers, and clamp the result."}
  intr.ushl.sat:
    summary: Shift an unsigned integer left, and clamp the result.
    like: BinaryIntFunction
    class: USHLSat

  intr.usub.sat: {like: BinaryIntFunction, class: USubSat, summary: "Subtract unsigned integers, and clamp the result."}

  intr.ldexp: {like: FloatAndExponent, class: LoadExpOp, summary: Multiply a float by a power of two.}
  intr.powi: {like: FloatAndExponent, class: PowIOp, summary: Raise a float to an integer power.}
  intr.acos: {like: FloatFunction, class: ACosOp, summary: The arc cosine.}
  intr.asin: {like: FloatFunction, class: ASinOp, summary: The arc sine.}
  intr.atan: {like: FloatFunction, class: ATanOp, summary: The arc tangent.}
  intr.cosh: {like: FloatFunction, class: CoshOp, summary: The hyperbolic cosine.}
  intr.exp10: {like: FloatFunction, class: Exp10Op, summary: Raise 10 to a power.}
  intr.nearbyint:
    summary: Round in the current mode, without an inexact exception.
    like: FloatFunction
    class: NearbyintOp

  intr.rint: {like: FloatFunction, class: RintOp, summary: Round in the current mode.}
  intr.roundeven: {like: FloatFunction, class: RoundEvenOp, summary: "Round, with halves to the even number."}
  intr.sinh: {like: FloatFunction, class: SinhOp, summary: The hyperbolic sine.}
  intr.tan: {like: FloatFunction, class: TanOp, summary: The tangent.}
  intr.tanh: {like: FloatFunction, class: TanhOp, summary: The hyperbolic tangent.}
  intr.trunc: {like: FloatFunction, class: FTruncOp, summary: Round toward zero.}
  intr.bswap: {like: IntFunction, class: ByteSwapOp, summary: Reverse the order of bytes.}
  intr.llrint: {like: RoundToInteger, class: LlrintOp, summary: Round to a long long in the current rounding mode.}
  intr.lrint: {like: RoundToInteger, class: LrintOp, summary: Round to a long in the current rounding mode.}
  intr.lround: {like: RoundToInteger, class: LroundOp, summary: "Round to a long, with halves away from zero."}

  intr.experimental.constrained.fptrunc:
    summary: Narrow a float, with stated rounding and exception behavior.
    like: RoundingCast
    class: ConstrainedFPTruncIntr
    bytecode: [{fastmathFlags: optional}]

  intr.experimental.constrained.sitofp:
    summary: A signed integer as a float, with stated rounding and exception behavior.
    like: RoundingCast
    class: ConstrainedSIToFP
    bytecode: [{fastmathFlags: optional}]

  intr.experimental.constrained.uitofp:
    summary: An unsigned integer as a float, with stated rounding and exception behavior.
    like: RoundingCast
    class: ConstrainedUIToFP
    bytecode: [{fastmathFlags: optional}]

  intr.fshl: {like: TernaryIntFunction, class: FshlOp, summary: "Shift a pair of integers left, and keep the high one."}
  intr.fshr: {like: TernaryIntFunction, class: FshrOp, summary: "Shift a pair of integers right, and keep the low one."}
  intr.scmp: {like: ThreeWayComparison, class: SCmpOp, summary: "Compare signed integers, giving -1, 0 or 1."}
  intr.ucmp: {like: ThreeWayComparison, class: UCmpOp, summary: "Compare unsigned integers, giving -1, 0 or 1."}
  intr.abs:
    summary: The absolute value of an integer.
    class: AbsOp
    operands: {in: IntOrVector}
    results: {res: {type: CompatibleOuterType, usual: in_.type}}
    attributes: {is_int_min_poison: I1Attr}
    traits: [pure, speculatable]

  intr.experimental.constrained.fpext:
    summary: Widen a float, with stated exception behavior.
    class: ConstrainedFPExtIntr
    operands: {arg_0: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    attributes: {fp_exception_behavior: {type: FPExceptionBehavior, key: fpExceptionBehavior}}
    traits: [pure, speculatable]
    syntax: " $arg_0 $fp_exception_behavior {...} : $arg_0.type to $results.type"
    bytecode: [{fastmathFlags: optional}]

  intr.frexp:
    summary: Split a float into a fraction and a power of two.
    like: FastMath
    class: FractionExpOp
    operands: {val: FloatOrVector}
    results: {res: {type: CompatibleOuterType, usual: "StructType([val.type, with_element(val.type, i32)])"}}
    traits: [pure, speculatable]
    syntax: "($operands) {...} : ($operands.type) -> $results.type.wrapped"

  intr.is.fpclass:
    summary: Whether a float is in one of some classes, such as NaN or zero.
    class: IsFPClass
    operands: {in: FloatOrVector}
    results: {res: {type: CompatibleOuterType, usual: "with_element(in_.type, i1)"}}
    attributes: {bit: I32Attr}
    traits: [pure, speculatable]

  intr.llround:
    summary: Round to a long long, with halves away from zero.
    class: LlroundOp
    operands: {val: CompatibleFloatingPointType}
    results: {res: CompatibleOuterType}
    traits: [pure, speculatable]
    syntax: "($operands) {...} : ($operands.type) -> $results.type.wrapped"

  intr.sincos:
    summary: The sine and the cosine at once.
    like: FastMath
    class: SincosOp
    operands: {val: FloatOrVector}
    results: {res: {type: CompatibleOuterType, usual: "StructType([val.type, val.type])"}}
    traits: [pure, speculatable]
    syntax: "($operands) {...} : ($operands.type) -> $results.type.wrapped"
    verify:
      - check: isa(res.type, StructType) and same(res.type.body, [val.type, val.type])
        error: needs a struct of two ${val.type} as its result
