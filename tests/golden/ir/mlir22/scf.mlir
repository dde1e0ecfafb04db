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

func.func @f(%i: i32, %l: i64, %f: f32) {
  scf.for unsigned %x = %i to %i step %i : i32 {
  }
  %0 = scf.for %x = %l to %l step %l iter_args(%p = %f) -> (f32) : i64 {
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

func.func @f() {
  scf.execute_region no_inline {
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

func.func @f(%i: i32, %n: index, %f: f32) {
  %0:2 = scf.parallel (%x) = (%n) to (%n) step (%n) init (%f, %i) -> (f32, i32) {
    scf.reduce(%f, %i : f32, i32) {
    ^first(%p: f32, %q: f32):
      scf.reduce.return %p : f32
    }, {
    ^second(%p: i32, %q: i32):
      scf.reduce.return %q : i32
    }
  }
  return
}

// -----

func.func @f(%n: index) {
  scf.forall (%x, %y) in (%n, 4) {
  }
  scf.forall (%x) = (1) to (%n) step (%n) {
  } {note}
  scf.forall (%x) = (0) to (8) step (1) {
  } {mapping = [#gpu.thread<x>]}
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  scf.index_switch %n
  default {
  }
  %0 = scf.index_switch %n {note} -> i32
  case -2 {
    scf.yield %i : i32
  }
  case 5 {
    scf.yield %i : i32
  }
  default {
    scf.yield %i : i32
  }
  scf.index_switch %n
  case 1 {
    scf.yield
  }
  default {
  }
  return
}

// -----

func.func @shared(%t: tensor<4xf32>) -> tensor<4xf32> {
  %r = scf.forall (%i) in (4) shared_outs(%o = %t) -> (tensor<4xf32>) {
  }
  return %r : tensor<4xf32>
}
