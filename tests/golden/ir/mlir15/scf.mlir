func.func @f(%i: i32, %n: index, %f: f32) {
  scf.for %x = %n to %n step %n {
  } {note}
  %0:2 = scf.for %x = %n to %n step %n iter_args(%p = %f, %q = %i) -> (f32, i32) {
    scf.yield %p, %q : f32, i32
  }
  %1 = scf.for %x = %n to %n step %n iter_args(%p = %f) -> f32 {
    scf.yield %p : f32
  }
  return
}

// -----

func.func @f(%b: i1, %i: i32) {
  scf.if %b {
  }
  scf.if %b {
  } else {
  } {note}
  %0 = scf.if %b -> i32 {
    scf.yield %i : i32
  } else {
    scf.yield %i : i32
  }
  return
}

// -----

func.func @f(%b: i1, %i: i32, %f: f32) {
  %0 = scf.while (%p = %i, %q = %f) : (i32, f32) -> f32 {
    scf.condition(%b) {note} %q : f32
  } do {
^body(%r: f32):
    scf.yield %i, %r : i32, f32
  } attributes {note}
  scf.while () : () -> () {
    scf.condition(%b)
  } do {
    scf.yield
  }
  return
}

// -----

func.func @f(%i: i32) {
  %0 = scf.execute_region -> i32 {
    cf.br ^next
^next:
    scf.yield %i : i32
  } {note}
  scf.execute_region {
    scf.yield
  }
  return
}

// -----

func.func @f(%n: index) {
  scf.parallel (%x, %y) = (%n, %n) to (%n, %n) step (%n, %n) {
  } {note}
  return
}

// -----

func.func @f(%n: index, %f: f32) {
  %0 = scf.parallel (%x) = (%n) to (%n) step (%n) init (%f) -> f32 {
    scf.reduce(%f) : f32 {
    ^first(%p: f32, %q: f32):
      scf.reduce.return %p : f32
    }
  }
  return
}

// -----

func.func @f(%n: index) {
  scf.foreach_thread (%x, %y) in (%n, %n) {
  }
  scf.foreach_thread (%x) in (%n) -> () {
    scf.foreach_thread.perform_concurrently {
    }
  } {thread_dim_mapping = [0]}
  return
}
