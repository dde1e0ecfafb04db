version: 1
dialect: index
release: 22
summary: Arithmetic on values of the type index.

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

  sizeof:
    summary: The number of bits in an index on the target.
    class: SizeOfOp
    results: {result: index}
    traits: [pure, speculatable]
    syntax: " {...}"

  casts: {like: Cast, class: CastSOp, summary: Convert between an index and a signed integer.}
  castu: {like: Cast, class: CastUOp, summary: Convert between an index and an unsigned integer.}
  add: {like: Commutative, summary: Add two indices.}
  sub: {like: Total, summary: Subtract one index from another.}
  mul: {like: Commutative, summary: Multiply two indices.}
  divs: {like: IndexBinary, class: DivSOp, summary: "Divide signed indices, rounding toward zero."}
  divu: {like: IndexBinary, class: DivUOp, summary: "Divide unsigned indices, rounding down."}
  ceildivs: {like: IndexBinary, class: CeilDivSOp, summary: "Divide signed indices, rounding up."}
  ceildivu: {like: IndexBinary, class: CeilDivUOp, summary: "Divide unsigned indices, rounding up."}
  floordivs: {like: IndexBinary, class: FloorDivSOp, summary: "Divide signed indices, rounding down."}
  rems: {like: IndexBinary, class: RemSOp, summary: The remainder of a signed division.}
  remu: {like: IndexBinary, class: RemUOp, summary: The remainder of an unsigned division.}
  maxs: {like: Commutative, class: MaxSOp, summary: The greater of two signed indices.}
  maxu: {like: Commutative, class: MaxUOp, summary: The greater of two unsigned indices.}
  mins: {like: Commutative, class: MinSOp, summary: The lesser of two signed indices.}
  minu: {like: Commutative, class: MinUOp, summary: The lesser of two unsigned indices.}
  and: {like: Commutative, summary: The bits that are set in both indices.}
  or: {like: Commutative, summary: The bits that are set in either index.}
  xor: {like: Commutative, class: XOrOp, summary: The bits in which two indices differ.}
  shl: {like: Total, summary: Shift an index left.}
  shrs: {like: Total, class: ShrSOp, summary: "Shift an index right, copying its sign bit."}
  shru: {like: Total, class: ShrUOp, summary: "Shift an index right, filling with zeros."}
