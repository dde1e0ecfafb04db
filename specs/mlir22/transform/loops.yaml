# Rewriting loops, branches and the arithmetic of their bounds.
constraints:
  ForHandle: '!transform.op<"scf.for">'

families:
  LoopConversion:
    like: [Rewrite, FullyTyped]
    results: {transformed: {type: OpHandle, variadic: true, usual: "[AnyOpType()]"}}
  Unrolling:
    like: [Rewrite, TargetTyped]
    attributes: {factor: Positive}

ops:
  loop.coalesce: {like: Replacement, summary: Make one loop of a perfect nest.}
  loop.forall_to_for: {class: ForallToForOp, like: LoopConversion, summary: Turn scf.forall into a nest of scf.for.}
  loop.forall_to_parallel:
    class: ForallToParallelOp
    like: LoopConversion
    summary: Turn scf.forall into scf.parallel.
  loop.parallel_for_to_nested_fors:
    class: ParallelForToNestedForOps
    like: LoopConversion
    summary: Turn scf.parallel into a nest of scf.for.
  loop.unroll: {like: Unrolling, summary: Repeat the body of loops.}
  loop.unroll_and_jam: {like: Unrolling, summary: "Repeat the body of loops, and merge the copies of inner loops."}
  loop.promote_if_one_iteration:
    like: [Rewrite, TargetTyped]
    summary: Put the body in place of a loop that runs once.
  loop.hoist_loop_invariant_subsets:
    class: HoistLoopInvariantSubsetsOp
    like: [Edit, TargetTyped]
    summary: Move pairs of extraction and insertion out of loops.

  loop.fuse_sibling:
    like: JointRewrite
    summary: Merge two independent loops with the same bounds.
    operands: {target: OpHandle, source: OpHandle}
    results: {fused_loop: OpHandle}
    syntax: " $target into $source {...} : ($operands.type) -> $results.type.wrapped"

  loop.outline:
    like: [Rewrite, FullyTyped]
    summary: Move loops into functions of their own.
    results: {function: {type: OpHandle, name: function}, call: {type: OpHandle, name: call}}
    attributes: {func_name: StringAttr}

  loop.peel:
    like: Rewrite
    summary: Take the first round, or an incomplete last one, out of loops.
    operands: {target: ForHandle}
    results: {peeled_loop: {type: OpHandle, name: peeled_loop}, remainder_loop: {type: OpHandle, name: remainder_loop}}
    attributes:
      peel_front: {type: BoolAttr, default: false}
      fail_if_already_divisible: {type: BoolAttr, default: false}
    syntax: " $target {...} : ($operands.type) -> $results.type.wrapped"
    bytecode: [{partial_as_if: optional}]

  loop.pipeline:
    like: Rewrite
    summary: Start the reads of later rounds while earlier ones still run.
    operands: {target: ForHandle}
    results: {transformed: OpHandle}
    attributes: {iteration_interval: {type: I64Attr, default: 1}, read_latency: {type: I64Attr, default: 10}}
    syntax: " $target {...} : ($operands.type) -> $results.type.wrapped"

  scf.take_assumed_branch:
    class: TakeAssumedBranchOp
    like: Edit
    summary: Put one branch in place of an scf.if.
    operands: {target: OpHandle}
    attributes: {take_else_branch: UnitAttr}
    syntax:
      - " $target"
      - {optional: " take_else_branch", when: take_else_branch}
      - " {...} : ($operands.type) -> $results.type.wrapped"

  affine.simplify_min_max_affine_ops:
    class: SimplifyMinMaxAffineOpsOp
    like: [Rewrite, TargetTyped]
    summary: Simplify minima and maxima by the bounds that can be proved.

  affine.simplify_bounded_affine_ops:
    class: SimplifyBoundedAffineOpsOp
    like: Rewrite
    summary: Simplify minima and maxima by given bounds.
    operands: {target: OpHandle, bounded_values: {type: OpHandle, variadic: true}}
    attributes: {lower_bounds: DenseI64ArrayAttr, upper_bounds: DenseI64ArrayAttr}
    syntax:
      - " $target with["
      - {optional: "$bounded_values : $bounded_values.type"}
      - "] within $lower_bounds and $upper_bounds {...} : $target.type"
    verify:
      - check: len(lower_bounds) == len(upper_bounds) == len(bounded_values)
        error: needs a lower and an upper bound for each value
