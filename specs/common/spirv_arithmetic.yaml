# Shared by spv (15) and spirv (22). Arithmetic, bits, comparisons and casts.
constraints:
  Pair:
    summary: a struct of two members of one type
    is: StructType
    where: len(self.members) == 2 and all_same(self.members)

functions:
  bools_like:
    takes: {t: Type}
    value: VectorType([t.element_count], i1) if isa(t, VectorType) else i1

families:
  IntegerArithmetic: {like: [SameTypeBinary, SpecConstantOperation], with: [IntegersOrMatrix]}
  IntegerBinary: {like: [SameTypeBinary, SpecConstantOperation], with: [Integers]}
  Shift:
    like: SpecConstantOperation
    operands: {operand1: Integers, operand2: Integers}
    results: {result: Integers}
    traits: [same_operands_and_result_shape]
    same_type: [operand1, result]
    syntax: " $operand1, $operand2 {...} : $operand1.type, $operand2.type"
  BitFieldExtract:
    operands: {base: Integers, offset: Integer, count: Integer}
    results: {result: Integers}
    same_type: [base, result]
    traits: [pure, speculatable]
    syntax: " $base, $offset, $count {...} : $base.type, $offset.type, $count.type"

  Test:
    takes: [T]
    operands: {operand: T}
    results: {result: {type: Bools, equals: bools_like(operand.type)}}
    traits: [same_operands_and_result_shape, pure, speculatable]
    syntax: " $operand : $operand.type {...}"
  Comparison:
    takes: [T]
    operands: {operand1: T, operand2: T}
    results: {result: {type: Bools, equals: bools_like(operand1.type)}}
    traits: [same_operands_and_result_shape, pure, speculatable]
    same_type: [operand1, operand2]
    syntax: " $operand1, $operand2 : $operand1.type {...}"
  FloatComparison: {like: Comparison, with: [Floats]}
  IntegerComparison: {like: [Comparison, SpecConstantOperation], with: [Integers]}
  Connective: {like: [Comparison, SpecConstantOperation], with: [Bools], traits: [commutative]}

  Conversion:
    takes: [From, To]
    operands: {operand: From}
    results: {result: To}
    traits: [same_operands_and_result_shape]
    syntax: " $operand {...} : $operand.type to $result.type"

ops:
  FAdd: {like: SameTypeBinary, with: [FloatsOrMatrix], summary: Add floats., traits: [commutative]}
  FSub: {like: SameTypeBinary, with: [FloatsOrMatrix], summary: Subtract floats.}
  FMul: {like: SameTypeBinary, with: [FloatsOrMatrix], summary: Multiply floats., traits: [commutative]}
  FDiv: {like: SameTypeBinary, with: [FloatsOrMatrix], summary: Divide floats.}
  IAdd: {like: IntegerArithmetic, summary: Add integers., traits: [commutative]}
  ISub: {like: IntegerArithmetic, summary: Subtract integers.}
  IMul: {like: IntegerArithmetic, summary: Multiply integers., traits: [commutative]}
  SDiv: {like: IntegerArithmetic, summary: Divide signed integers.}
  UDiv: {like: IntegerArithmetic, summary: Divide unsigned integers.}
  BitwiseAnd: {like: IntegerBinary, summary: The bits that both operands have., traits: [commutative]}
  BitwiseOr: {like: IntegerBinary, summary: The bits that either operand has., traits: [commutative]}
  BitwiseXor: {like: IntegerBinary, summary: The bits in which the operands differ., traits: [commutative]}
  Not: {like: [TypeFirstUnary, SpecConstantOperation], with: [Integers], summary: Flip every bit.}
  BitCount: {like: TypeFirstUnary, with: [Integers], summary: How many bits are set.}
  BitReverse: {like: TypeFirstUnary, with: [Integers], summary: The bits in the opposite order.}
  ShiftLeftLogical: {like: Shift, summary: Shift left.}
  ShiftRightArithmetic: {like: Shift, summary: Shift right and keep the sign.}
  ShiftRightLogical: {like: Shift, summary: Shift right and fill with zeros.}
  BitFieldSExtract: {like: BitFieldExtract, summary: "A run of bits, extended with its sign."}
  BitFieldUExtract: {like: BitFieldExtract, summary: "A run of bits, extended with zeros."}

  BitFieldInsert:
    summary: Replace a run of bits.
    operands: {base: Integers, insert: Integers, offset: Integer, count: Integer}
    results: {result: Integers}
    same_type: [base, insert, result]
    traits: [pure, speculatable]
    syntax: " $base, $insert, $offset, $count {...} : $base.type, $offset.type, $count.type"
  FOrdEqual: {like: FloatComparison, summary: Whether a == b; false for NaN., traits: [commutative]}
  FOrdNotEqual: {like: FloatComparison, summary: Whether a != b; false for NaN., traits: [commutative]}
  FOrdGreaterThan: {like: FloatComparison, summary: Whether a > b; false for NaN.}
  FOrdGreaterThanEqual: {like: FloatComparison, summary: Whether a >= b; false for NaN.}
  FOrdLessThan: {like: FloatComparison, summary: Whether a < b; false for NaN.}
  FOrdLessThanEqual: {like: FloatComparison, summary: Whether a <= b; false for NaN.}
  FUnordEqual: {like: FloatComparison, summary: Whether a == b; true for NaN., traits: [commutative]}
  FUnordNotEqual: {like: FloatComparison, summary: Whether a != b; true for NaN., traits: [commutative]}
  FUnordGreaterThan: {like: FloatComparison, summary: Whether a > b; true for NaN.}
  FUnordGreaterThanEqual: {like: FloatComparison, summary: Whether a >= b; true for NaN.}
  FUnordLessThan: {like: FloatComparison, summary: Whether a < b; true for NaN.}
  FUnordLessThanEqual: {like: FloatComparison, summary: Whether a <= b; true for NaN.}
  Ordered: {like: FloatComparison, summary: Whether neither operand is NaN., traits: [commutative]}
  Unordered: {like: FloatComparison, summary: Whether either operand is NaN., traits: [commutative]}
  IsInf: {like: Test, with: [Floats], summary: Whether a float is infinite.}
  IsNan: {like: Test, with: [Floats], summary: Whether a float is NaN.}

  IEqual: {like: IntegerComparison, summary: Whether integers are equal., traits: [commutative]}
  INotEqual: {like: IntegerComparison, summary: Whether integers differ., traits: [commutative]}
  SGreaterThan: {like: IntegerComparison, summary: Whether a > b as signed integers.}
  SGreaterThanEqual: {like: IntegerComparison, summary: Whether a >= b as signed integers.}
  SLessThan: {like: IntegerComparison, summary: Whether a < b as signed integers.}
  SLessThanEqual: {like: IntegerComparison, summary: Whether a <= b as signed integers.}
  UGreaterThan: {like: IntegerComparison, summary: Whether a > b as unsigned integers.}
  UGreaterThanEqual: {like: IntegerComparison, summary: Whether a >= b as unsigned integers.}
  ULessThan: {like: IntegerComparison, summary: Whether a < b as unsigned integers.}
  ULessThanEqual: {like: IntegerComparison, summary: Whether a <= b as unsigned integers.}

  LogicalAnd: {like: Connective, summary: Whether both booleans hold.}
  LogicalOr: {like: Connective, summary: Whether either boolean holds.}
  LogicalEqual: {like: Connective, summary: Whether booleans are equal.}
  LogicalNotEqual: {like: Connective, summary: Whether booleans differ.}
  LogicalNot: {like: [Test, SpecConstantOperation], with: [Bools], summary: The opposite of a boolean.}

  Select:
    summary: Choose one of two values, as a whole or lane by lane.
    like: SpecConstantOperation
    operands: {condition: Bools, true_value: ScalarOrVectorOrPointer, false_value: ScalarOrVectorOrPointer}
    results: {result: ScalarOrVectorOrPointer}
    same_type: [true_value, false_value, result]
    syntax: " $condition, $true_value, $false_value {...} : $condition.type, $result.type"
    verify:
      - when: isa(condition.type, VectorType)
        check: size(result.type) == size(condition.type)
        error: needs vectors with as many elements as its condition

  Bitcast:
    summary: The same bits as another type.
    operands: {operand: ScalarOrVectorOrPointer}
    results: {result: ScalarOrVectorOrPointer}
    traits: [pure, speculatable]
    syntax: " $operand {...} : $operand.type to $result.type"
    verify:
      - {check: operand.type != result.type, error: needs to change the type}
      - check: isa(operand.type, PointerType) == isa(result.type, PointerType)
        error: cannot convert between a pointer and anything else
      - check: size(operand.type) * width(operand.type) == size(result.type) * width(result.type)
        error: cannot change the number of bits
