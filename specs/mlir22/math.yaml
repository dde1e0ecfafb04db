version: 1
dialect: math
release: 22
summary: Mathematical functions beyond basic arithmetic.
imports: [arith]
include: ../common/math_ops.yaml

families:
  FastMath:
    attributes: {fastmath: {type: arith.FastMathFlagsAttr, default: none}}
    traits: [pure, speculatable]
  Classification:
    like: FastMath
    operands: {operand: arith.FloatLike}
    results: {result: {type: arith.BoolLike, equals: "with_element(operand.type, i1)"}}
    syntax: " $operand {...} : $operand.type"

ops:
  absf: {like: FloatUnary, class: AbsFOp, summary: A float without its sign.}
  absi: {like: IntUnary, class: AbsIOp, summary: The magnitude of a signed integer.}
  acos: {like: FloatUnary, summary: The inverse cosine.}
  acosh: {like: FloatUnary, summary: The inverse hyperbolic cosine.}
  asin: {like: FloatUnary, summary: The inverse sine.}
  asinh: {like: FloatUnary, summary: The inverse hyperbolic sine.}
  atanh: {like: FloatUnary, summary: The inverse hyperbolic tangent.}
  cbrt: {like: FloatUnary, summary: The cube root.}
  cosh: {like: FloatUnary, summary: The hyperbolic cosine.}
  erfc: {like: FloatUnary, summary: One minus the Gauss error function.}
  isfinite: {like: Classification, class: IsFiniteOp, summary: Whether a float is neither infinite nor NaN.}
  isinf: {like: Classification, class: IsInfOp, summary: Whether a float is infinite.}
  isnan: {like: Classification, class: IsNaNOp, summary: Whether a float is NaN.}
  isnormal:
    summary: Whether a float is finite, and neither zero nor subnormal.
    like: Classification
    class: IsNormalOp
  roundeven: {like: FloatUnary, class: RoundEvenOp, summary: "Round to the nearest whole number, halves to even."}
  sinh: {like: FloatUnary, summary: The hyperbolic sine.}
  trunc: {like: FloatUnary, summary: Round toward zero to a whole number.}

  clampf:
    summary: Bring a float between two limits.
    like: FastMath
    class: ClampFOp
    operands: {value: arith.FloatLike, min: arith.FloatLike, max: arith.FloatLike}
    results: {result: arith.FloatLike}
    same_type: [value, min, max, result]
    syntax: [" $value to [$min, $max]", {optional: " fastmath$fastmath.short"}, " {...} : $result.type"]

  fpowi:
    summary: Raise a float to the power of a signed integer.
    like: FastMath
    class: FPowIOp
    operands: {lhs: arith.FloatLike, rhs: arith.IntegerLike}
    results: {result: arith.FloatLike}
    traits: [same_operands_and_result_shape, elementwise]
    same_type: [lhs, result]
    syntax: [" $lhs, $rhs", {optional: " fastmath$fastmath.short"}, " {...} : $lhs.type, $rhs.type"]

  ipowi:
    summary: Raise a signed integer to the power of another.
    like: Binary
    with: [arith.IntegerLike]
    class: IPowIOp
    traits: [pure, speculatable]

  sincos:
    summary: The sine and the cosine at once.
    like: FastMath
    operands: {operand: arith.FloatLike}
    results: {sin: {type: arith.FloatLike, name: sin}, cos: {type: arith.FloatLike, name: cos}}
    same_type: [operand, sin, cos]
    syntax: [" $operand", {optional: " fastmath$fastmath.short"}, " {...} : $operand.type"]

overlay:
  families:
    FloatUnary:
      like: [Unary, FastMath]
      syntax: [" $operand", {optional: " fastmath$fastmath.short"}, " {...} : $result.type"]
    FloatBinary:
      like: [Binary, FastMath]
      syntax: [" $lhs, $rhs", {optional: " fastmath$fastmath.short"}, " {...} : $result.type"]
  ops:
    fma:
      like: FastMath
      syntax: [" $a, $b, $c", {optional: " fastmath$fastmath.short"}, " {...} : $result.type"]
