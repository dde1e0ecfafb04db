func.func @f(%x: f32) {
  %0 = amdgpu.dpp %x %x row_shl(16 : i32) : f32
  return
}

// -----

func.func @f(%m: memref<6xf32, 3>, %i: i32) {
  %0 = amdgpu.raw_buffer_load %m[%i] : memref<6xf32, 3>, i32 -> f32
  return
}

// -----

func.func @f(%m: memref<6xf32>) {
  %0 = amdgpu.fat_raw_buffer_cast %m : memref<6xf32> to memref<6xf32>
  return
}

// -----

func.func @f(%a: vector<4xbf16>, %c: vector<4xf32>) {
  %0 = amdgpu.mfma 4x4x4 %a * %a + %c blgp = none : vector<4xbf16>, vector<4xbf16>, vector<4xf32>
  return
}

// -----

func.func @f(%a: vector<8xf16>) {
  %0 = amdgpu.wmma 16x16 %a * %a + %a : vector<8xf16>, vector<8xf16>, vector<8xf16>
  return
}

// -----

func.func @f(%m: memref<6xi16>, %i: index) {
  %0 = amdgpu.transpose_load %m[%i] : memref<6xi16> -> vector<4xi16>
  return
}

// -----

func.func @f(%b: !amdgpu.tdm_base<i16>) {
  %0 = amdgpu.make_dma_descriptor %b globalSize [4] globalStride [2] sharedSize [4] : !amdgpu.tdm_base<i16> -> !amdgpu.tdm_descriptor
  return
}
