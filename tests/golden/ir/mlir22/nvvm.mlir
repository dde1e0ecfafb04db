func.func @f(%b: i1, %i: i32, %f: f32) {
  %0 = nvvm.read.ptx.sreg.tid.x : i32
  %1 = nvvm.read.ptx.sreg.ntid.y range <i32, 1, 65> : i32
  %2 = nvvm.read.ptx.sreg.clock64 {note} : i64
  nvvm.nanosleep %i
  nvvm.pmevent id = 3
  nvvm.pmevent mask = 5
  nvvm.setmaxregister increase 64
  nvvm.griddepcontrol wait
  %3 = nvvm.inline_ptx "mov.b32 $0, $1;" ro(%i : i32) rw(%f : f32), predicate = %b -> i32
  nvvm.inline_ptx "trap;"
  nvvm.exit
  return
}

// -----

func.func @f(%b: i1, %i: i32, %l: i64, %w: i128, %f: f32, %sh: !llvm.ptr<3>) {
  %0 = nvvm.elect.sync -> i1
  %1 = nvvm.elect.sync %i -> i1
  %2 = nvvm.match.sync all %i, %l : i64 -> !llvm.struct<(i32, i1)>
  %3 = nvvm.redux.sync fmax %f, %i {nan = true} : f32 -> f32
  %4 = nvvm.shfl.sync up %i, %f, %i, %i {return_value_and_is_valid} : f32 -> !llvm.struct<(f32, i1)>
  %5 = nvvm.vote.sync ballot %i, %b -> i32
  nvvm.clusterlaunchcontrol.try.cancel multicast, %sh, %sh
  nvvm.clusterlaunchcontrol.try.cancel %sh, %sh
  %6 = nvvm.clusterlaunchcontrol.query.cancel query = is_canceled, %w : i1
  return
}

// -----

func.func @f(%b: i1, %i: i32, %l: i64, %p: !llvm.ptr, %sh: !llvm.ptr<3>, %cl: !llvm.ptr<7>) {
  nvvm.barrier
  nvvm.barrier id = %i number_of_threads = %i
  %0 = nvvm.barrier #nvvm.reduction<popc> %i -> i32
  nvvm.barrier.arrive number_of_threads = %i
  nvvm.cluster.wait {aligned}
  nvvm.mbarrier.init %sh, %i, predicate = %b : !llvm.ptr<3>, i32, i1
  %1 = nvvm.mbarrier.arrive %p, %i {relaxed = true} : !llvm.ptr -> i64
  nvvm.mbarrier.arrive_drop %cl {scope = #nvvm.mem_scope<cluster>} : !llvm.ptr<7>
  nvvm.mbarrier.arrive.expect_tx %sh, %i, predicate = %b : !llvm.ptr<3>, i32, i1
  %2 = nvvm.mbarrier.try_wait %sh, %l, %i : !llvm.ptr<3>, i64, i32 -> i1
  nvvm.cp.async.mbarrier.arrive %sh {noinc = true} : !llvm.ptr<3>
  nvvm.memory.barrier <sys>
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<async.shared>, space = #nvvm.shared_space<cta>}
  nvvm.fence.proxy.acquire <gpu> %p, %i from_proxy = <generic>
  nvvm.fence.proxy.release <cta>
  nvvm.fence.proxy.sync_restrict {order = #nvvm.mem_order<release>}
  return
}

// -----

func.func @f(%b: i1, %s: i16, %i: i32, %l: i64, %p: !llvm.ptr, %g: !llvm.ptr<1>, %sh: !llvm.ptr<3>, %cl: !llvm.ptr<7>) {
  %0 = nvvm.mapa %sh, %i : !llvm.ptr<3> -> !llvm.ptr<7>
  nvvm.st.bulk %sh, size = %l, init = 0 : !llvm.ptr<3>
  nvvm.prefetch level = L1 uniform, %p : !llvm.ptr
  nvvm.prefetch level = L2, evict_priority = evict_last, %g : !llvm.ptr<1>
  nvvm.prefetch tensormap in_param_space, %p, predicate = %b : !llvm.ptr, i1
  nvvm.cp.async.shared.global %sh, %g, 16, cache = cg, %i : !llvm.ptr<3>, !llvm.ptr<1>, i32
  nvvm.cp.async.bulk.wait_group 1 {read}
  nvvm.cp.async.bulk.prefetch %g, %i l2_cache_hint = %l : !llvm.ptr<1>
  nvvm.cp.async.bulk.global.shared.cta %g, %sh, %i byte_mask = %s : <1>, <3>
  nvvm.cp.async.bulk.shared.cluster.global %cl, %g, %sh, %i multicast_mask = %s : !llvm.ptr<7>, !llvm.ptr<1>
  nvvm.cp.async.bulk.tensor.prefetch %p, box[%i, %i, %i] im2col[%s] {mode = #nvvm.tma_load_mode<im2col>} : !llvm.ptr
  nvvm.cp.async.bulk.tensor.shared.cluster.global %cl, %p, %sh, box[%i] predicate = %b : !llvm.ptr<7>, !llvm.ptr
  nvvm.cp.async.bulk.tensor.global.shared.cta %p, %sh, box[%i], predicate = %b : !llvm.ptr, !llvm.ptr<3>
  nvvm.cp.async.bulk.tensor.reduce %g, %sh, box[%i] {redKind = #nvvm.tma_redux_kind<xor>} : <1>, <3>
  return
}

// -----

func.func @f(
    %i: i32, %f: f32, %h: vector<2xf16>, %c2: vector<2xi8>, %c4: vector<4xi8>, %s2: vector<2xi16>, %f4: vector<4xf32>) {
  %0 = nvvm.convert.float.to.tf32 %f {rnd = #nvvm.fp_rnd_mode<rna>}
  %1 = nvvm.convert.f32x2.to.f16x2 %f, %f, %i {rnd = #nvvm.fp_rnd_mode<rs>} : vector<2xf16>
  %2 = nvvm.convert.f32x2.to.f6x2 %f, %f : i16 (f6E3M2FN)
  %3 = nvvm.convert.f16x2.to.f8x2 %h {relu = true} : vector<2xf16> -> i16 (f8E5M2)
  %4 = nvvm.convert.f32x4.to.f4x4 %f4, %i : vector<4xf32> -> i16 (f4E2M1FN)
  %5 = nvvm.convert.f8x2.to.bf16x2 %c2 : vector<2xi8> (f8E8M0FNU) -> vector<2xbf16>
  %6 = nvvm.dot.accumulate.2way %s2 <signed>, %c4 <unsigned>, %i {b_hi = false} : vector<2xi16>, vector<4xi8>
  %7 = nvvm.prmt <f4e> %i, %i, %i : i32
  %8 = nvvm.prmt <rc8> %i, %i : i32
  return
}

// -----

func.func @f(%s: i16, %i: i32, %f: f32, %h: vector<2xf16>) {
  %0 = nvvm.mma.sync A[%h, %h] B[%h] C[%f, %f, %f, %f]
    {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 16, n = 8, k = 8>}
    : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  %1 = nvvm.mma.sync A[%i, %i] B[%i] C[%f, %f, %f, %f]
    {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 16, n = 8, k = 4>,
     multiplicandAPtxType = #nvvm.mma_type<tf32>, multiplicandBPtxType = #nvvm.mma_type<tf32>}
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  %2 = nvvm.mma.sp.sync A[%h, %h] B[%h, %h] C[%f, %f, %f, %f] sparseMetadata[%i] selector[%i]
    {shape = #nvvm.shape<m = 16, n = 8, k = 16>, multiplicandAPtxType = #nvvm.mma_type<f16>}
    : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  %3 = nvvm.mma.block_scale A[%i] B[%i] C[%f] scaleA[%i, %s, %s] scaleB[%i, %s, %s]
    {shape = #nvvm.shape<m = 16, n = 8, k = 64>,
     multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>,
     kind = #nvvm.block_scale_kind<mxf4nvf4>, scaleVecSize = #nvvm.scale_vec_size<x4>,
     blockScaleFormat = #nvvm.block_scale_format<ue4m3>}
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  %4 = nvvm.mma.sp.block_scale A[%i] B[%i] C[%f] sparseMetadata[%i] selector[%i] scaleA[%i, %s, %s] scaleB[%i, %s, %s]
    {shape = #nvvm.shape<m = 16, n = 8, k = 64>,
     kind = #nvvm.block_scale_kind<mxf8f6f4>, scaleVecSize = #nvvm.scale_vec_size<x1>,
     blockScaleFormat = #nvvm.block_scale_format<ue8m0>}
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(
    %i: i32, %l: i64, %d: f64, %p: !llvm.ptr, %g: !llvm.ptr<1>, %sh: !llvm.ptr<3>,
    %acc: !llvm.struct<(f32, f32, f32, f32)>) {
  %0 = nvvm.ldmatrix %sh {num = 1 : i32, layout = #nvvm.mma_layout<col>, eltType = #nvvm.ld_st_matrix_elt_type<b8>,
    shape = #nvvm.ld_st_matrix_shape<m = 16, n = 16>} : (!llvm.ptr<3>) -> !llvm.struct<(i32, i32)>
  nvvm.stmatrix %sh, %i {layout = #nvvm.mma_layout<row>, eltType = #nvvm.ld_st_matrix_elt_type<b16>,
    shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>} : !llvm.ptr<3>, i32
  %1 = nvvm.wmma.load %g, %i {m = 8 : i32, n = 8 : i32, k = 4 : i32, layout = #nvvm.mma_layout<row>,
    eltype = #nvvm.mma_type<f64>, frag = #nvvm.mma_frag<b>} : (!llvm.ptr<1>) -> f64
  %2 = nvvm.wmma.mma %d, %d, %d, %d {m = 8 : i32, n = 8 : i32, k = 4 : i32, eltypeA = #nvvm.mma_type<f64>,
    eltypeB = #nvvm.mma_type<f64>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>}
    : (f64, f64, f64, f64) -> !llvm.struct<(f64, f64)>
  nvvm.wmma.store %p, %i, %d, %d {m = 8 : i32, n = 8 : i32, k = 4 : i32, layout = #nvvm.mma_layout<col>,
    eltype = #nvvm.mma_type<f64>} : !llvm.ptr, f64, f64
  %3 = nvvm.wgmma.mma_async %l, %l, %acc, <m = 64, n = 8, k = 16>,
    D[<f32>, <zero>, <wrapped>], A[<bf16>, <neg>, <col>], B[<bf16>, <one>, <row>]
    : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  nvvm.wgmma.wait.group.sync.aligned 2
  return
}

// -----

func.func @f(
    %b: i1, %c: i8, %s: i16, %i: i32, %l: i64, %p: !llvm.ptr, %sh: !llvm.ptr<3>, %t: !llvm.ptr<6>, %i4: vector<4xi32>) {
  nvvm.tcgen05.alloc %sh, %i {group = #nvvm.cta_group<cta_2>} : !llvm.ptr<3>, i32
  nvvm.tcgen05.commit %p, multicast_mask = %s : !llvm.ptr, i16
  nvvm.tcgen05.fence <after>
  nvvm.tcgen05.cp %t, %l {shape = #nvvm.tcgen05_cp_shape<shape_4x256b>}
  %0 = nvvm.tcgen05.ld %t, %l pack {shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : i32
  nvvm.tcgen05.st %t, %i4 unpack {shape = #nvvm.tcgen05_ldst_shape<shape_16x256b>} : vector<4xi32>
  %1 = nvvm.tcgen05.mma_smem_desc (%i, %i, %i, %c, %b, %c) : (i32, i32, i32, i8, i1, i8) -> i64
  nvvm.tcgen05.mma %t, %t, %l, %i, %b scale = %l mask = %i4
    {kind = #nvvm.tcgen05_mma_kind<f16>, ctaGroup = #nvvm.cta_group<cta_1>, aShift}
    : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, i64, vector<4xi32>)
  nvvm.tcgen05.mma.ws.sp %t, %l, %l, %i, %b, %t, %l {kind = #nvvm.tcgen05_mma_kind<i8>}
    : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, i64)
  return
}

// -----

llvm.func @kernel(%p: !llvm.ptr {llvm.byval = i32, nvvm.grid_constant})
    attributes {nvvm.kernel, nvvm.maxnreg = 32, nvvm.reqntid = array<i32: 8, 4>} {
  llvm.return
}
"other.targets"() {
  a = #nvvm.target, b = #nvvm.target<O = 0>, c = #nvvm.target<chip = "sm_90a", link = ["a.bc"], verifyTarget = false>,
  d = #nvvm.memory_space<shared_cluster>
} : () -> ()

// -----

func.func @f(%b: !llvm.ptr<3>, %x: i32, %y: f32, %g: !llvm.ptr<1>) {
  %0 = nvvm.mbarrier.arrive %b, : !llvm.ptr<3> -> i64
  %1 = nvvm.mbarrier.try_wait %b, %x, : !llvm.ptr<3>, i32 -> i1
  %2 = nvvm.prmt <ecr> %x, %x, : i32
  nvvm.cp.async.shared.global %b, %g, 16, cache = ca, : !llvm.ptr<3>, !llvm.ptr<1>
  return
}
