func.func @f(%d: vector<4xi32>, %i: i32, %f: f32, %c: i1, %n: index) {
  %0 = rocdl.workitem.id.y : index
  return
}

// -----

func.func @f(%d: vector<4xi32>, %i: i32, %f: f32, %c: i1, %n: index) {
  %0 = rocdl.raw.buffer.load %d, %i, %i : f32
  return
}

// -----

func.func @f(%d: vector<4xi32>, %i: i32, %f: f32, %c: i1, %n: index) {
  %0 = rocdl.raw.buffer.load %d, %i, %i, %i {demo.note} : f32
  return
}

// -----

func.func @f(%d: vector<4xi32>, %i: i32, %f: f32, %c: i1, %n: index) {
  %0 = rocdl.raw.buffer.load %i, %i, %i, %i : f32
  return
}

// -----

func.func @f(%d: vector<4xi32>, %i: i32, %f: f32, %c: i1, %n: index) {
  rocdl.raw.buffer.store %f, %d, %i, %i, %i : i32
  return
}

// -----

func.func @f(%d: vector<4xi32>, %i: i32, %f: f32, %c: i1, %n: index) {
  rocdl.raw.buffer.atomic.fadd %n, %d, %i, %i, %i : index
  return
}

// -----

func.func @f(%d: vector<4xi32>, %i: i32, %f: f32, %c: i1, %n: index) {
  %0 = rocdl.mfma.f32.4x4x1f32 %n : (index) -> f32
  return
}

// -----

func.func @f(%d: vector<4xi32>, %i: i32, %f: f32, %c: i1, %n: index) {
  rocdl.mfma.f32.4x4x1f32 %f : (f32) -> ()
  return
}

// -----

func.func @f(%d: vector<4xi32>, %i: i32, %f: f32, %c: i1, %n: index) {
  %0 = rocdl.barrier
  return
}

// -----

func.func @f(%d: vector<4xi32>, %i: i32, %f: f32, %c: i1, %n: index) {
  rocdl.barrier {rocdl.kernel}
  return
}

// -----

func.func @f(%d: vector<4xi32>, %i: i32, %f: f32, %c: i1, %n: index) {
  %0 = rocdl.buffer.load %d, %i, %i, %i, %c : f32
  return
}

// -----

func.func @f(%d: vector<4xi32>, %i: i32, %f: f32, %c: i1, %n: index) {
  rocdl.buffer.store %f, %d, %i, %i, %c : f32
  return
}
