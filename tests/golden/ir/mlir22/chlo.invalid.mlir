func.func @f(%a: tensor<2xi32>) {
  %0 = chlo.erf %a : tensor<2xi32> -> tensor<2xi32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  %0 = chlo.acos %a : tensor<2xf32> -> tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<2x1xf32>, %b: tensor<3xf32>) {
  %0 = chlo.broadcast_add %a, %b : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x1xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>, %b: tensor<2xf64>) {
  %0 = chlo.broadcast_maximum %a, %b : (tensor<2xf32>, tensor<2xf64>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  %0 = "chlo.constant_like"(%a) <{value = 1 : i32}> : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<9x4xf32>, %b: tensor<3x4x6xf32>, %c: tensor<2xi32>) {
  %0 = "chlo.ragged_dot"(%a, %b, %c) <{ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>}> : (tensor<9x4xf32>, tensor<3x4x6xf32>, tensor<2xi32>) -> tensor<9x6xf32>
  return
}

// -----

func.func @f(%a: tensor<9x4xf32>) {
  %0 = chlo.scan(%a) inits () dimension = 1 {
  ^bb0(%row: tensor<4xf32>):
    stablehlo.return %row : tensor<4xf32>
  } : (tensor<9x4xf32>) -> tensor<9x4xf32>
  return
}
