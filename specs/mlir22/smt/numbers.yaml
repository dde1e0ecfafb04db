# Integers and bit-vectors.
hooks: [smt_integers.py]

enums:
  BVCmpPredicate: {cases: [slt, sle, sgt, sge, ult, ule, ugt, uge], stored_as: i64}
  IntPredicate: {cases: [lt, le, gt, ge], stored_as: i64}

attributes:
  bv:
    summary: The bits of a bit-vector, as a number. The text gives it as a signed one.
    class: BitVectorAttr
    parameters: {value: int}
    typed: true
    syntax:
      - {let: number, type: int, value: "as_signed(value, type.width)"}
      - "<$number>"
      - {set: {value: "as_signed(number, type.width) if isa(type, BitVectorType) else number"}, check: false}
    derived: {signed_value: "as_signed(value, type.width)"}
    verify:
      - {check: "isa(type, BitVectorType)", error: the bits of a bit-vector need a !smt.bv type}
      - {check: "fits_in(value, type.width)", error: "this number does not fit in ${type}"}

families:
  OneVector:
    like: OfOne
    with: [BitVectorType]
    same_type: [input, result]
    syntax: " $input {...} : $result.type"
  TwoVectors: {like: [Binary, Pure], with: [BitVectorType]}

ops:
  int.constant:
    summary: An integer.
    like: Constant
    results: {result: {type: IntType, name: "c${word(self.number)}"}}
    attributes: {value: IntegerAttr}
    derived: {number: literal_number(value)}
    constructors: {of: integer_of}
    syntax:
      - {let: written, type: int, value: literal_number(value)}
      - " $written {...}"
      - {set: {value: literal_attribute(written)}, check: false}
    waive: {round_trip: the type of the number comes from its digits}

  int.abs: {summary: The magnitude of an integer., like: OfOne, with: [IntType]}
  int.add: {summary: Add integers., like: OfMany, with: [IntType], traits: [commutative]}
  int.mul: {summary: Multiply integers., like: OfMany, with: [IntType], traits: [commutative]}
  int.sub: {summary: Subtract the second integer from the first., like: OfTwo, with: [IntType]}
  int.div: {summary: Divide integers so that the remainder is not negative., like: OfTwo, with: [IntType]}
  int.mod: {summary: "The remainder of a division, which is not negative.", like: OfTwo, with: [IntType]}

  int.cmp:
    summary: Compare two integers.
    like: Pure
    operands: {lhs: IntType, rhs: IntType}
    results: {result: BoolType}
    attributes: {pred: IntPredicate}
    syntax: " $pred $lhs, $rhs {...}"

  int2bv:
    summary: The low bits of an integer.
    class: Int2BVOp
    like: Pure
    operands: {input: IntType}
    results: {result: BitVectorType}
    syntax: " $input {...} : $result.type"

  bv2int:
    summary: The integer that a bit-vector stands for.
    class: BV2IntOp
    like: Pure
    operands: {input: BitVectorType}
    results: {result: IntType}
    attributes: {is_signed: UnitAttr}
    syntax: [" $input", {optional: " signed", when: is_signed}, " {...} : $input.type"]

  bv.constant:
    summary: A bit-vector.
    class: BVConstantOp
    like: Constant
    results: {result: {type: BitVectorType, equals: value.type, name: "c${value.signed_value}_bv${value.type.width}"}}
    attributes: {value: BitVectorAttr}
    constructors: {of: bits_of}
    syntax: " $value.full {...}"

  bv.not: {summary: Flip all bits., class: BVNotOp, like: OneVector}
  bv.neg: {summary: Subtract from zero with wrap-around., class: BVNegOp, like: OneVector}
  bv.add: {summary: Add with wrap-around., class: BVAddOp, like: TwoVectors}
  bv.mul: {summary: Multiply with wrap-around., class: BVMulOp, like: TwoVectors}
  bv.udiv: {summary: Divide unsigned numbers., class: BVUDivOp, like: TwoVectors}
  bv.sdiv: {summary: Divide signed numbers., class: BVSDivOp, like: TwoVectors}
  bv.urem: {summary: The remainder of an unsigned division., class: BVURemOp, like: TwoVectors}
  bv.srem: {summary: The remainder with the sign of the first number., class: BVSRemOp, like: TwoVectors}
  bv.smod: {summary: The remainder with the sign of the second number., class: BVSModOp, like: TwoVectors}
  bv.and: {summary: The bits that are set in both., class: BVAndOp, like: TwoVectors}
  bv.or: {summary: The bits that are set in either., class: BVOrOp, like: TwoVectors}
  bv.xor: {summary: The bits that are set in just one., class: BVXOrOp, like: TwoVectors}
  bv.shl: {summary: Shift left., class: BVShlOp, like: TwoVectors}
  bv.lshr: {summary: Shift right and fill with zeros., class: BVLShrOp, like: TwoVectors}
  bv.ashr: {summary: Shift right and fill with the sign., class: BVAShrOp, like: TwoVectors}

  bv.cmp:
    summary: Compare two bit-vectors as numbers.
    class: BVCmpOp
    like: Pure
    operands: {lhs: BitVectorType, rhs: BitVectorType}
    results: {result: BoolType}
    attributes: {pred: BVCmpPredicate}
    same_type: [lhs, rhs]
    syntax: " $pred $lhs, $rhs {...} : $lhs.type"

  bv.concat:
    summary: The bits of the first bit-vector above those of the second.
    class: ConcatOp
    like: Pure
    operands: {lhs: BitVectorType, rhs: BitVectorType}
    results: {result: {type: BitVectorType, equals: BitVectorType(lhs.type.width + rhs.type.width)}}
    syntax: " $lhs, $rhs {...} : $lhs.type, $rhs.type"

  bv.extract:
    summary: Some neighbouring bits.
    class: ExtractOp
    like: Pure
    operands: {input: BitVectorType}
    results: {result: BitVectorType}
    attributes: {low_bit: {type: I32Attr, key: lowBit}}
    syntax: " $input from $low_bit {...} : ($input.type) -> $result.type.wrapped"
    verify:
      - check: (low_bit + result.type.width) % 2**32 <= input.type.width
        error: cannot take ${result.type.width} bits from bit ${low_bit} of ${input.type}

  bv.repeat:
    summary: Copies of a bit-vector, side by side.
    class: RepeatOp
    like: Pure
    operands: {input: BitVectorType}
    results: {result: BitVectorType}
    constructors: {times: repeated}
    derived: {count: result.type.width // input.type.width}
    syntax:
      - {let: copies, type: int64, value: result.type.width // input.type.width}
      - " $copies times $input {...} : $input.type"
      - {require: "copies > 0 and isa(input.type, BitVectorType)", error: expected one or more copies of a bit-vector}
      - {set: {result.type: BitVectorType(copies * input.type.width)}, check: false}
    verify:
      - {check: result.type.width % input.type.width == 0, error: "needs a multiple of ${input.type.width} bits"}
