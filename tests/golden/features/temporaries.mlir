func.func @f(%n: index) {
  t.slice [4, %n, -1]
  t.slice []
  return
}
