func.func @f(%a: !t.fixed<12>, %b: !t.fixed<16, -3>, %c: !t.fixed<12, 1>) {
  "t.look_up"(%a, %b, %c) <{operandSegmentSizes = array<i32: 2, 1>, table = #t.table<[0.5, -2.0] as "steps">,
    rounding = 2 : i32, exact, label = "first"}> : (!t.fixed<12>, !t.fixed<16, -3>, !t.fixed<12, 1>) -> ()
  "t.look_up"() <{operandSegmentSizes = array<i32: 0, 0>, table = #t.table<[]>}> : () -> ()
  return
}
