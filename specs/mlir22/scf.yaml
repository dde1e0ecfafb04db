version: 1
dialect: scf
release: 22
summary: Loops and conditionals that hold regions.
include: ../common/scf_ops.yaml
hooks: scf/scf_regions.py

interfaces:
  DeviceMappingInterface:
    summary: An attribute of another dialect that maps a dimension of `scf.forall` to processors or memories.
    of: attributes
  DeviceMaskInterface:
    summary: An attribute of another dialect that tells which processors run an `scf.forall`.
    of: attributes

constraints:
  # Those of gpu are told by their names, so that scf does not have to load gpu.
  DeviceMapping:
    any_of:
      - {is: AnyAttr, where: 'matches(word(self), "#gpu[.](block|warpgroup|warp|thread|lane|memory_space)<.*")'}
      - DeviceMappingInterface
    summary: a mapping to the processors or memories of a device
  DeviceMask:
    any_of: [{is: AnyAttr, where: 'word(self).startswith("#gpu.mask<")'}, DeviceMaskInterface]
    summary: a mask of a device's processors

functions:
  all_equal:
    summary: Whether each of a list of numbers and values is this number, or a constant that holds it.
    takes: {static: "list[int]", dynamic: "list[Value]", number: int}
    value: >-
      all(n in (number, -2**63) for n in static)
      and all(isa(constant(v), IntegerAttr) and constant(v).value == number for v in dynamic)

ops:
  execute_region:
    like: ExecuteRegion
    attributes: {no_inline: UnitAttr}
    traits: [pure_inside]
    syntax:
      - {optional: " -> $result.type.wrapped"}
      - {optional: " no_inline", when: no_inline}
      - " $region {...}"

  for:
    like: For
    with: [SignlessIntOrIndex]
    attributes: {unsigned_cmp: {type: UnitAttr, key: unsignedCmp}}
    syntax:
      - {optional: " unsigned", when: unsigned_cmp}
      - " $induction_var = $lower_bound to $upper_bound step $step"
      - optional: [" iter_args", {use: carried, with: [iter_args, init_args]}, {use: result_list, with: [results]}]
        when: init_args
      - {optional: "  : $step.type", when: step.type != index, else: {set: {step.type: index}, check: false}}
      - " $region {...}"

  forall:
    summary: Run a region for each point of a grid, as threads that write to shared tensors.
    operands:
      dynamic_lower_bound: {type: index, variadic: true}
      dynamic_upper_bound: {type: index, variadic: true}
      dynamic_step: {type: index, variadic: true}
      outputs: {type: RankedTensorType, variadic: true, equals: results.type}
    results: {results: {variadic: true, equals: outputs.type}}
    attributes:
      static_lower_bound:
        type: DenseI64ArrayAttr
        key: staticLowerBound
        mixes: dynamic_lower_bound
        usual: "[0] * len(static_upper_bound)"
      static_upper_bound: {type: DenseI64ArrayAttr, key: staticUpperBound, mixes: dynamic_upper_bound}
      static_step:
        type: DenseI64ArrayAttr
        key: staticStep
        mixes: dynamic_step
        usual: "[1] * len(static_upper_bound)"
      mapping: {type: {is: ArrayAttr, of: DeviceMapping | DeviceMask}, optional: true}
    regions:
      region:
        blocks: 1
        filled: true
        implicit_terminator: scf.forall.in_parallel
        print_terminator: results
        arguments:
          induction_vars:
            variadic: true
            count: len(static_lower_bound)
            equals: "[index for _ in static_lower_bound]"
          shared_outs: {variadic: true, equals: outputs.type}
    traits: [pure_inside]
    implements: {LoopLike: {induction_variables: induction_vars, initial_values: outputs, carried_values: shared_outs}}
    syntax:
      - " ($induction_vars)"
      - one_of:
          - when: all_equal(static_lower_bound, dynamic_lower_bound, 0) and all_equal(static_step, dynamic_step, 1)
            syntax:
              - " in "
              - {use: dynamic_index_tuple, with: [dynamic_upper_bound, static_upper_bound]}
              - check: false
                set:
                  static_lower_bound: "[0 for _ in induction_vars]"
                  static_step: "[1 for _ in induction_vars]"
                  dynamic_lower_bound: "[]"
                  dynamic_step: "[]"
          - - " = "
            - {use: dynamic_index_tuple, with: [dynamic_lower_bound, static_lower_bound]}
            - " to "
            - {use: dynamic_index_tuple, with: [dynamic_upper_bound, static_upper_bound]}
            - " step "
            - {use: dynamic_index_tuple, with: [dynamic_step, static_step]}
      - optional: [" shared_outs", {use: carried, with: [shared_outs, outputs]}, {use: result_list, with: [results]}]
        when: outputs
      - " $region {...}"
    waive: {opener: a parenthesis after the arrow always opens the list of types}
    verify:
      - check: len(static_lower_bound) == len(static_upper_bound) == len(static_step)
        error: needs as many lower and upper bounds as steps
      - check: >-
          static_lower_bound.count(-2**63) == len(dynamic_lower_bound)
          and static_upper_bound.count(-2**63) == len(dynamic_upper_bound)
          and static_step.count(-2**63) == len(dynamic_step)
        error: needs one operand for each dynamic bound and step
      - when: mapping
        check: sum(isa(item, DeviceMapping) for item in mapping) == len(induction_vars)
        error: needs one mapping for each dimension
      - {when: mapping, check: len(mapping) <= len(induction_vars) + 1, error: can have only one mask}

  forall.in_parallel:
    like: InParallel
    class: InParallelOp
    parent: scf.forall
    verify:
      - check: all(op.operands[1] in parent.shared_outs for op in region.operations)
        at: "[op for op in region.operations if op.operands[1] not in parent.shared_outs][0]"
        error: can only write to the shared outputs of its loop

  index_switch:
    summary: Run the region that an index selects.
    operands: {arg: index}
    results: {results: {variadic: true}}
    attributes: {cases: DenseI64ArrayAttr}
    regions:
      default_region: {blocks: 1, filled: true, implicit_terminator: scf.yield}
      case_regions: {variadic: true, blocks: 1, usual: len(cases), usual_terminator: scf.yield}
    traits: [pure_inside]
    syntax:
      - " $arg {...}"
      - {optional: " -> $results.type"}
      - " "
      - {let: labels, type: int64, variadic: true, value: cases}
      - {each: "\ncase $labels $case_regions", separator: ""}
      - {set: {cases: labels}, check: false}
      - "\ndefault $default_region"
    verify:
      - {check: len(cases) == len(case_regions), error: needs one region for each case}
      - {check: unique(cases), error: cannot have a case twice}
      - check: all(isa(region.entry.last_op, "scf.yield") for region in regions)
        error: needs each region to end in scf.yield
      - check: all(yields(region, results.type) for region in regions)
        error: needs each region to yield the types of its results

  parallel:
    like: Parallel
    regions: {region: {implicit_terminator: scf.reduce}}
    verify:
      - {check: 'isa(region.entry.last_op, "scf.reduce")', error: needs its body to end in scf.reduce}
      - {check: len(region.entry.last_op.regions) == len(results), error: needs one reduction for each result}
      - check: same(types(region.entry.last_op.operands), results.type)
        at: region.entry.last_op
        error: needs to reduce values of the types of its loop's results
    bytecode: [{unsignedCmp: optional}]

  reduce:
    summary: End the body of an scf.parallel, with a region for each result that combines two values.
    operands: {operands: {variadic: true}}
    regions: {reductions: {variadic: true, blocks: 1, usual: reduction_regions(operands.type)}}
    traits: [terminator, pure_inside]
    parent: scf.parallel
    syntax: [{optional: "($operands : $operands.type)"}, " $reductions {...}"]
    waive: {brace: a brace after the operands always opens a region}
    verify_regions:
      - {check: len(reductions) == len(operands), error: needs one region for each operand}
      - check: all(same(types(region.arguments), [t, t]) for region, t in zip(reductions, operands.type))
        error: needs each region to take two values of its operand's type
      - check: all(isa(region.entry.last_op, "scf.reduce.return") for region in reductions)
        error: needs each region to end in scf.reduce.return

  yield:
    like: Yield
    parent: [scf.execute_region, scf.for, scf.if, scf.index_switch, scf.while]
