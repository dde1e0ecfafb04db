// jaxlib 0.10.2 cannot confirm these: it has no quantized types, and an older StableHLO.
!whole = !quant.uniform<i8:f32, 0.5:3>
!rows = !quant.uniform<i8:f32:0, {0.5, 0.25}>
!columns = !quant.uniform<i8:f32:1, {0.5, 0.25}>

func.func @quantized(%x: tensor<2x3xf32>) {
  %0 = stablehlo.uniform_quantize %x : (tensor<2x3xf32>) -> tensor<2x3x!whole>
  %1 = stablehlo.constant() <{value = dense<7> : tensor<2x3xi8>}> : () -> tensor<2x3x!rows>
  %2 = stablehlo.add %1, %0 : (tensor<2x3x!rows>, tensor<2x3x!whole>) -> tensor<2x3x!rows>
  %3 = stablehlo.transpose %2, dims = [1, 0] : (tensor<2x3x!rows>) -> tensor<3x2x!columns>
  %4 = stablehlo.dot_general %x, %3, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x2x!columns>) -> tensor<2x2xf32>
  %5 = stablehlo.reshape %1 : (tensor<2x3x!rows>) -> tensor<1x2x3x!columns>
  %6 = stablehlo.uniform_dequantize %0 : (tensor<2x3x!whole>) -> tensor<2x3xf32>
  return
}

func.func @newer(%x: tensor<4xf32>, %roots: tensor<1xi32>) {
  %0 = "stablehlo.collective_reduce"(%x, %roots) <{has_dynamic_root, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>}> ({
  ^bb0(%l: tensor<f32>, %r: tensor<f32>):
    %both = stablehlo.add %l, %r : tensor<f32>
    stablehlo.return %both : tensor<f32>
  }) : (tensor<4xf32>, tensor<1xi32>) -> tensor<4xf32>
  %1:2 = "stablehlo.collective_broadcast"(%x, %0) <{replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>}> : (tensor<4xf32>, tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>)
  %2:2 = chlo.top_k(%x, k = 2, is_stable = false) : tensor<4xf32> -> (tensor<2xf32>, tensor<2xi32>)
  return
}
