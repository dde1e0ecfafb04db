version: 1
dialect: gpu
release: 15
allow_unknown_types: true

enums:
  AllReduceOperation: {cases: [add, and, max, min, mul, or, xor]}
  Dimension2: {cases: [x, y, z]}
  ShuffleMode: {cases: {xor: 0, up: 2, down: 1, idx: 3}}
  MMAElementwiseOp: {cases: [addf, mulf, maxf, minf, divf]}
  Processor: {cases: [block_x, block_y, block_z, thread_x, thread_y, thread_z, sequential]}

constraints:
  AsyncTokenType: {is: AnyType, summary: AsyncTokenType (not checked)}
  TypeOfFunction: {is: TypeAttr, of: FunctionType}
  I32OrF32: i32 | f32
  MMAMatrixType: {is: AnyType, summary: MMAMatrixType (not checked)}
  MMAMatrixOfF16OrF32: {is: MMAMatrixType, of: f16 | f32}
  MemRefOfF16OrF32: {is: MemRefType, of: f16 | f32}

attributes:
  all_reduce_op:
    class: AllReduceOperationAttr
    enum: AllReduceOperation
    syntax: " $value"

  dim:
    class: DimensionAttr
    enum: Dimension2
    syntax: " $value"

  loop_dim_map:
    class: ParallelLoopDimMappingAttr
    parameters: {processor: Processor, map: AffineMapAttr, bound: AffineMapAttr}
    syntax: ["<", {struct: all}, ">"]

  mma_element_wise:
    class: MMAElementwiseOpAttr
    enum: MMAElementwiseOp
    syntax: " $value"

  shuffle_mode:
    enum: ShuffleMode
    syntax: " $value"

families:
  Index:
    results: {result: index}
    attributes: {dimension: DimensionAttr}
    syntax: " $dimension.short {...}"

  LikeNumSubgroups:
    results: {result: index}
    syntax: " {...} : $result.type"

ops:
  all_reduce:
    operands: [value]
    results: [result]
    attributes: {op: {type: AllReduceOperationAttr, optional: true}}
    regions: [body]
    traits: [isolated]
    same_type: [value, result]
    draft_syntax:
      - " "
      - {use: all_reduce_operation, with: [op]}
      - " $value $body {...} : ($operands.type) -> $results.type.wrapped"
    unfinished: [directive AllReduceOperation, C++ verifier]

  alloc:
    operands:
      async_dependencies: {type: AsyncTokenType, variadic: true}
      dynamic_sizes: {type: index, variadic: true}
      symbol_operands: {type: index, variadic: true}
    results: {memref: MemRefType, async_token: {type: AsyncTokenType, optional: true}}
    draft_syntax:
      - " "
      - {use: async_dependencies, with: [async_token, async_dependencies]}
      - " ($dynamic_sizes)"
      - {optional: "[$symbol_operands]"}
      - " {...} : $memref.type"
    unfinished: [directive AsyncDependencies, constraint AsyncTokenType, C++ verifier]

  barrier:
    syntax: " {...}"

  block_dim: {like: Index}
  block_id: {like: Index}

  dealloc:
    operands: {async_dependencies: {type: AsyncTokenType, variadic: true}, memref: MemRefType}
    results: {async_token: {type: AsyncTokenType, optional: true}}
    draft_syntax:
      - " "
      - {use: async_dependencies, with: [async_token, async_dependencies]}
      - " $memref {...} : $memref.type"
    unfinished: [directive AsyncDependencies, constraint AsyncTokenType]

  func:
    class: GPUFuncOp
    attributes: {function_type: TypeOfFunction}
    regions: [body]
    parent: gpu.module
    traits: [isolated, symbol]
    unfinished: [trait FunctionOpInterface, C++ syntax]

  global_id: {like: Index}
  grid_dim: {like: Index}

  host_register:
    operands: {value: UnrankedMemRefType}
    syntax: " $value {...} : $value.type"

  lane_id:
    results: {result: index}
    syntax: " {...}"

  launch:
    operands:
      async_dependencies: {type: AsyncTokenType, variadic: true}
      grid_size_x: index
      grid_size_y: index
      grid_size_z: index
      block_size_x: index
      block_size_y: index
      block_size_z: index
      dynamic_shared_memory_size: {type: i32, optional: true}
    results: {async_token: {type: AsyncTokenType, optional: true}}
    regions: [body]
    unfinished: [C++ syntax, constraint AsyncTokenType, C++ verifier]

  launch_func:
    operands:
      async_dependencies: {type: AsyncTokenType, variadic: true}
      grid_size_x: index
      grid_size_y: index
      grid_size_z: index
      block_size_x: index
      block_size_y: index
      block_size_z: index
      dynamic_shared_memory_size: {type: i32, optional: true}
      operands: {variadic: true}
    results: {async_token: {type: AsyncTokenType, optional: true}}
    attributes: {kernel: SymbolRefAttr}
    draft_syntax:
      - " "
      - {use: async_dependencies, with: [async_token, async_dependencies]}
      - " $kernel blocks in ($grid_size_x, $grid_size_y, $grid_size_z) threads in ($block_size_x, $block_size_y, $block_size_z)"
      - {optional: " dynamic_shared_memory_size $dynamic_shared_memory_size"}
      - " "
      - {use: launch_func_operands, with: [operands]}
      - " {...}"
    unfinished: [directive AsyncDependencies, directive LaunchFuncOperands, constraint AsyncTokenType, C++ verifier]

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
    regions: {body: {blocks: 1, filled: true, implicit_terminator: gpu.module_end}}
    traits: [data_layout, isolated, symbol_table, symbol]
    unfinished: [C++ syntax]

  module_end:
    traits: [terminator]
    parent: gpu.module
    syntax: " {...}"

  num_subgroups: {like: LikeNumSubgroups}

  printf:
    operands: {args: {type: IntegerType | index | FloatType, variadic: true}}
    attributes: {format: StringAttr}
    syntax: [" $format {...}", {optional: " $args : $args.type"}]

  return:
    operands: {operands: {variadic: true}}
    parent: gpu.func
    traits: [terminator]
    syntax: [" {...}", {optional: " $operands : $operands.type"}]
    unfinished: [C++ verifier]

  set_default_device:
    operands: {dev_index: i32}
    syntax: " {...} $dev_index"

  shuffle:
    operands: {value: I32OrF32, offset: i32, width: i32}
    results: {result: I32OrF32, valid: i1}
    attributes: {mode: ShuffleModeAttr}
    same_type: [value, result]
    syntax: " $mode.short $value, $offset, $width {...} : $value.type"

  subgroup_id: {like: LikeNumSubgroups}

  subgroup_mma_compute:
    operands: {op_a: MMAMatrixOfF16OrF32, op_b: MMAMatrixOfF16OrF32, op_c: MMAMatrixOfF16OrF32}
    results: {res: MMAMatrixType}
    same_type: [op_c, res]
    syntax: " $op_a, $op_b, $op_c {...} : $op_a.type, $op_b.type -> $res.type"
    unfinished: [constraint MMAMatrixType, C++ verifier]

  subgroup_mma_constant_matrix:
    operands: {value: {type: f16 | f32, equals: res.type.element_type}}
    results: {res: MMAMatrixType}
    syntax: " $value {...} : $res.type"
    unfinished: [constraint MMAMatrixType]

  subgroup_mma_elementwise:
    operands: {args: {type: MMAMatrixType, variadic: true}}
    results: {res: MMAMatrixType}
    attributes: {operation: MMAElementwiseOpAttr}
    syntax: " $operation.short $args {...} : ($args.type) -> $res.type.wrapped"
    unfinished: [constraint MMAMatrixType]

  subgroup_mma_load_matrix:
    operands: {src_memref: MemRefOfF16OrF32, indices: {type: index, variadic: true}}
    results: {res: MMAMatrixType}
    attributes: {lead_dimension: {type: IndexAttr, key: leadDimension}}
    syntax: " $src_memref[$indices] {...} : $src_memref.type -> $res.type"
    unfinished: [constraint MMAMatrixType, C++ verifier]

  subgroup_mma_store_matrix:
    operands: {src: MMAMatrixOfF16OrF32, dst_memref: MemRefOfF16OrF32, indices: {type: index, variadic: true}}
    attributes: {lead_dimension: {type: IndexAttr, key: leadDimension}}
    syntax: " $src, $dst_memref[$indices] {...} : $src.type, $dst_memref.type"
    unfinished: [constraint MMAMatrixType, C++ verifier]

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

  yield: {operands: {values: {variadic: true}}, traits: [terminator]}
