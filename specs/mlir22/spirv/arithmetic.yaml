# Arithmetic and bit manipulation.
families:
  ExtendedArithmetic:
    operands:
      operand1: {type: Integers, equals: "result.type.members[0]"}
      operand2: {type: Integers, equals: "result.type.members[0]"}
    results: {result: {type: Pair, usual: "StructType([operand1.type, operand1.type])"}}
    traits: [pure, speculatable]
    syntax: "  {...}$operand1, $operand2 : $result.type"
  IntegerDot:
    operands: {vector1: Integers, vector2: Integers}
    results: {result: Integer}
    attributes: {format: {type: PackedVectorFormatAttr, optional: true}}
    same_type: [vector1, vector2]
    traits: [pure, speculatable]
    syntax: [" $vector1, $vector2", {optional: ", $format.short"}, " {...} : $vector1.type -> $result.type"]
    verify:
      - check: isa(vector1.type, IntegerType) == (format is not None)
        error: needs a format if its operands are packed into integers, and none if they are vectors
      - {when: format is not None, check: width(vector1.type) == 32, error: needs packed operands to have 32 bits}
      - check: size(vector1.type) * width(vector1.type) <= width(result.type)
        error: needs a result with at least as many bits as ${vector1.type}
  AccumulatingDot:
    like: IntegerDot
    operands: {accumulator: Integer}
    same_type: [accumulator, result]
    syntax:
      - " $vector1, $vector2, $accumulator"
      - {optional: ", $format.short"}
      - " {...} : $vector1.type -> $result.type"

ops:
  FMod: {like: SameTypeBinary, with: [Floats], summary: A float remainder with the sign of the divisor.}
  FRem: {like: SameTypeBinary, with: [Floats], summary: A float remainder with the sign of the dividend.}
  FNegate: {like: Unary, with: [FloatsOrMatrix], summary: Flip the sign of floats., traits: [pure, speculatable]}

  SMod: {like: IntegerBinary, summary: A signed remainder with the sign of the divisor.}
  SRem: {like: IntegerBinary, summary: A signed remainder with the sign of the dividend.}
  UMod: {like: IntegerBinary, summary: An unsigned remainder.}
  SNegate: {like: [Unary, SpecConstantOperation], with: [IntegersOrMatrix], summary: Negate integers.}

  IAddCarry: {like: ExtendedArithmetic, summary: A sum and its carry., traits: [commutative]}
  ISubBorrow: {like: ExtendedArithmetic, summary: A difference and its borrow.}
  SMulExtended: {like: ExtendedArithmetic, summary: The low and high halves of a signed product., traits: [commutative]}

  UMulExtended:
    summary: The low and high halves of an unsigned product.
    like: ExtendedArithmetic
    traits: [commutative]

  Dot:
    summary: The dot product of two vectors of floats.
    operands: {vector1: AnyFloatVector, vector2: AnyFloatVector}
    results: {result: {type: AnyFloat, equals: element(vector1.type)}}
    same_type: [vector1, vector2]
    traits: [pure, speculatable]
    syntax: " $vector1, $vector2 {...} : $vector1.type -> $result.type"

  SDot: {like: IntegerDot, summary: The dot product of two signed vectors., traits: [commutative]}
  UDot: {like: IntegerDot, summary: The dot product of two unsigned vectors., traits: [commutative]}
  SUDot: {like: IntegerDot, summary: The dot product of a signed and an unsigned vector.}
  SDotAccSat: {like: AccumulatingDot, summary: "Add a signed dot product to a number, and saturate."}
  UDotAccSat: {like: AccumulatingDot, summary: "Add an unsigned dot product to a number, and saturate."}
  SUDotAccSat: {like: AccumulatingDot, summary: "Add a dot product of mixed signs to a number, and saturate."}
