version: 1
dialect: shard
release: 22
summary: Grids of devices, tensors that are spread over them, and the communication between them.
imports: [tensor]
include: [shard/collectives.yaml]
hooks: [shard/shard_sizes.py]

constraints:
  TensorWithAxes: {is: RankedTensorType, where: self.rank > 0, summary: a ranked tensor with dimensions}
  MemRefWithAxes: {is: MemRefType, where: self.rank > 0, summary: a ranked memref with dimensions}

types:
  sharding: {summary: How a tensor is spread over a grid.}

attributes:
  axisarray:
    summary: For each dimension of a tensor, the axes of a grid along which it is split.
    class: GridAxesArrayAttr
    parameters: {axes: {type: int16, variadic: true, lists: 2}}
    syntax: ["[", {each: "[$axes]", min: 1}, "]"]
    verify:
      - {check: axes, error: "needs one or more lists of axes, which may be empty"}

functions:
  are_axes:
    takes: {axes: "list[int]", grid: Operation}
    value: unique(axes) and all(0 <= axis < len(grid.shape) for axis in axes)
  indices: {takes: [items], value: "[index for _ in items]"}

families:
  OnGrid:
    attributes: {grid: {type: FlatSymbolRef, refers_to: shard.grid}}
  PerAxis:
    summary: An op with a result for each of some axes of a grid, or for each of them all.
    like: [OnGrid, Pure]
    attributes: {axes: {type: DenseI16ArrayAttr, default: "[]"}}
    results: {result: {type: index, variadic: true, usual: "indices(axes or (lookup(grid).shape if lookup(grid) else ()))"}}
    verify_symbols:
      - {check: "are_axes(axes, grid_op)", error: "needs different axes of @${grid}"}
      - {check: len(result) == len(axes or grid_op.shape), error: needs one result for each axis}

fragments:
  optional_list:
    takes: [keyword, dynamic, static]
    syntax:
      optional: [" keyword = ", {use: dynamic_index_list, with: [dynamic, static]}]
      when: [dynamic, static]

ops:
  grid:
    summary: Name a grid of devices.
    like: Pure
    attributes: {sym_name: SymbolName, shape: DenseI64ArrayAttr}
    traits: [symbol, in_symbol_table]
    syntax:
      - {let: extent, type: dimension, variadic: true, value: shape}
      - " $sym_name(shape = "
      - each: {optional: ["?", {set: {extent: -2**63}, check: false}], when: extent == -2**63, else: $extent}
        separator: x
        min: 1
      - ") {...}"
      - {set: {shape: extent}, check: false}
    verify:
      - {check: shape, error: needs one or more axes}
      - {check: all(n >= 0 or n == -2**63 for n in shape), error: cannot have a negative size}

  grid_shape:
    summary: The number of devices along axes of a grid.
    like: PerAxis
    results: {result: {name: grid_shape}}
    syntax: [" $grid", {optional: " axes = $axes"}, " {...} : $result.type"]

  process_multi_index:
    summary: The place of this device along axes of a grid.
    like: PerAxis
    results: {result: {name: proc_linear_idx}}
    syntax: [" on $grid", {optional: " axes = $axes"}, " {...} : $result.type"]

  process_linear_index:
    summary: The number of this device in a grid.
    like: [OnGrid, Pure]
    results: {result: {type: index, name: proc_linear_idx}}
    syntax: " on $grid {...} : $result.type"

  neighbors_linear_indices:
    summary: The numbers of the devices before and after one, or -1 at the edge.
    like: [OnGrid, Pure]
    operands: {device: {type: index, variadic: true}}
    results: {neighbor_down: {type: index, name: down_linear_idx}, neighbor_up: {type: index, name: up_linear_idx}}
    attributes: {split_axes: DenseI16ArrayAttr}
    syntax: " on $grid[$device] split_axes = $split_axes {...} : $results.type"

  sharding:
    summary: Say how a tensor is spread over a grid.
    like: [OnGrid, Pure]
    operands:
      dynamic_sharded_dims_offsets: {type: i64, variadic: true}
      dynamic_halo_sizes: {type: i64, variadic: true}
    results: {result: {type: ShardingType, name: sharding}}
    attributes:
      split_axes: GridAxesArrayAttr
      static_sharded_dims_offsets: {type: DenseI64ArrayAttr, default: "[]", mixes: dynamic_sharded_dims_offsets}
      static_halo_sizes: {type: DenseI64ArrayAttr, default: "[]", mixes: dynamic_halo_sizes}
    syntax:
      - " $grid split_axes = $split_axes.short"
      - {use: optional_list, with: [halo_sizes, dynamic_halo_sizes, static_halo_sizes]}
      - {use: optional_list, with: [sharded_dims_offsets, dynamic_sharded_dims_offsets, static_sharded_dims_offsets]}
      - " {...} : $result.type"
    verify:
      - check: unique(flatten(split_axes.axes)) and all(axis >= 0 for axis in flatten(split_axes.axes))
        error: needs axes that differ and are not negative
      - {check: not (static_halo_sizes and static_sharded_dims_offsets), error: cannot have both halos and offsets}
      - when: static_halo_sizes
        check: len(static_halo_sizes) == 2 * len([axes for axes in split_axes.axes if axes])
        error: needs two halo sizes for each dimension that is split
    verify_symbols:
      - {when: static_sharded_dims_offsets, hook: check_offsets}

  get_sharding:
    summary: How a tensor is spread.
    like: Pure
    operands: {source: RankedTensorType}
    results: {result: ShardingType}
    syntax: " $source {...} : $source.type -> $result.type"

  shard:
    summary: Say how a tensor is spread where it is made, or where it is used.
    like: Pure
    operands: {src: RankedTensorType, sharding: ShardingType}
    results: {result: {type: RankedTensorType, name: sharding_annotated}}
    attributes: {annotate_for_users: UnitAttr}
    same_type: [result, src]
    syntax: [" $src to $sharding", {optional: " annotate_for_users", when: annotate_for_users}, " {...} : $result.type"]

  shard_shape:
    summary: The shape of the part of a tensor that one device has.
    like: Pure
    operands:
      dims_dynamic: {type: index, variadic: true}
      sharding: ShardingType
      device_dynamic: {type: index, variadic: true}
    results: {result: {type: index, variadic: true, name: shard_shape, usual: indices(dims)}}
    attributes:
      dims: {type: DenseI64ArrayAttr, mixes: dims_dynamic}
      device: {type: DenseI64ArrayAttr, mixes: device_dynamic}
    syntax:
      - " dims = "
      - {use: dynamic_index_list, with: [dims_dynamic, dims]}
      - " sharding = $sharding device = "
      - {use: dynamic_index_list, with: [device_dynamic, device]}
      - " {...} : $result.type"

  update_halo:
    summary: Fill the halo of a device's part from its neighbours.
    like: [OnGrid, Pure]
    operands: {destination: MemRefWithAxes | TensorWithAxes, halo_sizes: {type: i64, variadic: true}}
    results: {result: MemRefWithAxes | TensorWithAxes}
    attributes:
      split_axes: GridAxesArrayAttr
      static_halo_sizes: {type: DenseI64ArrayAttr, default: "[]", mixes: halo_sizes}
    same_type: [result, destination]
    implements: {tensor.DestinationStyle: {destinations: "[destination]"}}
    syntax:
      - " $destination on $grid split_axes = $split_axes.short"
      - optional: [" halo_sizes = ", {use: dynamic_index_list, with: [halo_sizes, static_halo_sizes]}]
        when: [halo_sizes, static_halo_sizes]
      - " {...} : $result.type"
