func.func @f(%b: i1, %i: i32, %f: f32) {
  cf.assert %b, "holds" {note}
  cf.cond_br %b, ^one(%i, %f : i32, f32), ^two {note}
^one(%x: i32, %y: f32):
  cf.br ^two
^two:
  return
}

// -----

func.func @f(%b: i1, %i: i32, %l: i64, %f: f32) {
  cf.switch %i : i32, [default: ^one(%f : f32), -1: ^two, 4: ^one(%f : f32)] {note}
^one(%x: f32):
  cf.switch %l : i64, [default: ^two]
^two:
  cf.switch %l : i64, [default: ^three, 2: ^three]
^three:
  cf.switch %b : i1, [default: ^four, 1: ^four]
^four:
  return
}

// -----

func.func @f(%i: i64) {
  cf.switch %i : i64, [default: ^one, 9223372036854775808: ^one]
^one:
  return
}

// -----

func.func @f(%i: i128) {
  cf.switch %i : i128, [default: ^one, 9223372036854775808: ^one]
^one:
  return
}

// -----

func.func @f(%i: i64) {
  cf.switch %i : i64, [default: ^one, 18446744073709551615: ^one]
^one:
  return
}

// -----

func.func @f(%i: i64) {
  cf.switch %i : i64, [default: ^one, -1: ^one]
^one:
  return
}

// -----

func.func @f(%i: i128) {
  cf.switch %i : i128, [default: ^one, -1: ^one]
^one:
  return
}
