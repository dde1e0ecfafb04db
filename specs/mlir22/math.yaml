version: 1
dialect: math
release: 22
imports: [arith]

constraints:
  VectorOrTensorOfFloat: {is: VectorType | TensorType, of: FloatType}
  FloatLike: FloatType | VectorOrTensorOfFloat
  VectorOrTensorOfSignlessIntOrIndex: {is: VectorType | TensorType, of: SignlessIntOrIndex}
  SignlessIntegerOrIndexLike: SignlessIntOrIndex | VectorOrTensorOfSignlessIntOrIndex
  VectorOrTensorOfI1: {is: VectorType | TensorType, of: i1}
  BoolLike: i1 | VectorOrTensorOfI1

families:
  FloatUnary:
    operands: {operand: FloatLike}
    results: {result: FloatLike}
    attributes: {fastmath: {type: arith.FastMathFlagsAttr, default: none}}
    traits: [elementwise]
    same_type: [operand, result]
    syntax: [" $operand", {optional: " fastmath$fastmath.short"}, " {...} : $result.type"]

  IntegerUnary:
    operands: {operand: SignlessIntegerOrIndexLike}
    results: {result: SignlessIntegerOrIndexLike}
    traits: [elementwise]
    same_type: [operand, result]
    syntax: " $operand {...} : $result.type"

  FloatBinary:
    operands: {lhs: FloatLike, rhs: FloatLike}
    results: {result: FloatLike}
    attributes: {fastmath: {type: arith.FastMathFlagsAttr, default: none}}
    traits: [elementwise]
    same_type: [lhs, rhs, result]
    syntax: [" $lhs, $rhs", {optional: " fastmath$fastmath.short"}, " {...} : $result.type"]

  FloatClassification:
    operands: {operand: FloatLike}
    results: {result: {type: BoolLike, equals: "with_element(operand.type, i1)"}}
    attributes: {fastmath: {type: arith.FastMathFlagsAttr, default: none}}
    traits: [elementwise]
    syntax: " $operand {...} : $operand.type"

ops:
  absf: {like: FloatUnary, class: AbsFOp}
  absi: {like: IntegerUnary, class: AbsIOp}
  acos: {like: FloatUnary}
  acosh: {like: FloatUnary}
  asin: {like: FloatUnary}
  asinh: {like: FloatUnary}
  atan: {like: FloatUnary}
  atan2: {like: FloatBinary}
  atanh: {like: FloatUnary}
  cbrt: {like: FloatUnary}
  ceil: {like: FloatUnary}

  clampf:
    class: ClampFOp
    operands: {value: FloatLike, min: FloatLike, max: FloatLike}
    results: {result: FloatLike}
    attributes: {fastmath: {type: arith.FastMathFlagsAttr, default: none}}
    traits: [elementwise]
    same_type: [value, min, max, result]
    syntax: [" $value to [$min, $max]", {optional: " fastmath$fastmath.short"}, " {...} : $result.type"]

  copysign: {like: FloatBinary, class: CopySignOp}
  cos: {like: FloatUnary}
  cosh: {like: FloatUnary}
  ctlz: {like: IntegerUnary, class: CountLeadingZerosOp}
  ctpop: {like: IntegerUnary, class: CtPopOp}
  cttz: {like: IntegerUnary, class: CountTrailingZerosOp}
  erf: {like: FloatUnary}
  erfc: {like: FloatUnary}
  exp: {like: FloatUnary}
  exp2: {like: FloatUnary}
  expm1: {like: FloatUnary, class: ExpM1Op}
  floor: {like: FloatUnary}

  fma:
    operands: {a: FloatLike, b: FloatLike, c: FloatLike}
    results: {result: FloatLike}
    attributes: {fastmath: {type: arith.FastMathFlagsAttr, default: none}}
    traits: [elementwise]
    same_type: [a, b, c, result]
    syntax: [" $a, $b, $c", {optional: " fastmath$fastmath.short"}, " {...} : $result.type"]

  fpowi:
    class: FPowIOp
    operands: {lhs: FloatLike, rhs: SignlessIntegerOrIndexLike}
    results: {result: FloatLike}
    attributes: {fastmath: {type: arith.FastMathFlagsAttr, default: none}}
    traits: [same_operands_and_result_shape, elementwise]
    same_type: [lhs, result]
    syntax: [" $lhs, $rhs", {optional: " fastmath$fastmath.short"}, " {...} : $lhs.type, $rhs.type"]

  ipowi:
    class: IPowIOp
    operands: {lhs: SignlessIntegerOrIndexLike, rhs: SignlessIntegerOrIndexLike}
    results: {result: SignlessIntegerOrIndexLike}
    traits: [elementwise]
    same_type: [lhs, rhs, result]
    syntax: " $lhs, $rhs {...} : $result.type"

  isfinite: {like: FloatClassification, class: IsFiniteOp}
  isinf: {like: FloatClassification, class: IsInfOp}
  isnan: {like: FloatClassification, class: IsNaNOp}
  isnormal: {like: FloatClassification, class: IsNormalOp}
  log: {like: FloatUnary}
  log10: {like: FloatUnary}
  log1p: {like: FloatUnary}
  log2: {like: FloatUnary}
  powf: {like: FloatBinary, class: PowFOp}
  round: {like: FloatUnary}
  roundeven: {like: FloatUnary, class: RoundEvenOp}
  rsqrt: {like: FloatUnary}
  sin: {like: FloatUnary}

  sincos:
    operands: {operand: FloatLike}
    results: {sin: FloatLike, cos: FloatLike}
    attributes: {fastmath: {type: arith.FastMathFlagsAttr, default: none}}
    traits: [same_operands_and_result_shape, elementwise]
    same_type: [operand, sin, cos]
    syntax: [" $operand", {optional: " fastmath$fastmath.short"}, " {...} : $operand.type"]

  sinh: {like: FloatUnary}
  sqrt: {like: FloatUnary}
  tan: {like: FloatUnary}
  tanh: {like: FloatUnary}
  trunc: {like: FloatUnary}
