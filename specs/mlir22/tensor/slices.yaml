# Ops that read or replace parts of a tensor.
constraints:
  Coordinates: {is: RankedTensorType, of: SignlessIntOrIndex, summary: a ranked tensor of signless integers or indices}

interfaces:
  SliceLike:
    summary: An op that selects a part of a shaped value. Each item of its lists is a number or a value.
    members:
      slice_offsets: list[Any]
      slice_sizes: list[Any]
      slice_strides: list[Any]

functions:
  known:
    summary: A list of numbers, with None for the mark of each dynamic one.
    takes: {numbers: "list[int]"}
    value: "[None if n == -2**63 else n for n in numbers]"
  gathered_type:
    summary: The type of the slices of `t` at `places`, with `ones` in place of each of the dimensions `picked`.
    takes: {t: RankedTensorType, places: ShapedType, picked: "list[int]", ones: "list[int]"}
    value: >-
      RankedTensorType([*places.shape[:-1], *flatten(ones if n in picked else [extent] for n, extent in enumerate(t.shape))],
      t.element_type, t.encoding)
  stays_inside:
    summary: Whether neither end of a slice is known to lie behind the end of a dimension.
    takes:
      extents: list[int | None]
      offsets: list[int | None]
      sizes: list[int | None]
      strides: list[int | None]
    value: >-
      all(start < extent and (count is None or step is None or start + (count - 1) * step < extent)
      for extent, start, count, step in zip(extents, offsets, sizes, strides) if extent is not None and start is not None)

fragments:
  slice:
    summary: "[0, %i] [4, 4] [1, 1], for an op like Slice."
    syntax:
      - {use: dynamic_index_list, with: [offsets, static_offsets]}
      - " "
      - {use: dynamic_index_list, with: [sizes, static_sizes]}
      - " "
      - {use: dynamic_index_list, with: [strides, static_strides]}

families:
  Slice:
    summary: An op for which `part` is the slice of `whole` that its operands `offsets`, `sizes` and `strides` select.
    takes: [part, whole]
    attributes:
      static_offsets: {type: DenseI64ArrayAttr, mixes: offsets}
      static_sizes: {type: DenseI64ArrayAttr, mixes: sizes}
      static_strides: {type: DenseI64ArrayAttr, mixes: strides}
    implements:
      SliceLike:
        slice_offsets: merge(static_offsets, offsets, -2**63)
        slice_sizes: merge(static_sizes, sizes, -2**63)
        slice_strides: merge(static_strides, strides, -2**63)
    verify:
      - check: len(static_offsets) == len(static_sizes) == len(static_strides) == whole.type.rank
        error: needs an offset, a size and a stride for each dimension of ${whole.type}
      - check: >-
          len(offsets) == static_offsets.count(-2**63) and len(sizes) == static_sizes.count(-2**63)
          and len(strides) == static_strides.count(-2**63)
        error: needs one operand for each dynamic offset, size and stride
      - check: all(n >= 0 or n == -2**63 for n in static_offsets + static_sizes)
        error: cannot have a negative offset or size
      - check: drops_only_ones(known(static_sizes), part.type.shape)
        error: needs the shape of ${part.type} to be its sizes, from which only ones may be dropped
      - {check: part.type.element_type == whole.type.element_type, error: cannot change the element type}
      - check: stays_inside(whole.type.shape, known(static_offsets), known(static_sizes), known(static_strides))
        error: cannot reach outside ${whole.type}
  Insertion:
    like: Slice
    with: [source, dest]
    operands:
      source: RankedTensorType
      dest: RankedTensorType
      offsets: {type: index, variadic: true}
      sizes: {type: index, variadic: true}
      strides: {type: index, variadic: true}
    syntax: [" $source into $dest", {use: slice}, " {...} : $source.type into $dest.type"]
  Gathering:
    summary: An op for which `parts` holds the slices of `whole` at `indices`, which are places in the dimensions `dims`.
    takes: [parts, whole, dims]
    like: Pure
    attributes: {dims: DenseI64ArrayAttr, unique: UnitAttr}
    verify:
      - check: dims and same(dims, sorted(set(dims))) and dims[0] >= 0 and dims[-1] < whole.type.rank
        error: needs one or more dimensions of ${whole.type}, in rising order
      - check: indices.type.rank > 0 and indices.type.shape[-1] == len(dims)
        error: needs the last size of its indices to be ${len(dims)}
      - check: any(parts.type == gathered_type(whole.type, indices.type, dims, ones) for ones in ([1], []))
        error: needs its slices to be ${gathered_type(whole.type, indices.type, dims, [1])}, or that without the ones

ops:
  extract_slice:
    summary: Take a strided part of a tensor, perhaps without dimensions of size one.
    like: [Slice, Pure]
    with: [result, source]
    operands:
      source: RankedTensorType
      offsets: {type: index, variadic: true}
      sizes: {type: index, variadic: true}
      strides: {type: index, variadic: true}
    results:
      result:
        type: RankedTensorType
        name: extracted_slice
        usual: RankedTensorType(known(static_sizes), source.type.element_type, source.type.encoding)
    syntax: [" $source", {use: slice}, " {...} : $source.type to $result.type"]

  gather:
    summary: Collect the slices at a tensor of coordinates.
    like: Gathering
    with: [result, source, gather_dims]
    operands: {source: RankedTensorType, indices: Coordinates}
    results:
      result: {type: RankedTensorType, name: gather, usual: "gathered_type(source.type, indices.type, gather_dims, [1])"}
    syntax:
      - " $source[$indices] gather_dims($gather_dims)"
      - {optional: " unique", when: unique}
      - " {...} : ($operands.type) -> $results.type.wrapped"

  insert_slice:
    summary: A copy of a tensor in which a strided part is replaced.
    like: [Insertion, Pure]
    results: {result: {type: RankedTensorType, name: inserted_slice}}
    same_type: [dest, result]
    implements: {DestinationStyle: {destinations: "[dest]"}}

  parallel_insert_slice:
    summary: Give one thread's part of a tensor that a parallel loop shares.
    like: Insertion
    parent: scf.forall.in_parallel

  scatter:
    summary: A copy of a tensor in which the slices at a tensor of coordinates are replaced.
    like: Gathering
    with: [source, dest, scatter_dims]
    operands: {source: RankedTensorType, dest: RankedTensorType, indices: Coordinates}
    results: {result: {type: RankedTensorType, name: scatter, usual: dest.type}}
    syntax:
      - " $source into $dest[$indices] scatter_dims($scatter_dims)"
      - {optional: " unique", when: unique}
      - " {...} : ($operands.type) -> $results.type.wrapped"
    verify:
      - {check: self.unique, error: needs the promise that its coordinates are unique}
