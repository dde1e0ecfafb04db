func.func @f(%t: tensor<6xf32>) {
  %0 = tensor.bitcast %t : tensor<6xf32> to tensor<6xi16>
  return
}

// -----

func.func @f(%t: tensor<6xf32>) {
  %0 = tensor.cast %t : tensor<6xf32> to tensor<7xf32>
  return
}

// -----

func.func @f(%t: tensor<6xf32>) {
  %0 = tensor.cast %t : tensor<6xf32> to tensor<6xi32>
  return
}

// -----

func.func @f(%t: tensor<6xf32>) {
  %0 = tensor.extract %t[] : tensor<6xf32>
  return
}

// -----

func.func @f() {
  %0 = tensor.empty() : tensor<?xf32>
  return
}

// -----

func.func @f(%x: f32) {
  %0 = tensor.from_elements %x : tensor<2xf32>
  return
}

// -----

func.func @f(%x: f32) {
  %0 = tensor.generate {
    tensor.yield %x : f32
  } : tensor<2xf32>
  return
}

// -----

func.func @f(%t: tensor<6xf32>) {
  %0 = tensor.concat dim(0) %t, %t : (tensor<6xf32>, tensor<6xf32>) -> tensor<11xf32>
  return
}

// -----

func.func @f(%t: tensor<6xf32>) {
  %0 = tensor.expand_shape %t [[0, 1]] output_shape [2, 4] : tensor<6xf32> into tensor<2x4xf32>
  return
}

// -----

func.func @f(%t: tensor<6xf32>) {
  %0 = tensor.expand_shape %t [[1, 0]] output_shape [2, 3] : tensor<6xf32> into tensor<2x3xf32>
  return
}

// -----

func.func @f(%t: tensor<6xf32>, %x: f32) {
  %0 = tensor.pad %t low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<6xf32> to tensor<7xf32>
  return
}

// -----

func.func @f(%t: tensor<6xf32>, %s: tensor<?xi32>) {
  %0 = tensor.reshape %t(%s) : (tensor<6xf32>, tensor<?xi32>) -> tensor<?xf32>
  return
}

// -----

func.func @f(%t: tensor<6xf32>) {
  %0 = tensor.extract_slice %t[1] [3] [3] : tensor<6xf32> to tensor<3xf32>
  return
}

// -----

func.func @f(%t: tensor<6xf32>) {
  %0 = tensor.extract_slice %t[0] [3] [1] : tensor<6xf32> to tensor<f32>
  return
}

// -----

func.func @f(%t: tensor<6xf32>) {
  %0 = tensor.insert_slice %t into %t[-1] [6] [1] : tensor<6xf32> into tensor<6xf32>
  return
}

// -----

func.func @f(%t: tensor<6xf32>) {
  tensor.parallel_insert_slice %t into %t[0] [6] [1] : tensor<6xf32> into tensor<6xf32>
  return
}

// -----

func.func @f(%t: tensor<6xf32>, %p: tensor<6x1xi8>) {
  %0 = tensor.gather %t[%p] gather_dims([1]) : (tensor<6xf32>, tensor<6x1xi8>) -> tensor<6xf32>
  return
}

// -----

func.func @f(%t: tensor<6xf32>, %p: tensor<6x1xi8>) {
  %0 = tensor.scatter %t into %t[%p] scatter_dims([0]) : (tensor<6xf32>, tensor<6xf32>, tensor<6x1xi8>) -> tensor<6xf32>
  return
}
