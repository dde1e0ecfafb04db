func.func private @f((i8) -> i8) -> ((i16) -> (() -> ()))

// -----

func.func private @nothing()
func.func nested @declared(i32 {t.first}, f32) -> (i1, i8 {t.second = 2}) attributes {t.note}
func.func private @one_result() -> (i32 {t.only})

// -----

func.func public @swap(%a: i32 {t.first}, %b: f32) -> (f32, i32) attributes {t.note} {
  return {t.note} %b, %a : f32, i32
}
func.func @nothing() {
  func.return
}
func.func @caller(%a: i32, %b: f32) -> i32 {
  call @nothing() : () -> ()
  %r:2 = call @swap(%a, %b) {t.note} : (i32, f32) -> (f32, i32)
  "t.regions"() ({
    func.call @nothing() : () -> ()
    "t.end"() : () -> ()
  }, {
  }) : () -> ()
  return %r#1 : i32
}

// -----

func.func private @half(f32) -> f32
func.func @indirect(%x: f32, %g: () -> ()) -> f32 {
  %first = constant @half : (f32) -> f32
  %second = constant {t.note} @half : (f32) -> f32
  call_indirect %g() : () -> ()
  %y = call_indirect %first(%x) {t.note} : (f32) -> f32
  return %y : f32
}

// -----

func.func @kept(%x: i32) attributes {no_inline} {
  call @kept(%x) {arg_attrs = [{t.first}], no_inline} : (i32) -> ()
  return
}
