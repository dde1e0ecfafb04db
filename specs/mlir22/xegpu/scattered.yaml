# Access to chunks that each have a place of their own.
constraints:
  Flat: {is: MemRefType, of: Scalar, where: self.rank == 1, summary: a memref of numbers with one dimension}
  Scattered: {is: TensorDescType, where: self.is_scattered, summary: a scattered descriptor}
  Chunks: Scattered | Flat | Address
  Offsets: {is: FixedVector, of: index, where: self.rank > 0, summary: a fixed vector of indices with dimensions}
  Mask: {is: FixedVector, of: i1, where: self.rank > 0, summary: a fixed vector of i1 with dimensions}

functions:
  gathered:
    takes: [t, flags, count]
    value: >-
      holding(t.shape if isa(t, TensorDescType) else [*shape(flags), *([count] if count > 1 else [])], t.element_type)
  holding: {takes: [sizes, t], value: "VectorType(sizes, t) if sizes else t"}
  mask_fits:
    summary: Whether a vector of flags has one for each chunk of a vector.
    takes: {flags: VectorType, t: VectorType, count: int}
    value: >-
      (t.rank > 1 or size(t) == count if count > 1 else size(t) == size(flags))
      and (size(flags) == 1 or flags.shape == (t.shape[:-1] if count > 1 else t.shape))

fragments:
  places: {takes: [base], syntax: [" $base", {optional: "[$offsets]"}]}

families:
  Chunked: {attributes: {chunk_size: {type: I64Attr, optional: true}}}
  Aligned: {attributes: {offset_align_byte: {type: I64Attr, optional: true}}}
  FindsChunks:
    takes: [base]
    derived: {is_described: "isa(base.type, TensorDescType)"}
    verify:
      - {check: self.is_described == (offsets is None), error: "needs either a descriptor, or offsets"}
  MovesChunks:
    takes: [place]
    like: [FindsChunks, Chunked]
    with: [place]
    derived: {chunk_length: 1 if chunk_size is None else chunk_size}
    verify:
      - when: isa(place.type, ShapedType)
        check: element(value.type) == element(place.type)
        error: needs a value with the elements of ${place.type}
      - when: self.is_described and isa(value.type, VectorType)
        check: same(shape(mask.type) or [1], place.type.chunk_grid)
        error: needs a mask with one flag for each chunk of its descriptor
      - when: self.is_described and isa(value.type, VectorType)
        check: >-
          place.type.layout is None if same(value.type.shape, [place.type.chunk_size])
          else value.type.shape == place.type.shape
        error: needs a vector with the shape of its descriptor, or one chunk if that has no layout
      - when: not isa(value.type, VectorType)
        check: not self.is_described and self.chunk_length <= 1 and mask.type == i1 and offsets.type == index
        error: needs one offset, one flag and no chunks for a single number
      - when: not self.is_described and isa(value.type, VectorType) and mask.type == i1
        check: offsets.type == index and size(value.type) == self.chunk_length
        error: needs one offset and a vector of one chunk for a single flag
      - when: not self.is_described and mask.type != i1
        check: mask_fits(mask.type, value.type, self.chunk_length)
        error: needs a mask with one flag for each chunk of ${value.type}

ops:
  create_tdesc:
    summary: Describe the chunks at some offsets.
    class: CreateDescOp
    like: Describes
    operands: {source: Flat | Address, offsets: Offsets}
    results: {tensor_desc: Scattered}
    syntax: " $source, $offsets {...} : $source.type, $offsets.type -> $tensor_desc.type"
    verify:
      - {check: offsets.type.shape == tensor_desc.type.chunk_grid, error: needs one offset for each chunk}

  update_offset:
    summary: Describe chunks at some distances from others.
    operands: {tensor_desc: Scattered, offsets: Offsets}
    results: {result: Scattered}
    same_type: [tensor_desc, result]
    syntax: " $tensor_desc, $offsets {...} : $tensor_desc.type, $offsets.type"
    verify:
      - {check: offsets.type.shape == tensor_desc.type.chunk_grid, error: needs one offset for each chunk}

  prefetch:
    summary: Bring chunks into the cache.
    like: [FindsChunks, Reads, Aligned, LaidOut]
    with: [source]
    operands: {source: Chunks, offsets: {type: Offsets | index, optional: true}}
    syntax: [{use: places, with: [source]}, {use: settings}, " : $operands.type"]
    verify:
      - check: isa(source.type, IntegerType) == (offset_align_byte is not None)
        error: needs 'offset_align_byte' for an address, and only for that

  load:
    summary: Read the chunks that a mask selects.
    class: LoadGatherOp
    like: [MovesChunks, Reads, LaidOut]
    with: [source]
    operands: {source: Chunks, offsets: {type: Offsets | index, optional: true}, mask: Mask | i1}
    results: {value: {type: Data | Scalar, usual: "gathered(source.type, mask.type, chunk_size or 1)"}}
    effects: {read: anywhere}
    syntax: [{use: places, with: [source]}, ", $mask", {use: settings}, " : $operands.type -> $value.type"]
    bytecode: [{contiguity: optional}]

  store:
    summary: Write the chunks that a mask selects.
    class: StoreScatterOp
    like: [MovesChunks, Writes, LaidOut]
    with: [dest]
    operands: {value: Data | Scalar, dest: Chunks, offsets: {type: Offsets | index, optional: true}, mask: Mask | i1}
    syntax: [" $value,", {use: places, with: [dest]}, ", $mask", {use: settings}, " : $operands.type"]
    bytecode: [{contiguity: optional}]

  atomic_rmw:
    summary: Atomically combine values with the elements that a mask selects, and give the old ones.
    class: AtomicRMWOp
    operands: {tensor_desc: TensorDescType, mask: Mask, value: Data}
    results: {result: Data}
    attributes: {kind: arith.AtomicRMWKind, layout: {type: DistributeLayoutAttr, optional: true}}
    same_type: [value, result]
    traits: [speculatable]
    effects: {read: anywhere, write: anywhere}
    syntax: " $kind $tensor_desc, $mask, $value {...} : $tensor_desc.type, $mask.type, $value.type -> $result.type"
    verify:
      - check: value.type.shape == tensor_desc.type.shape and element(value.type) == element(tensor_desc.type)
        error: needs a vector with the shape and elements of its descriptor
