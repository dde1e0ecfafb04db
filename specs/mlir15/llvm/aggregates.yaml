# Reading and replacing the parts of vectors, structs and arrays.
families:
  MemberAccess:
    attributes: {position: ArrayAttr}
    traits: [pure]
    verify:
      - {check: "isa(container.type, CompatibleType)", error: needs a container made only of types that LLVM has}

ops:
  extractelement:
    summary: Read one element of a vector.
    class: ExtractElementOp
    operands: {vector: CompatibleVectorType, position: IntegerType}
    results: {res: {type: CompatibleOuterType, equals: scalar_of(vector.type)}}
    traits: [pure]
    syntax: " $vector[$position : $position.type] {...} : $vector.type"

  insertelement:
    summary: A vector with one element replaced.
    class: InsertElementOp
    operands:
      vector: CompatibleVectorType
      value: {type: PrimitiveType, equals: scalar_of(vector.type)}
      position: IntegerType
    results: {res: {type: CompatibleVectorType, implied: vector.type}}
    traits: [pure]
    syntax:
      - " $value, $vector[$position : $position.type] {...} : $vector.type"
      - {require: "isa(vector.type, CompatibleVectorType)", error: expected a vector that LLVM has}

  shufflevector:
    summary: A vector of chosen elements of two others.
    class: ShuffleVectorOp
    operands: {v1: CompatibleVectorType, v2: CompatibleVectorType}
    results:
      res: {type: CompatibleVectorType, implied: "vector_of(len(mask), v1.type.element_type, is_scalable(v1.type))"}
    attributes: {mask: ArrayAttr}
    traits: [pure]
    syntax:
      - " $v1, $v2 $mask {...} : $v1.type, $v2.type"
      - {require: "isa(v1.type, CompatibleVectorType)", error: expected a vector that LLVM has}
    verify:
      - {check: v1.type.element_type == v2.type.element_type, error: needs vectors of one element type}
      - when: is_scalable(v1.type)
        check: all(choice.value == 0 for choice in mask)
        error: can only repeat the first element of a scalable vector

  extractvalue:
    summary: Read one part of a struct or an array.
    like: MemberAccess
    class: ExtractValueOp
    operands: {container: Aggregate}
    results: {res: {type: CompatibleOuterType, equals: "member_type(container.type, position)"}}
    syntax: " $container$position {...} : $container.type"

  insertvalue:
    summary: A struct or an array with one part replaced.
    like: MemberAccess
    class: InsertValueOp
    operands: {container: Aggregate, value: {type: PrimitiveType, equals: "member_type(container.type, position)"}}
    results: {res: {type: Aggregate, implied: container.type}}
    syntax: " $value, $container$position {...} : $container.type"
