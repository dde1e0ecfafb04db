# Mapping work to GPUs.
fragments:
  subgroup_layout:
    syntax:
      - " sg_layout = "
      - {use: mixed_list, with: [sg_layout, static_sg_layout]}
      - " sg_data = "
      - {use: mixed_list, with: [sg_data, static_sg_data]}
      - optional: [" inst_data = ", {use: mixed_list, with: [inst_data, static_inst_data]}]
        when: [inst_data, static_inst_data]
      - {optional: " slice_dims = $slice_dims"}

families:
  Layout:
    operands:
      target: OpHandle
      sg_layout: {type: Size, variadic: true}
      sg_data: {type: Size, variadic: true}
      inst_data: {type: Size, variadic: true}

ops:
  gpu.map_forall_to_blocks:
    class: MapForallToBlocks
    like: Rewrite
    summary: Spread the outermost scf.forall over the blocks of a launch.
    operands: {target: OpHandle}
    results: {result: OpHandle}
    attributes: {grid_dims: {type: DenseI64ArrayAttr, optional: true, default: "[]"}, generate_gpu_launch: UnitAttr}
    syntax:
      - " $target"
      - {optional: " generate_gpu_launch", when: generate_gpu_launch}
      - {optional: " grid_dims = $grid_dims"}
      - " {...} : ($target.type) -> $result.type.wrapped"
    verify: [{check: "len(grid_dims) in (0, 3)", error: needs three sizes for its grid or none}]

  gpu.map_nested_forall_to_threads:
    class: MapNestedForallToThreads
    like: Rewrite
    summary: Spread each scf.forall in a launch over the threads of a block.
    operands: {target: OpHandle}
    results: {result: OpHandle}
    attributes:
      block_dims: {type: DenseI64ArrayAttr, default: "[]"}
      sync_after_distribute: {type: BoolAttr, default: true}
      warp_size: {type: I64Attr, default: 32}
    syntax:
      - " $target block_dims = $block_dims"
      - {optional: " sync_after_distribute = $sync_after_distribute"}
      - {optional: " warp_size = $warp_size"}
      - " {...} : ($target.type) -> $result.type.wrapped"

  nvgpu.rewrite_copy_as_tma:
    class: RewriteCopyAsTmaOp
    like: [Rewrite, FullyTyped]
    summary: Let the tensor memory accelerator do copies.
  nvgpu.rewrite_matmul_as_mma_sync:
    class: RewriteMatmulAsMmaSyncOp
    like: [Rewrite, FullyTyped]
    summary: Let the matrix units of a warp do matrix products.

  nvgpu.create_async_groups:
    class: CreateAsyncGroupsOp
    like: [Rewrite, FullyTyped]
    summary: Make the copies into shared memory asynchronous, in groups.
    results: {result: OpHandle}
    attributes: {bypass_l1: UnitAttr}

  nvgpu.pipeline_shared_memory_copies:
    class: PipelineSharedMemoryCopiesOp
    like: Rewrite
    summary: Start the copies into shared memory some rounds ahead.
    operands: {for_op: OpHandle}
    results: {result: OpHandle}
    attributes:
      depth: I64Attr
      peel_epilogue: UnitAttr
      failure_propagation_mode: {type: FailurePropagationMode, default: suppress}
    syntax: " failures($failure_propagation_mode) $for_op {...} : ($operands.type) -> $results.type.wrapped"

  xegpu.get_desc_op:
    class: GetDescOp
    like: Query
    summary: The op that makes the descriptor from which a value comes.
    operands: {target: ValueHandle}
    results: {desc_handle: OpHandle}
    syntax: " $target {...} : ($operands.type) -> $results.type.wrapped"

  xegpu.set_desc_layout:
    class: SetDescLayoutOp
    like: [Rewrite, Layout]
    summary: Give a descriptor a layout.
    results: {transformed: OpHandle}
    attributes:
      static_sg_layout: {type: DenseI64ArrayAttr, optional: true, default: "[]", mixes: sg_layout}
      static_sg_data: {type: DenseI64ArrayAttr, optional: true, default: "[]", mixes: sg_data}
      static_inst_data: {type: DenseI64ArrayAttr, optional: true, default: "[]", mixes: inst_data}
      slice_dims: {type: DenseI64ArrayAttr, optional: true, default: "[]"}
    syntax: [" $target", {use: subgroup_layout}, " {...} : ($operands.type) -> $results.type.wrapped"]

  xegpu.set_op_layout_attr:
    class: SetOpLayoutAttrOp
    like: [Edit, Layout]
    summary: Note the layout of one operand or result on an op.
    attributes:
      index: {type: I64Attr, optional: true, default: 0}
      static_sg_layout: {type: DenseI64ArrayAttr, optional: true, default: "[]", mixes: sg_layout}
      static_sg_data: {type: DenseI64ArrayAttr, optional: true, default: "[]", mixes: sg_data}
      static_inst_data: {type: DenseI64ArrayAttr, optional: true, default: "[]", mixes: inst_data}
      slice_dims: {type: DenseI64ArrayAttr, optional: true, default: "[]"}
      result: UnitAttr
    syntax:
      - " $target"
      - {optional: " result", when: result}
      - {optional: " index = $index"}
      - {use: subgroup_layout}
      - " {...} : $operands.type"

  xegpu.set_gpu_launch_threads:
    class: SetGPULaunchThreadsOp
    like: Edit
    summary: Set the number of threads of a launch.
    operands: {target: OpHandle, threads: {type: Size, variadic: true}}
    attributes: {static_threads: {type: DenseI64ArrayAttr, optional: true, default: "[]", mixes: threads}}
    syntax: [" $target threads = ", {use: mixed_list, with: [threads, static_threads]}, " {...} : $operands.type"]

  xegpu.insert_prefetch:
    class: InsertPrefetchOp
    like: Edit
    summary: Fetch the tiles that a loop loads some rounds ahead.
    operands: {target: ValueHandle, dynamic_nb_prefetch: {type: Size, optional: true}}
    results: {desc_op: OpHandle}
    attributes: {static_nb_prefetch: {type: I64Attr, optional: true, default: 1}}
    syntax:
      - " $target nb_prefetch ="
      - {optional: " $dynamic_nb_prefetch", else: " $static_nb_prefetch"}
      - " {...} : ($operands.type) -> $results.type.wrapped"

  xegpu.convert_layout:
    class: ConvertLayoutOp
    like: Edit
    summary: Convert a value from one layout to another before its first use.
    operands:
      target: ValueHandle
      input_sg_layout: {type: Size, variadic: true}
      input_sg_data: {type: Size, variadic: true}
      input_inst_data: {type: Size, variadic: true}
      target_sg_layout: {type: Size, variadic: true}
      target_sg_data: {type: Size, variadic: true}
      target_inst_data: {type: Size, variadic: true}
    results: {new_convert_op: OpHandle}
    attributes:
      static_input_sg_layout: {type: DenseI64ArrayAttr, optional: true, default: "[]", mixes: input_sg_layout}
      static_input_sg_data: {type: DenseI64ArrayAttr, optional: true, default: "[]", mixes: input_sg_data}
      static_input_inst_data: {type: DenseI64ArrayAttr, optional: true, default: "[]", mixes: input_inst_data}
      static_target_sg_layout: {type: DenseI64ArrayAttr, optional: true, default: "[]", mixes: target_sg_layout}
      static_target_sg_data: {type: DenseI64ArrayAttr, optional: true, default: "[]", mixes: target_sg_data}
      static_target_inst_data: {type: DenseI64ArrayAttr, optional: true, default: "[]", mixes: target_inst_data}
    syntax:
      - " $target input_sg_layout = "
      - {use: mixed_list, with: [input_sg_layout, static_input_sg_layout]}
      - " input_sg_data = "
      - {use: mixed_list, with: [input_sg_data, static_input_sg_data]}
      - optional: [" input_inst_data = ", {use: mixed_list, with: [input_inst_data, static_input_inst_data]}]
        when: [input_inst_data, static_input_inst_data]
      - " target_sg_layout = "
      - {use: mixed_list, with: [target_sg_layout, static_target_sg_layout]}
      - " target_sg_data = "
      - {use: mixed_list, with: [target_sg_data, static_target_sg_data]}
      - optional: [" target_inst_data = ", {use: mixed_list, with: [target_inst_data, static_target_inst_data]}]
        when: [target_inst_data, static_target_inst_data]
      - " {...} : ($operands.type) -> $results.type.wrapped"
    bytecode: [{input_order: optional, target_order: optional}]
