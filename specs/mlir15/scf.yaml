version: 1
dialect: scf
release: 15
summary: Loops and conditionals that hold regions.
include: ../common/scf_ops.yaml

functions:
  reductions:
    takes: {region: Region}
    value: '[op for op in region.operations if isa(op, "scf.reduce")]'
  misfits:
    summary: The reductions whose type is not that of their result.
    takes: {region: Region, made: "list[Value]"}
    value: "[op for op, value in zip(reductions(region), made) if op.operands[0].type != value.type]"

ops:
  execute_region:
    like: ExecuteRegion
    syntax: [{optional: " -> $result.type.wrapped"}, " $region {...}"]

  for:
    like: For
    with: [index]
    syntax:
      - " $induction_var = $lower_bound to $upper_bound step $step"
      - optional: [" iter_args", {use: carried, with: [iter_args, init_args]}, {use: result_list, with: [results]}]
        when: init_args
      - " $region {...}"
    verify:
      - {check: is_positive_or_unknown(step), error: needs a positive step}

  foreach_thread:
    summary: Run a region once for each thread of a grid.
    operands: {num_threads: {type: index, variadic: true}}
    results: {results: {variadic: true}}
    attributes: {thread_dim_mapping: {type: I64ArrayAttr, default: "[]", optional: true}}
    regions:
      region:
        blocks: 1
        filled: true
        implicit_terminator: scf.foreach_thread.perform_concurrently
        arguments: {thread_indices: {variadic: true, implied: num_threads.type}}
    traits: [pure_inside]
    implements: {LoopLike: {induction_variables: thread_indices}}
    syntax:
      - " ($thread_indices) in ($num_threads)"
      - {optional: {use: result_list, with: [results]}, when: "True"}
      - " $region {...}"
    waive: {opener: a parenthesis after the arrow always opens the list of types}
    verify:
      - {check: len(thread_indices) == len(num_threads), error: needs one region argument for each dimension}
      - check: same([op.operands[1].type for op in region.entry.last_op.regions[0].operations], results.type)
        error: needs its terminator to write to one tensor for each result, of that result's type

  foreach_thread.perform_concurrently:
    like: InParallel
    class: PerformConcurrentlyOp
    parent: scf.foreach_thread

  parallel:
    like: Parallel
    regions: {region: {implicit_terminator: scf.yield}}
    verify:
      - check: not region.entry.last_op.operands
        at: region.entry.last_op
        error: cannot have operands in an scf.parallel
      - {check: len(reductions(region)) == len(results), error: needs one scf.reduce for each result}
      - check: not misfits(region, results)
        at: misfits(region, results)[0]
        error: needs the type of the result that it gives to its loop

  reduce:
    summary: Combine a value from each round of an scf.parallel into one of its results.
    operands: [operand]
    regions: {reduction_operator: {blocks: 1}}
    parent: scf.parallel
    syntax: "($operand)  : $operand.type $reduction_operator"
    verify_regions:
      - check: same(types(reduction_operator.arguments), [operand.type, operand.type])
        error: needs its region to take two values of its operand's type
      - check: isa(reduction_operator.entry.last_op, "scf.reduce.return")
        error: needs its region to end in scf.reduce.return

  yield:
    like: Yield
    parent: [scf.execute_region, scf.for, scf.if, scf.parallel, scf.while]

overlay:
  functions:
    reduced_type: {takes: [op], value: op.parent.operand.type}
