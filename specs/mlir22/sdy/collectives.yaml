hooks: [sdy_collectives.py]

families:
  Collective:
    operands: {tensor: TensorType}
    results: {result: TensorType}
    same_type: [tensor, result]
    traits: [collective]
  AlongAxes:
    takes: [which, Axes]
    like: Collective
    attributes: {which: Axes, out_sharding: TensorShardingAttr}
    syntax: " $which.short $tensor out_sharding=$out_sharding.short {...} : $result.type"

traits:
  collective: {summary: It moves data between devices to give its result the sharding `out_sharding`.}

ops:
  all_gather:
    summary: Joins the parts along the last axes of each dimension.
    like: AlongAxes
    with: [gathering_axes, ListOfAxisRefListsAttr]
    verify: [{hook: check_all_gather}]
  all_slice:
    summary: Cuts each dimension along further axes.
    like: AlongAxes
    with: [slicing_axes, ListOfAxisRefListsAttr]
    verify: [{hook: check_all_slice}]
  all_to_all:
    summary: Moves axes from the end of some dimensions to the end of others.
    like: AlongAxes
    with: [params, AllToAllParamListAttr]
    verify: [{hook: check_all_to_all}]
  collective_permute:
    summary: Swaps parts between devices, and leaves each dimension in as many parts.
    like: Collective
    attributes: {out_sharding: TensorShardingAttr}
    syntax: " $tensor out_sharding=$out_sharding.short {...} : $result.type"
    verify: [{hook: check_collective_permute}]
  all_reduce:
    summary: Adds up the partial values along some axes.
    like: AlongAxes
    with: [reduction_axes, AxisRefListAttr]
    verify: [{hook: check_all_reduce}]
  reduce_scatter:
    summary: Adds up the partial values along some axes, and cuts the sum along them.
    like: AlongAxes
    with: [reduce_scatter_axes, ListOfAxisRefListsAttr]
    verify: [{hook: check_reduce_scatter}]
  sharded_to_unreduced:
    summary: Makes partial values of parts, by filling in zeros.
    like: AlongAxes
    with: [axes, ListOfAxisRefListsAttr]
    verify: [{hook: check_sharded_to_unreduced}]
  replicated_to_unreduced:
    summary: Makes partial values of copies, by keeping one and zeroing the others.
    like: AlongAxes
    with: [axes, AxisRefListAttr]
    verify: [{hook: check_replicated_to_unreduced}]
