func.func @f(%s: vector<8xi32>) {
  %0 = x86vector.avx.rsqrt %s : vector<8xi32>
  return
}

// -----

func.func @f(%v: vector<8xf32>) {
  %0 = x86vector.avx512.cvt.packed.f32_to_bf16 %v : vector<8xf32> -> vector<16xbf16>
  return
}

// -----

func.func @f(%v: vector<8xf32>, %s: vector<8xi32>, %k: vector<8xi1>) {
  %0 = x86vector.avx512.mask.compress %k, %v, %s : vector<8xf32>, vector<8xi32>
  return
}

// -----

func.func @f(%s: vector<8xi32>, %k: vector<8xi1>) {
  %0 = x86vector.avx512.mask.compress %k, %s, %s {constant_src = dense<7> : vector<8xi32>} : vector<8xi32>, vector<8xi32>
  return
}
