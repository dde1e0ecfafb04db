hooks: scf_patterns.py

functions:
  yields:
    summary: Whether each block of a region that ends in scf.yield gives values of these types.
    takes: {region: Region, expected: "list[Type]"}
    value: >-
      all(same(types(block.last_op.operands), expected) for block in region.blocks if isa(block.last_op, "scf.yield"))
  reduced_type:
    takes: {op: Operation}
    value: op.block.arguments[0].type
  is_positive_or_unknown:
    takes: {value: Value}
    value: not isa(constant(value), IntegerAttr) or constant(value).value > 0

fragments:
  result_list:
    summary: "-> (i32), whose parentheses are always printed and may be left out around one type."
    takes: [values]
    syntax:
      - " -> "
      - {optional: "($values.type)", when: "True", else: $values.type}
  carried:
    summary: "(%argument = %value, ...)"
    takes: [arguments, values]
    syntax: ["(", {each: "$arguments = $values"}, ")"]

families:
  ExecuteRegion:
    summary: Run a region once, and give what it yields.
    results: {result: {variadic: true}}
    regions: {region: {blocks: 1.., arguments: {}}}
    verify_regions:
      - {check: "yields(region, result.type)", error: needs its region to yield the types of its results}

  For:
    summary: Repeat a region for each step from a lower bound up to an upper one, carrying values along.
    takes: [T]
    operands: {lower_bound: T, upper_bound: T, step: T, init_args: {variadic: true, equals: results.type}}
    results: {results: {variadic: true, equals: init_args.type}}
    regions:
      region:
        blocks: 1
        filled: true
        implicit_terminator: scf.yield
        arguments: {induction_var: T, iter_args: {variadic: true, equals: init_args.type}}
    same_type: [lower_bound, upper_bound, step, induction_var]
    traits: [pure_inside]
    implements:
      LoopLike: {induction_variables: "[induction_var]", initial_values: init_args, carried_values: iter_args}
    waive: {opener: a parenthesis after the arrow always opens the list of types}
    verify_regions:
      - check: same(types(region.entry.last_op.operands), results.type)
        error: needs its body to yield the types of its results

  Parallel:
    summary: Run a region for each point of a grid, in any order, and reduce what it gives.
    operands:
      lower_bound: {type: index, variadic: true}
      upper_bound: {type: index, variadic: true}
      step: {type: index, variadic: true}
      init_vals: {variadic: true, equals: results.type}
    results: {results: {variadic: true, equals: init_vals.type}}
    regions:
      region:
        blocks: 1
        filled: true
        print_terminator: true
        arguments: {induction_vars: {type: index, variadic: true, equals: step.type}}
    traits: [pure_inside]
    implements: {LoopLike: {induction_variables: induction_vars, initial_values: init_vals}}
    syntax:
      - " ($induction_vars) = ($lower_bound) to ($upper_bound) step ($step)"
      - {optional: " init ($init_vals)"}
      - {optional: " -> $results.type.wrapped"}
      - " $region {...}"
    verify:
      - {check: step, error: needs at least one dimension}
      - check: len(lower_bound) == len(upper_bound) == len(step)
        error: needs as many lower and upper bounds as steps
      - {check: all(is_positive_or_unknown(value) for value in step), error: needs positive steps}

  InParallel:
    summary: End a parallel loop's body with the ops that put its results together.
    regions: {region: {blocks: 1, filled: true}}
    traits: [terminator, no_terminator, graph, pure, speculatable]
    syntax: " $region {...}"
    verify:
      - check: all(isa(op, "tensor.parallel_insert_slice") for op in region.operations)
        error: can only hold tensor.parallel_insert_slice

  Yield:
    summary: End a region, and give values to the op that holds it.
    operands: {results: {variadic: true}}
    traits: [terminator, pure, speculatable]
    syntax: [" {...}", {optional: " $results : $results.type"}]

ops:
  condition:
    summary: Say whether an scf.while goes on, and with which values.
    operands: {condition: i1, args: {variadic: true}}
    parent: scf.while
    traits: [terminator, pure, speculatable]
    syntax: ["($condition) {...}", {optional: " $args : $args.type"}]

  if:
    summary: Run one of two regions.
    operands: {condition: i1}
    results: {results: {variadic: true}}
    regions:
      then_region: {blocks: 1, filled: true, implicit_terminator: scf.yield, arguments: {}}
      else_region: {blocks: 0..1, filled: true, implicit_terminator: scf.yield, arguments: {}}
    traits: [pure_inside, speculatable_inside]
    syntax:
      - " $condition"
      - {optional: {use: result_list, with: [results]}, when: results}
      - " $then_region"
      - {optional: " else $else_region"}
      - " {...}"
    waive: {opener: a parenthesis after the arrow always opens the list of types}
    verify:
      - {check: else_region.blocks or not results, error: "has results, so it needs an else region"}
    verify_regions:
      - check: yields(then_region, results.type) and yields(else_region, results.type)
        error: needs both regions to yield the types of its results
    patterns: take_known_region

  reduce.return:
    summary: End a reduction with the combined value.
    operands: [result]
    parent: scf.reduce
    traits: [terminator, pure, speculatable]
    syntax: " $result {...} : $result.type"
    verify:
      - check: result.type == reduced_type(self)
        error: needs the type of the values that are reduced

  while:
    summary: Repeat two regions for as long as the first one says so.
    operands: {inits: {variadic: true}}
    results: {results: {variadic: true, usual: inits.type}}
    regions:
      before: {blocks: 1, arguments: {before_arguments: {variadic: true, equals: inits.type}}}
      after: {blocks: 1, arguments: {after_arguments: {variadic: true, equals: results.type}}}
    traits: [pure_inside]
    implements: {LoopLike: {initial_values: inits, carried_values: before_arguments}}
    syntax:
      - {optional: [" ", {use: carried, with: [before_arguments, inits]}], when: inits}
      - " : ($inits.type) -> $results.type.wrapped $before do $after attributes {...}"
    verify:
      - {check: 'isa(before.entry.last_op, "scf.condition")', error: needs its first region to end in scf.condition}
      - {check: 'isa(after.entry.last_op, "scf.yield")', error: needs its second region to end in scf.yield}
    verify_regions:
      - check: same(types(before.entry.last_op.args), results.type)
        error: needs its scf.condition to pass on the types of its results
      - {check: "yields(after, inits.type)", error: needs its second region to yield the types of its operands}
