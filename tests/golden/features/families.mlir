func.func @f(%a: i8) {
  %0 = t.add %a, %a : i8
  %1 = t.mul %a, %a : i8
  return
}
