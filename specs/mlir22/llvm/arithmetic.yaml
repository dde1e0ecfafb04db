families:
  Arithmetic:
    takes: [T]
    operands: {lhs: T, rhs: T}
    results: {res: T}
    same_type: [lhs, rhs, res]
    traits: [pure]
    syntax: " $lhs, $rhs {...} : $res.type"
  IntArithmetic: {like: Arithmetic, with: [IntOrVector], traits: [speculatable]}
  FloatArithmetic: {like: [Arithmetic, FastMath], with: [FloatOrVector], traits: [speculatable]}
  Overflowing:
    attributes: {overflow_flags: {type: IntegerOverflowFlags, default: none, key: overflowFlags, encoded: varint}}
  OverflowingArithmetic:
    like: [IntArithmetic, Overflowing]
    syntax: [" $lhs, $rhs", {optional: " overflow<$overflow_flags.word>"}, " {...} : $res.type"]
  ExactArithmetic:
    like: Arithmetic
    with: [IntOrVector]
    attributes: {is_exact: {type: UnitAttr, key: isExact}}
    syntax: [{optional: " exact", when: is_exact}, " $lhs, $rhs {...} : $res.type"]

  Comparison:
    takes: [T, Predicate]
    attributes: {predicate: Predicate}
    operands: {lhs: T, rhs: T}
    results: {res: {type: BoolOrVector, equals: "with_element(lhs.type, i1)"}}
    same_type: [lhs, rhs]
    traits: [pure, speculatable]
    syntax: " $predicate.quoted $lhs, $rhs {...} : $lhs.type"

  NonNegative:
    attributes: {non_neg: {type: UnitAttr, key: nonNeg}}
    syntax: [{optional: " nneg", when: non_neg}, " $arg {...} : $arg.type to $res.type"]
  Extension:
    like: Cast
    with: [IntOrVector, IntOrVector]
    verify:
      - {check: lanes(arg.type) == lanes(res.type), error: needs a result of the shape of its operand}
      - {check: width(res.type) > width(arg.type), error: needs a result that is wider than its operand}

ops:
  add: {like: OverflowingArithmetic, summary: Add integers., traits: [commutative]}
  sub: {like: OverflowingArithmetic, summary: Subtract integers.}
  mul: {like: OverflowingArithmetic, summary: Multiply integers., traits: [commutative]}
  sdiv: {like: ExactArithmetic, class: SDivOp, summary: Divide signed integers.}
  udiv: {like: ExactArithmetic, class: UDivOp, summary: Divide unsigned integers.}
  shl: {like: OverflowingArithmetic, summary: Shift bits to the left.}

  ashr:
    summary: Shift bits to the right and keep the sign.
    like: ExactArithmetic
    class: AShrOp
    traits: [speculatable]

  lshr:
    summary: Shift bits to the right and fill with zeros.
    like: ExactArithmetic
    class: LShrOp
    traits: [speculatable]

  or:
    summary: The bits that either integer has.
    like: IntArithmetic
    attributes: {is_disjoint: {type: UnitAttr, key: isDisjoint}}
    syntax: [{optional: " disjoint", when: is_disjoint}, " $lhs, $rhs {...} : $res.type"]

  fneg:
    summary: Flip the sign of a float.
    like: FastMath
    class: FNegOp
    operands: {operand: FloatOrVector}
    results: {res: FloatOrVector}
    same_type: [operand, res]
    traits: [pure, speculatable]
    syntax: " $operand {...} : $res.type"

  icmp:
    summary: Compare integers or pointers.
    like: Comparison
    with: [IntOrPointerOrVector, ICmpPredicate]
    class: ICmpOp
  fcmp: {like: [Comparison, FastMath], with: [FloatOrVector, FCmpPredicate], class: FCmpOp, summary: Compare floats.}

  sext: {like: Extension, class: SExtOp, summary: Widen an integer and keep its sign.}
  zext: {like: [Extension, NonNegative], class: ZExtOp, summary: Widen an integer with zeros.}
  trunc:
    summary: Drop the high bits of an integer.
    like: [Cast, Overflowing]
    with: [IntOrVector, IntOrVector]
    syntax: [" $arg", {optional: " overflow<$overflow_flags.word>"}, " {...} : $arg.type to $res.type"]
  uitofp:
    summary: An unsigned integer as a float.
    like: [Cast, NonNegative]
    with: [IntOrVector, FloatOrVector]
    class: UIToFPOp
  inttoptr:
    summary: An integer as a pointer.
    like: [Cast, Dereferenceable]
    with: [IntOrVector, PointerOrVector]
    class: IntToPtrOp
    results: {res: {usual: "with_element(arg.type, PointerType())"}}
    syntax: [" $arg", {optional: " dereferenceable$dereferenceable.short"}, " {...} : $arg.type to $res.type"]
  bitcast:
    summary: The same bits with another type.
    like: Cast
    with: [NonAggregate, NonAggregate]
    verify:
      - when: isa(element(arg.type), PointerType) or isa(element(res.type), PointerType)
        check: element(arg.type) == element(res.type) and isa(arg.type, VectorType) == isa(res.type, VectorType)
        error: can turn pointers only into pointers of the same address space, both in vectors or neither
