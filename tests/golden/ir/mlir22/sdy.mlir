sdy.mesh @grid = <["a"=2, "b"=4, "c"=2]>
sdy.mesh @counted = <["a"=2], device_ids=[0, 1]> {note}
sdy.mesh @turned = <["a"=2, "b"=2], device_ids=[3, 2, 1, 0]>
sdy.mesh @straight = <["a"=2, "b"=2]>
sdy.mesh @one = <[], device_ids=[5]>
sdy.mesh @any = <[]>
func.func private @fold(tensor<8x8xf32>, tensor<64xf32>) -> tensor<8xf32>
func.func private @log(tensor<8xf32>)
func.func @marks(%x: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@grid, [{"a", ?}p1, {?}], unreduced={"c"}, replicated={"b":(1)2}>})
    -> (tensor<8x8xf32> {sdy.sharding = #sdy.sharding<mesh<["d"=2]>, [{}, {"d"}p0]>}) {
  %0 = sdy.data_flow_edge %x sharding=<@grid, [{}, {"b":(2)2, "b":(1)2}]> : tensor<8x8xf32>
  %1 = sdy.sharding_constraint %0 <@any, [{}, {}]> : tensor<8x8xf32>
  %2 = sdy.reshard %1 <@one, []> : tensor<8x8xf32>
  %3 = sdy.propagation_barrier %2 allowed_direction=BACKWARD : tensor<8x8xf32>
  sdy.sharding_group %3 group_id=7 : tensor<8x8xf32>
  %4 = sdy.constant dense<1.0> : tensor<64xf32>
  %5 = call @fold(%3, %4) {
    sdy.sharding = #sdy.sharding_per_value<[<@grid, [{"a"}]>]>,
    sdy.sharding_rule = #sdy.op_sharding_rule<([i, j], [ij])->([i]) {i=8, j=8} reduction={j} permutation={i} blocked_propagation={i, j}, custom>
  } : (tensor<8x8xf32>, tensor<64xf32>) -> tensor<8xf32>
  call @log(%5) {sdy.sharding = #sdy.sharding_per_value<[<@one, []>]>} : (tensor<8xf32>) -> ()
  return %3 : tensor<8x8xf32>
}
func.func @computations(%x: tensor<8x8xf32>, %token: !stablehlo.token) {
  %edge = sdy.func_data_flow_edge %x : tensor<8x8xf32>
  %0:2 = sdy.manual_computation(%edge, %token) in_shardings=[<@grid, [{"a", "b"}, {}]>, <@grid, []>]
      out_shardings=[<@grid, [{}, {"a"}]>, <@grid, []>] manual_axes={"a"} (%part: tensor<4x8xf32>, %t: !stablehlo.token) {
    %inner = sdy.manual_computation(%part) in_shardings=[<@grid, [{"b"}, {}]>] out_shardings=[<@grid, [{"b"}, {}]>]
        manual_axes={"b"} (%row: tensor<1x8xf32>) {
      sdy.return %row : tensor<1x8xf32>
    } : (tensor<4x8xf32>) -> tensor<4x8xf32>
    sdy.return %inner, %t : tensor<4x8xf32>, !stablehlo.token
  } {note} : (tensor<8x8xf32>, !stablehlo.token) -> (tensor<4x16xf32>, !stablehlo.token)
  %1 = sdy.named_computation<"same">(%0#0) out_shardings=[<@grid, [{"c"}, {}]>] (%y: tensor<4x16xf32>) {
    sdy.return %y : tensor<4x16xf32>
  } : (tensor<4x16xf32>) -> tensor<4x16xf32>
  sdy.named_computation<"idle">() in_shardings=[] () {
    sdy.return
  } : () -> ()
  return
}
func.func @collectives(%x: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@grid, [{"a", "b"}, {}]>}, %y: tensor<8x8xf32>) {
  %0 = sdy.all_gather [{"b":(2)2}, {}] %x out_sharding=<@grid, [{"a", "b":(1)2}, {}]> : tensor<8x8xf32>
  %1 = sdy.all_slice [{"b":(2)2}, {"c"}] %0 out_sharding=<@grid, [{"a", "b"}, {"c"}]> : tensor<8x8xf32>
  %2 = sdy.all_to_all [{"b"}: 0->1] %1 out_sharding=<@grid, [{"a"}, {"c", "b"}]> : tensor<8x8xf32>
  %3 = sdy.sharded_to_unreduced [{}, {"b"}] %2 out_sharding=<@grid, [{"a"}, {"c"}], unreduced={"b"}> : tensor<8x8xf32>
  %4 = sdy.all_reduce {"b"} %3 out_sharding=<@grid, [{"a"}, {"c"}]> : tensor<8x8xf32>
  %5 = sdy.replicated_to_unreduced {"b"} %4 out_sharding=<@grid, [{"a"}, {"c"}], unreduced={"b"}> : tensor<8x8xf32>
  %6 = sdy.reduce_scatter [{"a"}, {}] %y out_sharding=<@straight, [{"a"}, {}]> : tensor<8x8xf32>
  %7 = sdy.collective_permute %6 out_sharding=<@turned, [{"b"}, {}]> : tensor<8x8xf32>
  return
}
// -----
module attributes {
  t.edges = #sdy.propagation_edges<[{step-1 = [{"a" = operand-0 -> [result-0]}]}]>,
  t.late = #sdy.op_sharding_rule<([zz_1, z_12], [])->([]) {} need_replication={z_1}>,
  t.parts = [#sdy<axis_ref "a":(1)2>, #sdy<mesh_axis "a"=2>, #sdy<tensor_mapping [ij]>, #sdy<dimension_sharding {?}>],
  t.unreduced = #sdy.sharding_per_value<[<@a, []>, <@a, [], unreduced={"a"}>]>
} {}
