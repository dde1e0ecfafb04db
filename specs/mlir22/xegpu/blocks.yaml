# Access to rectangular tiles.
hooks: [../../common/memref_layouts.py]

constraints:
  Buffer: {is: MemRefType, of: Scalar, where: self.rank > 0, summary: a memref of numbers with dimensions}
  Tile: {is: TensorDescType, where: not self.is_scattered, summary: a descriptor that is not scattered}

functions:
  has_values:
    takes: {numbers: "list[int] | None", given: "list[Value]"}
    value: "(numbers or ()).count(-2**63) <= len(given)"
  is_share:
    summary: Whether a vector is what one lane holds of the tiles of a descriptor.
    takes: {t: VectorType, tiles: TensorDescType}
    value: t.rank == 1 and tiles.has_static_shape and size(t) < size(tiles) * tiles.array_length
  turned:
    summary: A shape in another order, unless that names a dimension which is not there.
    takes: {sizes: "list[int]", order: "list[int] | None"}
    value: "[sizes[n] for n in order][:len(sizes)] if order and all(0 <= n < len(sizes) for n in order) else sizes"
  packed_shape:
    takes: {sizes: "list[int]", together: int}
    value: "[sizes[0] // together, sizes[1], together] if together and len(sizes) == 2 else sizes"
  loaded_shape:
    takes: {tiles: TensorDescType, order: "list[int] | None", together: int}
    value: >-
      [*([tiles.array_length] if tiles.array_length > 1 else []), *packed_shape(turned(tiles.shape, order), together)]

fragments:
  optional_offsets:
    syntax:
      optional:
        - {use: dynamic_index_list, with: [offsets, const_offsets]}
        - {require: const_offsets, error: expected one or more offsets}
      when: bool(const_offsets)

families:
  AtOffsets:
    operands: {tensor_desc: Tile, offsets: {type: index, variadic: true}}
    attributes: {const_offsets: {type: DenseI64ArrayAttr, optional: true, mixes: offsets}}
    verify:
      - {check: "has_values(const_offsets, offsets)", error: needs an operand for each dynamic offset}
  Turns: {attributes: {packed: UnitAttr, transpose: {type: DenseI64ArrayAttr, optional: true}}}
  TakesData: {operands: {value: Data}}
  MovesTile:
    like: LaidOut
    derived: {is_per_lane: "is_share(value.type, tensor_desc.type)"}
    verify:
      - {check: element(value.type) == element(tensor_desc.type), error: needs a vector with the elements of its tile}
      - {check: tensor_desc.type.rank <= 2, error: needs a tile of one or two dimensions}
      - when: self.is_per_lane
        check: tensor_desc.type.layout is None
        error: needs a descriptor without a layout for the part of one lane
      - when: self.is_per_lane
        check: size(tensor_desc.type) * tensor_desc.type.array_length % size(value.type) == 0
        error: cannot deal out its tile evenly as ${value.type}
      - when: const_offsets and not self.is_per_lane
        check: len(const_offsets) == tensor_desc.type.rank
        error: needs one offset for each dimension of its tile

ops:
  create_nd_tdesc:
    summary: Describe a tile of a memref, or of the memory at an address.
    class: CreateNdDescOp
    like: Describes
    operands:
      source: Buffer | Address
      offsets: {type: index, variadic: true}
      shape: {type: index, variadic: true}
      strides: {type: index, variadic: true}
    results: {tensor_desc: Tile}
    attributes:
      const_offsets: {type: DenseI64ArrayAttr, optional: true, mixes: offsets}
      const_shape: {type: DenseI64ArrayAttr, optional: true, mixes: shape}
      const_strides: {type: DenseI64ArrayAttr, optional: true, mixes: strides}
    syntax:
      - " $source"
      - {use: optional_offsets}
      - optional:
          - ", shape : "
          - {use: dynamic_index_list, with: [shape, const_shape]}
          - ", strides : "
          - {use: dynamic_index_list, with: [strides, const_strides]}
        when: const_shape is not None
      - " {...} : $source.type -> $tensor_desc.type"
    derived:
      own_rank: source.type.rank if isa(source.type, MemRefType) else 0
      source_rank: self.own_rank if const_shape is None else len(const_shape)
    verify:
      - check: >-
          has_values(const_offsets, offsets) and has_values(const_shape, shape) and has_values(const_strides, strides)
        error: needs an operand for each dynamic offset, size and stride
      - when: const_strides is None
        check: self.own_rank and is_strided(source.type)
        error: needs a shape and strides for ${source.type}
      - check: self.source_rank == (self.own_rank if const_strides is None else len(const_strides))
        error: needs as many strides as sizes
      - {when: const_offsets, check: len(const_offsets) == self.source_rank, error: needs as many offsets as sizes}
      - {check: tensor_desc.type.rank <= self.source_rank, error: cannot give its tile more dimensions than its source}
      - when: self.own_rank
        check: element(source.type) == element(tensor_desc.type)
        error: needs a tile with the elements of ${source.type}

  update_nd_offset:
    summary: Describe a tile at some distance from another.
    like: [AtOffsets, Pure]
    results: {result: Tile}
    attributes: {const_offsets: {optional: false}}
    same_type: [tensor_desc, result]
    syntax: [" $tensor_desc, ", {use: dynamic_index_list, with: [offsets, const_offsets]}, " {...} : $result.type"]
    verify:
      - {check: len(const_offsets) == result.type.rank, error: needs one offset for each dimension of its tile}

  prefetch_nd:
    summary: Bring a tile into the cache.
    like: [AtOffsets, Reads, LaidOut]
    syntax: [" $tensor_desc", {use: optional_offsets}, {use: settings}, " : $tensor_desc.type"]
    verify:
      - when: const_offsets
        check: len(const_offsets) == tensor_desc.type.rank
        error: needs one offset for each dimension of its tile
    bytecode: [{const_offsets: required}]

  load_nd:
    summary: Read tiles, perhaps transposed or with the elements of neighbouring rows packed into words.
    like: [AtOffsets, Turns, Reads, MovesTile]
    results:
      value:
        type: Data
        usual: >-
          VectorType(loaded_shape(tensor_desc.type, transpose, per_word(tensor_desc.type) if packed else 0),
          element(tensor_desc.type))
    effects: {read: anywhere}
    syntax: [" $tensor_desc", {use: optional_offsets}, {use: settings}, " : $tensor_desc.type -> $value.type"]
    verify:
      - when: not self.is_per_lane
        check: same(value.type.shape, loaded_shape(tensor_desc.type, transpose, value.type.shape[-1] if packed else 0))
        error: cannot read ${tensor_desc.type} as ${value.type}
    bytecode: [{const_offsets: required}]

  store_nd:
    summary: Write a tile.
    like: [TakesData, AtOffsets, Writes, MovesTile]
    syntax: [" $value, $tensor_desc", {use: optional_offsets}, {use: settings}, " : $value.type, $tensor_desc.type"]
    verify:
      - {check: tensor_desc.type.array_length <= 1, error: can only write one tile}
      - check: self.is_per_lane or value.type.shape == tensor_desc.type.shape
        error: needs a vector with the shape of its tile
    bytecode: [{const_offsets: required}]
