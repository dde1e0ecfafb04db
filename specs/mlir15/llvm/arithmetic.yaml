# Constants, arithmetic, comparisons and casts.
fragments:
  fastmath_attributes:
    summary: The attribute dictionary, without fast-math flags of which none is set.
    syntax:
      one_of:
        - {syntax: " {...}", when: fastmath_flags != 0}
        - {attributes: plain, hide: [fastmath_flags]}

families:
  FastMath:
    attributes: {fastmath_flags: {type: FMFAttr, optional: true, key: fastmathFlags}}
    waive: {brace: both forms of the dictionary are read alike}

  Arithmetic:
    takes: [T]
    operands: {lhs: T, rhs: T}
    results: {res: T}
    same_type: [lhs, rhs, res]
    traits: [pure]

  IntArithmetic: {like: Arithmetic, with: [IntOrVector], syntax: " $lhs, $rhs  {...} : $res.type"}

  FloatArithmetic:
    like: [Arithmetic, FastMath]
    with: [FloatOrVector]
    syntax: [" $lhs, $rhs ", {use: fastmath_attributes}, " : $res.type"]

  Comparison:
    takes: [T, Predicate]
    operands: {lhs: T, rhs: {type: T, implied: lhs.type}}
    results:
      res:
        type: BoolOrVector
        implied: vector_of(lanes(lhs.type), i1, is_scalable(lhs.type)) if isa(lhs.type, CompatibleVectorType) else i1
    attributes: {predicate: Predicate}
    traits: [pure]

constraints:
  ConstantValue:
    any_of: [IntegerAttr, BoolAttr, FloatAttr, StringAttr, ArrayAttr, ElementsAttr, DenseArrayAttr]
    summary: a number, a string, an array or elements

ops:
  mlir.constant:
    summary: A constant. A struct of two equal members stands for a complex number.
    class: ConstantOp
    results: {res: {type: CompatibleOuterType, usual: value.type}}
    attributes: {value: {type: ConstantValue, implied: res.type}}
    traits: [constant, pure]
    implements: ConstantLike
    syntax: "($value) {...} : $res.type"
    verify:
      - when: isa(value, StringAttr)
        check: holds_string(res.type, value.value)
        error: needs an array of ${byte_length(value.value)} i8 as the type of this string
      - when: isa(res.type, StructType)
        check: len(res.type.body) == 2 and all_same(res.type.body)
        error: can make a struct only if it has two members of one type
      - when: isa(res.type, StructType)
        check: >-
          isa(value, ArrayAttr) and len(value) == 2
          and all_same(part.type if isa(part, TypedAttr) else none for part in value)
        error: needs an array of two values of one type for a complex number
      - when: isa(res.type, StructType)
        check: isa(res.type.body[0], IntegerType | f16 | f32 | f64)
        error: needs integers, f16, f32 or f64 as the parts of a complex number

  mlir.null: {summary: The null pointer., like: FixedValue, with: [PointerType], class: NullOp}
  freeze:
    summary: Settle an undefined or poison value on one arbitrary value.
    operands: {val: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    same_type: [val, res]
    syntax: " $val {...} : $val.type"

  select:
    summary: Choose one of two values.
    operands: {condition: BoolOrVector, true_value: CompatibleOuterType, false_value: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    same_type: [true_value, false_value, res]
    traits: [pure]
    syntax: " $condition, $true_value, $false_value {...} : $condition.type, $res.type"

  add: {summary: Add integers., like: IntArithmetic}
  sub: {summary: Subtract integers., like: IntArithmetic}
  mul: {summary: Multiply integers., like: IntArithmetic}
  sdiv: {summary: Divide signed integers., like: IntArithmetic, class: SDivOp}
  udiv: {summary: Divide unsigned integers., like: IntArithmetic, class: UDivOp}
  or: {summary: Bitwise or., like: IntArithmetic}
  shl: {summary: Shift left., like: IntArithmetic}
  lshr: {summary: Shift right and fill with zeros., like: IntArithmetic, class: LShrOp}
  ashr: {summary: Shift right and fill with the sign., like: IntArithmetic, class: AShrOp}

  fneg:
    summary: Flip the sign of a float.
    like: FastMath
    class: FNegOp
    operands: {operand: FloatOrVector}
    results: {res: FloatOrVector}
    same_type: [operand, res]
    traits: [pure]
    syntax: [" $operand ", {use: fastmath_attributes}, " : $res.type"]

  icmp:
    summary: Compare integers or pointers.
    like: Comparison
    with: [IntOrPointerOrVector, ICmpPredicate]
    class: ICmpOp
    syntax:
      - " $predicate.quoted $lhs, $rhs {...} : $lhs.type"
      - {require: "isa(lhs.type, CompatibleType)", error: only types that LLVM has can be compared}

  fcmp:
    summary: Compare floats.
    like: [Comparison, FastMath]
    with: [FloatOrVector, FCmpPredicate]
    class: FCmpOp
    syntax: [" $predicate.quoted $lhs, $rhs", {use: fastmath_attributes}, " : $lhs.type"]

  trunc: {summary: Drop the high bits of an integer., like: Cast, with: [IntOrVector, IntOrVector]}
  sext: {summary: Widen a signed integer., like: Cast, with: [IntOrVector, IntOrVector], class: SExtOp}
  zext: {summary: Widen an unsigned integer., like: Cast, with: [IntOrVector, IntOrVector], class: ZExtOp}
  uitofp: {summary: An unsigned integer as a float., like: Cast, with: [IntOrVector, FloatOrVector], class: UIToFPOp}
  inttoptr: {summary: An integer as a pointer., like: Cast, with: [IntOrVector, PointerOrVector], class: IntToPtrOp}
  bitcast: {summary: The same bits as another type., like: Cast, with: [NonAggregate, NonAggregate]}
