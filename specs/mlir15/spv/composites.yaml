functions:
  is_matrix_of:
    takes: {t: MatrixType, rows: int, columns: int, scalar: Type}
    value: t.rows == rows and t.columns == columns and t.element_type == scalar
  size_components:
    summary: How many numbers give the size of an image.
    takes: {image: ImageType}
    value: >-
      (1 if image.dim in (Dim.Dim1D, Dim.Buffer) else 3 if image.dim == Dim.Dim3D else 2)
      + (image.arrayed_info == ImageArrayedInfo.Arrayed)

families:
  MatrixAccess:
    like: Access
    verify:
      - check: isa(pointer.type.pointee_type, AnyScalar | VectorType)
        error: needs a pointer to a scalar or a vector
      - check: >-
          pointer.type.storage_class
          in (StorageClass.Workgroup, StorageClass.StorageBuffer, StorageClass.PhysicalStorageBuffer)
        error: needs a pointer into Workgroup, StorageBuffer or PhysicalStorageBuffer

ops:
  CompositeConstruct:
    summary: Make a composite from its members.
    operands:
      constituents: {type: ValueType, variadic: true, equals: "constituent_types(result.type, len(constituents))"}
    results: {result: Composite}
    traits: [pure]
    syntax: " $constituents : $result.type"

  VectorShuffle:
    summary: Pick elements from two vectors.
    operands: {vector1: Vector, vector2: Vector}
    results: {result: Vector}
    attributes: {components: I32ArrayAttr}
    traits: [same_operands_and_result_element_type, pure]
    syntax: " {...} $components $vector1 : $vector1.type, $vector2 : $vector2.type -> $result.type"
    verify:
      - {check: len(components) == size(result.type), error: needs one component for each element of its result}
      - check: all(-1 <= c < size(vector1.type) + size(vector2.type) for c in components)
        error: needs each component to be a position in its two vectors, or -1

  MatrixTimesScalar:
    summary: Multiply each element of a matrix by a float.
    operands: {matrix: MatrixType, scalar: {type: Float, equals: matrix.type.element_type}}
    results: {result: MatrixType}
    traits: [pure]
    syntax: " $matrix, $scalar {...} : $matrix.type, $scalar.type -> $result.type"
    verify:
      - check: is_matrix_of(result.type, matrix.type.rows, matrix.type.columns, scalar.type)
        error: needs its result to have the size and the elements of its matrix

  CooperativeMatrixLengthNV:
    summary: How many elements of a cooperative matrix each invocation holds.
    results: {result: i32}
    attributes: {type: TypeAttr}
    traits: [pure]
    syntax: " {...} : $type"

  CooperativeMatrixLoadNV:
    summary: Read a cooperative matrix from memory.
    like: MatrixAccess
    operands: {pointer: PointerType, stride: {type: Integer, implied: i32}, columnmajor: i1}
    results: {result: CooperativeMatrixNVType}
    syntax: [" $operands", {use: memory_operands, with: [memory_access, alignment]}, " : $pointer.type as $result.type"]

  CooperativeMatrixStoreNV:
    summary: Write a cooperative matrix to memory.
    like: MatrixAccess
    operands:
      pointer: PointerType
      object: CooperativeMatrixNVType
      stride: {type: Integer, implied: i32}
      columnmajor: i1
    syntax: [" $operands", {use: memory_operands, with: [memory_access, alignment]}, " : $pointer.type, $object.type"]

  CooperativeMatrixMulAddNV:
    summary: a * b + c for cooperative matrices.
    operands: {a: CooperativeMatrixNVType, b: CooperativeMatrixNVType, c: CooperativeMatrixNVType}
    results: {result: CooperativeMatrixNVType}
    same_type: [c, result]
    traits: [pure]
    syntax: " $operands {...} : $a.type, $b.type -> $c.type"
    verify:
      - check: a.type.rows == c.type.rows and a.type.columns == b.type.rows and b.type.columns == c.type.columns
        error: needs matrices of the sizes MxK, KxN and MxN
      - {check: a.type.scope == b.type.scope == c.type.scope, error: needs matrices of one scope}
      - {check: a.type.element_type == b.type.element_type, error: needs a and b to have one element type}

  Image:
    summary: The image of a sampled image.
    operands: {sampledimage: SampledImageType}
    results: {result: {type: ImageType, equals: sampledimage.type.image_type}}
    traits: [pure]
    syntax: " {...} $sampledimage : $sampledimage.type"

  ImageQuerySize:
    summary: The size of an image.
    operands: {image: ImageType}
    results: {result: Integers}
    traits: [pure]
    syntax: " {...} $image : $image.type -> $result.type"
    verify:
      - {check: image.type.dim != Dim.SubpassData, error: cannot measure an image of SubpassData}
      - when: image.type.dim not in (Dim.Buffer, Dim.Rect)
        check: >-
          image.type.sampling_info == ImageSamplingInfo.MultiSampled
          or image.type.sampler_use_info != ImageSamplerUseInfo.NeedSampler
        error: cannot measure a SingleSampled image that needs a sampler
      - check: size(result.type) == size_components(image.type)
        error: needs ${size_components(image.type)} components in its result

  ImageDrefGather:
    summary: Compare the depths of four texels with a reference.
    operands:
      sampledimage: SampledImageType
      coordinate: Floats
      dref: Float
      operand_arguments: {type: ValueType, variadic: true}
    results: {result: Vector}
    attributes: {imageoperands: {type: ImageOperands, optional: true}}
    traits: [pure]
    syntax:
      - " $sampledimage : $sampledimage.type, $coordinate : $coordinate.type, $dref : $dref.type "
      - when: imageoperands is not None
        optional:
          - "[$imageoperands.quoted]"
          - {require: imageoperands is not None, error: the brackets need image operands}
      - {optional: "($operand_arguments : $operand_arguments.type)"}
      - " {...} -> $result.type"
    verify:
      - check: size(result.type) == 4 and result.type.element_type == sampledimage.type.image_type.element_type
        error: needs its result to be four elements of its image
      - check: sampledimage.type.image_type.dim in (Dim.Dim2D, Dim.Cube, Dim.Rect)
        error: needs an image of Dim2D, Cube or Rect
      - check: sampledimage.type.image_type.sampling_info == ImageSamplingInfo.SingleSampled
        error: needs a SingleSampled image
      - check: imageoperands is not None or not operand_arguments
        error: needs image operands that say what its further arguments are
