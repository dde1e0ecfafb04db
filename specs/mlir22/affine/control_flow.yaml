imports: [arith]
hooks: [affine_loops.py]

functions:
  sole_constant:
    summary: The number that a map without inputs gives, or None.
    takes: {m: AffineMapAttr}
    value: >-
      m.constant_results[0] if input_count(m) == 0 and len(m.results) == 1 else None
  can_reduce:
    takes: {kind: str, t: Type}
    value: >-
      isa(t, FloatType) if kind in ("addf", "mulf", "maximumf", "minimumf")
      else isa(t, IntegerType) if kind in ("addi", "muli", "andi", "ori")
      else can_reduce_by_sign(kind, t) or kind == "assign"
  can_reduce_by_sign:
    takes: {kind: str, t: Type}
    value: kind in ("maxs", "mins") and isa(t, SignedInteger) or kind in ("maxu", "minu") and isa(t, UnsignedInteger)
  divides_results:
    summary: Whether these are the sizes of groups, none empty, that hold all the results of a map.
    takes: {sizes: DenseElementsAttr, m: AffineMapAttr}
    value: all(n > 0 for n in sizes.values) and sum(sizes.values) == len(m.results)

fragments:
  result_list:
    summary: "-> (i32), whose parentheses are always printed and may be left out around one type."
    takes: [values]
    syntax: [" -> ", {optional: "($values.type)", when: "True", else: $values.type}]
  bound:
    summary: "4, %n, #map(%i)[%n] or max #map(%i)[%n]"
    takes: [keyword, bounds, values]
    syntax:
      - {let: has_keyword, type: bool, value: len(bounds.results) != 1}
      - {let: lone, type: value, optional: true, value: "values[0] if bounds == symbol_map() else None"}
      - {let: number, type: int64, optional: true, value: sole_constant(bounds)}
      - {optional: "keyword ", when: has_keyword}
      - one_of:
          - syntax: [$lone, {set: {bounds: symbol_map(), values: "[lone]"}, check: false}]
            when: lone
          - syntax: [$number, {set: {bounds: "AffineMapAttr(0, 0, [number])", values: "[]"}, check: false}]
            when: number
          - - $bounds
            - {use: dims_and_symbols, with: [bounds, values, "True"]}
            - {require: has_keyword or len(bounds.results) < 2, error: "a bound with several results needs 'keyword'"}

ops:
  for:
    summary: Repeat a region for each step between two affine bounds, carrying values along.
    class: AffineForOp
    operands:
      lower_bound_operands: {type: index, variadic: true}
      upper_bound_operands: {type: index, variadic: true}
      inits: {variadic: true, equals: results.type}
    results: {results: {variadic: true, equals: inits.type}}
    attributes:
      lower_bound_map: {type: AffineMapAttr, key: lowerBoundMap}
      upper_bound_map: {type: AffineMapAttr, key: upperBoundMap}
      step: {type: IndexAttr, usual: "1"}
    regions:
      region:
        blocks: 1
        filled: true
        implicit_terminator: affine.yield
        arguments: {induction_var: index, iter_args: {variadic: true, equals: inits.type}}
    traits: [pure_inside]
    implements: {LoopLike: {induction_variables: "[induction_var]", initial_values: inits, carried_values: iter_args}}
    constructors: {between: loop_between}
    syntax:
      - " $induction_var$induction_var.loc = "
      - {use: bound, with: [max, lower_bound_map, lower_bound_operands]}
      - " to "
      - {use: bound, with: [min, upper_bound_map, upper_bound_operands]}
      - optional: [" step $step", {require: step >= 0, error: a step cannot be negative}]
        when: step != 1
        else: {set: {step: "1"}, check: false}
      - optional: [" iter_args(", {each: "$iter_args = $inits"}, ")", {use: result_list, with: [results]}]
        when: inits
      - " $region {...}"
    waive: {opener: a parenthesis after the arrow always opens the list of types}
    verify_regions:
      - {check: lower_bound_map.results and upper_bound_map.results, error: needs each bound to have a result}
      - check: len(lower_bound_operands) == input_count(lower_bound_map)
        error: needs one operand for each dimension and symbol of its lower bound
      - check: len(upper_bound_operands) == input_count(upper_bound_map)
        error: needs one operand for each dimension and symbol of its upper bound
      - check: are_affine(lower_bound_operands, lower_bound_map.dims, self)
        error: needs its lower bound to be made of valid dimensions and symbols
      - check: are_affine(upper_bound_operands, upper_bound_map.dims, self)
        error: needs its upper bound to be made of valid dimensions and symbols
    derived: {is_inlinable: is_affine_anywhere(self)}

  if:
    summary: Run one of two regions, by whether its operands lie in an integer set.
    class: AffineIfOp
    operands: {operands: {type: index, variadic: true}}
    results: {results: {variadic: true}}
    attributes: {condition: IntegerSetAttr}
    regions:
      then_region: {blocks: 1, filled: true, implicit_terminator: affine.yield, arguments: {}}
      else_region:
        {blocks: 0..1, filled: true, implicit_terminator: affine.yield, arguments: {}, usual: bool(results.type)}
    traits: [pure_inside, speculatable_inside]
    syntax:
      - " $condition"
      - {use: dims_and_symbols, with: [condition, operands, "True"]}
      - {optional: " -> $results.type.wrapped"}
      - " $then_region"
      - {optional: " else $else_region"}
      - " {...}"
    verify:
      - check: len(operands) == input_count(condition)
        error: needs one operand for each dimension and symbol of its set
      - check: are_affine(operands, condition.dims, self)
        error: needs its operands to be valid dimensions and symbols
    verify_regions:
      - {check: else_region.blocks or not results, error: "has results, so it needs an else region"}
    derived: {is_inlinable: is_affine_anywhere(self)}

  parallel:
    summary: Run a region for each point of a grid with affine bounds, in any order, and reduce what it gives.
    class: AffineParallelOp
    operands: {map_operands: {type: index, variadic: true}}
    results: {results: {variadic: true}}
    attributes:
      reductions: {type: {is: ArrayAttr, of: arith.AtomicRMWKind}}
      lower_bounds_map: {type: AffineMapAttr, key: lowerBoundsMap}
      lower_bounds_groups: {type: DenseI32Elements, key: lowerBoundsGroups, usual: single_groups(lower_bounds_map)}
      upper_bounds_map: {type: AffineMapAttr, key: upperBoundsMap}
      upper_bounds_groups: {type: DenseI32Elements, key: upperBoundsGroups, usual: single_groups(upper_bounds_map)}
      steps: {type: I64ArrayAttr, usual: "[1 for _ in upper_bounds_groups.values]"}
    regions:
      region:
        blocks: 1
        filled: true
        implicit_terminator: affine.yield
        arguments: {induction_vars: {type: index, variadic: true, usual: "[index for _ in steps]"}}
    derived:
      is_inlinable: is_affine_anywhere(self)
      lower_bounds_operands: "map_operands[:input_count(lower_bounds_map)]"
      upper_bounds_operands: "map_operands[input_count(lower_bounds_map):]"
    traits: [pure_inside, speculatable_inside]
    implements: {LoopLike: {induction_variables: induction_vars}}
    constructors: {between: grid_between}
    syntax:
      - " ($induction_vars) = "
      - hook: grid_bounds
        binds: [lower_bounds_map, lower_bounds_groups, upper_bounds_map, upper_bounds_groups, map_operands]
      - {let: strides, type: applied_map, value: "applied_map(AffineMapAttr(0, 0, steps), [])"}
      - when: any(n != 1 for n in steps)
        optional:
          - " step ($strides)"
          - {require: None not in strides.map.constant_results, error: a step must be a constant}
          - {set: {steps: strides.map.constant_results}, check: false}
        else: {set: {steps: "[1 for _ in induction_vars]"}, check: false}
      - {let: kinds, type: arith.AtomicRMWKind, variadic: true, value: reductions}
      - {optional: [" reduce (", {each: $kinds.quoted, min: 1}, ")"], when: kinds}
      - {set: {reductions: kinds}, check: false}
      - {optional: {use: result_list, with: [results]}, when: results}
      - " $region {...}"
    waive: {opener: a parenthesis after the arrow always opens the list of types}
    verify:
      - check: len(induction_vars) == len(steps) == size(lower_bounds_groups.type) == size(upper_bounds_groups.type)
        error: needs one lower bound, one upper bound and one step for each induction variable
      - check: divides_results(lower_bounds_groups, lower_bounds_map)
        error: needs the groups of its lower bounds to divide the results of their map, with none empty
      - check: divides_results(upper_bounds_groups, upper_bounds_map)
        error: needs the groups of its upper bounds to divide the results of their map, with none empty
      - check: len(map_operands) == input_count(lower_bounds_map) + input_count(upper_bounds_map)
        error: needs one operand for each dimension and symbol of its bounds
      - {check: len(reductions) == len(results), error: needs one reduction for each result}
      - check: all(can_reduce(word(kind), t) for kind, t in zip(reductions, results.type))
        error: needs each reduction to fit the type of its result
      - check: are_affine(self.lower_bounds_operands, lower_bounds_map.dims, self)
        error: needs its lower bounds to be made of valid dimensions and symbols
      - check: are_affine(self.upper_bounds_operands, upper_bounds_map.dims, self)
        error: needs its upper bounds to be made of valid dimensions and symbols

  yield:
    summary: End a region, and give values to the op that holds it.
    class: AffineYieldOp
    like: Return
    traits: [pure, speculatable]
    parent: [affine.for, affine.if, affine.parallel]
    verify:
      - check: same(operands.type, types(parent.results))
        error: needs values of the types of the results of ${parent.name}
