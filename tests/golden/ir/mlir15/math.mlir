func.func @f(%n: index, %f: f32, %v: vector<4xf32>, %t: tensor<?xf32>) {
  %0 = math.sqrt %f : f32
  %1 = math.powf %v, %v {note} : vector<4xf32>
  %2 = math.fma %t, %t, %t : tensor<?xf32>
  %3 = math.ctlz %n : index
  return
}
