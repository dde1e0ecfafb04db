func.func private @f(!xegpu.tensor_desc<6x10xf32, #xegpu.layout<lane_layout = [1, 4]>>)

// -----

func.func private @f(!xegpu.tensor_desc<6x3xf16, #xegpu.scatter_tdesc_attr<chunk_size = 3>>)

// -----

func.func private @f(!xegpu.mem_desc<6x3xf16, #xegpu.mem_layout<block = [1], block = [2]>>)

// -----

module attributes {other.layout = #xegpu.slice<#xegpu.layout<inst_data = [2, 2]>, dims = [1, 1]>} {}

// -----

func.func @f(%a: i64) {
  %0 = xegpu.create_nd_tdesc %a : i64 -> !xegpu.tensor_desc<6xf32>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<6x4xf32>) {
  %0 = xegpu.load_nd %t <{transpose = array<i64: 1, 0>}> : !xegpu.tensor_desc<6x4xf32> -> vector<6x4xf32>
  return
}

// -----

func.func @f(%m: memref<9xi32>, %i: index, %on: i1) {
  %0 = xegpu.load %m[%i], %on : memref<9xi32>, index, i1 -> vector<3xi32>
  return
}

// -----

func.func @f(%a: vector<4x12xf16>) {
  %0 = xegpu.dpas %a, %a : vector<4x12xf16>, vector<4x12xf16> -> vector<4x12xf32>
  return
}

// -----

func.func @f(%m: !xegpu.mem_desc<6x4xf32>) {
  %0 = xegpu.load_matrix %m[0, 0] : !xegpu.mem_desc<6x4xf32> -> vector<4x6xf32>
  return
}
