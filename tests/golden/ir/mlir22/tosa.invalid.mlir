func.func @f(%x: tensor<2x4xf32>) {
  %0 = tosa.abs %x : (tensor<2x4xf32>) -> tensor<0x4xf32>
  return
}

// -----

func.func @f(%x: tensor<2x4xf32>, %m: tensor<1x4x4xf32>) {
  %0 = tosa.add %x, %m : (tensor<2x4xf32>, tensor<1x4x4xf32>) -> tensor<2x4xf32>
  return
}

// -----

func.func @f(%x: tensor<2x4xf32>, %row: tensor<1x4xf32>) {
  %0 = tosa.add %x, %row : (tensor<2x4xf32>, tensor<1x4xf32>) -> tensor<1x4xf32>
  return
}

// -----

func.func @f(%x: tensor<2x4xf32>) {
  %0 = tosa.maximum %x, %x {nan_mode = SKIP} : (tensor<2x4xf32>, tensor<2x4xf32>) -> tensor<2x4xf32>
  return
}

// -----

func.func @f(%b: tensor<2x4xi8>) {
  %0 = tosa.clamp %b {min_val = 5 : i8, max_val = -5 : i8} : (tensor<2x4xi8>) -> tensor<2x4xi8>
  return
}

// -----

func.func @f(%x: tensor<2x4xf32>) {
  %c1 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.mul %x, %x, %c1 : (tensor<2x4xf32>, tensor<2x4xf32>, tensor<1xi8>) -> tensor<2x4xf32>
  return
}

// -----

func.func @f(%z: tensor<1xf32>, %m: tensor<1x4x4xf32>) {
  %c2 = "tosa.const"() <{values = dense<1.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.matmul %m, %m, %c2, %z : (tensor<1x4x4xf32>, tensor<1x4x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4xf32>
  return
}

// -----

func.func @f(%z: tensor<1xf32>, %image: tensor<1x8x8x2xf32>, %w: tensor<4x3x3x2xf32>, %bias: tensor<4xf32>) {
  %0 = tosa.conv2d %image, %w, %bias, %z, %z {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x8x8x2xf32>, tensor<4x3x3x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x8x8x4xf32>
  return
}

// -----

func.func @f(%z: tensor<1xf32>, %image: tensor<1x8x8x2xf32>) {
  %0 = tosa.avg_pool2d %image, %z, %z {acc_type = i32, kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x8x8x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x2xf32>
  return
}

// -----

func.func @f(%x: tensor<2x4xf32>) {
  %0 = tosa.reduce_sum %x {axis = 2 : i32} : (tensor<2x4xf32>) -> tensor<2x1xf32>
  return
}

// -----

func.func @f(%x: tensor<2x4xf32>, %row: tensor<1x4xf32>) {
  %0 = tosa.concat %x, %row {axis = 1 : i32} : (tensor<2x4xf32>, tensor<1x4xf32>) -> tensor<2x8xf32>
  return
}

// -----

func.func @f(%x: tensor<2x4xf32>) {
  %s = tosa.const_shape {values = dense<[3, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %x, %s : (tensor<2x4xf32>, !tosa.shape<2>) -> tensor<3x3xf32>
  return
}

// -----

func.func @f(%x: tensor<2x4xf32>) {
  %s = "other.op"() : () -> !tosa.shape<2>
  %0 = tosa.tile %x, %s : (tensor<2x4xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return
}

// -----

func.func @f(%x: tensor<2x4xf32>) {
  %0 = tosa.transpose %x {perms = array<i32: 1, 1>} : (tensor<2x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%n: tensor<2x4xi32>, %m: tensor<1x4x4xf32>) {
  %0 = tosa.gather %m, %n : (tensor<1x4x4xf32>, tensor<2x4xi32>) -> tensor<1x4x4xf32>
  return
}

// -----

func.func @f(%n: tensor<2x4xi32>, %z8: tensor<1xi8>, %z32: tensor<1xi32>) {
  %0 = tosa.rescale %n, %z32, %z8, %z8, %z8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<2x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x4xi8>
  return
}

// -----

func.func @f(%data: tensor<1x2x64xf4E2M1FN>, %scale: tensor<1x2x2xf8E8M0FNU>) {
  %0 = tosa.cast_from_block_scaled %data, %scale {block_size = BLOCK_SIZE_32} : (tensor<1x2x64xf4E2M1FN>, tensor<1x2x2xf8E8M0FNU>) -> tensor<1x2x32xf32>
  return
}

// -----

func.func @f(%x: tensor<2x4xf32>) {
  tosa.variable_write @missing, %x : tensor<2x4xf32>
  return
}

// -----

func.func @f(%x: tensor<2x4xf32>, %row: tensor<1x4xf32>, %one: tensor<i1>) {
  %0 = tosa.cond_if %one : tensor<i1> -> tensor<2x4xf32> {
    tosa.yield %x : tensor<2x4xf32>
  } else {
    tosa.yield %row : tensor<1x4xf32>
  }
  return
}
