func.func @buffers(%d: vector<4xi32>, %i: i32, %f: f32, %c: i1) {
  %x = rocdl.workitem.id.x : i32
  %z = rocdl.grid.dim.z {demo.note} : i64
  rocdl.barrier
  %old = rocdl.raw.buffer.load %d, %i, %x, %i : vector<4xf32>
  %new = rocdl.mfma.f32.4x4x1f32 %f, %f, %old, %i, %i, %i : (f32, f32, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
  rocdl.raw.buffer.store %new, %d, %i, %x, %i : vector<4xf32>
  rocdl.raw.buffer.atomic.fadd %f, %d, %i, %i, %i : f32
  rocdl.raw.buffer.atomic.umin %i, %d, %i, %i, %i : i32
  %was = rocdl.raw.buffer.atomic.cmpswap(%i, %x, %d, %i, %i, %i) : i32, vector<4xi32>
  return
}

// -----

llvm.func @entry() attributes {rocdl.kernel} {
  llvm.return
}

// -----

func.func @pointers(%global: !llvm.ptr<1>, %lds: !llvm.ptr<3>, %stride: i16, %size: i64, %i: i32) {
  %buffer = rocdl.make.buffer.rsrc %global, %stride, %size, %i : !llvm.ptr<1> to <8>
  %x = rocdl.raw.ptr.buffer.load %buffer, %i, %i, %i : f16
  rocdl.raw.ptr.buffer.store %x, %buffer, %i, %i, %i {tbaa = []} : f16
  rocdl.load.to.lds %global, %lds, 2, 16, 0 : !llvm.ptr<1>
  rocdl.global.load.async.to.lds.b64 %global, %lds, 8, 1 : !llvm.ptr<1>, !llvm.ptr<3>
  %a = rocdl.ds.read.tr8.b64 %lds : !llvm.ptr<3> -> vector<2xi32>
  %b = rocdl.ds.load.tr8.b64 %lds : !llvm.ptr<3> -> vector<2xi32>
  rocdl.s.barrier.init %lds member_cnt = 6 : !llvm.ptr<3>
  rocdl.s.barrier.wait id = -1
  return
}

// -----

func.func @lanes(%i: i32, %f: f32, %h: vector<16xf16>, %sum: vector<8xf32>) {
  %lane = rocdl.workgroup.id.y range <i32, 0, 48> : i32
  %pair = rocdl.permlane16.swap %i, %lane, 1, false : (i32, i32) -> !llvm.struct<(i32, i32)>
  %root = rocdl.sqrt %f f32 -> f32
  %packed = rocdl.cvt.pk.fp8.f32 %f, %root -> %i[true] : i32
  %wide = rocdl.cvt.scalef32.pk.f16.fp4 %packed[3], %f : vector<2xf16>
  %next = rocdl.wmma.f32.16x16x32.f16 %h, %h, %sum {signB = true, reuseA = false}
      : (vector<16xf16>, vector<16xf16>, vector<8xf32>) -> vector<8xf32>
  return
}

// -----

"demo.op"() {
  a = #rocdl.target, b = #rocdl.target<O = 2>, c = #rocdl.target<link = [], O = 0>,
  d = #rocdl.target<chip = "gfx942", abi = "500", features = "+xnack", flags = {fast}, triple = "amdgcn--">
} : () -> ()
