func.func @f(%a: tensor<2xf32>, %b: tensor<2xf16>) {
  %0 = stablehlo.add %a, %b : (tensor<2xf32>, tensor<2xf16>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<?xf32, #stablehlo.bounds<2>>) {
  %0 = stablehlo.negate %a : (tensor<?xf32, #stablehlo.bounds<2>>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<2xsi32>) {
  %0 = stablehlo.not %a : tensor<2xsi32>
  return
}

// -----

func.func @f(%a: tensor<2xf32, #stablehlo.bounds<2>>) {
  %0 = stablehlo.floor %a : tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<2xi1>, %b: tensor<3xf32>, %c: tensor<3xf32>) {
  %0 = stablehlo.select %a, %b, %c : tensor<2xi1>, tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  %0 = stablehlo.reduce_precision %a, format = e5 : tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  %0 = stablehlo.sqrt %a {result_accuracy = #stablehlo.result_accuracy<ulps = 1, mode = #stablehlo.result_accuracy_mode<HIGHEST>>} : tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  %0 = stablehlo.broadcast_in_dim %a, dims = [0] : (tensor<2xf32>) -> tensor<4x2xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>) {
  %0 = stablehlo.reshape %a : (tensor<2x3xf32>) -> tensor<5xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>) {
  %0 = stablehlo.transpose %a, dims = [1, 1] : (tensor<2x3xf32>) -> tensor<3x3xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<2x4xf32>) {
  %0 = stablehlo.concatenate %a, %b, dim = 0 : (tensor<2x3xf32>, tensor<2x4xf32>) -> tensor<4x3xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>, %b: tensor<f32>) {
  %0 = stablehlo.pad %a, %b, low = [-3], high = [0], interior = [0] : (tensor<2xf32>, tensor<f32>) -> tensor<0xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  %0 = stablehlo.bitcast_convert %a : (tensor<2xf32>) -> tensor<2x3xi8>
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  %0 = stablehlo.slice %a [2:5] : (tensor<4xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>, %b: tensor<i32>) {
  %0 = stablehlo.dynamic_slice %a, %b, sizes = [5] : (tensor<4xf32>, tensor<i32>) -> tensor<5xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %b: tensor<2xi32>) {
  %0 = "stablehlo.gather"(%a, %b) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 2, 4>}> : (tensor<4x4xf32>, tensor<2xi32>) -> tensor<2x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>, %b: tensor<2xi32>, %c: tensor<3xf32>) {
  %0 = "stablehlo.scatter"(%a, %b, %c) <{scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}> ({
  ^bb0(%l: tensor<f32>, %r: tensor<f32>):
    %both = stablehlo.add %l, %r : tensor<f32>
    stablehlo.return %both : tensor<f32>
  }) : (tensor<4xf32>, tensor<2xi32>, tensor<3xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<4x5xf32>) {
  %0 = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<4x5xf32>) -> tensor<2x5xf32>
  return
}

// -----

func.func @f(%a: tensor<1x8x3xf32>, %b: tensor<2x4x5xf32>) {
  %0 = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {} {batch_group_count = 1, feature_group_count = 1} : (tensor<1x8x3xf32>, tensor<2x4x5xf32>) -> tensor<1x7x5xf32>
  return
}

// -----

func.func @f(%a: tensor<1x8x3xf32>, %b: tensor<2x3x5xf32>) {
  %0 = stablehlo.convolution(%a, %b) dim_numbers = [b, 1, f]x[0, i, o]->[b, 0, f], window = {} {batch_group_count = 1, feature_group_count = 1} : (tensor<1x8x3xf32>, tensor<2x3x5xf32>) -> tensor<1x7x5xf32>
  return
}

// -----

func.func @f(%a: tensor<6xcomplex<f32>>) {
  %0 = stablehlo.fft %a, type = IRFFT, length = [6] : (tensor<6xcomplex<f32>>) -> tensor<6xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>, %b: tensor<f32>) {
  %0 = stablehlo.reduce(%a init: %b) applies stablehlo.divide across dimensions = [0] : (tensor<4xf32>, tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @f(%a: tensor<4xi32>, %b: tensor<i32>) {
  %0 = "stablehlo.reduce"(%a, %b) <{dimensions = array<i64: 0>}> ({
  ^bb0(%l: tensor<f32>, %r: tensor<f32>):
    %both = stablehlo.add %l, %r : tensor<f32>
    stablehlo.return %both : tensor<f32>
  }) : (tensor<4xi32>, tensor<i32>) -> tensor<f32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>, %b: tensor<f32>) {
  %0 = "stablehlo.reduce_window"(%a, %b) <{window_dimensions = array<i64: 2>, window_strides = array<i64: 0>}> ({
  ^bb0(%l: tensor<f32>, %r: tensor<f32>):
    %both = stablehlo.add %l, %r : tensor<f32>
    stablehlo.return %both : tensor<f32>
  }) : (tensor<4xf32>, tensor<f32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  %0 = "stablehlo.sort"(%a) ({
  ^bb0(%l: tensor<f32>, %r: tensor<f32>):
    %both = stablehlo.add %l, %r : tensor<f32>
    stablehlo.return %both : tensor<f32>
  }) : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<i32>) {
  %0 = stablehlo.while(%n = %a) : tensor<i32> cond {
    stablehlo.return %n : tensor<i32>
  } do {
    stablehlo.return %n : tensor<i32>
  }
  return
}

// -----

func.func @f(%a: tensor<i1>) {
  %0 = "stablehlo.if"(%a) ({
    stablehlo.return %a : tensor<i1>
  }, {
    stablehlo.return
  }) : (tensor<i1>) -> tensor<i1>
  return
}

// -----

func.func @f(%a: tuple<tensor<f32>>) {
  %0 = stablehlo.get_tuple_element %a[1] : (tuple<tensor<f32>>) -> tensor<f32>
  return
}

// -----

func.func @f(%a: tensor<f32>) {
  %0 = stablehlo.composite "my.op" %a {decomposition = @missing} : (tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @f(%a: tensor<2x2xf32>) {
  stablehlo.custom_call @g(%a) {operand_layouts = [dense<1> : tensor<2xindex>], result_layouts = []} : (tensor<2x2xf32>) -> ()
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  %0 = stablehlo.custom_call @g(%a) : (tensor<2xf32>) -> memref<2xf32>
  return
}

// -----

func.func @f(%a: !stablehlo.token) {
  %0 = "stablehlo.send"(%a) <{channel_handle = #stablehlo.channel_handle<handle = 1, type = 2>}> : (!stablehlo.token) -> !stablehlo.token
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  %0 = "stablehlo.all_reduce"(%a) <{replica_groups = dense<[[0, 2]]> : tensor<1x2xi64>}> ({
  ^bb0(%l: tensor<f32>, %r: tensor<f32>):
    %both = stablehlo.add %l, %r : tensor<f32>
    stablehlo.return %both : tensor<f32>
  }) : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  %0 = "stablehlo.all_gather"(%a) <{all_gather_dim = 0, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>}> : (tensor<2xf32>) -> tensor<5xf32>
  return
}
