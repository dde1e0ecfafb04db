version: 1
dialect: index
release: 22

enums:
  IndexCmpPredicate: {cases: [eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge]}

attributes:
  cmp_predicate:
    class: IndexCmpPredicateAttr
    enum: IndexCmpPredicate
    syntax: " $value"

families:
  LikeAdd:
    operands: {lhs: index, rhs: index}
    results: {result: index}
    syntax: " $lhs, $rhs {...}"

  LikeCastS:
    operands: {input: IntegerType | index}
    results: {output: IntegerType | index}
    syntax: " $input {...} : $input.type to $output.type"

ops:
  add: {like: LikeAdd}
  and: {like: LikeAdd}

  bool.constant:
    results: {result: i1}
    attributes: {value: BoolAttr}
    traits: [constant]
    syntax: " {...} $value"
    unfinished: [C++ names of values]

  casts: {like: LikeCastS, class: CastSOp}
  castu: {like: LikeCastS, class: CastUOp}
  ceildivs: {like: LikeAdd, class: CeilDivSOp}
  ceildivu: {like: LikeAdd, class: CeilDivUOp}

  cmp:
    operands: {lhs: index, rhs: index}
    results: {result: i1}
    attributes: {pred: IndexCmpPredicateAttr}
    syntax: "$pred.short($lhs, $rhs) {...}"

  constant:
    results: {result: index}
    attributes: {value: IndexAttr}
    traits: [constant]
    syntax: " {...} $value"
    unfinished: [C++ names of values]

  divs: {like: LikeAdd, class: DivSOp}
  divu: {like: LikeAdd, class: DivUOp}
  floordivs: {like: LikeAdd, class: FloorDivSOp}
  maxs: {like: LikeAdd, class: MaxSOp}
  maxu: {like: LikeAdd, class: MaxUOp}
  mins: {like: LikeAdd, class: MinSOp}
  minu: {like: LikeAdd, class: MinUOp}
  mul: {like: LikeAdd}
  or: {like: LikeAdd}
  rems: {like: LikeAdd, class: RemSOp}
  remu: {like: LikeAdd, class: RemUOp}
  shl: {like: LikeAdd}
  shrs: {like: LikeAdd, class: ShrSOp}
  shru: {like: LikeAdd, class: ShrUOp}

  sizeof:
    class: SizeOfOp
    results: {result: index}
    syntax: " {...}"

  sub: {like: LikeAdd}
  xor: {like: LikeAdd, class: XOrOp}
