func.func @f(%z: complex<f32>, %x: f32, %n: i8) attributes {unit = #complex.number<:f16 0.1, -70000.0>} {
  %0 = complex.constant [0.5 : f32, -1.0 : f32] : complex<f32>
  %1 = complex.constant [3 : i8, 4 : i8] : complex<i8>
  %2 = complex.create %x, %x : complex<f32>
  %3 = complex.im %z : complex<f32>
  %4 = complex.sqrt %z fastmath<nnan,afn> : complex<f32>
  %5 = complex.mul %z, %0 {note} : complex<f32>
  %6 = complex.powi %z, %n fastmath<fast> : complex<f32>, i8
  %7 = complex.neq %z, %2 : complex<f32>
  %8 = complex.bitcast %z : complex<f32> to i64
  %9 = complex.bitcast %x : f32 to complex<f16>
  return
}
