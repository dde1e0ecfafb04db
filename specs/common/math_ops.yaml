families:
  IntUnary: {like: Unary, with: [arith.IntegerLike], traits: [pure, speculatable]}
  FloatUnary: {like: Unary, with: [arith.FloatLike], traits: [pure, speculatable]}
  FloatBinary: {like: Binary, with: [arith.FloatLike], traits: [pure, speculatable]}

ops:
  atan: {like: FloatUnary, summary: The inverse tangent.}
  atan2: {like: FloatBinary, summary: The angle of the point whose y and x are given.}
  ceil: {like: FloatUnary, summary: Round up to a whole number.}
  copysign: {like: FloatBinary, class: CopySignOp, summary: The first float with the sign of the second.}
  cos: {like: FloatUnary, summary: The cosine.}
  ctlz: {like: IntUnary, class: CountLeadingZerosOp, summary: Count the zeros above the highest set bit.}
  ctpop: {like: IntUnary, class: CtPopOp, summary: Count the set bits.}
  cttz: {like: IntUnary, class: CountTrailingZerosOp, summary: Count the zeros below the lowest set bit.}
  erf: {like: FloatUnary, summary: The Gauss error function.}
  exp: {like: FloatUnary, summary: Raise e to a power.}
  exp2: {like: FloatUnary, summary: Raise 2 to a power.}
  expm1: {like: FloatUnary, class: ExpM1Op, summary: "Raise e to a power, and subtract 1."}
  floor: {like: FloatUnary, summary: Round down to a whole number.}
  log: {like: FloatUnary, summary: The logarithm to base e.}
  log10: {like: FloatUnary, summary: The logarithm to base 10.}
  log1p: {like: FloatUnary, summary: "Add 1, and take the logarithm to base e."}
  log2: {like: FloatUnary, summary: The logarithm to base 2.}
  powf: {like: FloatBinary, class: PowFOp, summary: Raise a float to the power of another.}
  round: {like: FloatUnary, summary: "Round to the nearest whole number, halves away from zero."}
  rsqrt: {like: FloatUnary, summary: One over the square root.}
  sin: {like: FloatUnary, summary: The sine.}
  sqrt: {like: FloatUnary, summary: The square root.}
  tan: {like: FloatUnary, summary: The tangent.}
  tanh: {like: FloatUnary, summary: The hyperbolic tangent.}

  fma:
    summary: Multiply and add, rounding once.
    operands: {a: arith.FloatLike, b: arith.FloatLike, c: arith.FloatLike}
    results: {result: arith.FloatLike}
    same_type: [a, b, c, result]
    traits: [pure, speculatable]
    syntax: " $a, $b, $c {...} : $result.type"
    bytecode: [{roundingmode: optional}]
