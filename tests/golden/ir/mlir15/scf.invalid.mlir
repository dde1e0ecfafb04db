func.func @f(%i: i32) {
  scf.for %x = %i to %i step %i {
  }
  return
}

// -----

func.func @f(%n: index) {
  %0 = arith.constant 0 : index
  scf.for %x = %n to %n step %0 {
  }
  return
}

// -----

func.func @f(%i: i32, %n: index, %f: f32) {
  %0 = scf.for %x = %n to %n step %n iter_args(%p = %f) -> (f32) {
    scf.yield %i : i32
  }
  return
}

// -----

func.func @f(%n: index, %f: f32) {
  %0 = scf.for %x = %n to %n step %n iter_args(%p = %f) -> (f32) {
  }
  return
}

// -----

func.func @f(%n: index, %f: f32) {
  %0 = scf.for %x = %n to %n step %n iter_args(%p = %f, %q = %f) -> (f32) {
  }
  return
}

// -----

func.func @f(%b: i1, %i: i32) {
  %0 = scf.if %b -> i32 {
    scf.yield %i : i32
  }
  return
}

// -----

func.func @f(%b: i1, %i: i32) {
  scf.if %b {
    scf.yield %i : i32
  }
  return
}

// -----

func.func @f(%b: i1, %i: i32) {
  scf.while : () -> () {
    scf.condition(%b) %i : i32
  } do {
    scf.yield
  }
  return
}

// -----

func.func @f(%b: i1) {
  scf.while : () -> () {
    scf.condition(%b)
  } do {
    scf.condition(%b)
  }
  return
}

// -----

func.func @f(%b: i1, %i: i32) {
  scf.while : () -> () {
    scf.condition(%b)
  } do {
    scf.yield %i : i32
  }
  return
}

// -----

func.func @f() {
  scf.execute_region {
^entry(%x: i32):
    scf.yield
  }
  return
}

// -----

func.func @f(%i: i32) {
  scf.execute_region {
    scf.yield %i : i32
  }
  return
}

// -----

func.func @f() {
  scf.parallel () = () to () step () {
  }
  return
}

// -----

func.func @f(%n: index) {
  scf.parallel (%x) = (%n, %n) to (%n) step (%n) {
  }
  return
}

// -----

func.func @f(%n: index) {
  %0 = arith.constant -1 : index
  scf.parallel (%x) = (%n) to (%n) step (%0) {
  }
  return
}

// -----

func.func @f(%n: index, %f: f32) {
  %0 = scf.parallel (%x) = (%n) to (%n) step (%n) init (%f) -> f32 {
  }
  return
}

// -----

func.func @f(%n: index) {
  scf.foreach_thread (%x) in (%n, %n) {
  }
  return
}

// -----

func.func @f(%i: index, %x: f32, %n: i32) {
  %0 = scf.parallel (%k) = (%i) to (%i) step (%i) init (%x) -> f32 {
    scf.reduce(%n) : i32 {
    ^bb0(%a: i32, %b: i32):
      scf.reduce.return %a : i32
    }
  }
  return
}
