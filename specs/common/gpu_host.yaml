hooks: [gpu_launches.py]

annotations:
  container_module:
    placed: [op]
    verify:
      - when: isa(op.attributes[key], UnitAttr)
        check: isa(op, "builtin.module")
        error: cannot hold kernels, since it is no builtin.module
      - {when: "isa(op.attributes[key], UnitAttr)", hook: check_launched_kernels}

fragments:
  async:
    summary: "async [%a, %b], of which either part may be absent."
    syntax:
      - " "
      - optional: [async, {require: result_count > 0, error: an async op needs names for its results}]
        when: async_token
      - optional: [{if: async_token, then: " "}, "[$async_dependencies]"]
        when: async_dependencies
  launch_prefix:
    summary: Like `async`, but there are no dependencies without the keyword.
    syntax:
      - optional:
          - " async"
          - {require: result_count > 0, error: an async launch needs a name for its token}
          - {optional: " [$async_dependencies]"}
        when: async_token
        else: {optional: "[]", when: "False"}
  launch_sizes:
    syntax:
      - " blocks($block_id_x, $block_id_y, $block_id_z)"
      - " in ($grid_dim_x = $grid_size_x, $grid_dim_y = $grid_size_y, $grid_dim_z = $grid_size_z)"
      - " threads($thread_id_x, $thread_id_y, $thread_id_z)"
      - " in ($block_dim_x = $block_size_x, $block_dim_y = $block_size_y, $block_dim_z = $block_size_z)"
      - {optional: " dynamic_shared_memory_size $dynamic_shared_memory_size"}
  launch_func_sizes:
    syntax:
      - " blocks in ($grid_size_x, $grid_size_y, $grid_size_z)"
      - " threads in ($block_size_x, $block_size_y, $block_size_z)"

constraints:
  # A launch prints no types for these, and does not check them.
  LaunchArgument: {is: AnyType, implied: index}

families:
  Dependent:
    operands: {async_dependencies: {type: AsyncTokenType, variadic: true}}
  Async:
    like: Dependent
    results: {async_token: {type: AsyncTokenType, optional: true}}
  Sized:
    takes: [T]
    like: Async
    operands: {grid_size_x: T, grid_size_y: T, grid_size_z: T, block_size_x: T, block_size_y: T, block_size_z: T}
  Launch:
    like: Sized
    with: [index]
    verify_regions:
      - check: not stray_exits(body)
        at: stray_exits(body)[0]
        error: cannot leave a gpu.launch; only gpu.terminator can
  LaunchFunc:
    attributes: {kernel: SymbolRefAttr}
    methods: {symbol_references: kernel_reference}
    verify:
      - check: isa(ancestor(self, "builtin.module").attributes.get("gpu.container_module"), UnitAttr)
        error: needs the nearest builtin.module to have the attribute 'gpu.container_module'
  Alloc:
    like: Dependent
    operands: {dynamic_sizes: {type: index, variadic: true}, symbol_operands: {type: index, variadic: true}}
    results:
      memref: {type: MemRefType, name: memref}
      async_token: {type: AsyncTokenType, optional: true, name: asyncToken}
    effects: {allocate: memref}
    verify:
      - check: len(dynamic_sizes) == memref.type.shape.count(None)
        error: needs one size for each '?' in ${memref.type}
      - check: len(symbol_operands) == layout_symbols(memref.type)
        error: needs one operand for each symbol in the layout of ${memref.type}
  HostMapping:
    operands: {value: UnrankedMemRefType}
    syntax: " $value {...} : $value.type"

functions:
  last_ops: {takes: {region: Region}, value: "[block.operations[-1] for block in region.blocks]"}
  stray_exits:
    takes: {region: Region}
    value: '[op for op in last_ops(region) if not op.successors and not isa(op, "gpu.terminator")]'

ops:
  dealloc:
    summary: Free memory on the device.
    like: Async
    operands: {memref: MemRefType}
    effects: {free: memref}
    syntax: [{use: async}, " $memref {...} : $memref.type"]

  host_register: {like: HostMapping, summary: Let the device reach a buffer of the host.}

  memcpy:
    summary: Copy one buffer to another.
    like: Async
    operands: {dst: MemRefType, src: MemRefType}
    effects: {read: src, write: dst}
    syntax: [{use: async}, " $dst, $src : $dst.type, $src.type {...}"]
    verify:
      - {check: element(dst.type) == element(src.type), error: needs buffers of one element type}
      - {check: "same_shape(dst.type, src.type)", error: needs buffers of one shape}

  memset:
    summary: Fill a buffer with a value.
    like: Async
    operands: {dst: MemRefType, value: AnyType}
    effects: {write: dst}
    syntax: [{use: async}, " $dst, $value : $dst.type, $value.type {...}"]
    verify:
      - {check: element(dst.type) == element(value.type), error: needs a value of the buffer's element type}

  set_default_device:
    summary: Choose the device for the ops that follow.
    operands: {dev_index: i32}
    effects: {write: anywhere}
    syntax: " {...} $dev_index"

  terminator:
    summary: End the body of a launch.
    parent: gpu.launch
    traits: [terminator, pure, speculatable]
    syntax: " {...}"

  wait:
    summary: Wait for tokens, or join them into one.
    like: Async
    syntax: [{use: async}, " {...}"]
