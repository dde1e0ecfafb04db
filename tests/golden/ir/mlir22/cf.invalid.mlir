func.func @f(%i: i32) {
  cf.assert %i, "holds"
  return
}

// -----

func.func @f(%b: i1) {
  cf.assert %b
  return
}

// -----

func.func @f(%i: i32) {
  cf.br ^one(%i : i32)
^one:
  return
}

// -----

func.func @f(%i: i32) {
  cf.br ^one(%i : i32)
^one(%x: f32):
  return
}

// -----

func.func @f(%b: i1, %i: i32) {
  cf.cond_br %b, ^one, ^one(%i : i32)
^one:
  return
}

// -----

func.func @f(%i: i32) {
  cf.cond_br %i, ^one, ^one
^one:
  return
}

// -----

func.func @f(%n: index) {
  cf.switch %n : index, [default: ^one]
^one:
  return
}

// -----

func.func @f(%i: i32) {
  cf.switch %i : i32, [1: ^one]
^one:
  return
}

// -----

func.func @f(%i: i32) {
  cf.switch %i : i32, [default: ^one, 1: ^one(%i : i32)]
^one:
  return
}

// -----

func.func @f(%i: i32) {
  cf.switch %i : i32, [default: ^one] {case_values = dense<1> : vector<1xi32>}
^one:
  return
}

// -----

func.func @f(%b: i1) {
  cf.cond_br %b weights([1]), ^one, ^one
^one:
  return
}

// -----

func.func @f(%b: i1) {
  cf.cond_br %b weights([0, 0]), ^one, ^one
^one:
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
  cf.switch %i : i64, [default: ^one, 18446744073709551616: ^one]
^one:
  return
}

// -----

func.func @f(%i: i64) {
  cf.switch %i : i64, [default: ^one, -9223372036854775809: ^one]
^one:
  return
}
