constraints:
  WorkgroupBuffer: {is: MemRefType, where: space_number(self) == 3, summary: a memref in the memory space 3}
  PrivateBuffer: {is: MemRefType, where: space_number(self) == 5, summary: a memref in the memory space 5}
  MatrixElement: f16 | f32
  MatrixFill: MatrixElement
  FactorMatrix: MMAMatrixType
  SumMatrix: MMAMatrixType
  StoredMatrix: MMAMatrixType
  MatrixBuffer:
    is: MemRefType
    of: MatrixElement
    where: space_number(self) in (0, 1, 3)
    summary: a memref of f16 or f32 in the memory space 0, 1 or 3

functions:
  space_number:
    takes: {t: MemRefType}
    value: 0 if t.memory_space is None else t.memory_space.value
  reduces:
    takes: {reduction: AllReduceOperation, t: Type}
    value: isa(t, IntegerType) or word(reduction) not in ("and", "or", "xor")

ops:
  all_reduce:
    summary: Combine a value from all threads of the block.
    like: AllReduce
    with: [AnyType]
    syntax: [" ", {optional: " $op.word"}, " $value $body {...} : ($operands.type) -> $results.type.wrapped"]

  alloc:
    summary: Allocate memory on the device.
    like: Alloc
    syntax: [{use: async}, " ($dynamic_sizes)", {optional: "[$symbol_operands]"}, " {...} : $memref.type"]

  func:
    summary: Define a kernel, or a function that kernels call.
    class: GPUFuncOp
    like: DeviceFunction
    attributes: {workgroup_attributions: {type: I64Attr, default: 0, usual: len(workgroup_buffers.type)}}
    syntax:
      - {use: kernel_header}
      - optional: [" workgroup(", {each: {use: attribution, with: [workgroup_buffers]}}, ")"]
      - {set: {workgroup_attributions: len(workgroup_buffers)}}
      - optional: [" private(", {each: {use: attribution, with: [private_buffers]}}, ")"]
      - {optional: " kernel", when: kernel}
      - " attributes {...} $body"

  lane_id:
    summary: The place of this thread in its subgroup.
    results: {result: index}
    traits: [pure]
    syntax: " {...}"

  launch:
    summary: Run a region on a grid of blocks of threads.
    like: Launch
    operands: {dynamic_shared_memory_size: {type: i32, optional: true}}
    regions:
      body:
        blocks: 1..
        usual_terminator: gpu.terminator
        arguments:
          block_id_x: LaunchArgument
          block_id_y: LaunchArgument
          block_id_z: LaunchArgument
          thread_id_x: LaunchArgument
          thread_id_y: LaunchArgument
          thread_id_z: LaunchArgument
          grid_dim_x: LaunchArgument
          grid_dim_y: LaunchArgument
          grid_dim_z: LaunchArgument
          block_dim_x: LaunchArgument
          block_dim_y: LaunchArgument
          block_dim_z: LaunchArgument
    syntax: [{use: launch_prefix}, {use: launch_sizes}, " $body {...}"]

  launch_func:
    summary: Run a kernel on a grid of blocks of threads.
    like: [Sized, LaunchFunc]
    with: [index]
    operands:
      dynamic_shared_memory_size: {type: i32, optional: true}
      operands: {variadic: true}
    derived: {kernel_operands: operands}
    syntax:
      - {use: async}
      - " $kernel"
      - {use: launch_func_sizes}
      - {optional: " dynamic_shared_memory_size $dynamic_shared_memory_size"}
      - " "
      - optional: ["args(", {each: "$operands.name : $operands.type"}, ")"]
      - " {...}"

  module:
    summary: Hold the code that is compiled for the device.
    class: GPUModuleOp
    attributes: {sym_name: SymbolName}
    regions: {body: {blocks: 1, filled: true, implicit_terminator: gpu.module_end}}
    traits: [isolated, symbol_table, symbol]
    syntax: " $sym_name attributes {...} $body"

  module_end:
    summary: End a gpu.module.
    parent: gpu.module
    traits: [terminator]
    syntax: " {...}"

  printf:
    summary: Print formatted text from the device.
    like: Print
    syntax: [" $format {...}", {optional: " $args : $args.type"}]
    waive: {read_back: MLIR's syntax ends in a part that may be absent}

  shuffle:
    summary: Read a value from another lane of the subgroup.
    operands: {value: i32 | f32, offset: i32, width: i32}
    results: {result: {type: i32 | f32, name: result}, valid: {type: i1, name: valid}}
    attributes: {mode: ShuffleModeAttr}
    same_type: [value, result]
    traits: [pure]
    syntax: " $mode.short $value, $offset, $width {...} : $value.type"

  subgroup_mma_elementwise:
    summary: Apply an operation to each element of matrices.
    operands: {args: {type: MMAMatrixType, variadic: true}}
    results: {res: {type: MMAMatrixType, usual: "args.type[0]"}}
    attributes: {operation: MMAElementwiseOpAttr}
    traits: [pure]
    syntax: " $operation.short $args {...} : ($args.type) -> $res.type.wrapped"

  yield: {like: Yield, summary: Give the result of a reduction's body.}
