func.func @f(%a: f32) {
  %r = t.loop %i(%x = %a : f32) {
    loop %j() {}
    yield %x : f32
  }
  return
}
