func.func @f(%n: index) {
  %r = affine.apply affine_map<(d0) -> (d0)>()[%n]
  return
}

// -----

func.func @f(%n: index) {
  %r = affine.min affine_map<(d0) -> ()>(%n)
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to 8 {
    %r = affine.apply affine_map<()[s0] -> (s0)>()[%i]
  }
  return
}

// -----

func.func @f(%n: index) {
  %r = affine.delinearize_index %n into (2, 2) : index
  return
}

// -----

func.func @f(%n: index) {
  %r:2 = affine.delinearize_index %n into (2, 0) : index, index
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to affine_map<() -> (1, 2)>() {
  }
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to 8 step -1 {
  }
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to %i {
    }
  }
  return
}

// -----

func.func @f(%x: f32) {
  %r = affine.for %i = 0 to 8 iter_args(%a = %x) -> f32 {
    affine.yield %i : index
  }
  return
}

// -----

func.func @f(%k: memref<index>) {
  affine.for %i = 0 to 8 {
    %j = affine.load %k[] : memref<index>
    affine.if affine_set<(d0) : (d0 >= 0)>(%j) {
    }
  }
  return
}

// -----

func.func @f(%x: f32) {
  %r = affine.if affine_set<() : (0 == 0)>() -> f32 {
    affine.yield %x : f32
  }
  return
}

// -----

func.func @f() {
  affine.parallel (%i, %j) = (0) to (8) {
  }
  return
}

// -----

func.func @f(%n: index) {
  affine.parallel (%i) = (0) to (8) step (%n) {
  }
  return
}

// -----

func.func @f(%x: f32) {
  %r = affine.parallel (%i) = (0) to (8) reduce ("addi") -> f32 {
    affine.yield %x : f32
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  %r = affine.load %m[0, 0] : memref<8xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %x: f32, %k: memref<index>) {
  affine.for %i = 0 to 8 {
    %j = affine.load %k[] : memref<index>
    affine.store %x, %m[%j] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  %r = affine.vector_load %m[0] : memref<8xf32>, vector<4xi32>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  affine.prefetch %m[0], read, locality<4>, data : memref<8xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index) {
  affine.dma_start %m[0], %m[0], %m[0], %n, %n : memref<8xf32>, memref<8xf32>, memref<8xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %k: memref<index>) {
  affine.for %i = 0 to 8 {
    %j = affine.load %k[] : memref<index>
    affine.dma_wait %m[%j], %n : memref<8xf32>
  }
  return
}
