# Finding and rewriting structured ops.
enums:
  MatchInterfaceEnum: {cases: [LinalgOp, TilingInterface, LoopLikeInterface], stored_as: i32}
  TransposeMatmulInput: {cases: [lhs, rhs], stored_as: i32}
  WinogradConv2DFmr: {cases: [F_2_3, F_4_3, F_2_5], stored_as: i32}

constraints:
  ThreeNumbers: {is: DenseI64ArrayAttr, where: len(self) == 3, summary: a dense array of three i64}

families:
  PlainReplacement:
    summary: A replacement whose result type cannot be written in brackets.
    like: Replacement
    syntax: " $target {...} : ($target.type) -> $transformed.type"

ops:
  structured.match:
    class: MatchOp
    like: Query
    summary: Find the ops under a root by their names, interfaces, attributes or types.
    operands: {target: OpHandle}
    results: {results: OpHandle}
    attributes:
      ops: {type: StrArrayAttr, optional: true}
      interface: {type: MatchInterfaceEnum, optional: true}
      op_attrs: {type: DictionaryAttr, optional: true}
      filter_result_type: {type: TypeAttr, optional: true}
      filter_operand_types: {type: TypeArrayAttr, optional: true}
    syntax:
      - {optional: " ops{$ops}"}
      - {optional: " interface{$interface}"}
      - {optional: " attributes $op_attrs"}
      - {optional: " filter_result_type = $filter_result_type"}
      - {optional: " filter_operand_types = $filter_operand_types"}
      - " in $target {...} : ($target.type) -> $results.type.wrapped"

  structured.generalize: {class: GeneralizeOp, like: PlainReplacement, summary: Turn named ops into linalg.generic.}
  structured.specialize:
    class: SpecializeOp
    like: PlainReplacement
    summary: Turn linalg.generic into named ops.
    bytecode: [{emit_category: optional}]
  structured.decompose:
    class: DecomposeOp
    like: Replacement
    summary: Drop a dimension of size 1 from convolutions and poolings.
  structured.decompose_interface:
    class: DecomposeInterfaceOp
    like: Replacement
    summary: Let compound ops express themselves with simpler ones.
  structured.decompose_winograd_op:
    class: DecomposeWinogradOp
    like: Replacement
    summary: Express the steps of a Winograd convolution as matrix products.
  structured.flatten_elementwise:
    class: FlattenElementwiseLinalgOp
    like: Replacement
    summary: Make elementwise ops work on one dimension.
  structured.insert_slice_to_copy:
    class: InsertSliceToCopyOp
    like: Replacement
    summary: Let linalg.copy move the data of an insertion.
  structured.linalg_copy_to_memref:
    class: LinalgCopyToMemrefOp
    like: Replacement
    summary: Turn linalg.copy into memref.copy.
  structured.rewrite_in_destination_passing_style:
    class: RewriteInDestinationPassingStyleOp
    like: Replacement
    summary: Let ops that make tensors fill a destination.
  structured.transpose_conv2d:
    class: TransposeConv2DOp
    like: Replacement
    summary: Give convolutions a transposed filter.
  structured.hoist_redundant_vector_broadcasts:
    class: HoistRedundantVectorBroadcastsOp
    like: Replacement
    summary: Move pairs of extraction and broadcast out of loops.

  structured.hoist_redundant_vector_transfers:
    class: HoistRedundantVectorTransfersOp
    like: Replacement
    summary: Move pairs of read and write out of loops.
    attributes: {verify_non_zero_trip: UnitAttr}

  structured.winograd_conv2d:
    class: WinogradConv2DOp
    like: Replacement
    summary: Work out convolutions by Winograd's method.
    attributes: {fmr: WinogradConv2DFmr}

  structured.convert_conv2d_to_img2col:
    class: ConvertConv2DToImg2ColOp
    like: [Rewrite, FullyTyped]
    summary: Turn convolutions into a gathering of windows and a matrix product.
    results: {img2col_tensor: {type: OpHandle, name: img2col_tensor}, transformed: {type: OpHandle, name: transformed}}

  structured.convert_to_loops:
    class: ConvertToLoopsOp
    like: [Rewrite, FullyTyped]
    summary: Turn ops into nests of scf.for.
    results: {result: OpHandle}

  structured.transpose_matmul:
    class: TransposeMatmulOp
    like: Replacement
    summary: Let matrix products take one operand transposed.
    attributes: {input_to_transpose: {type: TransposeMatmulInput, default: lhs, key: inputToTranspose}}
    syntax: [" $target", {optional: "<$input_to_transpose>"}, " {...} : ($target.type) -> $results.type.wrapped"]

  structured.interchange:
    class: InterchangeOp
    like: Replacement
    summary: Put the loops of ops in another order.
    attributes: {iterator_interchange: {type: DenseI64ArrayAttr, optional: true, default: "[]"}}
    syntax:
      - " $target"
      - {optional: " iterator_interchange = $iterator_interchange"}
      - " {...} : ($target.type) -> $transformed.type"
    verify: [{check: is_permutation(iterator_interchange), error: needs the new order to be a permutation}]

  structured.replace:
    class: ReplaceOp
    like: Rewrite
    summary: Put a copy of the op in its region in place of each op.
    operands: {target: OpHandle}
    results: {replacement: OpHandle}
    regions: {body_region: {blocks: 1, filled: true}}
    traits: [isolated, no_terminator, graph]
    syntax: " $target attributes {...} $body_region : ($target.type) -> $replacement.type"
    verify:
      - {check: len(body_region.operations) == 1, error: needs to hold just one op}
      - check: not body_region.entry.first_op.operands
        at: body_region.entry.first_op
        error: cannot have operands as a replacement
      - check: not body_region.entry.first_op.regions or body_region.entry.first_op.has_trait("isolated")
        at: body_region.entry.first_op
        error: needs to be isolated as a replacement with regions

  structured.vectorize:
    class: VectorizeOp
    like: Rewrite
    summary: Turn ops into ops on vectors, which are masked if their sizes are given.
    operands: {target: OpHandle, vector_sizes: {type: Size, variadic: true}}
    attributes:
      static_vector_sizes: {type: DenseI64ArrayAttr, optional: true, default: "[]", mixes: vector_sizes}
      vectorize_nd_extract: UnitAttr
      assume_dynamic_dims_match_vec_sizes: UnitAttr
      create_named_contraction: UnitAttr
      scalable_sizes:
        type: DenseBoolArrayAttr
        optional: true
        default: "[]"
        usual: "[False for _ in static_vector_sizes]"
    syntax:
      - " $target"
      - optional: [" vector_sizes ", {use: scalable_list, with: [vector_sizes, static_vector_sizes]}]
        when: [vector_sizes, static_vector_sizes, scalable_sizes]
      - " {...} : $target.type"
      - {optional: ", $vector_sizes.type"}
    verify:
      - check: len(static_vector_sizes) == len(scalable_sizes)
        error: needs to say of each size whether it is scalable

  structured.vectorize_children_and_apply_patterns:
    class: VectorizeChildrenAndApplyPatternsOp
    like: Replacement
    summary: Turn all that can be turned inside an op into ops on vectors, and tidy up.
    attributes:
      fold_type_extensions_into_contract: UnitAttr
      vectorize_padding: UnitAttr
      vectorize_nd_extract: UnitAttr
      flatten_1d_depthwise_conv: UnitAttr
      disable_multi_reduction_to_contract_patterns: UnitAttr
      disable_transfer_permutation_map_lowering_patterns: UnitAttr

  # Padding

  structured.pad:
    class: PadOp
    like: Rewrite
    summary: Pad the operands of ops to static sizes.
    operands: {target: OpHandle, pad_to_multiple_of: {type: Size, variadic: true}}
    results:
      padded: {type: OpHandle, name: padded}
      pad: {type: OpHandle, name: pad}
      copy: {type: OpHandle, name: copy}
    attributes:
      padding_values: {type: ArrayAttr, default: "[]"}
      padding_dimensions: {type: I64ArrayAttr, default: "[]"}
      static_pad_to_multiple_of: {type: DenseI64ArrayAttr, optional: true, default: "[]", mixes: pad_to_multiple_of}
      nofold_flags: {type: I64ArrayAttr, default: "[]"}
      transpose_paddings: {type: {is: ArrayAttr, of: I64ArrayAttr}, default: "[]"}
      copy_back_op: {type: StringAttr, default: bufferization.materialize_in_destination}
      use_prescribed_tensor_shapes: UnitAttr
    syntax:
      - " $target"
      - optional: [" pad_to_multiple_of ", {use: mixed_list, with: [pad_to_multiple_of, static_pad_to_multiple_of]}]
        when: [pad_to_multiple_of, static_pad_to_multiple_of]
      - {optional: " use_prescribed_tensor_shapes", when: use_prescribed_tensor_shapes}
      - " {...} : ($operands.type) -> $results.type.wrapped"
    verify:
      - {check: "all(flag in (0, 1) for flag in nofold_flags)", error: needs each of its flags to be 0 or 1}
      - {check: all(n >= 0 for n in padding_dimensions), error: cannot pad a negative dimension}
      - check: len(static_pad_to_multiple_of) in (0, len(padding_dimensions))
        error: needs one multiple for each dimension that it pads
      - {check: all(is_permutation(order) for order in transpose_paddings), error: needs to transpose by permutations}
      - check: copy_back_op in ("bufferization.materialize_in_destination", "linalg.copy", "none")
        error: cannot copy back with '${copy_back_op}'

  structured.pad_tiling_interface:
    class: PadTilingInterfaceOp
    like: Rewrite
    summary: Pad the loops of ops that can be tiled.
    operands: {target: OpHandle, padding_sizes: {type: Size, variadic: true}}
    results: {padded: {type: OpHandle, name: padded}, pad: {type: OpHandle, name: pad}}
    attributes:
      padding_values: {type: ArrayAttr, default: "[]"}
      static_padding_sizes: {type: DenseI64ArrayAttr, optional: true, default: "[]", mixes: padding_sizes}
      pad_to_multiple_of: UnitAttr
    syntax:
      - " $target to"
      - optional: [" padding_sizes ", {use: mixed_list, with: [padding_sizes, static_padding_sizes]}]
        when: [padding_sizes, static_padding_sizes]
      - {optional: " pad_to_multiple_of", when: pad_to_multiple_of}
      - " {...} : ($operands.type) -> $results.type.wrapped"

  structured.hoist_pad:
    class: HoistPadOp
    like: Replacement
    summary: Move padding out of a number of loops.
    attributes: {num_loops: I64Attr, transpose: {type: DenseI64ArrayAttr, default: "[]"}}
    syntax:
      - " $target by $num_loops loops"
      - {optional: ", transpose by $transpose"}
      - " {...} : ($operands.type) -> $results.type.wrapped"
    verify: [{check: is_permutation(transpose), error: needs to transpose by a permutation}]

  structured.hoist_pad.build_packing_loop_nest:
    class: HoistPadBuildPackingLoopNestOp
    like: Edit
    summary: Build the loops that pad all tiles ahead of a loop.
    operands: {target: OpHandle, loop: OpHandle}
    results: {packing_loop: OpHandle}
    attributes: {transpose: {type: DenseI64ArrayAttr, default: "[]"}}
    syntax:
      - " $target above $loop"
      - {optional: ", transpose by $transpose"}
      - " {...} : ($operands.type) -> $results.type.wrapped"
    verify: [{check: is_permutation(transpose), error: needs to transpose by a permutation}]

  # Packing

  structured.pack:
    class: PackOp
    like: Rewrite
    summary: Let an op work on operands that are laid out in tiles.
    operands: {target: OpHandle, packed_sizes: {type: OpHandle, variadic: true}}
    results: {packed_op: OpHandle}
    attributes: {static_packed_sizes: {type: DenseI64ArrayAttr, default: "[]", mixes: packed_sizes}}
    syntax:
      - " $target packed_sizes = "
      - {use: mixed_list, with: [packed_sizes, static_packed_sizes]}
      - " {...} : ($operands.type) -> $results.type.wrapped"

  structured.pack_greedily:
    class: PackGreedilyOp
    like: Rewrite
    summary: Find a matrix product in each op, and pack that.
    operands: {target: OpHandle, matmul_packed_sizes: {type: OpHandle, variadic: true}}
    results: {packed_op: OpHandle}
    attributes:
      static_matmul_packed_sizes: {type: ThreeNumbers, default: "[]", mixes: matmul_packed_sizes}
      matmul_padded_sizes_next_multiple_of: {type: DenseI64ArrayAttr, default: "[]"}
      matmul_inner_dims_order: {type: ThreeNumbers, default: "[]"}
    syntax:
      - " $target"
      - optional:
          - " matmul_packed_sizes = "
          - {use: mixed_list, with: [matmul_packed_sizes, static_matmul_packed_sizes]}
          - {optional: " matmul_padded_sizes_next_multiple_of = $matmul_padded_sizes_next_multiple_of"}
          - " matmul_inner_dims_order = $matmul_inner_dims_order"
        when: static_matmul_packed_sizes
      - " {...} : ($operands.type) -> $results.type.wrapped"
    verify:
      - {check: len(static_matmul_packed_sizes) == len(matmul_inner_dims_order) == 3, error: needs three sizes and their order}
      - {check: "len(matmul_padded_sizes_next_multiple_of) in (0, 3)", error: needs three multiples or none}
      - {check: is_permutation(matmul_inner_dims_order), error: needs the order of dimensions to be a permutation}
      - check: all(0 in pair for pair in zip(static_matmul_packed_sizes, matmul_padded_sizes_next_multiple_of))
        error: cannot both pack and pad one dimension

  structured.pack_transpose:
    class: PackTransposeOp
    like: JointRewrite
    summary: Put the dimensions of a packed operand in another order.
    operands: {target_pack_or_un_pack_op: OpHandle, target_linalg_op: OpHandle}
    results:
      packed_op: {type: OpHandle, name: packed_op}
      pack_op: {type: OpHandle, name: pack_op}
      un_pack_op: {type: OpHandle, name: un_pack_op}
    attributes:
      outer_perm: {type: DenseI64ArrayAttr, optional: true, default: "[]"}
      inner_perm: {type: DenseI64ArrayAttr, optional: true, default: "[]"}
    syntax:
      - " $target_pack_or_un_pack_op with_compute_op($target_linalg_op)"
      - {optional: " outer_perm = $outer_perm"}
      - {optional: " inner_perm = $inner_perm"}
      - " {...} : ($operands.type) -> $results.type.wrapped"
    verify:
      - {check: is_permutation(outer_perm) and is_permutation(inner_perm), error: needs to transpose by permutations}
      - {check: len(outer_perm) + len(inner_perm) > 0, error: needs an outer or an inner permutation}

  structured.lower_pack:
    class: LowerPackOp
    like: Rewrite
    summary: Express packing as padding, reshaping and transposing.
    operands: {target: '!transform.op<"linalg.pack">'}
    results:
      pad_op: {type: '!transform.op<"tensor.pad">', name: pad_op}
      expand_shape_op: {type: '!transform.op<"tensor.expand_shape">', name: expand_shape_op}
      transpose_op: {type: '!transform.op<"linalg.transpose">', name: transpose_op}
    attributes: {lower_pad_like_with_insert_slice: {type: BoolAttr, default: true, key: lowerPadLikeWithInsertSlice}}
    syntax: " $target {...} : ($operands.type) -> $results.type.wrapped"

  structured.lower_unpack:
    class: LowerUnPackOp
    like: Rewrite
    summary: Express unpacking as transposing, reshaping and slicing.
    operands: {target: '!transform.op<"linalg.unpack">'}
    results:
      empty_op: {type: '!transform.op<"tensor.empty">', name: empty_op}
      transpose_op: {type: '!transform.op<"linalg.transpose">', name: transpose_op}
      collapse_shape_op: {type: '!transform.op<"tensor.collapse_shape">', name: collapse_shape_op}
      extract_slice_op: {type: '!transform.op<"tensor.extract_slice">', name: extract_slice_op}
    attributes:
      lower_unpad_like_with_extract_slice: {type: BoolAttr, default: true, key: lowerUnpadLikeWithExtractSlice}
    syntax: " $target {...} : ($operands.type) -> $results.type.wrapped"
