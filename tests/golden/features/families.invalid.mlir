%0 = "x.v"() : () -> i8
%1 = t.add %0, %0 : i8
// -----
func.func @f(%a: i32) {
  %0 = t.mul %a, %a : i32
  return
}
