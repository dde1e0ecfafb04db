#lanes = #xegpu.layout<lane_layout = [1, 4], lane_data = [1, 1]>
#group = #xegpu.layout<sg_layout = [2, 3, 2], sg_data = [2, 1, 6], order = [2, 1, 0]>
!pairs = !xegpu.tensor_desc<6x2xi32, #xegpu.scatter_tdesc_attr<chunk_size = 2>>
!matrix = !xegpu.mem_desc<12x4xf32, #xegpu.mem_layout<stride = [1, 12], block = [4, 4]>>

func.func @tiles(%m: memref<40x24xbf16>, %address: ui64, %i: index) attributes {ids = #xegpu.range<[2, 9]>} {
  %0 = xegpu.create_nd_tdesc %m[%i, 4] : memref<40x24xbf16> -> !xegpu.tensor_desc<4x12xbf16, #xegpu.block_tdesc_attr<>>
  %1 = xegpu.create_nd_tdesc %address, shape : [%i, 24], strides : [24, 1]
    : ui64 -> !xegpu.tensor_desc<12x4xbf16, #lanes, #xegpu.block_tdesc_attr<boundary_check = false>>
  %2 = xegpu.update_nd_offset %0, [4, %i] : !xegpu.tensor_desc<4x12xbf16>
  xegpu.prefetch_nd %2 <{l2_hint = #xegpu.cache_hint<streaming>}> : !xegpu.tensor_desc<4x12xbf16>
  %a = xegpu.load_nd %0 : !xegpu.tensor_desc<4x12xbf16> -> vector<4x12xbf16>
  %b = xegpu.load_nd %1[0, %i] <{packed}>
    : !xegpu.tensor_desc<12x4xbf16, #xegpu.block_tdesc_attr<boundary_check = false>, #lanes> -> vector<6x4x2xbf16>
  %lane = xegpu.load_nd %0 : !xegpu.tensor_desc<4x12xbf16> -> vector<3xbf16>
  %c = xegpu.dpas %a, %b : vector<4x12xbf16>, vector<6x4x2xbf16> -> vector<4x4xf32>
  %3 = xegpu.convert_layout %a <{input_layout = #xegpu.slice<#group, dims = [1]>, target_layout = #xegpu.layout<sg_layout = [4, 1]>}>
    : vector<4x12xbf16>
  xegpu.store_nd %3, %2 <{l1_hint = #xegpu.cache_hint<write_through>}> : vector<4x12xbf16>, !xegpu.tensor_desc<4x12xbf16>
  return
}

func.func @chunks(%m: memref<?xi32>, %places: vector<6xindex>, %mask: vector<6xi1>, %i: index, %flag: i1, %address: i64) {
  %0 = xegpu.create_tdesc %m, %places : memref<?xi32>, vector<6xindex> -> !pairs
  %1 = xegpu.load %0, %mask : !pairs, vector<6xi1> -> vector<6x2xi32>
  %2 = xegpu.atomic_rmw maxs %0, %mask, %1 : !pairs, vector<6xi1>, vector<6x2xi32> -> vector<6x2xi32>
  xegpu.store %2, %m[%places], %mask <{chunk_size = 2}> : vector<6x2xi32>, memref<?xi32>, vector<6xindex>, vector<6xi1>
  %3 = xegpu.load %m[%i], %flag : memref<?xi32>, index, i1 -> i32
  xegpu.prefetch %address[%places] <{offset_align_byte = 4}> : i64, vector<6xindex>
  return
}

func.func @shared(%bytes: memref<192xi8, #xegpu<memory_space slm>>, %i: index) {
  %0 = xegpu.create_mem_desc %bytes : memref<192xi8, #xegpu<memory_space slm>> -> !matrix
  %1 = xegpu.load_matrix %0[%i, 0] : !matrix, index -> vector<3x4xf32>
  xegpu.fence memory_kind = slm, fence_scope = gpu
  xegpu.store_matrix %1, %0[6, 0] <{layout = #lanes}> : vector<3x4xf32>, !matrix
  return
}
