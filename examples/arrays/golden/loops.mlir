// opweave-passes: arr_loops:lower, canonicalize
func.func @show(%a: tensor<2x3xf64>) {
  %t = arr.transpose %a : tensor<2x3xf64> -> tensor<3x2xf64>
  %product = arr.matmul %a, %t : tensor<2x3xf64>, tensor<3x2xf64> -> tensor<2x2xf64>
  arr.print %product : tensor<2x2xf64>
  return
}
