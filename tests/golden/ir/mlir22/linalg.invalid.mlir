func.func @f(%v: memref<4xf32>, %w: memref<5xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%v : memref<4xf32>) outs(%w : memref<5xf32>) {
  ^bb0(%a: f32, %c: f32):
    linalg.yield %a : f32
  }
  return
}

// -----

func.func @f(%v: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%v : memref<4xf32>) outs(%v : memref<4xf32>) {
  ^bb0(%a: f32, %c: f32):
    linalg.yield %a : f32
  }
  return
}

// -----

func.func @f(%v: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i + 1)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%v : memref<4xf32>) outs(%v : memref<4xf32>) {
  ^bb0(%a: f32, %c: f32):
    linalg.yield %a : f32
  }
  return
}

// -----

func.func @f(%v: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i + j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]} ins(%v : memref<4xf32>) outs(%v : memref<4xf32>) {
  ^bb0(%a: f32, %c: f32):
    linalg.yield %a : f32
  }
  return
}

// -----

func.func @f(%v: memref<4xf32>, %m: memref<4x4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%m : memref<4x4xf32>) outs(%v : memref<4xf32>) {
  ^bb0(%a: f32, %c: f32):
    linalg.yield %a : f32
  }
  return
}

// -----

func.func @f(%v: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["window"]} ins(%v : memref<4xf32>) outs(%v : memref<4xf32>) {
  ^bb0(%a: f32, %c: f32):
    linalg.yield %a : f32
  }
  return
}

// -----

func.func @f(%v: memref<4xf32>, %t: tensor<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%t : tensor<4xf32>) outs(%v : memref<4xf32>) {
  ^bb0(%a: f32, %c: f32):
    linalg.yield %a : f32
  }
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>) {
  ^bb0(%a: f32, %c: f32):
    linalg.yield %a : f32
  }
  return
}

// -----

func.func @f(%v: memref<4xf32>, %i: memref<4xi32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%v : memref<4xf32>) outs(%i : memref<4xi32>) {
  ^bb0(%a: f32, %c: f32):
    linalg.yield %a : f32
  }
  return
}

// -----

func.func @f(%v: memref<4xf32>, %i: memref<4xi32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%i : memref<4xi32>) outs(%v : memref<4xf32>) {
  ^bb0(%a: f32, %c: f32):
    linalg.yield %a : f32
  }
  return
}

// -----

func.func @f(%v: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%v : memref<4xf32>) outs(%v : memref<4xf32>) {
  ^bb0(%a: f32, %c: f32):
    %j = linalg.index 1 : index
    linalg.yield %a : f32
  }
  return
}

// -----

func.func @f() {
  %j = linalg.index 0 : index
  return
}

// -----

func.func @f(%v: memref<4xf32>, %w: memref<5xf32>) {
  linalg.map { math.absf } ins(%w : memref<5xf32>) outs(%v : memref<4xf32>)
  return
}

// -----

func.func @f(%v: memref<4xf32>) {
  linalg.map { arith.addf } ins(%v : memref<4xf32>) outs(%v : memref<4xf32>)
  return
}

// -----

func.func @f(%w: memref<5xf32>, %m: memref<4x4xf32>) {
  linalg.reduce { arith.addf } ins(%m : memref<4x4xf32>) outs(%w : memref<5xf32>) dimensions = [0]
  return
}

// -----

func.func @f(%m: memref<4x4xf32>, %z: memref<f32>) {
  linalg.reduce { arith.addf } ins(%m : memref<4x4xf32>) outs(%z : memref<f32>) dimensions = [1, 0]
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  linalg.transpose ins(%m : memref<4x4xf32>) outs(%m : memref<4x4xf32>) permutation = [1, 1]
  return
}

// -----

func.func @f(%w: memref<5xf32>, %m: memref<4x4xf32>) {
  linalg.broadcast ins(%w : memref<5xf32>) outs(%m : memref<4x4xf32>) dimensions = [0]
  return
}

// -----

func.func @f(%i: memref<4xi32>, %x: f32) {
  linalg.fill ins(%x : f32) outs(%i : memref<4xi32>)
  return
}

// -----

func.func @f(%v: memref<4xf32>, %x: f32) {
  linalg.fill {linalg.fast} ins(%x : f32) outs(%v : memref<4xf32>)
  return
}

// -----

func.func @f(%v: memref<4xf32>) {
  linalg.div_unsigned
    ins(%v, %v : memref<4xf32>, memref<4xf32>) outs(%v : memref<4xf32>)
  return
}

// -----

func.func @f(%v: memref<4xf32>) {
  linalg.add ins(%v : memref<4xf32>) outs(%v : memref<4xf32>)
  return
}

// -----

func.func @f(%v: memref<4xf32>, %m: memref<4x4xf32>) {
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%v, %m : memref<4xf32>, memref<4x4xf32>) outs(%m : memref<4x4xf32>)
  return
}

// -----

func.func @f(%b: memref<4x4x4xf32>) {
  linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (b, k, n)>, affine_map<(b, m, n, k) -> (b, n, m)>] ins(%b, %b : memref<4x4x4xf32>, memref<4x4x4xf32>) outs(%b : memref<4x4x4xf32>)
  return
}

// -----

func.func @f(%v: memref<4xf32>) {
  linalg.contract indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>] ins(%v, %v : memref<4xf32>, memref<4xf32>) outs(%v : memref<4xf32>)
  return
}

// -----

func.func @f(%v: memref<4xf32>, %w: memref<5xf32>, %m: memref<4x4xf32>) {
  linalg.matvec ins(%m, %w : memref<4x4xf32>, memref<5xf32>) outs(%v : memref<4xf32>)
  return
}

// -----

func.func @f(%v: memref<4xf32>) {
  linalg.conv_1d ins(%v, %v : memref<4xf32>, memref<4xf32>) outs(%v : memref<4xf32>)
  return
}

// -----

func.func @f(%b: memref<4x4x4xf32>) {
  linalg.conv_1d_nwc_wcf {strides = dense<1> : tensor<2xi64>} ins(%b, %b : memref<4x4x4xf32>, memref<4x4x4xf32>) outs(%b : memref<4x4x4xf32>)
  return
}

// -----

func.func @f(%v: memref<4xf32>, %z: memref<f32>) {
  linalg.dot {linalg.memoized_indexing_maps = [affine_map<(i) -> (i)>]} ins(%v, %v : memref<4xf32>, memref<4xf32>) outs(%z : memref<f32>)
  return
}

// -----

func.func @f(%v: memref<4xf32>, %z: memref<f32>) {
  "linalg.dot"(%v, %v, %z) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%a: f32, %c: f32, %d: f32):
    %e = arith.addf %a, %d : f32
    linalg.yield %e : f32
  }) : (memref<4xf32>, memref<4xf32>, memref<f32>) -> ()
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %q: tensor<2x3xf32>) {
  %r = linalg.pack %t inner_dims_pos = [0] inner_tiles = [3] into %q : tensor<4xf32> -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %p: tensor<1x3xf32>) {
  %r = linalg.unpack %p inner_dims_pos = [0] inner_tiles = [3] into %t : tensor<1x3xf32> -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: memref<4xf32>) {
  linalg.softmax dimension(1) ins(%v : memref<4xf32>) outs(%v : memref<4xf32>)
  return
}

// -----

func.func @f(%f: tensor<2x3x3x5xf32>) {
  %r = linalg.winograd_filter_transform fmr(F_4_3) ins(%f : tensor<2x3x3x5xf32>) outs(%f : tensor<2x3x3x5xf32>) -> tensor<2x3x3x5xf32>
  return
}

// -----

func.func @f(%v: memref<4xf32>) {
  linalg.map { "math.absf" } ins(%v : memref<4xf32>) outs(%v : memref<4xf32>)
  return
}

// -----

func.func @f(%m: memref<4x4xf32>, %v: memref<4xf32>) {
  linalg.reduce { "arith.addf" } ins(%m : memref<4x4xf32>) outs(%v : memref<4xf32>) dimensions = [0]
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  linalg.matmul {indexing_maps = [affine_map<(m, n, k) -> (k, m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]}
    ins(%m, %m : memref<4x4xf32>, memref<4x4xf32>) outs(%m : memref<4x4xf32>)
  return
}

// -----

func.func @f(%v: memref<4xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%v : memref<4xf32>) outs(%v : memref<4xf32>) {kind = #linalg.elementwise_kind<log>}
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  linalg.transpose ins(%m : memref<4x4xf32>) outs(%m : memref<4x4xf32>) permutation = [1, 0] {permutation = array<i64: 0, 1>}
  return
}

// -----

func.func @f(%v: memref<4xf32>) {
  linalg.exp {operandSegmentSizes = array<i32: 1, 1>} ins(%v : memref<4xf32>) outs(%v : memref<4xf32>)
  return
}
