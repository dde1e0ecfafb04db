func.func @functions(%x: tensor<2x5xf32>, %row: tensor<2xf32>, %any: tensor<*xf32>, %p: tensor<5xi1>) {
  %0 = chlo.erf_inv %any : tensor<*xf32> -> tensor<*xf32>
  %1 = chlo.is_inf %x : tensor<2x5xf32> -> tensor<2x5xi1>
  %2 = chlo.zeta %x, %x : tensor<2x5xf32>, tensor<2x5xf32> -> tensor<2x?xf32>
  %3 = chlo.broadcast_add %x, %row {broadcast_dimensions = array<i64: 0>} : (tensor<2x5xf32>, tensor<2xf32>) -> tensor<2x5xf32>
  %4 = chlo.broadcast_compare %x, %any {comparison_direction = #chlo<comparison_direction NE>} : (tensor<2x5xf32>, tensor<*xf32>) -> tensor<*xi1>
  %5 = chlo.broadcast_select %p, %x, %3 : (tensor<5xi1>, tensor<2x5xf32>, tensor<2x5xf32>) -> tensor<2x5xf32>
  %6 = chlo.constant dense<[1, 2]> : tensor<2xi8>
  %7 = "chlo.constant_like"(%x) <{value = 3 : i16}> : (tensor<2x5xf32>) -> tensor<2x5xi16>
  %8:2 = chlo.top_k(%x, k = 3) : tensor<2x5xf32> -> (tensor<2x3xf32>, tensor<2x3xi32>)
  return
}

func.func @groups(%x: tensor<9x4xf32>, %weights: tensor<3x4x6xf32>, %sizes: tensor<3xi32>, %start: tensor<4xf32>) {
  %0 = "chlo.ragged_dot"(%x, %weights, %sizes) <{
    ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>,
    precision_config = [#chlo<precision HIGH>]
  }> : (tensor<9x4xf32>, tensor<3x4x6xf32>, tensor<3xi32>) -> tensor<9x6xf32>
  %1:2 = chlo.scan(%x) inits (%start) dimension = 0 attributes {is_reverse = true} {
  ^bb0(%row: tensor<4xf32>, %sum: tensor<4xf32>):
    %next = stablehlo.add %row, %sum : tensor<4xf32>
    stablehlo.return %next, %next : tensor<4xf32>, tensor<4xf32>
  } : (tensor<9x4xf32>, tensor<4xf32>) -> (tensor<9x4xf32>, tensor<4xf32>)
  return
}
