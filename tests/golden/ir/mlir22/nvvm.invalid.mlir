func.func @f() {
  %0 = nvvm.read.ptx.sreg.tid.x range <i32, 4, 4> : i32
  return
}

// -----

func.func @f() {
  nvvm.pmevent id = 16
  return
}

// -----

func.func @f() {
  nvvm.setmaxregister decrease 30
  return
}

// -----

func.func @f(%i: i32, %f: f32) {
  %0 = nvvm.redux.sync add %f, %i : f32 -> f32
  return
}

// -----

func.func @f(%i: i32, %f: f32) {
  %0 = nvvm.shfl.sync up %i, %f, %i, %i : f32 -> i32
  return
}

// -----

func.func @f(%b: i1, %i: i32) {
  %0 = nvvm.vote.sync any %i, %b -> i32
  return
}

// -----

func.func @f(%i: i32) {
  nvvm.barrier number_of_threads = %i
  return
}

// -----

func.func @f(%cl: !llvm.ptr<7>) {
  %0 = nvvm.mbarrier.arrive %cl : !llvm.ptr<7> -> i64
  return
}

// -----

func.func @f() {
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<tensormap>}
  return
}

// -----

func.func @f() {
  nvvm.fence.proxy.sync_restrict {order = #nvvm.mem_order<sc>}
  return
}

// -----

func.func @f(%i: i32, %sh: !llvm.ptr<3>) {
  %0 = nvvm.mapa %sh, %i : !llvm.ptr<3> -> !llvm.ptr
  return
}

// -----

func.func @f(%k: !llvm.ptr<4>) {
  nvvm.prefetch level = L1, %k : !llvm.ptr<4>
  return
}

// -----

func.func @f(%g: !llvm.ptr<1>, %sh: !llvm.ptr<3>) {
  nvvm.cp.async.shared.global %sh, %g, 8, cache = cg : !llvm.ptr<3>, !llvm.ptr<1>
  return
}

// -----

func.func @f(%s: i16, %i: i32, %p: !llvm.ptr) {
  nvvm.cp.async.bulk.tensor.prefetch %p, box[%i] im2col[%s] : !llvm.ptr
  return
}

// -----

func.func @f(%f: f32) {
  %0 = nvvm.convert.f32x2.to.f6x2 %f, %f : i16 (f8E5M2)
  return
}

// -----

func.func @f(%f: f32) {
  %0 = nvvm.convert.f32x2.to.f16x2 %f, %f : vector<2xf16>
  return
}

// -----

func.func @f(%i: i32) {
  %0 = nvvm.prmt <ecl> %i, %i, %i : i32
  return
}

// -----

func.func @f(%t: !llvm.ptr<6>) {
  %0 = nvvm.tcgen05.ld %t {shape = #nvvm.tcgen05_ldst_shape<shape_16x128b>} : i32
  return
}

// -----

func.func @f(%f: f32, %h: vector<2xf16>) {
  %0 = nvvm.mma.sync A[%h] B[%h] C[%f, %f, %f, %f]
    {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 16, n = 8, k = 8>}
    : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%s: i16, %i: i32, %f: f32) {
  %0 = nvvm.mma.block_scale A[%i] B[%i] C[%f] scaleA[%i, %s, %s] scaleB[%i, %s, %s]
    {shape = #nvvm.shape<m = 16, n = 8, k = 64>,
     multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>,
     kind = #nvvm.block_scale_kind<mxf4nvf4>, scaleVecSize = #nvvm.scale_vec_size<x4>,
     blockScaleFormat = #nvvm.block_scale_format<ue8m0>}
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%l: i64, %acc: !llvm.struct<(f32, f32, f32, f32)>) {
  %0 = nvvm.wgmma.mma_async %l, %l, %acc, <m = 64, n = 8, k = 8>,
    D[<f32>, <zero>], A[<f16>, <one>, <row>], B[<f16>, <one>, <col>]
    : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f() {
  "other.op"() {nvvm.kernel} : () -> ()
  return
}

// -----

func.func @f() {
  "other.op"() {nvvm.maxntid = array<i32: 1, 2, 3, 4>} : () -> ()
  return
}

// -----

func.func @f() {
  "other.op"() {target = #nvvm.target<O = 4>} : () -> ()
  return
}
