func.func @f(%m: memref<6x10xf32>, %i: index, %x: f32) {
  %a = memref.alloc() : memref<?xi8>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>, %i: index, %x: f32) {
  %a = memref.alloc() : memref<2xi8, offset: 0, strides: [?]>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>, %i: index, %x: f32) {
  %a = memref.load %m[%i] : memref<6x10xf32>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>, %i: index, %x: f32) {
  memref.store %x, %m[] : memref<6x10xf32>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>, %i: index, %x: f32) {
  %a = memref.atomic_rmw andi %x, %m[%i, %i] : (f32, memref<6x10xf32>) -> f32
  return
}

// -----

func.func @f(%m: memref<6x10xf32>, %i: index, %x: f32) {
  %a = memref.generic_atomic_rmw %m[%i, %i] : memref<6x10xf32> {
  ^bb0(%old: f32):
    memref.store %old, %m[%i, %i] : memref<6x10xf32>
    memref.atomic_yield %old : f32
  }
  return
}

// -----

func.func @f(%m: memref<6x10xf32>, %i: index, %x: f32) {
  %a = memref.alloca_scope -> i8 {
    memref.alloca_scope.return %x : f32
  }
  return
}

// -----

func.func @f(%m: memref<6x10xf32>, %i: index, %x: f32) {
  memref.prefetch %m[%i, %i], read, locality<4>, data : memref<6x10xf32>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>, %i: index, %x: f32) {
  memref.dma_start %m[%i, %i], %m[%i], %i, %m[%i, %i] : memref<6x10xf32>, memref<6x10xf32>, memref<6x10xf32>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>, %i: index, %x: f32) {
  %a = memref.get_global @f : memref<2xi8>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>, %i: index, %x: f32) {
  %a = memref.cast %m : memref<6x10xf32> to memref<6x10xf32, offset: 0, strides: [11, 1]>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>, %i: index, %x: f32) {
  %a = memref.subview %m[1, 0] [2, 2] [1, 1] : memref<6x10xf32> to memref<2x2xf32, offset: 0, strides: [10, 1]>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>, %i: index, %x: f32) {
  %a = memref.subview %m[0, 0] [2, 2] [1, 1] : memref<6x10xf32> to memref<2xf32>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>, %i: index, %x: f32) {
  %a = memref.reinterpret_cast %m to offset: [0], sizes: [7], strides: [1] : memref<6x10xf32> to memref<8xf32>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>, %i: index, %x: f32) {
  %a = memref.collapse_shape %m [[1, 0]] : memref<6x10xf32> into memref<60xf32>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>, %i: index, %x: f32) {
  %a = memref.collapse_shape %m [[0, 1]] : memref<6x10xf32> into memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>, %i: index, %x: f32) {
  %a = memref.transpose %m (r, c) -> (c, r) : memref<6x10xf32> to memref<10x6xf32>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>, %i: index, %x: f32) {
  %a = memref.transpose %m (r, c) -> (r, r) : memref<6x10xf32> to memref<6x6xf32>
  return
}

// -----

%a = memref.alloca() : memref<2xi8>

// -----

memref.global @g : memref<?xi8>

// -----

memref.global @g : memref<2xi8> {alignment = 6}

// -----

func.func @f(%m: memref<2x3xi8, offset: 0, strides: [4, 1]>) {
  %a = memref.collapse_shape %m [[0, 1]] : memref<2x3xi8, offset: 0, strides: [4, 1]> into memref<6xi8, offset: 0, strides: [1]>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>, %i: index, %x: f32) {
  %two = arith.constant 2 : index
  %a = memref.dim %m, %two : memref<6x10xf32>
  return
}

// -----

func.func @nested_effect(%m: memref<f32>, %c: i1) {
  %r = memref.generic_atomic_rmw %m[] : memref<f32> {
  ^start(%v: f32):
    scf.if %c {
      gpu.barrier
    }
    memref.atomic_yield %v : f32
  }
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index, %c: i1) {
  %0 = memref.generic_atomic_rmw %m[%i] : memref<4xf32> {
^bb0(%old: f32):
    scf.if %c {
      memref.store %old, %m[%i] : memref<4xf32>
    }
    memref.atomic_yield %old : f32
  }
  return
}
