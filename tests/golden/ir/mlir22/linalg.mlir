#id = affine_map<(i) -> (i)>
#same = {indexing_maps = [#id, #id], iterator_types = ["parallel"], doc = "b = a", library_call = "copy"}

func.func @generic(%a: tensor<4xf32>, %m: memref<4x?xf32>, %v: memref<4xf32>, %x: f32) {
  %r = linalg.generic #same ins(%a : tensor<4xf32>) outs(%a : tensor<4xf32>) attrs = {tag} {
  ^bb0(%p: f32, %q: f32):
    linalg.yield %p : f32
  } -> tensor<4xf32>
  linalg.generic {
    indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> ()>, affine_map<(i, j) -> (3 - i)>],
    iterator_types = ["parallel", "reduction"]
  } ins(%m, %x : memref<4x?xf32>, f32) outs(%v : memref<4xf32>) {
  ^bb0(%p: f32, %q: f32, %sum: f32):
    %j = linalg.index 1 : index
    %s = arith.addf %p, %sum : f32
    linalg.yield %s : f32
  }
  return
}

func.func @short_and_long(%a: tensor<4xf32>, %m: tensor<4x2xf32>, %t: tensor<2x4xf32>) {
  %0 = linalg.map { arith.addf {fastmath = #arith.fastmath<fast>} } ins(%a, %a : tensor<4xf32>, tensor<4xf32>) outs(%a : tensor<4xf32>)
  %1 = linalg.map ins(%a : tensor<4xf32>) outs(%a : tensor<4xf32>) {tag} (%x: f32, %y: f32) {
    linalg.yield %x : f32
  }
  %2 = linalg.reduce ins(%m : tensor<4x2xf32>) outs(%a : tensor<4xf32>) dimensions = [1] (%x: f32, %y: f32) {
    %s = arith.mulf %y, %x : f32
    linalg.yield %s : f32
  }
  %3:2 = linalg.reduce ins(%m, %m : tensor<4x2xf32>, tensor<4x2xf32>) outs(%a, %a : tensor<4xf32>, tensor<4xf32>) dimensions = [1]
    (%x: f32, %y: f32, %p: f32, %q: f32) {
      linalg.yield %x, %q : f32, f32
    }
  %4 = linalg.transpose ins(%m : tensor<4x2xf32>) outs(%t : tensor<2x4xf32>) permutation = [1, 0]
  %5 = linalg.broadcast ins(%a : tensor<4xf32>) outs(%t : tensor<2x4xf32>) dimensions = [0] {tag}
  %6 = linalg.softmax dimension(0) ins(%a : tensor<4xf32>) outs(%a : tensor<4xf32>) -> tensor<4xf32>
  return
}

func.func @elements(%f: memref<f32>, %i: memref<i8>, %c: memref<complex<f64>>, %b: memref<i1>, %m: memref<2x2xf32>, %d: memref<f64>, %x: f64, %n: i32) {
  linalg.exp ins(%f : memref<f32>) outs(%f : memref<f32>)
  linalg.log ins(%f : memref<f32>) outs(%f : memref<f32>)
  linalg.abs ins(%f : memref<f32>) outs(%f : memref<f32>)
  linalg.ceil ins(%f : memref<f32>) outs(%f : memref<f32>)
  linalg.floor ins(%f : memref<f32>) outs(%f : memref<f32>)
  linalg.negf ins(%f : memref<f32>) outs(%f : memref<f32>)
  linalg.reciprocal ins(%f : memref<f32>) outs(%f : memref<f32>)
  linalg.round ins(%f : memref<f32>) outs(%f : memref<f32>)
  linalg.sqrt ins(%f : memref<f32>) outs(%f : memref<f32>)
  linalg.rsqrt ins(%f : memref<f32>) outs(%f : memref<f32>)
  linalg.square ins(%f : memref<f32>) outs(%f : memref<f32>)
  linalg.tanh ins(%f : memref<f32>) outs(%f : memref<f32>)
  linalg.erf ins(%f : memref<f32>) outs(%f : memref<f32>)
  linalg.add ins(%b, %b : memref<i1>, memref<i1>) outs(%b : memref<i1>)
  linalg.sub ins(%c, %c : memref<complex<f64>>, memref<complex<f64>>) outs(%c : memref<complex<f64>>)
  linalg.mul ins(%i, %i : memref<i8>, memref<i8>) outs(%i : memref<i8>)
  linalg.div ins(%f, %f : memref<f32>, memref<f32>) outs(%f : memref<f32>)
  linalg.div_unsigned ins(%i, %i : memref<i8>, memref<i8>) outs(%i : memref<i8>)
  linalg.max ins(%i, %i : memref<i8>, memref<i8>) outs(%i : memref<i8>)
  linalg.min ins(%f, %f : memref<f32>, memref<f32>) outs(%f : memref<f32>)
  linalg.powf ins(%f, %f : memref<f32>, memref<f32>) outs(%f : memref<f32>)
  linalg.select ins(%b, %f, %f : memref<i1>, memref<f32>, memref<f32>) outs(%f : memref<f32>)
  linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%i : memref<i8>) outs(%c : memref<complex<f64>>)
  linalg.fill ins(%x : f64) outs(%d : memref<f64>) {tag}
  linalg.fill_rng_2d ins(%x, %x, %n : f64, f64, i32) outs(%m : memref<2x2xf32>)
  linalg.elementwise kind=#linalg.elementwise_kind<square> ins(%f : memref<f32>) outs(%f : memref<f32>)
  linalg.elementwise kind=#linalg.elementwise_kind<max_signed>
    indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> ()>, affine_map<(i, j) -> (i, j)>]
    ins(%m, %f : memref<2x2xf32>, memref<f32>) outs(%m : memref<2x2xf32>)
  return
}

!r0 = memref<i32>
!r1 = memref<?xi32>
!r2 = memref<?x?xi32>
!r3 = memref<?x?x?xi32>
!r4 = memref<?x?x?x?xi32>
!r5 = memref<?x?x?x?x?xi32>
!r6 = memref<?x?x?x?x?x?xi32>

func.func @products(%z: i32, %r0: !r0, %r1: !r1, %r2: !r2, %r3: !r3, %r4: !r4, %r5: !r5, %r6: !r6) {
  linalg.dot ins(%r1, %r1 : !r1, !r1) outs(%r0 : !r0)
  linalg.matvec ins(%r2, %r1 : !r2, !r1) outs(%r1 : !r1)
  linalg.vecmat ins(%r1, %r2 : !r1, !r2) outs(%r1 : !r1)
  linalg.batch_matvec ins(%r3, %r2 : !r3, !r2) outs(%r2 : !r2)
  linalg.batch_vecmat ins(%r2, %r3 : !r2, !r3) outs(%r2 : !r2)
  linalg.mmt4d ins(%r4, %r4 : !r4, !r4) outs(%r4 : !r4)
  linalg.batch_mmt4d ins(%r5, %r5 : !r5, !r5) outs(%r5 : !r5)
  linalg.quantized_matmul ins(%r2, %r2, %z, %z : !r2, !r2, i32, i32) outs(%r2 : !r2)
  linalg.quantized_batch_matmul ins(%r3, %r3, %z, %z : !r3, !r3, i32, i32) outs(%r3 : !r3)
  linalg.matmul ins(%r2, %r2 : !r2, !r2) outs(%r2 : !r2)
  linalg.batch_matmul ins(%r3, %r3 : !r3, !r3) outs(%r3 : !r3)
  linalg.batch_reduce_matmul ins(%r3, %r3 : !r3, !r3) outs(%r2 : !r2)
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>]
    {cast = #linalg.type_fn<cast_signed>} ins(%r1, %r2 : !r1, !r2) outs(%r2 : !r2)
  linalg.contract indexing_maps = [#id, #id, affine_map<(i) -> ()>] ins(%r1, %r1 : !r1, !r1) outs(%r0 : !r0)
  return
}

func.func @windows(%z: i32, %r0: !r0, %r1: !r1, %r2: !r2, %r3: !r3, %r4: !r4, %r5: !r5, %r6: !r6) {
  linalg.conv_1d ins(%r1, %r1 : !r1, !r1) outs(%r1 : !r1)
  linalg.conv_2d ins(%r2, %r2 : !r2, !r2) outs(%r2 : !r2)
  linalg.conv_3d ins(%r3, %r3 : !r3, !r3) outs(%r3 : !r3)
  linalg.conv_1d_nwc_wcf ins(%r3, %r3 : !r3, !r3) outs(%r3 : !r3)
  linalg.conv_1d_ncw_fcw ins(%r3, %r3 : !r3, !r3) outs(%r3 : !r3)
  linalg.conv_2d_nhwc_hwcf ins(%r4, %r4 : !r4, !r4) outs(%r4 : !r4)
  linalg.conv_2d_nhwc_fhwc ins(%r4, %r4 : !r4, !r4) outs(%r4 : !r4)
  linalg.conv_2d_nhwc_hwcf_q ins(%r4, %r4, %z, %z : !r4, !r4, i32, i32) outs(%r4 : !r4)
  linalg.conv_2d_nhwc_fhwc_q ins(%r4, %r4, %z, %z : !r4, !r4, i32, i32) outs(%r4 : !r4)
  linalg.conv_2d_nchw_fchw_q ins(%r4, %r4, %z, %z : !r4, !r4, i32, i32) outs(%r4 : !r4)
  linalg.conv_2d_nchw_fchw ins(%r4, %r4 : !r4, !r4) outs(%r4 : !r4)
  linalg.conv_2d_ngchw_fgchw ins(%r5, %r5 : !r5, !r5) outs(%r5 : !r5)
  linalg.conv_2d_ngchw_gfchw ins(%r5, %r5 : !r5, !r5) outs(%r5 : !r5)
  linalg.conv_2d_nhwgc_gfhwc ins(%r5, %r5 : !r5, !r5) outs(%r5 : !r5)
  linalg.conv_2d_nhwgc_gfhwc_q ins(%r5, %r5, %z, %z : !r5, !r5, i32, i32) outs(%r5 : !r5)
  linalg.conv_2d_ngchw_gfchw_q ins(%r5, %r5, %z, %z : !r5, !r5, i32, i32) outs(%r5 : !r5)
  linalg.conv_3d_ndhwc_dhwcf ins(%r5, %r5 : !r5, !r5) outs(%r5 : !r5)
  linalg.conv_3d_ndhwc_dhwcf_q ins(%r5, %r5, %z, %z : !r5, !r5, i32, i32) outs(%r5 : !r5)
  linalg.conv_3d_ncdhw_fcdhw ins(%r5, %r5 : !r5, !r5) outs(%r5 : !r5)
  linalg.depthwise_conv_1d_nwc_wc ins(%r3, %r2 : !r3, !r2) outs(%r3 : !r3)
  linalg.depthwise_conv_1d_ncw_cw ins(%r3, %r2 : !r3, !r2) outs(%r3 : !r3)
  linalg.depthwise_conv_1d_nwc_wcm ins(%r3, %r3 : !r3, !r3) outs(%r4 : !r4)
  linalg.depthwise_conv_2d_nhwc_hwc ins(%r4, %r3 : !r4, !r3) outs(%r4 : !r4)
  linalg.depthwise_conv_2d_nchw_chw ins(%r4, %r3 : !r4, !r3) outs(%r4 : !r4)
  linalg.depthwise_conv_2d_nhwc_hwc_q ins(%r4, %r3, %z, %z : !r4, !r3, i32, i32) outs(%r4 : !r4)
  linalg.depthwise_conv_2d_nhwc_hwcm ins(%r4, %r4 : !r4, !r4) outs(%r5 : !r5)
  linalg.depthwise_conv_2d_nhwc_hwcm_q ins(%r4, %r4, %z, %z : !r4, !r4, i32, i32) outs(%r5 : !r5)
  linalg.depthwise_conv_3d_ndhwc_dhwc ins(%r5, %r4 : !r5, !r4) outs(%r5 : !r5)
  linalg.depthwise_conv_3d_ncdhw_cdhw ins(%r5, %r4 : !r5, !r4) outs(%r5 : !r5)
  linalg.depthwise_conv_3d_ndhwc_dhwcm ins(%r5, %r5 : !r5, !r5) outs(%r6 : !r6)
  linalg.pooling_nhwc_sum ins(%r4, %r2 : !r4, !r2) outs(%r4 : !r4)
  linalg.pooling_nchw_sum ins(%r4, %r2 : !r4, !r2) outs(%r4 : !r4)
  linalg.pooling_nhwc_max ins(%r4, %r2 : !r4, !r2) outs(%r4 : !r4)
  linalg.pooling_nhwc_max_unsigned ins(%r4, %r2 : !r4, !r2) outs(%r4 : !r4)
  linalg.pooling_nchw_max ins(%r4, %r2 : !r4, !r2) outs(%r4 : !r4)
  linalg.pooling_nhwc_min ins(%r4, %r2 : !r4, !r2) outs(%r4 : !r4)
  linalg.pooling_nhwc_min_unsigned ins(%r4, %r2 : !r4, !r2) outs(%r4 : !r4)
  linalg.pooling_nwc_sum ins(%r3, %r1 : !r3, !r1) outs(%r3 : !r3)
  linalg.pooling_ncw_sum ins(%r3, %r1 : !r3, !r1) outs(%r3 : !r3)
  linalg.pooling_nwc_max ins(%r3, %r1 : !r3, !r1) outs(%r3 : !r3)
  linalg.pooling_nwc_max_unsigned ins(%r3, %r1 : !r3, !r1) outs(%r3 : !r3)
  linalg.pooling_ncw_max ins(%r3, %r1 : !r3, !r1) outs(%r3 : !r3)
  linalg.pooling_nwc_min ins(%r3, %r1 : !r3, !r1) outs(%r3 : !r3)
  linalg.pooling_nwc_min_unsigned ins(%r3, %r1 : !r3, !r1) outs(%r3 : !r3)
  linalg.pooling_ndhwc_sum ins(%r5, %r3 : !r5, !r3) outs(%r5 : !r5)
  linalg.pooling_ndhwc_max ins(%r5, %r3 : !r5, !r3) outs(%r5 : !r5)
  linalg.pooling_ndhwc_min ins(%r5, %r3 : !r5, !r3) outs(%r5 : !r5)
  return
}

func.func @strided(%image: tensor<1x9x2xf16>, %filter: tensor<3x2x4xf16>, %out: tensor<1x3x4xf32>) {
  %0 = linalg.conv_1d_nwc_wcf <{strides = dense<2> : tensor<1xi64>}> {dilations = dense<2> : vector<1xi64>}
    ins(%image, %filter : tensor<1x9x2xf16>, tensor<3x2x4xf16>) outs(%out : tensor<1x3x4xf32>) -> tensor<1x3x4xf32>
  return
}

func.func @tiles(%a: tensor<7x8xf32>, %p: tensor<?x4x2x?xf32>, %x: f32, %n: index) {
  %0 = linalg.pack %a padding_value(%x : f32) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [2, %n] into %p : tensor<7x8xf32> -> tensor<?x4x2x?xf32>
  %1 = linalg.unpack %0 outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [2, %n] into %a : tensor<?x4x2x?xf32> -> tensor<7x8xf32>
  return
}

func.func @winograd(%f: tensor<2x3x1x5xf32>, %g: tensor<4x1x5x2xf32>, %i: tensor<1x6x7x5xf32>, %t: tensor<4x1x2x7x1x5xf32>, %o: tensor<1x4x7x5xf32>) {
  %0 = linalg.winograd_filter_transform fmr(F_2_3) ins(%f : tensor<2x3x1x5xf32>) outs(%g : tensor<4x1x5x2xf32>) -> tensor<4x1x5x2xf32>
  %1 = linalg.winograd_input_transform fmr(F_2_3) ins(%i : tensor<1x6x7x5xf32>) outs(%t : tensor<4x1x2x7x1x5xf32>) -> tensor<4x1x2x7x1x5xf32>
  %2 = linalg.winograd_output_transform fmr(F_2_3) ins(%t : tensor<4x1x2x7x1x5xf32>) outs(%o : tensor<1x4x7x5xf32>) -> tensor<1x4x7x5xf32>
  return
}
