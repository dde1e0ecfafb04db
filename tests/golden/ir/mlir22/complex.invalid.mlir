func.func @f(%z: complex<i32>) {
  %0 = complex.neg %z : complex<i32>
  return
}

// -----

func.func @f() {
  %0 = complex.constant [1.0] : complex<f64>
  return
}

// -----

func.func @f() {
  %0 = complex.constant [1.0, 2.0] : complex<f32>
  return
}

// -----

func.func @f(%z: complex<f32>) {
  %0 = complex.bitcast %z : complex<f32> to i32
  return
}

// -----

func.func @f(%z: complex<f32>) {
  %0 = complex.bitcast %z : complex<f32> to complex<i32>
  return
}

// -----

"user.op"() {a = #complex.number<:f32 1, 2>} : () -> ()
