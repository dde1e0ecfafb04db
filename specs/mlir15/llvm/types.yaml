# The types of LLVM IR that the builtin dialect lacks, and the classes of types that ops ask for.
traits:
  pointer_element: {summary: "A type of another dialect that can be pointed to, loaded and stored."}

constraints:
  OwnType:
    any_of:
      - ArrayType | FunctionType | PointerType | StructType | VecType
      - LabelType | MetadataType | PPCFP128Type | TokenType | VoidType | X86MMXType
  CompatibleOuterType:
    any_of: [SignlessInteger, FloatType, OwnType, {is: VectorType, where: self.rank == 1}]
    summary: a type that LLVM has
  CompatibleType:
    is: CompatibleOuterType
    where: holds_only_compatible_types(self)
    summary: a type that is made only of types that LLVM has
  CompatibleFloatingPointType: {any_of: [FloatType, PPCFP128Type], summary: a float}
  CompatibleVectorType:
    any_of: [VecType, {is: VectorType, of: SignlessInteger | FloatType, where: self.rank == 1}]
    summary: a vector that LLVM has
  ForeignPointee: {is: AnyType, where: self.has_trait("pointer_element"), summary: a type that can be pointed to}
  Pointee:
    any_of: [{is: CompatibleOuterType, not: VoidType | TokenType | LabelType | MetadataType}, ForeignPointee]
    summary: a type that can be pointed to
  StorableElement:
    is: AnyType
    not: {any_of: [VoidType | TokenType | LabelType | MetadataType | FunctionType, {is: VecType, where: self.scalable}]}
    summary: a type that an array or a struct can hold
  IntVector: {is: CompatibleVectorType, where: "isa(self.element_type, IntegerType)", summary: a vector of integers}
  MaskVector: {is: CompatibleVectorType, where: self.element_type == i1, summary: a vector of i1}
  PointerVector: {is: VecType, where: "isa(self.element_type, PointerType)", summary: a vector of pointers}
  FloatVector: {is: CompatibleVectorType, where: "isa(self.element_type, FloatType)", summary: a vector of floats}
  PPCFP128Vector: {is: VecType, where: "isa(self.element_type, PPCFP128Type)", summary: a vector of ppc_fp128}
  IntOrVector: IntegerType | IntVector
  FloatOrVector: CompatibleFloatingPointType | FloatVector | PPCFP128Vector
  OpaquePointer: {is: PointerType, where: self.element_type is None, summary: an opaque pointer}
  BytePointer:
    is: PointerType
    where: self.element_type in (i8, None)
    implied: "!llvm.ptr<i8>"
    summary: a pointer to i8

functions:
  scalar_of:
    summary: The element type of a vector of either kind, or else the type itself.
    takes: {t: Type}
    value: t.element_type if isa(t, VectorType | VecType) else t
  lanes: {takes: {t: Type}, value: "t.num_elements if isa(t, VecType) else size(t)"}
  is_scalable: {takes: {t: Type}, value: "t.scalable if isa(t, VecType) else t.is_scalable"}
  vector_of:
    summary: A builtin vector where there is one of these elements, or else an LLVM vector.
    takes: {count: int, scalar: Type, scalable: bool}
    value: >-
      VectorType([count], scalar, [scalable]) if isa(scalar, IntOrFloat) else VecType(scalar, count, scalable)

types:
  ppc_fp128: {class: PPCFP128Type, summary: The 128-bit float of PowerPC.}
  x86_mmx: {class: X86MMXType, summary: The content of an MMX register.}

  ptr:
    class: PointerType
    summary: A pointer, which is opaque if it has no element type.
    parameters:
      element_type: {type: Pointee, optional: true}
      address_space: {type: uint32, default: 0}
    syntax:
      optional:
        - "<"
        - one_of:
            - {syntax: $address_space, when: element_type is None, starts: "0"}
            - - $element_type.nested
              - {require: element_type is not None, error: a pointer needs a type or an address space after '<'}
              - {optional: ", $address_space"}
        - ">"
      when: element_type is not None or address_space != 0

  array:
    summary: A fixed number of elements of one type, in a row.
    parameters: {element_type: StorableElement, num_elements: dimension}
    syntax: "<$num_elements x $element_type.nested>"
    verify:
      - {check: 0 <= num_elements < 2**32, error: the size of an array must fit in 32 bits}

  vec:
    class: VecType
    summary: A vector that a builtin vector cannot stand for, of a fixed or a scalable size.
    parameters:
      element_type: SignlessInteger | CompatibleFloatingPointType | PointerType
      num_elements: dimension
      scalable: {type: bool, default: false}
    syntax: ["<", {optional: "? x ", when: scalable}, "$num_elements x $element_type.nested>"]
    verify:
      - {check: 0 < num_elements < 2**32, error: the size of a vector must be positive and fit in 32 bits}
      - check: scalable or isa(element_type, PointerType | PPCFP128Type)
        error: a fixed vector of ${element_type} must be a builtin vector
