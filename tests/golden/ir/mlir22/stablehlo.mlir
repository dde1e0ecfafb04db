func.func @elementwise(%x: tensor<3xf32>, %open: tensor<?xf32, #stablehlo.bounds<5>>, %n: tensor<3xui8>, %p: tensor<i1>, %one: tensor<f32>) {
  %0 = stablehlo.add %x, %x : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %1 = stablehlo.multiply %x, %open {a.b} : (tensor<3xf32>, tensor<?xf32, #stablehlo.bounds<5>>) -> tensor<?xf32>
  %2 = stablehlo.popcnt %n : tensor<3xui8>
  %3 = stablehlo.tanh %x {result_accuracy = #stablehlo.result_accuracy<rtol = 0.25, ulps = 2, mode = #stablehlo.result_accuracy_mode<TOLERANCE>>} : tensor<3xf32>
  %4 = stablehlo.log %x {result_accuracy = #stablehlo.result_accuracy<atol = 0.0, mode = #stablehlo.result_accuracy_mode<DEFAULT>>} : tensor<3xf32>
  %5 = stablehlo.complex %x, %x : tensor<3xcomplex<f32>>
  %6 = stablehlo.abs %5 : (tensor<3xcomplex<f32>>) -> tensor<3xf32>
  %7 = stablehlo.compare GE, %n, %n, UNSIGNED : (tensor<3xui8>, tensor<3xui8>) -> tensor<3xi1>
  %8 = stablehlo.select %p, %x, %x : tensor<i1>, tensor<3xf32>
  %9 = stablehlo.select %7, %x, %1 : (tensor<3xi1>, tensor<3xf32>, tensor<?xf32>) -> tensor<3xf32>
  %10 = stablehlo.clamp %one, %x, %x : (tensor<f32>, tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %11 = stablehlo.convert %n : (tensor<3xui8>) -> tensor<3xbf16>
  %12 = stablehlo.reduce_precision %x, format = e5m2 : tensor<3xf32>
  %13 = stablehlo.is_finite %x : (tensor<3xf32>) -> tensor<3xi1>
  return
}

func.func @shapes(%m: tensor<2x3xf32>, %zero: tensor<f32>, %n: tensor<i32>, %state: tensor<2xui64>) {
  %shape = stablehlo.constant dense<[3, 2]> : tensor<2xi64>
  %half = stablehlo.constant() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %0 = stablehlo.iota dim = 1 : tensor<2x3xi16>
  %1 = stablehlo.broadcast %m, sizes = [4] : (tensor<2x3xf32>) -> tensor<4x2x3xf32>
  %2 = stablehlo.broadcast_in_dim %m, dims = [2, 0] : (tensor<2x3xf32>) -> tensor<3x5x2xf32>
  %3 = stablehlo.dynamic_broadcast_in_dim %m, %shape, dims = [1, 0] {known_nonexpanding_dimensions = array<i64: 0>} : (tensor<2x3xf32>, tensor<2xi64>) -> tensor<?x2xf32>
  %4 = stablehlo.dynamic_reshape %m, %shape : (tensor<2x3xf32>, tensor<2xi64>) -> tensor<3x?xf32>
  %5 = stablehlo.transpose %m, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %6 = stablehlo.set_dimension_size %m, %n, dim = 0 : (tensor<2x3xf32>, tensor<i32>) -> tensor<?x3xf32, #stablehlo.bounds<2, ?>>
  %7 = stablehlo.concatenate %m, %6, dim = 0 : (tensor<2x3xf32>, tensor<?x3xf32, #stablehlo.bounds<2, ?>>) -> tensor<?x3xf32, #stablehlo.bounds<4, ?>>
  %8 = stablehlo.pad %m, %zero, low = [1, -1], high = [0, 2], interior = [0, 1] : (tensor<2x3xf32>, tensor<f32>) -> tensor<3x6xf32>
  %9 = stablehlo.dynamic_pad %m, %zero, %shape, %shape, %shape : (tensor<2x3xf32>, tensor<f32>, tensor<2xi64>, tensor<2xi64>, tensor<2xi64>) -> tensor<11x11xf32>
  %10 = stablehlo.bitcast_convert %m : (tensor<2x3xf32>) -> tensor<2x3x4xui8>
  %11 = stablehlo.rng %zero, %half, %shape, distribution = NORMAL : (tensor<f32>, tensor<f32>, tensor<2xi64>) -> tensor<3x2xf32>
  %12:2 = stablehlo.rng_bit_generator %state, algorithm = PHILOX : (tensor<2xui64>) -> (tensor<2xui64>, tensor<7xui32>)
  return
}

func.func @slices(%m: tensor<5x7xf32>, %at: tensor<i32>, %rows: tensor<3x1xi32>, %sizes: tensor<2xi32>) {
  %0 = stablehlo.slice %m [1:4:1, 0:7:3] : (tensor<5x7xf32>) -> tensor<3x3xf32>
  %1 = stablehlo.dynamic_slice %m, %at, %at, sizes = [2, 2] : (tensor<5x7xf32>, tensor<i32>, tensor<i32>) -> tensor<2x2xf32>
  %2 = stablehlo.dynamic_update_slice %m, %1, %at, %at : (tensor<5x7xf32>, tensor<2x2xf32>, tensor<i32>, tensor<i32>) -> tensor<5x7xf32>
  %3 = "stablehlo.gather"(%m, %rows) <{
    dimension_numbers = #stablehlo.gather<index_vector_dim = 1, offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0],>,
    slice_sizes = array<i64: 1, 7>
  }> : (tensor<5x7xf32>, tensor<3x1xi32>) -> tensor<3x7xf32>
  %4 = "stablehlo.dynamic_gather"(%m, %rows, %sizes) <{
    dimension_numbers = #stablehlo.gather<offset_dims = [0], collapsed_slice_dims = [1], start_index_map = [1], index_vector_dim = 1>
  }> : (tensor<5x7xf32>, tensor<3x1xi32>, tensor<2xi32>) -> tensor<?x3xf32>
  %5 = "stablehlo.scatter"(%m, %rows, %3) <{
    scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>,
    unique_indices = true
  }> ({
  ^bb0(%l: tensor<f32>, %r: tensor<f32>):
    %both = stablehlo.add %l, %r : tensor<f32>
    stablehlo.return %both : tensor<f32>
  }) : (tensor<5x7xf32>, tensor<3x1xi32>, tensor<3x7xf32>) -> tensor<5x7xf32>
  return
}

func.func @algebra(%a: tensor<2x9x4xf32>, %kernel: tensor<3x2x6xf32>, %padding: tensor<1x2xi64>, %v: tensor<4xf32>, %square: tensor<4x4xf32>) {
  %0 = stablehlo.dot %square, %v, precision = [HIGH, HIGHEST] : (tensor<4x4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %1 = stablehlo.dot_general %a, %a, batching_dims = [0] x [0], contracting_dims = [1] x [1], algorithm = <lhs_precision_type = tf32, rhs_precision_type = tf32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 3, allow_imprecise_accumulation = false> : (tensor<2x9x4xf32>, tensor<2x9x4xf32>) -> tensor<2x4x4xf32>
  %2 = stablehlo.convolution(%a, %kernel) dim_numbers = [b, 0, f]x[0, i, o]->[f, b, 0], window = {reverse = [1], pad = [[1, 2]], stride = [2], rhs_dilate = [2]} {batch_group_count = 1, feature_group_count = 2} : (tensor<2x9x4xf32>, tensor<3x2x6xf32>) -> tensor<6x2x4xf32>
  %3 = "stablehlo.dynamic_conv"(%a, %kernel, %padding) <{
    batch_group_count = 1, feature_group_count = 2, dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>
  }> : (tensor<2x9x4xf32>, tensor<3x2x6xf32>, tensor<1x2xi64>) -> tensor<2x?x6xf32>
  %4 = stablehlo.cholesky %square, lower = true : tensor<4x4xf32>
  %5 = stablehlo.fft %a, type = RFFT, length = [9, 4] : (tensor<2x9x4xf32>) -> tensor<2x9x3xcomplex<f32>>
  %6 = "stablehlo.batch_norm_inference"(%a, %v, %v, %v, %v) <{epsilon = 0.5 : f32, feature_index = 2}> : (tensor<2x9x4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) -> tensor<2x9x4xf32>
  %7:3 = "stablehlo.batch_norm_training"(%a, %v, %v) <{epsilon = 0.5 : f32, feature_index = 2}> : (tensor<2x9x4xf32>, tensor<4xf32>, tensor<4xf32>) -> (tensor<2x9x4xf32>, tensor<4xf32>, tensor<4xf32>)
  %8:3 = "stablehlo.batch_norm_grad"(%a, %v, %7#1, %7#2, %6) <{epsilon = 0.5 : f32, feature_index = 2}> : (tensor<2x9x4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<2x9x4xf32>) -> (tensor<2x9x4xf32>, tensor<4xf32>, tensor<4xf32>)
  return
}

func.func @reductions(%x: tensor<6xf32>, %zero: tensor<f32>, %n: tensor<6xi8>, %none: tensor<i8>) {
  %0 = stablehlo.reduce(%x init: %zero) applies stablehlo.maximum across dimensions = [0] : (tensor<6xf32>, tensor<f32>) -> tensor<f32>
  %1:2 = stablehlo.reduce(%x init: %zero), (%n init: %none) across dimensions = [0] : (tensor<6xf32>, tensor<6xi8>, tensor<f32>, tensor<i8>) -> (tensor<f32>, tensor<i32>)
   reducer(%a: tensor<f32>, %b: tensor<f32>) (%c: tensor<i32>, %d: tensor<i32>) {
    stablehlo.return %a, %d : tensor<f32>, tensor<i32>
  }
  %2 = "stablehlo.reduce_window"(%x, %zero) <{window_dimensions = array<i64: 3>, window_strides = array<i64: 2>, padding = dense<[[1, 0]]> : tensor<1x2xi64>}> ({
  ^bb0(%l: tensor<f32>, %r: tensor<f32>):
    %both = stablehlo.add %l, %r : tensor<f32>
    stablehlo.return %both : tensor<f32>
  }) : (tensor<6xf32>, tensor<f32>) -> tensor<3xf32>
  %3 = "stablehlo.select_and_scatter"(%x, %2, %zero) <{window_dimensions = array<i64: 2>, window_strides = array<i64: 2>}> ({
  ^bb0(%l: tensor<f32>, %r: tensor<f32>):
    %less = stablehlo.compare LT, %l, %r, TOTALORDER : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %less : tensor<i1>
  }, {
  ^bb0(%l: tensor<f32>, %r: tensor<f32>):
    %both = stablehlo.add %l, %r : tensor<f32>
    stablehlo.return %both : tensor<f32>
  }) : (tensor<6xf32>, tensor<3xf32>, tensor<f32>) -> tensor<6xf32>
  %4 = "stablehlo.map"(%x, %x) <{dimensions = array<i64: 0>}> ({
  ^bb0(%l: tensor<f32>, %r: tensor<f32>):
    %both = stablehlo.power %l, %r : tensor<f32>
    stablehlo.return %both : tensor<f32>
  }) : (tensor<6xf32>, tensor<6xf32>) -> tensor<6xf32>
  %5 = "stablehlo.sort"(%x) <{is_stable = true}> ({
  ^bb0(%l: tensor<f32>, %r: tensor<f32>):
    %less = stablehlo.compare LT, %l, %r, TOTALORDER : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %less : tensor<i1>
  }) : (tensor<6xf32>) -> tensor<6xf32>
  return
}

func.func private @double(tensor<2xf32>) -> tensor<2xf32>

func.func @control_flow(%p: tensor<i1>, %n: tensor<i32>, %x: tensor<2xf32>, %y: tensor<?xf32>) {
  %0 = "stablehlo.if"(%p) ({
    stablehlo.return %x : tensor<2xf32>
  }, {
    stablehlo.return %y : tensor<?xf32>
  }) : (tensor<i1>) -> tensor<?xf32>
  "stablehlo.case"(%n) ({
    stablehlo.return
  }) : (tensor<i32>) -> ()
  %1:2 = stablehlo.while(%more = %p, %sum = %x) : tensor<i1>, tensor<2xf32> attributes {a.b} cond {
    stablehlo.return %more : tensor<i1>
  } do {
    %next = stablehlo.composite "my.double" %sum {decomposition = @double, version = 2 : i32} : (tensor<2xf32>) -> tensor<2xf32>
    stablehlo.return %more, %next : tensor<i1>, tensor<2xf32>
  }
  %2 = stablehlo.tuple %p, %x : tuple<tensor<i1>, tensor<2xf32>>
  %3 = stablehlo.get_tuple_element %2[1] : (tuple<tensor<i1>, tensor<2xf32>>) -> tensor<2xf32>
  %4:2 = stablehlo.optimization_barrier %n, %x : tensor<i32>, tensor<2xf32>
  %5 = stablehlo.custom_call @Pin(%x) : (tensor<2xf32>) -> memref<2xf32>
  %6 = stablehlo.custom_call @"my kernel"(%5) {
    api_version = 4 : i32, backend_config = {tile = 8}, has_side_effect = true,
    operand_layouts = [dense<0> : tensor<1xindex>], result_layouts = [dense<0> : tensor<1xindex>],
    output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>]
  } : (memref<2xf32>) -> memref<2xf32>
  return
}

func.func @communication(%x: tensor<4x2xf32>) {
  %start = stablehlo.create_token : !stablehlo.token
  %0:2 = "stablehlo.recv"(%start) <{channel_handle = #stablehlo.channel_handle<handle = 7, type = 3>, is_host_transfer = true}> : (!stablehlo.token) -> (tensor<i8>, !stablehlo.token)
  %1 = "stablehlo.outfeed"(%x, %0#1) : (tensor<4x2xf32>, !stablehlo.token) -> !stablehlo.token
  %2 = stablehlo.after_all %start, %1 : !stablehlo.token
  %3 = "stablehlo.all_gather"(%x) <{
    all_gather_dim = 1,
    replica_groups = #stablehlo.replica_group_mesh_axes<mesh = #stablehlo.mesh<axes = [<name = "row", size = 4>]>, axes = [#stablehlo.axis_ref<name = "row", sub_axis_info = (1)2>]>
  }> : (tensor<4x2xf32>) -> tensor<4x4xf32>
  %4 = "stablehlo.all_reduce"(%x) <{replica_groups = dense<[[0, 2], [1, -1]]> : tensor<2x2xi64>}> ({
  ^bb0(%l: tensor<f64>, %r: tensor<f64>):
    %both = stablehlo.add %l, %r : tensor<f64>
    stablehlo.return %both : tensor<f64>
  }) : (tensor<4x2xf32>) -> tensor<4x2xf64>
  %5 = "stablehlo.reduce_scatter"(%x) <{replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, scatter_dimension = 0}> ({
  ^bb0(%l: tensor<f32>, %r: tensor<f32>):
    %both = stablehlo.add %l, %r : tensor<f32>
    stablehlo.return %both : tensor<f32>
  }) : (tensor<4x2xf32>) -> tensor<2x2xf32>
  %6 = "stablehlo.all_to_all"(%x) <{concat_dimension = 1, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, split_count = 2, split_dimension = 0}> : (tensor<4x2xf32>) -> tensor<2x4xf32>
  %7 = "stablehlo.collective_broadcast"(%x) <{replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>}> : (tensor<4x2xf32>) -> tensor<4x2xf32>
  %8 = "stablehlo.async_start"(%x) ({
  ^bb0(%sent: tensor<4x2xf32>):
    %moved = "stablehlo.collective_permute"(%sent) <{source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>}> : (tensor<4x2xf32>) -> tensor<4x2xf32>
    stablehlo.return %moved : tensor<4x2xf32>
  }) : (tensor<4x2xf32>) -> !stablehlo.future<tensor<4x2xf32>>
  %9 = "stablehlo.async_done"(%8) : (!stablehlo.future<tensor<4x2xf32>>) -> tensor<4x2xf32>
  return
}
