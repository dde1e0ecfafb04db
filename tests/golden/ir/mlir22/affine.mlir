func.func @arithmetic(%i: index, %n: index) {
  %0 = affine.apply affine_map<(d0)[s0] -> (d0 * 2 + s0)>(%i)[%n] {tag}
  %1 = affine.min affine_map<(d0) -> (d0, 8)>(%i)
  %2 = affine.max affine_map<()[s0] -> (s0, 0)>()[%n]
  %3:3 = affine.delinearize_index %i into (%n, 4) : index, index, index
  %4 = affine.linearize_index disjoint [%3#0, %3#1] by (2, %n) : index
  %5 = affine.linearize_index [%i, %i] by (4) : index
  return
}

func.func @loops(%n: index, %x: f32, %m: memref<?xf32>) {
  affine.for %i = -1 to %n step 2 {
    %zero = arith.constant 0 : index
    %size = memref.dim %m, %zero : memref<?xf32>
    %twice = arith.addi %size, %size : index
    %sum = affine.for %j = max affine_map<(d0) -> (d0, 0)>(%i) to min affine_map<()[s0] -> (s0)>()[%twice] iter_args(%s = %x) -> f32 {
      affine.yield %s : f32
    }
    affine.if affine_set<(d0)[s0] : (s0 - d0 >= 0)>(%i)[%n] {
    } {tag}
    %chosen = affine.if affine_set<(d0) : (d0 == 0)>(%i) -> f32 {
      affine.yield %x : f32
    } else {
      affine.yield %sum : f32
    }
    affine.parallel (%a, %b) = (max(%i, 0), %i ceildiv 2) to (symbol(%n), min(%n + %i, symbol(%size))) step (1, 4) {
    }
  } {tag}
  %total = affine.parallel (%a) = (0) to (8) reduce ("addf") -> f32 {
    affine.yield %x : f32
  }
  return
}

func.func @memory(%m: memref<8x8xf32>, %z: memref<f32>, %tag: memref<1xi32>, %i: index, %n: index) {
  %x = affine.load %m[%i + symbol(%n), %i mod 4] : memref<8x8xf32>
  affine.store %x, %z[] {tag} : memref<f32>
  %v = affine.vector_load %m[0, -%i] : memref<8x8xf32>, vector<4xf32>
  affine.vector_store %v, %m[%n, %i] : memref<8x8xf32>, vector<4xf32>
  affine.prefetch %m[%i, 1], read, locality<3>, data : memref<8x8xf32>
  affine.prefetch %z[], write, locality<0>, instr : memref<f32>
  affine.dma_start %m[%i, %n], %z[], %tag[0], %n : memref<8x8xf32>, memref<f32>, memref<1xi32>
  affine.dma_start %z[], %m[%i, symbol(%n)], %tag[%i], %n, %i, %n : memref<f32>, memref<8x8xf32>, memref<1xi32>
  affine.dma_start %z[], %z[], %tag[0], %n, : memref<f32>, memref<f32>, memref<1xi32>
  affine.dma_wait %tag[%i - 1], %n : memref<1xi32>
  return
}
