version: 1
dialect: scf
release: 15

ops:
  condition:
    operands: {condition: i1, args: {variadic: true}}
    parent: scf.while
    traits: [terminator]
    syntax: ["($condition) {...}", {optional: " $args : $args.type"}]

  execute_region: {results: {result: {variadic: true}}, regions: [region], unfinished: [C++ syntax, C++ verifier]}

  for:
    operands: {lower_bound: index, upper_bound: index, step: index, init_args: {variadic: true}}
    results: {results: {variadic: true}}
    regions: {region: {blocks: 1, filled: true, implicit_terminator: scf.yield}}
    unfinished: [C++ syntax, C++ verifier]

  foreach_thread:
    operands: {num_threads: {type: index, variadic: true}}
    results: {results: {variadic: true}}
    attributes: {thread_dim_mapping: {type: I64ArrayAttr, default: "[]"}}
    regions: {region: {blocks: 1, filled: true, implicit_terminator: scf.foreach_thread.perform_concurrently}}
    unfinished: [C++ syntax, C++ verifier]

  foreach_thread.perform_concurrently:
    class: PerformConcurrentlyOp
    regions: {region: {blocks: 1, filled: true}}
    traits: [terminator, no_terminator, graph]
    parent: scf.foreach_thread
    unfinished: [C++ syntax, C++ verifier]

  if:
    operands: {condition: i1}
    results: {results: {variadic: true}}
    regions:
      then_region: {blocks: 1, filled: true, implicit_terminator: scf.yield, arguments: {}}
      else_region: {blocks: 0..1, filled: true, implicit_terminator: scf.yield, arguments: {}}
    unfinished: [C++ syntax, C++ verifier]

  parallel:
    operands:
      lower_bound: {type: index, variadic: true}
      upper_bound: {type: index, variadic: true}
      step: {type: index, variadic: true}
      init_vals: {variadic: true}
    results: {results: {variadic: true}}
    regions: {region: {blocks: 1, filled: true, implicit_terminator: scf.yield}}
    unfinished: [C++ syntax, C++ verifier]

  reduce:
    operands: [operand]
    regions: {reduction_operator: {blocks: 1}}
    parent: scf.parallel
    unfinished: [C++ syntax, C++ verifier]

  reduce.return:
    operands: [result]
    parent: scf.reduce
    traits: [terminator]
    syntax: " $result {...} : $result.type"
    unfinished: [C++ verifier]

  while:
    operands: {inits: {variadic: true}}
    results: {results: {variadic: true}}
    regions: {before: {blocks: 1}, after: {blocks: 1}}
    unfinished: [C++ syntax, C++ verifier]

  yield:
    operands: {results: {variadic: true}}
    traits: [terminator]
    parent: [scf.execute_region, scf.for, scf.if, scf.parallel, scf.while]
    syntax: [" {...}", {optional: " $results : $results.type"}]
