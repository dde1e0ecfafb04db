func.func @f(%n: index, %f: f32, %v: vector<4xf32>, %t: tensor<?xf32>) {
  %0 = math.sqrt %f : f32
  %1 = math.powf %v, %v {note} : vector<4xf32>
  %2 = math.fma %t, %t, %t : tensor<?xf32>
  %3 = math.ctlz %n : index
  return
}

// -----

func.func @f(%i: i32, %f: f32, %d: f64, %v: vector<4xf32>, %vi: vector<4xi32>) {
  %0 = math.exp %f fastmath<afn> : f32
  %1 = math.clampf %f to [%f, %f] fastmath<fast> : f32
  %2 = math.fpowi %v, %vi : vector<4xf32>, vector<4xi32>
  %3 = math.isnan %v {fastmath = #arith.fastmath<nsz>} : vector<4xf32>
  %4:2 = math.sincos %d : f64
  %5 = math.ipowi %i, %i : i32
  return
}
