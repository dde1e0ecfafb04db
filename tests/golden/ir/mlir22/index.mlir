func.func @f(%i: i32, %n: index) {
  %0 = index.constant -3
  %1 = index.bool.constant {note} true
  %2 = index.add %0, %n {note}
  %3 = index.cmp sle(%0, %n)
  %4 = index.casts %n : index to si8
  %5 = index.castu %i : i32 to index
  %6 = index.sizeof
  return
}
