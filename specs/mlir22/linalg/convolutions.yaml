# Loop nests that slide a window over their first input. Their names spell the dimensions of their operands.
#
# The loops are n (batch), d, h, w (position), z, y, x (place in the window), c (channel), f (filter), g (group) and
# m (multiplier). Of the two loops in a sum, the outer is scaled by a stride and the inner by a dilation.

constraints:
  Steps:
    is: DenseElementsAttr
    of: i64
    where: self.type.rank == 1
    summary: dense elements of i64 with one dimension

families:
  Sliding:
    verify:
      - {check: len(inputs) >= 2 and len(outputs) == 1, error: "needs an input, a window and one output"}
  Strided:
    summary: A loop nest whose window moves by `strides`, and whose places are `dilations` apart. Both default to ones.
    like: [Mapped, Sliding]
    attributes:
      strides: {type: Steps, optional: true, implied: "RankedTensorType([len(strides)], i64)"}
      dilations: {type: Steps, optional: true, implied: "RankedTensorType([len(dilations)], i64)"}
    derived: {indexing_maps: "strided(self.plain_maps, strides, dilations)"}
    # Working the maps out raises an error that says what is wrong with the strides or dilations.
    verify: [{check: self.indexing_maps, error: needs valid strides and dilations}]
  DenseConvolution: {like: [MultiplyAdd, Mapped, Sliding]}
  Convolution: {like: [MultiplyAdd, Strided]}
  QuantizedConvolution: {like: [QuantizedMultiplyAdd, Strided]}
  Sum: {like: [Named, Strided], with: ["pooled(ElementwiseKind.add, TypeFn.cast_signed)"]}
  Maximum: {like: [Named, Strided], with: ["pooled(ElementwiseKind.max_signed, TypeFn.cast_signed)"]}
  Minimum: {like: [Named, Strided], with: ["pooled(ElementwiseKind.min_signed, TypeFn.cast_signed)"]}
  UnsignedMaximum: {like: [Named, Strided], with: ["pooled(ElementwiseKind.max_unsigned, TypeFn.cast_unsigned)"]}
  UnsignedMinimum: {like: [Named, Strided], with: ["pooled(ElementwiseKind.min_unsigned, TypeFn.cast_unsigned)"]}

ops:
  conv_1d:
    summary: Convolve in one dimension, without batches, channels or strides.
    class: Conv1DOp
    like: TwoInputs
    with: [DenseConvolution, "(w, x)", "(w + x)", "(x)", "(w)"]

  conv_2d:
    summary: Convolve in two dimensions, without batches, channels or strides.
    class: Conv2DOp
    like: TwoInputs
    with: [DenseConvolution, "(h, w, y, x)", "(h + y, w + x)", "(y, x)", "(h, w)"]

  conv_3d:
    summary: Convolve in three dimensions, without batches, channels or strides.
    class: Conv3DOp
    like: TwoInputs
    with: [DenseConvolution, "(d, h, w, z, y, x)", "(d + z, h + y, w + x)", "(z, y, x)", "(d, h, w)"]

  conv_1d_nwc_wcf:
    summary: Convolve in one dimension, with channels last and filters last.
    class: Conv1DNwcWcfOp
    like: TwoInputs
    with: [Convolution, "(n, w, f, x, c)", "(n, w + x, c)", "(x, c, f)", "(n, w, f)"]

  conv_1d_ncw_fcw:
    summary: Convolve in one dimension, with channels first and filters first.
    class: Conv1DNcwFcwOp
    like: TwoInputs
    with: [Convolution, "(n, f, w, c, x)", "(n, c, w + x)", "(f, c, x)", "(n, f, w)"]

  conv_2d_nhwc_hwcf:
    summary: Convolve in two dimensions, with channels last and filters last.
    class: Conv2DNhwcHwcfOp
    like: TwoInputs
    with: [Convolution, "(n, h, w, f, y, x, c)", "(n, h + y, w + x, c)", "(y, x, c, f)", "(n, h, w, f)"]

  conv_2d_nhwc_fhwc:
    summary: Convolve in two dimensions, with channels last and filters first.
    class: Conv2DNhwcFhwcOp
    like: TwoInputs
    with: [Convolution, "(n, h, w, f, y, x, c)", "(n, h + y, w + x, c)", "(f, y, x, c)", "(n, h, w, f)"]

  conv_2d_nhwc_hwcf_q:
    summary: Convolve in two dimensions, with channels last and filters last, less zero points.
    class: Conv2DNhwcHwcfQOp
    like: TwoInputsAndZeroPoints
    with: [QuantizedConvolution, "(n, h, w, f, y, x, c)", "(n, h + y, w + x, c)", "(y, x, c, f)", "(n, h, w, f)"]

  conv_2d_nhwc_fhwc_q:
    summary: Convolve in two dimensions, with channels last and filters first, less zero points.
    class: Conv2DNhwcFhwcQOp
    like: TwoInputsAndZeroPoints
    with: [QuantizedConvolution, "(n, h, w, f, y, x, c)", "(n, h + y, w + x, c)", "(f, y, x, c)", "(n, h, w, f)"]

  conv_2d_nchw_fchw_q:
    summary: Convolve in two dimensions, with channels first and filters first, less zero points.
    class: Conv2DNchwFchwQOp
    like: TwoInputsAndZeroPoints
    with: [QuantizedConvolution, "(n, f, h, w, c, y, x)", "(n, c, h + y, w + x)", "(f, c, y, x)", "(n, f, h, w)"]

  conv_2d_nchw_fchw:
    summary: Convolve in two dimensions, with channels first and filters first.
    class: Conv2DNchwFchwOp
    like: TwoInputs
    with: [Convolution, "(n, f, h, w, c, y, x)", "(n, c, h + y, w + x)", "(f, c, y, x)", "(n, f, h, w)"]

  conv_2d_ngchw_fgchw:
    summary: Convolve groups of channels in two dimensions, with channels first and filters first.
    class: Conv2DNgchwFgchwOp
    like: TwoInputs
    with: [Convolution, "(n, g, f, h, w, c, y, x)", "(n, g, c, h + y, w + x)", "(f, g, c, y, x)", "(n, g, f, h, w)"]

  conv_2d_ngchw_gfchw:
    summary: Convolve groups of channels in two dimensions, with channels first and filters in groups.
    class: Conv2DNgchwGfchwOp
    like: TwoInputs
    with: [Convolution, "(n, g, f, h, w, c, y, x)", "(n, g, c, h + y, w + x)", "(g, f, c, y, x)", "(n, g, f, h, w)"]

  conv_2d_nhwgc_gfhwc:
    summary: Convolve groups of channels in two dimensions, with channels last and filters in groups.
    class: Conv2DNhwgcGfhwcOp
    like: TwoInputs
    with: [Convolution, "(n, h, w, g, f, y, x, c)", "(n, h + y, w + x, g, c)", "(g, f, y, x, c)", "(n, h, w, g, f)"]

  conv_2d_nhwgc_gfhwc_q:
    summary: Convolve groups of channels in two dimensions, with channels last and filters in groups, less zero points.
    class: Conv2DNhwgcGfhwcQOp
    like: TwoInputsAndZeroPoints
    with:
      - QuantizedConvolution
      - (n, h, w, g, f, y, x, c)
      - (n, h + y, w + x, g, c)
      - (g, f, y, x, c)
      - (n, h, w, g, f)

  conv_2d_ngchw_gfchw_q:
    summary: Convolve groups of channels in two dimensions, with channels first and filters in groups, less zero points.
    class: Conv2DNgchwGfchwQOp
    like: TwoInputsAndZeroPoints
    with:
      - QuantizedConvolution
      - (n, g, f, h, w, c, y, x)
      - (n, g, c, h + y, w + x)
      - (g, f, c, y, x)
      - (n, g, f, h, w)

  conv_3d_ndhwc_dhwcf:
    summary: Convolve in three dimensions, with channels last and filters last.
    class: Conv3DNdhwcDhwcfOp
    like: TwoInputs
    with:
      - Convolution
      - (n, d, h, w, f, z, y, x, c)
      - (n, d + z, h + y, w + x, c)
      - (z, y, x, c, f)
      - (n, d, h, w, f)

  conv_3d_ndhwc_dhwcf_q:
    summary: Convolve in three dimensions, with channels last and filters last, less zero points.
    class: Conv3DNdhwcDhwcfQOp
    like: TwoInputsAndZeroPoints
    with:
      - QuantizedConvolution
      - (n, d, h, w, f, z, y, x, c)
      - (n, d + z, h + y, w + x, c)
      - (z, y, x, c, f)
      - (n, d, h, w, f)

  conv_3d_ncdhw_fcdhw:
    summary: Convolve in three dimensions, with channels first and filters first.
    class: Conv3DNcdhwFcdhwOp
    like: TwoInputs
    with:
      - Convolution
      - (n, f, d, h, w, c, z, y, x)
      - (n, c, d + z, h + y, w + x)
      - (f, c, z, y, x)
      - (n, f, d, h, w)

  depthwise_conv_1d_nwc_wc:
    summary: Convolve each channel in one dimension, with channels last.
    class: DepthwiseConv1DNwcWcOp
    like: TwoInputs
    with: [Convolution, "(n, w, c, x)", "(n, w + x, c)", "(x, c)", "(n, w, c)"]

  depthwise_conv_1d_ncw_cw:
    summary: Convolve each channel in one dimension, with channels first.
    class: DepthwiseConv1DNcwCwOp
    like: TwoInputs
    with: [Convolution, "(n, w, c, x)", "(n, c, w + x)", "(c, x)", "(n, c, w)"]

  depthwise_conv_1d_nwc_wcm:
    summary: Convolve each channel in one dimension, with channels last and several filters each.
    class: DepthwiseConv1DNwcWcmOp
    like: TwoInputs
    with: [Convolution, "(n, w, c, m, x)", "(n, w + x, c)", "(x, c, m)", "(n, w, c, m)"]

  depthwise_conv_2d_nhwc_hwc:
    summary: Convolve each channel in two dimensions, with channels last.
    class: DepthwiseConv2DNhwcHwcOp
    like: TwoInputs
    with: [Convolution, "(n, h, w, c, y, x)", "(n, h + y, w + x, c)", "(y, x, c)", "(n, h, w, c)"]

  depthwise_conv_2d_nchw_chw:
    summary: Convolve each channel in two dimensions, with channels first.
    class: DepthwiseConv2DNchwChwOp
    like: TwoInputs
    with: [Convolution, "(n, h, w, c, y, x)", "(n, c, h + y, w + x)", "(c, y, x)", "(n, c, h, w)"]

  depthwise_conv_2d_nhwc_hwc_q:
    summary: Convolve each channel in two dimensions, with channels last, less zero points.
    class: DepthwiseConv2DNhwcHwcQOp
    like: TwoInputsAndZeroPoints
    with: [QuantizedConvolution, "(n, h, w, c, y, x)", "(n, h + y, w + x, c)", "(y, x, c)", "(n, h, w, c)"]

  depthwise_conv_2d_nhwc_hwcm:
    summary: Convolve each channel in two dimensions, with channels last and several filters each.
    class: DepthwiseConv2DNhwcHwcmOp
    like: TwoInputs
    with: [Convolution, "(n, h, w, c, m, y, x)", "(n, h + y, w + x, c)", "(y, x, c, m)", "(n, h, w, c, m)"]

  depthwise_conv_2d_nhwc_hwcm_q:
    summary: Convolve each channel in two dimensions, with channels last and several filters each, less zero points.
    class: DepthwiseConv2DNhwcHwcmQOp
    like: TwoInputsAndZeroPoints
    with: [QuantizedConvolution, "(n, h, w, c, m, y, x)", "(n, h + y, w + x, c)", "(y, x, c, m)", "(n, h, w, c, m)"]

  depthwise_conv_3d_ndhwc_dhwc:
    summary: Convolve each channel in three dimensions, with channels last.
    class: DepthwiseConv3DNdhwcDhwcOp
    like: TwoInputs
    with: [Convolution, "(n, d, h, w, z, y, x, c)", "(n, d + z, h + y, w + x, c)", "(z, y, x, c)", "(n, d, h, w, c)"]

  depthwise_conv_3d_ncdhw_cdhw:
    summary: Convolve each channel in three dimensions, with channels first.
    class: DepthwiseConv3DNcdhwCdhwOp
    like: TwoInputs
    with: [Convolution, "(n, d, h, w, z, y, x, c)", "(n, c, d + z, h + y, w + x)", "(c, z, y, x)", "(n, c, d, h, w)"]

  depthwise_conv_3d_ndhwc_dhwcm:
    summary: Convolve each channel in three dimensions, with channels last and several filters each.
    class: DepthwiseConv3DNdhwcDhwcmOp
    like: TwoInputs
    with:
      - Convolution
      - (n, d, h, w, m, z, y, x, c)
      - (n, d + z, h + y, w + x, c)
      - (z, y, x, c, m)
      - (n, d, h, w, c, m)

  pooling_nhwc_sum:
    summary: The sum of each window in two dimensions, with channels last.
    like: TwoInputs
    with: [Sum, "(n, h, w, c, y, x)", "(n, h + y, w + x, c)", "(y, x)", "(n, h, w, c)"]

  pooling_nchw_sum:
    summary: The sum of each window in two dimensions, with channels first.
    like: TwoInputs
    with: [Sum, "(n, c, h, w, y, x)", "(n, c, h + y, w + x)", "(y, x)", "(n, c, h, w)"]

  pooling_nhwc_max:
    summary: The maximum of each window in two dimensions, with channels last.
    like: TwoInputs
    with: [Maximum, "(n, h, w, c, y, x)", "(n, h + y, w + x, c)", "(y, x)", "(n, h, w, c)"]

  pooling_nhwc_max_unsigned:
    summary: The unsigned maximum of each window in two dimensions, with channels last.
    like: TwoInputs
    with: [UnsignedMaximum, "(n, h, w, c, y, x)", "(n, h + y, w + x, c)", "(y, x)", "(n, h, w, c)"]

  pooling_nchw_max:
    summary: The maximum of each window in two dimensions, with channels first.
    like: TwoInputs
    with: [Maximum, "(n, c, h, w, y, x)", "(n, c, h + y, w + x)", "(y, x)", "(n, c, h, w)"]

  pooling_nhwc_min:
    summary: The minimum of each window in two dimensions, with channels last.
    like: TwoInputs
    with: [Minimum, "(n, h, w, c, y, x)", "(n, h + y, w + x, c)", "(y, x)", "(n, h, w, c)"]

  pooling_nhwc_min_unsigned:
    summary: The unsigned minimum of each window in two dimensions, with channels last.
    like: TwoInputs
    with: [UnsignedMinimum, "(n, h, w, c, y, x)", "(n, h + y, w + x, c)", "(y, x)", "(n, h, w, c)"]

  pooling_nwc_sum:
    summary: The sum of each window in one dimension, with channels last.
    like: TwoInputs
    with: [Sum, "(n, w, c, x)", "(n, w + x, c)", "(x)", "(n, w, c)"]

  pooling_ncw_sum:
    summary: The sum of each window in one dimension, with channels first.
    like: TwoInputs
    with: [Sum, "(n, c, w, x)", "(n, c, w + x)", "(x)", "(n, c, w)"]

  pooling_nwc_max:
    summary: The maximum of each window in one dimension, with channels last.
    like: TwoInputs
    with: [Maximum, "(n, w, c, x)", "(n, w + x, c)", "(x)", "(n, w, c)"]

  pooling_nwc_max_unsigned:
    summary: The unsigned maximum of each window in one dimension, with channels last.
    like: TwoInputs
    with: [UnsignedMaximum, "(n, w, c, x)", "(n, w + x, c)", "(x)", "(n, w, c)"]

  pooling_ncw_max:
    summary: The maximum of each window in one dimension, with channels first.
    like: TwoInputs
    with: [Maximum, "(n, c, w, x)", "(n, c, w + x)", "(x)", "(n, c, w)"]

  pooling_nwc_min:
    summary: The minimum of each window in one dimension, with channels last.
    like: TwoInputs
    with: [Minimum, "(n, w, c, x)", "(n, w + x, c)", "(x)", "(n, w, c)"]

  pooling_nwc_min_unsigned:
    summary: The unsigned minimum of each window in one dimension, with channels last.
    like: TwoInputs
    with: [UnsignedMinimum, "(n, w, c, x)", "(n, w + x, c)", "(x)", "(n, w, c)"]

  pooling_ndhwc_sum:
    summary: The sum of each window in three dimensions, with channels last.
    like: TwoInputs
    with: [Sum, "(n, d, h, w, c, z, y, x)", "(n, d + z, h + y, w + x, c)", "(z, y, x)", "(n, d, h, w, c)"]

  pooling_ndhwc_max:
    summary: The maximum of each window in three dimensions, with channels last.
    like: TwoInputs
    with: [Maximum, "(n, d, h, w, c, z, y, x)", "(n, d + z, h + y, w + x, c)", "(z, y, x)", "(n, d, h, w, c)"]

  pooling_ndhwc_min:
    summary: The minimum of each window in three dimensions, with channels last.
    like: TwoInputs
    with: [Minimum, "(n, d, h, w, c, z, y, x)", "(n, d + z, h + y, w + x, c)", "(z, y, x)", "(n, d, h, w, c)"]
