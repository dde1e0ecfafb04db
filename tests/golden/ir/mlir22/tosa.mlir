tosa.variable @state = dense<0.0> : tensor<2x4xf32>
tosa.variable @unset : tensor<?x4xi8>

"other.op"() {
  conv = #tosa.conv_quant<weight_zp = 2, input_zp = -1>,
  target = #tosa.target_env<specification_version = "1.1.draft", level = "8k", profiles = [pro_int, pro_fp], extensions = [int4]>
} : () -> ()

func.func @elementwise(%x: tensor<2x4xf32>, %row: tensor<1x4xf32>, %any: tensor<*xf32>, %n: tensor<2x4xi32>, %b: tensor<2x4xi8>, %p: tensor<2x4xi1>, %z8: tensor<1xi8>, %lut: tensor<256xi8>, %q: tensor<2x4x!quant.uniform<i8:f32, 0.5:3>>) {
  %0 = tosa.abs %x : (tensor<2x4xf32>) -> tensor<?x4xf32>
  %1 = tosa.add %x, %row : (tensor<2x4xf32>, tensor<1x4xf32>) -> tensor<2x4xf32>
  %2 = tosa.maximum %x, %any {z = unit, nan_mode = #tosa.nan_mode<IGNORE>, a = 1} : (tensor<2x4xf32>, tensor<*xf32>) -> tensor<*xf32>
  %3 = tosa.minimum %x, %x {nan_mode = PROPAGATE} : (tensor<2x4xf32>, tensor<2x4xf32>) -> tensor<2x4xf32>
  %4 = tosa.arithmetic_right_shift %n, %n {round = true} : (tensor<2x4xi32>, tensor<2x4xi32>) -> tensor<2x4xi32>
  %5 = tosa.greater %row, %x : (tensor<1x4xf32>, tensor<2x4xf32>) -> tensor<2x4xi1>
  %6 = tosa.select %p, %x, %row : (tensor<2x4xi1>, tensor<2x4xf32>, tensor<1x4xf32>) -> tensor<2x4xf32>
  %7 = tosa.clamp %q {min_val = -5 : i8, max_val = 5 : i8} : (tensor<2x4x!quant.uniform<i8:f32, 0.5:3>>) -> tensor<2x4x!quant.uniform<i8:f32, 0.5:3>>
  %8 = tosa.mul %b, %b, %z8 : (tensor<2x4xi8>, tensor<2x4xi8>, tensor<1xi8>) -> tensor<2x4xi32>
  %9 = tosa.negate %b, %z8, %z8 : (tensor<2x4xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x4xi8>
  %10 = tosa.table %b, %lut : (tensor<2x4xi8>, tensor<256xi8>) -> tensor<2x4xi8>
  %11 = tosa.cast %x : (tensor<2x4xf32>) -> tensor<2x4x!tosa.mxint8>
  %12 = tosa.identity %x : (tensor<2x4xf32>) -> tensor<2x4xf32>
  %13:2 = tosa.custom %x {domain_name = "d", implementation_attrs = "", operator_name = "o"} : (tensor<2x4xf32>) -> (tensor<i1>, tensor<f16>)
  return
}

func.func @networks(%x: tensor<2x4xf32>, %z: tensor<1xf32>, %image: tensor<1x8x8x2xf32>, %volume: tensor<1x4x4x4x2xf32>, %w: tensor<4x3x3x2xf32>, %w3: tensor<4x1x1x1x2xf32>, %dw: tensor<3x3x2x2xf32>, %bias: tensor<4xf32>, %m: tensor<1x4x4xf32>) {
  %0 = tosa.conv2d %image, %w, %bias, %z, %z {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x8x8x2xf32>, tensor<4x3x3x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x6x6x4xf32>
  %1 = tosa.conv3d %volume, %w3, %bias, %z, %z {acc_type = f32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 3>} : (tensor<1x4x4x4x2xf32>, tensor<4x1x1x1x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x2x4xf32>
  %2 = tosa.depthwise_conv2d %image, %dw, %z, %z, %z {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x8x8x2xf32>, tensor<3x3x2x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x6x6x4xf32>
  %3 = tosa.transpose_conv2d %image, %w, %bias, %z, %z {acc_type = f32, local_bound = true, out_pad = array<i64: 0, -1, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x8x8x2xf32>, tensor<4x3x3x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x16x17x4xf32>
  %4 = tosa.avg_pool2d %image, %z, %z {acc_type = f32, kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x8x8x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x2xf32>
  %5 = tosa.max_pool2d %image {nan_mode = IGNORE, kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x8x8x2xf32>) -> tensor<1x4x4x2xf32>
  %6 = tosa.matmul %m, %m, %z, %z : (tensor<1x4x4xf32>, tensor<1x4x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4xf32>
  %7:2 = tosa.fft2d %m, %m {inverse = false} : (tensor<1x4x4xf32>, tensor<1x4x4xf32>) -> (tensor<1x4x4xf32>, tensor<1x4x4xf32>)
  %8:2 = tosa.rfft2d %m : (tensor<1x4x4xf32>) -> (tensor<1x4x3xf32>, tensor<1x4x3xf32>)
  %9 = tosa.argmax %x {axis = 1 : i32} : (tensor<2x4xf32>) -> tensor<2xi32>
  %10 = tosa.reduce_max %x {axis = 0 : i32, nan_mode = IGNORE} : (tensor<2x4xf32>) -> tensor<1x4xf32>
  %11 = tosa.reduce_sum %x {axis = 1 : i32} : (tensor<2x4xf32>) -> tensor<2x1xf32>
  return
}

func.func @layout(%x: tensor<2x4xf32>, %row: tensor<1x4xf32>, %z: tensor<1xf32>, %image: tensor<1x8x8x2xf32>, %m: tensor<1x4x4xf32>, %ids: tensor<1x4xi32>) {
  %two = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %four = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %flat = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %zeros = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.concat %x, %row {axis = 0 : i32} : (tensor<2x4xf32>, tensor<1x4xf32>) -> tensor<3x4xf32>
  %1 = tosa.pad %x, %four, %z : (tensor<2x4xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<5x7xf32>
  %2 = tosa.reshape %x, %flat : (tensor<2x4xf32>, !tosa.shape<1>) -> tensor<8xf32>
  %3 = tosa.reverse %x {axis = 1 : i32} : (tensor<2x4xf32>) -> tensor<2x4xf32>
  %4 = tosa.slice %x, %zeros, %two : (tensor<2x4xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2xf32>
  %5 = tosa.tile %x, %two : (tensor<2x4xf32>, !tosa.shape<2>) -> tensor<2x8xf32>
  %6 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x4xf32>) -> tensor<4x2xf32>
  %7 = tosa.gather %m, %ids : (tensor<1x4x4xf32>, tensor<1x4xi32>) -> tensor<1x4x4xf32>
  %8 = tosa.scatter %m, %ids, %m : (tensor<1x4x4xf32>, tensor<1x4xi32>, tensor<1x4x4xf32>) -> tensor<1x4x4xf32>
  %9 = tosa.resize %image, %four, %zeros, %zeros {mode = BILINEAR} : (tensor<1x8x8x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x15x15x2xf32>
  return
}

func.func @shapes(%x: tensor<2x4xf32>) {
  %two = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %c1 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %0 = tosa.add_shape %two, %two : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %1 = tosa.exp2_shape %0 : (!tosa.shape<2>) -> !tosa.shape<2>
  %2 = tosa.dim %x {axis = 1 : i32} : (tensor<2x4xf32>) -> !tosa.shape<1>
  %3 = tosa.concat_shape %1, %2 : (!tosa.shape<2>, !tosa.shape<1>) -> !tosa.shape<3>
  %4 = tosa.slice_shape %3, %c1, %c1 : (!tosa.shape<3>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<1>
  %5 = tosa.sub_shape %two, %two : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %6 = tosa.mul_shape %two, %two : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %7 = tosa.div_ceil_shape %two, %two : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %8 = tosa.div_floor_shape %two, %two : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %9 = tosa.mod_shape %two, %two : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %10 = tosa.max_shape %two, %two : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %11 = tosa.min_shape %two, %two : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %12 = tosa.log2_ceil_shape %two : (!tosa.shape<2>) -> !tosa.shape<2>
  %13 = tosa.log2_floor_shape %two : (!tosa.shape<2>) -> !tosa.shape<2>
  return
}

func.func @scaling(%n: tensor<2x4xi32>, %b: tensor<2x4xi8>, %z8: tensor<1xi8>, %z32: tensor<1xi32>, %wide: tensor<1x2x64xf32>, %data: tensor<1x2x64xf4E2M1FN>, %scale: tensor<1x2x2xf8E8M0FNU>) {
  %zero = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %0 = tosa.apply_scale %n, %n, %b {rounding_mode = SINGLE_ROUND} : (tensor<2x4xi32>, tensor<2x4xi32>, tensor<2x4xi8>) -> tensor<2x4xi32>
  %1 = tosa.rescale %n, %z32, %z8, %zero, %z8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<2x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x4xi8>
  %2:2 = tosa.cast_to_block_scaled %wide {block_size = BLOCK_SIZE_32} : (tensor<1x2x64xf32>) -> (tensor<1x2x64xf4E2M1FN>, tensor<1x2x2xf8E8M0FNU>)
  %3 = tosa.cast_from_block_scaled %data, %scale {block_size = BLOCK_SIZE_32} : (tensor<1x2x64xf4E2M1FN>, tensor<1x2x2xf8E8M0FNU>) -> tensor<1x2x64xf32>
  %4 = tosa.matmul_t_block_scaled %data, %scale, %data, %scale {block_size = BLOCK_SIZE_32} : (tensor<1x2x64xf4E2M1FN>, tensor<1x2x2xf8E8M0FNU>, tensor<1x2x64xf4E2M1FN>, tensor<1x2x2xf8E8M0FNU>) -> tensor<1x2x2xf32>
  return
}

func.func @control_flow(%x: tensor<2x4xf32>, %one: tensor<i1>) {
  %0 = tosa.variable_read @state : tensor<2x4xf32>
  %1 = tosa.cond_if %one : tensor<i1> -> tensor<2x4xf32> {
    tosa.yield %0 : tensor<2x4xf32>
  } else {
    tosa.yield %x : tensor<2x4xf32>
  }
  %2 = tosa.cond_if %one (%a = %x) : tensor<i1> (tensor<2x4xf32>) -> tensor<?x4xf32> {
  ^bb0(%a: tensor<2x4xf32>):
    tosa.yield %a : tensor<2x4xf32>
  } else {
  ^bb0(%a: tensor<2x4xf32>):
    tosa.yield %1 : tensor<2x4xf32>
  } {note}
  %3 = tosa.while_loop (%a = %one) : (tensor<i1>) -> tensor<i1> {
    tosa.yield %a : tensor<i1>
  } do {
  ^bb0(%a: tensor<i1>):
    %4 = tosa.logical_not %a : (tensor<i1>) -> tensor<i1>
    tosa.yield %4 : tensor<i1>
  } attributes {note}
  tosa.variable_write @state, %1 : tensor<2x4xf32>
  return
}
