# Shared by spv (15) and spirv (22). Types, attributes and definitions that the ops of several topics use.
enums:
  ImageArrayedInfo: {cases: [NonArrayed, Arrayed]}
  ImageDepthInfo: {cases: [NoDepth, IsDepth, DepthUnknown]}
  Dim: {cases: [Dim1D, Dim2D, Dim3D, Cube, Rect, Buffer, SubpassData]}
  ImageFormat:
    cases: [
      Unknown, Rgba32f, Rgba16f, R32f, Rgba8, Rgba8Snorm, Rg32f, Rg16f, R11fG11fB10f, R16f, Rgba16, Rgb10A2, Rg16, Rg8,
      R16, R8, Rgba16Snorm, Rg16Snorm, Rg8Snorm, R16Snorm, R8Snorm, Rgba32i, Rgba16i, Rgba8i, R32i, Rg32i, Rg16i, Rg8i,
      R16i, R8i, Rgba32ui, Rgba16ui, Rgba8ui, R32ui, Rgb10a2ui, Rg32ui, Rg16ui, Rg8ui, R16ui, R8ui, R64ui, R64i
    ]

  ImageSamplerUseInfo: {cases: [SamplerUnknown, NeedSampler, NoSampler]}
  ImageSamplingInfo: {cases: [SingleSampled, MultiSampled]}

constraints:
  Integer: {is: IntegerType, where: "self.width in (8, 16, 32, 64)", summary: "an integer of 8, 16, 32 or 64 bits"}
  Float: f16 | f32 | f64
  Lanes:
    summary: a vector of 2, 3, 4, 8 or 16 elements
    is: VectorType
    where: self.element_count in (2, 3, 4, 8, 16)
  FourLanes: {is: VectorType, where: self.element_count == 4, summary: a vector of 4 elements}
  Vector: {is: Lanes, of: Scalar}
  MatrixColumn:
    summary: a 1-D vector of 2 to 4 floats
    is: VectorType
    of: FloatType
    where: self.rank == 1 and 2 <= self.element_count <= 4

  ScalarOrVectorOrPointer: Scalar | Vector | PointerType
  Indexable:
    summary: a type with components
    any_of: [{is: Lanes, of: AnyScalar, where: self.rank == 1}, Aggregate]
  ValueType: {any_of: [none, Scalar, Vector, DialectType], summary: a type that SPIR-V has}

traits:
  spec_constant_operation: {summary: A specialization constant may be computed with it.}
  in_function:
    summary: It is inside a function, with no symbol table in between.
    verify:
      - check: nearest_scope(self) is not None and nearest_scope(self).has_trait("function")
        error: must be inside a function
  in_module:
    summary: It is directly inside a symbol table.
    verify:
      - {check: 'parent is not None and parent.has_trait("symbol_table")', error: must be directly inside a module}

functions:
  nearest_scope:
    takes: {op: Operation}
    value: ancestor(op, "function", "symbol_table")
  has_one_ordering:
    takes: [semantics]
    value: >-
      (semantics & (MemorySemantics.Acquire | MemorySemantics.Release | MemorySemantics.AcquireRelease
      | MemorySemantics.SequentiallyConsistent)).bit_count() < 2

  result_of:
    takes: {op: Operation}
    value: op.result_types[0] if op is not None and op.has_trait("function") and op.result_types else None

  lane_type:
    takes: {t: Type}
    value: t.element_type if isa(t, VectorType) else t

  arranged:
    summary: The items in the order of their keys, unless they belong to a struct with a name.
    takes: {items: Any, keys: Any, name: str | None}
    value: "[items[pair[1]] for pair in sorted(zip(keys, range(len(keys))))] if name is None else items"

families:
  TypeFirstUnary:
    takes: [T]
    operands: {operand: T}
    results: {result: T}
    same_type: [operand, result]
    traits: [pure, speculatable]
    syntax: " $operand : $operand.type {...}"
  SameTypeBinary:
    takes: [T]
    operands: {operand1: T, operand2: T}
    results: {result: T}
    same_type: [operand1, operand2, result]
    traits: [pure, speculatable]
    syntax: " $operand1, $operand2 {...} : $result.type"
  SpecConstantOperation:
    traits: [spec_constant_operation, pure, speculatable]

types:
  array:
    summary: A fixed number of elements, which may lie a given number of bytes apart.
    parameters: {count: dimension, element_type: Component, stride: {type: uint32, optional: true}}
    syntax: ["<$count x $element_type", {optional: ", stride=$stride", starts: ","}, ">"]
    verify:
      - {check: count > 0, error: an array needs at least one element}
      - {check: stride != 0, error: the stride of an array cannot be zero}

  rtarray:
    summary: An array whose length is known only at run time.
    class: RuntimeArrayType
    parameters: {element_type: Component, stride: {type: uint32, optional: true}}
    syntax: ["<$element_type", {optional: ", stride=$stride", starts: ","}, ">"]
    verify:
      - {check: stride != 0, error: the stride of an array cannot be zero}

  ptr:
    summary: A pointer into one class of storage.
    class: PointerType
    parameters: {pointee_type: Component, storage_class: StorageClass}
    syntax: "<$pointee_type, $storage_class.word>"

  matrix:
    summary: Two to four columns, each a vector of floats.
    parameters: {columns: dimension, column_type: MatrixColumn}
    syntax: "<$columns x $column_type>"
    derived: {rows: column_type.element_count, element_type: column_type.element_type}
    verify:
      - {check: 2 <= columns <= 4, error: "a matrix has 2, 3 or 4 columns"}

  image:
    summary: An image, with its texel type, its layout and the way in which it may be sampled.
    parameters:
      element_type: Component
      dim: Dim
      depth_info: ImageDepthInfo
      arrayed_info: ImageArrayedInfo
      sampling_info: ImageSamplingInfo
      sampler_use_info: ImageSamplerUseInfo
      image_format: ImageFormat
    syntax:
      - "<$element_type, $dim.word, $depth_info.word, $arrayed_info.word, "
      - "$sampling_info.word, $sampler_use_info.word, $image_format.word>"

attributes:
  vce:
    summary: A version of SPIR-V with capabilities and extensions.
    class: VerCapExtAttr
    parameters:
      version: Version
      capabilities: {type: Capability, variadic: true}
      extensions: {type: Extension, variadic: true}
    syntax: "<$version.word, [$capabilities.word], [$extensions.word]>"

  interface_var_abi:
    summary: The descriptor set and binding through which an argument is passed.
    class: InterfaceVarABIAttr
    parameters: {descriptor_set: uint32, binding: uint32, storage_class: {type: StorageClass, optional: true}}
    syntax: ["<($descriptor_set, $binding)", {optional: ", $storage_class.word", starts: ","}, ">"]
