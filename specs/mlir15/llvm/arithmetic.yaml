# Constants, arithmetic, comparisons and casts.
traits:
  pure: {summary: It has no side effects.}

fragments:
  fastmath_attributes:
    summary: The attribute dictionary, without fast-math flags of which none is set.
    syntax:
      one_of:
        - {syntax: " {...}", when: fastmath_flags}
        - {attributes: plain, hide: [fastmath_flags]}

families:
  Fastmath:
    attributes: {fastmath_flags: {type: FMFAttr, optional: true, key: fastmathFlags}}
    waive: {brace: both forms of the dictionary are read alike}

  Arithmetic:
    takes: [T]
    operands: {lhs: T, rhs: T}
    results: {res: T}
    same_type: [lhs, rhs, res]
    traits: [pure]

  IntArithmetic: {like: Arithmetic, with: [IntegerLike], syntax: " $lhs, $rhs  {...} : $res.type"}

  FloatArithmetic:
    like: [Arithmetic, Fastmath]
    with: [FloatLike]
    syntax: [" $lhs, $rhs ", {use: fastmath_attributes}, " : $res.type"]

  Comparison:
    takes: [T, Predicate]
    operands: {lhs: T, rhs: {type: T, implied: lhs.type}}
    results:
      res:
        type: BoolLike
        implied: vector_of(lanes(lhs.type), i1, is_scalable(lhs.type)) if isa(lhs.type, CompatibleVectorType) else i1
    attributes: {predicate: Predicate}
    traits: [pure]

  Cast:
    takes: [From, To]
    operands: {arg: From}
    results: {res: To}
    traits: [pure]
    syntax: " $arg {...} : $arg.type to $res.type"

  Nullary:
    takes: [T]
    results: {res: T}
    syntax: " {...} : $res.type"

constraints:
  Comparable: IntegerLike | PointerLike
  NonAggregate: {is: CompatibleOuterType, not: Aggregate, summary: a type of LLVM that is no struct or array}
  ConstantValue:
    any_of: [IntegerAttr, BoolAttr, FloatAttr, StringAttr, ArrayAttr, ElementsAttr]
    summary: a number, a string, an array or elements

functions:
  holds_string:
    summary: Whether a type is an array with one byte for each of a string attribute.
    takes: [t, text]
    value: >-
      isa(t, ArrayType) and isa(t.element_type, IntegerType) and t.element_type.width == 8
      and t.num_elements == byte_count(text)

ops:
  mlir.constant:
    summary: A constant. A struct of two equal members stands for a complex number.
    class: ConstantOp
    results: {res: CompatibleOuterType}
    attributes: {value: ConstantValue}
    traits: [constant, pure]
    syntax: "($value) {...} : $res.type"
    verify:
      - when: isa(value, StringAttr)
        check: holds_string(res.type, value)
        error: needs an array of ${byte_count(value)} i8 as the type of this string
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

  mlir.null: {summary: The null pointer., like: Nullary, with: [PointerType], class: NullOp, traits: [pure]}
  mlir.undef: {summary: Any value at all., like: Nullary, with: [CompatibleOuterType], class: UndefOp, traits: [pure]}

  freeze:
    summary: Settle an undefined or poison value on one arbitrary value.
    operands: {val: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    same_type: [val, res]
    syntax: " $val {...} : $val.type"

  select:
    summary: Choose one of two values.
    operands: {condition: BoolLike, true_value: CompatibleOuterType, false_value: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    same_type: [true_value, false_value, res]
    traits: [pure]
    syntax: " $condition, $true_value, $false_value {...} : $condition.type, $res.type"

  add: {summary: Add integers., like: IntArithmetic}
  sub: {summary: Subtract integers., like: IntArithmetic}
  mul: {summary: Multiply integers., like: IntArithmetic}
  sdiv: {summary: Divide signed integers., like: IntArithmetic, class: SDivOp}
  udiv: {summary: Divide unsigned integers., like: IntArithmetic, class: UDivOp}
  srem: {summary: The remainder of a signed division., like: IntArithmetic, class: SRemOp}
  urem: {summary: The remainder of an unsigned division., like: IntArithmetic, class: URemOp}
  and: {summary: Bitwise and., like: IntArithmetic}
  or: {summary: Bitwise or., like: IntArithmetic}
  xor: {summary: Bitwise exclusive or., like: IntArithmetic, class: XOrOp}
  shl: {summary: Shift left., like: IntArithmetic}
  lshr: {summary: Shift right and fill with zeros., like: IntArithmetic, class: LShrOp}
  ashr: {summary: Shift right and fill with the sign., like: IntArithmetic, class: AShrOp}

  fadd: {summary: Add floats., like: FloatArithmetic, class: FAddOp}
  fsub: {summary: Subtract floats., like: FloatArithmetic, class: FSubOp}
  fmul: {summary: Multiply floats., like: FloatArithmetic, class: FMulOp}
  fdiv: {summary: Divide floats., like: FloatArithmetic, class: FDivOp}
  frem: {summary: The remainder of a division of floats., like: FloatArithmetic, class: FRemOp}

  fneg:
    summary: Flip the sign of a float.
    like: Fastmath
    class: FNegOp
    operands: {operand: FloatLike}
    results: {res: FloatLike}
    same_type: [operand, res]
    traits: [pure]
    syntax: [" $operand ", {use: fastmath_attributes}, " : $res.type"]

  icmp:
    summary: Compare integers or pointers.
    like: Comparison
    with: [Comparable, ICmpPredicate]
    class: ICmpOp
    syntax:
      - " $predicate.quoted $lhs, $rhs {...} : $lhs.type"
      - {require: "isa(lhs.type, CompatibleType)", error: only types that LLVM has can be compared}

  fcmp:
    summary: Compare floats.
    like: [Comparison, Fastmath]
    with: [FloatLike, FCmpPredicate]
    class: FCmpOp
    syntax: [" $predicate.quoted $lhs, $rhs", {use: fastmath_attributes}, " : $lhs.type"]

  trunc: {summary: Drop the high bits of an integer., like: Cast, with: [IntegerLike, IntegerLike]}
  sext: {summary: Widen a signed integer., like: Cast, with: [IntegerLike, IntegerLike], class: SExtOp}
  zext: {summary: Widen an unsigned integer., like: Cast, with: [IntegerLike, IntegerLike], class: ZExtOp}
  fpext: {summary: Widen a float., like: Cast, with: [FloatLike, FloatLike], class: FPExtOp}
  fptrunc: {summary: Round to a narrower float., like: Cast, with: [FloatLike, FloatLike], class: FPTruncOp}
  fptosi: {summary: A float as a signed integer., like: Cast, with: [FloatLike, IntegerLike], class: FPToSIOp}
  fptoui: {summary: A float as an unsigned integer., like: Cast, with: [FloatLike, IntegerLike], class: FPToUIOp}
  sitofp: {summary: A signed integer as a float., like: Cast, with: [IntegerLike, FloatLike], class: SIToFPOp}
  uitofp: {summary: An unsigned integer as a float., like: Cast, with: [IntegerLike, FloatLike], class: UIToFPOp}
  inttoptr: {summary: An integer as a pointer., like: Cast, with: [IntegerLike, PointerLike], class: IntToPtrOp}
  ptrtoint: {summary: A pointer as an integer., like: Cast, with: [PointerLike, IntegerLike], class: PtrToIntOp}
  bitcast: {summary: The same bits as another type., like: Cast, with: [NonAggregate, NonAggregate]}

  addrspacecast:
    summary: Move a pointer to another address space.
    like: Cast
    with: [PointerLike, PointerLike]
    class: AddrSpaceCastOp
