hooks: [stablehlo_algebra.py, stablehlo_windows.py]

constraints:
  Features: {is: RealTensor, where: self.rank == 1, summary: a tensor of floats or quantized numbers of rank 1}
  Paddings: {is: IntTensor, where: self.rank == 2 and self.has_static_shape, summary: a tensor of integers of rank 2 and static shape}

functions:
  shapes_agree:
    takes: {a: "list[int | None]", b: "list[int | None]"}
    value: "len(a) == len(b) and all(all_same(present(pair)) for pair in zip(a, b))"

fragments:
  precisions:
    summary: ", precision = [DEFAULT, HIGH]"
    syntax:
      - {let: levels, type: Precision, variadic: true, value: precision_config or ()}
      - optional: [", precision = [$levels]", {set: {precision_config: levels}, check: false}]
        when: precision_config is not None

families:
  Precise:
    traits: [pure]
    verify:
      - {check: precision_config is None or len(precision_config) <= 2, error: can have at most two precisions}
  Product:
    summary: An op whose operands give the shape of its result, but not the element type.
    takes: [Inference]
    like: Precise
    operands: {lhs: Tensor, rhs: GeneralTensor}
    results: {result: {type: GeneralTensor, usual: Inference}}
    verify:
      - check: result.type == Inference or same_shape(result.type, Inference)
        error: needs a result with the shape of ${Inference}, not ${result.type}
  BatchNorm:
    attributes: {epsilon: F32Attr, feature_index: Natural}
    traits: [pure, compatible_elements]
    verify:
      - check: same_shape(scale.type, feature_type(operand.type, feature_index))
        error: needs one scale for each feature
      - {check: "compatible(results.type[0], operand.type)", error: needs its first result to be compatible with its operand}
      - check: all(compatible(t, feature_type(operand.type, feature_index)) for t in results.type[1:])
        error: needs its other results to have one element for each feature

ops:
  dot:
    summary: The product of two vectors or matrices.
    like: Product
    with: ["dot_type(lhs.type, rhs.type)"]
    attributes: {precision_config: {type: Precisions, optional: true}}
    traits: [speculatable]
    syntax: [" $lhs, $rhs", {use: precisions}, {use: functional}]

  dot_general:
    summary: Multiply two tensors and sum over pairs of dimensions, for each position in a batch.
    like: Product
    with: ["product_type(lhs.type, rhs.type, dot_dimension_numbers)"]
    attributes:
      dot_dimension_numbers: DotDimensionNumbersAttr
      precision_config: {type: Precisions, optional: true}
      algorithm: {type: DotAlgorithmAttr, optional: true}
    syntax:
      - {let: lhs_batch, type: int64, variadic: true, value: dot_dimension_numbers.lhs_batching_dimensions}
      - {let: rhs_batch, type: int64, variadic: true, value: dot_dimension_numbers.rhs_batching_dimensions}
      - {let: lhs_summed, type: int64, variadic: true, value: dot_dimension_numbers.lhs_contracting_dimensions}
      - {let: rhs_summed, type: int64, variadic: true, value: dot_dimension_numbers.rhs_contracting_dimensions}
      - " $lhs, $rhs, "
      - {optional: "batching_dims = [$lhs_batch] x [$rhs_batch], ", when: [lhs_batch, rhs_batch]}
      - "contracting_dims = [$lhs_summed] x [$rhs_summed]"
      - {set: {dot_dimension_numbers: "DotDimensionNumbersAttr(lhs_batch, rhs_batch, lhs_summed, rhs_summed)"}, check: false}
      - {use: precisions}
      - {optional: ", algorithm = $algorithm.short"}
      - {use: from_two}
    verify:
      - check: algorithm is None or all(level == Precision.DEFAULT for level in precision_config or ())
        error: cannot have both an algorithm and precisions other than DEFAULT
      - {when: is_quantized(lhs.type) or is_quantized(rhs.type) or is_quantized(result.type), hook: check_product_scales}

  einsum:
    summary: A product of two tensors in Einstein's notation.
    like: Pure
    operands: {lhs: Tensor, rhs: Tensor}
    attributes: {einsum_config: StringAttr}
    results: {result: Tensor}
    syntax: [" $lhs, $rhs, config = $einsum_config", {use: functional}]

  unary_einsum:
    summary: A sum or transposition of one tensor in Einstein's notation.
    like: Pure
    operands: {operand: Tensor}
    attributes: {einsum_config: StringAttr}
    results: {result: Tensor}
    syntax: [" $operand, config = $einsum_config", {use: functional}]

  convolution:
    summary: Slide a kernel over a tensor, and sum the products at each position.
    like: Product
    with:
      - >-
        convolved_type(lhs.type, rhs.type, dimension_numbers, feature_group_count, batch_group_count,
        window_strides, padding, lhs_dilation, rhs_dilation)
    attributes:
      window_strides: {type: DenseI64ArrayAttr, optional: true}
      padding: {type: I64Elements, optional: true}
      lhs_dilation: {type: DenseI64ArrayAttr, optional: true}
      rhs_dilation: {type: DenseI64ArrayAttr, optional: true}
      window_reversal: {type: DenseBoolArrayAttr, optional: true}
      dimension_numbers: ConvDimensionNumbersAttr
      feature_group_count: {type: Positive, usual: "1"}
      batch_group_count: {type: Positive, usual: "1"}
      precision_config: {type: Precisions, optional: true}
    syntax:
      - "($lhs, $rhs) dim_numbers = "
      - {hook: layouts, binds: [dimension_numbers]}
      - ", window = {"
      - {hook: window, binds: [window_strides, padding, lhs_dilation, rhs_dilation, window_reversal]}
      - "}"
      - {use: functional}
    verify:
      - {check: not window_reversal or len(window_reversal) == lhs.type.rank - 2, error: needs one reversal for each spatial dimension}
      - {hook: check_convolution_scales}

  dynamic_conv:
    summary: The same as convolution, with computed padding.
    like: Precise
    operands: {lhs: Tensor, rhs: Tensor, padding: Paddings}
    attributes:
      window_strides: {type: DenseI64ArrayAttr, optional: true}
      lhs_dilation: {type: DenseI64ArrayAttr, optional: true}
      rhs_dilation: {type: DenseI64ArrayAttr, optional: true}
      window_reversal: {type: DenseBoolArrayAttr, optional: true}
      dimension_numbers: ConvDimensionNumbersAttr
      feature_group_count: {type: Positive, usual: "1"}
      batch_group_count: {type: Positive, usual: "1"}
      precision_config: {type: Precisions, optional: true}
    results: {result: {type: Tensor, usual: "RankedTensorType([None for _ in lhs.type.shape], element(lhs.type))"}}
    verify:
      - {hook: check_dynamic_convolution}
      - {hook: check_convolution_scales}

  cholesky:
    summary: The triangular factor of each positive definite matrix.
    like: [Inferred, Abbreviated]
    with: [InexactTensor, a.type]
    operands: {a: InexactTensor}
    attributes: {lower: {type: BoolAttr, optional: true, default: false}}
    traits: [pure]
    syntax: [" $a", {optional: ", lower = $lower"}, {use: unary_type, with: [a, result]}]
    verify:
      - {check: "a.type.rank >= 2 and all_same(present(a.type.shape[-2:]))", error: needs square matrices}

  triangular_solve:
    summary: Solve `a @ x = b` or `x @ a = b` for triangular matrices `a`.
    like: Inferred
    with: [FloatOrComplexTensor, b.type]
    operands: {a: FloatOrComplexTensor, b: FloatOrComplexTensor}
    attributes: {left_side: BoolAttr, lower: BoolAttr, unit_diagonal: BoolAttr, transpose_a: TransposeAttr}
    traits: [pure, compatible_elements]
    verify:
      - {check: "a.type.rank >= 2 and all_same(present(a.type.shape[-2:]))", error: needs square matrices as 'a'}
      - {check: "shapes_agree(a.type.shape[:-2], b.type.shape[:-2]) and b.type.rank >= 2", error: needs as many matrices in 'b' as in 'a'}
      - {check: "all_same(present([a.type.shape[-1], b.type.shape[-2 if left_side else -1]]))", error: needs matrices that can be multiplied}
      - {check: transpose_a != Transpose.TRANSPOSE_INVALID, error: needs to be told whether to transpose}

  fft:
    summary: A Fourier transform over the last one to three dimensions.
    like: Inferred
    with: [FloatOrComplexTensor, "transformed_type(operand.type, fft_type, fft_length)"]
    operands: {operand: FloatOrComplexTensor}
    attributes: {fft_type: FftTypeAttr, fft_length: DenseI64ArrayAttr}
    traits: [pure]
    syntax: [" $operand, type = $fft_type, length = $fft_length", {use: functional}]

  batch_norm_inference:
    summary: Normalize each feature with a given mean and variance.
    like: BatchNorm
    operands: {operand: RealTensor, scale: Features, offset: Features, mean: Features, variance: Features}
    results: {result: {type: RealTensor, usual: operand.type}}
    verify:
      - {check: "same_shape(*operands.type[1:])", error: needs its operands of rank 1 to have one size}

  batch_norm_training:
    summary: Normalize each feature with its own mean and variance, and give these too.
    like: BatchNorm
    operands: {operand: RealTensor, scale: Features, offset: Features}
    results:
      output: {type: RealTensor, name: output, usual: operand.type}
      batch_mean: {type: Features, name: batch_mean, usual: scale.type}
      batch_var: {type: Features, name: batch_var, usual: scale.type}
    verify:
      - {check: "same_shape(scale.type, offset.type)", error: needs its operands of rank 1 to have one size}

  batch_norm_grad:
    summary: The gradients of batch_norm_training.
    like: BatchNorm
    operands: {operand: RealTensor, scale: Features, mean: Features, variance: Features, grad_output: RealTensor}
    results:
      grad_operand: {type: RealTensor, name: grad_operand, usual: operand.type}
      grad_scale: {type: Features, name: grad_scale, usual: scale.type}
      grad_offset: {type: Features, name: grad_offset, usual: scale.type}
    verify:
      - {check: "same_shape(scale.type, mean.type, variance.type)", error: needs its operands of rank 1 to have one size}
      - {check: "same_shape(operand.type, grad_output.type)", error: needs a gradient with the shape of its operand}
