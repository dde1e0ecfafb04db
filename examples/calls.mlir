// Input for lower_loops.py and `opweave opt --inline`. @main prints 7, 12, 120 and 15.

func.func private @distance(%a: i32, %b: i32) -> i32 {
  %less = arith.cmpi slt, %a, %b : i32
  cf.cond_br %less, ^up, ^down
^up:
  %rise = arith.subi %b, %a : i32
  return %rise : i32
^down:
  %fall = arith.subi %a, %b : i32
  return %fall : i32
}

func.func private @detour(%from: i32, %via: i32, %to: i32) -> (i32, i32) {
  %first = call @distance(%from, %via) : (i32, i32) -> i32
  %second = call @distance(%via, %to) : (i32, i32) -> i32
  %both = arith.addi %first, %second : i32
  return %first, %both : i32, i32
}

func.func private @factorial(%n: i32) -> i32 {
  %one = arith.constant 1 : i32
  %small = arith.cmpi sle, %n, %one : i32
  cf.cond_br %small, ^done(%one : i32), ^more
^more:
  %less = arith.subi %n, %one : i32
  %rest = call @factorial(%less) : (i32) -> i32
  %product = arith.muli %n, %rest : i32
  cf.br ^done(%product : i32)
^done(%result: i32):
  return %result : i32
}

// The sum of j for all 0 <= j < i < n, plus the number of rows.
func.func private @triangle(%n: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %sum, %rows = scf.for %i = %zero to %n step %one iter_args(%total = %zero, %count = %zero) -> (i32, i32) : i32 {
    %row = scf.for %j = %zero to %i step %one iter_args(%partial = %total) -> i32 : i32 {
      %next = arith.addi %partial, %j : i32
      scf.yield %next : i32
    }
    %counted = arith.addi %count, %one : i32
    scf.yield %row, %counted : i32, i32
  }
  %result = arith.addi %sum, %rows : i32
  return %result : i32
}

func.func @main() {
  %two = arith.constant 2 : i32
  %four = arith.constant 4 : i32
  %five = arith.constant 5 : i32
  %nine = arith.constant 9 : i32
  %first, %both = call @detour(%two, %nine, %four) : (i32, i32, i32) -> (i32, i32)
  vector.print %first : i32
  vector.print %both : i32
  %product = call @factorial(%five) : (i32) -> i32
  vector.print %product : i32
  %sum = call @triangle(%five) : (i32) -> i32
  vector.print %sum : i32
  return
}
