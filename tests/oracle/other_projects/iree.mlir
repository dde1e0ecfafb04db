func.func @blur(%image: tensor<1x6x6x2xf32>, %filter: tensor<3x3x2x4xf32>) -> tensor<1x6x6x4xf32> {
  %blurred = stablehlo.convolution(%image, %filter) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f],
    window = {pad = [[1, 1], [1, 1]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64}
    : (tensor<1x6x6x2xf32>, tensor<3x3x2x4xf32>) -> tensor<1x6x6x4xf32>
  return %blurred : tensor<1x6x6x4xf32>
}

func.func @square_often(%start: tensor<4xf32>, %rounds: index) -> tensor<4xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %end = scf.for %round = %zero to %rounds step %one iter_args(%x = %start) -> tensor<4xf32> {
    %square = stablehlo.multiply %x, %x : tensor<4xf32>
    scf.yield %square : tensor<4xf32>
  }
  return %end : tensor<4xf32>
}

// With more than 100 elements, the mask is printed in hex.
func.func @masked(%x: tensor<11x11xf32>, %other: tensor<11x11xf32>) -> tensor<11x11xf32> {
  %mask = stablehlo.constant dense<[
    [true, false, false, false, false, false, false, false, false, false, false],
    [true, true, false, false, false, false, false, false, false, false, false],
    [true, true, true, false, false, false, false, false, false, false, false],
    [true, true, true, true, false, false, false, false, false, false, false],
    [true, true, true, true, true, false, false, false, false, false, false],
    [true, true, true, true, true, true, false, false, false, false, false],
    [true, true, true, true, true, true, true, false, false, false, false],
    [true, true, true, true, true, true, true, true, false, false, false],
    [true, true, true, true, true, true, true, true, true, false, false],
    [true, true, true, true, true, true, true, true, true, true, false],
    [true, true, true, true, true, true, true, true, true, true, true]]> : tensor<11x11xi1>
  %chosen = stablehlo.select %mask, %x, %other : tensor<11x11xi1>, tensor<11x11xf32>
  return %chosen : tensor<11x11xf32>
}
