func.func @f() {
  %0 = ub.poison <4> : i32
  return
}

// -----

func.func @f() {
  %0 = ub.poison
  return
}

// -----

func.func @f() {
  ub.unreachable
  return
}
