func.func @f() {
  %0 = ub.poison : i32
  %1 = ub.poison {note} <#ub.poison> : vector<2xf32>
  ub.unreachable
^next:
  return
}
