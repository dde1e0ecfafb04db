func.func private @f(!emitc.array<?xi8>)

// -----

func.func private @f(!emitc.array<2xi7>)

// -----

func.func private @f(!emitc.lvalue<!emitc.array<2xi8>>)

// -----

func.func private @f(!emitc.ptr<!emitc.lvalue<i8>>)

// -----

func.func private @f(!emitc.opaque<"char*">)

// -----

emitc.func private @f(!emitc.lvalue<i8>)

// -----

emitc.func private @f() -> (i8, i8)

// -----

emitc.func @f() -> i8 {
  return
}

// -----

emitc.declare_func @missing

// -----

emitc.global extern static @g : i8

// -----

emitc.global @g : i8 = "text"

// -----

"emitc.global"() {sym_name = "g", type = i8, initial_value = 1 : i16} : () -> ()

// -----

emitc.field @g : i8

// -----

emitc.class @C {
  emitc.field @g : i8
  %0 = emitc.get_field @g : i16
}

// -----

emitc.global @g : i8
func.func @f() {
  %0 = emitc.get_global @g : !emitc.lvalue<i16>
  return
}

// -----

func.func @f(%odd: i7) {
  %0 = emitc.unary_minus %odd : (i7) -> i7
  return
}

// -----

func.func @f(%x: f64, %p: !emitc.ptr<i32>) {
  %0 = emitc.add %p, %x : (!emitc.ptr<i32>, f64) -> !emitc.ptr<i32>
  return
}

// -----

func.func @f(%p: !emitc.ptr<i32>) {
  %0 = emitc.sub %p, %p : (!emitc.ptr<i32>, !emitc.ptr<i32>) -> f32
  return
}

// -----

func.func @f(%a: i32, %x: f64) {
  %0 = emitc.rem %x, %a : (f64, i32) -> i32
  return
}

// -----

func.func @f(%r: !emitc.array<2x3xi32>) {
  %0 = emitc.cast %r : !emitc.array<2x3xi32> to !emitc.ptr<i32>
  return
}

// -----

func.func @f(%a: i32) {
  %0 = emitc.apply "&"(%a) : (i32) -> !emitc.ptr<i32>
  return
}

// -----

func.func @f(%a: i32, %r: !emitc.array<2x3xi32>) {
  %0 = emitc.subscript %r[%a] : (!emitc.array<2x3xi32>, i32) -> !emitc.lvalue<i32>
  return
}

// -----

func.func @f() {
  %0 = "emitc.constant"() {value = 1 : i8} : () -> i16
  return
}

// -----

func.func @f() {
  %0 = "emitc.variable"() {value = "text"} : () -> !emitc.lvalue<i16>
  return
}

// -----

func.func @f(%a: i32) {
  emitc.call_opaque "g"(%a) {args = [1 : index]} : (i32) -> ()
  return
}

// -----

func.func @f(%a: i32, %v: !emitc.lvalue<i32>) {
  emitc.assign %a : i32 to %v : !emitc.lvalue<i32>
  return
}

// -----

func.func @f(%a: i32) {
  emitc.verbatim "{} {x}" args %a : i32
  return
}

// -----

func.func @f(%a: i32) {
  emitc.verbatim "{{}" args %a : i32
  return
}

// -----

func.func @f(%c: i1) {
  emitc.if %c {
    yield %c : i1
  }
  return
}

// -----

func.func @f(%a: i32) {
  emitc.switch %a : i32
  case 1 {
    yield
  }
  case 1 {
    yield
  }
  default {
  }
  return
}

// -----

func.func @f(%c: i1) {
  emitc.do {
  } while {
    yield %c : i1
  }
  return
}

// -----

func.func @f() {
  %0 = emitc.expression : () -> i8 {
    %1 = literal "N" : i8
    yield %1 : i8
  }
  return
}

// -----

func.func @f() {
  %0 = emitc.expression : () -> i8 {
    %1 = call_opaque "next"() : () -> i8
    %2 = add %1, %1 : (i8, i8) -> i8
    yield %2 : i8
  }
  return
}
