# Convolutions, pooling, matrix products, Fourier transforms and reductions.
constraints:
  Positive2: {is: DenseI64ArrayAttr, where: len(self) == 2 and min(self) > 0, summary: 2 positive numbers}
  Positive3: {is: DenseI64ArrayAttr, where: len(self) == 3 and min(self) > 0, summary: 3 positive numbers}
  Padding4: {is: DenseI64ArrayAttr, where: len(self) == 4 and min(self) >= 0, summary: 4 numbers that are not negative}
  Padding6: {is: DenseI64ArrayAttr, where: len(self) == 6 and min(self) >= 0, summary: 6 numbers that are not negative}
  Margins: {is: DenseI64ArrayAttr, where: len(self) == 4, summary: 4 numbers}
  Accumulator: {is: TypeAttr, of: i32 | i48 | f16 | f32}
  Spectrum: {all_of: [FloatTensor, Tensor3D], summary: a 3-d tensor of floats without a size of 0}

functions:
  sums_floats:
    summary: Whether `total` may hold the sums of the common floats. It may for any other elements.
    takes: {item: Type, total: Type}
    value: total == f32 or (item == f16 and total == f16) or item not in (f16, bf16, f32)
  product_element:
    takes: {t: Type}
    value: (i48 if integer_bits(t) == 16 else i32) if integer_bits(t) else f16 if width(t) == 8 else element(t)
  usual_sums: {takes: [t], value: product_element(t) if integer_bits(t) or width(t) == 8 else f32}
  known_product: {takes: [factors], value: None if None in factors else product(factors)}

families:
  Convolution:
    takes: [T]
    like: Pure
    operands: {input: T, weight: T, bias: Tensor1D, input_zp: ZeroPoint, weight_zp: ZeroPoint}
    results: {output: T}
    derived: {item: stored(input.type)}
    verify:
      - when: isa(element(bias.type), FloatType) and isa(element(output.type), FloatType)
        check: element(bias.type) == element(output.type)
        error: needs a bias of the float type of its result
      - check: isa(self.item, FloatType) == isa(stored(weight.type), FloatType)
        error: needs floats in both its input and its weights, or in neither
      - when: any(isa(stored(t), f8E5M2 | f8E4M3FN) for t in (input.type, weight.type))
        check: self.item == stored(weight.type)
        error: needs floats of 8 bits to be the same in its input and its weights
      - check: fits_zero_point(input, input_zp) and fits_zero_point(weight, weight_zp)
        error: needs zero points of the types of their tensors, and 0 unless those are integers of 8 bits
      - when: integer_bits(input.type) in (8, 16)
        check: acc_type == product_element(input.type)
        error: needs to sum in ${product_element(input.type)}
      - check: sums_floats(self.item, acc_type) and (acc_type == f16 or not isa(self.item, f8E5M2 | f8E4M3))
        error: cannot sum ${self.item} in ${acc_type}
      - when: dimension(output.type, -1) is not None
        check: dimension(bias.type, 0) in (None, 1, dimension(output.type, -1))
        error: needs one bias, or one for each channel of its result
  Forward:
    takes: [directions, T, Padding, Steps, window, channels]
    like: Convolution
    with: [T]
    attributes:
      pad: {type: Padding, usual: "[0, 0] * directions"}
      stride: {type: Steps, usual: "[1] * directions"}
      dilation: {type: Steps, usual: "[1] * directions"}
      acc_type: {type: Accumulator, usual: usual_sums(input.type)}
      local_bound: {type: BoolAttr, optional: true, default: false}
    results:
      output: {type: T, usual: "windowed(input.type, window, pad, stride, dilation, channels, element(bias.type))"}
    verify:
      - when: output.type.has_rank
        check: windows_fit(input.type, window, pad, stride, dilation, output.type)
        error: needs its steps to cover the padded input exactly, and a result with one place for each
  Pool:
    like: Pure
    attributes: {kernel: Positive2, stride: Positive2, pad: {type: Padding4, usual: "[0, 0, 0, 0]"}}
    results:
      output:
        type: Tensor4D
        usual: windowed(input.type, kernel, pad, stride, (1, 1), dimension(input.type, 3), element(input.type))
    verify:
      - check: "max(pad[:2]) < kernel[0] and max(pad[2:]) < kernel[1]"
        error: needs less padding than its kernel covers
      - when: output.type.has_rank
        check: windows_fit(input.type, kernel, pad, stride, (1, 1), output.type)
        error: needs its steps to cover the padded input exactly, and a result with one place for each
  AlongAxis:
    like: Pure
    attributes: {axis: I32Attr}
  Reduce:
    like: AlongAxis
    operands: {input: WithAxes}
    results: {output: {type: WithAxes, usual: "with_axis(input.type, axis, [1])"}}
    traits: [same_operands_and_result_element_type]
    verify:
      - {check: "has_axis(input.type, axis) and has_axis(output.type, axis)", error: "has no axis ${axis}"}
      - check: same_shape(with_axis(input.type, axis, [1]), output.type) and dimension(output.type, axis) in (None, 1)
        error: needs a result of the shape of its input, with the size 1 along the axis

ops:
  conv2d:
    summary: Convolve images [N, H, W, IC] with weights [OC, KH, KW, IC].
    class: Conv2DOp
    like: Forward
    with: [2, Tensor4D, Padding4, Positive2, "sizes(weight.type, 4)[1:3]", "dimension(weight.type, 0)"]

  conv3d:
    summary: Convolve volumes [N, D, H, W, IC] with weights [OC, KD, KH, KW, IC].
    class: Conv3DOp
    like: Forward
    with: [3, Tensor5D, Padding6, Positive3, "sizes(weight.type, 5)[1:4]", "dimension(weight.type, 0)"]

  depthwise_conv2d:
    summary: Convolve each channel of images [N, H, W, C] on its own, with weights [KH, KW, C, M].
    class: DepthwiseConv2DOp
    like: Forward
    with: [2, Tensor4D, Padding4, Positive2, "sizes(weight.type, 4)[:2]", "known_product(sizes(weight.type, 4)[2:])"]

  transpose_conv2d:
    summary: Spread each pixel of images [N, H, W, IC] over a window, with weights [OC, KH, KW, IC].
    class: TransposeConv2DOp
    like: Convolution
    with: [Tensor4D]
    attributes:
      out_pad: {type: Margins, usual: "[0, 0, 0, 0]"}
      stride: {type: Positive2, usual: "[1, 1]"}
      acc_type: {type: Accumulator, usual: usual_sums(input.type)}
      local_bound: {type: BoolAttr, optional: true, default: false}
    results: {output: {type: Tensor4D, usual: "spread(input.type, weight.type, out_pad, stride, element(bias.type))"}}
    verify:
      - check: all(n is None or min(out_pad[2 * i:2 * i + 2]) > -n for i, n in enumerate(sizes(weight.type, 4)[1:3]))
        error: cannot cut off a whole kernel
      - when: weight.type.has_rank
        check: spread_fits(input.type, weight.type, out_pad, stride, output.type)
        error: needs a result whose height and width are (input - 1) * stride + kernel + padding

  avg_pool2d:
    summary: The mean of each window of images [N, H, W, C].
    like: Pool
    operands: {input: Tensor4D, input_zp: ZeroPoint, output_zp: ZeroPoint}
    attributes: {acc_type: {type: Accumulator, usual: i32 if integer_bits(input.type) else f32}}
    verify:
      - check: acc_type == i32 if isa(stored(input.type), IntegerType) else sums_floats(stored(input.type), acc_type)
        error: cannot sum ${stored(input.type)} in ${acc_type}
      - check: fits_zero_point(input, input_zp) and fits_zero_point(output, output_zp)
        error: needs zero points of the types of their tensors, and 0 unless those are integers of 8 bits

  max_pool2d:
    summary: The greatest element of each window of images [N, H, W, C].
    like: [Pool, WithNanMode]
    operands: {input: Tensor4D}
    verify:
      - {check: "like_elements(input.type, output.type)", error: cannot change the element type}

  matmul:
    summary: Multiply matrices [N, H, C] by matrices [N, C, W].
    class: MatMulOp
    like: Pure
    operands: {a: Tensor3D, b: Tensor3D, a_zp: ZeroPoint, b_zp: ZeroPoint}
    results:
      output:
        type: Tensor3D
        usual: RankedTensorType(sizes(a.type, 3)[:2] + sizes(b.type, 3)[2:], product_element(a.type))
    verify:
      - when: any(isa(element(t), quant.PerTensorType) for t in (a.type, b.type))
        check: all_same((isa(element(t), quant.PerTensorType), integer_bits(t)) for t in (a.type, b.type))
        error: needs both factors to be quantized, to one width, or neither
      - check: fits_zero_point(a, a_zp) and fits_zero_point(b, b_zp)
        error: needs zero points of the types of their tensors, and 0 unless those are integers of 8 bits

  fft2d:
    summary: The Fourier transform of complex images [N, H, W], or its inverse.
    class: FFT2dOp
    like: Pure
    operands: {input_real: Spectrum, input_imag: Spectrum}
    results:
      output_real: {type: Spectrum, usual: input_real.type, name: output_real}
      output_imag: {type: Spectrum, usual: input_imag.type, name: output_imag}
    attributes: {inverse: BoolAttr, local_bound: {type: BoolAttr, optional: true, default: false}}
    traits: [same_operands_and_result_element_type, same_operands_and_result_shape]
    verify:
      - check: >-
          all(is_power_of_two(n) for n, m in zip(sizes(input_real.type, 3)[1:], sizes(input_imag.type, 3)[1:])
          if n and m)
        error: needs a height and a width that are powers of two

  rfft2d:
    summary: The Fourier transform of real images [N, H, W], without the half that mirrors the other.
    class: RFFT2dOp
    like: Pure
    operands: {input_real: Spectrum}
    results:
      output_real: {type: Spectrum, usual: half_spectrum(input_real.type), name: output_real}
      output_imag: {type: Spectrum, usual: half_spectrum(input_real.type), name: output_imag}
    attributes: {local_bound: {type: BoolAttr, optional: true, default: false}}
    traits: [same_operands_and_result_element_type]
    verify:
      - {check: same_shape(*results.type), error: needs results of one shape}
      - check: all(is_power_of_two(n) for n in present(sizes(input_real.type, 3)[1:]))
        error: needs a height and a width that are powers of two
      - check: same_shape(half_spectrum(input_real.type), output_real.type)
        error: needs results like ${half_spectrum(input_real.type)}

  argmax:
    summary: Where the greatest element along an axis is.
    class: ArgMaxOp
    like: [AlongAxis, WithNanMode]
    operands: {input: WithAxes}
    results: {output: {type: {is: Tensor, of: Integer}, usual: "with_element(with_axis(input.type, axis, []), i32)"}}
    verify:
      - {when: input.type.has_rank, check: "has_axis(input.type, axis)", error: "has no axis ${axis}"}
      - check: same_shape(with_axis(input.type, axis, []), output.type)
        error: needs a result of the shape of its input without the axis

  reduce_all: {like: Reduce, summary: Whether all elements along an axis are true.}
  reduce_any: {like: Reduce, summary: Whether any element along an axis is true.}
  reduce_max: {like: [Reduce, WithNanMode], summary: The greatest element along an axis.}
  reduce_min: {like: [Reduce, WithNanMode], summary: The least element along an axis.}
  reduce_product: {like: Reduce, summary: The product along an axis.}
  reduce_sum: {like: Reduce, summary: The sum along an axis.}
