func.func @f() {
  %0 = index.constant 1.5
  return
}

// -----

func.func @f() {
  %0 = index.bool.constant 2
  return
}

// -----

func.func @f(%i: i32) {
  %0 = index.add %i, %i
  return
}

// -----

func.func @f(%n: index) {
  %0 = index.cmp oeq(%n, %n)
  return
}

// -----

func.func @f(%n: index) {
  %0 = index.casts %n : index to index
  return
}

// -----

func.func @f(%i: i32) {
  %0 = index.castu %i : i32 to i64
  return
}

// -----

func.func @f(%n: index) {
  %0 = index.castu %n : index to f32
  return
}

// -----

func.func @f() {
  %0 = "index.sizeof"() : () -> i64
  return
}
