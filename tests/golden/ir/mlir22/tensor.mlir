func.func @elements(%t: tensor<3x?xf32>, %u: tensor<*xf32>, %i: index, %x: f32) {
  %0 = tensor.bitcast %t : tensor<3x?xf32> to tensor<?x5xui32>
  %1 = tensor.cast %u {note} : tensor<*xf32> to tensor<7xf32>
  %2 = tensor.dim {note} %u, %i : tensor<*xf32>
  %3 = tensor.rank %u : tensor<*xf32>
  %4 = tensor.empty(%i) : tensor<?x3xi8, "packed">
  %5 = tensor.extract %t[%i, %2] : tensor<3x?xf32>
  %6 = tensor.insert %x into %t[%i, %3] : tensor<3x?xf32>
  %7 = tensor.from_elements %x, %5 : tensor<1x2xf32>
  %8 = tensor.splat %x : tensor<3xf32>
  %9 = tensor.splat %x[%i] : tensor<3x?xf32>
  %10 = tensor.generate %i {
  ^bb0(%row: index, %column: index):
    tensor.yield %column : index
  } : tensor<?x3xindex>
  return
}

// -----

func.func @shapes(%t: tensor<3x?x5xf32>, %one: tensor<f32>, %sizes: tensor<2xi32>, %i: index, %x: f32) {
  %0 = tensor.collapse_shape %t [[0], [1, 2]] : tensor<3x?x5xf32> into tensor<3x?xf32>
  %1 = tensor.expand_shape %0 [[0, 1], [2]] output_shape [1, 3, %i] : tensor<3x?xf32> into tensor<1x3x?xf32>
  %2 = tensor.expand_shape %one [] output_shape [1] : tensor<f32> into tensor<1xf32>
  %3 = tensor.concat dim(2) %t, %t : (tensor<3x?x5xf32>, tensor<3x?x5xf32>) -> tensor<?x7x10xf32>
  %4 = tensor.reshape %t(%sizes) : (tensor<3x?x5xf32>, tensor<2xi32>) -> tensor<?x15xf32>
  %5 = tensor.pad %0 nofold low[1, %i] high[2, 0] {
  ^bb0(%row: index, %column: index):
    tensor.yield %x : f32
  } : tensor<3x?xf32> to tensor<6x?xf32>
  return
}

// -----

func.func @slices(%t: tensor<9x7xf32>, %places: tensor<5x1xi32>, %i: index) {
  %0 = tensor.extract_slice %t[%i, 0] [1, 4] [1, 2] : tensor<9x7xf32> to tensor<4xf32>
  %1 = tensor.insert_slice %0 into %t[8, %i] [4, 1] [-2, %i] : tensor<4xf32> into tensor<9x7xf32>
  %2 = tensor.gather %t[%places] gather_dims([0]) : (tensor<9x7xf32>, tensor<5x1xi32>) -> tensor<5x7xf32>
  %3 = tensor.scatter %2 into %t[%places] scatter_dims([0]) unique
    : (tensor<5x7xf32>, tensor<9x7xf32>, tensor<5x1xi32>) -> tensor<9x7xf32>
  %4 = scf.forall (%row) in (9) shared_outs(%out = %t) -> tensor<9x7xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %0 into %out[%row, 3] [1, 4] [1, 1] : tensor<4xf32> into tensor<9x7xf32>
    }
  }
  return
}
