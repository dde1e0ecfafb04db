types:
  x86_amx: {summary: A tile register of x86., class: X86AMXType}

  ppc_fp128:
    summary: The PowerPC float that is a pair of doubles.
    class: PPCFP128Type
    traits: [vector_element, memref_element]

  ptr:
    summary: A pointer into an address space.
    class: PointerType
    parameters: {address_space: {type: uint32, default: 0}}
    syntax: {optional: "<$address_space>"}
    traits: [vector_element]

  array:
    summary: A fixed number of elements of one type.
    parameters: {element_type: StorableElement, num_elements: uint64}
    syntax: "<$num_elements x $element_type.nested>"

  target:
    summary: A type whose meaning only a target knows.
    class: TargetExtType
    parameters:
      ext_type_name: string
      type_params: {type: AnyType, variadic: true}
      int_params: {type: uint32, variadic: true}
    syntax:
      - "<$ext_type_name"
      - each:
          - ", "
          - one_of:
              # The prefix may be left out, but is always printed.
              - syntax: $type_params.nested
                when: "False"
                starts: [void, token, label, metadata, x86_amx, ppc_fp128, ptr, array, func, struct, target]
              - $type_params
        separator: ""
      - {each: ", $int_params", separator: ""}
      - ">"

constraints:
  StorableElement:
    not: VoidType | LabelType | MetadataType | FunctionType | TokenType
    summary: a type that has values in memory
  StandardFloat: bf16 | f16 | f32 | f64 | f80 | f128
  CompatibleFloatingPointType: {any_of: [StandardFloat, PPCFP128Type], summary: a float that LLVM has}
  FlatVector: {is: VectorType, where: len(self.shape) == 1, summary: a vector of one dimension}
  ForeignPointer:
    is: AnyType
    where: matches(word(self), "!ptr[.]ptr<#(llvm[.]address|nvvm[.]memory)_space<.*")
    summary: a pointer of the ptr dialect into a memory space of LLVM
  CompatibleVectorType:
    is: FlatVector
    of: SignlessInteger | StandardFloat | PointerType | ForeignPointer
    summary: a vector that LLVM has
  CompatibleOuterType:
    any_of: [
      SignlessInteger, PointerType, CompatibleFloatingPointType, FlatVector, StructType, ArrayType, FunctionType,
      VoidType, TokenType, LabelType, MetadataType, TargetExtType, X86AMXType, ForeignPointer
    ]
    summary: a type that LLVM has
  CompatibleType:
    is: CompatibleOuterType
    where: all(isa(t, CompatibleOuterType) for t in inner_types(self))
    summary: a type that LLVM has, and is made of such types
  IntVector: {is: FlatVector, of: SignlessInteger, summary: a flat vector of signless integers}
  FloatVector: {is: FlatVector, of: StandardFloat, summary: a flat vector of floats that LLVM has}
  PointerVector: {is: FlatVector, of: PointerType, summary: a flat vector of pointers}
  MaskVector: {is: FlatVector, of: i1, summary: a flat vector of i1}
  IntOrVector: SignlessInteger | IntVector
  FloatOrVector: CompatibleFloatingPointType | FloatVector
  UnsizedTargetType:
    is: TargetExtType
    where: not (self.ext_type_name.startswith("spirv.") or self.ext_type_name == "aarch64.svcount")
    summary: a target type that cannot be kept in memory
  LoadableType: {is: PrimitiveType, not: OpaqueStruct | UnsizedTargetType, summary: an LLVM type with a size}

functions:
  lanes:
    summary: The size of a flat vector and whether it is scalable; None for other types.
    takes: {t: Type}
    value: "(t.shape[0], t.is_scalable) if isa(t, VectorType) else None"
