shard.grid @empty(shape = [])

// -----

shard.grid @cut(shape = 2x)

// -----

func.func @f() {
  %0 = shard.process_linear_index on @absent : index
  return
}

// -----

shard.grid @pod(shape = 2x3)
func.func @f() {
  %0 = shard.grid_shape @pod : index
  return
}

// -----

shard.grid @pod(shape = 2x3)
func.func @f() {
  %0 = shard.process_multi_index on @pod axes = [2] : index
  return
}

// -----

shard.grid @pod(shape = 2x3)
func.func @f() {
  %0 = shard.sharding @pod split_axes = [[0], [0]] : !shard.sharding
  return
}

// -----

shard.grid @pod(shape = 2x3)
func.func @f() {
  %0 = shard.sharding @pod split_axes = [[0]] halo_sizes = [1] : !shard.sharding
  return
}

// -----

shard.grid @pod(shape = 2x3)
func.func @f() {
  %0 = shard.sharding @pod split_axes = [[0]] sharded_dims_offsets = [0, 4, 3] : !shard.sharding
  return
}

// -----

shard.grid @pod(shape = 2x3)
func.func @f(%t: tensor<4xf32>) {
  %0 = shard.all_gather %t on @pod grid_axes = [1] gather_axis = 0 : tensor<4xf32> -> tensor<8xf32>
  return
}

// -----

shard.grid @pod(shape = 2x3)
func.func @f(%t: tensor<4xf32>) {
  %0 = shard.all_gather %t on @pod gather_axis = 1 : tensor<4xf32> -> tensor<4xf32>
  return
}

// -----

shard.grid @pod(shape = 2x3)
func.func @f(%t: tensor<4xf32>) {
  %0 = shard.all_slice %t on @pod grid_axes = [1] slice_axis = 0 : tensor<4xf32> -> tensor<?xf32>
  return
}

// -----

shard.grid @pod(shape = 2x3)
func.func @f(%t: tensor<4xf32>) {
  %0 = shard.broadcast %t on @pod grid_axes = [0] root = [2] : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

shard.grid @pod(shape = 2x3)
func.func @f(%t: tensor<4xf32>) {
  %0 = shard.shift %t on @pod grid_axes = [0] shift_axis = 1 offset = 1 : tensor<4xf32> -> tensor<4xf32>
  return
}
