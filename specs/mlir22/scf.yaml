version: 1
dialect: scf
release: 22

constraints:
  DeviceMappingAttrInterface: {is: AnyAttr, summary: DeviceMappingAttrInterface (not checked)}
  DeviceMaskingAttrInterface: {is: AnyAttr, summary: DeviceMaskingAttrInterface (not checked)}
  DeviceMappingArrayAttr: {is: ArrayAttr, of: DeviceMappingAttrInterface | DeviceMaskingAttrInterface}

ops:
  condition:
    operands: {condition: i1, args: {variadic: true}}
    parent: scf.while
    traits: [terminator]
    syntax: ["($condition) {...}", {optional: " $args : $args.type"}]

  execute_region:
    results: {result: {variadic: true}}
    attributes: {no_inline: UnitAttr}
    regions: [region]
    unfinished: [C++ syntax, C++ verifier]

  for:
    operands:
      lower_bound: SignlessIntOrIndex
      upper_bound: SignlessIntOrIndex
      step: SignlessIntOrIndex
      init_args: {variadic: true}
    results: {results: {variadic: true}}
    attributes: {unsigned_cmp: {type: UnitAttr, key: unsignedCmp}}
    regions: {region: {blocks: 1, filled: true, implicit_terminator: scf.yield}}
    same_type: [lower_bound, upper_bound, step]
    unfinished: [C++ syntax, C++ verifier]

  forall:
    operands:
      dynamic_lower_bound: {type: index, variadic: true}
      dynamic_upper_bound: {type: index, variadic: true}
      dynamic_step: {type: index, variadic: true}
      outputs: {type: RankedTensorType, variadic: true}
    results: {results: {variadic: true}}
    attributes:
      static_lower_bound: {type: DenseI64ArrayAttr, key: staticLowerBound}
      static_upper_bound: {type: DenseI64ArrayAttr, key: staticUpperBound}
      static_step: {type: DenseI64ArrayAttr, key: staticStep}
      mapping: {type: DeviceMappingArrayAttr, optional: true}
    regions: {region: {blocks: 1, filled: true, implicit_terminator: scf.forall.in_parallel}}
    unfinished:
      - trait DestinationStyleOpInterface
      - C++ syntax
      - constraint DeviceMappingAttrInterface
      - constraint DeviceMaskingAttrInterface
      - C++ verifier

  forall.in_parallel:
    class: InParallelOp
    regions: {region: {blocks: 1, filled: true}}
    traits: [terminator, no_terminator, graph]
    parent: scf.forall
    unfinished: [C++ syntax, C++ verifier]

  if:
    operands: {condition: i1}
    results: {results: {variadic: true}}
    regions:
      then_region: {blocks: 1, filled: true, implicit_terminator: scf.yield, arguments: {}}
      else_region: {blocks: 0..1, filled: true, implicit_terminator: scf.yield, arguments: {}}
    unfinished: [trait InferTypeOpAdaptor, C++ syntax, C++ verifier]

  index_switch:
    operands: {arg: index}
    results: {results: {variadic: true}}
    attributes: {cases: DenseI64ArrayAttr}
    regions:
      default_region: {blocks: 1, filled: true, implicit_terminator: scf.yield}
      case_regions: {variadic: true, blocks: 1, filled: true, implicit_terminator: scf.yield}
    draft_syntax:
      - " $arg {...}"
      - {optional: " -> $results.type"}
      - " "
      - {use: switch_cases, with: [cases, case_regions]}
      - "\ndefault $default_region"
    unfinished: [directive SwitchCases, C++ verifier]

  parallel:
    operands:
      lower_bound: {type: index, variadic: true}
      upper_bound: {type: index, variadic: true}
      step: {type: index, variadic: true}
      init_vals: {variadic: true}
    results: {results: {variadic: true}}
    regions: {region: {blocks: 1, filled: true, implicit_terminator: scf.reduce}}
    unfinished: [C++ syntax, C++ verifier]

  reduce:
    operands: {operands: {variadic: true}}
    regions: {reductions: {variadic: true, blocks: 1}}
    traits: [terminator]
    parent: scf.parallel
    syntax: [{optional: "($operands : $operands.type)"}, " $reductions {...}"]
    unfinished: [C++ verifier]
    waive: {brace: the assembly format has it so}

  reduce.return:
    operands: [result]
    parent: scf.reduce
    traits: [terminator]
    syntax: " $result {...} : $result.type"
    unfinished: [C++ verifier]

  while:
    operands: {inits: {variadic: true}}
    results: {results: {variadic: true}}
    regions: {before: {blocks: 1, filled: true}, after: {blocks: 1, filled: true}}
    unfinished: [C++ syntax, C++ verifier]

  yield:
    operands: {results: {variadic: true}}
    traits: [terminator]
    parent: [scf.execute_region, scf.for, scf.if, scf.index_switch, scf.while]
    syntax: [" {...}", {optional: " $results : $results.type"}]
