grid.func private @twice(%a: !grid.array<[2, 3], true>) -> !grid.array<[2, 3], true> {
  %0 = grid.add %a, %a : !grid.array<[2, 3], true>
  grid.go ^end(%0 : !grid.array<[2, 3], true>)
^end(%r: !grid.array<[2, 3], true>):
  grid.return %r : !grid.array<[2, 3], true>
}
grid.func @main(%n: !grid.count, %t: tensor<2xf64>, %unknown: !grid.array<[], false>) {
  %0 = grid.constant dense<1.0> : tensor<2x3xf64> to !grid.array<[2, 3], true>
  grid.repeat %n : !grid.count {
    %1 = grid.call @twice(%0) {edge = #grid.border<[1, 2]> : i8} : (!grid.array<[2, 3], true>) -> !grid.array<[2, 3], true>
    grid.hint %1 : !grid.array<[2, 3], true>
    grid.return
  }
  %2 = grid.stack (%t, %t) at 0 : (tensor<2xf64>, tensor<2xf64>) -> tensor<4xf64>
  "grid.unroll"() <{inline, border = #grid.border<[]>}> : () -> ()
  grid.return
}
