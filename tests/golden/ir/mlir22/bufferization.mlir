func.func @f(%t: tensor<?xi8> {bufferization.writable = false, bufferization.access = "read-write"},
             %m: memref<?xi8> {bufferization.buffer_layout = strided<[2]>}, %n: index, %owned: i1) {
  %0 = bufferization.alloc_tensor(%n) size_hint=%n {memory_space = 3 : i32} : tensor<?xi8>
  %1 = bufferization.alloc_tensor() copy(%t) : tensor<?xi8>
  %2 = bufferization.to_buffer %0 read_only : tensor<?xi8> to memref<?xi8, 3>
  %3 = bufferization.to_tensor %m restrict writable : memref<?xi8> to tensor<?xi8>
  %4 = bufferization.clone %m {bufferization.manual_deallocation} : memref<?xi8> to memref<*xi8>
  %5 = bufferization.materialize_in_destination %3 in %1 : (tensor<?xi8>, tensor<?xi8>) -> tensor<?xi8>
  bufferization.materialize_in_destination %5 in restrict writable %m : (tensor<?xi8>, memref<?xi8>) -> ()
  %6:2 = bufferization.dealloc (%m : memref<?xi8>) if (%owned) retain (%2, %4 : memref<?xi8, 3>, memref<*xi8>)
  bufferization.dealloc
  bufferization.dealloc_tensor %0 : tensor<?xi8>
  return
}
