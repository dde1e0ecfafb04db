version: 1
dialect: gpu
release: 22
allow_unknown_types: true

enums:
  AddressSpace: {cases: {global: 1, workgroup: 2, private: 3}}

  AllReduceOperation:
    cases: [add, mul, minui, minsi, minnumf, maxui, maxsi, maxnumf, and, or, xor, minimumf, maximumf]

  BroadcastType: {cases: [first_active_lane, specific_lane]}
  CompilationTarget: {cases: {offload: 1, assembly: 2, bin: 3, fatbin: 4}}
  Dimension2: {cases: [x, y, z]}
  Prune2To4SpMatFlag: {cases: [NONE, PRUNE_ONLY, PRUNE_AND_CHECK]}
  ShuffleMode: {cases: {xor: 0, up: 2, down: 1, idx: 3}}
  SpGEMMWorkEstimationOrComputeKind: {cases: [WORK_ESTIMATION, COMPUTE]}
  TransposeMode: {cases: [NON_TRANSPOSE, TRANSPOSE, CONJUGATE_TRANSPOSE]}
  MMAElementwiseOp: {cases: [addf, mulf, subf, maxf, minf, divf, addi, muli, subi, divs, divu, negatef, negates, extf]}

  MappingId:
    cases: [
      x, y, z, linear_dim_0, linear_dim_1, linear_dim_2, linear_dim_3, linear_dim_4, linear_dim_5, linear_dim_6,
      linear_dim_7, linear_dim_8, linear_dim_9
    ]

  Processor: {cases: [block_x, block_y, block_z, thread_x, thread_y, thread_z, sequential]}

constraints:
  AnyIntegerOrFloat: SignlessInteger | FloatType
  AsyncTokenType: {is: AnyType, summary: AsyncTokenType (not checked)}
  HasTrait: {is: AnyAttr, summary: HasTrait (not checked)}
  ArrayOfObjectLenMin1: {is: ArrayAttr, of: ObjectAttr, where: len(self) >= 1}
  SparseSpMatHandleType: {is: AnyType, summary: SparseSpMatHandleType (not checked)}
  SparseDnTensorHandleType: {is: AnyType, summary: SparseDnTensorHandleType (not checked)}
  Rank1: {where: self.rank == 1}
  MemRefRank1OfI8HasRank: {all_of: [MemRefType, Rank1], of: i8, where: self.has_rank}
  TypeOfFunction: {is: TypeAttr, of: FunctionType}
  AnyNot: {is: AnyAttr, where: not self}
  AnyLen3: {is: AnyAttr, where: len(self) == 3}
  OptionalDimSizeHintAttr: {all_of: [DenseI32ArrayAttr, AnyNot | AnyLen3]}
  LaunchIndx: index | i32 | i64
  GPUNonEmptyTargetArrayAttr: {is: ArrayAttr, where: len(self) >= 1}

  FixedVectorVectorRank1OfSignlessIntegerO:
    all_of: [FixedVector, VectorType, Rank1]
    of: SignlessInteger | FloatType
    where: self.rank > 0

  AnyIntegerOrFloatOr1DVector: SignlessInteger | FloatType | FixedVectorVectorRank1OfSignlessIntegerO
  I32Min0: {is: I32Attr, where: self >= 0}
  I32IsPowerOfTwo: {is: I32Attr, where: is_power_of_two(self)}
  SparseSpGEMMOpHandleType: {is: AnyType, summary: SparseSpGEMMOpHandleType (not checked)}
  MMAMatrixType: {is: AnyType, summary: MMAMatrixType (not checked)}
  MMAMatrixOfSi8OrUi8OrF16OrF32OrF64: {is: MMAMatrixType, of: si8 | ui8 | f16 | f32 | f64}
  MMAMatrixOfI32OrF16OrF32OrF64: {is: MMAMatrixType, of: i32 | f16 | f32 | f64}

  VectorRank1OfI8OrI32OrF16OrF32OrF64RankA:
    all_of: [VectorType, Rank1]
    of: i8 | i32 | f16 | f32 | f64
    where: self.rank > 0

  MMAMemRef: {is: MemRefType, of: i8 | i32 | f16 | f32 | f64 | VectorRank1OfI8OrI32OrF16OrF32OrF64RankA}
  MMAMatrixOfSi8OrUi8OrI32OrF16OrF32OrF64: {is: MMAMatrixType, of: si8 | ui8 | i32 | f16 | f32 | f64}

attributes:
  address_space: {enum: AddressSpace}

  all_reduce_op:
    class: AllReduceOperationAttr
    enum: AllReduceOperation
    syntax: " $value"

  block:
    class: BlockMappingAttr
    parameters: {block: MappingId}
    syntax: "<$block>"

  broadcast:
    class: BroadcastTypeAttr
    enum: BroadcastType
    syntax: " $value"

  dim:
    class: DimensionAttr
    enum: Dimension2
    syntax: " $value"

  kernel_metadata:
    parameters:
      name: StringAttr
      function_type: AnyType
      arg_attrs: {type: ArrayAttr, optional: true}
      metadata: {type: DictionaryAttr, optional: true}
    syntax:
      - "<$name, $function_type"
      - {optional: [", ", {struct: [arg_attrs, metadata]}], when: arg_attrs or metadata}
      - ">"
    unfinished: [C++ verifier]

  kernel_table:
    parameters: {kernel_table: {type: KernelMetadataAttr, variadic: true, optional: true}}
    syntax: ["<", {optional: "[$kernel_table.full]"}, ">"]
    unfinished: [C++ verifier]

  lane:
    class: LaneMappingAttr
    parameters: {lane: MappingId}
    syntax: "<$lane>"

  loop_dim_map:
    class: ParallelLoopDimMappingAttr
    parameters: {processor: Processor, map: AffineMapAttr, bound: AffineMapAttr}
    syntax: ["<", {struct: all}, ">"]

  mask:
    class: MappingMaskAttr
    parameters: {mask: uint64}
    syntax: "<$mask>"

  mat_transpose_mode:
    class: TransposeModeAttr
    enum: TransposeMode
    syntax: " $value"

  memory_space:
    class: MemorySpaceMappingAttr
    parameters: {address_space: AddressSpace}
    syntax: "<$address_space>"

  mma_element_wise:
    class: MMAElementwiseOpAttr
    enum: MMAElementwiseOp
    syntax: " $value"

  object:
    parameters:
      target: AnyAttr
      format: {type: CompilationTarget, default: fatbin}
      object: StringAttr
      properties: {type: DictionaryAttr, optional: true}
      kernels: {type: KernelTableAttr, optional: true}
    syntax:
      - "<$target,"
      - {optional: " properties = $properties,"}
      - {optional: " kernels = $kernels.short,"}
      - " "
      - {use: object, with: [format, object]}
      - ">"
    opaque: true
    unfinished: [directive Object, C++ verifier]

  prune_2to4_spmat_flag:
    class: Prune2To4SpMatFlagAttr
    enum: Prune2To4SpMatFlag
    syntax: " $value"

  select_object:
    parameters: {target: {type: AnyAttr, optional: true}}
    syntax: {optional: "<$target>"}
    unfinished: [C++ verifier]

  shuffle_mode:
    enum: ShuffleMode
    syntax: " $value"

  spgemm_work_estimation_or_compute_kind:
    class: SpGEMMWorkEstimationOrComputeKindAttr
    enum: SpGEMMWorkEstimationOrComputeKind
    syntax: " $value"

  thread:
    class: ThreadMappingAttr
    parameters: {thread: MappingId}
    syntax: "<$thread>"

  warp:
    class: WarpMappingAttr
    parameters: {warp: MappingId}
    syntax: "<$warp>"

  warpgroup:
    class: WarpgroupMappingAttr
    parameters: {warpgroup: MappingId}
    syntax: "<$warpgroup>"

families:
  Index:
    results: {result: index}
    attributes: {dimension: DimensionAttr, upper_bound: {type: IndexAttr, optional: true}}
    syntax: [" $dimension.short", {optional: " upper_bound $upper_bound"}, " {...}"]
    unfinished: [C++ names of values]

  LikeHostRegister:
    operands: {value: UnrankedMemRefType}
    syntax: " $value {...} : $value.type"

  LikeNumSubgroups:
    results: {result: index}
    attributes: {upper_bound: {type: IndexAttr, optional: true}}
    syntax: [{optional: " upper_bound $upper_bound"}, " {...} : $result.type"]

ops:
  all_reduce:
    operands: {value: AnyIntegerOrFloat}
    results: {result: AnyIntegerOrFloat}
    attributes: {op: {type: AllReduceOperationAttr, optional: true}, uniform: UnitAttr}
    regions: [body]
    traits: [isolated]
    same_type: [value, result]
    draft_syntax:
      - " "
      - {use: all_reduce_operation, with: [op]}
      - " $value"
      - {optional: " uniform", when: uniform}
      - " $body {...} : ($operands.type) -> $results.type.wrapped"
    unfinished: [directive AllReduceOperation, C++ verifier]

  alloc:
    operands:
      async_dependencies: {type: AsyncTokenType, variadic: true}
      dynamic_sizes: {type: index, variadic: true}
      symbol_operands: {type: index, variadic: true}
    results: {memref: MemRefType, async_token: {type: AsyncTokenType, optional: true}}
    attributes: {host_shared: {type: UnitAttr, key: hostShared}}
    draft_syntax:
      - " "
      - {use: async_dependencies, with: [async_token, async_dependencies]}
      - {optional: " host_shared", when: host_shared}
      - " ($dynamic_sizes)"
      - {optional: "[$symbol_operands]"}
      - " {...} : $memref.type"
    unfinished: [directive AsyncDependencies, constraint AsyncTokenType, C++ verifier]

  barrier:
    syntax: " {...}"

  binary:
    attributes:
      sym_name: SymbolName
      offloading_handler: {type: HasTrait, optional: true, key: offloadingHandler}
      objects: ArrayOfObjectLenMin1
    traits: [symbol, in_symbol_table]
    draft_syntax: [" $sym_name ", {use: offloading_handler, with: [offloading_handler]}, " {...} $objects"]
    unfinished: [directive OffloadingHandler, constraint HasTrait]

  block_dim: {like: Index}
  block_id: {like: Index}
  cluster_block_id: {like: Index}
  cluster_dim: {like: Index}
  cluster_dim_blocks: {like: Index}
  cluster_id: {like: Index}

  create_2to4_spmat:
    class: Create2To4SpMatOp
    operands: {async_dependencies: {type: AsyncTokenType, variadic: true}, rows: index, cols: index, memref: MemRefType}
    results: {sp_mat: SparseSpMatHandleType, async_token: {type: AsyncTokenType, optional: true}}
    attributes: {prune_flag: {type: Prune2To4SpMatFlagAttr, default: PRUNE_AND_CHECK, key: pruneFlag}}
    draft_syntax:
      - " "
      - {use: async_dependencies, with: [async_token, async_dependencies]}
      - "{$prune_flag.short} $rows, $cols, $memref {...} : $memref.type"
    unfinished: [directive AsyncDependencies, constraint AsyncTokenType, constraint SparseSpMatHandleType]

  create_bsr:
    operands:
      async_dependencies: {type: AsyncTokenType, variadic: true}
      brows: index
      bcols: index
      bnnz: index
      r_block_size: index
      c_block_size: index
      b_row_pos: MemRefType
      b_col_idxs: MemRefType
      values: MemRefType
    results: {spmat: SparseSpMatHandleType, async_token: {type: AsyncTokenType, optional: true}}
    draft_syntax:
      - " "
      - {use: async_dependencies, with: [async_token, async_dependencies]}
      - " $brows, $bcols, $bnnz, $r_block_size, $c_block_size, $b_row_pos, $b_col_idxs, $values {...} : $b_row_pos.type, $b_col_idxs.type, $values.type"
    unfinished: [directive AsyncDependencies, constraint AsyncTokenType, constraint SparseSpMatHandleType]

  create_coo:
    operands:
      async_dependencies: {type: AsyncTokenType, variadic: true}
      rows: index
      cols: index
      nnz: index
      row_idxs: MemRefType
      col_idxs: MemRefType
      values: MemRefType
    results: {spmat: SparseSpMatHandleType, async_token: {type: AsyncTokenType, optional: true}}
    draft_syntax:
      - " "
      - {use: async_dependencies, with: [async_token, async_dependencies]}
      - " $rows, $cols, $nnz, $row_idxs, $col_idxs, $values {...} : $row_idxs.type, $col_idxs.type, $values.type"
    unfinished: [directive AsyncDependencies, constraint AsyncTokenType, constraint SparseSpMatHandleType]

  create_coo_aos:
    class: CreateCooAoSOp
    operands:
      async_dependencies: {type: AsyncTokenType, variadic: true}
      rows: index
      cols: index
      nnz: index
      idxs: MemRefType
      values: MemRefType
    results: {spmat: SparseSpMatHandleType, async_token: {type: AsyncTokenType, optional: true}}
    draft_syntax:
      - " "
      - {use: async_dependencies, with: [async_token, async_dependencies]}
      - " $rows, $cols, $nnz, $idxs, $values {...} : $idxs.type, $values.type"
    unfinished: [directive AsyncDependencies, constraint AsyncTokenType, constraint SparseSpMatHandleType]

  create_csc:
    operands:
      async_dependencies: {type: AsyncTokenType, variadic: true}
      rows: index
      cols: index
      nnz: index
      col_pos: MemRefType
      row_idxs: MemRefType
      values: MemRefType
    results: {spmat: SparseSpMatHandleType, async_token: {type: AsyncTokenType, optional: true}}
    draft_syntax:
      - " "
      - {use: async_dependencies, with: [async_token, async_dependencies]}
      - " $rows, $cols, $nnz, $col_pos, $row_idxs, $values {...} : $col_pos.type, $row_idxs.type, $values.type"
    unfinished: [directive AsyncDependencies, constraint AsyncTokenType, constraint SparseSpMatHandleType]

  create_csr:
    operands:
      async_dependencies: {type: AsyncTokenType, variadic: true}
      rows: index
      cols: index
      nnz: index
      row_pos: MemRefType
      col_idxs: MemRefType
      values: MemRefType
    results: {spmat: SparseSpMatHandleType, async_token: {type: AsyncTokenType, optional: true}}
    draft_syntax:
      - " "
      - {use: async_dependencies, with: [async_token, async_dependencies]}
      - " $rows, $cols, $nnz, $row_pos, $col_idxs, $values {...} : $row_pos.type, $col_idxs.type, $values.type"
    unfinished: [directive AsyncDependencies, constraint AsyncTokenType, constraint SparseSpMatHandleType]

  create_dn_tensor:
    operands:
      async_dependencies: {type: AsyncTokenType, variadic: true}
      memref: MemRefType
      dims: {type: index, variadic: true}
    results: {dn_tensor: SparseDnTensorHandleType, async_token: {type: AsyncTokenType, optional: true}}
    draft_syntax:
      - " "
      - {use: async_dependencies, with: [async_token, async_dependencies]}
      - " $memref, $dims {...} : $dims.type into $memref.type"
    unfinished: [directive AsyncDependencies, constraint AsyncTokenType, constraint SparseDnTensorHandleType]

  dealloc:
    operands: {async_dependencies: {type: AsyncTokenType, variadic: true}, memref: MemRefType}
    results: {async_token: {type: AsyncTokenType, optional: true}}
    draft_syntax:
      - " "
      - {use: async_dependencies, with: [async_token, async_dependencies]}
      - " $memref {...} : $memref.type"
    unfinished: [directive AsyncDependencies, constraint AsyncTokenType]

  destroy_dn_tensor:
    operands: {async_dependencies: {type: AsyncTokenType, variadic: true}, dn_tensor: SparseDnTensorHandleType}
    results: {async_token: {type: AsyncTokenType, optional: true}}
    draft_syntax: [" ", {use: async_dependencies, with: [async_token, async_dependencies]}, " $dn_tensor {...}"]
    unfinished: [directive AsyncDependencies, constraint AsyncTokenType, constraint SparseDnTensorHandleType]

  destroy_sp_mat:
    operands: {async_dependencies: {type: AsyncTokenType, variadic: true}, spmat: SparseSpMatHandleType}
    results: {async_token: {type: AsyncTokenType, optional: true}}
    draft_syntax: [" ", {use: async_dependencies, with: [async_token, async_dependencies]}, " $spmat {...}"]
    unfinished: [directive AsyncDependencies, constraint AsyncTokenType, constraint SparseSpMatHandleType]

  dynamic_shared_memory:
    results: {result_memref: MemRefRank1OfI8HasRank}
    syntax: " {...} : $result_memref.type"
    unfinished: [C++ verifier]

  func:
    class: GPUFuncOp
    attributes:
      function_type: TypeOfFunction
      arg_attrs: {type: DictArrayAttr, optional: true}
      res_attrs: {type: DictArrayAttr, optional: true}
      workgroup_attrib_attrs: {type: DictArrayAttr, optional: true}
      private_attrib_attrs: {type: DictArrayAttr, optional: true}
      known_block_size: {type: OptionalDimSizeHintAttr, optional: true}
      known_grid_size: {type: OptionalDimSizeHintAttr, optional: true}
      known_cluster_size: {type: OptionalDimSizeHintAttr, optional: true}
    regions: [body]
    parent: gpu.module
    traits: [isolated]
    unfinished: [trait FunctionOpInterface, C++ syntax]

  global_id: {like: Index}
  grid_dim: {like: Index}
  host_register: {like: LikeHostRegister}
  host_unregister: {like: LikeHostRegister}

  lane_id:
    results: {result: index}
    attributes: {upper_bound: {type: IndexAttr, optional: true}}
    syntax: [{optional: " upper_bound $upper_bound"}, " {...}"]

  launch:
    operands:
      async_dependencies: {type: AsyncTokenType, variadic: true}
      grid_size_x: index
      grid_size_y: index
      grid_size_z: index
      block_size_x: index
      block_size_y: index
      block_size_z: index
      cluster_size_x: {type: index, optional: true}
      cluster_size_y: {type: index, optional: true}
      cluster_size_z: {type: index, optional: true}
      dynamic_shared_memory_size: {type: i32, optional: true}
    results: {async_token: {type: AsyncTokenType, optional: true}}
    attributes: {module: {type: FlatSymbolRef, optional: true}, function: {type: FlatSymbolRef, optional: true}}
    regions: [body]
    unfinished: [C++ syntax, constraint AsyncTokenType, C++ verifier]

  launch_func:
    operands:
      async_dependencies: {type: AsyncTokenType, variadic: true}
      grid_size_x: LaunchIndx
      grid_size_y: LaunchIndx
      grid_size_z: LaunchIndx
      block_size_x: LaunchIndx
      block_size_y: LaunchIndx
      block_size_z: LaunchIndx
      cluster_size_x: {type: LaunchIndx, optional: true}
      cluster_size_y: {type: LaunchIndx, optional: true}
      cluster_size_z: {type: LaunchIndx, optional: true}
      dynamic_shared_memory_size: {type: i32, optional: true}
      kernel_operands: {variadic: true}
      async_object: {optional: true}
    results: {async_token: {type: AsyncTokenType, optional: true}}
    attributes: {kernel: SymbolRefAttr}
    same_type: [grid_size_x, grid_size_y, grid_size_z, block_size_x, block_size_y, block_size_z]
    draft_syntax:
      - " "
      - {use: async_dependencies, with: [async_token, async_dependencies]}
      - {optional: "<$async_object : $async_object.type>"}
      - " $kernel"
      - {optional: " clusters in ($cluster_size_x, $cluster_size_y, $cluster_size_z)"}
      - " blocks in ($grid_size_x, $grid_size_y, $grid_size_z) threads in ($block_size_x, $block_size_y, $block_size_z) "
      - {use: launch_dim_type, with: [grid_size_x, cluster_size_x, cluster_size_y, cluster_size_z]}
      - {optional: " dynamic_shared_memory_size $dynamic_shared_memory_size"}
      - " "
      - {use: launch_func_operands, with: [kernel_operands]}
      - " {...}"
    unfinished:
      - directive AsyncDependencies
      - directive LaunchDimType
      - directive LaunchFuncOperands
      - constraint AsyncTokenType
      - C++ verifier

  memcpy:
    operands: {async_dependencies: {type: AsyncTokenType, variadic: true}, dst: MemRefType, src: MemRefType}
    results: {async_token: {type: AsyncTokenType, optional: true}}
    draft_syntax:
      - " "
      - {use: async_dependencies, with: [async_token, async_dependencies]}
      - " $dst, $src : $dst.type, $src.type {...}"
    unfinished: [directive AsyncDependencies, constraint AsyncTokenType, C++ verifier]

  memset:
    operands: {async_dependencies: {type: AsyncTokenType, variadic: true}, dst: MemRefType, value: AnyType}
    results: {async_token: {type: AsyncTokenType, optional: true}}
    draft_syntax:
      - " "
      - {use: async_dependencies, with: [async_token, async_dependencies]}
      - " $dst, $value : $dst.type, $value.type {...}"
    verify:
      - check: "all_same(element(t) for t in present(flatten([dst.type, value.type])))"
        error: needs dst and value to have one element type
    unfinished: [directive AsyncDependencies, constraint AsyncTokenType]

  module:
    class: GPUModuleOp
    attributes:
      sym_name: SymbolName
      targets: {type: GPUNonEmptyTargetArrayAttr, optional: true}
      offloading_handler: {type: HasTrait, optional: true, key: offloadingHandler}
    regions: {body_region: {blocks: 1, arguments: {}, filled: true}}
    traits: [isolated, data_layout, symbol_table, symbol, in_symbol_table, no_terminator, graph]
    syntax:
      - " $sym_name"
      - {optional: "<$offloading_handler>"}
      - {optional: " $targets"}
      - " attributes {...} $body_region"
    unfinished: [C++ predicate, constraint HasTrait, C++ verifier]

  num_subgroups: {like: LikeNumSubgroups}

  printf:
    operands: {args: {type: IntegerType | index | FloatType, variadic: true}}
    attributes: {format: StringAttr}
    syntax: [" $format {...}", {optional: ", $args : $args.type"}]

  return:
    operands: {operands: {variadic: true}}
    parent: gpu.func
    traits: [terminator]
    syntax: [" {...}", {optional: " $operands : $operands.type"}]
    unfinished: [C++ verifier]

  rotate:
    operands: {value: AnyIntegerOrFloatOr1DVector}
    results: {rotate_result: AnyIntegerOrFloatOr1DVector, valid: i1}
    attributes: {offset: I32Min0, width: I32IsPowerOfTwo}
    same_type: [value, rotate_result]
    syntax: " $value, $offset, $width {...} : $value.type"
    unfinished: [C++ verifier]

  sddmm:
    class: SDDMMOp
    operands:
      async_dependencies: {type: AsyncTokenType, variadic: true}
      dnmat_a: SparseDnTensorHandleType
      dnmat_b: SparseDnTensorHandleType
      spmat_c: SparseSpMatHandleType
      buffer: MemRefType
    results: {async_token: {type: AsyncTokenType, optional: true}}
    attributes:
      mode_a: {type: TransposeModeAttr, default: NON_TRANSPOSE, key: modeA}
      mode_b: {type: TransposeModeAttr, default: NON_TRANSPOSE, key: modeB}
      compute_type: {type: TypeAttr, key: computeType}
    draft_syntax:
      - " "
      - {use: async_dependencies, with: [async_token, async_dependencies]}
      - " $dnmat_a"
      - {optional: "{$mode_a.short}"}
      - ", $dnmat_b"
      - {optional: "{$mode_b.short}"}
      - ", $spmat_c, $buffer {...} : $buffer.type into $compute_type"
    unfinished:
      - directive AsyncDependencies
      - constraint AsyncTokenType
      - constraint SparseDnTensorHandleType
      - constraint SparseSpMatHandleType

  sddmm_buffer_size:
    class: SDDMMBufferSizeOp
    operands:
      async_dependencies: {type: AsyncTokenType, variadic: true}
      dnmat_a: SparseDnTensorHandleType
      dnmat_b: SparseDnTensorHandleType
      spmat_c: SparseSpMatHandleType
    results: {buffer_sz: index, async_token: {type: AsyncTokenType, optional: true}}
    attributes:
      mode_a: {type: TransposeModeAttr, default: NON_TRANSPOSE, key: modeA}
      mode_b: {type: TransposeModeAttr, default: NON_TRANSPOSE, key: modeB}
      compute_type: {type: TypeAttr, key: computeType}
    draft_syntax:
      - " "
      - {use: async_dependencies, with: [async_token, async_dependencies]}
      - " $dnmat_a"
      - {optional: "{$mode_a.short}"}
      - ", $dnmat_b"
      - {optional: "{$mode_b.short}"}
      - ", $spmat_c {...} into $compute_type"
    unfinished:
      - directive AsyncDependencies
      - constraint AsyncTokenType
      - constraint SparseDnTensorHandleType
      - constraint SparseSpMatHandleType

  set_csr_pointers:
    operands:
      async_dependencies: {type: AsyncTokenType, variadic: true}
      spmat: SparseSpMatHandleType
      positions: MemRefType
      coordinates: MemRefType
      values: MemRefType
    results: {async_token: {type: AsyncTokenType, optional: true}}
    draft_syntax:
      - " "
      - {use: async_dependencies, with: [async_token, async_dependencies]}
      - " $spmat, $positions, $coordinates, $values {...} : $positions.type, $coordinates.type, $values.type"
    unfinished: [directive AsyncDependencies, constraint AsyncTokenType, constraint SparseSpMatHandleType]

  set_default_device:
    operands: {dev_index: i32}
    syntax: " {...} $dev_index"

  shuffle:
    operands: {value: AnyIntegerOrFloatOr1DVector, offset: i32, width: i32}
    results: {shuffle_result: AnyIntegerOrFloatOr1DVector, valid: i1}
    attributes: {mode: ShuffleModeAttr}
    same_type: [value, shuffle_result]
    syntax: " $mode.short $value, $offset, $width {...} : $value.type"

  spgemm_copy:
    class: SpGEMMCopyOp
    operands:
      async_dependencies: {type: AsyncTokenType, variadic: true}
      desc: SparseSpGEMMOpHandleType
      spmat_a: SparseSpMatHandleType
      spmat_b: SparseSpMatHandleType
      spmat_c: SparseSpMatHandleType
    results: {async_token: {type: AsyncTokenType, optional: true}}
    attributes:
      mode_a: {type: TransposeModeAttr, default: NON_TRANSPOSE, key: modeA}
      mode_b: {type: TransposeModeAttr, default: NON_TRANSPOSE, key: modeB}
      compute_type: {type: TypeAttr, key: computeType}
    draft_syntax:
      - " "
      - {use: async_dependencies, with: [async_token, async_dependencies]}
      - " $spmat_a"
      - {optional: "{$mode_a.short}"}
      - ", $spmat_b"
      - {optional: "{$mode_b.short}"}
      - ", $spmat_c, $desc {...} : $compute_type"
    unfinished:
      - directive AsyncDependencies
      - constraint AsyncTokenType
      - constraint SparseSpGEMMOpHandleType
      - constraint SparseSpMatHandleType

  spgemm_create_descr:
    class: SpGEMMCreateDescrOp
    operands: {async_dependencies: {type: AsyncTokenType, variadic: true}}
    results: {desc: SparseSpGEMMOpHandleType, async_token: {type: AsyncTokenType, optional: true}}
    draft_syntax: [" ", {use: async_dependencies, with: [async_token, async_dependencies]}, " {...}"]
    unfinished: [directive AsyncDependencies, constraint AsyncTokenType, constraint SparseSpGEMMOpHandleType]

  spgemm_destroy_descr:
    class: SpGEMMDestroyDescrOp
    operands: {async_dependencies: {type: AsyncTokenType, variadic: true}, desc: SparseSpGEMMOpHandleType}
    results: {async_token: {type: AsyncTokenType, optional: true}}
    draft_syntax: [" ", {use: async_dependencies, with: [async_token, async_dependencies]}, " $desc {...}"]
    unfinished: [directive AsyncDependencies, constraint AsyncTokenType, constraint SparseSpGEMMOpHandleType]

  spgemm_work_estimation_or_compute:
    class: SpGEMMWorkEstimationOrComputeOp
    operands:
      async_dependencies: {type: AsyncTokenType, variadic: true}
      desc: SparseSpGEMMOpHandleType
      spmat_a: SparseSpMatHandleType
      spmat_b: SparseSpMatHandleType
      spmat_c: SparseSpMatHandleType
      buffer_sz: index
      buffer: MemRefType
    results: {buffer_sz_new: index, async_token: {type: AsyncTokenType, optional: true}}
    attributes:
      mode_a: {type: TransposeModeAttr, default: NON_TRANSPOSE, key: modeA}
      mode_b: {type: TransposeModeAttr, default: NON_TRANSPOSE, key: modeB}
      compute_type: {type: TypeAttr, key: computeType}
      kind: SpGEMMWorkEstimationOrComputeKindAttr
    draft_syntax:
      - " "
      - {use: async_dependencies, with: [async_token, async_dependencies]}
      - "{$kind.short} $spmat_a"
      - {optional: "{$mode_a.short}"}
      - ", $spmat_b"
      - {optional: "{$mode_b.short}"}
      - ", $spmat_c, $desc, $buffer_sz, $buffer {...} : $compute_type into $buffer.type"
    unfinished:
      - directive AsyncDependencies
      - constraint AsyncTokenType
      - constraint SparseSpGEMMOpHandleType
      - constraint SparseSpMatHandleType

  spmat_get_size:
    class: SpMatGetSizeOp
    operands: {async_dependencies: {type: AsyncTokenType, variadic: true}, spmat: SparseSpMatHandleType}
    results: {rows: index, cols: index, nnz: index, async_token: {type: AsyncTokenType, optional: true}}
    draft_syntax: [" ", {use: async_dependencies, with: [async_token, async_dependencies]}, " $spmat {...}"]
    unfinished: [directive AsyncDependencies, constraint AsyncTokenType, constraint SparseSpMatHandleType]

  spmm:
    class: SpMMOp
    operands:
      async_dependencies: {type: AsyncTokenType, variadic: true}
      spmat_a: SparseSpMatHandleType
      dnmat_b: SparseDnTensorHandleType
      dnmat_c: SparseDnTensorHandleType
      buffers: {type: MemRefType, variadic: true}
    results: {async_token: {type: AsyncTokenType, optional: true}}
    attributes:
      mode_a: {type: TransposeModeAttr, default: NON_TRANSPOSE, key: modeA}
      mode_b: {type: TransposeModeAttr, default: NON_TRANSPOSE, key: modeB}
      compute_type: {type: TypeAttr, key: computeType}
    draft_syntax:
      - " "
      - {use: async_dependencies, with: [async_token, async_dependencies]}
      - " $spmat_a"
      - {optional: "{$mode_a.short}"}
      - ", $dnmat_b"
      - {optional: "{$mode_b.short}"}
      - ", $dnmat_c, $buffers {...} : $buffers.type into $compute_type"
    unfinished:
      - directive AsyncDependencies
      - constraint AsyncTokenType
      - constraint SparseDnTensorHandleType
      - constraint SparseSpMatHandleType

  spmm_buffer_size:
    class: SpMMBufferSizeOp
    operands:
      async_dependencies: {type: AsyncTokenType, variadic: true}
      spmat_a: SparseSpMatHandleType
      dnmat_b: SparseDnTensorHandleType
      dnmat_c: SparseDnTensorHandleType
    results: {buffer_szs: {type: index, variadic: true}, async_token: {type: AsyncTokenType, optional: true}}
    attributes:
      mode_a: {type: TransposeModeAttr, default: NON_TRANSPOSE, key: modeA}
      mode_b: {type: TransposeModeAttr, default: NON_TRANSPOSE, key: modeB}
      compute_type: {type: TypeAttr, key: computeType}
    draft_syntax:
      - " "
      - {use: async_dependencies, with: [async_token, async_dependencies]}
      - " $spmat_a"
      - {optional: "{$mode_a.short}"}
      - ", $dnmat_b"
      - {optional: "{$mode_b.short}"}
      - ", $dnmat_c {...} : $buffer_szs.type into $compute_type"
    unfinished:
      - directive AsyncDependencies
      - constraint AsyncTokenType
      - constraint SparseDnTensorHandleType
      - constraint SparseSpMatHandleType

  spmv:
    class: SpMVOp
    operands:
      async_dependencies: {type: AsyncTokenType, variadic: true}
      spmat_a: SparseSpMatHandleType
      dn_x: SparseDnTensorHandleType
      dn_y: SparseDnTensorHandleType
      buffer: MemRefType
    results: {async_token: {type: AsyncTokenType, optional: true}}
    attributes:
      mode_a: {type: TransposeModeAttr, default: NON_TRANSPOSE, key: modeA}
      compute_type: {type: TypeAttr, key: computeType}
    draft_syntax:
      - " "
      - {use: async_dependencies, with: [async_token, async_dependencies]}
      - " $spmat_a"
      - {optional: "{$mode_a.short}"}
      - ", $dn_x, $dn_y, $buffer {...} : $buffer.type into $compute_type"
    unfinished:
      - directive AsyncDependencies
      - constraint AsyncTokenType
      - constraint SparseDnTensorHandleType
      - constraint SparseSpMatHandleType

  spmv_buffer_size:
    class: SpMVBufferSizeOp
    operands:
      async_dependencies: {type: AsyncTokenType, variadic: true}
      spmat_a: SparseSpMatHandleType
      dn_x: SparseDnTensorHandleType
      dn_y: SparseDnTensorHandleType
    results: {buffer_sz: index, async_token: {type: AsyncTokenType, optional: true}}
    attributes:
      mode_a: {type: TransposeModeAttr, default: NON_TRANSPOSE, key: modeA}
      compute_type: {type: TypeAttr, key: computeType}
    draft_syntax:
      - " "
      - {use: async_dependencies, with: [async_token, async_dependencies]}
      - " $spmat_a"
      - {optional: "{$mode_a.short}"}
      - ", $dn_x, $dn_y {...} into $compute_type"
    unfinished:
      - directive AsyncDependencies
      - constraint AsyncTokenType
      - constraint SparseDnTensorHandleType
      - constraint SparseSpMatHandleType

  subgroup_broadcast:
    operands: {src: AnyType, lane: {type: i32, optional: true}}
    results: [result]
    attributes: {broadcast_type: BroadcastTypeAttr}
    traits: [elementwise]
    same_type: [result, src]
    syntax: [" $src, $broadcast_type.short", {optional: " $lane"}, " {...} : $result.type"]
    unfinished: [C++ verifier]

  subgroup_id: {like: LikeNumSubgroups}

  subgroup_mma_compute:
    operands:
      op_a: MMAMatrixOfSi8OrUi8OrF16OrF32OrF64
      op_b: MMAMatrixOfSi8OrUi8OrF16OrF32OrF64
      op_c: MMAMatrixOfI32OrF16OrF32OrF64
    results: {res: MMAMatrixType}
    attributes: {a_transpose: UnitAttr, b_transpose: UnitAttr}
    same_type: [op_c, res]
    syntax: " $op_a, $op_b, $op_c {...} : $op_a.type, $op_b.type -> $res.type"
    unfinished: [constraint MMAMatrixType, C++ verifier]

  subgroup_mma_constant_matrix:
    operands: {value: {type: si8 | ui8 | i32 | f16 | f32, equals: res.type.element_type}}
    results: {res: MMAMatrixType}
    syntax: " $value {...} : $res.type"
    unfinished: [constraint MMAMatrixType]

  subgroup_mma_elementwise:
    operands: {args: {type: MMAMatrixType, variadic: true}}
    results: {res: MMAMatrixType}
    attributes: {op_type: {type: MMAElementwiseOpAttr, key: opType}}
    syntax: " $op_type.short $args {...} : ($args.type) -> $res.type.wrapped"
    unfinished: [constraint MMAMatrixType]

  subgroup_mma_extract_thread_local:
    operands: {matrix: MMAMatrixType, indices: {type: index, variadic: true}}
    results: {res: {type: AnyIntegerOrFloat, equals: matrix.type.element_type}}
    syntax: " $matrix[$indices] {...} : $matrix.type -> $res.type"
    unfinished: [constraint MMAMatrixType]

  subgroup_mma_insert_thread_local:
    operands:
      value: {type: AnyIntegerOrFloat, equals: matrix.type.element_type}
      matrix: MMAMatrixType
      indices: {type: index, variadic: true}
    results: {res: MMAMatrixType}
    syntax: " $value, $matrix[$indices] {...} : $value.type, $matrix.type -> $res.type"
    unfinished: [constraint MMAMatrixType]

  subgroup_mma_load_matrix:
    operands: {src_memref: MMAMemRef, indices: {type: index, variadic: true}}
    results: {res: MMAMatrixType}
    attributes: {lead_dimension: {type: IndexAttr, key: leadDimension}, transpose: UnitAttr}
    syntax: " $src_memref[$indices] {...} : $src_memref.type -> $res.type"
    unfinished: [constraint MMAMatrixType, C++ verifier]

  subgroup_mma_store_matrix:
    operands:
      src: MMAMatrixOfSi8OrUi8OrI32OrF16OrF32OrF64
      dst_memref: MMAMemRef
      indices: {type: index, variadic: true}
    attributes: {lead_dimension: {type: IndexAttr, key: leadDimension}, transpose: UnitAttr}
    syntax: " $src, $dst_memref[$indices] {...} : $src.type, $dst_memref.type"
    unfinished: [constraint MMAMatrixType, C++ verifier]

  subgroup_reduce:
    operands: {value: AnyIntegerOrFloatOr1DVector}
    results: {result: AnyIntegerOrFloatOr1DVector}
    attributes:
      op: AllReduceOperationAttr
      uniform: UnitAttr
      cluster_size: {type: I32Attr, optional: true}
      cluster_stride: {type: I32Attr, default: 1}
    same_type: [value, result]
    draft_syntax:
      - " "
      - {use: all_reduce_operation, with: [op]}
      - " $value"
      - {optional: " uniform", when: uniform}
      - {optional: [" cluster(size = $cluster_size", {optional: ", stride = $cluster_stride"}, ")"]}
      - " {...} : ($operands.type) -> $results.type.wrapped"
    unfinished: [directive AllReduceOperation, C++ verifier]

  subgroup_size: {like: LikeNumSubgroups}

  terminator:
    parent: gpu.launch
    traits: [terminator]
    syntax: " {...}"

  thread_id: {like: Index}

  wait:
    operands: {async_dependencies: {type: AsyncTokenType, variadic: true}}
    results: {async_token: {type: AsyncTokenType, optional: true}}
    draft_syntax: [" ", {use: async_dependencies, with: [async_token, async_dependencies]}, " {...}"]
    unfinished: [directive AsyncDependencies, constraint AsyncTokenType]

  warp_execute_on_lane_0:
    operands: {laneid: index, args: {variadic: true}}
    results: {results: {variadic: true}}
    attributes: {warp_size: I64Attr}
    regions: {warp_region: {blocks: 1, filled: true, implicit_terminator: gpu.yield}}
    unfinished: [C++ syntax, C++ verifier]

  yield:
    operands: {values: {variadic: true}}
    traits: [terminator]
    syntax: [" {...}", {optional: " $values : $values.type"}]
