func.func @f(%t: i32) {
  t.wait forever
  %0 = t.wait async spin for %t tries(3)
  t.wait forever tries(1)
  "t.wait"() {without_a_place} : () -> ()
  return
}
