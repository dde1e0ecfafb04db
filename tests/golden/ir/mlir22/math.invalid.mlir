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

func.func @f(%f: f32) {
  %0 = math.exp %f fastmath<quick> : f32
  return
}

// -----

func.func @f(%i: i32, %v: vector<4xf32>) {
  %0 = math.fpowi %v, %i : vector<4xf32>, i32
  return
}

// -----

func.func @f(%f: f32) {
  %0 = math.fpowi %f, %f : f32, f32
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  %0 = "math.isinf"(%v) : (vector<4xf32>) -> i1
  return
}

// -----

func.func @f(%f: f32) {
  %0:2 = "math.sincos"(%f) : (f32) -> (f32, f64)
  return
}
