# Going from tensors to buffers, and placing those.
enums:
  LayoutMapOption: {cases: [InferLayoutMap, IdentityLayoutMap, FullyDynamicLayoutMap], stored_as: i32}

families:
  LoopIndependence: {like: Replacement, attributes: {num_loops: I64Attr}}

ops:
  bufferization.buffer_loop_hoisting:
    class: BufferLoopHoistingOp
    like: [Edit, TargetTyped]
    summary: Move allocations out of loops.
  bufferization.eliminate_empty_tensors:
    class: EliminateEmptyTensorsOp
    like: [Edit, TargetTyped]
    summary: Put slices of later destinations in place of empty tensors.
  structured.eliminate_empty_tensors:
    class: EliminateLinalgOpAnchoredEmptyTensorsOp
    like: [Edit, TargetTyped]
    summary: Put unused destinations of structured ops in place of empty tensors.
  memref.erase_dead_alloc_and_stores:
    class: MemRefEraseDeadAllocAndStoresOp
    like: [Edit, FullyTyped]
    summary: Remove the buffers and stores that nothing reads.
  memref.make_loop_independent:
    class: MemRefMakeLoopIndependentOp
    like: LoopIndependence
    summary: Give buffers a size that is the same in each round.
  tensor.make_loop_independent:
    class: MakeLoopIndependentOp
    like: LoopIndependence
    summary: Give tensors a size that is the same in each round.

  bufferization.empty_tensor_to_alloc_tensor:
    class: EmptyTensorToAllocTensorOp
    like: Rewrite
    summary: Turn empty tensors into ones that get a buffer of their own.
    operands: {target: '!transform.op<"tensor.empty">'}
    results: {transformed: '!transform.op<"bufferization.alloc_tensor">'}
    syntax: " $target {...} : ($operands.type) -> $results.type.wrapped"

  bufferization.one_shot_bufferize:
    class: OneShotBufferizeOp
    like: Replacement
    summary: Turn all tensors of a module or a function into buffers.
    attributes:
      function_boundary_type_conversion: {type: LayoutMapOption, optional: true}
      allow_return_allocs_from_loops: {type: BoolAttr, default: false}
      allow_unknown_ops: {type: BoolAttr, default: false}
      bufferize_function_boundaries: {type: BoolAttr, default: false}
      dump_alias_sets: {type: BoolAttr, default: false}
      test_analysis_only: {type: BoolAttr, default: false}
      print_conflicts: {type: BoolAttr, default: false}
      check_parallel_regions: {type: BoolAttr, default: true}
      memcpy_op: {type: StringAttr, default: memref.copy}
    syntax:
      - {optional: " layout{$function_boundary_type_conversion}"}
      - " $target {...} : ($target.type) -> $results.type.wrapped"
    verify:
      - {check: 'memcpy_op in ("memref.copy", "linalg.copy")', error: "cannot copy with '${memcpy_op}'"}
      - check: test_analysis_only or not (print_conflicts or dump_alias_sets)
        error: can show conflicts and aliases only with test_analysis_only

  memref.alloca_to_global:
    class: MemRefAllocaToGlobalOp
    like: Rewrite
    summary: Turn buffers on the stack into global ones.
    operands: {alloca: '!transform.op<"memref.alloca">'}
    results: {get_global: {type: OpHandle, name: getGlobal}, global: {type: OpHandle, name: global}}
    syntax: " $alloca {...} : ($operands.type) -> $results.type.wrapped"

  memref.multibuffer:
    class: MemRefMultiBufferOp
    like: Rewrite
    summary: Let the rounds of a loop take turns with several copies of a buffer.
    operands: {target: '!transform.op<"memref.alloc">'}
    results: {transformed: OpHandle}
    attributes: {factor: Positive, skip_analysis: UnitAttr}
    syntax: " $target {...} : ($operands.type) -> $results.type.wrapped"

  structured.bufferize_to_allocation:
    class: BufferizeToAllocationOp
    like: [Step, TargetTyped]
    summary: Give the result of each op a new buffer.
    results:
      allocated_buffer: {type: "!transform.any_value", name: allocated_buffer}
      new_ops: {type: "!transform.any_op", name: new_ops}
    attributes:
      memory_space: {type: AnyAttr, optional: true}
      memcpy_op: {type: StringAttr, default: bufferization.materialize_in_destination}
      alloc_op: {type: StringAttr, default: memref.alloc}
      bufferize_destination_only: UnitAttr
      emit_dealloc: UnitAttr
    derived: {consumed_handles: "[] if bufferize_destination_only else list(operands)", modifies_payload: "True"}
    verify:
      - check: memcpy_op in ("bufferization.materialize_in_destination", "memref.copy", "linalg.copy")
        error: cannot copy with '${memcpy_op}'
      - {check: 'alloc_op in ("memref.alloc", "memref.alloca")', error: "cannot allocate with '${alloc_op}'"}

  structured.promote:
    class: PromoteOp
    like: PlainReplacement
    summary: Let ops work on copies of their operands in new, dense buffers.
    attributes:
      operands_to_promote: {type: I64ArrayAttr, default: "[]"}
      use_full_tile_buffers: {type: BoolArrayAttr, default: "[]"}
      use_full_tiles_by_default: UnitAttr
      use_original_subview_size: UnitAttr
      use_alloca: UnitAttr
      memory_space: {type: AnyAttr, optional: true}
      mapping: {type: DeviceMappings, optional: true}
      alignment: {type: I64Attr, optional: true}

  structured.promote_tensor:
    class: PromoteTensorOp
    like: Edit
    summary: Ask that tensors get buffers of their own, in a given memory.
    operands: {tensor: ValueHandle}
    results: {promoted: "!transform.any_value"}
    attributes: {memory_space: {type: AnyAttr, optional: true}}
    syntax: [{optional: " to $memory_space"}, " $tensor {...} : $tensor.type"]
