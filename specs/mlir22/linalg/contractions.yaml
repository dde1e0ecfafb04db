# Loop nests that add up the products of two inputs.

traits:
  contraction:
    summary: It adds the products of two inputs to one output, and each index of these is a different loop.
    verify_regions:
      - {check: len(self.inputs) == 2 and len(self.outputs) == 1, error: needs two inputs and one output}
      - check: all(item.is_projection and not item.symbols for item in self.indexing_maps)
        error: needs maps whose results are distinct loops
      - check: multiplies_and_adds(regions[0])
        error: needs a body that adds the product of its inputs to its output

functions:
  uses:
    summary: For each loop, how many of these maps have it as a result.
    takes: {maps: "list[AffineMapAttr]"}
    value: "[sum(n in item.picked_dims for item in maps) for n in range(maps[0].dims)]"

families:
  MultiplyAdd: {like: Named, with: [multiply_add(TypeFn.cast_signed)]}
  QuantizedMultiplyAdd: {like: Named, with: [quantized_multiply_add()]}
  Product: {like: [MultiplyAdd, Mapped], traits: [contraction]}
  QuantizedProduct: {like: [QuantizedMultiplyAdd, Mapped]}
  Remappable:
    summary: A product whose `indexing_maps` may differ from the usual ones, to transpose or repeat an input.
    takes: [MAPS]
    attributes: {indexing_maps: {type: IndexingMaps, optional: true, default: MAPS, usual: 'list(attr("MAPS"))'}}
    derived: {iterator_types: 'iterators_for(attr("MAPS").value, 1)'}
    traits: [contraction]
    verify: [{check: len(indexing_maps) == 3, error: needs one indexing map for each of three operands}]
  StatedMaps: {attributes: {indexing_maps: IndexingMaps}}
  ConvertingCombiner: {like: [Configurable, Converting], with: [multiply_add(cast), combiner]}
  ConvertingProduct: {like: [Configurable, Converting], with: [multiply_add(cast), region]}
  MatrixProduct:
    takes: [MAPS, CAST]
    like: [Remappable, ConvertingProduct]
    with: [MAPS]
    regions: {region: {usual: "body_of(multiply_add(CAST), inputs.type, outputs.type)"}}
    derived: {formula: multiply_add(CAST)}
    syntax:
      - {use: stated_maps, with: ['list(attr("MAPS"))']}
      - {use: named, with: [region, multiply_add(CAST), '["indexing_maps"]', [indexing_maps, operandSegmentSizes]]}
  Batched:
    verify:
      - check: spelled(indexing_maps[0], "bmnk") in ("bmk", "bkm", "mk", "bk", "k")
        error: can only transpose its first input within a batch, or repeat it along batches and rows
      - check: spelled(indexing_maps[1], "bmnk") in ("bkn", "bnk", "kn", "bk", "k")
        error: can only transpose its second input within a batch, or repeat it along batches and columns

ops:
  dot:
    summary: The inner product of two vectors.
    like: TwoInputs
    with: [Product, "(k)", "(k)", "(k)", "()"]

  matvec:
    summary: Multiply a matrix by a vector.
    like: TwoInputs
    with: [Product, "(m, k)", "(m, k)", "(k)", "(m)"]

  vecmat:
    summary: Multiply a vector by a matrix.
    like: TwoInputs
    with: [Product, "(n, k)", "(k)", "(k, n)", "(n)"]

  batch_matvec:
    summary: Multiply each matrix of a batch by a vector of its own.
    like: TwoInputs
    with: [Product, "(b, m, k)", "(b, m, k)", "(b, k)", "(b, m)"]

  batch_vecmat:
    summary: Multiply each vector of a batch by a matrix of its own.
    like: TwoInputs
    with: [Product, "(b, n, k)", "(b, k)", "(b, k, n)", "(b, n)"]

  mmt4d:
    summary: Multiply a matrix of tiles by the transpose of another.
    class: Mmt4DOp
    like: TwoInputs
    with: [Product, "(m, n, k, m0, n0, k0)", "(m, k, m0, k0)", "(n, k, n0, k0)", "(m, n, m0, n0)"]

  batch_mmt4d:
    summary: Multiply each matrix of tiles in a batch by the transpose of another.
    class: BatchMmt4DOp
    like: TwoInputs
    with: [Product, "(b, m, n, k, m0, n0, k0)", "(b, m, k, m0, k0)", "(b, n, k, n0, k0)", "(b, m, n, m0, n0)"]

  quantized_matmul:
    summary: Multiply two matrices, less their zero points.
    like: TwoInputsAndZeroPoints
    with: [QuantizedProduct, "(m, n, k)", "(m, k)", "(k, n)", "(m, n)"]

  quantized_batch_matmul:
    summary: Multiply two batches of matrices, less their zero points.
    like: TwoInputsAndZeroPoints
    with: [QuantizedProduct, "(b, m, n, k)", "(b, m, k)", "(b, k, n)", "(b, m, n)"]

  matmul:
    summary: Multiply two matrices.
    like: MatrixProduct
    with:
      - >-
        [affine_map<(m, n, k) -> (m, k)>,
        affine_map<(m, n, k) -> (k, n)>,
        affine_map<(m, n, k) -> (m, n)>]
      - cast
    verify:
      - check: spelled(indexing_maps[0], "mnk") in ("mk", "km", "k")
        error: can only transpose its first input, or repeat it along the rows
      - check: spelled(indexing_maps[1], "mnk") in ("kn", "nk", "k")
        error: can only transpose its second input, or repeat it along the columns

  batch_matmul:
    summary: Multiply two batches of matrices.
    like: [MatrixProduct, Batched]
    with:
      - >-
        [affine_map<(b, m, n, k) -> (b, m, k)>,
        affine_map<(b, m, n, k) -> (b, k, n)>,
        affine_map<(b, m, n, k) -> (b, m, n)>]
      - cast
    verify: [{check: 'spelled(indexing_maps[2], "bmnk") == "bmn"', error: cannot change the map of its output}]

  batch_reduce_matmul:
    summary: Multiply two batches of matrices, and add up all the products.
    like: [MatrixProduct, Batched]
    # MLIR converts its inputs as signed, whatever `cast` says.
    with:
      - >-
        [affine_map<(b, m, n, k) -> (b, m, k)>,
        affine_map<(b, m, n, k) -> (b, k, n)>,
        affine_map<(b, m, n, k) -> (m, n)>]
      - TypeFn.cast_signed
    verify: [{check: 'spelled(indexing_maps[2], "bmnk") == "mn"', error: cannot change the map of its output}]

  contract:
    summary: Add up products along the loops that both inputs use and the output does not.
    like: [StatedMaps, ConvertingCombiner]
    results: {result_tensors: ShapedType}
    derived: {iterator_types: "iterators_for(indexing_maps, 1)"}
    traits: [contraction]
    syntax:
      - " indexing_maps = $indexing_maps"
      - {use: named, with: [combiner, multiply_add(cast), '["indexing_maps"]', [indexing_maps, operandSegmentSizes]]}
    verify:
      - check: len(indexing_maps) == 3 and all_same(item.dims for item in indexing_maps)
        error: needs three indexing maps over the same loops
      - check: all(read == 2 or written for read, written in zip(uses(indexing_maps[:2]), uses(indexing_maps[2:])))
        error: needs each loop to index its output, or both of its inputs
      - {check: "0 in uses(indexing_maps[2:])", error: needs a loop that does not index its output}
