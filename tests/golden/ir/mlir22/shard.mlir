shard.grid @pod(shape = 2x3)
shard.grid @fleet(shape = ?x0x4)

func.func @places(%t: tensor<6x6xf32>, %i: index, %n: i64) {
  %0:3 = shard.grid_shape @fleet : index, index, index
  %1 = shard.process_multi_index on @pod axes = [1] : index
  %2 = shard.process_linear_index on @pod : index
  %3:2 = shard.neighbors_linear_indices on @pod[%i, %1] split_axes = [0] : index, index
  %4 = shard.sharding @pod split_axes = [[], [1]] halo_sizes = [1, %n] : !shard.sharding
  %5 = shard.sharding @pod split_axes = [[0]] sharded_dims_offsets = [0, %n, 6] : !shard.sharding
  %6 = shard.shard %t to %4 annotate_for_users : tensor<6x6xf32>
  %7 = shard.get_sharding %6 : tensor<6x6xf32> -> !shard.sharding
  %8:2 = shard.shard_shape dims = [6, %i] sharding = %5 device = [%i, 0] : index, index
  %9 = shard.update_halo %t on @pod split_axes = [[0]] halo_sizes = [%n, 1] : tensor<6x6xf32>
  return
}

func.func @collectives(%t: tensor<6x6xf32>, %i: index) {
  %0 = shard.all_gather %t on @pod grid_axes = [1, 0] gather_axis = 1 : tensor<6x6xf32> -> tensor<6x36xf32>
  %1 = shard.all_reduce %t on @pod reduction = max : tensor<6x6xf32> -> tensor<6x6xf64>
  %2 = shard.all_slice %t on @fleet grid_axes = [0] slice_axis = 0 : tensor<6x6xf32> -> tensor<?x6xf32>
  %3 = shard.all_to_all %t on @pod grid_axes = [1] split_axis = 0 concat_axis = 1 : tensor<6x6xf32> -> tensor<2x18xf32>
  %4 = shard.broadcast %t on @pod grid_axes = [0, 1] root = [1, %i] : (tensor<6x6xf32>, index) -> tensor<6x6xf32>
  %5 = shard.gather %t on @pod grid_axes = [0] gather_axis = 0 root = [0] : (tensor<6x6xf32>) -> tensor<12x6xf32>
  %6 = shard.recv %t on @pod grid_axes = [0] : (tensor<6x6xf32>) -> tensor<6x6xf32>
  %7 = shard.send %t on @pod grid_axes = [1] destination = [2] : (tensor<6x6xf32>) -> tensor<6x6xf32>
  %8 = shard.reduce %t on @pod reduction = average root = [] : (tensor<6x6xf32>) -> tensor<6x6xf32>
  %9 = shard.reduce_scatter %t on @pod grid_axes = [0] scatter_axis = 1 : tensor<6x6xf32> -> tensor<6x3xf64>
  %10 = shard.scatter %t on @pod grid_axes = [1] scatter_axis = 0 root = [1] : (tensor<6x6xf32>) -> tensor<2x?xf32>
  %11 = shard.shift %t on @pod grid_axes = [1] shift_axis = 1 offset = -1 rotate : tensor<6x6xf32> -> tensor<6x6xf32>
  return
}
