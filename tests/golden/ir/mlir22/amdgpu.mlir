func.func @lanes(%x: f32, %row: vector<3xi16>) {
  %0 = amdgpu.dpp %x %x quad_perm([3 : i32, 2 : i32, 1 : i32, 0 : i32]) : f32
  %1 = amdgpu.dpp %x %0 row_ror(5 : i32) {row_mask = 3 : i32, bound_ctrl = true} : f32
  %2 = amdgpu.dpp %x %1 row_mirror : f32
  %3 = amdgpu.swizzle_bitmode %row 31 0 5 : vector<3xi16>
  %4 = amdgpu.permlane_swap %x 32 {fetch_inactive = true} : f32
  amdgpu.sched_barrier allow = <salu|ds_read>
  amdgpu.memory_counter_wait ds(2) load(7)
  amdgpu.lds_barrier
  return
}

func.func @buffers(%m: memref<6x10xf32>, %part: memref<6xi32, strided<[1], offset: ?>>, %i: i32, %bytes: i64) {
  %0 = amdgpu.fat_raw_buffer_cast %part resetOffset validBytes(%bytes) boundsCheck(false)
    : memref<6xi32, strided<[1], offset: ?>> to memref<6xi32, #amdgpu.address_space<fat_raw_buffer>>
  %1 = amdgpu.raw_buffer_load {indexOffset = 3 : i32} %m[%i, %i] sgprOffset %i : memref<6x10xf32>, i32, i32 -> vector<2xf32>
  amdgpu.raw_buffer_store {boundsCheck = false} %1 -> %m[%i, %i] : vector<2xf32> -> memref<6x10xf32>, i32, i32
  %2 = amdgpu.raw_buffer_atomic_cmpswap %i, %i -> %part[%i] : i32 -> memref<6xi32, strided<[1], offset: ?>>, i32
  return
}

func.func @conversions(%x: f32, %seed: i32, %small: vector<16xf6E3M2FN>, %scales: vector<4xf8E8M0FNU>) {
  %0 = amdgpu.packed_trunc_2xfp8 %x, undef into undef[word 1] : f32 to vector<4xf8E5M2>
  %1 = amdgpu.packed_stoch_round_fp8 %x + %seed into %0[2] : f32 to vector<4xf8E5M2> into vector<4xf8E5M2>
  %2 = amdgpu.ext_packed_fp8 %1[3] : vector<4xf8E5M2> to f32
  %3 = amdgpu.scaled_ext_packed_matrix %small scale(%scales) blockSize(32) firstScaleLane(16) firstScaleByte(2)
    : vector<16xf6E3M2FN>, vector<4xf8E8M0FNU> -> vector<16xbf16>
  return
}

func.func @products(%a: vector<4xbf16>, %b: vector<8xbf16>, %c: vector<4xf32>, %where: vector<4xi8>,
                    %tiny: vector<64xf4E2M1FN>, %scales: vector<4xf8E8M0FNU>, %sum: vector<8xf32>) {
  %0 = amdgpu.mfma 4x4x4 %a * %a + %c {blocks = 16 : i32} blgp = rotate_16_right : vector<4xbf16>, vector<4xbf16>, vector<4xf32>
  %1 = amdgpu.sparse_mfma 16x16x32 %a * %b + %0 sparse(%where : vector<4xi8>) {abid = 3 : i32}
    : vector<4xbf16>, vector<8xbf16>, vector<4xf32>
  %2 = amdgpu.wmma 16x16x16 %b * %b + %sum : vector<8xbf16>, vector<8xbf16>, vector<8xf32>
  %3 = amdgpu.scaled_wmma 16x16x128 (%scales * %tiny) * (%scales * %tiny) + %2
    {a_first_scale_lane = 16 : i32, b_first_scale_lane = 0 : i32}
    : vector<4xf8E8M0FNU>, vector<64xf4E2M1FN>, vector<4xf8E8M0FNU>, vector<64xf4E2M1FN>, vector<8xf32>
  return
}

func.func @transfers(%far: memref<96xi16>, %near: memref<48xi16, 3>, %i: index, %n: i32, %rows: vector<3xi32>) {
  amdgpu.gather_to_lds %far[%i], %near[%i] : vector<2xi16>, memref<96xi16>, memref<48xi16, 3>
  %0 = amdgpu.transpose_load %near[%i] : memref<48xi16, 3> -> vector<4xi16>
  %1 = amdgpu.make_dma_base %far[%i], %near[%i] : memref<96xi16>, memref<48xi16, 3> -> !amdgpu.tdm_base<i16>
  %2 = amdgpu.make_dma_descriptor %1 globalSize [%i, 12] globalStride [12, 1] sharedSize [4, 12] padShared(%n every %n)
    : !amdgpu.tdm_base<i16> -> !amdgpu.tdm_descriptor
  %3 = amdgpu.make_gather_dma_base %far[%i], %near[%i] : memref<96xi16>, memref<48xi16, 3> -> !amdgpu.tdm_gather_base<i16, i32>
  %4 = amdgpu.make_gather_dma_descriptor %3[%rows] globalSize [8, 12] globalStride [12, 1] sharedSize [3, 12]
    : !amdgpu.tdm_gather_base<i16, i32>, vector<3xi32> -> !amdgpu.tdm_descriptor
  amdgpu.tensor_load_to_lds %2 : !amdgpu.tdm_descriptor
  return
}
