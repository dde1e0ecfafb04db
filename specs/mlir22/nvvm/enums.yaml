enums:
  BarrierReduction: {cases: [popc, and, or]}
  BlockScaleFormat: {cases: [ue8m0, ue4m3]}
  CTAGroupKind: {cases: [cta_1, cta_2]}
  CacheEvictionPriority: {cases: [evict_normal, evict_first, evict_last, evict_unchanged, no_allocate]}
  ClusterLaunchControlQueryType: {cases: [is_canceled, get_first_cta_id_x, get_first_cta_id_y, get_first_cta_id_z]}
  DotAccumulateType: {cases: {signed: 1, unsigned: 0}}
  FPRoundingMode: {cases: [none, rn, rm, rp, rz, rna, rs]}
  GridDepActionKind: {cases: [wait, launch_dependents]}
  LdStMatrixEltType: {cases: [b16, b8, b8x16.b6x16_p32, b8x16.b4x16_p64]}
  LoadCacheModifierKind: {cases: [ca, cg, cs, lu, cv]}
  MMAB1Op: {cases: [none, xor_popc, and_popc]}
  MMABlockScaleKind: {cases: [mxf8f6f4, mxf4, mxf4nvf4]}
  MMAFrag: {cases: [a, b, c]}
  MMAIntOverflow: {cases: {satfinite: 1, wrapped: 0}}
  MMAKind: {cases: [f8f6f4]}
  MMALayout: {cases: [row, col]}

  MMATypes:
    cases: {
      f16: 0, f32: 1, tf32: 2, bf16: 9, s8: 4, u8: 3, s32: 5, s4: 8, u4: 7, b1: 6, f64: 10, e4m3: 11, e5m2: 12,
      e3m2: 13, e2m3: 14, e2m1: 15
    }

  MatchSyncKind: {cases: [any, all]}
  MemOrderKind: {cases: [weak, relaxed, acquire, release, acq_rel, sc, mmio, volatile]}
  MemScopeKind: {cases: [cta, cluster, gpu, sys]}
  NVVMMemorySpace: {cases: {generic: 0, global: 1, shared: 3, constant: 4, local: 5, tensor: 6, shared_cluster: 7}}
  PermuteMode: {cases: [default, f4e, b4e, rc8, ecl, ecr, rc16]}
  PrefetchCacheLevel: {cases: [L1, L2]}
  ProxyKind: {cases: [alias, async, async.global, async.shared, tensormap, generic]}
  ReduxKind: {cases: {add: 1, and: 2, max: 3, min: 4, or: 5, umax: 6, umin: 7, xor: 8, fmin: 9, fmax: 10}}
  SaturationMode: {cases: [none, satfinite]}
  ScaleVecSize: {cases: [x1, x2, x4]}
  SetMaxRegisterAction: {cases: {decrease: 1, increase: 0}}
  SharedSpace: {cases: [cta, cluster]}
  ShflKind: {cases: [bfly, up, down, idx]}
  TMALoadMode: {cases: [tile, im2col, im2col_w, im2col_w_128, tile_gather4]}
  TMAReduxKind: {cases: {add: 0, max: 2, min: 1, inc: 3, dec: 4, and: 5, or: 6, xor: 7}}
  TMAStoreMode: {cases: [tile, im2col, tile_scatter4]}
  Tcgen05CpMulticast: {cases: [none, warpx2_02_13, warpx2_01_23, warpx4]}
  Tcgen05CpShape: {cases: [shape_128x256b, shape_4x256b, shape_128x128b, shape_64x128b, shape_32x128b]}
  Tcgen05CpSrcFormat: {cases: [b6x16_p32, b4x16_p64]}
  Tcgen05FenceKind: {cases: [before, after]}
  Tcgen05LdStShape: {cases: [shape_16x64b, shape_16x128b, shape_16x256b, shape_32x32b, shape_16x32bx2]}
  Tcgen05MMABlockScale: {cases: [default, block16, block32]}
  Tcgen05MMACollectorBBuffer: {cases: [b0, b1, b2, b3]}
  Tcgen05MMACollectorOp: {cases: [discard, lastuse, fill, use]}
  Tcgen05MMAKind: {cases: {f8f6f4: 2, i8: 3, f16: 0, tf32: 1}}
  Tcgen05WaitKind: {cases: [load, store]}
  VoteSyncKind: {cases: [any, all, ballot, uni]}
  WGMMAScaleIn: {cases: {one: 1, neg: -1}}
  WGMMAScaleOut: {cases: [zero, one]}
  WGMMATypes: {cases: [f16, tf32, u8, s8, b1, bf16, e4m3, e5m2, f32, s32]}

attributes:
  action:
    summary: Whether a warp asks for more registers or for fewer.
    class: SetMaxRegisterActionAttr
    enum: SetMaxRegisterAction
    syntax: " $value"
  block_scale_format: {summary: The number format of block scale factors., enum: BlockScaleFormat}
  block_scale_kind:
    summary: The family of element types in a block-scaled product.
    class: MMABlockScaleKindAttr
    enum: MMABlockScaleKind
  cache_eviction_priority:
    summary: How soon data may leave the cache.
    enum: CacheEvictionPriority
    syntax: " $value"
  cluster_launch_control_query_type:
    summary: What to read from the answer to a cancel request.
    enum: ClusterLaunchControlQueryType
    syntax: " $value"
  cta_group: {summary: "Whether one block takes part, or a pair.", class: CTAGroupKindAttr, enum: CTAGroupKind}
  dot_accumulate_type: {summary: Whether the elements of a dot product are signed., enum: DotAccumulateType}
  fp_rnd_mode: {summary: How a float is rounded., class: FPRoundingModeAttr, enum: FPRoundingMode}
  grid_dep_action:
    summary: What a grid does about the grids that it is chained to.
    class: GridDepActionKindAttr
    enum: GridDepActionKind
    syntax: " $value"
  ld_st_matrix_elt_type: {summary: The elements of a matrix that a warp loads or stores., enum: LdStMatrixEltType}
  load_cache_modifier:
    summary: The caches through which a load goes.
    class: LoadCacheModifierKindAttr
    enum: LoadCacheModifierKind
    syntax: " $value"
  match_sync_kind: {summary: Whether some threads or all must have the value., enum: MatchSyncKind, syntax: " $value"}
  mem_order: {summary: The ordering of a memory access., class: MemOrderKindAttr, enum: MemOrderKind}
  mem_scope: {summary: The threads that observe a memory access., class: MemScopeKindAttr, enum: MemScopeKind}
  memory_space: {summary: An address space of the GPU., enum: NVVMMemorySpace}
  mma_b1op: {summary: How a product of bit matrices combines bits., class: MMAB1OpAttr, enum: MMAB1Op}
  mma_frag: {summary: Which matrix of a product a fragment belongs to., class: MMAFragAttr, enum: MMAFrag}
  mma_int_overflow:
    summary: Whether an integer product wraps or saturates.
    class: MMAIntOverflowAttr
    enum: MMAIntOverflow
  mma_kind: {summary: The family of element types in a sparse product., class: MMAKindAttr, enum: MMAKind}
  mma_layout: {summary: Whether a matrix is stored by rows or by columns., class: MMALayoutAttr, enum: MMALayout}
  mma_type: {summary: The PTX type of a matrix's elements., class: MMATypesAttr, enum: MMATypes}
  permute_mode: {summary: How the selector of a byte permutation is read., enum: PermuteMode}
  prefetch_cache_level: {summary: The cache that a prefetch fills., enum: PrefetchCacheLevel, syntax: " $value"}
  proxy_kind: {summary: A way of accessing memory that fences can order., enum: ProxyKind}
  reduction:
    summary: How a barrier combines the predicates of its threads.
    class: BarrierReductionAttr
    enum: BarrierReduction
  redux_kind: {summary: How a warp combines the values of its threads., enum: ReduxKind, syntax: " $value"}
  sat_mode: {summary: Whether a conversion clamps to finite values., class: SaturationModeAttr, enum: SaturationMode}
  scale_vec_size: {summary: How many scale factors a row or column has., enum: ScaleVecSize}
  shared_space: {summary: Whether shared memory is that of the block or of the cluster., enum: SharedSpace}
  shfl_kind: {summary: How a shuffle picks the lane to read., enum: ShflKind, syntax: " $value"}
  tcgen05_cp_multicast: {summary: The warps that a copy to tensor memory reaches., enum: Tcgen05CpMulticast}
  tcgen05_cp_shape: {summary: The lanes and bits of a copy to tensor memory., enum: Tcgen05CpShape}
  tcgen05_cp_src_fmt:
    summary: The packed format that a copy to tensor memory expands.
    class: Tcgen05CpSrcFormatAttr
    enum: Tcgen05CpSrcFormat
  tcgen05_fence:
    summary: Whether a tensor core fence is before or after a thread sync.
    class: Tcgen05FenceKindAttr
    enum: Tcgen05FenceKind
  tcgen05_ldst_shape:
    summary: The lanes and bits of an access to tensor memory.
    class: Tcgen05LdStShapeAttr
    enum: Tcgen05LdStShape
  tcgen05_mma_block_scale:
    summary: How many elements share a scale factor.
    class: Tcgen05MMABlockScaleAttr
    enum: Tcgen05MMABlockScale
  tcgen05_mma_collectorb:
    summary: The collector buffer that holds matrix B.
    class: Tcgen05MMACollectorBBufferAttr
    enum: Tcgen05MMACollectorBBuffer
  tcgen05_mma_collectorop:
    summary: What a product does with its collector buffer.
    class: Tcgen05MMACollectorOpAttr
    enum: Tcgen05MMACollectorOp
  tcgen05_mma_kind:
    summary: The family of element types in a tensor core product.
    class: Tcgen05MMAKindAttr
    enum: Tcgen05MMAKind
  tcgen05_wait:
    summary: Whether to wait for loads or for stores of tensor memory.
    class: Tcgen05WaitKindAttr
    enum: Tcgen05WaitKind
  tma_load_mode: {summary: How a bulk load walks its tensor., class: TMALoadModeAttr, enum: TMALoadMode}
  tma_redux_kind:
    summary: How a bulk store combines with what is in memory.
    class: TMAReduxKindAttr
    enum: TMAReduxKind
  tma_store_mode: {summary: How a bulk store walks its tensor., class: TMAStoreModeAttr, enum: TMAStoreMode}
  vote_sync_kind: {summary: What a warp's vote works out., enum: VoteSyncKind, syntax: " $value"}
  wgmma_scale_in:
    summary: Whether an input of a warpgroup product is negated.
    class: WGMMAScaleInAttr
    enum: WGMMAScaleIn
  wgmma_scale_out:
    summary: Whether a warpgroup product adds to its accumulator.
    class: WGMMAScaleOutAttr
    enum: WGMMAScaleOut
  wgmma_type: {summary: The element type of a matrix in a warpgroup product., class: WGMMATypesAttr, enum: WGMMATypes}
