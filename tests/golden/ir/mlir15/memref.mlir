func.func @f(%n: index, %s: index) {
  %a = memref.alloc() : memref<6xi16>
  %b = memref.alloc(%n)[%s] {alignment = 32} : memref<?x3xf64, affine_map<(i, j)[k] -> (i * 3 + j + k)>, 1>
  %c = memref.alloca(%n) : memref<?xi1>
  %d = memref.dim {note} %c, %n : memref<?xi1>
  %e = memref.rank %a : memref<6xi16>
  memref.dealloc %a : memref<6xi16>
  return
}

// -----

func.func @f(%x: i8) {
  memref.alloca_scope {
  }
  %a = memref.alloca_scope -> i8 {
    memref.alloca_scope.return %x : i8
  }
  %b:2 = memref.alloca_scope -> (i8, i8) {
    memref.alloca_scope.return %x, %a : i8, i8
  } {note}
  return
}

// -----

func.func @f(%m: memref<3x?xi32>, %z: memref<f32>, %i: index) {
  %a = memref.load %m[%i, %i] : memref<3x?xi32>
  memref.store %a, %m[%i, %i] {note} : memref<3x?xi32>
  %b = memref.load %z[] : memref<f32>
  %c = memref.atomic_rmw maxu %a, %m[%i, %i] : (i32, memref<3x?xi32>) -> i32
  %d = memref.generic_atomic_rmw %z[] : memref<f32> {
  ^bb0(%old: f32):
    %new = arith.mulf %old, %b : f32
    memref.atomic_yield %new : f32
  } {note}
  memref.prefetch %m[%i, %i], read, locality<0>, instr : memref<3x?xi32>
  memref.prefetch %z[], write, locality<2>, data : memref<f32>
  memref.copy %m, %m : memref<3x?xi32> to memref<3x?xi32>
  memref.assume_alignment %m, 8 : memref<3x?xi32>
  return
}

// -----

func.func @f(%a: memref<5x5xi8>, %b: memref<9xi8, 2>, %t: memref<i32>, %i: index) {
  memref.dma_start %a[%i, %i], %b[%i], %i, %t[] : memref<5x5xi8>, memref<9xi8, 2>, memref<i32>
  memref.dma_start %b[%i], %a[%i, %i], %i, %t[], %i, %i : memref<9xi8, 2>, memref<5x5xi8>, memref<i32>
  memref.dma_wait %t[], %i : memref<i32>
  return
}

// -----

memref.global @outside : memref<2xf16>
memref.global "private" @scratch : memref<7xi8> = uninitialized {alignment = 16}
memref.global "public" constant @primes : memref<3xi16> = dense<[2, 3, 5]>
func.func @f() {
  %a = memref.get_global @primes : memref<3xi16>
  return
}

// -----

func.func @f(%m: memref<6x10xf32>, %i: index) {
  %a = memref.subview %m[1, 2] [3, 4] [1, 2] : memref<6x10xf32> to memref<3x4xf32, offset: 12, strides: [10, 2]>
  %b = memref.subview %m[%i, 0] [1, %i] [1, 1] : memref<6x10xf32> to memref<?xf32, offset: ?, strides: [1]>
  %c = memref.reinterpret_cast %m to offset: [%i], sizes: [2, %i], strides: [%i, 1] : memref<6x10xf32> to memref<2x?xf32, offset: ?, strides: [?, 1]>
  %d = memref.cast %a : memref<3x4xf32, offset: 12, strides: [10, 2]> to memref<?x4xf32, offset: ?, strides: [?, 2]>
  %e = memref.cast %m : memref<6x10xf32> to memref<*xf32>
  %g = memref.transpose %m (r, c) -> (c, r) {note} : memref<6x10xf32> to memref<10x6xf32, affine_map<(r, c) -> (c * 10 + r)>>
  return
}

// -----

func.func @f(%m: memref<6x10xf32, offset: 3, strides: [20, 2]>, %bytes: memref<96xi8>, %shape: memref<2xi32>, %i: index) {
  %a = memref.collapse_shape %m [[0, 1]] : memref<6x10xf32, offset: 3, strides: [20, 2]> into memref<60xf32, offset: 3, strides: [2]>
  %b = memref.expand_shape %a [[0, 1]] : memref<60xf32, offset: 3, strides: [2]> into memref<4x15xf32, offset: 3, strides: [30, 2]>
  %c = memref.view %bytes[%i][%i] : memref<96xi8> to memref<?x2xf32>
  %d = memref.reshape %c(%shape) : (memref<?x2xf32>, memref<2xi32>) -> memref<?x?xf32>
  return
}

// -----

func.func @f(%t: tensor<?x2xi8>, %m: memref<?x2xi8, 1>) {
  memref.tensor_store %t, %m : memref<?x2xi8, 1>
  return
}

// -----

func.func @zero_step_over_a_dynamic_stride(%m: memref<4x4xf32, offset: ?, strides: [?, ?]>) {
  %view = memref.subview %m[0, 0] [2, 4] [0, 1] : memref<4x4xf32, offset: ?, strides: [?, ?]> to memref<2x4xf32, offset: ?, strides: [?, ?]>
  return
}
