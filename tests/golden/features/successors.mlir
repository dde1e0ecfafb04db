func.func @f(%a: f32) {
  t.switch [1: ^one, -2: ^two(%a, %a : f32, f32)]
^one:
  return
^two(%x: f32, %y: f32):
  return
}
