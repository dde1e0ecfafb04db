# Communication within the groups of devices that differ only along `grid_axes`.
enums:
  ReductionKind:
    cases: {sum: 1, max: 2, min: 3, product: 4, average: 5, bitwise_and: 6, bitwise_or: 7, bitwise_xor: 8, generic: 100}

attributes:
  partial: {enum: ReductionKind, class: ReductionKindAttr, syntax: " $value", summary: How the values of devices are combined.}

functions:
  fits:
    summary: Whether each static size of `t` is that of `expected`.
    takes: {t: ShapedType, expected: ShapedType}
    value: t.rank == expected.rank and all(a in (None, b) for a, b in zip(t.shape, expected.shape))

fragments:
  group:
    syntax: [" $input on $grid", {optional: " grid_axes = $grid_axes"}]
  reduction:
    syntax: {optional: " reduction = $reduction.short"}
  plain_types:
    syntax: " {...} : $input.type -> $result.type"
  rooted_types:
    syntax:
      - " root = "
      - {use: dynamic_index_list, with: [root_dynamic, root]}
      - " {...} : ($operands.type) -> $results.type.wrapped"

families:
  Collective:
    like: OnGrid
    operands: {input: TensorWithAxes}
    results: {result: {type: RankedTensorType, usual: input.type}}
    attributes: {grid_axes: {type: DenseI16ArrayAttr, default: "[]"}}
    verify_symbols:
      - {check: "are_axes(grid_axes, grid_op)", error: "needs different axes of @${grid}"}
  Reducing:
    attributes: {reduction: {type: ReductionKindAttr, default: sum}}
  SameElements:
    verify:
      - {check: input.type.element_type == result.type.element_type, error: cannot change the element type}
  SameShape:
    verify:
      - {check: "same(input.type.shape, result.type.shape)", error: cannot change the shape}
  Addressed:
    summary: An op that names one device of each group.
    takes: [place, place_dynamic]
    operands: {place_dynamic: {type: index, variadic: true}}
    attributes: {place: {type: DenseI64ArrayAttr, mixes: place_dynamic}}
    verify_symbols:
      - {check: place is None or len(place) == len(grid_axes), error: needs one coordinate for each axis of its group}
      - check: all(extent is None or n < extent for n, extent in zip(place or (), group_shape(grid_op, grid_axes)))
        error: names a device outside @${grid}
  Joining:
    attributes: {gather_axis: IndexAttr}
    results: {result: {type: TensorWithAxes, usual: "gathered(input.type, gather_axis, lookup(grid), grid_axes)"}}
    verify_symbols:
      - check: fits(result.type, gathered(input.type, gather_axis, grid_op, grid_axes))
        error: needs a result that fits ${gathered(input.type, gather_axis, grid_op, grid_axes)}
  Splitting:
    takes: [axis]
    attributes: {axis: IndexAttr}
    results: {result: {usual: "scattered(input.type, axis, lookup(grid), grid_axes)"}}
    verify_symbols:
      - check: fits(result.type, scattered(input.type, axis, grid_op, grid_axes))
        error: needs a result that fits ${scattered(input.type, axis, grid_op, grid_axes)}
  Rooted: {like: Addressed, with: [root, root_dynamic]}
  Scattering: {like: Splitting, with: [scatter_axis]}
  Slicing: {like: Splitting, with: [slice_axis]}
  Sending: {like: Addressed, with: [destination, destination_dynamic]}
  Receiving: {like: Addressed, with: [source, source_dynamic]}

ops:
  all_gather:
    summary: Give each device the parts of all, joined along one dimension.
    like: [Collective, Joining, SameElements, Pure]
    results: {result: {name: all_gather}}
    syntax: [{use: group}, " gather_axis = $gather_axis", {use: plain_types}]

  all_reduce:
    summary: Give each device the combination of the values of all.
    like: [Collective, Reducing, Pure]
    operands: {input: MemRefType | RankedTensorType}
    results: {result: {type: MemRefType | RankedTensorType, name: all_reduce}}
    traits: [same_operands_and_result_shape]
    syntax: [{use: group}, {use: reduction}, {use: plain_types}]

  all_slice:
    summary: Keep this device's share of one dimension.
    like: [Collective, Slicing, SameElements, Pure]
    results: {result: {type: TensorWithAxes, name: all_slice}}
    syntax: [{use: group}, " slice_axis = $slice_axis", {use: plain_types}]

  all_to_all:
    summary: Split one dimension among the devices, and join what arrives along another.
    like: [Collective, SameElements, Pure]
    results:
      result:
        type: TensorWithAxes
        name: all_to_all
        usual: exchanged(input.type, split_axis, concat_axis, lookup(grid), grid_axes)
    attributes: {split_axis: IndexAttr, concat_axis: IndexAttr}
    syntax: [{use: group}, " split_axis = $split_axis concat_axis = $concat_axis", {use: plain_types}]
    verify_symbols:
      - check: fits(result.type, exchanged(input.type, split_axis, concat_axis, grid_op, grid_axes))
        error: needs a result that fits ${exchanged(input.type, split_axis, concat_axis, grid_op, grid_axes)}

  broadcast:
    summary: Give each device the value of one.
    like: [Collective, Rooted, SameShape, SameElements, Pure]
    operands: {input: RankedTensorType}
    results: {result: {name: broadcast}}
    syntax: [{use: group}, {use: rooted_types}]

  gather:
    summary: Give one device the parts of all, joined along one dimension.
    like: [Collective, Joining, Rooted, SameElements, Pure]
    results: {result: {name: gather}}
    syntax: [{use: group}, " gather_axis = $gather_axis", {use: rooted_types}]

  recv:
    summary: Take a value that another device sends.
    like: [Collective, Receiving, SameShape, SameElements]
    results: {result: {name: recv}}
    attributes: {source: {optional: true}}
    syntax:
      - {use: group}
      - {optional: [" source = ", {use: dynamic_index_list, with: [source_dynamic, source]}], when: [source_dynamic, source]}
      - " {...} : ($operands.type) -> $results.type.wrapped"

  reduce:
    summary: Give one device the combination of the values of all.
    like: [Collective, Reducing, Rooted, SameShape, Pure]
    operands: {input: RankedTensorType}
    results: {result: {name: reduce}}
    syntax: [{use: group}, {use: reduction}, {use: rooted_types}]

  reduce_scatter:
    summary: Combine the values of all devices, and give each its share of one dimension.
    like: [Collective, Reducing, Scattering, Pure]
    results: {result: {name: reduce_scatter}}
    syntax: [{use: group}, {use: reduction}, " scatter_axis = $scatter_axis", {use: plain_types}]
    bytecode: [{scatter_dim: required, scatter_axis: absent}]

  scatter:
    summary: Give each device its share of one dimension of the value of one.
    like: [Collective, Scattering, Rooted, SameElements, Pure]
    results: {result: {name: scatter}}
    syntax: [{use: group}, " scatter_axis = $scatter_axis", {use: rooted_types}]
    bytecode: [{scatter_dim: required, scatter_axis: absent}]

  send:
    summary: Send a value to another device.
    like: [Collective, Sending, SameShape, SameElements]
    results: {result: {name: send}}
    syntax:
      - {use: group}
      - " destination = "
      - {use: dynamic_index_list, with: [destination_dynamic, destination]}
      - " {...} : ($operands.type) -> $results.type.wrapped"

  shift:
    summary: Move the values of the devices along one axis.
    like: [Collective, SameElements, Pure]
    results: {result: {name: shift}}
    attributes: {shift_axis: IndexAttr, offset: I64Attr, rotate: UnitAttr}
    traits: [same_operands_and_result_shape]
    syntax:
      - {use: group}
      - " shift_axis = $shift_axis offset = $offset"
      - {optional: " rotate", when: rotate}
      - {use: plain_types}
    verify_symbols:
      - {check: shift_axis in grid_axes, error: needs to shift along an axis of its group}
