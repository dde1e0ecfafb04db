families:
  Compound: {traits: [pure_inside], default_dialect: emitc}

ops:
  assign:
    summary: "`a = b;`"
    operands: {var: LValueType, value: CType}
    effects: {write: var}
    syntax: " $value : $value.type to $var : $var.type.short {...}"
    verify:
      - {check: var.defining_op is not None, error: cannot assign to a block argument}
      - {check: value.type == var.type.value_type, error: "cannot assign ${value.type} to ${var.type}"}

  verbatim:
    summary: Source text. If there are operands, each `{}` stands for one, and `{{` for a brace.
    operands: {fmt_args: {type: CType | LValueType, variadic: true}}
    attributes: {value: StringAttr}
    syntax: [" $value", {optional: " args $fmt_args : $fmt_args.type"}, " {...}"]
    verify:
      - when: fmt_args
        check: all(text.count("{") == text.count("{}") for text in value.split("{{"))
        error: "needs each '{' in its text to be doubled, or closed at once"
      - when: fmt_args
        check: sum(text.count("{}") for text in value.split("{{")) == len(fmt_args)
        error: "needs one '{}' in its text for each operand"

  if:
    summary: Run one of two regions.
    like: Compound
    operands: {condition: i1}
    regions:
      then_region: {blocks: 1, filled: true, implicit_terminator: emitc.yield, arguments: {}}
      else_region: {blocks: 0..1, filled: true, implicit_terminator: emitc.yield, arguments: {}}
    syntax: [" $condition $then_region", {optional: " else $else_region"}, " {...}"]

  switch:
    summary: Run the region that an integer selects.
    like: Compound
    operands: {arg: Integral}
    attributes: {cases: DenseI64ArrayAttr}
    regions:
      default_region: {blocks: 1, filled: true, implicit_terminator: emitc.yield}
      case_regions: {variadic: true, blocks: 1, usual: len(cases), usual_terminator: emitc.yield}
    syntax:
      - " $arg : $arg.type {...} "
      - {let: labels, type: int64, variadic: true, value: cases}
      - {each: "\ncase $labels $case_regions", separator: ""}
      - {set: {cases: labels}, check: false}
      - "\ndefault $default_region"
    verify:
      - {check: len(cases) == len(case_regions), error: needs one region for each case}
      - {check: unique(cases), error: cannot have a case twice}
      - check: all(isa(region.entry.last_op, "emitc.yield") and not region.entry.last_op.operands for region in regions)
        error: needs each region to end with an emitc.yield without a value

  for:
    summary: A loop that counts from a lower bound up to an upper one.
    like: Compound
    operands: {lower_bound: Integral, upper_bound: Integral, step: Integral}
    regions:
      region:
        blocks: 1
        filled: true
        implicit_terminator: emitc.yield
        arguments: {induction_var: {equals: step.type}}
    same_type: [lower_bound, upper_bound, step]
    implements: {LoopLike: {induction_variables: "[induction_var]"}}
    syntax:
      - " $induction_var = $lower_bound to $upper_bound step $step"
      - {optional: "  : $step.type", when: step.type != index, else: {set: {step.type: index}, check: false}}
      - " $region {...}"

  do:
    summary: Run a region, and run it again for as long as a condition holds.
    like: Compound
    regions: {body_region: {blocks: 1, filled: true}, condition_region: {blocks: 1}}
    traits: [no_terminator]
    implements: LoopLike
    syntax: " $body_region while $condition_region attributes {...}"
    verify:
      - check: same([op.name for op in condition_region.operations], ["emitc.expression", "emitc.yield"])
        error: needs just an emitc.expression and an emitc.yield in its condition
      - check: isa(condition_region.entry.first_op.results[0].type, i1 | si1 | ui1)
        error: needs its condition to be an i1
      - check: same(condition_region.entry.last_op.operands, condition_region.entry.first_op.results)
        error: needs its condition to yield the result of its expression
      - check: not any(op.has_trait("terminator") or not op.NAME for op in body_region.operations[-1:])
        error: cannot end its body with an op that may be a terminator

  yield:
    summary: End a region, with the value of an expression or a condition.
    operands: {result: {type: CType, optional: true}}
    parent: [emitc.do, emitc.expression, emitc.for, emitc.if, emitc.switch]
    traits: [terminator, pure, speculatable]
    syntax: [" {...}", {optional: " $result : $result.type"}]
    verify:
      - check: isa(parent, "emitc.do") or len(operands) == len(parent.results)
        error: needs a value if and only if the op that holds it has a result

  return:
    summary: Leave a function, with its result if it has one.
    operands: {operand: {type: CType, optional: true}}
    parent: emitc.func
    traits: [terminator, pure, speculatable]
    syntax: [" {...}", {optional: " $operand : $operand.type"}]
    verify:
      - check: same(operands.type, parent.result_types)
        error: returns ${operands.type}, but its function returns ${parent.result_types}
