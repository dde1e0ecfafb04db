func.func @f() {
  %0 = bufferization.alloc_tensor() : tensor<?xi8>
  return
}

// -----

func.func @f(%t: tensor<?xi8>, %n: index) {
  %0 = bufferization.alloc_tensor(%n) copy(%t) : tensor<?xi8>
  return
}

// -----

func.func @f(%t: tensor<3xi8>, %m: memref<3xi8>) {
  %0 = bufferization.to_buffer %t : tensor<3xi8> to memref<?xi8>
  return
}

// -----

func.func @f(%t: tensor<3xi8>, %m: memref<3xi8>) {
  %0 = bufferization.to_tensor %m : memref<3xi8> to tensor<3xi16>
  return
}

// -----

func.func @f(%t: tensor<3xi8>, %m: memref<3xi8>) {
  bufferization.materialize_in_destination %t in %m : (tensor<3xi8>, memref<3xi8>) -> ()
  return
}

// -----

func.func @f(%t: tensor<3xi8>, %m: memref<3xi8>) {
  bufferization.materialize_in_destination %t in %t : (tensor<3xi8>, tensor<3xi8>) -> ()
  return
}

// -----

func.func @f(%t: tensor<3xi8>, %m: memref<3xi8>) {
  bufferization.dealloc (%m : memref<3xi8>) if ()
  return
}

// -----

func.func @f(%t: tensor<3xi8>, %m: memref<3xi8>) {
  %0 = bufferization.to_tensor %m {bufferization.manual_deallocation} : memref<3xi8> to tensor<3xi8>
  return
}

// -----

func.func @f(%t: tensor<3xi8> {bufferization.access = "append"}) {
  return
}

// -----

func.func @f(%t: tensor<3xi8> {bufferization.pinned}) {
  return
}

// -----

func.func private @f(tensor<3xi8> {bufferization.writable = true})
