types:
  array:
    summary: A fixed number of elements, with an optional stride in bytes.
    parameters: {element_count: dimension, element_type: Element, stride: {type: uint32, optional: true}}
    syntax: ["<$element_count x $element_type", {optional: ", stride=$stride"}, ">"]
    verify:
      - {check: 0 < element_count < 2**32, error: an array needs a positive length that fits in 32 bits}
      - {check: stride != 0, error: the stride of an array cannot be 0}

  rtarray:
    summary: An array whose length is known only at run time.
    class: RuntimeArrayType
    parameters: {element_type: Element, stride: {type: uint32, optional: true}}
    syntax: ["<$element_type", {optional: ", stride=$stride"}, ">"]
    verify:
      - {check: stride != 0, error: the stride of an array cannot be 0}

  ptr:
    summary: A pointer into a storage class.
    class: PointerType
    parameters: {pointee_type: Element, storage_class: StorageClass}

  coopmatrix:
    summary: A matrix that the invocations of a scope hold together.
    class: CooperativeMatrixNVType
    parameters: {rows: dimension, columns: dimension, element_type: Element, scope: Scope}
    syntax: "<${rows}x${columns}x$element_type, $scope>"
    verify:
      - {check: "max(rows, columns) < 2**32", error: the sizes of a cooperative matrix must fit in 32 bits}

  matrix:
    summary: Two to four columns, each a vector of floats.
    parameters: {columns: dimension, column_type: Column}
    syntax: "<$columns x $column_type>"
    derived: {rows: column_type.element_count, element_type: column_type.element_type}
    verify:
      - {check: 2 <= columns <= 4, error: "a matrix has 2, 3 or 4 columns"}

  image:
    summary: An image, and how it is laid out and sampled.
    parameters:
      element_type: Element
      dim: Dim
      depth_info: ImageDepthInfo
      arrayed_info: ImageArrayedInfo
      sampling_info: ImageSamplingInfo
      sampler_use_info: ImageSamplerUseInfo
      image_format: ImageFormat

  sampled_image:
    summary: An image together with its sampler.
    parameters: {image_type: ImageType}

  struct:
    summary: Members with optional offsets and decorations. One that has an identifier may contain itself.
    identified_by: identifier
    parameters:
      identifier: {type: string, optional: true}
      element_types: {type: Element, variadic: true}
      offsets: {type: uint32, variadic: true}
      decorations: {type: Decoration, lists: 2}
      decoration_values: {type: uint32, optional: true, lists: 2}
    syntax:
      - "<"
      - {optional: $identifier.word}
      - recursive:
          - {if: identifier is not None, then: ", "}
          - {let: offset, type: uint32, optional: true, variadic: true, value: "offsets or [None] * len(element_types)"}
          - {let: kind, type: Decoration, lists: 2, value: decorations}
          - {let: number, type: uint32, optional: true, lists: 2, value: decoration_values}
          - "("
          - each:
              - $element_types
              - when: offset is not None or len(kind) > 0
                optional:
                  - " ["
                  - optional: [$offset, {optional: [", ", {use: decorations, with: [kind, number]}], when: kind}]
                    else: {optional: {use: decorations, with: [kind, number]}, when: kind}
                  - "]"
          - ")"
          - check: false
            set:
              offsets: present(offset)
              decorations: "[in_stored_order(k, k, identifier) for k in kind]"
              decoration_values: "[in_stored_order(n, k, identifier) for n, k in zip(number, kind)]"
      - ">"
    verify:
      - check: len(offsets) in (0, len(element_types))
        error: either every member of a struct has an offset, or none has
      - check: >-
          len(decorations) == len(element_types)
          and same([len(d) for d in decorations], [len(v) for v in decoration_values])
        error: a struct needs a list of decorations for each member, and a value or None for each decoration

fragments:
  decorations:
    takes: [kinds, numbers]
    syntax: {each: [$kinds, {optional: "=$numbers"}], min: 1}

functions:
  in_stored_order:
    summary: The items that go with a member's decorations. Only a struct without an identifier sorts them.
    takes: [items, kinds, identifier]
    value: items if identifier is not None else [items[i] for k, i in sorted(zip(kinds, range(len(kinds))))]
  component:
    summary: The element of a vector or cooperative matrix, or the scalar itself.
    takes: [t]
    value: t.element_type if isa(t, VectorType | CooperativeMatrixNVType) else t

constraints:
  Integer: {is: IntegerType, where: "self.width in (8, 16, 32, 64)", summary: "an integer of 8, 16, 32 or 64 bits"}
  Float: f16 | f32 | f64
  Numerical: Integer | Float
  Scalar: i1 | Numerical
  ElementScalar:
    any_of: [Integer, {is: IntegerType, where: self.width == 1}, {is: FloatType, not: bf16}]
    summary: an integer of 1, 8, 16, 32 or 64 bits, or a float other than bf16
  Element:
    any_of:
      - ElementScalar
      - {is: VectorType, where: self.rank == 1 and self.element_count <= 4}
      - ArrayType | RuntimeArrayType | PointerType | StructType | MatrixType | CooperativeMatrixNVType
      - ImageType | SampledImageType
    summary: a SPIR-V type or scalar, or a vector of up to 4 elements
  Column:
    is: VectorType
    of: FloatType
    where: self.rank == 1 and 2 <= self.element_count <= 4
    summary: a vector of 2, 3 or 4 floats

  Vector:
    is: VectorType
    of: Scalar
    where: self.element_count in (2, 3, 4, 8, 16)
    summary: a vector of 2, 3, 4, 8 or 16 scalars
  Bools: {any_of: [i1, {is: Vector, of: i1}], summary: i1 or a SPIR-V vector of it}
  Integers:
    any_of: [Integer, {is: Vector, of: Integer}]
    summary: an integer of 8, 16, 32 or 64 bits, or a SPIR-V vector of them
  Int32s: {any_of: [i32, {is: Vector, of: i32}], summary: i32 or a SPIR-V vector of it}
  Floats: {any_of: [Float, {is: Vector, of: Float}], summary: "f16, f32, f64 or a SPIR-V vector of them"}
  NarrowFloats: {is: Floats, where: width(self) < 64, summary: "f16, f32 or a SPIR-V vector of them"}
  IntegersOrMatrix:
    any_of: [Integers, {is: CooperativeMatrixNVType, of: Integer}]
    summary: an integer of 8, 16, 32 or 64 bits, or a SPIR-V vector or cooperative matrix of them
  FloatsOrMatrix:
    any_of: [Floats, {is: CooperativeMatrixNVType, of: Float}]
    summary: f16, f32, f64, or a SPIR-V vector or cooperative matrix of them
  ScalarOrVectorOrPointer: Scalar | Vector | PointerType
  Composite:
    any_of: [Vector, ArrayType, RuntimeArrayType, StructType, CooperativeMatrixNVType, MatrixType]
    summary: a SPIR-V vector, array, struct or matrix
  Indexable:
    any_of:
      - {is: VectorType, of: ElementScalar, where: "self.rank == 1 and self.element_count in (2, 3, 4, 8, 16)"}
      - {is: Composite, not: VectorType}
    summary: a SPIR-V vector, array, struct or matrix
  AnyValue:
    any_of: [none, Scalar, Composite, PointerType, SampledImageType]
    summary: a SPIR-V scalar, composite, pointer or sampled image
