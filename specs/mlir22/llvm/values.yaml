families:
  AggregateAccess:
    operands: {container: Aggregate}
    attributes: {position: DenseI64ArrayAttr}
    traits: [pure, speculatable]
    verify:
      - {check: "isa(container.type, CompatibleType)", error: needs an aggregate that is made of LLVM types}

ops:
  mlir.constant:
    summary: A number, a string, or an aggregate or vector of them.
    class: ConstantOp
    results: {res: {type: CompatibleOuterType, usual: value.type}}
    attributes: {value: {type: AnyAttr, implied: res.type}}
    traits: [constant, pure, speculatable]
    implements: ConstantLike
    syntax: "($value) {...} : $res.type"
    verify:
      - {when: "not isa(value, IntegerAttr | FloatAttr) or value.type is not res.type", hook: check_constant}

  mlir.none: {like: FixedValue, with: [TokenType], class: NoneTokenOp, summary: The empty token.}
  mlir.poison:
    summary: A value that spoils whatever depends on it.
    like: FixedValue
    with: [CompatibleOuterType]
    class: PoisonOp
    implements: {ConstantLike: {constant_value: PoisonAttr()}}
  mlir.zero:
    summary: The value whose bits are all zero, such as the null pointer.
    like: FixedValue
    with: [CompatibleOuterType]
    class: ZeroOp
    implements: {ConstantLike: {constant_value: ZeroAttr()}}
    verify:
      - when: isa(res.type, TargetExtType)
        check: res.type.ext_type_name.startswith("spirv.")
        error: cannot make ${res.type}, which has no zero

  freeze:
    summary: Turn undef or poison into some fixed value.
    operands: {val: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    same_type: [val, res]
    traits: [pure, speculatable]
    syntax: " $val {...} : $val.type"

  select:
    summary: Choose one of two values.
    like: FastMath
    operands: {condition: BoolOrVector, true_value: CompatibleOuterType, false_value: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    same_type: [true_value, false_value, res]
    traits: [pure, speculatable]
    syntax: " $condition, $true_value, $false_value {...} : $condition.type, $res.type"

  extractvalue:
    summary: Read a member of a struct or an array.
    like: AggregateAccess
    class: ExtractValueOp
    results: {res: {type: CompatibleOuterType, equals: "member_type(container.type, position)"}}
    syntax: " $container$position {...} : $container.type "

  insertvalue:
    summary: A struct or an array with one member replaced.
    like: AggregateAccess
    class: InsertValueOp
    operands: {value: {type: PrimitiveType, equals: "member_type(container.type, position)"}}
    results: {res: Aggregate}
    same_type: [container, res]
    syntax: " $value, $container$position {...} : $container.type "

  extractelement:
    summary: Read an element of a vector.
    class: ExtractElementOp
    operands: {vector: CompatibleVectorType, position: SignlessInteger}
    results: {res: {type: CompatibleOuterType, equals: element(vector.type)}}
    traits: [pure, speculatable]
    syntax: " $vector[$position : $position.type] {...} : $vector.type"

  insertelement:
    summary: A vector with one element replaced.
    class: InsertElementOp
    operands:
      vector: CompatibleVectorType
      value: {type: PrimitiveType, equals: element(vector.type)}
      position: SignlessInteger
    results: {res: CompatibleVectorType}
    same_type: [res, vector]
    traits: [pure, speculatable]
    syntax: " $value, $vector[$position : $position.type] {...} : $vector.type"

  shufflevector:
    summary: A vector of elements that a mask picks from two others.
    class: ShuffleVectorOp
    operands: {v1: CompatibleVectorType, v2: CompatibleVectorType}
    results:
      res: {type: CompatibleVectorType, implied: "VectorType([len(mask)], v1.type.element_type, [v1.type.is_scalable])"}
    attributes: {mask: DenseI32ArrayAttr}
    same_type: [v1, v2]
    traits: [pure, speculatable]
    syntax: " $v1, $v2 $mask {...} : $v1.type "
    verify:
      - {when: v1.type.is_scalable, check: not any(mask), error: can only repeat element 0 of a scalable vector}

overlay:
  ops:
    mlir.undef: {implements: {ConstantLike: {constant_value: UndefAttr()}}}
    intr.stacksave: {results: {res: {usual: PointerType()}}}
