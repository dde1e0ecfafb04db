# The steps that hold IR of pdl, irdl or smt, and those that leave a choice to a tuner.
imports: [smt]

functions:
  named: {takes: {region: Region, name: str}, value: "[op for op in region.operations if op.name == name]"}
  holds_integers:
    summary: Whether a parameter may hold integers of this width, or with `None` of any.
    takes: {parameter: Type, bits: int | None}
    value: isa(parameter, AnyParamType) or isa(parameter, ParamType) and bits in (None, parameter.type.width)
  bits_of:
    takes: {sort: Type}
    value: "1 if isa(sort, smt.BoolType) else None if isa(sort, smt.IntType) else sort.width"
  models:
    summary: Whether a type of smt can stand for what a parameter holds.
    takes: {sort: Type, parameter: Type}
    value: isa(sort, smt.BoolType | smt.IntType | smt.BitVectorType) and holds_integers(parameter, bits_of(sort))
  all_model:
    takes: {sorts: "list[Type]", parameters: "list[Type]"}
    value: len(sorts) == len(parameters) and all(models(a, b) for a, b in zip(sorts, parameters))

ops:
  with_pdl_patterns:
    class: WithPDLPatternsOp
    like: Scope
    summary: Hold patterns of pdl, and one step that may match with them.
    operands: {root: {type: OpHandle, optional: true}}
    regions: {body: {blocks: 1, arguments: {arguments: {variadic: true, usual: "[root.type or AnyOpType()]"}}}}
    traits: [no_terminator, symbol_table, top_level]
    default_dialect: transform
    syntax: [{optional: " $root : $root.type"}, " attributes {...} $body"]
    verify:
      - check: '[op.has_trait("top_level") for op in body.operations if op.name != "pdl.pattern"] == [True]'
        error: needs to hold, beside patterns, just one op with which a script may start
      - {check: 'ancestor(self, "transform.with_pdl_patterns") is None', error: cannot be inside another of its kind}

  pdl_match:
    class: PDLMatchOp
    like: Query
    summary: Find the ops under a root that a pattern of pdl accepts.
    operands: {root: OpHandle}
    results: {matched: OpHandle}
    attributes: {pattern_name: SymbolRefAttr}
    syntax: " $pattern_name in $root {...} : ($operands.type) -> $results.type.wrapped"

  irdl.collect_matching:
    class: IRDLCollectMatchingOp
    like: Query
    summary: Find the ops under a root that meet a definition in irdl.
    operands: {root: OpHandle}
    results: {matched: OpHandle}
    regions: {body: {blocks: 1}}
    traits: [symbol_table, no_terminator]
    syntax: " in $root : ($operands.type) -> $results.type.wrapped attributes {...} $body"
    verify:
      - {check: '[op.name for op in body.operations] == ["irdl.dialect"]', error: needs to hold just one irdl.dialect}
      - check: 'len(named(body.entry.first_op.regions[0], "irdl.operation")) == 1'
        error: needs its dialect to define just one op
      - check: not any(named(body.entry.first_op.regions[0], name) for name in ("irdl.type", "irdl.attribute"))
        error: cannot let its dialect define types or attributes

  smt.constrain_params:
    class: ConstrainParamsOp
    like: Query
    summary: State conditions on parameters in smt, and derive others from them.
    operands: {params: {type: Param, variadic: true}}
    results: {results: {type: Param, variadic: true}}
    regions:
      body:
        blocks: 1
        filled: true
        implicit_terminator: smt.yield
        arguments: {arguments: {variadic: true, usual: "[smt.IntType() for _ in params]"}}
    syntax: "($params) {...} : ($operands.type) -> $results.type.wrapped $body"
    verify:
      - check: "all_model(arguments.type, params.type)"
        error: needs an argument of a fitting type of smt for each operand
      - {check: 'all(op.name.startswith("smt.") for op in body.operations)', error: may hold only ops of smt}
      - check: all_model(yielded(body), results.type)
        at: body.entry.last_op
        error: needs an operand of a fitting type of smt for each result of the op that holds it

  tune.knob:
    class: KnobOp
    like: Query
    summary: A parameter whose value is to be chosen among options.
    results: {result: Param}
    attributes: {name: StringAttr, options: AnyAttr, selected: {type: AnyAttr, optional: true}}
    syntax: ["<$name.full>", {optional: " = $selected from"}, " options = $options {...} -> $results.type"]
    verify:
      - when: selected is not None and isa(options, ArrayAttr)
        check: selected in options.value
        error: needs ${selected} to be one of its options

  tune.alternatives:
    class: TuneAlternativesOp
    like: Query
    summary: Regions of steps, of which one is to be chosen.
    operands: {selected_region_param: {type: Param, optional: true}}
    results: {results: {type: HandleOrParam, variadic: true}}
    attributes: {name: StringAttr, selected_region_attr: {type: IntegerAttr, optional: true}}
    regions:
      alternatives: {variadic: true, blocks: 1, filled: true, implicit_terminator: transform.yield, arguments: {}}
    derived: {misfits: "[region.entry.last_op for region in alternatives if not same(yielded(region), results.type)]"}
    syntax:
      - "<$name.full>"
      - optional:
          - " selected_region = "
          - optional: $selected_region_param
            else:
              - {let: number, type: int64, value: "0 if selected_region_attr is None else selected_region_attr.value"}
              - $number
              - {set: {selected_region_attr: "IntegerAttr(number, index)"}}
        when: [selected_region_attr, selected_region_param]
      - " attributes {...}"
      - {if: selected_region_param is not None, then: " : $selected_region_param.type"}
      - {optional: " -> $results.type"}
      - " $alternatives"
    verify:
      - {check: not misfits, at: "misfits[0]", error: needs to give the result types of the op that holds it}
      - when: selected_region_attr is not None
        check: 0 <= selected_region_attr.value < len(alternatives)
        error: has no region ${selected_region_attr.value}
