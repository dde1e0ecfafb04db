// opweave-passes: inline, arr_shapes:infer, canonicalize
func.func private @gram(%m: tensor<*xf64>) -> tensor<*xf64> {
  %t = arr.transpose %m : tensor<*xf64> -> tensor<*xf64>
  %product = arr.matmul %t, %m : tensor<*xf64>, tensor<*xf64> -> tensor<*xf64>
  %twice = arith.addf %product, %product : tensor<*xf64>
  return %twice : tensor<*xf64>
}

func.func @main() {
  %a = arith.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.5]]> : tensor<2x3xf64>
  %square = arith.mulf %a, %a : tensor<2x3xf64>
  %turned = arr.transpose %square : tensor<2x3xf64> -> tensor<*xf64>
  %large = arr.call @gram(%a) : (tensor<2x3xf64>) -> tensor<*xf64>
  %small = arr.call @gram(%turned) : (tensor<*xf64>) -> tensor<*xf64>
  arr.print %large : tensor<*xf64>
  arr.print %small : tensor<*xf64>
  return
}
