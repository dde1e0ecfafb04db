hooks: [stablehlo_syntax.py]

enums:
  ComparisonDirection: {cases: [EQ, NE, GE, GT, LE, LT]}
  ComparisonType: {cases: [NOTYPE, FLOAT, TOTALORDER, SIGNED, UNSIGNED]}
  CustomCallApiVersion:
    stored_as: i32
    cases:
      - API_VERSION_UNSPECIFIED
      - API_VERSION_ORIGINAL
      - API_VERSION_STATUS_RETURNING
      - API_VERSION_STATUS_RETURNING_UNIFIED
      - API_VERSION_TYPED_FFI
  FftType: {cases: [FFT, IFFT, RFFT, IRFFT]}
  Precision: {cases: [DEFAULT, HIGH, HIGHEST]}
  ResultAccuracyMode: {cases: [DEFAULT, HIGHEST, TOLERANCE]}
  RngAlgorithm: {cases: [DEFAULT, THREE_FRY, PHILOX]}
  RngDistribution: {cases: {UNIFORM: 1, NORMAL: 2}}
  Transpose: {cases: [TRANSPOSE_INVALID, NO_TRANSPOSE, TRANSPOSE, ADJOINT]}

constraints:
  Precisions: {is: ArrayAttr, of: PrecisionAttr, summary: an array of precisions}
  FloatOf8Bits: {is: FloatType, not: f8E8M0FNU, where: self.width == 8}

functions:
  known_algorithm:
    summary: Whether some hardware multiplies `given` numbers in so many steps, and adds them up as `summed`.
    takes: {given: Type, summed: Type, steps: int}
    value: >-
      (given == summed and steps == 1 and isa(given, f16 | bf16 | f32 | f64))
      or (summed == f32 and steps in most_steps(given))
  most_steps:
    takes: {t: Type}
    value: "(1, 3, 6, 9) if t == bf16 else (1, 3) if isa(t, tf32) else (1,) if t == f16 else ()"

fragments:
  closing:
    summary: The end of a list of entries, which may have a last comma.
    syntax: [{optional: ",", when: "False"}, ">"]

attributes:
  comparison_direction:
    summary: The relation that a comparison tests.
    enum: ComparisonDirection
    syntax: " $value"
    bytecode: {code: 2, parts: {value: varint}}
  comparison_type:
    summary: The order that a comparison uses.
    enum: ComparisonType
    syntax: " $value"
    bytecode: {code: 3, parts: {value: varint}}
  fft_type:
    summary: Which Fourier transform is meant.
    enum: FftType
    syntax: " $value"
    bytecode: {code: 6, parts: {value: varint}}
  precision:
    summary: How exactly a product takes one operand.
    enum: Precision
    syntax: " $value"
    bytecode: {code: 8, parts: {value: varint}}
  result_accuracy_mode:
    summary: How the accuracy of a result is given.
    enum: ResultAccuracyMode
    bytecode: {code: 16, parts: {value: varint}}
  rng_algorithm:
    summary: A generator of random bits.
    enum: RngAlgorithm
    syntax: " $value"
    bytecode: {code: 9, parts: {value: varint}}
  rng_distribution:
    summary: A distribution of random numbers.
    enum: RngDistribution
    syntax: " $value"
    bytecode: {code: 10, parts: {value: varint}}
  transpose:
    summary: Whether a matrix is transposed first.
    enum: Transpose
    syntax: " $value"
    bytecode: {code: 12, parts: {value: varint}}

  bounds:
    summary: As the encoding of a tensor, the most that each dynamic size can be. `None` is no bound.
    class: TypeExtensionsAttr
    parameters: {bounds: shape}
    traits: [tensor_encoding]
    methods: {verify_tensor: check_bounds}
    syntax: ["<", {hook: sizes, binds: [bounds]}, ">"]
    bytecode:
      code: 13
      parts: {sizes: {as: list of signed, value: "[-2**63 if size is None else size for size in bounds]"}}
      set: {bounds: "[None if size == -2**63 else size for size in sizes]"}

  type_extensions:
    summary: The long spelling of `bounds`.
    class: LongBoundsAttr
    parameters: {bounds: shape}
    traits: [second_spelling]
    derived: {meaning: TypeExtensionsAttr(bounds)}
    syntax: ["<bounds = [", {hook: sizes, binds: [bounds]}, "]>"]
    waive: {round_trip: it comes back as `bounds`}

  result_accuracy:
    summary: How far a result may be from the exact one.
    parameters:
      atol: {type: float, default: 0.0}
      rtol: {type: float, default: 0.0}
      ulps: {type: int64, default: 0}
      mode: {type: ResultAccuracyModeAttr, default: DEFAULT}
    syntax:
      - "<"
      - {optional: "atol = $atol, "}
      - {optional: "rtol = $rtol, "}
      - {optional: "ulps = $ulps, "}
      - "mode = $mode.full>"
    verify:
      - {check: not (atol < 0 or rtol < 0 or ulps < 0), error: cannot have a negative tolerance}
      - check: mode == ResultAccuracyMode.TOLERANCE or atol == rtol == ulps == 0
        error: can have tolerances only in the mode TOLERANCE
    bytecode: {code: 17, parts: {atol: f64, rtol: f64, ulps: signed, mode: attribute}}

  dot:
    summary: The dimensions that a product keeps in step, and those that it sums over.
    class: DotDimensionNumbersAttr
    parameters:
      lhsBatchingDimensions: {type: int64, variadic: true}
      rhsBatchingDimensions: {type: int64, variadic: true}
      lhsContractingDimensions: {type: int64, variadic: true}
      rhsContractingDimensions: {type: int64, variadic: true}
    syntax:
      - "<"
      - separator: ", "
        any_order:
          - "lhs_batching_dimensions = [$lhsBatchingDimensions]"
          - "rhs_batching_dimensions = [$rhsBatchingDimensions]"
          - "lhs_contracting_dimensions = [$lhsContractingDimensions]"
          - "rhs_contracting_dimensions = [$rhsContractingDimensions]"
      - {use: closing}
    bytecode:
      code: 5
      parts:
        lhsBatchingDimensions: list of signed
        rhsBatchingDimensions: list of signed
        lhsContractingDimensions: list of signed
        rhsContractingDimensions: list of signed

  dot_algorithm:
    summary: The number formats and steps in which a product is worked out.
    parameters:
      lhsPrecisionType: AnyType
      rhsPrecisionType: AnyType
      accumulationType: AnyType
      lhsComponentCount: int64
      rhsComponentCount: int64
      numPrimitiveOperations: int64
      allowImpreciseAccumulation: bool
    derived:
      has_8_bits: isa(lhsPrecisionType, FloatOf8Bits) and isa(rhsPrecisionType, FloatOf8Bits)
    syntax:
      - "<lhs_precision_type = $lhsPrecisionType, rhs_precision_type = $rhsPrecisionType"
      - ", accumulation_type = $accumulationType"
      - ", lhs_component_count = $lhsComponentCount, rhs_component_count = $rhsComponentCount"
      - ", num_primitive_operations = $numPrimitiveOperations"
      - ", allow_imprecise_accumulation = $allowImpreciseAccumulation>"
    verify:
      - {check: lhsComponentCount == rhsComponentCount == 1, error: needs one component on each side}
      - when: has_8_bits
        check: accumulationType == f32 and numPrimitiveOperations == 1
        error: needs to add up floats of 8 bits as f32, in one step
      - {check: has_8_bits or not allowImpreciseAccumulation, error: can be imprecise only with floats of 8 bits}
      - when: not has_8_bits
        check: lhsPrecisionType == rhsPrecisionType and known_algorithm(lhsPrecisionType, accumulationType, numPrimitiveOperations)
        error: is no algorithm that any hardware is known to have
    bytecode:
      code: 15
      parts:
        lhsPrecisionType: type
        rhsPrecisionType: type
        accumulationType: type
        lhsComponentCount: signed
        rhsComponentCount: signed
        numPrimitiveOperations: signed
        allowImpreciseAccumulation: boolean

  conv:
    summary: What each dimension of a convolution's input, kernel and output stands for.
    class: ConvDimensionNumbersAttr
    parameters:
      inputBatchDimension: int64
      inputFeatureDimension: int64
      inputSpatialDimensions: {type: int64, variadic: true}
      kernelInputFeatureDimension: int64
      kernelOutputFeatureDimension: int64
      kernelSpatialDimensions: {type: int64, variadic: true}
      outputBatchDimension: int64
      outputFeatureDimension: int64
      outputSpatialDimensions: {type: int64, variadic: true}
    derived:
      input_order: (inputBatchDimension, inputFeatureDimension) + inputSpatialDimensions
      kernel_order: (kernelInputFeatureDimension, kernelOutputFeatureDimension) + kernelSpatialDimensions
      output_order: (outputBatchDimension, outputFeatureDimension) + outputSpatialDimensions
    syntax:
      - "<"
      - hook: conv_fields
        binds:
          - inputBatchDimension
          - inputFeatureDimension
          - inputSpatialDimensions
          - kernelInputFeatureDimension
          - kernelOutputFeatureDimension
          - kernelSpatialDimensions
          - outputBatchDimension
          - outputFeatureDimension
          - outputSpatialDimensions
      - ">"
    bytecode:
      code: 4
      parts:
        inputBatchDimension: signed
        inputFeatureDimension: signed
        inputSpatialDimensions: list of signed
        kernelInputFeatureDimension: signed
        kernelOutputFeatureDimension: signed
        kernelSpatialDimensions: list of signed
        outputBatchDimension: signed
        outputFeatureDimension: signed
        outputSpatialDimensions: list of signed

  gather:
    summary: How the dimensions of a gather's operand, indices and result belong together.
    class: GatherDimensionNumbersAttr
    parameters:
      offsetDims: {type: int64, variadic: true}
      collapsedSliceDims: {type: int64, variadic: true}
      operandBatchingDims: {type: int64, variadic: true}
      startIndicesBatchingDims: {type: int64, variadic: true}
      startIndexMap: {type: int64, variadic: true}
      indexVectorDim: {type: int64, default: 0}
    syntax:
      - "<"
      - separator: ", "
        any_order:
          - "offset_dims = [$offsetDims]"
          - "collapsed_slice_dims = [$collapsedSliceDims]"
          - "operand_batching_dims = [$operandBatchingDims]"
          - "start_indices_batching_dims = [$startIndicesBatchingDims]"
          - "start_index_map = [$startIndexMap]"
          - "index_vector_dim = $indexVectorDim"
      - {use: closing}
    bytecode:
      code: 7
      parts:
        offsetDims: list of signed
        collapsedSliceDims: list of signed
        operandBatchingDims: list of signed
        startIndicesBatchingDims: list of signed
        startIndexMap: list of signed
        indexVectorDim: signed

  scatter:
    summary: How the dimensions of a scatter's inputs, indices and updates belong together.
    class: ScatterDimensionNumbersAttr
    parameters:
      updateWindowDims: {type: int64, variadic: true}
      insertedWindowDims: {type: int64, variadic: true}
      inputBatchingDims: {type: int64, variadic: true}
      scatterIndicesBatchingDims: {type: int64, variadic: true}
      scatterDimsToOperandDims: {type: int64, variadic: true}
      indexVectorDim: {type: int64, default: 0}
    syntax:
      - "<"
      - separator: ", "
        any_order:
          - "update_window_dims = [$updateWindowDims]"
          - "inserted_window_dims = [$insertedWindowDims]"
          - "input_batching_dims = [$inputBatchingDims]"
          - "scatter_indices_batching_dims = [$scatterIndicesBatchingDims]"
          - "scatter_dims_to_operand_dims = [$scatterDimsToOperandDims]"
          - "index_vector_dim = $indexVectorDim"
      - {use: closing}
    bytecode:
      code: 11
      parts:
        updateWindowDims: list of signed
        insertedWindowDims: list of signed
        inputBatchingDims: list of signed
        scatterIndicesBatchingDims: list of signed
        scatterDimsToOperandDims: list of signed
        indexVectorDim: signed

  output_operand_alias:
    summary: A part of a custom call's results that has the memory of a part of an operand.
    parameters:
      outputTupleIndices: {type: int64, variadic: true}
      operandIndex: int64
      operandTupleIndices: {type: int64, variadic: true}
    syntax:
      - "<output_tuple_indices = [$outputTupleIndices], operand_index = $operandIndex"
      - ", operand_tuple_indices = [$operandTupleIndices]>"
    bytecode:
      code: 14
      parts: {outputTupleIndices: list of signed, operandIndex: signed, operandTupleIndices: list of signed}

  channel_handle:
    summary: The number of a channel, and its type. 1 is between devices, 2 to the host and 3 from it.
    parameters: {handle: int64, type: int64}
    syntax: ["<", {struct: all}, ">"]
    bytecode: {code: 1, parts: {handle: signed, type: signed}}

  mesh_axis:
    summary: One named axis of a grid of devices.
    parameters: {name: string, size: int64}
    syntax: ["<", {struct: all}, ">"]
    bytecode: {code: 21, parts: {name: string, size: signed}}

  mesh:
    summary: A grid of devices.
    parameters: {axes: {type: MeshAxisAttr, variadic: true}, device_ids: {type: DenseIntElements, optional: true}}
    syntax: ["<axes=[$axes.short]", {optional: ", device_ids=$device_ids"}, ">"]
    verify:
      - {check: len(axes) > 0, error: needs at least one axis}
    bytecode:
      code: 22
      parts: {array: {as: attribute, value: ArrayAttr(axes)}, device_ids: optional flagged attribute}
      set: {axes: array.value}

  sub_axis_info:
    summary: A factor of an axis, after factors whose product is `pre_size`.
    parameters: {pre_size: int64, size: int64}
    syntax: "($pre_size)$size"
    bytecode: {code: 19, parts: {pre_size: signed, size: signed}}

  axis_ref:
    summary: An axis of a mesh, or a factor of one.
    parameters: {name: string, sub_axis_info: {type: SubAxisInfoAttr, optional: true}}
    syntax: ["<", {struct: all}, ">"]
    bytecode:
      code: 20
      parts: {name: string, sub_axis_info: optional flagged attribute}

  replica_group_mesh_axes:
    summary: The groups of devices that differ only along these axes of a mesh.
    parameters: {mesh: FlatSymbolRef | MeshAttr, axes: ArrayAttr}
    syntax: ["<", {struct: all}, ">"]
    verify:
      - when: isa(mesh, MeshAttr)
        check: all(isa(axis, AxisRefAttr) and axis.name in [known.name for known in mesh.axes] for axis in axes)
        error: needs references to axes of its mesh
    bytecode:
      code: 18
      parts: {mesh: attribute, items: {as: list of attribute, value: axes}}
      set: {axes: items}
