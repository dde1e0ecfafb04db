# Tiling, fusing and splitting structured ops.
constraints:
  DeviceMapping:
    any_of: [scf.DeviceMapping, scf.DeviceMask]
    summary: a mapping to the processors or memories of a device
  DeviceMappings: {is: ArrayAttr, of: DeviceMapping}

functions:
  loop_handles:
    summary: A type of handle for each size that gives a loop.
    takes: {sizes: "list[int]"}
    value: "[AnyOpType() for n in sizes if n != 0]"

fragments:
  scalable_list:
    summary: "[%a, [4]], where the inner brackets go to `scalable_sizes`."
    takes: [dynamic, static]
    syntax:
      - {let: items, type: mixed, variadic: true, value: "merged(static, dynamic)"}
      - {let: flags, type: bool, variadic: true, value: "scalable_sizes[:len(items)]"}
      - "["
      - each: {optional: "[$items]", when: flags, else: $items}
      - "]"
      - require: not any(flag and n == -2**63 for n, flag in zip(static_part(items, -2**63), flags))
        error: only a number can be scalable
      - {set: {dynamic: dynamic_part(items), static: "static_part(items, -2**63)", scalable_sizes: flags}}
  packed_or_listed:
    summary: "*(%a), where one handle holds all sizes, or [%a, 4]."
    takes: [packed, dynamic, static]
    syntax:
      - optional: ["*($packed)", {set: {static: "[]"}}]
        when: packed
        else: {use: mixed_list, with: [dynamic, static]}

families:
  TileSizes:
    summary: Sizes are worked out at once for a parameter, and by new ops in the payload for a handle.
    like: Step
    operands: {target: OpHandle}
    derived: {consumed_handles: "[]", modifies_payload: "not any(isa(t, Param) for t in results.type)"}

ops:
  structured.tile_using_for:
    class: TileUsingForOp
    like: Rewrite
    summary: Cut ops into tiles, and go through those with scf.for.
    operands: {target: OpHandle, dynamic_sizes: {type: Size, variadic: true}}
    results:
      tiled_linalg_op: {type: OpHandle, name: tiled_linalg_op}
      loops: {type: OpHandle, variadic: true, usual: loop_handles(static_sizes), name: loops}
    attributes:
      static_sizes: {type: DenseI64ArrayAttr, optional: true, default: "[]", mixes: dynamic_sizes}
      interchange: {type: DenseI64ArrayAttr, optional: true, default: "[]"}
      scalable_sizes: {type: DenseBoolArrayAttr, optional: true, default: "[]", usual: "[False for _ in static_sizes]"}
    syntax:
      - " $target tile_sizes "
      - {use: scalable_list, with: [dynamic_sizes, static_sizes]}
      - {optional: " interchange = $interchange"}
      - " {...} : ($operands.type) -> $results.type.wrapped"
    verify:
      - {check: len(static_sizes) == len(scalable_sizes), error: needs to say of each size whether it is scalable}
      - check: len(loops) == len(loop_handles(static_sizes))
        error: needs a result for the loop of each size that is not 0
    bytecode: [{inner_tile_alignments: optional}]

  structured.tile_using_forall:
    class: TileUsingForallOp
    like: Rewrite
    summary: Cut ops into tiles, and go through those with scf.forall.
    operands:
      target: OpHandle
      num_threads: {type: Size, variadic: true}
      tile_sizes: {type: Size, variadic: true}
      packed_num_threads: {type: Size, optional: true}
      packed_tile_sizes: {type: Size, optional: true}
    results: {tiled_op: {type: OpHandle, name: tiled_op}, forall_op: {type: OpHandle, name: forall_op}}
    attributes:
      static_num_threads: {type: DenseI64ArrayAttr, optional: true, default: "[]", mixes: num_threads}
      static_tile_sizes: {type: DenseI64ArrayAttr, optional: true, default: "[]", mixes: tile_sizes}
      mapping: {type: DeviceMappings, optional: true}
    syntax:
      - " $target"
      - any_order:
          - syntax:
              - " num_threads "
              - {use: packed_or_listed, with: [packed_num_threads, num_threads, static_num_threads]}
            when: [packed_num_threads, num_threads, static_num_threads]
          - syntax: [" tile_sizes ", {use: packed_or_listed, with: [packed_tile_sizes, tile_sizes, static_tile_sizes]}]
            when: [packed_tile_sizes, tile_sizes, static_tile_sizes]
      - {optional: "(mapping = $mapping)"}
      - " {...} : ($operands.type) -> $results.type.wrapped"
    verify:
      - check: packed_num_threads is None or not static_num_threads
        error: cannot both list and pack its numbers of threads
      - {check: packed_tile_sizes is None or not static_tile_sizes, error: cannot both list and pack its tile sizes}
      - check: bool(static_num_threads or static_tile_sizes or present([packed_num_threads, packed_tile_sizes]))
        error: needs numbers of threads or tile sizes

  structured.tile_reduction_using_for:
    class: TileReductionUsingForOp
    like: Rewrite
    summary: Reduce tile by tile in an scf.for, and combine the partial results after it.
    operands: {target: OpHandle}
    results:
      fill_op: {type: OpHandle, variadic: true, usual: "[AnyOpType()]", name: fill_op}
      split_op: {type: OpHandle, name: split_op}
      combining_op: {type: OpHandle, name: combining_op}
      for_op: {type: OpHandle, name: for_op}
    attributes: {reduction_dims: {type: I64ArrayAttr, default: "[]"}, tile_sizes: {type: I64ArrayAttr, default: "[]"}}
    syntax:
      - " $target"
      - {optional: " reduction_dims = $reduction_dims"}
      - " by tile_sizes = $tile_sizes {...} : ($operands.type) -> $results.type.wrapped"

  structured.tile_reduction_using_forall:
    class: TileReductionUsingForallOp
    like: Rewrite
    summary: Reduce tile by tile in an scf.forall, and combine the partial results after it.
    operands: {target: OpHandle}
    results:
      fill_op: {type: OpHandle, variadic: true, usual: "[AnyOpType()]", name: fill_op}
      split_op: {type: OpHandle, name: split_op}
      combining_op: {type: OpHandle, name: combining_op}
      forall_op: {type: OpHandle, name: forall_op}
    attributes:
      reduction_dims: {type: I64ArrayAttr, default: "[]"}
      num_threads: {type: DenseI64ArrayAttr, default: "[]"}
      tile_sizes: {type: DenseI64ArrayAttr, default: "[]"}
      mapping: {type: DeviceMappings, optional: true}
    syntax:
      - " $target"
      - {optional: " reduction_dims = $reduction_dims"}
      - " by"
      - {optional: " num_threads = $num_threads"}
      - {optional: " tile_sizes = $tile_sizes"}
      - {optional: " mapping = $mapping"}
      - " {...} : ($operands.type) -> $results.type.wrapped"

  structured.scalarize:
    class: ScalarizeOp
    like: Rewrite
    summary: Tile each dynamic dimension by 1.
    operands: {target: OpHandle}
    results: {result: OpHandle}
    syntax: " $target {...} : ($target.type) -> $result.type"

  structured.gpu.map_copy_to_threads:
    class: MapCopyToThreadsOp
    like: Rewrite
    summary: Spread a copy or a padding over the threads of a block.
    operands: {target: OpHandle}
    results: {forall_op: {type: OpHandle, name: forall_op}, tiled_op: {type: OpHandle, name: tiled_op}}
    attributes: {total_num_threads: I64Attr, desired_bit_alignment: I64Attr}
    syntax:
      - " $target total_num_threads = $total_num_threads desired_bit_alignment = $desired_bit_alignment"
      - " {...} : ($operands.type) -> $results.type.wrapped"

  structured.multitile_sizes:
    class: MultiTileSizesOp
    like: TileSizes
    summary: Two tile sizes that cover a dimension exactly, and the point at which to go from one to the other.
    results:
      low_size: {type: OpHandle | Param, name: low_size}
      high_size: {equals: low_size.type, name: high_size}
      split_point: {equals: low_size.type, name: split_point}
    attributes: {dimension: I64Attr, target_size: I64Attr, divisor: {type: I64Attr, default: 1}}
    syntax: " $target {...} : ($target.type) -> $low_size.type.wrapped"

  structured.continuous_tile_sizes:
    class: ContinuousTileSizesOp
    like: TileSizes
    summary: Ever smaller tile sizes that cover a dimension, and how much of it each covers.
    results:
      tile_sizes: {type: OpHandle | Param, name: tile_sizes}
      chunk_sizes: {equals: tile_sizes.type, name: chunk_sizes}
    attributes: {dimension: Natural, target_size: Natural}
    syntax: " $target {...} : ($target.type) -> $tile_sizes.type.wrapped"

  structured.split:
    class: SplitOp
    like: Rewrite
    summary: Cut ops into parts along one dimension.
    operands: {target: OpHandle, dynamic_chunk_sizes: {type: Size, optional: true}}
    results: {split_list: {type: OpHandle, implied: target.type}}
    attributes: {dimension: I64Attr, static_chunk_sizes: {type: I64Attr, usual: -2**63}, multiway: UnitAttr}
    syntax:
      - " $target after "
      - optional: [$dynamic_chunk_sizes, {set: {static_chunk_sizes: -2**63}}]
        else: [{let: point, type: int64, value: static_chunk_sizes}, $point, {set: {static_chunk_sizes: point}}]
      - "  {...} : $target.type"
      - {if: dynamic_chunk_sizes is not None, then: ", $dynamic_chunk_sizes.type"}
    verify:
      - check: (static_chunk_sizes == -2**63) == (dynamic_chunk_sizes is not None)
        error: needs either a static or a dynamic size

  structured.split_reduction:
    class: SplitReductionOp
    like: [Rewrite, FullyTyped]
    summary: Turn a reduction into parallel partial ones, and one that combines them.
    results:
      init_or_alloc_op: {type: OpHandle, name: init_or_alloc_op}
      fill_op: {type: OpHandle, name: fill_op}
      split_linalg_op: {type: OpHandle, name: split_linalg_op}
      combining_linalg_op: {type: OpHandle, name: combining_linalg_op}
    attributes:
      split_factor: {type: I64Attr, default: 0}
      insert_split_dimension: {type: I64Attr, default: 0}
      inner_parallel: UnitAttr
      use_scaling_algorithm: UnitAttr
      use_alloc: UnitAttr

  structured.fuse:
    class: FuseOp
    like: Rewrite
    summary: Tile ops, and move the ops that make their operands into the loops.
    operands:
      target: OpHandle
      tile_sizes: {type: Size, variadic: true}
      tile_interchange: {type: Size, variadic: true}
    results:
      transformed: {type: OpHandle, name: transformed}
      loops:
        type: OpHandle
        variadic: true
        usual: "loop_handles([1] if use_forall else static_tile_sizes)"
        name: loops
    attributes:
      static_tile_sizes: {type: DenseI64ArrayAttr, optional: true, default: "[]", mixes: tile_sizes}
      static_tile_interchange: {type: DenseI64ArrayAttr, optional: true, default: "[]", mixes: tile_interchange}
      apply_cleanup: UnitAttr
      use_forall: UnitAttr
    syntax:
      - " $target"
      - any_order:
          - syntax: [" tile_sizes ", {use: mixed_list, with: [tile_sizes, static_tile_sizes]}]
            when: [tile_sizes, static_tile_sizes]
          - syntax: [" interchange ", {use: mixed_list, with: [tile_interchange, static_tile_interchange]}]
            when: [tile_interchange, static_tile_interchange]
      - " {...} : ($operands.type) -> $results.type.wrapped"
    verify:
      - check: len(static_tile_interchange) <= len(static_tile_sizes)
        error: cannot order more loops than it has sizes
      - check: all(0 <= n < len(static_tile_sizes) for n in static_tile_interchange if n != -2**63)
        error: can order only the loops for which it has sizes
      - check: "unique([n for n in static_tile_interchange if n != -2**63])"
        error: cannot name a loop twice in its order
      - check: len(loops) == len(loop_handles([1] if use_forall else static_tile_sizes))
        error: needs a result for each loop that it makes
    bytecode: [{inner_tile_alignments: optional, packed_tile_sizes: operand 3}]

  structured.fuse_into_containing_op:
    class: FuseIntoContainingOp
    like: Rewrite
    summary: Move ops into a loop that uses their results, tile by tile.
    operands: {producer_op: OpHandle, containing_op: OpHandle}
    results: {fused_op: {type: OpHandle, name: fused_op}, new_containing_op: {type: OpHandle, name: new_containing_op}}
    syntax: " $producer_op into $containing_op {...} : ($operands.type) -> $results.type.wrapped"
    bytecode: [{inner_tile_alignments: optional}]
