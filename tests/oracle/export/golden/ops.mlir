func.func private @types(!loom.shuttle, !loom.thread<2, twist = -1>, !loom.cloth<<2> * f32 of silk>,
                         !loom.bolt<label = "a", width = 3>, !loom.bolt<width = 1, label = "", folded = true>)

// -----

func.func @groups(%i: i32, %f: f32) {
  %t = loom.spin 4, 1.5 "red" true {note} : <2>
  %a = loom.weave %t [] : (!loom.thread<2>) -> !loom.cloth<<2> * f32 of wool>
  %b = loom.weave %t across %t as twill loose rows(3) [%i, %f] {note = 1}
      : (!loom.thread<2>, !loom.thread<2>, i32, f32) -> !loom.cloth<<2, twist = 1> * i1 of silk>
  loom.treat %a on !loom.cloth<<2> * f32 of wool>
  loom.treat %a side = left twice finish #loom.finish<dyed, washed, waxed> heat(%f) on !loom.cloth<<2> * f32 of wool>
  loom.treat %a twice {note} on !loom.cloth<<2> * f32 of wool>
  loom.treat %a finish #loom.finish<none> side = "both-sides" on !loom.cloth<<2> * f32 of wool>
  loom.hang
  loom.hang {note} with %i, %f : i32, f32
  return
}

// -----

"loom.inspect"() <{fibre = #loom.fibre<silk>, fault = #loom.fault<gap|knot>, pattern = #loom.pattern<[1, -2]:"x">,
                   whole = #loom.fibre<wool>}> {note} : () -> ()
loom.label @a, @b::@c, tensor<2xf32>, [1, 2], 4 : i8

// -----

func.func @spaces(%i: i32, %n: index) {
  %k = loom.knot(%i, %i) + [%n] -> ? <*> ...
  %j = loom.join %i, %i : i32
  %one = loom.split() : () -> i32
  %three:3 = loom.split(%i, %n) : (i32, index) -> (f32, i1, i8)
  %m = "loom.mark"(%j) <{count = 2 : i32}> : (i32) -> i32
  return
}

// -----

func.func @control(%n: index, %c: i1) {
  loom.repeat %n {
    loom.stop
  }
  loom.repeat %n {
  ^bb0(%row: index):
    loom.stop {note}
  } edge {
    loom.turn %c, ^bb1 or []
  ^bb1:
    loom.turn %c, ^bb2 or [^bb1, ^bb2]
  ^bb2:
    loom.stop
  } {note}
  return
}

// -----

func.func @effects(%i: i32, %j: i32) -> (i32, i32, i32, i32, i32) {
  %unused = loom.reserve : !loom.shuttle
  %s = loom.reserve : !loom.shuttle
  %a = loom.peek %s : !loom.shuttle
  %b = loom.peek %s : !loom.shuttle
  loom.load %s : !loom.shuttle
  %c = loom.peek %s : !loom.shuttle
  loom.bell
  %x = loom.join %i, %j : i32
  %y = loom.join %j, %i : i32
  return %a, %b, %c, %x, %y : i32, i32, i32, i32, i32
}
