version: 1
dialect: nvvm
release: 22
imports: [llvm]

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

constraints:
  PointerShared: {is: llvm.PointerType, where: self.address_space == 3}
  X2: {where: self.element_count == 2}
  VectorX2OfBf16RankAbove0: {all_of: [VectorType, X2], of: bf16, where: self.rank > 0}
  VectorX2OfI8RankAbove0: {all_of: [VectorType, X2], of: i8, where: self.rank > 0}
  VectorX2OfF16RankAbove0: {all_of: [VectorType, X2], of: f16, where: self.rank > 0}
  X4: {where: self.element_count == 4}
  VectorX4OfF32RankAbove0: {all_of: [VectorType, X4], of: f32, where: self.rank > 0}
  VectorX4OfI8RankAbove0: {all_of: [VectorType, X4], of: i8, where: self.rank > 0}
  PointerGlobal: {is: llvm.PointerType, where: self.address_space == 1}
  PointerAddressSpace3: {is: llvm.PointerType, where: self.address_space == 3}
  PointerAddressSpace7: {is: llvm.PointerType, where: self.address_space == 7}
  PointerSharedCluster: {is: llvm.PointerType, where: self.address_space == 7}
  PointerGeneric: {is: llvm.PointerType, where: self.address_space == 0}
  I32Min0: {is: I32Attr, where: self >= 0}
  PointerAddressSpace0: {is: llvm.PointerType, where: self.address_space == 0}
  VectorX2OfI16RankAbove0: {all_of: [VectorType, X2], of: i16, where: self.rank > 0}
  PointerAddressSpace1: {is: llvm.PointerType, where: self.address_space == 1}
  PointerAddressSpace5: {is: llvm.PointerType, where: self.address_space == 5}
  PointerAddressSpace4: {is: llvm.PointerType, where: self.address_space == 4}
  PointerTensor: {is: llvm.PointerType, where: self.address_space == 6}
  X8: {where: self.element_count == 8}
  X16: {where: self.element_count == 16}
  X32: {where: self.element_count == 32}
  X64: {where: self.element_count == 64}
  X128: {where: self.element_count == 128}

  VectorX2OrX4OrX8OrX16OrX32OrX64OrX128OfI:
    all_of: [VectorType, X2 | X4 | X8 | X16 | X32 | X64 | X128]
    of: i32
    where: self.rank > 0

  PointerAddressSpace6: {is: llvm.PointerType, where: self.address_space == 6}
  FixedVectorX4OrX8OfI32: {all_of: [FixedVector, X4 | X8], of: i32}

attributes:
  action:
    class: SetMaxRegisterActionAttr
    enum: SetMaxRegisterAction
    syntax: " $value"

  block_scale_format: {enum: BlockScaleFormat}
  block_scale_kind: {class: MMABlockScaleKindAttr, enum: MMABlockScaleKind}

  cache_eviction_priority:
    enum: CacheEvictionPriority
    syntax: " $value"

  cluster_launch_control_query_type:
    enum: ClusterLaunchControlQueryType
    syntax: " $value"

  cta_group: {class: CTAGroupKindAttr, enum: CTAGroupKind}
  dot_accumulate_type: {enum: DotAccumulateType}
  fp_rnd_mode: {class: FPRoundingModeAttr, enum: FPRoundingMode}

  grid_dep_action:
    class: GridDepActionKindAttr
    enum: GridDepActionKind
    syntax: " $value"

  ld_st_matrix_elt_type: {enum: LdStMatrixEltType}

  ld_st_matrix_shape:
    parameters: {m: int32, n: int32}
    syntax: ["<", {struct: all}, ">"]

  load_cache_modifier:
    class: LoadCacheModifierKindAttr
    enum: LoadCacheModifierKind
    syntax: " $value"

  match_sync_kind:
    enum: MatchSyncKind
    syntax: " $value"

  mem_order: {class: MemOrderKindAttr, enum: MemOrderKind}
  mem_scope: {class: MemScopeKindAttr, enum: MemScopeKind}
  memory_space: {enum: NVVMMemorySpace}
  mma_b1op: {class: MMAB1OpAttr, enum: MMAB1Op}
  mma_frag: {class: MMAFragAttr, enum: MMAFrag}
  mma_int_overflow: {class: MMAIntOverflowAttr, enum: MMAIntOverflow}
  mma_kind: {class: MMAKindAttr, enum: MMAKind}
  mma_layout: {class: MMALayoutAttr, enum: MMALayout}
  mma_type: {class: MMATypesAttr, enum: MMATypes}
  permute_mode: {enum: PermuteMode}

  prefetch_cache_level:
    enum: PrefetchCacheLevel
    syntax: " $value"

  proxy_kind: {enum: ProxyKind}
  reduction: {class: BarrierReductionAttr, enum: BarrierReduction}

  redux_kind:
    enum: ReduxKind
    syntax: " $value"

  sat_mode: {class: SaturationModeAttr, enum: SaturationMode}
  scale_vec_size: {enum: ScaleVecSize}

  shape:
    class: MMAShapeAttr
    parameters: {m: int32, n: int32, k: int32}
    syntax: ["<", {struct: all}, ">"]

  shared_space: {enum: SharedSpace}

  shfl_kind:
    enum: ShflKind
    syntax: " $value"

  target:
    parameters:
      O: {type: int32, default: 2}
      triple: {type: string, default: nvptx64-nvidia-cuda}
      chip: {type: string, default: sm_50}
      features: {type: string, default: ""}
      flags: {type: DictionaryAttr, optional: true}
      link: {type: ArrayAttr, optional: true}
      verifyTarget: {type: bool, default: true}
    syntax:
      optional: ["<", {struct: all}, ">"]
      when: O or triple or chip or features or flags or link or verifyTarget
    unfinished: [C++ verifier]

  tcgen05_cp_multicast: {enum: Tcgen05CpMulticast}
  tcgen05_cp_shape: {enum: Tcgen05CpShape}
  tcgen05_cp_src_fmt: {class: Tcgen05CpSrcFormatAttr, enum: Tcgen05CpSrcFormat}
  tcgen05_fence: {class: Tcgen05FenceKindAttr, enum: Tcgen05FenceKind}
  tcgen05_ldst_shape: {class: Tcgen05LdStShapeAttr, enum: Tcgen05LdStShape}
  tcgen05_mma_block_scale: {class: Tcgen05MMABlockScaleAttr, enum: Tcgen05MMABlockScale}
  tcgen05_mma_collectorb: {class: Tcgen05MMACollectorBBufferAttr, enum: Tcgen05MMACollectorBBuffer}
  tcgen05_mma_collectorop: {class: Tcgen05MMACollectorOpAttr, enum: Tcgen05MMACollectorOp}
  tcgen05_mma_kind: {class: Tcgen05MMAKindAttr, enum: Tcgen05MMAKind}
  tcgen05_wait: {class: Tcgen05WaitKindAttr, enum: Tcgen05WaitKind}
  tma_load_mode: {class: TMALoadModeAttr, enum: TMALoadMode}
  tma_redux_kind: {class: TMAReduxKindAttr, enum: TMAReduxKind}
  tma_store_mode: {class: TMAStoreModeAttr, enum: TMAStoreMode}

  vote_sync_kind:
    enum: VoteSyncKind
    syntax: " $value"

  wgmma_scale_in: {class: WGMMAScaleInAttr, enum: WGMMAScaleIn}
  wgmma_scale_out: {class: WGMMAScaleOutAttr, enum: WGMMAScaleOut}
  wgmma_type: {class: WGMMATypesAttr, enum: WGMMATypes}

families:
  LikeBarrier0:
    syntax: " {...}"

  LikeClusterArriveRelaxed:
    attributes: {aligned: UnitAttr}
    syntax: " {...}"
    unfinished: [trait NVVMRequiresSM]

  ConvertF32x4ToFPx4:
    operands: {src: VectorX4OfF32RankAbove0, rbits: i32}
    results: {dst: VectorX4OfI8RankAbove0}
    attributes: {relu: {type: BoolAttr, default: false}, dst_ty: {type: TypeAttr, key: dstTy}}
    syntax: " $src, $rbits {...} : $src.type -> $dst.type($dst_ty)"
    unfinished: [trait NVVMRequiresSMa, C++ verifier]

  ConvertToFP16x2:
    takes: [T]
    operands: {src: T}
    results: {dst: VectorX2OfF16RankAbove0}
    attributes: {relu: {type: BoolAttr, default: false}, src_type: {type: TypeAttr, key: srcType}}
    syntax: " $src {...} : $src.type($src_type) -> $dst.type"
    unfinished: [C++ verifier]

  SingleResultIntrinsic:
    operands:
      addr: PointerAddressSpace0 | PointerAddressSpace3 | PointerAddressSpace7
      count: {type: i32, optional: true}
    results: {res: {type: i64, optional: true}}
    attributes: {scope: {type: MemScopeKindAttr, default: cta}, relaxed: {type: BoolAttr, default: false}}
    syntax: [" $addr", {optional: ", $count"}, " {...} : $addr.type", {optional: " -> $res.type"}]
    unfinished: [C++ verifier]

  LikeMBarrierArriveNocomplete:
    operands: {addr: PointerAddressSpace0 | PointerAddressSpace3, count: i32}
    results: {res: i64}
    syntax: " $addr, $count {...} : $operands.type -> $res.type"

  VoidIntrinsic:
    operands: {addr: PointerAddressSpace3 | PointerAddressSpace7, txcount: i32}
    attributes: {scope: {type: MemScopeKindAttr, default: cta}}
    syntax: " $addr, $txcount {...} : $operands.type"
    unfinished: [C++ verifier]

  Intr:
    results: {res: llvm.CompatibleOuterType}
    syntax: " {...} : $res.type"

  PureSpecialRangeableRegister:
    results: {res: llvm.CompatibleOuterType}
    attributes: {range: {type: llvm.ConstantRangeAttr, optional: true}}
    syntax: [{optional: " range $range.short"}, " {...} : $res.type"]
    unfinished: [trait NVVMRequiresSM, C++ verifier]

  LikeReadPtxSregClusterNctaidZ:
    results: {res: llvm.CompatibleOuterType}
    attributes: {range: {type: llvm.ConstantRangeAttr, optional: true}}
    syntax: [{optional: " range $range.short"}, " {...} : $res.type"]
    unfinished: [C++ verifier]

  LikeWgmmaGroupSyncAligned:
    syntax: " {...}"
    unfinished: [trait NVVMRequiresSMa]

ops:
  bar.warp.sync:
    class: SyncWarpOp
    operands: {mask: i32}
    syntax: " $mask {...} : $mask.type"

  barrier:
    operands:
      barrier_id: {type: i32, optional: true}
      number_of_threads: {type: i32, optional: true}
      reduction_predicate: {type: i32, optional: true}
    results: {res: {type: i32, optional: true}}
    attributes: {reduction_op: {type: BarrierReductionAttr, optional: true, key: reductionOp}}
    syntax:
      - {optional: " id = $barrier_id"}
      - {optional: " number_of_threads = $number_of_threads"}
      - {optional: " $reduction_op.full $reduction_predicate"}
      - {optional: " -> $res.type"}
      - " {...}"
    unfinished: [C++ verifier]

  barrier.arrive:
    operands: {barrier_id: {type: i32, optional: true}, number_of_threads: i32}
    syntax: [{optional: " id = $barrier_id"}, " number_of_threads = $number_of_threads {...}"]

  barrier0: {like: LikeBarrier0}
  breakpoint: {like: LikeBarrier0, class: Breakpoint}

  cluster.arrive:
    attributes: {aligned: UnitAttr}
    syntax: " {...}"

  cluster.arrive.relaxed: {like: LikeClusterArriveRelaxed}
  cluster.wait: {like: LikeClusterArriveRelaxed}

  clusterlaunchcontrol.query.cancel:
    class: ClusterLaunchControlQueryCancelOp
    operands: {try_cancel_response: i128}
    results: {res: i1 | i32}
    attributes: {query_type: ClusterLaunchControlQueryTypeAttr}
    syntax: " query = $query_type.short, $try_cancel_response {...} : $res.type"
    unfinished: [trait NVVMRequiresSM, C++ verifier]

  clusterlaunchcontrol.try.cancel:
    class: ClusterLaunchControlTryCancelOp
    operands: {smem_address: PointerShared, mbarrier: PointerShared}
    attributes: {multicast: UnitAttr}
    unfinished: [trait NVVMRequiresSM, C++ type inference]
    draft_syntax: [{optional: " multicast,", when: multicast}, " $smem_address, $mbarrier {...}"]

  convert.bf16x2.to.f8x2:
    class: ConvertBF16x2ToF8x2Op
    operands: {a: VectorX2OfBf16RankAbove0}
    results: {dst: i16 | VectorX2OfI8RankAbove0}
    attributes:
      rnd: {type: FPRoundingModeAttr, default: none}
      sat: {type: SaturationModeAttr, default: none}
      dst_ty: {type: TypeAttr, key: dstTy}
    syntax: " $a {...} : $a.type -> $dst.type($dst_ty)"
    unfinished: [C++ verifier]

  convert.f16x2.to.f8x2:
    operands: {a: VectorX2OfF16RankAbove0}
    results: {dst: i16 | VectorX2OfI8RankAbove0}
    attributes: {relu: {type: BoolAttr, default: false}, dst_ty: {type: TypeAttr, key: dstTy}}
    syntax: " $a {...} : $a.type -> $dst.type($dst_ty)"
    unfinished: [C++ verifier]

  convert.f32x2.to.bf16x2:
    class: ConvertF32x2ToBF16x2Op
    operands: {src_hi: f32, src_lo: f32, random_bits: {type: i32, optional: true}}
    results: {dst: VectorX2OfBf16RankAbove0}
    attributes:
      rnd: {type: FPRoundingModeAttr, default: none}
      sat: {type: SaturationModeAttr, default: none}
      relu: {type: BoolAttr, default: false}
    syntax: [" $src_hi, $src_lo", {optional: ", $random_bits"}, " {...} : $dst.type"]
    unfinished: [C++ verifier]

  convert.f32x2.to.f16x2:
    operands: {src_hi: f32, src_lo: f32, random_bits: {type: i32, optional: true}}
    results: {dst: VectorX2OfF16RankAbove0}
    attributes:
      rnd: {type: FPRoundingModeAttr, default: none}
      sat: {type: SaturationModeAttr, default: none}
      relu: {type: BoolAttr, default: false}
    syntax: [" $src_hi, $src_lo", {optional: ", $random_bits"}, " {...} : $dst.type"]
    unfinished: [C++ verifier]

  convert.f32x2.to.f4x2:
    operands: {a: f32, b: f32}
    results: {dst: i8}
    attributes: {relu: {type: BoolAttr, default: false}, dst_ty: {type: TypeAttr, key: dstTy}}
    syntax: " $a, $b {...} : $dst.type($dst_ty)"
    unfinished: [C++ verifier]

  convert.f32x2.to.f6x2:
    operands: {a: f32, b: f32}
    results: {dst: i16 | VectorX2OfI8RankAbove0}
    attributes: {relu: {type: BoolAttr, default: false}, dst_ty: {type: TypeAttr, key: dstTy}}
    syntax: " $a, $b {...} : $dst.type($dst_ty)"
    unfinished: [C++ verifier]

  convert.f32x2.to.f8x2:
    operands: {a: f32, b: f32}
    results: {dst: i16 | VectorX2OfI8RankAbove0}
    attributes:
      rnd: {type: FPRoundingModeAttr, default: none}
      sat: {type: SaturationModeAttr, default: none}
      relu: {type: BoolAttr, default: false}
      dst_ty: {type: TypeAttr, key: dstTy}
    syntax: " $a, $b {...} : $dst.type($dst_ty)"
    unfinished: [C++ verifier]

  convert.f32x4.to.f4x4:
    operands: {src: VectorX4OfF32RankAbove0, rbits: i32}
    results: {dst: i16}
    attributes: {relu: {type: BoolAttr, default: false}, dst_ty: {type: TypeAttr, key: dstTy}}
    syntax: " $src, $rbits {...} : $src.type -> $dst.type($dst_ty)"
    unfinished: [trait NVVMRequiresSMa, C++ verifier]

  convert.f32x4.to.f6x4: {like: ConvertF32x4ToFPx4}
  convert.f32x4.to.f8x4: {like: ConvertF32x4ToFPx4}
  convert.f4x2.to.f16x2: {like: ConvertToFP16x2, with: [i8]}
  convert.f6x2.to.f16x2: {like: ConvertToFP16x2, with: [VectorX2OfI8RankAbove0]}

  convert.f8x2.to.bf16x2:
    class: ConvertF8x2ToBF16x2Op
    operands: {src: VectorX2OfI8RankAbove0}
    results: {dst: VectorX2OfBf16RankAbove0}
    attributes: {src_type: {type: TypeAttr, key: srcType}}
    syntax: " $src {...} : $src.type($src_type) -> $dst.type"
    unfinished: [C++ verifier]

  convert.f8x2.to.f16x2: {like: ConvertToFP16x2, with: [VectorX2OfI8RankAbove0]}

  convert.float.to.tf32:
    class: ConvertFloatToTF32Op
    operands: {src: f32}
    results: {res: i32}
    attributes:
      rnd: {type: FPRoundingModeAttr, default: none}
      sat: {type: SaturationModeAttr, default: none}
      relu: {type: BoolAttr, default: false}
    syntax: " $src {...}"
    unfinished: [C++ verifier]

  cp.async.bulk.commit.group: {like: LikeBarrier0}

  cp.async.bulk.global.shared.cta:
    class: CpAsyncBulkSharedCTAToGlobalOp
    operands:
      dst_mem: PointerGlobal
      src_mem: PointerShared
      size: i32
      l2_cache_hint: {type: i64, optional: true}
      byte_mask: {type: i16, optional: true}
    draft_syntax:
      - " $dst_mem, $src_mem, $size"
      - {optional: " l2_cache_hint = $l2_cache_hint"}
      - {optional: " byte_mask = $byte_mask"}
      - " {...} : $dst_mem.type.short, $src_mem.type.short"
    unfinished: [C++ syntax of dst_mem, C++ syntax of src_mem]

  cp.async.bulk.prefetch:
    operands: {src_mem: PointerGlobal, size: i32, l2_cache_hint: {type: i64, optional: true}}
    draft_syntax: [" $src_mem, $size", {optional: " l2_cache_hint = $l2_cache_hint"}, " {...} : $src_mem.type.short"]
    unfinished: [C++ syntax of src_mem]

  cp.async.bulk.shared.cluster.global:
    class: CpAsyncBulkGlobalToSharedClusterOp
    operands:
      dst_mem: PointerAddressSpace3 | PointerAddressSpace7
      src_mem: PointerGlobal
      mbar: PointerShared
      size: i32
      multicast_mask: {type: i16, optional: true}
      l2_cache_hint: {type: i64, optional: true}
    draft_syntax:
      - " $dst_mem, $src_mem, $mbar, $size"
      - {optional: " multicast_mask = $multicast_mask"}
      - {optional: " l2_cache_hint = $l2_cache_hint"}
      - " {...} : $dst_mem.type, $src_mem.type.short"
    unfinished: [C++ syntax of src_mem, C++ verifier]

  cp.async.bulk.shared.cluster.shared.cta:
    class: CpAsyncBulkSharedCTAToSharedClusterOp
    operands: {dst_mem: PointerSharedCluster, src_mem: PointerShared, mbar: PointerShared, size: i32}
    draft_syntax: " $dst_mem, $src_mem, $mbar, $size {...} : $dst_mem.type.short, $src_mem.type.short"
    unfinished: [C++ syntax of dst_mem, C++ syntax of src_mem]

  cp.async.bulk.tensor.global.shared.cta:
    class: CpAsyncBulkTensorSharedCTAToGlobalOp
    operands:
      tma_descriptor: PointerGeneric
      src_mem: PointerShared
      coordinates: {type: i32, variadic: true}
      l2_cache_hint: {type: i64, optional: true}
      predicate: {type: i1, optional: true}
    attributes: {mode: {type: TMAStoreModeAttr, default: tile}}
    draft_syntax:
      - " $tma_descriptor, $src_mem, box[$coordinates]"
      - {optional: " l2_cache_hint = $l2_cache_hint"}
      - {optional: ", predicate = $predicate"}
      - " {...} : $tma_descriptor.type.short, $src_mem.type.short"
    unfinished: [C++ syntax of tma_descriptor, C++ syntax of src_mem, C++ verifier]

  cp.async.bulk.tensor.prefetch:
    operands:
      tma_descriptor: PointerGeneric
      coordinates: {type: i32, variadic: true}
      im2col_offsets: {type: i16, variadic: true}
      l2_cache_hint: {type: i64, optional: true}
    attributes: {mode: {type: TMALoadModeAttr, default: tile}}
    draft_syntax:
      - " $tma_descriptor, box[$coordinates]"
      - {optional: " im2col[$im2col_offsets]"}
      - {optional: " l2_cache_hint = $l2_cache_hint"}
      - " {...} : $tma_descriptor.type.short"
    unfinished: [C++ syntax of tma_descriptor, C++ verifier]

  cp.async.bulk.tensor.reduce:
    operands:
      tma_descriptor: llvm.PointerType
      src_mem: PointerShared
      coordinates: {type: i32, variadic: true}
      l2_cache_hint: {type: i64, optional: true}
    attributes: {red_kind: {type: TMAReduxKindAttr, key: redKind}, mode: {type: TMAStoreModeAttr, default: tile}}
    draft_syntax:
      - " $tma_descriptor, $src_mem, box[$coordinates]"
      - {optional: " l2_cache_hint = $l2_cache_hint"}
      - " {...} : $tma_descriptor.type.short, $src_mem.type.short"
    unfinished: [C++ syntax of tma_descriptor, C++ syntax of src_mem, C++ verifier]

  cp.async.bulk.tensor.shared.cluster.global:
    class: CpAsyncBulkTensorGlobalToSharedClusterOp
    operands:
      dst_mem: PointerAddressSpace3 | PointerAddressSpace7
      tma_descriptor: PointerGeneric
      coordinates: {type: i32, variadic: true}
      mbar: PointerShared
      im2col_offsets: {type: i16, variadic: true}
      multicast_mask: {type: i16, optional: true}
      l2_cache_hint: {type: i64, optional: true}
      predicate: {type: i1, optional: true}
    attributes:
      mode: {type: TMALoadModeAttr, default: tile}
      is_cta_only: {type: BoolAttr, default: false, key: isCTAOnly}
      group: {type: CTAGroupKindAttr, optional: true}
    draft_syntax:
      - " $dst_mem, $tma_descriptor, $mbar, box[$coordinates]"
      - {optional: " im2col[$im2col_offsets]"}
      - {optional: " multicast_mask = $multicast_mask"}
      - {optional: " l2_cache_hint = $l2_cache_hint"}
      - {optional: " predicate = $predicate"}
      - " {...} : $dst_mem.type, $tma_descriptor.type.short"
    unfinished: [trait NVVMRequiresSM, C++ syntax of tma_descriptor, C++ verifier]

  cp.async.bulk.wait_group:
    attributes: {group: I32Min0, read: UnitAttr}
    syntax: " $group {...}"
    unfinished: [trait NVVMRequiresSM]

  cp.async.commit.group: {like: LikeBarrier0}

  cp.async.mbarrier.arrive:
    class: CpAsyncMBarrierArriveOp
    operands: {addr: PointerAddressSpace0 | PointerAddressSpace3}
    attributes: {noinc: {type: I1Attr, default: 0}}
    syntax: " $addr {...} : $operands.type"

  cp.async.shared.global:
    class: CpAsyncOp
    operands: {dst: PointerShared, src: PointerGlobal, cp_size: {type: i32, optional: true}}
    attributes: {size: I32Attr, modifier: LoadCacheModifierKindAttr}
    syntax: [" $dst, $src, $size, cache = $modifier.short", {optional: ", $cp_size"}, " {...} : $operands.type"]
    unfinished: [C++ verifier]

  cp.async.wait.group:
    attributes: {n: I32Attr}
    syntax: " $n {...}"

  dot.accumulate.2way:
    class: DotAccumulate2WayOp
    operands: {a: VectorX2OfI16RankAbove0, b: VectorX4OfI8RankAbove0, c: i32}
    results: {res: i32}
    attributes: {a_type: DotAccumulateTypeAttr, b_type: DotAccumulateTypeAttr, b_hi: BoolAttr}
    syntax: " $a $a_type.short, $b $b_type.short, $c {...} : $a.type, $b.type"

  dot.accumulate.4way:
    class: DotAccumulate4WayOp
    operands: {a: VectorX4OfI8RankAbove0, b: VectorX4OfI8RankAbove0, c: i32}
    results: {res: i32}
    attributes: {a_type: DotAccumulateTypeAttr, b_type: DotAccumulateTypeAttr}
    syntax: " $a $a_type.short, $b $b_type.short, $c {...} : $a.type, $b.type"

  elect.sync:
    operands: {membermask: {type: i32, optional: true}}
    results: {pred: i1}
    syntax: [{optional: " $membermask"}, " {...} -> $results.type"]

  exit: {like: LikeBarrier0, class: Exit}
  fence.mbarrier.init: {like: LikeBarrier0}

  fence.proxy:
    attributes: {kind: ProxyKindAttr, space: {type: SharedSpaceAttr, optional: true}}
    syntax: " {...}"
    unfinished: [C++ verifier]

  fence.proxy.acquire:
    operands: {addr: PointerGeneric, size: i32}
    attributes:
      scope: MemScopeKindAttr
      from_proxy: {type: ProxyKindAttr, default: generic, key: fromProxy}
      to_proxy: {type: ProxyKindAttr, default: tensormap, key: toProxy}
    unfinished: [C++ verifier, C++ type inference]
    draft_syntax:
      - " $scope.short $addr, $size"
      - {optional: " from_proxy = $from_proxy.short"}
      - {optional: " to_proxy = $to_proxy.short"}
      - " {...}"

  fence.proxy.release:
    attributes:
      scope: MemScopeKindAttr
      from_proxy: {type: ProxyKindAttr, default: generic, key: fromProxy}
      to_proxy: {type: ProxyKindAttr, default: tensormap, key: toProxy}
    syntax:
      - " $scope.short"
      - {optional: " from_proxy = $from_proxy.short"}
      - {optional: " to_proxy = $to_proxy.short"}
      - " {...}"
    unfinished: [C++ verifier]

  fence.proxy.sync_restrict:
    attributes:
      order: MemOrderKindAttr
      from_proxy: {type: ProxyKindAttr, default: generic, key: fromProxy}
      to_proxy: {type: ProxyKindAttr, default: async, key: toProxy}
    syntax: " {...}"
    unfinished: [C++ verifier]

  fence.sc.cluster: {like: LikeBarrier0}

  fence.sync_restrict:
    attributes: {order: MemOrderKindAttr}
    syntax: " {...}"
    unfinished: [C++ verifier]

  griddepcontrol:
    attributes: {kind: GridDepActionKindAttr}
    syntax: " $kind.short {...}"

  inline_ptx:
    operands:
      read_only_args: {variadic: true}
      read_write_args: {variadic: true}
      predicate: {type: i1, optional: true}
    results: {write_only_args: {variadic: true}}
    attributes: {ptx_code: {type: StringAttr, key: ptxCode}}
    syntax:
      - " $ptx_code"
      - {optional: " ro($read_only_args : $read_only_args.type)"}
      - {optional: " rw($read_write_args : $read_write_args.type)"}
      - {optional: ", predicate = $predicate"}
      - " {...}"
      - {optional: " -> $write_only_args.type"}

  ldmatrix:
    class: LdMatrixOp
    operands: {ptr: PointerShared}
    results: [res]
    attributes:
      num: I32Attr
      layout: MMALayoutAttr
      shape: LdStMatrixShapeAttr
      elt_type: {type: LdStMatrixEltTypeAttr, key: eltType}
    syntax: " $ptr {...} : ($ptr.type) -> $res.type.wrapped"
    unfinished: [C++ verifier]

  mapa:
    operands: {a: PointerAddressSpace0 | PointerAddressSpace3, b: i32}
    results: {res: PointerAddressSpace0 | PointerAddressSpace7}
    syntax: " $a, $b {...} : $a.type -> $res.type"
    verify:
      - check: "((True and (isa(a.type, llvm.PointerType) and (a.type.address_space == 3))) and (isa(res.type, llvm.PointerType) and (res.type.address_space == 7))) or ((True and (isa(a.type, llvm.PointerType) and (a.type.address_space == 0))) and (isa(res.type, llvm.PointerType) and (res.type.address_space == 0)))"
    unfinished: [trait NVVMRequiresSM]

  match.sync:
    operands: {thread_mask: i32, val: i32 | i64}
    results: {res: i32 | llvm.StructType}
    attributes: {kind: MatchSyncKindAttr}
    syntax: " $kind.short $thread_mask, $val {...} : $val.type -> $res.type"
    unfinished: [C++ verifier]

  mbarrier.arrive: {like: SingleResultIntrinsic, class: MBarrierArriveOp}

  mbarrier.arrive.expect_tx:
    class: MBarrierArriveExpectTxOp
    operands:
      addr: PointerAddressSpace0 | PointerAddressSpace3 | PointerAddressSpace7
      txcount: i32
      predicate: {type: i1, optional: true}
    results: {res: {type: i64, optional: true}}
    attributes: {scope: {type: MemScopeKindAttr, default: cta}, relaxed: {type: BoolAttr, default: false}}
    syntax:
      - " $addr, $txcount"
      - {optional: ", predicate = $predicate"}
      - " {...} : $operands.type"
      - {optional: " -> $res.type"}
    unfinished: [C++ verifier]

  mbarrier.arrive.nocomplete: {like: LikeMBarrierArriveNocomplete, class: MBarrierArriveNocompleteOp}
  mbarrier.arrive_drop: {like: SingleResultIntrinsic, class: MBarrierArriveDropOp}

  mbarrier.arrive_drop.expect_tx:
    class: MBarrierArriveDropExpectTxOp
    operands: {addr: PointerAddressSpace0 | PointerAddressSpace3 | PointerAddressSpace7, txcount: i32}
    results: {res: {type: i64, optional: true}}
    attributes: {scope: {type: MemScopeKindAttr, default: cta}, relaxed: {type: BoolAttr, default: false}}
    syntax: [" $addr, $txcount {...} : $operands.type", {optional: " -> $res.type"}]
    unfinished: [C++ verifier]

  mbarrier.arrive_drop.nocomplete: {like: LikeMBarrierArriveNocomplete, class: MBarrierArriveDropNocompleteOp}
  mbarrier.complete_tx: {like: VoidIntrinsic, class: MBarrierCompleteTxOp}
  mbarrier.expect_tx: {like: VoidIntrinsic, class: MBarrierExpectTxOp}

  mbarrier.init:
    class: MBarrierInitOp
    operands: {addr: PointerAddressSpace0 | PointerAddressSpace3, count: i32, predicate: {type: i1, optional: true}}
    syntax: [" $addr, $count", {optional: ", predicate = $predicate"}, " {...} : $operands.type"]

  mbarrier.inval:
    class: MBarrierInvalOp
    operands: {addr: PointerAddressSpace0 | PointerAddressSpace3}
    syntax: " $addr {...} : $operands.type"

  mbarrier.test.wait:
    class: MBarrierTestWaitOp
    operands: {addr: PointerAddressSpace0 | PointerAddressSpace3, state_or_phase: i64 | i32}
    results: {res: i1}
    attributes: {scope: {type: MemScopeKindAttr, default: cta}, relaxed: {type: BoolAttr, default: false}}
    syntax: " $addr, $state_or_phase {...} : $operands.type -> $res.type"
    unfinished: [C++ verifier]

  mbarrier.try_wait:
    class: MBarrierTryWaitOp
    operands:
      addr: PointerAddressSpace0 | PointerAddressSpace3
      state_or_phase: i64 | i32
      ticks: {type: i32, optional: true}
    results: {res: i1}
    attributes: {scope: {type: MemScopeKindAttr, default: cta}, relaxed: {type: BoolAttr, default: false}}
    syntax: [" $addr, $state_or_phase", {optional: ", $ticks"}, " {...} : $operands.type -> $res.type"]
    unfinished: [C++ verifier]

  mbarrier.try_wait.parity:
    class: MBarrierTryWaitParityOp
    operands: {addr: PointerAddressSpace0 | PointerAddressSpace3, phase: i32, ticks: i32}
    syntax: " $addr, $phase, $ticks {...} : $operands.type"

  memory.barrier:
    class: MembarOp
    attributes: {scope: MemScopeKindAttr}
    syntax: " $scope.short {...}"

  mma.block_scale:
    operands:
      operand_a: {type: llvm.CompatibleOuterType, variadic: true}
      operand_b: {type: llvm.CompatibleOuterType, variadic: true}
      operand_c: {type: llvm.CompatibleOuterType, variadic: true}
      scale_a_data: i32
      byte_id_a: i16
      thread_id_a: i16
      scale_b_data: i32
      byte_id_b: i16
      thread_id_b: i16
    results: {res: llvm.StructType}
    attributes:
      shape: MMAShapeAttr
      multiplicand_a_ptx_type: {type: MMATypesAttr, optional: true, key: multiplicandAPtxType}
      multiplicand_b_ptx_type: {type: MMATypesAttr, optional: true, key: multiplicandBPtxType}
      scale_vec_size: {type: ScaleVecSizeAttr, key: scaleVecSize}
      block_scale_format: {type: BlockScaleFormatAttr, key: blockScaleFormat}
      kind: MMABlockScaleKindAttr
    unfinished: [C++ syntax, C++ verifier]

  mma.sp.block_scale:
    operands:
      operand_a: {type: llvm.CompatibleOuterType, variadic: true}
      operand_b: {type: llvm.CompatibleOuterType, variadic: true}
      operand_c: {type: llvm.CompatibleOuterType, variadic: true}
      sparse_metadata: i32
      sparsity_selector: i32
      scale_a_data: i32
      byte_id_a: i16
      thread_id_a: i16
      scale_b_data: i32
      byte_id_b: i16
      thread_id_b: i16
    results: {res: llvm.StructType}
    attributes:
      shape: MMAShapeAttr
      multiplicand_a_ptx_type: {type: MMATypesAttr, optional: true, key: multiplicandAPtxType}
      multiplicand_b_ptx_type: {type: MMATypesAttr, optional: true, key: multiplicandBPtxType}
      scale_vec_size: {type: ScaleVecSizeAttr, key: scaleVecSize}
      block_scale_format: {type: BlockScaleFormatAttr, key: blockScaleFormat}
      kind: MMABlockScaleKindAttr
      ordered_metadata: {type: UnitAttr, key: orderedMetadata}
    unfinished: [C++ syntax, C++ verifier]

  mma.sp.sync:
    class: MmaSpOp
    operands:
      operand_a: {type: llvm.CompatibleOuterType, variadic: true}
      operand_b: {type: llvm.CompatibleOuterType, variadic: true}
      operand_c: {type: llvm.CompatibleOuterType, variadic: true}
      sparse_metadata: i32
      sparsity_selector: i32
    results: {res: llvm.StructType}
    attributes:
      shape: MMAShapeAttr
      int_overflow_behavior: {type: MMAIntOverflowAttr, optional: true, key: intOverflowBehavior}
      multiplicand_a_ptx_type: {type: MMATypesAttr, optional: true, key: multiplicandAPtxType}
      multiplicand_b_ptx_type: {type: MMATypesAttr, optional: true, key: multiplicandBPtxType}
      ordered_metadata: {type: UnitAttr, key: orderedMetadata}
      kind: {type: MMAKindAttr, optional: true}
    unfinished: [C++ syntax, C++ verifier]

  mma.sync:
    class: MmaOp
    operands:
      operand_a: {type: llvm.CompatibleOuterType, variadic: true}
      operand_b: {type: llvm.CompatibleOuterType, variadic: true}
      operand_c: {type: llvm.CompatibleOuterType, variadic: true}
    results: {res: llvm.StructType}
    attributes:
      shape: MMAShapeAttr
      b1_op: {type: MMAB1OpAttr, optional: true, key: b1Op}
      int_overflow_behavior: {type: MMAIntOverflowAttr, optional: true, key: intOverflowBehavior}
      layout_a: {type: MMALayoutAttr, key: layoutA}
      layout_b: {type: MMALayoutAttr, key: layoutB}
      multiplicand_a_ptx_type: {type: MMATypesAttr, optional: true, key: multiplicandAPtxType}
      multiplicand_b_ptx_type: {type: MMATypesAttr, optional: true, key: multiplicandBPtxType}
    unfinished: [C++ syntax, C++ verifier]

  nanosleep:
    operands: {duration: i32}
    syntax: " {...} $duration"

  pmevent:
    class: PMEventOp
    attributes:
      masked_event_id: {type: I16Attr, optional: true, key: maskedEventId}
      event_id: {type: I32Attr, optional: true, key: eventId}
    syntax: [" {...}", {optional: " id = $event_id"}, {optional: " mask = $masked_event_id"}]
    unfinished: [C++ verifier]

  prefetch:
    operands:
      addr: PointerAddressSpace1 | PointerAddressSpace5 | PointerAddressSpace0 | PointerAddressSpace4
      predicate: {type: i1, optional: true}
    attributes:
      cache_level: {type: PrefetchCacheLevelAttr, optional: true, key: cacheLevel}
      evict_priority: {type: CacheEvictionPriorityAttr, optional: true, key: evictPriority}
      tensormap: UnitAttr
      uniform: UnitAttr
      in_param_space: UnitAttr
    syntax:
      - {optional: [" level = $cache_level.short", {optional: " uniform", when: uniform}, ","]}
      - {optional: [" tensormap", {optional: " in_param_space", when: in_param_space}, ","], when: tensormap}
      - {optional: " evict_priority = $evict_priority.short,"}
      - " $addr"
      - {optional: ", predicate = $predicate"}
      - " {...} : $operands.type"
    unfinished: [C++ verifier]

  prmt:
    class: PermuteOp
    operands: {lo: i32, hi: {type: i32, optional: true}, selector: i32}
    results: {res: i32}
    attributes: {mode: PermuteModeAttr}
    syntax: [" $mode.short $selector, $lo", {optional: ", $hi"}, " {...} : $res.type"]
    unfinished: [C++ verifier]

  rcp.approx.ftz.f:
    class: RcpApproxFtzF32Op
    operands: {arg: f32}
    results: {res: f32}
    syntax: " $arg {...} : $res.type"

  read.ptx.sreg.aggr.smem.size:
    class: AggrSmemSize
    results: {res: llvm.CompatibleOuterType}
    syntax: " {...} : $res.type"
    unfinished: [trait NVVMRequiresSM]

  read.ptx.sreg.clock: {like: Intr, class: ClockOp}
  read.ptx.sreg.clock64: {like: Intr, class: Clock64Op}
  read.ptx.sreg.cluster.ctaid.x: {like: PureSpecialRangeableRegister, class: BlockInClusterIdXOp}
  read.ptx.sreg.cluster.ctaid.y: {like: PureSpecialRangeableRegister, class: BlockInClusterIdYOp}
  read.ptx.sreg.cluster.ctaid.z: {like: PureSpecialRangeableRegister, class: BlockInClusterIdZOp}
  read.ptx.sreg.cluster.ctarank: {like: PureSpecialRangeableRegister, class: ClusterId}
  read.ptx.sreg.cluster.nctaid.x: {like: PureSpecialRangeableRegister, class: ClusterDimBlocksXOp}
  read.ptx.sreg.cluster.nctaid.y: {like: PureSpecialRangeableRegister, class: ClusterDimBlocksYOp}
  read.ptx.sreg.cluster.nctaid.z: {like: LikeReadPtxSregClusterNctaidZ, class: ClusterDimBlocksZOp}
  read.ptx.sreg.cluster.nctarank: {like: LikeReadPtxSregClusterNctaidZ, class: ClusterDim}
  read.ptx.sreg.clusterid.x: {like: PureSpecialRangeableRegister, class: ClusterIdXOp}
  read.ptx.sreg.clusterid.y: {like: LikeReadPtxSregClusterNctaidZ, class: ClusterIdYOp}
  read.ptx.sreg.clusterid.z: {like: LikeReadPtxSregClusterNctaidZ, class: ClusterIdZOp}
  read.ptx.sreg.ctaid.x: {like: LikeReadPtxSregClusterNctaidZ, class: BlockIdXOp}
  read.ptx.sreg.ctaid.y: {like: LikeReadPtxSregClusterNctaidZ, class: BlockIdYOp}
  read.ptx.sreg.ctaid.z: {like: LikeReadPtxSregClusterNctaidZ, class: BlockIdZOp}
  read.ptx.sreg.dynamic.smem.size: {like: Intr, class: DynamicSmemSize}
  read.ptx.sreg.envreg0: {like: Intr, class: EnvReg0Op}
  read.ptx.sreg.envreg1: {like: Intr, class: EnvReg1Op}
  read.ptx.sreg.envreg10: {like: Intr, class: EnvReg10Op}
  read.ptx.sreg.envreg11: {like: Intr, class: EnvReg11Op}
  read.ptx.sreg.envreg12: {like: Intr, class: EnvReg12Op}
  read.ptx.sreg.envreg13: {like: Intr, class: EnvReg13Op}
  read.ptx.sreg.envreg14: {like: Intr, class: EnvReg14Op}
  read.ptx.sreg.envreg15: {like: Intr, class: EnvReg15Op}
  read.ptx.sreg.envreg16: {like: Intr, class: EnvReg16Op}
  read.ptx.sreg.envreg17: {like: Intr, class: EnvReg17Op}
  read.ptx.sreg.envreg18: {like: Intr, class: EnvReg18Op}
  read.ptx.sreg.envreg19: {like: Intr, class: EnvReg19Op}
  read.ptx.sreg.envreg2: {like: Intr, class: EnvReg2Op}
  read.ptx.sreg.envreg20: {like: Intr, class: EnvReg20Op}
  read.ptx.sreg.envreg21: {like: Intr, class: EnvReg21Op}
  read.ptx.sreg.envreg22: {like: Intr, class: EnvReg22Op}
  read.ptx.sreg.envreg23: {like: Intr, class: EnvReg23Op}
  read.ptx.sreg.envreg24: {like: Intr, class: EnvReg24Op}
  read.ptx.sreg.envreg25: {like: Intr, class: EnvReg25Op}
  read.ptx.sreg.envreg26: {like: Intr, class: EnvReg26Op}
  read.ptx.sreg.envreg27: {like: Intr, class: EnvReg27Op}
  read.ptx.sreg.envreg28: {like: Intr, class: EnvReg28Op}
  read.ptx.sreg.envreg29: {like: Intr, class: EnvReg29Op}
  read.ptx.sreg.envreg3: {like: Intr, class: EnvReg3Op}
  read.ptx.sreg.envreg30: {like: Intr, class: EnvReg30Op}
  read.ptx.sreg.envreg31: {like: Intr, class: EnvReg31Op}
  read.ptx.sreg.envreg4: {like: Intr, class: EnvReg4Op}
  read.ptx.sreg.envreg5: {like: Intr, class: EnvReg5Op}
  read.ptx.sreg.envreg6: {like: Intr, class: EnvReg6Op}
  read.ptx.sreg.envreg7: {like: Intr, class: EnvReg7Op}
  read.ptx.sreg.envreg8: {like: Intr, class: EnvReg8Op}
  read.ptx.sreg.envreg9: {like: Intr, class: EnvReg9Op}
  read.ptx.sreg.globaltimer: {like: Intr, class: GlobalTimerOp}
  read.ptx.sreg.globaltimer.lo: {like: Intr, class: GlobalTimerLoOp}
  read.ptx.sreg.gridid: {like: LikeReadPtxSregClusterNctaidZ, class: GridIdOp}
  read.ptx.sreg.laneid: {like: LikeReadPtxSregClusterNctaidZ, class: LaneIdOp}
  read.ptx.sreg.lanemask.eq: {like: Intr, class: LaneMaskEqOp}
  read.ptx.sreg.lanemask.ge: {like: Intr, class: LaneMaskGeOp}
  read.ptx.sreg.lanemask.gt: {like: Intr, class: LaneMaskGtOp}
  read.ptx.sreg.lanemask.le: {like: Intr, class: LaneMaskLeOp}
  read.ptx.sreg.lanemask.lt: {like: Intr, class: LaneMaskLtOp}
  read.ptx.sreg.nclusterid.x: {like: LikeReadPtxSregClusterNctaidZ, class: ClusterDimXOp}
  read.ptx.sreg.nclusterid.y: {like: LikeReadPtxSregClusterNctaidZ, class: ClusterDimYOp}
  read.ptx.sreg.nclusterid.z: {like: LikeReadPtxSregClusterNctaidZ, class: ClusterDimZOp}
  read.ptx.sreg.nctaid.x: {like: LikeReadPtxSregClusterNctaidZ, class: GridDimXOp}
  read.ptx.sreg.nctaid.y: {like: LikeReadPtxSregClusterNctaidZ, class: GridDimYOp}
  read.ptx.sreg.nctaid.z: {like: LikeReadPtxSregClusterNctaidZ, class: GridDimZOp}
  read.ptx.sreg.nsmid: {like: LikeReadPtxSregClusterNctaidZ, class: SmDimOp}
  read.ptx.sreg.ntid.x: {like: LikeReadPtxSregClusterNctaidZ, class: BlockDimXOp}
  read.ptx.sreg.ntid.y: {like: LikeReadPtxSregClusterNctaidZ, class: BlockDimYOp}
  read.ptx.sreg.ntid.z: {like: LikeReadPtxSregClusterNctaidZ, class: BlockDimZOp}
  read.ptx.sreg.nwarpid: {like: LikeReadPtxSregClusterNctaidZ, class: WarpDimOp}
  read.ptx.sreg.smid: {like: LikeReadPtxSregClusterNctaidZ, class: SmIdOp}
  read.ptx.sreg.tid.x: {like: LikeReadPtxSregClusterNctaidZ, class: ThreadIdXOp}
  read.ptx.sreg.tid.y: {like: LikeReadPtxSregClusterNctaidZ, class: ThreadIdYOp}
  read.ptx.sreg.tid.z: {like: LikeReadPtxSregClusterNctaidZ, class: ThreadIdZOp}
  read.ptx.sreg.total.smem.size: {like: Intr, class: TotalSmemSize}
  read.ptx.sreg.warpid: {like: LikeReadPtxSregClusterNctaidZ, class: WarpIdOp}
  read.ptx.sreg.warpsize: {like: LikeReadPtxSregClusterNctaidZ, class: WarpSizeOp}

  redux.sync:
    class: ReduxOp
    operands: {val: i32 | f32, mask_and_clamp: i32}
    results: {res: i32 | f32}
    attributes: {kind: ReduxKindAttr, abs: {type: BoolAttr, default: false}, nan: {type: BoolAttr, default: false}}
    same_type: [res, val]
    syntax: " $kind.short $val, $mask_and_clamp {...} : $val.type -> $res.type"
    unfinished: [trait NVVMRequiresSM, C++ verifier]

  setmaxregister:
    class: SetMaxRegisterOp
    attributes: {reg_count: {type: I32Attr, key: regCount}, action: SetMaxRegisterActionAttr}
    syntax: " $action.short $reg_count {...}"
    unfinished: [C++ verifier]

  shfl.sync:
    class: ShflOp
    operands: {thread_mask: i32, val: i32 | f32, offset: i32, mask_and_clamp: i32}
    results: {res: i32 | f32 | llvm.StructType}
    attributes: {kind: ShflKindAttr, return_value_and_is_valid: UnitAttr}
    syntax: " $kind.short $thread_mask, $val, $offset, $mask_and_clamp {...} : $val.type -> $res.type"
    unfinished: [trait NVVMRequiresSM, C++ verifier]

  st.bulk:
    class: BulkStoreOp
    operands: {addr: PointerAddressSpace0 | PointerAddressSpace3, size: i64}
    attributes: {init_val: {type: I64Attr, default: 0, key: initVal}}
    syntax: [" $addr, size = $size", {optional: ", init = $init_val"}, " {...} : $addr.type"]
    unfinished: [C++ verifier]

  stmatrix:
    class: StMatrixOp
    operands: {ptr: PointerShared, sources: {type: i32, variadic: true}}
    attributes:
      layout: MMALayoutAttr
      shape: LdStMatrixShapeAttr
      elt_type: {type: LdStMatrixEltTypeAttr, key: eltType}
    syntax: " $ptr, $sources {...} : $operands.type"
    unfinished: [C++ verifier]

  tcgen05.alloc:
    operands: {addr: llvm.PointerType | PointerAddressSpace3, n_cols: i32}
    attributes: {group: {type: CTAGroupKindAttr, default: cta_1}}
    syntax: " $addr, $n_cols {...} : $operands.type"
    unfinished: [trait NVVMRequiresSMa]

  tcgen05.commit:
    operands: {addr: llvm.PointerType | PointerAddressSpace3, multicast_mask: {type: i16, optional: true}}
    attributes: {group: {type: CTAGroupKindAttr, default: cta_1}}
    syntax: [" $addr", {optional: ", multicast_mask = $multicast_mask"}, " {...} : $operands.type"]
    unfinished: [trait NVVMRequiresSMa]

  tcgen05.cp:
    operands: {taddr: PointerTensor, smem_desc: i64}
    attributes:
      shape: Tcgen05CpShapeAttr
      group: {type: CTAGroupKindAttr, default: cta_1}
      multicast: {type: Tcgen05CpMulticastAttr, default: none}
      src_format: {type: Tcgen05CpSrcFormatAttr, optional: true, key: srcFormat}
    unfinished: [trait NVVMRequiresSMa, C++ verifier, C++ type inference]
    draft_syntax: " $taddr, $smem_desc {...}"

  tcgen05.dealloc:
    operands: {taddr: PointerTensor, n_cols: i32}
    attributes: {group: {type: CTAGroupKindAttr, default: cta_1}}
    syntax: " $taddr, $n_cols {...} : $operands.type"
    unfinished: [trait NVVMRequiresSMa]

  tcgen05.fence:
    attributes: {kind: Tcgen05FenceKindAttr}
    syntax: " $kind.short {...}"
    unfinished: [trait NVVMRequiresSMa]

  tcgen05.ld:
    operands: {tmem_addr: PointerTensor, offset: {type: i64, optional: true}}
    results: {res: i32 | VectorX2OrX4OrX8OrX16OrX32OrX64OrX128OfI}
    attributes: {pack: UnitAttr, shape: Tcgen05LdStShapeAttr}
    unfinished: [trait NVVMRequiresSMa, C++ verifier, C++ type inference]
    draft_syntax: [" $tmem_addr", {optional: ", $offset"}, {optional: " pack", when: pack}, " {...} : $res.type"]

  tcgen05.mma:
    class: Tcgen05MMAOp
    operands:
      matrix_d: PointerTensor
      matrix_a: PointerAddressSpace6 | i64
      matrix_b: i64
      idesc: i32
      enable_input_d: i1
      scale_input_d: {type: i64, optional: true}
      disable_output_lane: {type: FixedVectorX4OrX8OfI32, optional: true}
    attributes:
      kind: Tcgen05MMAKindAttr
      cta_group: {type: CTAGroupKindAttr, key: ctaGroup}
      collector_op: {type: Tcgen05MMACollectorOpAttr, default: discard, key: collectorOp}
      a_shift: {type: UnitAttr, key: aShift}
    syntax:
      - " $matrix_d, $matrix_a, $matrix_b, $idesc, $enable_input_d"
      - {optional: " scale = $scale_input_d"}
      - {optional: " mask = $disable_output_lane"}
      - " {...} : ($operands.type)"
    unfinished: [trait NVVMRequiresSMa, C++ verifier]

  tcgen05.mma.block_scale:
    class: Tcgen05MMABlockScaleOp
    operands:
      matrix_d: PointerTensor
      matrix_a: PointerAddressSpace6 | i64
      matrix_b: i64
      idesc: i32
      enable_input_d: i1
      scale_a: PointerTensor
      scale_b: PointerTensor
    attributes:
      kind: MMABlockScaleKindAttr
      cta_group: {type: CTAGroupKindAttr, key: ctaGroup}
      block_scale: {type: Tcgen05MMABlockScaleAttr, default: default, key: blockScale}
      collector_op: {type: Tcgen05MMACollectorOpAttr, default: discard, key: collectorOp}
    syntax: " $matrix_d, $matrix_a, $matrix_b, $idesc, $enable_input_d, $scale_a, $scale_b {...} : ($operands.type)"
    unfinished: [trait NVVMRequiresSMa, C++ verifier]

  tcgen05.mma.sp:
    class: Tcgen05MMASparseOp
    operands:
      matrix_d: PointerTensor
      matrix_a: PointerAddressSpace6 | i64
      matrix_b: i64
      idesc: i32
      enable_input_d: i1
      sparse_metadata: PointerTensor
      scale_input_d: {type: i64, optional: true}
      disable_output_lane: {type: FixedVectorX4OrX8OfI32, optional: true}
    attributes:
      kind: Tcgen05MMAKindAttr
      cta_group: {type: CTAGroupKindAttr, key: ctaGroup}
      collector_op: {type: Tcgen05MMACollectorOpAttr, default: discard, key: collectorOp}
      a_shift: {type: UnitAttr, key: aShift}
    syntax:
      - " $matrix_d, $matrix_a, $matrix_b, $idesc, $enable_input_d, $sparse_metadata"
      - {optional: " scale = $scale_input_d"}
      - {optional: " mask = $disable_output_lane"}
      - " {...} : ($operands.type)"
    unfinished: [trait NVVMRequiresSMa, C++ verifier]

  tcgen05.mma.sp.block_scale:
    class: Tcgen05MMASparseBlockScaleOp
    operands:
      matrix_d: PointerTensor
      matrix_a: PointerAddressSpace6 | i64
      matrix_b: i64
      idesc: i32
      enable_input_d: i1
      sparse_metadata: PointerTensor
      scale_a: PointerTensor
      scale_b: PointerTensor
    attributes:
      kind: MMABlockScaleKindAttr
      cta_group: {type: CTAGroupKindAttr, key: ctaGroup}
      block_scale: {type: Tcgen05MMABlockScaleAttr, default: default, key: blockScale}
      collector_op: {type: Tcgen05MMACollectorOpAttr, default: discard, key: collectorOp}
    syntax: " $matrix_d, $matrix_a, $matrix_b, $idesc, $enable_input_d, $sparse_metadata, $scale_a, $scale_b {...} : ($operands.type)"
    unfinished: [trait NVVMRequiresSMa, C++ verifier]

  tcgen05.mma.ws:
    class: Tcgen05MMAWsOp
    operands:
      matrix_d: PointerTensor
      matrix_a: PointerAddressSpace6 | i64
      matrix_b: i64
      idesc: i32
      enable_input_d: i1
      zero_col_mask: {type: i64, optional: true}
    attributes:
      kind: Tcgen05MMAKindAttr
      collector_b_buffer: {type: Tcgen05MMACollectorBBufferAttr, default: b0, key: collectorBBuffer}
      collector_op: {type: Tcgen05MMACollectorOpAttr, default: discard, key: collectorOp}
    syntax:
      - " $matrix_d, $matrix_a, $matrix_b, $idesc, $enable_input_d"
      - {optional: ", $zero_col_mask"}
      - " {...} : ($operands.type)"
    unfinished: [trait NVVMRequiresSMa]

  tcgen05.mma.ws.sp:
    class: Tcgen05MMAWsSparseOp
    operands:
      matrix_d: PointerTensor
      matrix_a: PointerAddressSpace6 | i64
      matrix_b: i64
      idesc: i32
      enable_input_d: i1
      sparse_metadata: PointerTensor
      zero_col_mask: {type: i64, optional: true}
    attributes:
      kind: Tcgen05MMAKindAttr
      collector_b_buffer: {type: Tcgen05MMACollectorBBufferAttr, default: b0, key: collectorBBuffer}
      collector_op: {type: Tcgen05MMACollectorOpAttr, default: discard, key: collectorOp}
    syntax:
      - " $matrix_d, $matrix_a, $matrix_b, $idesc, $enable_input_d, $sparse_metadata"
      - {optional: ", $zero_col_mask"}
      - " {...} : ($operands.type)"
    unfinished: [trait NVVMRequiresSMa]

  tcgen05.mma_smem_desc:
    operands:
      start_addr: i32
      leading_dim_offset: i32
      stride_dim_offset: i32
      base_offset: i8
      leading_dim_mode: i1
      swizzle_mode: i8
    results: {res: i64}
    syntax: "($operands) {...} : ($operands.type) -> $res.type"

  tcgen05.relinquish_alloc_permit:
    attributes: {group: {type: CTAGroupKindAttr, default: cta_1}}
    syntax: " {...}"
    unfinished: [trait NVVMRequiresSMa]

  tcgen05.shift:
    operands: {taddr: PointerTensor}
    attributes: {group: {type: CTAGroupKindAttr, default: cta_1}}
    syntax: " $taddr {...} : $operands.type"
    unfinished: [trait NVVMRequiresSMa]

  tcgen05.st:
    operands:
      tmem_addr: PointerTensor
      val: i32 | VectorX2OrX4OrX8OrX16OrX32OrX64OrX128OfI
      offset: {type: i64, optional: true}
    attributes: {unpack: UnitAttr, shape: Tcgen05LdStShapeAttr}
    unfinished: [trait NVVMRequiresSMa, C++ verifier, C++ type inference]
    draft_syntax:
      - " $tmem_addr, $val"
      - {optional: ", $offset"}
      - {optional: " unpack", when: unpack}
      - " {...} : $val.type"

  tcgen05.wait:
    attributes: {kind: Tcgen05WaitKindAttr}
    syntax: " $kind.short {...}"
    unfinished: [trait NVVMRequiresSMa]

  vote.sync:
    operands: {mask: i32, pred: i1}
    results: {res: i32 | i1}
    attributes: {kind: VoteSyncKindAttr}
    syntax: " $kind.short $mask, $pred {...} -> $res.type"
    unfinished: [C++ verifier]

  wgmma.commit.group.sync.aligned: {like: LikeWgmmaGroupSyncAligned, class: WgmmaGroupSyncAlignedOp}
  wgmma.fence.aligned: {like: LikeWgmmaGroupSyncAligned}

  wgmma.mma_async:
    operands: {inouts: llvm.StructType, descriptor_a: i64, descriptor_b: i64}
    results: {results: llvm.StructType}
    attributes:
      shape: MMAShapeAttr
      type_a: {type: WGMMATypesAttr, key: typeA}
      type_b: {type: WGMMATypesAttr, key: typeB}
      type_d: {type: WGMMATypesAttr, key: typeD}
      scale_d: {type: WGMMAScaleOutAttr, key: scaleD}
      scale_a: {type: WGMMAScaleInAttr, key: scaleA}
      scale_b: {type: WGMMAScaleInAttr, key: scaleB}
      layout_a: {type: MMALayoutAttr, key: layoutA}
      layout_b: {type: MMALayoutAttr, key: layoutB}
      satfinite: {type: MMAIntOverflowAttr, optional: true}
    syntax:
      - " $descriptor_a, $descriptor_b, $inouts, $shape.short, D[$type_d.short, $scale_d.short"
      - {optional: ", $satfinite.short"}
      - "], A[$type_a.short, $scale_a.short, $layout_a.short], B[$type_b.short, $scale_b.short, $layout_b.short] {...} : $inouts.type -> $results.type"
    verify: [{check: "self.results[0].type == self.operands[0].type"}]
    unfinished: [C++ verifier]

  wgmma.wait.group.sync.aligned:
    class: WgmmaWaitGroupSyncOp
    attributes: {group: I64Attr}
    syntax: " {...} $group"
    unfinished: [trait NVVMRequiresSMa]

  wmma.load:
    class: WMMALoadOp
    operands: {ptr: llvm.PointerType, stride: i32}
    results: {res: llvm.StructType | f64}
    attributes: {m: I32Attr, n: I32Attr, k: I32Attr, layout: MMALayoutAttr, eltype: MMATypesAttr, frag: MMAFragAttr}
    syntax: " $ptr, $stride {...} : ($ptr.type) -> $res.type.wrapped"
    unfinished: [C++ verifier]

  wmma.mma:
    class: WMMAMmaOp
    operands: {args: {type: llvm.CompatibleOuterType, variadic: true}}
    results: {res: llvm.StructType}
    attributes:
      m: I32Attr
      n: I32Attr
      k: I32Attr
      layout_a: {type: MMALayoutAttr, key: layoutA}
      layout_b: {type: MMALayoutAttr, key: layoutB}
      eltype_a: {type: MMATypesAttr, key: eltypeA}
      eltype_b: {type: MMATypesAttr, key: eltypeB}
    syntax: " $args {...} : ($args.type) -> $res.type.wrapped"
    unfinished: [C++ verifier]

  wmma.store:
    class: WMMAStoreOp
    operands: {ptr: llvm.PointerType, args: {type: llvm.CompatibleOuterType, variadic: true}, stride: i32}
    attributes: {m: I32Attr, n: I32Attr, k: I32Attr, layout: MMALayoutAttr, eltype: MMATypesAttr}
    syntax: " $ptr, $stride, $args {...} : $ptr.type, $args.type"
    unfinished: [C++ verifier]
