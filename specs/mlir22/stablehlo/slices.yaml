hooks: [stablehlo_slices.py]

constraints:
  Position: {is: IntTensor, where: self.rank == 0, summary: a tensor of one integer}

families:
  Positioned:
    traits: [asynchronous]
    verify:
      - {check: len(start_indices) == operand.type.rank, error: needs one start for each dimension of its operand}
      - {check: all_same(start_indices.type), error: needs its starts to have one type}
      - {check: operand.type.element_type == result.type.element_type, error: cannot change the element type}

ops:
  slice:
    summary: The elements from a start up to a limit, at a stride, in each dimension.
    like: Inferred
    with: [Tensor, "sliced_type(operand.type, start_indices, limit_indices, strides)"]
    operands: {operand: Tensor}
    attributes:
      start_indices: DenseI64ArrayAttr
      limit_indices: DenseI64ArrayAttr
      strides: {type: DenseI64ArrayAttr, usual: "[1 for _ in start_indices]"}
    traits: [pure, asynchronous]
    syntax:
      - {let: starts, type: int64, variadic: true, value: start_indices}
      - {let: limits, type: int64, variadic: true, value: limit_indices}
      - {let: steps, type: int64, variadic: true, value: strides}
      - " $operand ["
      - each: ["$starts:$limits", {optional: ":$steps", when: steps != 1, else: {set: {steps: "1"}}}]
      - "]"
      - {set: {start_indices: starts, limit_indices: limits, strides: steps}, check: false}
      - {use: from_one}
    verify:
      - {check: operand.type.element_type == result.type.element_type, error: cannot change the element type}

  dynamic_slice:
    summary: A block of given sizes at a computed position.
    like: [Inferred, Positioned, Pure]
    with: [Tensor, "block_type(operand.type, slice_sizes)"]
    operands: {operand: Tensor, start_indices: {type: Position, variadic: true}}
    attributes: {slice_sizes: DenseI64ArrayAttr}
    syntax: [" $operand, ", {each: "$start_indices, ", separator: ""}, "sizes = $slice_sizes", {use: functional}]

  dynamic_update_slice:
    summary: A copy of a tensor in which a block at a computed position is replaced.
    like: [Inferred, Positioned, Pure]
    with: [Tensor, operand.type]
    operands: {operand: Tensor, update: Tensor, start_indices: {type: Position, variadic: true}}
    syntax: [" $operands", {use: functional}]
    verify:
      - {check: operand.type.element_type == update.type.element_type, error: needs an update with the element type of its operand}
      - {check: "fits_inside(update.type.shape, operand.type.shape)", error: needs an update that fits inside its operand}

  real_dynamic_slice:
    summary: The same as slice, with computed starts, limits and strides.
    operands: {operand: Tensor, start_indices: Sizes, limit_indices: Sizes, strides: Sizes}
    results: {result: {type: Tensor, usual: "RankedTensorType([None for _ in operand.type.shape], element(operand.type))"}}
    same_type: [start_indices, limit_indices, strides]
    traits: [pure]
    syntax: [" $operands", {use: functional}]
    verify:
      - {check: element(operand.type) == element(result.type), error: cannot change the element type}
      - {check: "strides.type.shape[0] == operand.type.rank", error: "needs a start, a limit and a stride for each dimension"}

  gather:
    summary: Collect blocks from the positions that a tensor of indices gives.
    like: Inferred
    with: [Tensor, "gathered_type(operand.type, start_indices.type, dimension_numbers, slice_sizes)"]
    operands: {operand: Tensor, start_indices: IntTensor}
    attributes:
      dimension_numbers: GatherDimensionNumbersAttr
      slice_sizes: DenseI64ArrayAttr
      indices_are_sorted: {type: BoolAttr, optional: true, default: false}
    traits: [pure]
    verify:
      - {check: element(operand.type) == element(result.type), error: cannot change the element type}

  dynamic_gather:
    summary: The same as gather, with blocks of computed sizes.
    like: Inferred
    with: [Tensor, "gathered_type(operand.type, start_indices.type, dimension_numbers, sizes_in(slice_sizes))"]
    operands: {operand: Tensor, start_indices: IntTensor, slice_sizes: {type: {all_of: [IntTensor, StaticSizes]}}}
    attributes:
      dimension_numbers: GatherDimensionNumbersAttr
      indices_are_sorted: {type: BoolAttr, optional: true, default: false}
    traits: [pure]

  torch_index_select:
    summary: Pick slices along one dimension, as PyTorch does.
    like: Pure
    operands: {operand: Tensor, index: Tensor}
    attributes: {dim: I64Attr, batch_dims: I64Attr}
    results: {result: Tensor}

  scatter:
    summary: Copies of tensors into which a region merges blocks, at the positions that a tensor of indices gives.
    operands:
      inputs: {type: Tensor, variadic: true}
      scatter_indices: {type: {is: RankedTensorType, of: IntOrIndex, summary: a ranked tensor of integers}}
      updates: {type: Tensor, variadic: true}
    operand_segments: equal
    attributes:
      scatter_dimension_numbers: ScatterDimensionNumbersAttr
      indices_are_sorted: {type: BoolAttr, optional: true, default: false}
      unique_indices: {type: BoolAttr, optional: true, default: false}
    results: {outputs: {type: Tensor, variadic: true, usual: inputs.type}}
    regions:
      update_computation: {blocks: 1, arguments: {combined: {variadic: true, usual: scalars(inputs.type) * 2}}}
    traits: [pure_inside]
    verify:
      - {hook: check_scatter}
    verify_regions:
      - check: all_compatible(outputs.type, accumulated(inputs.type, update_computation))
        error: needs results that are compatible with ${accumulated(inputs.type, update_computation)}
