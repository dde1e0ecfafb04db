functions:
  bools_like:
    takes: [t]
    value: VectorType([size(t)], i1) if isa(t, VectorType) else i1

traits:
  same_scalability:
    summary: All operands and results are scalable vectors, or none is.
    verify:
      - check: all_same(isa(t, ScalableVector) for t in operands.type + results.type)
        error: cannot mix scalable and fixed vectors

families:
  Map:
    takes: [T]
    like: Unary
    with: [T]
    syntax: " $operand : $operand.type {...}"
  Arithmetic:
    takes: [T]
    operands: {operand1: T, operand2: T}
    results: {result: T}
    same_type: [operand1, operand2, result]
    syntax: " $operand1, $operand2 {...} : $result.type"
  FloatArithmetic: {like: Arithmetic, with: [FloatsOrMatrix]}
  IntegerArithmetic: {like: Arithmetic, with: [IntegersOrMatrix], traits: [specializable]}
  Bitwise: {like: Arithmetic, with: [Integers], traits: [specializable]}
  Shift:
    operands: {operand1: Integers, operand2: Integers}
    results: {result: Integers}
    same_type: [operand1, result]
    traits: [same_operands_and_result_shape, same_scalability, specializable]
    syntax: " $operand1, $operand2 {...} : $operand1.type, $operand2.type"
  BitFieldExtract:
    operands: {base: Integers, offset: Integer, count: Integer}
    results: {result: Integers}
    same_type: [base, result]
    syntax: " $operands {...} : $base.type, $offset.type, $count.type"

  Test:
    takes: [T]
    operands: {operand: T}
    results: {result: {type: Bools, equals: bools_like(operand.type)}}
    traits: [same_operands_and_result_shape, same_scalability]
    syntax: " $operand : $operand.type {...}"
  Comparison:
    takes: [T]
    operands: {operand1: T, operand2: T}
    results: {result: {type: Bools, equals: bools_like(operand1.type)}}
    same_type: [operand1, operand2]
    traits: [same_operands_and_result_shape, same_scalability]
    syntax: " $operand1, $operand2 : $operand1.type {...}"
  FloatComparison: {like: Comparison, with: [Floats]}
  IntegerComparison: {like: Comparison, with: [Integers], traits: [specializable]}
  Logical: {like: Comparison, with: [Bools], traits: [specializable]}

  Conversion:
    takes: [From, To]
    operands: {operand: From}
    results: {result: To}
    traits: [same_operands_and_result_shape, same_scalability]
    syntax: " $operand {...} : $operand.type to $result.type"
  FloatToInteger: {like: Conversion, with: [FloatsOrMatrix, IntegersOrMatrix]}
  IntegerToFloat: {like: Conversion, with: [IntegersOrMatrix, FloatsOrMatrix]}
  Resize:
    takes: [T]
    like: Conversion
    with: [T, T]
    traits: [specializable]
    verify:
      - check: isa(operand.type, CooperativeMatrixNVType) == isa(result.type, CooperativeMatrixNVType)
        error: cannot convert between a scalar and a cooperative matrix
      - {check: width(component(operand.type)) != width(component(result.type)), error: must change the bit width}

ops:
  FAdd: {like: FloatArithmetic, summary: Add floats.}
  FSub: {like: FloatArithmetic, summary: Subtract floats.}
  FMul: {like: FloatArithmetic, summary: Multiply floats.}
  FDiv: {like: FloatArithmetic, summary: Divide floats.}
  FMod: {like: FloatArithmetic, summary: "The remainder of floats, with the sign of the divisor."}
  FRem: {like: FloatArithmetic, summary: "The remainder of floats, with the sign of the dividend."}
  FNegate: {like: Map, with: [Floats], summary: Flip the sign of a float.}
  IAdd: {like: IntegerArithmetic, summary: Add integers.}
  ISub: {like: IntegerArithmetic, summary: Subtract integers.}
  IMul: {like: IntegerArithmetic, summary: Multiply integers.}
  SDiv: {like: IntegerArithmetic, summary: Divide signed integers.}
  SMod: {like: IntegerArithmetic, summary: "The remainder of signed integers, with the sign of the divisor."}
  SRem: {like: IntegerArithmetic, summary: "The remainder of signed integers, with the sign of the dividend."}
  UDiv: {like: IntegerArithmetic, summary: Divide unsigned integers.}
  UMod: {like: IntegerArithmetic, summary: The remainder of unsigned integers.}
  SNegate: {like: Map, with: [Integers], traits: [specializable], summary: Subtract an integer from zero.}

  ISubBorrow:
    summary: Subtract unsigned integers, and give the difference and the borrow.
    operands:
      operand1: {type: Integers, equals: "result.type.element_types[0]"}
      operand2: {type: Integers, equals: "result.type.element_types[0]"}
    results: {result: StructType}
    syntax:
      - " "
      - " {...}$operand1, $operand2 : $result.type"
    verify:
      - check: same(result.type.element_types, operands.type)
        error: needs its result to be a struct of two ${operand1.type}

  VectorTimesScalar:
    summary: Multiply each element of a vector by a float.
    operands:
      vector: {type: {is: Vector, of: Float, where: self.element_count <= 4, summary: "a vector of 2, 3 or 4 floats"}}
      scalar: {type: Float, equals: vector.type.element_type}
    results: {result: VectorType}
    same_type: [vector, result]
    syntax: " $vector, $scalar {...} : ($vector.type, $scalar.type) -> $result.type"

  BitwiseAnd: {like: Bitwise, summary: The bits that are set in both operands.}
  BitwiseOr: {like: Bitwise, summary: The bits that are set in either operand.}
  BitwiseXor: {like: Bitwise, summary: The bits in which the operands differ.}
  Not: {like: Map, with: [Integers], traits: [specializable], summary: Flip every bit.}
  BitCount: {like: Map, with: [Integers], summary: Count the bits that are set.}
  BitReverse: {like: Map, with: [Integers], summary: Put the bits in the opposite order.}
  ShiftLeftLogical: {like: Shift, summary: "Shift left, filling with zeros."}
  ShiftRightLogical: {like: Shift, summary: "Shift right, filling with zeros."}
  ShiftRightArithmetic: {like: Shift, summary: "Shift right, filling with the sign."}
  BitFieldSExtract: {like: BitFieldExtract, summary: Take a run of bits as a signed number.}
  BitFieldUExtract: {like: BitFieldExtract, summary: Take a run of bits as an unsigned number.}

  BitFieldInsert:
    summary: Replace a run of bits.
    operands: {base: Integers, insert: Integers, offset: Integer, count: Integer}
    results: {result: Integers}
    same_type: [base, insert, result]
    syntax: " $operands {...} : $base.type, $offset.type, $count.type"

  FOrdEqual: {like: FloatComparison, summary: "a == b, and false for a NaN."}
  FOrdNotEqual: {like: FloatComparison, summary: "a != b, and false for a NaN."}
  FOrdLessThan: {like: FloatComparison, summary: "a < b, and false for a NaN."}
  FOrdLessThanEqual: {like: FloatComparison, summary: "a <= b, and false for a NaN."}
  FOrdGreaterThan: {like: FloatComparison, summary: "a > b, and false for a NaN."}
  FOrdGreaterThanEqual: {like: FloatComparison, summary: "a >= b, and false for a NaN."}
  FUnordEqual: {like: FloatComparison, summary: "a == b, and true for a NaN."}
  FUnordNotEqual: {like: FloatComparison, summary: "a != b, and true for a NaN."}
  FUnordLessThan: {like: FloatComparison, summary: "a < b, and true for a NaN."}
  FUnordLessThanEqual: {like: FloatComparison, summary: "a <= b, and true for a NaN."}
  FUnordGreaterThan: {like: FloatComparison, summary: "a > b, and true for a NaN."}
  FUnordGreaterThanEqual: {like: FloatComparison, summary: "a >= b, and true for a NaN."}
  Ordered: {like: FloatComparison, summary: Whether neither float is a NaN.}
  Unordered: {like: FloatComparison, summary: Whether either float is a NaN.}
  IsInf: {like: Test, with: [Floats], summary: Whether a float is infinite.}
  IsNan: {like: Test, with: [Floats], summary: Whether a float is a NaN.}
  IEqual: {like: IntegerComparison, summary: a == b for integers.}
  INotEqual: {like: IntegerComparison, summary: a != b for integers.}
  SLessThan: {like: IntegerComparison, summary: a < b for signed integers.}
  SLessThanEqual: {like: IntegerComparison, summary: a <= b for signed integers.}
  SGreaterThan: {like: IntegerComparison, summary: a > b for signed integers.}
  SGreaterThanEqual: {like: IntegerComparison, summary: a >= b for signed integers.}
  ULessThan: {like: IntegerComparison, summary: a < b for unsigned integers.}
  ULessThanEqual: {like: IntegerComparison, summary: a <= b for unsigned integers.}
  UGreaterThan: {like: IntegerComparison, summary: a > b for unsigned integers.}
  UGreaterThanEqual: {like: IntegerComparison, summary: a >= b for unsigned integers.}
  LogicalAnd: {like: Logical, summary: Whether both are true.}
  LogicalOr: {like: Logical, summary: Whether either is true.}
  LogicalEqual: {like: Logical, summary: Whether two booleans agree.}
  LogicalNotEqual: {like: Logical, summary: Whether two booleans differ.}
  LogicalNot: {like: Test, with: [Bools], traits: [specializable], summary: The opposite of a boolean.}

  Select:
    summary: Choose between two values, as a whole or element by element.
    operands: {condition: Bools, true_value: ScalarOrVectorOrPointer, false_value: ScalarOrVectorOrPointer}
    results: {result: ScalarOrVectorOrPointer}
    same_type: [true_value, false_value, result]
    traits: [specializable]
    syntax: " $operands {...} : $condition.type, $result.type"
    verify:
      - check: size(condition.type) in (1, size(result.type))
        error: needs one condition, or one for each element of its result

  ConvertFToS: {like: FloatToInteger, summary: Round a float toward zero to a signed integer.}
  ConvertFToU: {like: FloatToInteger, summary: Round a float toward zero to an unsigned integer.}
  ConvertSToF: {like: IntegerToFloat, summary: A signed integer as a float.}
  ConvertUToF: {like: IntegerToFloat, summary: An unsigned integer as a float.}
  FConvert: {like: Resize, with: [FloatsOrMatrix], summary: Change the width of a float.}
  SConvert: {like: Resize, with: [IntegersOrMatrix], summary: Change the width of a signed integer.}
  UConvert: {like: Resize, with: [IntegersOrMatrix], summary: Change the width of an unsigned integer.}

  Bitcast:
    summary: The same bits as another type.
    operands: {operand: ScalarOrVectorOrPointer}
    results: {result: ScalarOrVectorOrPointer}
    syntax: " $operand {...} : $operand.type to $result.type"
    verify:
      - {check: operand.type != result.type, error: must change the type}
      - check: isa(operand.type, PointerType) == isa(result.type, PointerType)
        error: can cast a pointer only to or from another pointer
      - check: size(operand.type) * width(operand.type) == size(result.type) * width(result.type)
        error: cannot change the number of bits
