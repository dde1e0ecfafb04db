func.func @subgroup(%p: !llvm.ptr<1>, %n: i32) attributes {targets = [#xevm.target, #xevm.target<chip = "pvc", O = 1>]} {
  %lane = xevm.lane_id range <i32, 0, 16> : i32
  %group = xevm.group_id.y : i64
  xevm.prefetch %p <{cache_control = #xevm.load_cache_control<L1s_L2c_L3c>}> : (!llvm.ptr<1>)
  %bytes = xevm.blockload %p : (!llvm.ptr<1>) -> vector<16xi8>
  xevm.blockstore %p, %group : (!llvm.ptr<1>, i64)
  %a = xevm.blockload2d %p, %n, %n, %n, %lane, %lane
    <{elem_size_in_bits = 8 : i32, tile_width = 16 : i32, tile_height = 4 : i32, v_blocks = 2 : i32, transpose = false, pack_register = true}>
    : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<2xi32>
  %d = xevm.mma %a, %a {shape = <k = 32, m = 2, n = 16>, types = <d = s32, a = u8, b = s8>} : (vector<2xi32>, vector<2xi32>) -> vector<2xi32>
  xevm.blockstore2d %p, %n, %n, %n, %lane, %lane, %d <{elem_size_in_bits = 32 : i32, tile_width = 16 : i32, tile_height = 2 : i32}>
    : (!llvm.ptr<1>, i32, i32, i32, i32, i32, vector<2xi32>)
  xevm.memfence <{scope = #xevm.mem_scope<device>}>
  return
}
