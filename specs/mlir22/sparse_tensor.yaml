version: 1
dialect: sparse_tensor
release: 22
summary: Tensors that store only some of their elements.
include:
  - sparse_tensor/encodings.yaml
  - sparse_tensor/storage.yaml
  - sparse_tensor/buffers.yaml
  - sparse_tensor/semirings.yaml
  - sparse_tensor/loops.yaml

constraints:
  SparseTensor: {is: RankedTensorType, where: "isa(self.encoding, SparseTensorEncodingAttr)", summary: a sparse tensor}

functions:
  indices: {takes: {count: int}, value: "[index for _ in range(count)]"}
  level_rank:
    takes: {t: Type}
    value: t.encoding.lvl_rank if isa(t, SparseTensor) else t.rank
  agree_in:
    takes: {dimension: int, tensors: Any}
    value: all_same(present(t.shape[dimension] for t in tensors))

families:
  FromTo:
    takes: [given, made]
    syntax: " $given {...} : $given.type to $made.type"

ops:
  concatenate:
    summary: Join sparse or dense tensors along one dimension.
    like: [FromTo, Pure]
    with: [inputs, result]
    operands: {inputs: {type: RankedTensorType, variadic: true}}
    results: {result: RankedTensorType}
    attributes: {dimension: IndexAttr}
    verify:
      - {check: len(inputs) >= 2, error: needs two or more inputs}
      - {check: 0 <= dimension < result.type.rank, error: "needs a dimension of ${result.type}, not ${dimension}"}
      - check: all(t.has_static_shape and t.rank == result.type.rank for t in inputs.type)
        error: needs its inputs to have static shapes of the rank of its result
      - check: result.type.shape[dimension] in (None, sum(t.shape[dimension] for t in inputs.type))
        error: needs its result to be as long as its inputs together
      - check: all(agree_in(n, [result.type, *inputs.type]) for n in range(result.type.rank) if n != dimension)
        error: needs its inputs and its result to agree in all other dimensions

  convert:
    summary: Store a tensor in another way, or make sizes dynamic.
    like: [FromTo, Pure]
    with: [source, dest]
    operands: {source: RankedTensorType}
    results: {dest: RankedTensorType}
    verify:
      - {check: source.type.rank == dest.type.rank, error: cannot change the rank}
      - {check: "not isa(dest.type, SparseSlice)", error: cannot make a slice}
      - check: all(b in (None, a) for a, b in zip(source.type.shape, dest.type.shape))
        error: can change a size only to make it dynamic

  crd_translate:
    summary: Turn coordinates in the dimensions into those in the levels, or the reverse.
    like: Pure
    operands: {in_crds: {type: index, variadic: true}}
    results:
      out_crds: {type: index, variadic: true, usual: "indices(ranks_along(direction, encoder)[1])"}
    attributes: {direction: CrdTransDirectionKindAttr, encoder: SparseTensorEncodingAttr}
    syntax: " $direction.short[$in_crds] as $encoder.short {...} : $out_crds.type"
    verify:
      - check: same([len(in_crds), len(out_crds)], ranks_along(direction, encoder))
        error: needs one coordinate for each dimension on one side, and for each level on the other

  has_runtime_library:
    summary: Whether sparse tensors are lowered to calls of a library.
    results: {result: i1}
    syntax: " {...}"

  load:
    summary: Make a tensor anew from its storage, perhaps to finish insertions.
    operands: {tensor: SparseTensor}
    results: {result: TensorType}
    attributes: {has_inserts: {type: UnitAttr, key: hasInserts}}
    same_type: [tensor, result]
    syntax: [" $tensor", {optional: " hasInserts", when: has_inserts}, " {...} : $tensor.type"]

  lvl:
    summary: The size of one level.
    operands: {source: SparseTensor, index: index}
    results: {result: index}
    traits: [pure]
    syntax: " {...} $source, $index : $source.type"
    verify:
      - {check: 0 <= (known_integer(index) or 0) < level_rank(source.type), error: "needs a level of ${source.type}"}

  new:
    summary: Read a sparse tensor from a source such as a file name.
    like: [FromTo, Pure]
    with: [source, result]
    operands: [source]
    results: {result: SparseTensor}

  number_of_entries:
    summary: The number of elements that are stored.
    like: Pure
    operands: {tensor: SparseTensor}
    results: {result: index}
    syntax: " $tensor {...} : $tensor.type"

  out:
    summary: Write a sparse tensor to a destination such as a file name.
    operands: {tensor: SparseTensor, dest: AnyType}
    syntax: " $tensor, $dest {...} : $tensor.type, $dest.type"

  print:
    summary: Print the storage of a sparse tensor.
    operands: {tensor: SparseTensor}
    syntax: " $tensor {...} : $tensor.type"

  reinterpret_map:
    summary: See the same levels as other dimensions.
    like: FromTo
    with: [source, dest]
    operands: {source: SparseTensor}
    results: {dest: SparseTensor}
    traits: [pure]
    verify:
      - {check: source.type.encoding.lvl_types == dest.type.encoding.lvl_types, error: cannot change the types of the levels}
      - {check: "same_numbers(source.type, dest.type)", error: "cannot change the type of positions, coordinates or elements"}
      - {check: level_shape(source.type) == level_shape(dest.type), error: cannot change the sizes of the levels}

  reorder_coo:
    summary: Sort a list of coordinates.
    like: Pure
    operands: {input_coo: CoordinateList}
    results: {result_coo: CoordinateList}
    attributes: {algorithm: SparseTensorSortKindAttr}
    class: ReorderCOOOp
    syntax: " $algorithm.short $input_coo {...} : $input_coo.type to $result_coo.type"
    verify:
      - check: input_coo.type.encoding.level_map == result_coo.type.encoding.level_map
        error: cannot change the map from dimensions to levels
      - check: same_numbers(input_coo.type, result_coo.type)
        error: cannot change the type of positions, coordinates or elements

  yield:
    summary: Give the results of a region.
    like: Pure
    operands: {results: {variadic: true}}
    traits: [terminator]
    parent:
      - sparse_tensor.binary
      - sparse_tensor.unary
      - sparse_tensor.reduce
      - sparse_tensor.select
      - sparse_tensor.foreach
      - sparse_tensor.iterate
      - sparse_tensor.coiterate
    syntax: " $results {...} : $results.type"
