# Comparisons and operations on booleans.
functions:
  bools_like:
    takes: [t]
    value: VectorType([t.element_count], i1) if isa(t, VectorType) else i1

families:
  Test:
    takes: [T]
    operands: {operand: T}
    results: {result: {type: Bools, equals: bools_like(operand.type)}}
    traits: [same_operands_and_result_shape]
    syntax: " $operand : $operand.type {...}"
  Comparison:
    takes: [T]
    operands: {operand1: T, operand2: T}
    results: {result: {type: Bools, equals: bools_like(operand1.type)}}
    traits: [same_operands_and_result_shape]
    same_type: [operand1, operand2]
    syntax: " $operand1, $operand2 : $operand1.type {...}"
  FloatComparison: {like: Comparison, with: [Floats]}
  IntegerComparison: {like: [Comparison, SpecConstantOperation], with: [Integers]}
  Connective: {like: [Comparison, SpecConstantOperation], with: [Bools]}

ops:
  FOrdEqual: {like: FloatComparison, summary: Whether a == b; false for NaN.}
  FOrdNotEqual: {like: FloatComparison, summary: Whether a != b; false for NaN.}
  FOrdGreaterThan: {like: FloatComparison, summary: Whether a > b; false for NaN.}
  FOrdGreaterThanEqual: {like: FloatComparison, summary: Whether a >= b; false for NaN.}
  FOrdLessThan: {like: FloatComparison, summary: Whether a < b; false for NaN.}
  FOrdLessThanEqual: {like: FloatComparison, summary: Whether a <= b; false for NaN.}
  FUnordEqual: {like: FloatComparison, summary: Whether a == b; true for NaN.}
  FUnordNotEqual: {like: FloatComparison, summary: Whether a != b; true for NaN.}
  FUnordGreaterThan: {like: FloatComparison, summary: Whether a > b; true for NaN.}
  FUnordGreaterThanEqual: {like: FloatComparison, summary: Whether a >= b; true for NaN.}
  FUnordLessThan: {like: FloatComparison, summary: Whether a < b; true for NaN.}
  FUnordLessThanEqual: {like: FloatComparison, summary: Whether a <= b; true for NaN.}
  Ordered: {like: FloatComparison, summary: Whether neither operand is NaN.}
  Unordered: {like: FloatComparison, summary: Whether either operand is NaN.}
  IsFinite: {like: Test, with: [Floats], summary: Whether a float is neither infinite nor NaN.}
  IsInf: {like: Test, with: [Floats], summary: Whether a float is infinite.}
  IsNan: {like: Test, with: [Floats], summary: Whether a float is NaN.}

  IEqual: {like: IntegerComparison, summary: Whether integers are equal.}
  INotEqual: {like: IntegerComparison, summary: Whether integers differ.}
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
