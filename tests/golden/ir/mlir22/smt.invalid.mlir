func.func private @f(!smt.func<() !smt.int>)

// -----

%0 = smt.bv.constant #smt.bv<-129> : !smt.bv<8>

// -----

func.func @f(%x: !smt.bv<5>) {
  %0 = smt.bv.extract %x from 3 : (!smt.bv<5>) -> !smt.bv<3>
  return
}

// -----

func.func @f(%x: !smt.bv<5>) {
  %0 = smt.bv.repeat 4611686018427387904 times %x : !smt.bv<5>
  return
}

// -----

func.func @f(%x: !smt.int) {
  %0 = smt.eq %x : !smt.int
  return
}

// -----

func.func @f(%x: !smt.int) {
  %0 = smt.exists {
    smt.yield %x : !smt.int
  }
  return
}

// -----

func.func @f(%x: !smt.bool) {
  %0 = smt.forall {
    smt.yield %x : !smt.bool
  } patterns {
    %one = arith.constant 1 : i8
    smt.yield %x : !smt.bool
  }
  return
}

// -----

func.func @f() {
  %0 = smt.check sat {} unknown {} unsat {} -> i8
  return
}
