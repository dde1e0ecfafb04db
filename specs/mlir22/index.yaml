version: 1
dialect: index
release: 22
summary: Arithmetic on values of the type index.
hooks: ../common/integer_folds.py
# An index has 32 or 64 bits, so an op is folded only to what is right for both.
constants: [index.constant, index.bool.constant]

enums:
  IndexCmpPredicate: {cases: [eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge]}

attributes:
  cmp_predicate:
    summary: How two indices are compared.
    class: IndexCmpPredicateAttr
    enum: IndexCmpPredicate
    syntax: " $value"

families:
  IndexBinary:
    operands: {lhs: index, rhs: index}
    results: {result: index}
    traits: [pure]
    syntax: " $lhs, $rhs {...}"

  # Division is not among these, as the divisor may be zero.
  Total: {like: IndexBinary, traits: [speculatable]}
  Commutative: {like: Total, traits: [commutative]}

  Cast:
    operands: {input: IntOrIndex}
    results: {output: {type: IntOrIndex, usual: None if input.type == index else index}}
    traits: [pure, speculatable]
    syntax: " $input {...} : $input.type to $output.type"
    verify:
      - check: (input.type == index) != (output.type == index)
        error: needs an index on one side and an integer on the other

ops:
  constant:
    summary: A fixed index.
    results: {result: {type: index, name: "idx${value}"}}
    attributes: {value: IndexAttr}
    traits: [constant, pure, speculatable]
    implements: ConstantLike
    syntax: " {...} $value"

  bool.constant:
    summary: A fixed truth value.
    results: {result: {type: i1, name: [{when: value, name: "true"}, {name: "false"}]}}
    attributes: {value: BoolAttr}
    traits: [constant, pure, speculatable]
    implements: ConstantLike
    syntax: " {...} $value"

  cmp:
    summary: Compare two indices.
    operands: {lhs: index, rhs: index}
    results: {result: i1}
    attributes: {pred: IndexCmpPredicateAttr}
    traits: [pure, speculatable]
    syntax: "$pred.short($lhs, $rhs) {...}"
    fold:
      - {compute: "agreed(compare_integers(word(pred), lhs, rhs, 64), compare_integers(word(pred), lhs, rhs, 32))"}
      - {when: self.lhs == self.rhs, value: "compare_integers(word(pred), 0, 0, 1)"}

  sizeof:
    summary: The number of bits in an index on the target.
    class: SizeOfOp
    results: {result: index}
    traits: [pure, speculatable]
    syntax: " {...}"

  casts:
    like: Cast
    class: CastSOp
    summary: Convert between an index and a signed integer.
    fold: {compute: input, when: self.output.type == index}
  castu:
    like: Cast
    class: CastUOp
    summary: Convert between an index and an unsigned integer.
    fold: {compute: "unsigned(input, width(self.input.type))", when: self.output.type == index}
  add: {like: Commutative, summary: Add two indices., fold: [{compute: lhs + rhs}, {when: rhs == 0, value: lhs}]}
  sub:
    like: Total
    summary: Subtract one index from another.
    fold: [{compute: lhs - rhs}, {when: rhs == 0, value: lhs}, {when: self.lhs == self.rhs, value: 0}]
  mul:
    like: Commutative
    summary: Multiply two indices.
    fold: [{compute: lhs * rhs}, {when: rhs == 1, value: lhs}, {when: rhs == 0, value: rhs}]
  divs:
    like: IndexBinary
    class: DivSOp
    summary: "Divide signed indices, rounding toward zero."
    fold: [{compute: "agreed(divs(lhs, rhs, 64), divs(lhs, rhs, 32))"}, {when: rhs == 1, value: lhs}]
  divu:
    like: IndexBinary
    class: DivUOp
    summary: "Divide unsigned indices, rounding down."
    fold: [{compute: "agreed(divu(lhs, rhs, 64), divu(lhs, rhs, 32))"}, {when: rhs == 1, value: lhs}]
  ceildivs:
    like: IndexBinary
    class: CeilDivSOp
    summary: "Divide signed indices, rounding up."
    fold: [{compute: "agreed(ceil_divs(lhs, rhs, 64), ceil_divs(lhs, rhs, 32))"}, {when: rhs == 1, value: lhs}]
  ceildivu:
    like: IndexBinary
    class: CeilDivUOp
    summary: "Divide unsigned indices, rounding up."
    fold: [{compute: "agreed(ceil_divu(lhs, rhs, 64), ceil_divu(lhs, rhs, 32))"}, {when: rhs == 1, value: lhs}]
  floordivs:
    like: IndexBinary
    class: FloorDivSOp
    summary: "Divide signed indices, rounding down."
    fold: [{compute: "agreed(floor_divs(lhs, rhs, 64), floor_divs(lhs, rhs, 32))"}, {when: rhs == 1, value: lhs}]
  rems:
    like: IndexBinary
    class: RemSOp
    summary: The remainder of a signed division.
    fold: [{compute: "agreed(rems(lhs, rhs, 64), rems(lhs, rhs, 32))"}, {when: rhs == 1, value: 0}]
  remu:
    like: IndexBinary
    class: RemUOp
    summary: The remainder of an unsigned division.
    fold: [{compute: "agreed(remu(lhs, rhs, 64), remu(lhs, rhs, 32))"}, {when: rhs == 1, value: 0}]
  maxs:
    like: Commutative
    class: MaxSOp
    summary: The greater of two signed indices.
    fold: [{compute: "agreed(maxs(lhs, rhs, 64), maxs(lhs, rhs, 32))"}, {when: self.lhs == self.rhs, value: lhs}]
  maxu:
    like: Commutative
    class: MaxUOp
    summary: The greater of two unsigned indices.
    fold: [{compute: "agreed(maxu(lhs, rhs, 64), maxu(lhs, rhs, 32))"}, {when: self.lhs == self.rhs, value: lhs}]
  mins:
    like: Commutative
    class: MinSOp
    summary: The lesser of two signed indices.
    fold: [{compute: "agreed(mins(lhs, rhs, 64), mins(lhs, rhs, 32))"}, {when: self.lhs == self.rhs, value: lhs}]
  minu:
    like: Commutative
    class: MinUOp
    summary: The lesser of two unsigned indices.
    fold: [{compute: "agreed(minu(lhs, rhs, 64), minu(lhs, rhs, 32))"}, {when: self.lhs == self.rhs, value: lhs}]
  and:
    like: Commutative
    summary: The bits that are set in both indices.
    fold:
      - {compute: lhs & rhs}
      - {when: rhs == -1, value: lhs}
      - {when: rhs == 0, value: rhs}
      - {when: self.lhs == self.rhs, value: lhs}
  or:
    like: Commutative
    summary: The bits that are set in either index.
    fold: [{compute: lhs | rhs}, {when: rhs == 0, value: lhs}, {when: self.lhs == self.rhs, value: lhs}]
  xor:
    like: Commutative
    class: XOrOp
    summary: The bits in which two indices differ.
    fold: [{compute: lhs ^ rhs}, {when: rhs == 0, value: lhs}, {when: self.lhs == self.rhs, value: 0}]
  shl:
    like: Total
    summary: Shift an index left.
    fold: [{compute: "agreed(shl(lhs, rhs, 64), shl(lhs, rhs, 32))"}, {when: rhs == 0, value: lhs}]
  shrs:
    like: Total
    class: ShrSOp
    summary: "Shift an index right, copying its sign bit."
    fold: [{compute: "agreed(shrs(lhs, rhs, 64), shrs(lhs, rhs, 32))"}, {when: rhs == 0, value: lhs}]
  shru:
    like: Total
    class: ShrUOp
    summary: "Shift an index right, filling with zeros."
    fold: [{compute: "agreed(shru(lhs, rhs, 64), shru(lhs, rhs, 32))"}, {when: rhs == 0, value: lhs}]
