version: 1
dialect: complex
release: 22
summary: Arithmetic on complex numbers.
imports: [arith]
hooks: [complex/complex_numbers.py]

enums:
  ComplexRangeFlags: {flags: true, cases: {improved: 1, basic: 2, none: 4}}

constraints:
  FloatComplex: {is: ComplexType, of: FloatType, summary: a complex type of floats}
  Parts: {is: ArrayAttr, of: FloatAttr | IntegerAttr, where: len(self) == 2, summary: an array of two numbers}

functions:
  total_width:
    takes: {t: Type}
    value: "2 * width(t.element_type) if isa(t, ComplexType) else width(t)"

attributes:
  number:
    summary: A complex number whose parts are floats.
    parameters:
      real: {type: FloatAttr, implied: type.element_type}
      imag: {type: FloatAttr, implied: type.element_type}
    typed: true
    constructors: {of: number_of}
    syntax:
      - {let: part, type: FloatType, value: type.element_type}
      - "<:$part "
      - {set: {type: ComplexType(part)}, check: false}
      - "$real.untyped, $imag.untyped>"
    verify:
      - {check: "isa(type, FloatComplex)", error: "needs a complex type of floats, not ${type}"}
      - {check: real.type == imag.type == type.element_type, error: "needs both parts to be ${type.element_type}"}

families:
  Arithmetic:
    like: Pure
    attributes: {fastmath: {type: arith.FastMathFlagsAttr, default: none}}
    traits: [elementwise]
  OfOneNumber:
    like: Arithmetic
    operands: {complex: FloatComplex}
    syntax: [" $complex", {optional: " fastmath$fastmath.short"}, " {...} : $complex.type"]
  ComplexUnary:
    like: OfOneNumber
    results: {result: FloatComplex}
    same_type: [complex, result]
  ToFloat:
    takes: [part]
    like: OfOneNumber
    results: {part: {type: FloatType, equals: complex.type.element_type}}
  ComplexBinary:
    like: [Binary, Arithmetic]
    with: [FloatComplex]
    syntax: [" $lhs, $rhs", {optional: " fastmath$fastmath.short"}, " {...} : $result.type"]
  Comparison:
    like: Pure
    operands: {lhs: FloatComplex, rhs: FloatComplex}
    results: {result: i1}
    same_type: [lhs, rhs]
    traits: [elementwise]
    syntax: " $lhs, $rhs {...} : $lhs.type"

ops:
  abs: {like: ToFloat, with: [result], summary: The distance from zero.}
  angle: {like: ToFloat, with: [result], summary: The angle to the positive real axis.}
  im: {like: ToFloat, with: [imaginary], summary: The imaginary part.}
  re: {like: ToFloat, with: [real], summary: The real part.}

  conj: {like: ComplexUnary, summary: Negate the imaginary part.}
  cos: {like: ComplexUnary, summary: The cosine.}
  exp: {like: ComplexUnary, summary: Raise e to a power.}
  expm1: {like: ComplexUnary, summary: "Raise e to a power, and subtract one."}
  log: {like: ComplexUnary, summary: The natural logarithm.}
  log1p: {like: ComplexUnary, summary: The natural logarithm of one more than the number.}
  neg: {like: ComplexUnary, summary: Negate both parts.}
  rsqrt: {like: ComplexUnary, summary: One over the square root.}
  sign: {like: ComplexUnary, summary: Divide a number by its distance from zero.}
  sin: {like: ComplexUnary, summary: The sine.}
  sqrt: {like: ComplexUnary, summary: The square root.}
  tan: {like: ComplexUnary, summary: The tangent.}
  tanh: {like: ComplexUnary, summary: The hyperbolic tangent.}

  add: {like: ComplexBinary, summary: Add two numbers.}
  atan2: {like: ComplexBinary, summary: The arc tangent of a quotient.}
  div: {like: ComplexBinary, summary: Divide one number by another.}
  mul: {like: ComplexBinary, summary: Multiply two numbers.}
  pow: {like: ComplexBinary, summary: Raise one number to the power of another.}
  sub: {like: ComplexBinary, summary: Subtract one number from another.}

  eq: {like: Comparison, class: EqualOp, summary: Whether both parts are equal.}
  neq: {like: Comparison, class: NotEqualOp, summary: Whether either part differs.}

  bitcast:
    summary: Read the bits of a complex number as one integer or float, or the reverse.
    like: Pure
    operands: [operand]
    results: [result]
    syntax: " $operand {...} : $operand.type to $result.type"
    verify:
      - when: operand.type != result.type
        check: >-
          any(isa(a, ComplexType) and isa(b, IntOrFloat)
          for a, b in [(operand.type, result.type), (result.type, operand.type)])
        error: needs a complex type on one side, and an integer or float on the other
      - {check: total_width(operand.type) == total_width(result.type), error: cannot change the number of bits}

  constant:
    summary: A number that is given by its real and its imaginary part.
    like: Pure
    results: {complex: {type: ComplexType, name: cst, usual: "ComplexType(value[0].type)"}}
    attributes: {value: Parts}
    traits: [constant]
    implements: ConstantLike
    constructors: {of: constant_of}
    syntax: " $value {...} : $complex.type"
    verify:
      - check: all(part.type == complex.type.element_type for part in value)
        error: needs both parts to have the type ${complex.type.element_type}

  create:
    summary: Make a number from its real and its imaginary part.
    like: Pure
    operands:
      real: {type: FloatType, equals: complex.type.element_type}
      imaginary: {type: FloatType, equals: complex.type.element_type}
    results: {complex: {type: FloatComplex, usual: ComplexType(real.type)}}
    syntax: " $real, $imaginary {...} : $complex.type"

  powi:
    summary: Raise a number to the power of an integer.
    like: Pure
    operands: {lhs: FloatComplex, rhs: SignlessInteger}
    results: {result: FloatComplex}
    attributes: {fastmath: {type: arith.FastMathFlagsAttr, optional: true}}
    same_type: [lhs, result]
    traits: [elementwise]
    syntax: [" $lhs, $rhs", {optional: " fastmath$fastmath.short"}, " {...} : $result.type, $rhs.type"]
