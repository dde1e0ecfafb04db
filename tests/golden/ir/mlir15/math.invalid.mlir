func.func @f(%i: i32) {
  %0 = math.sqrt %i : i32
  return
}

// -----

func.func @f(%f: f32) {
  %0 = math.ctpop %f : f32
  return
}

// -----

func.func @f(%u: ui32) {
  %0 = math.cttz %u : ui32
  return
}

// -----

func.func @f(%f: f32, %d: f64) {
  %0 = math.atan2 %f, %d : f32
  return
}

// -----

func.func @f(%f: f32) {
  %0 = math.fma %f, %f : f32
  return
}

// -----

func.func @f(%f: f32) {
  %0 = "math.exp"(%f) : (f32) -> f64
  return
}

// -----

func.func @f(%z: vector<f32>) {
  %0 = math.exp %z : vector<f32>
  return
}

// -----

func.func @f(%f: f32) {
  %0 = math.exp %f fastmath<afn> : f32
  return
}
