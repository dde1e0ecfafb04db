func.func @f(%p: !llvm.ptr<1>) {
  %0 = xevm.blockload %p : (!llvm.ptr<1>) -> vector<6xi32>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>) {
  %wide = arith.constant 96 : i32
  %pitch = arith.constant 80 : i32
  xevm.blockprefetch2d %p, %wide, %wide, %pitch, %wide, %wide <{elem_size_in_bits = 8 : i32, tile_width = 16 : i32, tile_height = 4 : i32, v_blocks = 1 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32)
  return
}

// -----

func.func @f(%a: vector<2xi32>) {
  %0 = xevm.mma %a, %a, %a {shape = <m = 2, n = 16, k = 32>, types = <d = s32, a = u8, b = s8>} : (vector<2xi32>, vector<2xi32>, vector<2xi32>) -> vector<2xf32>
  return
}
