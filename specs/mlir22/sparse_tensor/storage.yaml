# Ops that reach the buffers of a sparse tensor, and their sizes.
enums:
  StorageSpecifierKind: {cases: [lvl_sz, pos_mem_sz, crd_mem_sz, val_mem_sz, dim_offset, dim_stride]}

constraints:
  LevelTensor: {is: RankedTensorType, of: SignlessIntOrIndex, summary: a ranked tensor of signless integers or indices}
  ScalarTensor: {is: LevelTensor, where: self.rank == 0, summary: a tensor of one signless integer or index}
  Length: SignlessIntOrIndex | ScalarTensor

types:
  storage_specifier:
    summary: The sizes of the levels of a sparse tensor, and how much of each buffer is in use.
    parameters: {encoding: SparseTensorEncodingAttr}
    constructors: {of: specifier_of}
    syntax:
      - {let: stated, type: SparseTensorEncodingAttr, value: encoding}
      - "<$stated.full>"
      - {set: {encoding: storage_encoding(stated)}, check: false}

attributes:
  kind:
    summary: One of the numbers in a storage specifier.
    enum: StorageSpecifierKind
    class: StorageSpecifierKindAttr
    syntax: " $value"

functions:
  buffer_type:
    summary: A buffer of the tensor `t`, which has a dimension for each batch level.
    takes: {t: RankedTensorType, item: Type, layout: Attribute | None}
    value: MemRefType([*level_shape(t)[:level_formats(t.encoding.lvl_types).count("batch")], None], item, layout)
  interleaved_levels:
    summary: How many levels share one buffer of coordinates.
    takes: {t: RankedTensorType}
    value: level_rank(t) - interleaved_start(t.encoding.lvl_types)
  coordinate_layout:
    takes: {t: RankedTensorType, level: int}
    value: StridedLayoutAttr([None], None) if level >= interleaved_start(t.encoding.lvl_types) else None
  level_elements:
    takes: {encoding: SparseTensorEncodingAttr}
    value: '[encoding.pos_type if held == "positions" else encoding.crd_type for held in level_buffers(encoding.lvl_types)]'

families:
  Packing:
    summary: An op for which `parts` and `stored` are the buffers of the levels and the values of `whole`.
    takes: [whole, parts, stored]
    like: Pure
    verify:
      - check: same([element(t) for t in parts.type], level_elements(whole.type.encoding))
        error: needs tensors of ${level_elements(whole.type.encoding)} for its levels
      - when: interleaved_levels(whole.type)
        check: same(parts.type[-1].shape[1:], [interleaved_levels(whole.type)])
        error: needs its last level to be a matrix with ${interleaved_levels(whole.type)} columns
      - {check: element(stored.type) == element(whole.type), error: "needs values of ${element(whole.type)}"}
  Buffer:
    like: [FromTo, Pure]
    with: [tensor, result]
    operands: {tensor: SparseTensor}
    results: {result: MemRefType}
  LevelBuffer:
    like: Buffer
    attributes: {level: IndexAttr}
    verify:
      - {check: 0 <= level < level_rank(tensor.type), error: "needs a level of ${tensor.type}, not ${level}"}
  SliceNumber:
    takes: [made]
    like: Pure
    operands: {slice: SparseSlice}
    results: {made: index}
    attributes: {dim: IndexAttr}
    syntax: " $slice at $dim {...} : $slice.type"
    verify:
      - {check: 0 <= dim < slice.type.rank, error: "needs a dimension of ${slice.type}, not ${dim}"}
  SpecifierAccess:
    like: Pure
    operands: {specifier: StorageSpecifierType}
    attributes:
      specifier_kind: {type: StorageSpecifierKindAttr, key: specifierKind}
      level: {type: IndexAttr, optional: true}
    verify:
      - check: (level is None) == (specifier_kind == StorageSpecifierKind.val_mem_sz)
        error: needs a level for every number but val_mem_sz, and none for that
      - when: specifier_kind in (StorageSpecifierKind.dim_offset, StorageSpecifierKind.dim_stride)
        check: specifier.type.encoding.dim_slices
        error: needs the specifier of a slice
      - {check: 0 <= (level or 0) < specifier.type.encoding.lvl_rank, error: "has no level ${level}"}
      - when: specifier_kind == StorageSpecifierKind.pos_mem_sz
        check: level_formats(specifier.type.encoding.lvl_types)[level or 0] != "singleton"
        error: finds no positions in a singleton level

ops:
  assemble:
    summary: Make a sparse tensor from its buffers.
    like: Packing
    with: [result, levels, values]
    operands: {levels: {type: LevelTensor, variadic: true}, values: RankedTensorType}
    results: {result: SparseTensor}
    syntax: " ($levels), $values {...} : ($levels.type), $values.type to $result.type"
    verify:
      - {check: result.type.has_static_shape, error: needs a result with a static shape}

  disassemble:
    summary: Copy the buffers of a sparse tensor, and give their lengths.
    like: Packing
    with: [tensor, out_levels, out_values]
    operands: {tensor: SparseTensor, out_levels: {type: LevelTensor, variadic: true}, out_values: RankedTensorType}
    results:
      ret_levels: {type: LevelTensor, name: ret_levels, variadic: true, equals: out_levels.type}
      ret_values: {type: RankedTensorType, name: ret_values, equals: out_values.type}
      lvl_lens: {type: Length, name: lvl_lens, variadic: true, usual: "[index for _ in out_levels]"}
      val_len: {type: Length, name: val_len, implied: index}
    result_segments: equal
    syntax:
      - " $tensor {...} : $tensor.type"
      - " out_lvls($out_levels : $out_levels.type) out_vals($out_values : $out_values.type)"
      - " -> ($ret_levels.type), $ret_values.type, ($lvl_lens.type), $val_len.type"

  positions:
    summary: Where the entries of each parent start in a level.
    class: ToPositionsOp
    like: LevelBuffer
    results: {result: {equals: "buffer_type(tensor.type, tensor.type.encoding.pos_type, None)"}}

  coordinates:
    summary: The coordinates that a level stores.
    class: ToCoordinatesOp
    like: LevelBuffer
    results:
      result: {equals: "buffer_type(tensor.type, tensor.type.encoding.crd_type, coordinate_layout(tensor.type, level))"}

  coordinates_buffer:
    summary: The buffer in which the last levels interleave their coordinates.
    class: ToCoordinatesBufferOp
    like: Buffer
    results: {result: {equals: "buffer_type(tensor.type, tensor.type.encoding.crd_type, None)"}}
    verify:
      - {check: interleaved_levels(tensor.type), error: needs levels that share a buffer of coordinates}

  values:
    summary: The elements that are stored.
    class: ToValuesOp
    like: Buffer
    results: {result: {equals: "buffer_type(tensor.type, tensor.type.element_type, None)"}}

  slice.offset: {like: SliceNumber, with: [offset], class: ToSliceOffsetOp, summary: Where a slice starts in one dimension.}
  slice.stride: {like: SliceNumber, with: [stride], class: ToSliceStrideOp, summary: The step of a slice in one dimension.}

  storage_specifier.init:
    summary: A specifier of zeros, or one for a slice with the sizes of another.
    like: Pure
    operands: {source: {type: StorageSpecifierType, optional: true}}
    results: {result: StorageSpecifierType}
    syntax: [" {...}", {optional: " with $source"}, " :", {optional: " from $source.type to"}, " $result.type"]

  storage_specifier.get:
    summary: Read one number of a specifier.
    class: GetStorageSpecifierOp
    like: SpecifierAccess
    results: {result: index}
    syntax: [" $specifier $specifier_kind.short", {optional: " at $level"}, " {...} : $specifier.type"]

  storage_specifier.set:
    summary: A copy of a specifier in which one number is replaced.
    class: SetStorageSpecifierOp
    like: SpecifierAccess
    operands: {value: index}
    results: {result: StorageSpecifierType}
    same_type: [result, specifier]
    syntax: [" $specifier $specifier_kind.short", {optional: " at $level"}, " with $value {...} : $result.type"]
