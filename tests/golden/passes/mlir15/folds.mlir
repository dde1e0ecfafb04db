// opweave-passes: inline, canonicalize

func.func private @greater(%a: f32, %b: f32) -> f32 {
  %less = arith.cmpf olt, %a, %b : f32
  cf.cond_br %less, ^end(%b : f32), ^end(%a : f32)
^end(%result: f32):
  return %result : f32
}

func.func @numbers() -> (i8, i8, f32) {
  %big = arith.constant 100 : i8
  %three = arith.constant 3 : i8
  %half = arith.constant 0.5 : f32
  %wraps = arith.muli %big, %three : i8
  %third = arith.divsi %big, %three : i8
  %real = arith.sitofp %three : i8 to f32
  %greater = call @greater(%half, %real) : (f32, f32) -> f32
  return %wraps, %third, %greater : i8, i8, f32
}
