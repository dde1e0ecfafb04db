# The ops that name sets of patterns and type converters.

enums:
  VectorContractLowering: {cases: [dot, llvmintr, outerproduct, parallelarith], stored_as: i32}
  VectorMultiReductionLowering: {cases: [innerparallel, innerreduction], stored_as: i32}
  VectorTransposeLowering: {cases: [eltwise, llvmintr, shuffle_1d, shuffle_16x16], stored_as: i32}
  VectorTransferSplit: {cases: [none, vector-transfer, linalg-copy, force-in-bounds], stored_as: i32}

functions:
  root_of: {takes: {op: Operation}, value: op if op.parent is None else root_of(op.parent)}
  lowers_to_llvm:
    summary: MLIR loads the first of these dialects along with transform, and the others when the file uses them.
    takes: {name: str, op: Operation}
    value: >-
      name in ("arith", "cf", "complex", "func", "index", "math", "memref", "nvvm", "ub", "vector")
      or (name in ("amx", "mpi", "omp", "ptr", "xevm")
      and any(inner.name.startswith(name + ".") for inner in root_of(op).walk()))

families:
  Patterns: {traits: [rewrite_patterns], syntax: " {...}"}
  EmptyFolding: {like: Patterns, attributes: {fold_single_use_only: {type: BoolAttr, default: false}}}
  Conversion: {traits: [conversion_patterns], syntax: " {...}"}
  ToLLVM: {like: Conversion, traits: [llvm_types]}

ops:
  apply_conversion_patterns.memref.memref_to_llvm_type_converter:
    class: MemrefToLLVMTypeConverterOp
    summary: Convert memrefs and the other builtin types to those of llvm.
    attributes:
      use_aligned_alloc: {type: BoolAttr, optional: true, default: false}
      index_bitwidth: {type: I64Attr, optional: true, default: 64}
      use_generic_functions: {type: BoolAttr, optional: true, default: false}
      use_bare_ptr_call_conv: {type: BoolAttr, optional: true, default: false}
      data_layout: {type: StringAttr, optional: true}
    traits: [type_converter, llvm_types]
    syntax: " {...}"
  type_conversion.tensor.cast_shape_dynamic_dims:
    class: TypeConversionCastShapeDynamicDimsOp
    summary: Convert between tensors of compatible shapes with casts.
    attributes: {ignore_dynamic_info: UnitAttr}
    traits: [type_converter]
    syntax: [{optional: " ignore_dynamic_info", when: ignore_dynamic_info}, " {...}"]

  apply_conversion_patterns.dialect_to_llvm:
    class: ApplyToLLVMConversionPatternsOp
    like: ToLLVM
    summary: Lower the dialect of a given name to llvm.
    attributes: {dialect_name: StringAttr}
    syntax: " $dialect_name {...}"
    verify: [{check: "lowers_to_llvm(dialect_name, self)", error: "knows no lowering to llvm for '${dialect_name}'"}]
  apply_conversion_patterns.func.func_to_llvm:
    class: ApplyFuncToLLVMConversionPatternsOp
    like: ToLLVM
    summary: Lower func to llvm.
  apply_conversion_patterns.gpu.gpu_subgroup_reduce_to_nvvm:
    class: ApplyGPUSubgroupReduceToNVVMConversionPatternsOp
    like: ToLLVM
    summary: Lower reductions over subgroups to nvvm.
  apply_conversion_patterns.gpu.gpu_to_nvvm:
    class: ApplyGPUToNVVMConversionPatternsOp
    like: ToLLVM
    summary: Lower gpu to nvvm.
    attributes: {benefit: {type: I16Attr, default: 1}}
  apply_conversion_patterns.gpu.gpu_to_rocdl:
    class: ApplyGPUToROCDLConversionPatternsOp
    like: ToLLVM
    summary: Lower gpu to rocdl.
    attributes: {chipset: StringAttr}
    syntax: " chipset = $chipset {...}"
  apply_conversion_patterns.gpu.gpu_wmma_to_nvvm:
    class: ApplyGPUWwmaToNVVMConversionPatternsOp
    like: ToLLVM
    summary: Lower the matrix ops of gpu to nvvm.
  apply_conversion_patterns.nvgpu.nvgpu_to_nvvm:
    class: ApplyNVGPUToNVVMConversionPatternsOp
    like: ToLLVM
    summary: Lower nvgpu to nvvm.
  apply_conversion_patterns.scf.scf_to_control_flow:
    class: ApplySCFToControlFlowPatternsOp
    like: Conversion
    summary: Lower scf to cf.
  apply_conversion_patterns.scf.structural_conversions:
    class: ApplySCFStructuralConversionPatternsOp
    like: Conversion
    summary: Convert the types that ops of scf carry.
  apply_conversion_patterns.vector.vector_to_llvm:
    class: ApplyVectorToLLVMConversionPatternsOp
    like: ToLLVM
    summary: Lower vector to llvm.
    attributes:
      reassociate_fp_reductions: {type: BoolAttr, default: false}
      force_32bit_vector_indices: {type: BoolAttr, default: true}
      use_vector_alignment: {type: BoolAttr, default: false}

  apply_patterns.canonicalization:
    class: ApplyCanonicalizationPatternsOp
    like: Patterns
    summary: Bring all ops into their canonical form.
  apply_patterns.scf.for_loop_canonicalization:
    class: ApplyForLoopCanonicalizationPatternsOp
    like: Patterns
    summary: Simplify what depends on the bounds of loops.

  apply_patterns.arm_neon.vector_contract_to_bfmmla:
    class: ApplyArmNeonContractionToBFMMLAPatternsOp
    like: Patterns
    summary: Turn contractions of bf16 into Neon's matrix products.
  apply_patterns.arm_neon.vector_contract_to_i8mm:
    class: ApplyArmNeonContractionToI8MMPatternsOp
    like: Patterns
    summary: Turn contractions of i8 into Neon's matrix products.
  apply_patterns.arm_sve.vector_contract_to_bfmmla:
    class: ApplyArmSVELowerContractionToBFMMLAPatternsOp
    like: Patterns
    summary: Turn contractions of bf16 into SVE's matrix products.
  apply_patterns.arm_sve.vector_contract_to_i8mm:
    class: ApplyArmSVELowerContractionToI8MMPatternsOp
    like: Patterns
    summary: Turn contractions of i8 into SVE's matrix products.
  apply_patterns.x86vector.sink_vector_producer_ops:
    class: ApplySinkVectorProducerOpsPatternsOp
    like: Patterns
    summary: Move the ops that make vectors down to their first users.
  apply_patterns.x86vector.vector_contract_bf16_to_fma:
    class: ApplyVectorContractBF16ToFMAPatternsOp
    like: Patterns
    summary: Turn contractions of bf16 into multiply-adds of f32.
  apply_patterns.x86vector.vector_contract_to_fma:
    class: ApplyVectorContractToFMAPatternsOp
    like: Patterns
    summary: Turn contractions of f32 into multiply-adds.
  apply_patterns.x86vector.vector_contract_to_packed_type_dot_product:
    class: ApplyVectorContractToPackedTypeDotProductPatternsOp
    like: Patterns
    summary: Turn contractions of packed numbers into dot products.

  apply_patterns.gpu.eliminate_barriers:
    class: EliminateBarriersOp
    like: Patterns
    summary: Remove the barriers that order no accesses.
  apply_patterns.gpu.gpu_rewrite_patterns:
    class: ApplyGPURewritePatternsOp
    like: Patterns
    summary: Express compound ops of gpu with simpler ones.
  apply_patterns.gpu.gpu_shuffle_to_amdgpu:
    class: ApplyGPUPromoteShuffleToAMDGPUPatternsOp
    like: Patterns
    summary: Turn shuffles into ops of amdgpu.
    attributes: {chipset: {type: StringAttr, optional: true}}
    syntax: [{optional: " chipset = $chipset"}, " {...}"]
  apply_patterns.gpu.unroll_vectors_subgroup_mma:
    class: ApplyUnrollVectorsSubgroupMmaOp
    like: Patterns
    summary: Cut contractions into the size that the matrix units take.
    attributes: {m: I64Attr, n: I64Attr, k: I64Attr}
    syntax: "[$m, $n, $k] {...}"

  apply_patterns.linalg.decompose_pack_unpack:
    class: ApplyDecomposeTensorPackUnpackPatternsOp
    like: Patterns
    summary: Express packing and unpacking with simpler ops.
  apply_patterns.linalg.decompose_pad:
    class: ApplyDecomposeTensorPadPatternsOp
    like: Patterns
    summary: Express padding as a fill and an insertion.
  apply_patterns.linalg.erase_unnecessary_inputs:
    class: ApplyEraseUnnecessaryInputsPatternsOp
    like: Patterns
    summary: Drop the inputs that the body of an op does not need.
  apply_patterns.linalg.fold_add_into_dest:
    class: ApplyFoldAddIntoDestPatternsOp
    like: Patterns
    summary: Let a contraction add to its destination, in place of a later addition.
  apply_patterns.linalg.fold_pack_unpack_into_empty:
    class: ApplyFoldPackUnpackIntoEmptyPatternsOp
    like: EmptyFolding
    summary: Fold the packing or unpacking of an empty tensor.
  apply_patterns.linalg.fold_unit_extent_dims_via_reshapes:
    class: ApplyFoldUnitExtentDimsViaReshapesPatternsOp
    like: Patterns
    summary: Drop dimensions of size 1 by reshaping.
  apply_patterns.linalg.fold_unit_extent_dims_via_slices:
    class: ApplyFoldUnitExtentDimsViaSlicesPatternsOp
    like: Patterns
    summary: Drop dimensions of size 1 by slicing.
  apply_patterns.linalg.pad_vectorization:
    class: ApplyPadVectorizationPatternsOp
    like: Patterns
    summary: Fold padding into the vector transfers and insertions that use it.
  apply_patterns.linalg.tiling_canonicalization:
    class: ApplyTilingCanonicalizationPatternsOp
    like: Patterns
    summary: Tidy what tiling leaves behind.

  apply_patterns.memref.alloc_to_alloca:
    class: ApplyAllocToAllocaOp
    like: Patterns
    summary: Move small buffers from the heap to the stack.
    attributes: {size_limit: {type: I64Attr, optional: true}}
    syntax: [{optional: " size_limit($size_limit)"}, " {...}"]
  apply_patterns.memref.expand_ops:
    class: ApplyExpandOpsPatternsOp
    like: Patterns
    summary: Express the ops that llvm cannot take with those that it can.
  apply_patterns.memref.expand_strided_metadata:
    class: ApplyExpandStridedMetadataPatternsOp
    like: Patterns
    summary: Spell out the offsets, sizes and strides of views.
  apply_patterns.memref.extract_address_computations:
    class: ApplyExtractAddressComputationsPatternsOp
    like: Patterns
    summary: Move the indices of accesses into views.
  apply_patterns.memref.fold_memref_alias_ops:
    class: ApplyFoldMemrefAliasOpsPatternsOp
    like: Patterns
    summary: Fold views into the accesses through them.
  apply_patterns.memref.resolve_ranked_shaped_type_result_dims:
    class: ApplyResolveRankedShapedTypeResultDimsPatternsOp
    like: Patterns
    summary: Work out the sizes of results from those of operands.

  apply_patterns.tensor.bubble_up_extract_slice:
    class: ApplyBubbleUpExtractSlicePatternsOp
    like: Patterns
    summary: Take slices before the ops that make their sources.
  apply_patterns.tensor.decompose_concat:
    class: ApplyDecomposeTensorConcatPatternsOp
    like: Patterns
    summary: Express concatenation as insertions.
  apply_patterns.tensor.drop_redundant_insert_slice_rank_expansion:
    class: ApplyDropRedundantInsertSliceRankExpansionPatternsOp
    like: Patterns
    summary: Skip an insertion that only adds dimensions which a slice drops again.
  apply_patterns.tensor.fold_into_pack_and_unpack:
    class: ApplyFoldIntoPackAndUnpackPatternsOp
    like: Patterns
    summary: Fold padding, slices and transposes into packing and unpacking.
  apply_patterns.tensor.fold_tensor_empty:
    class: ApplyFoldTensorEmptyPatternsOp
    like: EmptyFolding
    summary: Fold slices and reshapes of an empty tensor.
  apply_patterns.tensor.fold_tensor_subset_ops:
    class: ApplyFoldTensorSubsetOpsPatternsOp
    like: Patterns
    summary: Fold slices into the ops next to them.
  apply_patterns.tensor.fold_tensor_subset_ops_into_vector_transfers:
    class: ApplyFoldTensorSubsetOpsIntoVectorTransfersPatternsOp
    like: Patterns
    summary: Fold slices into vector transfers.
  apply_patterns.tensor.merge_consecutive_insert_extract_slice:
    class: ApplyMergeConsecutiveInsertExtractSlicePatternsOp
    like: Patterns
    summary: Make one slice of a slice of a slice.
  apply_patterns.tensor.reassociative_reshape_folding:
    class: ApplyReassociativeReshapeFoldingPatternsOp
    like: Patterns
    summary: Fold the merging and splitting of dimensions into slices.
  apply_patterns.tensor.rewrite_as_constant:
    class: ApplyRewriteTensorOpsAsConstantPatternsOp
    like: Patterns
    summary: Turn tensors whose elements are all known into constants.
    attributes: {aggressive: UnitAttr}
    syntax: [{optional: " aggressive", when: aggressive}, " {...}"]

  apply_patterns.vector.cast_away_vector_leading_one_dim:
    class: ApplyCastAwayVectorLeadingOneDimPatternsOp
    like: Patterns
    summary: Drop leading dimensions of size 1.
  apply_patterns.vector.drop_inner_most_unit_dims_from_xfer_ops:
    class: ApplyDropInnerMostUnitDimsFromXferOpsPatternsOp
    like: Patterns
    summary: Drop trailing dimensions of size 1 from transfers.
  apply_patterns.vector.drop_unit_dims_with_shape_cast:
    class: ApplyDropUnitDimWithShapeCastPatternsOp
    like: Patterns
    summary: Drop dimensions of size 1 with casts.
  apply_patterns.vector.elementwise_to_vector:
    class: ApplyFoldElementwiseToVectorPatternsOp
    like: Patterns
    summary: Turn products of broadcast vectors into outer products.
  apply_patterns.vector.fold_arith_extension:
    class: ApplyFoldArithExtensionPatternsOp
    like: Patterns
    summary: Fold the widening of operands into contractions.
  apply_patterns.vector.interleave_to_shuffle:
    class: ApplyInterleaveToShufflePatternsOp
    like: Patterns
    summary: Express interleaving as a shuffle.
  apply_patterns.vector.lower_bitcast:
    class: ApplyLowerBitCastPatternsOp
    like: Patterns
    summary: Unroll bit casts to one dimension.
  apply_patterns.vector.lower_broadcast:
    class: ApplyLowerBroadcastPatternsOp
    like: Patterns
    summary: Express broadcasts with simpler ops.
  apply_patterns.vector.lower_contraction:
    class: ApplyLowerContractionPatternsOp
    like: Patterns
    summary: Express contractions with simpler ops.
    attributes: {lowering_strategy: {type: VectorContractLowering, default: outerproduct}}
    syntax: [{optional: " lowering_strategy = $lowering_strategy"}, " {...}"]
  apply_patterns.vector.lower_create_mask:
    class: ApplyLowerCreateMaskPatternsOp
    like: Patterns
    summary: Unroll the making of masks to one dimension.
  apply_patterns.vector.lower_gather:
    class: ApplyLowerGatherPatternsOp
    like: Patterns
    summary: Express gathers with simpler ops.
  apply_patterns.vector.lower_interleave:
    class: ApplyLowerInterleavePatternsOp
    like: Patterns
    summary: Unroll interleaving to one dimension.
  apply_patterns.vector.lower_masked_transfers:
    class: ApplyLowerMaskedTransfersPatternsOp
    like: Patterns
    summary: Move masks into the transfers that they wrap.
  apply_patterns.vector.lower_masks:
    class: ApplyLowerMasksPatternsOp
    like: Patterns
    summary: Express masks with simpler ops.
  apply_patterns.vector.lower_multi_reduction:
    class: ApplyLowerMultiReductionPatternsOp
    like: Patterns
    summary: Express reductions of several dimensions with simpler ops.
    attributes: {lowering_strategy: {type: VectorMultiReductionLowering, default: innerparallel}}
    syntax: [{optional: " lowering_strategy = $lowering_strategy"}, " {...}"]
  apply_patterns.vector.lower_outerproduct:
    class: ApplyLowerOuterProductPatternsOp
    like: Patterns
    summary: Express outer products with simpler ops.
  apply_patterns.vector.lower_scan:
    class: ApplyLowerScanPatternsOp
    like: Patterns
    summary: Express scans with simpler ops.
  apply_patterns.vector.lower_shape_cast:
    class: ApplyLowerShapeCastPatternsOp
    like: Patterns
    summary: Express casts of shape as extractions and insertions.
  apply_patterns.vector.lower_transfer:
    class: ApplyLowerTransferPatternsOp
    like: Patterns
    summary: Turn transfers into loads and stores.
    attributes: {max_transfer_rank: {type: I64Attr, default: 1}}
    syntax: [{optional: " max_transfer_rank = $max_transfer_rank"}, " {...}"]
  apply_patterns.vector.lower_transpose:
    class: ApplyLowerTransposePatternsOp
    like: Patterns
    summary: Express transposes with simpler ops.
    attributes:
      lowering_strategy: {type: VectorTransposeLowering, default: eltwise}
      avx2_lowering_strategy: {type: BoolAttr, default: false}
    syntax:
      - {any_order: [" lowering_strategy = $lowering_strategy", " avx2_lowering_strategy = $avx2_lowering_strategy"]}
      - " {...}"
  apply_patterns.vector.materialize_masks:
    class: ApplyMaterializeMasksPatternsOp
    like: Patterns
    summary: Work out masks by comparing indices.
  apply_patterns.vector.rank_reducing_subview_patterns:
    class: ApplyRankReducingSubviewPatternsOp
    like: Patterns
    summary: Let transfers go through views without dimensions of size 1.
  apply_patterns.vector.reduction_to_contract:
    class: ApplyVectorReductionToContractPatternsOp
    like: Patterns
    summary: Turn reductions of products into contractions.
  apply_patterns.vector.rewrite_narrow_types:
    class: ApplyRewriteNarrowTypePatternsOp
    like: Patterns
    summary: Express casts of narrow integers with shuffles and bit operations.
  apply_patterns.vector.sink_mem_ops:
    class: ApplySinkVectorMemPatternsOp
    like: Patterns
    summary: Fold extractions and broadcasts into loads and stores.
  apply_patterns.vector.sink_ops:
    class: ApplySinkVectorPatternsOp
    like: Patterns
    summary: Move broadcasts and transposes behind elementwise ops.
  apply_patterns.vector.split_transfer_full_partial:
    class: ApplySplitTransferFullPartialPatternsOp
    like: Patterns
    summary: Give transfers a fast path for when they are in bounds.
    attributes: {split_transfer_strategy: {type: VectorTransferSplit, default: linalg-copy}}
    syntax: [{optional: " split_transfer_strategy = $split_transfer_strategy"}, " {...}"]
  apply_patterns.vector.transfer_permutation_patterns:
    class: ApplyTransferPermutationPatternsOp
    like: Patterns
    summary: Move the permutations of transfers into transposes and broadcasts.
  apply_patterns.vector.transfer_to_scf:
    class: ApplyTransferToScfPatternsOp
    like: Patterns
    summary: Turn transfers into loops over smaller ones.
    attributes: {max_transfer_rank: {type: I64Attr, default: 1}, full_unroll: {type: BoolAttr, default: false}}
    syntax: [{any_order: [" max_transfer_rank = $max_transfer_rank", " full_unroll = $full_unroll"]}, " {...}"]
  apply_patterns.vector.unroll_from_elements:
    class: ApplyUnrollFromElementsPatternsOp
    like: Patterns
    summary: Unroll the making of vectors from scalars to one dimension.
  apply_patterns.vector.unroll_to_elements:
    class: ApplyUnrollToElementsPatternsOp
    like: Patterns
    summary: Unroll the splitting of vectors into scalars to one dimension.
