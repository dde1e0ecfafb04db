func.func @numbers() {
  %0 = smt.int.constant 0
  %1 = smt.int.constant -9
  %2 = smt.int.constant 340282366920938463463374607431768211457
  %3 = smt.int.add %0, %1, %2
  %4 = smt.int.cmp ge %3, %1
  %5 = smt.bv.constant #smt.bv<250> : !smt.bv<8>
  %6 = smt.bv.constant #smt.bv<3> : !smt.bv<70> {tag}
  %7 = smt.bv.concat %5, %6 : !smt.bv<8>, !smt.bv<70>
  %8 = smt.bv.extract %7 from 75 : (!smt.bv<78>) -> !smt.bv<3>
  %9 = smt.bv.repeat 5 times %8 : !smt.bv<3>
  %10 = smt.bv2int %9 signed : !smt.bv<15>
  return
}

func.func @is_injective(%otherwise: i1) -> i1 {
  %answer = smt.solver(%otherwise) : (i1) -> i1 {
  ^bb0(%default: i1):
    smt.set_logic "UF"
    %f = smt.declare_fun "step count" : !smt.func<(!smt.int, !smt.bool) !smt.sort<"Pair"[!smt.int, !smt.bool]>>
    %table = smt.declare_fun : !smt.array<[!smt.int -> !smt.bool]>
    %true = smt.constant true
    %all = smt.forall ["x", "y"] weight 3 attributes {tag} {
    ^bb0(%x: !smt.int, %y: !smt.int):
      %p = smt.apply_func %f(%x, %true) : !smt.func<(!smt.int, !smt.bool) !smt.sort<"Pair"[!smt.int, !smt.bool]>>
      %0 = smt.distinct %p, %p : !smt.sort<"Pair"[!smt.int, !smt.bool]>
      %1 = smt.exists no_pattern {
        smt.yield %0 : !smt.bool
      }
      smt.yield %1 : !smt.bool
    } patterns {
    ^bb0(%x: !smt.int, %y: !smt.int):
      %0 = smt.array.select %table[%x] : !smt.array<[!smt.int -> !smt.bool]>
      smt.yield %0, %y : !smt.bool, !smt.int
    }
    smt.push 2
    smt.assert %all
    smt.check sat {} unknown {} unsat { smt.reset }
    smt.yield %default : i1
  }
  return %answer : i1
}
