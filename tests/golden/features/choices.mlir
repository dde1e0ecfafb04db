func.func @f(%v: i32) {
  t.pick by %v on now fast flags<b, a>
  t.pick named @"a b" "2d" flags<a>
  t.pick nothing no
  return
}
