func.func @f(%d: vector<4xi32>, %i: i32, %f: f32, %c: i1, %n: index, %p: !llvm.ptr) {
  %0 = rocdl.workitem.id.y : index
  return
}

// -----

func.func @f(%d: vector<4xi32>, %i: i32, %f: f32, %c: i1, %n: index, %p: !llvm.ptr) {
  %0 = rocdl.raw.buffer.load %d, %i, %i : f32
  return
}

// -----

func.func @f(%d: vector<4xi32>, %i: i32, %f: f32, %c: i1, %n: index, %p: !llvm.ptr) {
  %0 = rocdl.raw.buffer.load %d, %i, %i, %i {demo.note} : f32
  return
}

// -----

func.func @f(%d: vector<4xi32>, %i: i32, %f: f32, %c: i1, %n: index, %p: !llvm.ptr) {
  %0 = rocdl.raw.buffer.load %i, %i, %i, %i : f32
  return
}

// -----

func.func @f(%d: vector<4xi32>, %i: i32, %f: f32, %c: i1, %n: index, %p: !llvm.ptr) {
  rocdl.raw.buffer.store %f, %d, %i, %i, %i : i32
  return
}

// -----

func.func @f(%d: vector<4xi32>, %i: i32, %f: f32, %c: i1, %n: index, %p: !llvm.ptr) {
  rocdl.raw.buffer.atomic.fadd %n, %d, %i, %i, %i : index
  return
}

// -----

func.func @f(%d: vector<4xi32>, %i: i32, %f: f32, %c: i1, %n: index, %p: !llvm.ptr) {
  %0 = rocdl.mfma.f32.4x4x1f32 %n : (index) -> f32
  return
}

// -----

func.func @f(%d: vector<4xi32>, %i: i32, %f: f32, %c: i1, %n: index, %p: !llvm.ptr) {
  rocdl.mfma.f32.4x4x1f32 %f : (f32) -> ()
  return
}

// -----

func.func @f(%d: vector<4xi32>, %i: i32, %f: f32, %c: i1, %n: index, %p: !llvm.ptr) {
  %0 = rocdl.barrier
  return
}

// -----

func.func @f(%d: vector<4xi32>, %i: i32, %f: f32, %c: i1, %n: index, %p: !llvm.ptr) {
  rocdl.barrier {rocdl.kernel}
  return
}

// -----

func.func @f(%d: vector<4xi32>, %i: i32, %f: f32, %c: i1, %n: index, %p: !llvm.ptr) {
  %0 = rocdl.cvt.scale.pk8.f16.fp4 %i, %i[0] : vector<4xf16>
  return
}

// -----

func.func @f(%d: vector<4xi32>, %i: i32, %f: f32, %c: i1, %n: index, %p: !llvm.ptr) {
  rocdl.global.prefetch %p, scope 0 : !llvm.ptr
  return
}

// -----

func.func @f(%d: vector<4xi32>, %i: i32, %f: f32, %c: i1, %n: index, %p: !llvm.ptr) {
  %0 = rocdl.raw.ptr.buffer.load %p, %i, %i, %i : f32
  return
}

// -----

func.func @f(%d: vector<4xi32>, %i: i32, %f: f32, %c: i1, %n: index, %p: !llvm.ptr) {
  %0 = rocdl.permlane32.swap %i, %i, false, false : (i32, i32) -> !llvm.struct<(i32, f32)>
  return
}

// -----

func.func @f(%d: vector<4xi32>, %i: i32, %f: f32, %c: i1, %n: index, %p: !llvm.ptr) {
  %0 = rocdl.sqrt %i i32 -> f32
  return
}

// -----

func.func @f(%d: vector<4xi32>, %i: i32, %f: f32, %c: i1, %n: index, %p: !llvm.ptr) {
  %0 = rocdl.wmma.f32.16x16x16.f16 %f, %f, %f : (f32, f32, f32) -> f32
  return
}

// -----

func.func @f(%d: vector<4xi32>, %i: i32, %f: f32, %c: i1, %n: index, %p: !llvm.ptr) {
  rocdl.s.setprio 70000
  return
}

// -----

"demo.op"() {target = #rocdl.target<gpu = "gfx942">} : () -> ()
