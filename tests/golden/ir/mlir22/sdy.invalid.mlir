sdy.mesh @m = <["a"=0]>
// -----
sdy.mesh @m = <["a"=2, "a"=2]>
// -----
sdy.mesh @m = <["a"=2], device_ids=[2, 1]>
// -----
sdy.mesh @m = <[], device_ids=[0, 1]>
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@grid, [{}]>}) {
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@grid, [{"d"}, {}]>}) {
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@grid, [{"a"}, {"a"}]>}) {
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@grid, [{"b":(1)2, "b":(2)2}, {}]>}) {
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@grid, [{"b":(1)3}, {}]>}) {
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@grid, [{"b"}, {"b":(1)2}]>}) {
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@grid, [{}, {}], replicated={"b", "a"}>}) {
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@grid, [{}p0, {}]>}) {
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@grid, [{"a"}p01, {}]>}) {
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@grid, [{?, "a"}, {}]>}) {
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@lost, [{}, {}]>}) {
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: i32 {sdy.sharding = #sdy.sharding<@grid, [{}]>}) {
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<*xf32> {sdy.sharding = #sdy.sharding<@grid, []>}) {
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32>) {
  %0 = stablehlo.abs %x {sdy.sharding = #sdy.sharding_per_value<[]>} : tensor<8x8xf32>
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32>) {
  %0 = stablehlo.abs %x {sdy.sharding_rule = #sdy.op_sharding_rule<([i, a])->([i, j]) {i=8, j=8}>} : tensor<8x8xf32>
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32>) {
  %0 = stablehlo.abs %x {sdy.sharding_rule = #sdy.op_sharding_rule<([i, j])->([i, j]) {j=8, i=8}>} : tensor<8x8xf32>
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32>) {
  %0 = stablehlo.abs %x {sdy.sharding_rule = #sdy.op_sharding_rule<([i])->([i]) {i=8}>} : tensor<8x8xf32>
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32>) {
  %0 = stablehlo.abs %x {sdy.sharding_rule = #sdy.op_sharding_rule<([i, i])->([i, j]) {i=8, j=8}>} : tensor<8x8xf32>
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32>) {
  %0 = stablehlo.abs %x {sdy.sharding_rule = #sdy.op_sharding_rule<([i, j])->([i, j]) {i=8, j=8, k=2}>} : tensor<8x8xf32>
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32>) {
  %0 = stablehlo.abs %x {sdy.sharding_rule = #sdy.op_sharding_rule<([i, j])->([i, j]) {i=8, j=8} reduction={i}>} : tensor<8x8xf32>
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32>) {
  %0 = stablehlo.abs %x {sdy.sharding_rule = #sdy.op_sharding_rule<([i, j])->([i, j]) {i=8, j=8} permutation={j, i}>} : tensor<8x8xf32>
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32>) {
  sdy.manual_computation(%x) in_shardings=[<@grid, [{"a"}, {}]>] out_shardings=[] manual_axes={"a"} (%y: tensor<8x8xf32>) {
    sdy.return
  } : (tensor<8x8xf32>) -> ()
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32>) {
  sdy.manual_computation(%x) in_shardings=[<@grid, [{"b", "a"}, {}]>] out_shardings=[] manual_axes={"a"} (%y: tensor<4x8xf32>) {
    sdy.return
  } : (tensor<8x8xf32>) -> ()
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32>) {
  sdy.manual_computation(%x) in_shardings=[<@grid, [{}, {}]>] out_shardings=[] manual_axes={"d"} (%y: tensor<8x8xf32>) {
    sdy.return
  } : (tensor<8x8xf32>) -> ()
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32>) {
  sdy.manual_computation(%x) in_shardings=[<@grid, [{}, {}]>] out_shardings=[] manual_axes={"a"} (%y: tensor<8x8xf32>) {
    %0 = sdy.reshard %y <@grid, [{"a"}, {}]> : tensor<8x8xf32>
    sdy.return
  } : (tensor<8x8xf32>) -> ()
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32>) {
  sdy.named_computation<"n">(%x) (%y: i32) {
    sdy.return
  } : (tensor<8x8xf32>) -> ()
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32>) {
  %0 = sdy.propagation_barrier %x allowed_direction=BOTH : tensor<8x8xf32>
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32>) {
  %0 = sdy.data_flow_edge %x : tensor<8x8xf32>
  %1 = stablehlo.abs %x : tensor<8x8xf32>
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32>) {
  %0 = stablehlo.abs %x : tensor<8x8xf32>
  %1 = sdy.func_data_flow_edge %0 : tensor<8x8xf32>
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32>) {
  %0 = sdy.all_gather [{}, {}] %x out_sharding=<@grid, [{"a"}, {}]> : tensor<8x8xf32>
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@grid, [{"a"}, {}]>}) {
  %0 = sdy.all_gather [{"b"}, {}] %x out_sharding=<@grid, [{"a"}, {}]> : tensor<8x8xf32>
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@grid, [{"a"}, {}]>}) {
  %0 = sdy.all_slice [{"b"}, {}] %x out_sharding=<@grid, [{"a"}, {}]> : tensor<8x8xf32>
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@grid, [{"a"}, {}]>}) {
  %0 = sdy.all_slice [{}] %x out_sharding=<@grid, [{"a"}, {}]> : tensor<8x8xf32>
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@grid, [{"a"}, {}]>}) {
  %0 = sdy.all_to_all [{"a"}: 0->0] %x out_sharding=<@grid, [{"a"}, {}]> : tensor<8x8xf32>
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@grid, [{"a"}, {}]>}) {
  %0 = sdy.all_reduce {"a"} %x out_sharding=<@grid, [{"a"}, {}]> : tensor<8x8xf32>
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@grid, [{"a"}, {}]>}) {
  %0 = sdy.all_reduce {"c", "b"} %x out_sharding=<@grid, [{"a"}, {}]> : tensor<8x8xf32>
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@grid, [{"a"}, {}]>}) {
  %0 = sdy.collective_permute %x out_sharding=<@grid, [{"b"}, {}]> : tensor<8x8xf32>
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@grid, [{"a"}, {}]>}) {
  %0 = sdy.sharded_to_unreduced [{"a"}, {}] %x out_sharding=<@grid, [{}, {}]> : tensor<8x8xf32>
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@grid, [{"a"}, {}]>}) {
  %0 = sdy.replicated_to_unreduced {} %x out_sharding=<@grid, [{"a"}, {}]> : tensor<8x8xf32>
  return
}
// -----
sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
func.func @f(%x: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@grid, [{"a"}, {}]>}) {
  %0 = sdy.replicated_to_unreduced {"c", "b"} %x out_sharding=<@grid, [{"a"}, {}], unreduced={"b", "c"}> : tensor<8x8xf32>
  return
}
