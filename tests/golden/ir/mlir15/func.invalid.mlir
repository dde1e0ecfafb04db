func.func @f(i8)

// -----

func.func @f() {
}

// -----

func.func @f(i32) {
  return
}

// -----

func.func @f(%a: i32, f32) {
  return
}

// -----

func.func private @f(i32, ...)

// -----

func.func private @f(i32 {plain})

// -----

func.func private @f() -> (i32 {plain})

// -----

func.func private @f() attributes {sym_name = "g"}

// -----

func.func @f() -> i32 {
  return
}

// -----

func.func @f(%x: f32) -> i32 {
  return %x : f32
}

// -----

func.func @f() {
  return
  return
}

// -----

func.func @f() {
  call @f() : () -> ()
}

// -----

func.return

// -----

func.func @f() {
  call @missing() : () -> ()
  return
}

// -----

func.func @f(%x: i32) {
  call @f() : () -> ()
  return
}

// -----

module @m {
}
func.call @m() : () -> ()

// -----

%f = func.constant @missing : () -> ()

// -----

func.func private @f(i32)
%f = func.constant @f : () -> ()

// -----

func.func @f(%g: (i32) -> (), %x: f32) {
  "func.call_indirect"(%g, %x) : ((i32) -> (), f32) -> ()
  return
}

// -----

"func.func"() ({
^start(%x: f32):
  "func.return"() : () -> ()
}) {function_type = (i32) -> (), sym_name = "f"} : () -> ()
