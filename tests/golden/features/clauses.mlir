func.func @f(%a: i32, %b: index, %c: i1) {
  t.run if(%c) wait(%a: i32, %b: index) async(%a: i32) attributes {x}
  t.run
  return
}
