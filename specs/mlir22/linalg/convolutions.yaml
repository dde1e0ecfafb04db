# Loop nests that slide a window over their first input. Their names spell the dimensions of their operands.
#
# The loops are n (batch), d, h, w (position), z, y, x (place in the window), c (channel), f (filter), g (group) and
# m (multiplier). Of the two terms of a sum, the first is scaled by a stride and the second by a dilation.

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
    derived: {indexing_maps: "declared_maps(self.map_notation, strides, dilations)"}
  DenseConvolution: {takes: [MAPS], like: [MultiplyAdd, Mapped, Sliding], derived: {map_notation: '"MAPS"'}}
  Convolution: {takes: [MAPS], like: [MultiplyAdd, Strided], derived: {map_notation: '"MAPS"'}}
  QuantizedConvolution: {takes: [MAPS], like: [QuantizedMultiplyAdd, Strided], derived: {map_notation: '"MAPS"'}}
  Sum:
    takes: [MAPS]
    like: [Named, Strided]
    with: ["(x, window, out) -> out + cast(x)"]
    derived: {map_notation: '"MAPS"'}
  Maximum:
    takes: [MAPS]
    like: [Named, Strided]
    with: ["(x, window, out) -> max_signed(out, cast(x))"]
    derived: {map_notation: '"MAPS"'}
  Minimum:
    takes: [MAPS]
    like: [Named, Strided]
    with: ["(x, window, out) -> min_signed(out, cast(x))"]
    derived: {map_notation: '"MAPS"'}
  UnsignedMaximum:
    takes: [MAPS]
    like: [Named, Strided]
    with: ["(x, window, out) -> max_unsigned(out, cast_unsigned(x))"]
    derived: {map_notation: '"MAPS"'}
  UnsignedMinimum:
    takes: [MAPS]
    like: [Named, Strided]
    with: ["(x, window, out) -> min_unsigned(out, cast_unsigned(x))"]
    derived: {map_notation: '"MAPS"'}

ops:
  conv_1d:
    summary: Convolve in one dimension, without batches, channels or strides.
    class: Conv1DOp
    like: DenseConvolution
    with: ["(w, x) -> [w + x] [x] [w]"]

  conv_2d:
    summary: Convolve in two dimensions, without batches, channels or strides.
    class: Conv2DOp
    like: DenseConvolution
    with: ["(h, w, y, x) -> [h + y, w + x] [y, x] [h, w]"]

  conv_3d:
    summary: Convolve in three dimensions, without batches, channels or strides.
    class: Conv3DOp
    like: DenseConvolution
    with: ["(d, h, w, z, y, x) -> [d + z, h + y, w + x] [z, y, x] [d, h, w]"]

  conv_1d_nwc_wcf:
    summary: Convolve in one dimension, with channels last and filters last.
    class: Conv1DNwcWcfOp
    like: Convolution
    with: ["(n, w, f, x, c) -> [n, w + x, c] [x, c, f] [n, w, f]"]

  conv_1d_ncw_fcw:
    summary: Convolve in one dimension, with channels first and filters first.
    class: Conv1DNcwFcwOp
    like: Convolution
    with: ["(n, f, w, c, x) -> [n, c, w + x] [f, c, x] [n, f, w]"]

  conv_2d_nhwc_hwcf:
    summary: Convolve in two dimensions, with channels last and filters last.
    class: Conv2DNhwcHwcfOp
    like: Convolution
    with: ["(n, h, w, f, y, x, c) -> [n, h + y, w + x, c] [y, x, c, f] [n, h, w, f]"]

  conv_2d_nhwc_fhwc:
    summary: Convolve in two dimensions, with channels last and filters first.
    class: Conv2DNhwcFhwcOp
    like: Convolution
    with: ["(n, h, w, f, y, x, c) -> [n, h + y, w + x, c] [f, y, x, c] [n, h, w, f]"]

  conv_2d_nhwc_hwcf_q:
    summary: Convolve in two dimensions, with channels last and filters last, less zero points.
    class: Conv2DNhwcHwcfQOp
    like: QuantizedConvolution
    with: ["(n, h, w, f, y, x, c) -> [n, h + y, w + x, c] [y, x, c, f] [] [] [n, h, w, f]"]

  conv_2d_nhwc_fhwc_q:
    summary: Convolve in two dimensions, with channels last and filters first, less zero points.
    class: Conv2DNhwcFhwcQOp
    like: QuantizedConvolution
    with: ["(n, h, w, f, y, x, c) -> [n, h + y, w + x, c] [f, y, x, c] [] [] [n, h, w, f]"]

  conv_2d_nchw_fchw_q:
    summary: Convolve in two dimensions, with channels first and filters first, less zero points.
    class: Conv2DNchwFchwQOp
    like: QuantizedConvolution
    with: ["(n, f, h, w, c, y, x) -> [n, c, h + y, w + x] [f, c, y, x] [] [] [n, f, h, w]"]

  conv_2d_nchw_fchw:
    summary: Convolve in two dimensions, with channels first and filters first.
    class: Conv2DNchwFchwOp
    like: Convolution
    with: ["(n, f, h, w, c, y, x) -> [n, c, h + y, w + x] [f, c, y, x] [n, f, h, w]"]

  conv_2d_ngchw_fgchw:
    summary: Convolve groups of channels in two dimensions, with channels first and filters first.
    class: Conv2DNgchwFgchwOp
    like: Convolution
    with: ["(n, g, f, h, w, c, y, x) -> [n, g, c, h + y, w + x] [f, g, c, y, x] [n, g, f, h, w]"]

  conv_2d_ngchw_gfchw:
    summary: Convolve groups of channels in two dimensions, with channels first and filters in groups.
    class: Conv2DNgchwGfchwOp
    like: Convolution
    with: ["(n, g, f, h, w, c, y, x) -> [n, g, c, h + y, w + x] [g, f, c, y, x] [n, g, f, h, w]"]

  conv_2d_nhwgc_gfhwc:
    summary: Convolve groups of channels in two dimensions, with channels last and filters in groups.
    class: Conv2DNhwgcGfhwcOp
    like: Convolution
    with: ["(n, h, w, g, f, y, x, c) -> [n, h + y, w + x, g, c] [g, f, y, x, c] [n, h, w, g, f]"]

  conv_2d_nhwgc_gfhwc_q:
    summary: Convolve groups of channels in two dimensions, with channels last and filters in groups, less zero points.
    class: Conv2DNhwgcGfhwcQOp
    like: QuantizedConvolution
    with: ["(n, h, w, g, f, y, x, c) -> [n, h + y, w + x, g, c] [g, f, y, x, c] [] [] [n, h, w, g, f]"]

  conv_2d_ngchw_gfchw_q:
    summary: Convolve groups of channels in two dimensions, with channels first and filters in groups, less zero points.
    class: Conv2DNgchwGfchwQOp
    like: QuantizedConvolution
    with: ["(n, g, f, h, w, c, y, x) -> [n, g, c, h + y, w + x] [g, f, c, y, x] [] [] [n, g, f, h, w]"]

  conv_3d_ndhwc_dhwcf:
    summary: Convolve in three dimensions, with channels last and filters last.
    class: Conv3DNdhwcDhwcfOp
    like: Convolution
    with: ["(n, d, h, w, f, z, y, x, c) -> [n, d + z, h + y, w + x, c] [z, y, x, c, f] [n, d, h, w, f]"]

  conv_3d_ndhwc_dhwcf_q:
    summary: Convolve in three dimensions, with channels last and filters last, less zero points.
    class: Conv3DNdhwcDhwcfQOp
    like: QuantizedConvolution
    with: ["(n, d, h, w, f, z, y, x, c) -> [n, d + z, h + y, w + x, c] [z, y, x, c, f] [] [] [n, d, h, w, f]"]

  conv_3d_ncdhw_fcdhw:
    summary: Convolve in three dimensions, with channels first and filters first.
    class: Conv3DNcdhwFcdhwOp
    like: Convolution
    with: ["(n, f, d, h, w, c, z, y, x) -> [n, c, d + z, h + y, w + x] [f, c, z, y, x] [n, f, d, h, w]"]

  depthwise_conv_1d_nwc_wc:
    summary: Convolve each channel in one dimension, with channels last.
    class: DepthwiseConv1DNwcWcOp
    like: Convolution
    with: ["(n, w, c, x) -> [n, w + x, c] [x, c] [n, w, c]"]

  depthwise_conv_1d_ncw_cw:
    summary: Convolve each channel in one dimension, with channels first.
    class: DepthwiseConv1DNcwCwOp
    like: Convolution
    with: ["(n, w, c, x) -> [n, c, w + x] [c, x] [n, c, w]"]

  depthwise_conv_1d_nwc_wcm:
    summary: Convolve each channel in one dimension, with channels last and several filters each.
    class: DepthwiseConv1DNwcWcmOp
    like: Convolution
    with: ["(n, w, c, m, x) -> [n, w + x, c] [x, c, m] [n, w, c, m]"]

  depthwise_conv_2d_nhwc_hwc:
    summary: Convolve each channel in two dimensions, with channels last.
    class: DepthwiseConv2DNhwcHwcOp
    like: Convolution
    with: ["(n, h, w, c, y, x) -> [n, h + y, w + x, c] [y, x, c] [n, h, w, c]"]

  depthwise_conv_2d_nchw_chw:
    summary: Convolve each channel in two dimensions, with channels first.
    class: DepthwiseConv2DNchwChwOp
    like: Convolution
    with: ["(n, h, w, c, y, x) -> [n, c, h + y, w + x] [c, y, x] [n, c, h, w]"]

  depthwise_conv_2d_nhwc_hwc_q:
    summary: Convolve each channel in two dimensions, with channels last, less zero points.
    class: DepthwiseConv2DNhwcHwcQOp
    like: QuantizedConvolution
    with: ["(n, h, w, c, y, x) -> [n, h + y, w + x, c] [y, x, c] [] [] [n, h, w, c]"]

  depthwise_conv_2d_nhwc_hwcm:
    summary: Convolve each channel in two dimensions, with channels last and several filters each.
    class: DepthwiseConv2DNhwcHwcmOp
    like: Convolution
    with: ["(n, h, w, c, m, y, x) -> [n, h + y, w + x, c] [y, x, c, m] [n, h, w, c, m]"]

  depthwise_conv_2d_nhwc_hwcm_q:
    summary: Convolve each channel in two dimensions, with channels last and several filters each, less zero points.
    class: DepthwiseConv2DNhwcHwcmQOp
    like: QuantizedConvolution
    with: ["(n, h, w, c, m, y, x) -> [n, h + y, w + x, c] [y, x, c, m] [] [] [n, h, w, c, m]"]

  depthwise_conv_3d_ndhwc_dhwc:
    summary: Convolve each channel in three dimensions, with channels last.
    class: DepthwiseConv3DNdhwcDhwcOp
    like: Convolution
    with: ["(n, d, h, w, z, y, x, c) -> [n, d + z, h + y, w + x, c] [z, y, x, c] [n, d, h, w, c]"]

  depthwise_conv_3d_ncdhw_cdhw:
    summary: Convolve each channel in three dimensions, with channels first.
    class: DepthwiseConv3DNcdhwCdhwOp
    like: Convolution
    with: ["(n, d, h, w, z, y, x, c) -> [n, c, d + z, h + y, w + x] [c, z, y, x] [n, c, d, h, w]"]

  depthwise_conv_3d_ndhwc_dhwcm:
    summary: Convolve each channel in three dimensions, with channels last and several filters each.
    class: DepthwiseConv3DNdhwcDhwcmOp
    like: Convolution
    with: ["(n, d, h, w, m, z, y, x, c) -> [n, d + z, h + y, w + x, c] [z, y, x, c, m] [n, d, h, w, c, m]"]

  pooling_nhwc_sum:
    summary: The sum of each window in two dimensions, with channels last.
    like: Sum
    with: ["(n, h, w, c, y, x) -> [n, h + y, w + x, c] [y, x] [n, h, w, c]"]

  pooling_nchw_sum:
    summary: The sum of each window in two dimensions, with channels first.
    like: Sum
    with: ["(n, c, h, w, y, x) -> [n, c, h + y, w + x] [y, x] [n, c, h, w]"]

  pooling_nhwc_max:
    summary: The maximum of each window in two dimensions, with channels last.
    like: Maximum
    with: ["(n, h, w, c, y, x) -> [n, h + y, w + x, c] [y, x] [n, h, w, c]"]

  pooling_nhwc_max_unsigned:
    summary: The unsigned maximum of each window in two dimensions, with channels last.
    like: UnsignedMaximum
    with: ["(n, h, w, c, y, x) -> [n, h + y, w + x, c] [y, x] [n, h, w, c]"]

  pooling_nchw_max:
    summary: The maximum of each window in two dimensions, with channels first.
    like: Maximum
    with: ["(n, c, h, w, y, x) -> [n, c, h + y, w + x] [y, x] [n, c, h, w]"]

  pooling_nhwc_min:
    summary: The minimum of each window in two dimensions, with channels last.
    like: Minimum
    with: ["(n, h, w, c, y, x) -> [n, h + y, w + x, c] [y, x] [n, h, w, c]"]

  pooling_nhwc_min_unsigned:
    summary: The unsigned minimum of each window in two dimensions, with channels last.
    like: UnsignedMinimum
    with: ["(n, h, w, c, y, x) -> [n, h + y, w + x, c] [y, x] [n, h, w, c]"]

  pooling_nwc_sum:
    summary: The sum of each window in one dimension, with channels last.
    like: Sum
    with: ["(n, w, c, x) -> [n, w + x, c] [x] [n, w, c]"]

  pooling_ncw_sum:
    summary: The sum of each window in one dimension, with channels first.
    like: Sum
    with: ["(n, c, w, x) -> [n, c, w + x] [x] [n, c, w]"]

  pooling_nwc_max:
    summary: The maximum of each window in one dimension, with channels last.
    like: Maximum
    with: ["(n, w, c, x) -> [n, w + x, c] [x] [n, w, c]"]

  pooling_nwc_max_unsigned:
    summary: The unsigned maximum of each window in one dimension, with channels last.
    like: UnsignedMaximum
    with: ["(n, w, c, x) -> [n, w + x, c] [x] [n, w, c]"]

  pooling_ncw_max:
    summary: The maximum of each window in one dimension, with channels first.
    like: Maximum
    with: ["(n, c, w, x) -> [n, c, w + x] [x] [n, c, w]"]

  pooling_nwc_min:
    summary: The minimum of each window in one dimension, with channels last.
    like: Minimum
    with: ["(n, w, c, x) -> [n, w + x, c] [x] [n, w, c]"]

  pooling_nwc_min_unsigned:
    summary: The unsigned minimum of each window in one dimension, with channels last.
    like: UnsignedMinimum
    with: ["(n, w, c, x) -> [n, w + x, c] [x] [n, w, c]"]

  pooling_ndhwc_sum:
    summary: The sum of each window in three dimensions, with channels last.
    like: Sum
    with: ["(n, d, h, w, c, z, y, x) -> [n, d + z, h + y, w + x, c] [z, y, x] [n, d, h, w, c]"]

  pooling_ndhwc_max:
    summary: The maximum of each window in three dimensions, with channels last.
    like: Maximum
    with: ["(n, d, h, w, c, z, y, x) -> [n, d + z, h + y, w + x, c] [z, y, x] [n, d, h, w, c]"]

  pooling_ndhwc_min:
    summary: The minimum of each window in three dimensions, with channels last.
    like: Minimum
    with: ["(n, d, h, w, c, z, y, x) -> [n, d + z, h + y, w + x, c] [z, y, x] [n, d, h, w, c]"]
