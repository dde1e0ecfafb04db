# Ops that write to a destination, but are no loop nests.
imports: [tensor]
hooks: [linalg_tiles.py]

constraints:
  Tensor4D: {is: RankedTensorType, where: self.rank == 4, summary: a tensor with four dimensions}
  Tensor6D: {is: RankedTensorType, where: self.rank == 6, summary: a tensor with six dimensions}

functions:
  are_dimensions:
    takes: {listed: "list[int]", t: ShapedType}
    value: unique(listed) and all(0 <= n < t.rank for n in listed)
  sizes_fit:
    takes: {sizes: "list[int | None]", t: ShapedType}
    value: all(a == b or None in (a, b) for a, b in zip(sizes, t.shape))
  known_tiles:
    summary: The sizes of the tiles, with those of constants, and None for the others.
    takes: {static: "list[int]", dynamic: "list[Value]"}
    value: "merge(static, [known_integer(value) for value in dynamic], -2**63)"
  # A Winograd transform F(m, r) makes m results with a filter of r from a tile of m + r - 1 elements.
  made_by: {takes: {fmr: WinogradConv2DFmr}, value: "4 if fmr == WinogradConv2DFmr.F_4_3 else 2"}
  filter_of: {takes: {fmr: WinogradConv2DFmr}, value: "5 if fmr == WinogradConv2DFmr.F_2_5 else 3"}
  tile_of: {takes: {fmr: WinogradConv2DFmr}, value: made_by(fmr) + filter_of(fmr) - 1}
  input_tile:
    summary: Along one dimension of an input. A stated size of 1 means that it is not transformed.
    takes: {fmr: WinogradConv2DFmr, extent: int | None, stated: int}
    value: "1 if stated == 1 and extent is not None else tile_of(fmr)"
  input_tiles:
    takes: {fmr: WinogradConv2DFmr, extent: int | None, stated: int}
    value: "extent if stated == 1 or extent is None else int((extent - filter_of(fmr) + 1) / made_by(fmr))"
  output_extent:
    takes: {fmr: WinogradConv2DFmr, tile: int, count: int | None}
    value: "None if None in (tile, count) else count if tile == 1 else count * made_by(fmr)"

fragments:
  tiling:
    syntax:
      - {optional: " outer_dims_perm = $outer_dims_perm"}
      - " inner_dims_pos = $inner_dims_pos inner_tiles = "
      - {use: dynamic_index_list, with: [inner_tiles, static_inner_tiles]}
      - " into $dest {...} : $source.type -> $dest.type"

families:
  Tiling:
    summary: An op between the tensor `plain` and the tensor `tiled`, whose last dimensions are those of a tile.
    takes: [plain, tiled]
    operands: {source: RankedTensorType, dest: RankedTensorType}
    results: {result: RankedTensorType}
    attributes:
      outer_dims_perm: {type: DenseI64ArrayAttr, optional: true, default: "array<i64>"}
      inner_dims_pos: DenseI64ArrayAttr
      static_inner_tiles: {type: DenseI64ArrayAttr, mixes: inner_tiles}
    same_type: [dest, result]
    traits: [pure]
    implements: {tensor.DestinationStyle: {destinations: "[dest]"}}
    verify:
      - check: static_inner_tiles.count(-2**63) == len(inner_tiles)
        error: needs one operand for each dynamic tile size
      - {check: "0 not in known_tiles(static_inner_tiles, inner_tiles)", error: cannot have tiles of size zero}
      - check: are_dimensions(inner_dims_pos, plain.type) and len(inner_dims_pos) == len(static_inner_tiles)
        error: needs a different dimension of ${plain.type} for each tile size
      - check: is_permutation(outer_dims_perm) and len(outer_dims_perm) in (0, plain.type.rank)
        error: needs its outer_dims_perm to be empty, or a permutation of the dimensions of ${plain.type}
      - check: >-
          same(tiled.type.shape[plain.type.rank:], tensor.known(static_inner_tiles)) and tiled.type.rank >=
          plain.type.rank
        error: needs ${tiled.type} to have the dimensions of ${plain.type}, and then the sizes of a tile
      - check: >-
          sizes_fit(tile_counts(plain.type, inner_dims_pos, tensor.known(static_inner_tiles),
          outer_dims_perm), tiled.type)
        error: needs ${tiled.type} to have just enough tiles for ${plain.type}
  Winograd:
    takes: [given, Given, Made]
    operands: {given: Given, output: Made}
    results: {result: {type: Made, usual: output.type}}
    attributes: {fmr: WinogradConv2DFmr}
    traits: [same_operands_element_type, tensor.destination_style]
    implements: {tensor.DestinationStyle: {destinations: "[output]"}}
    syntax: " {...} fmr($fmr) ins($given : $given.type) outs($output : $output.type) -> $result.type"
    verify:
      - check: sizes_fit(self.transformed_shape, output.type)
        error: needs an output with the sizes ${self.transformed_shape}

ops:
  pack:
    summary: Cut some dimensions into tiles, which become the last dimensions.
    like: Tiling
    with: [source, dest]
    operands: {padding_value: {optional: true}, inner_tiles: {type: index, variadic: true}}
    results: {result: {name: pack}}
    syntax: [" $source", {optional: " padding_value($padding_value : $padding_value.type)"}, {use: tiling}]
    verify:
      - when: padding_value
        check: padding_value.type == source.type.element_type
        error: needs to pad with ${source.type.element_type}
      - when: padding_value is None
        check: >-
          fills_tiles(source.type, dest.type, inner_dims_pos, known_tiles(static_inner_tiles, inner_tiles),
          outer_dims_perm)
        error: needs a padding value, since its source does not fill its tiles

  unpack:
    summary: Put tiles together again, and drop their padding.
    class: UnPackOp
    like: Tiling
    with: [dest, source]
    operands: {inner_tiles: {type: index, variadic: true}}
    results: {result: {name: unpack}}
    syntax: [" $source", {use: tiling}]

  softmax:
    summary: Take the exponentials of the elements, scaled so that they add up to one along a dimension.
    operands: {input: ShapedType, output: ShapedType}
    results: {result: {type: RankedTensorType, variadic: true, usual: "tensors_among([output.type])"}}
    attributes: {dimension: I64Attr}
    traits: [same_operands_element_type, tensor.destination_style]
    effects: {read: buffers(operands), write: "buffers([output])"}
    implements: {tensor.DestinationStyle: {destinations: "[output]"}}
    syntax:
      - " {...} dimension($dimension)"
      - {use: in_and_out, with: [input, output]}
      - {optional: " -> $result.type"}
    verify:
      - check: input.type.has_rank and output.type.has_rank and same_shape(input.type, output.type)
        error: needs ranked operands of one shape
      - {check: 0 <= dimension < input.type.rank, error: "needs a dimension of ${input.type}"}

  winograd_filter_transform:
    summary: Prepare the filter of a convolution for Winograd's algorithm.
    like: Winograd
    with: [filter, Tensor4D, Tensor4D]
    derived:
      transformed_shape: >-
        [*[1 if n == 1 else tile_of(fmr) for n in filter.type.shape[1:3]], filter.type.shape[3],
        filter.type.shape[0]]
    verify:
      - check: set(filter.type.shape[1:3]) - set([1]) == set([filter_of(fmr)])
        error: needs a filter whose height and width are ${filter_of(fmr)}, or of which one is 1

  winograd_input_transform:
    summary: Cut the input of a convolution into overlapping tiles, and prepare them for Winograd's algorithm.
    like: Winograd
    with: [input, Tensor4D, Tensor6D]
    derived:
      transformed_shape: >-
        [input_tile(fmr, input.type.shape[n + 1], output.type.shape[n]) for n in (0, 1)]
        + [input_tiles(fmr, input.type.shape[n + 1], output.type.shape[n]) for n in (0, 1)]
        + [input.type.shape[0], input.type.shape[3]]

  winograd_output_transform:
    summary: Turn the tiles that Winograd's algorithm gives into the output of a convolution.
    like: Winograd
    with: [value, Tensor6D, Tensor4D]
    derived:
      transformed_shape: >-
        [value.type.shape[4], *[output_extent(fmr, value.type.shape[n], value.type.shape[n + 2]) for n in (0, 1)],
        value.type.shape[5]]
    verify:
      - check: all(value.type.shape[n] in (None, 1, tile_of(fmr)) or value.type.shape[n + 2] is None for n in (0, 1))
        error: needs tiles whose height and width are ${tile_of(fmr)} or 1
