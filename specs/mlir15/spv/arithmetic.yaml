families:
  FloatArithmetic: {like: SameTypeBinary, with: [FloatsOrMatrix]}
  FloatToInteger: {like: Conversion, with: [FloatsOrMatrix, IntegersOrMatrix], traits: [pure]}
  IntegerToFloat: {like: Conversion, with: [IntegersOrMatrix, FloatsOrMatrix], traits: [pure]}
  Resize:
    takes: [T]
    like: Conversion
    with: [T, T]
    traits: [spec_constant_operation, pure]
    verify:
      - check: isa(operand.type, CooperativeMatrixNVType) == isa(result.type, CooperativeMatrixNVType)
        error: cannot convert between a scalar and a cooperative matrix
      - {check: width(scalar_of(operand.type)) != width(scalar_of(result.type)), error: must change the bit width}

ops:
  FMod: {like: FloatArithmetic, summary: "The remainder of floats, with the sign of the divisor."}
  FRem: {like: FloatArithmetic, summary: "The remainder of floats, with the sign of the dividend."}
  FNegate: {like: TypeFirstUnary, with: [Floats], summary: Flip the sign of a float.}
  SMod: {like: IntegerArithmetic, summary: "The remainder of signed integers, with the sign of the divisor."}
  SRem: {like: IntegerArithmetic, summary: "The remainder of signed integers, with the sign of the dividend."}
  UMod: {like: IntegerArithmetic, summary: The remainder of unsigned integers.}
  SNegate: {like: [TypeFirstUnary, SpecConstantOperation], with: [Integers], summary: Subtract an integer from zero.}

  ISubBorrow:
    summary: Subtract unsigned integers, and give the difference and the borrow.
    operands:
      operand1: {type: Integers, equals: "result.type.members[0]"}
      operand2: {type: Integers, equals: "result.type.members[0]"}
    results: {result: Pair}
    traits: [pure]
    syntax: [" ", " {...}$operand1, $operand2 : $result.type"]

  ConvertFToS: {like: FloatToInteger, summary: Round a float toward zero to a signed integer.}
  ConvertFToU: {like: FloatToInteger, summary: Round a float toward zero to an unsigned integer.}
  ConvertSToF: {like: IntegerToFloat, summary: A signed integer as a float.}
  ConvertUToF: {like: IntegerToFloat, summary: An unsigned integer as a float.}
  FConvert: {like: Resize, with: [FloatsOrMatrix], summary: Change the width of a float.}
  SConvert: {like: Resize, with: [IntegersOrMatrix], summary: Change the width of a signed integer.}
  UConvert: {like: Resize, with: [IntegersOrMatrix], summary: Change the width of an unsigned integer.}
