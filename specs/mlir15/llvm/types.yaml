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
  Member:
    is: AnyType
    not: {any_of: [VoidType | TokenType | LabelType | MetadataType | FunctionType, {is: VecType, where: self.scalable}]}
    summary: a type that an array or a struct can hold
  Primitive: {is: CompatibleOuterType, not: VoidType | FunctionType, summary: a type that has values in LLVM}
  Aggregate: {any_of: [StructType, ArrayType], summary: a struct or an array}
  IntegerVector: {is: CompatibleVectorType, where: "isa(self.element_type, IntegerType)", summary: a vector of integers}
  BoolVector: {is: CompatibleVectorType, where: self.element_type == i1, summary: a vector of i1}
  PointerVector: {is: VecType, where: "isa(self.element_type, PointerType)", summary: a vector of pointers}
  FloatVector:
    is: CompatibleVectorType
    where: isa(self.element_type, CompatibleFloatingPointType)
    summary: a vector of floats
  IntegerLike: IntegerType | IntegerVector
  BoolLike: i1 | BoolVector
  FloatLike: CompatibleFloatingPointType | FloatVector
  PointerLike: PointerType | PointerVector
  OpaquePointer: {is: PointerType, where: self.element_type is None, summary: an opaque pointer}
  BytePointer:
    is: PointerType
    where: self.element_type in (i8, None)
    implied: "!llvm.ptr<i8>"
    summary: a pointer to i8

functions:
  scalar_of:
    summary: The element type of a vector of either kind, or else the type itself.
    takes: [t]
    value: t.element_type if isa(t, VectorType | VecType) else t
  lanes: {takes: [t], value: "t.num_elements if isa(t, VecType) else size(t)"}
  is_scalable: {takes: [t], value: "t.scalable if isa(t, VecType) else t.is_scalable"}
  vector_of:
    summary: A builtin vector where there is one of these elements, or else an LLVM vector.
    takes: [count, scalar, scalable]
    value: >-
      VectorType([count], scalar, [scalable]) if isa(scalar, IntOrFloat) else VecType(count, scalar, scalable)

types:
  void: {summary: The result type of a function that returns nothing.}
  token: {summary: A value that cannot be inspected or merged.}
  label: {summary: A place in the code.}
  metadata: {summary: Metadata as a value.}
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
    parameters: {num_elements: dimension, element_type: Member}
    syntax: "<$num_elements x $element_type.nested>"
    verify:
      - {check: 0 <= num_elements < 2**32, error: the size of an array must fit in 32 bits}

  vec:
    class: VecType
    summary: A vector that a builtin vector cannot stand for, of a fixed or a scalable size.
    parameters:
      num_elements: dimension
      element_type: SignlessInteger | CompatibleFloatingPointType | PointerType
      scalable: {type: bool, default: false}
    syntax: ["<", {optional: "? x ", when: scalable}, "$num_elements x $element_type.nested>"]
    verify:
      - {check: 0 < num_elements < 2**32, error: the size of a vector must be positive and fit in 32 bits}
      - check: scalable or isa(element_type, PointerType | PPCFP128Type)
        error: a fixed vector of ${element_type} must be a builtin vector

  func:
    class: FunctionType
    summary: What a function takes and returns.
    parameters:
      return_type: {type: {is: AnyType, not: FunctionType | LabelType | MetadataType, summary: a type to return}}
      params: {type: {is: AnyType, not: FunctionType | VoidType, summary: a type to pass}, variadic: true}
      var_arg: {type: bool, default: false}
    syntax:
      - "<$return_type.nested ($params.nested"
      - if: params
        then: {optional: ", ...", when: var_arg}
        else: {optional: "...", when: var_arg}
      - ")>"

  struct:
    summary: Members of any types. One with a name may refer to itself, or be opaque.
    parameters:
      body: {type: Member, variadic: true}
      name: {type: string, optional: true}
      packed: {type: bool, default: false}
      opaque: {type: bool, default: false}
    identified_by: name
    syntax:
      - "<"
      - {optional: $name}
      - recursive:
          - {if: name is not None, then: ", "}
          - one_of:
              - {syntax: opaque, when: opaque}
              - [{optional: "packed ", when: packed}, "($body.nested)"]
      - ">"
    verify:
      - when: opaque
        check: name is not None and not body and not packed
        error: an opaque struct has a name and nothing else
