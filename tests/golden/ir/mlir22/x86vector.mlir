func.func @avx(%v: vector<8xf32>, %s: vector<8xi32>, %b: vector<32xi8>, %m: memref<8xf16>) {
  %0 = x86vector.avx.rsqrt %v : vector<8xf32>
  %1 = x86vector.avx.intr.dot %v, %v : vector<8xf32>
  %2 = x86vector.avx.dot.i8 %s, %b, %b : vector<32xi8> -> vector<8xi32>
  %3 = x86vector.avx.bcst_to_f32.packed %m : memref<8xf16> -> vector<8xf32>
  %4 = x86vector.avx.cvt.packed.even.indexed_to_f32 %m : memref<8xf16> -> vector<4xf32>
  %5 = x86vector.avx.cvt.packed.odd.indexed_to_f32 %m : memref<8xf16> -> vector<4xf32>
  return
}

func.func @avx512(%v: vector<8xf32>, %s: vector<8xi32>, %h: vector<16xbf16>, %k: vector<8xi1>, %n: i32, %bits: i8) {
  %0 = x86vector.avx512.dot %v, %h, %h : vector<16xbf16> -> vector<8xf32>
  %1 = x86vector.avx512.cvt.packed.f32_to_bf16 %v : vector<8xf32> -> vector<8xbf16>
  %2 = x86vector.avx512.mask.compress %k, %v, %v : vector<8xf32>, vector<8xf32>
  %3 = x86vector.avx512.mask.compress %k, %s {constant_src = dense<7> : vector<8xi32>} : vector<8xi32>
  %4 = x86vector.avx512.mask.rndscale %v, %n, %v, %bits, %n : vector<8xf32>
  %5 = x86vector.avx512.mask.scalef %v, %v, %v, %bits, %n : vector<8xf32>
  %6:2 = x86vector.avx512.vp2intersect %s, %s : vector<8xi32>
  return
}
