# The ops that hold and call other steps.
hooks: transform_constructors.py

traits:
  top_level:
    summary: A script may start with it, and then the interpreter binds the arguments of its first region.
    verify:
      - {check: "len(regions) > 0 and len(regions[0].arguments) > 0", error: needs a region with at least one argument}
      - {check: "isa(regions[0].arguments[0].type, OpHandle)", error: needs its first argument to be a handle to ops}
      - when: operands
        check: regions[0].arguments[0].type == operands[0].type
        error: needs its first argument to have the type of its first operand
      - check: all(isa(t, HandleOrParam) for t in types(regions[0].arguments))
        error: needs its arguments to be handles or parameters
      - when: ancestor(self, "top_level") is not None
        check: len(operands) == len(regions[0].arguments)
        error: needs an operand for each argument, since it is nested

families:
  Scope:
    summary: A step that does what the steps in its region do.
    like: Step
    derived: {consumed_handles: consumed_through(self), modifies_payload: modifies_inside(self)}
    effects:
      - {read: anywhere, allocate: results, write: results, free: self.consumed_handles}
      - {when: self.modifies_payload or leaves_traces(self), write: anywhere}

ops:
  sequence:
    like: Scope
    summary: Run steps one after the other.
    operands: {root: {type: OpHandle, optional: true}, extra_bindings: {type: HandleOrParam, variadic: true}}
    results: {results: {type: OpHandle, variadic: true}}
    attributes: {failure_propagation_mode: {type: FailurePropagationMode, usual: FailurePropagationMode.propagate}}
    regions:
      body:
        blocks: 1
        filled: true
        implicit_terminator: transform.yield
        arguments:
          arguments: {variadic: true, usual: "[AnyOpType()] if root is None else [root.type] + extra_bindings.type"}
    traits: [top_level, payload_matcher]
    default_dialect: transform
    syntax:
      - " "
      - optional:
          - $root
          - {optional: ", $extra_bindings"}
          - " : "
          - {optional: "(", when: len(extra_bindings) > 0}
          - $root.type
          - {if: len(extra_bindings) > 0, then: ", $extra_bindings.type"}
          - {optional: ")", when: len(extra_bindings) > 0}
      - {optional: " -> $results.type"}
      - " failures($failure_propagation_mode) attributes {...} $body"
    waive: {opener: a bracket opens the list of types}
    verify:
      - {check: root is not None or not extra_bindings, error: can take further operands only after a root}
      - {check: "all(op.has_trait('transform_step') for op in body.operations[:-1])", error: may hold only steps}
      - {hook: check_single_consumers}
      - {check: "same(yielded(body), results.type)", error: needs its body to yield the types of its results}
    verify_regions:
      - when: operands
        check: "same(operands.type, arguments.type)"
        error: needs its body to take the types of its operands

  alternatives:
    like: JointRewrite
    summary: Try regions in turn, each on a copy of the payload, until one succeeds.
    operands: {scope: {type: OpHandle, optional: true}}
    results: {results: {type: OpHandle, variadic: true}}
    regions: {alternatives: {variadic: true, blocks: 1, filled: true, implicit_terminator: transform.yield}}
    constructors: {of: alternatives_of}
    traits: [isolated, top_level]
    syntax: [{optional: " $scope : $scope.type"}, {optional: " -> $results.type"}, " attributes {...} $alternatives"]
    verify:
      - check: all(same(yielded(region), results.type) for region in alternatives)
        error: needs each region to yield the types of its results
    verify_regions:
      - when: operands
        check: all(same(types(region.arguments), operands.type) for region in alternatives)
        error: needs each region to take the type of its operand
    waive: {read_back: MLIR's syntax ends in a part that may be absent}

  foreach:
    like: Scope
    summary: Run steps once for each thing in its handles.
    operands: {targets: {type: HandleOrParam, variadic: true}}
    results: {results: {type: HandleOrParam, variadic: true}}
    attributes: {with_zip_shortest: UnitAttr}
    regions:
      body:
        blocks: 1
        filled: true
        implicit_terminator: transform.yield
        arguments: {arguments: {variadic: true, equals: targets.type}}
    syntax:
      - " $targets"
      - {optional: " with_zip_shortest", when: with_zip_shortest}
      - {require: len(targets) > 0, error: expected a handle}
      - " : $targets.type"
      - {optional: " -> $results.type"}
      - " $body {...}"
    verify: [{check: "same(yielded(body), results.type)", error: needs its body to yield the types of its results}]

  yield:
    summary: End a region of steps, and give its results.
    operands: {operands: {type: HandleOrParam, variadic: true}}
    traits: [terminator]
    effects: {read: operands}
    syntax: [" $operands {...}", {optional: " : $operands.type"}]

  named_sequence:
    like: [Function, Query]
    summary: Steps that can be called by a name.
    attributes: {sym_visibility: {type: StringAttr, optional: true}}
    regions: {body: {blocks: 0..1, arguments: {arguments: {variadic: true, equals: function_type.inputs}}}}
    traits: [in_symbol_table]
    syntax:
      - {optional: " $sym_visibility.word", starts: [public, private, nested]}
      - " $sym_name"
      - {use: function_signature, with: [arguments]}
      - {attributes: with-keyword, refuse: [sym_name, sym_visibility, function_type]}
      - {use: function_body, with: [body]}
    verify:
      - when: ancestor(self, "symbol_table") is not None
        check: '"transform.with_named_sequence" in ancestor(self, "symbol_table").attributes'
        error: needs its symbol table to have transform.with_named_sequence
      - {check: 'ancestor(self, "transform_step") is None', error: cannot be inside another step}
      - {when: body.blocks, check: 'isa(body.entry.last_op, "transform.yield")', error: needs to end in transform.yield}
      - when: body.blocks
        check: same(yielded(body), function_type.results)
        at: body.entry.last_op
        error: needs to give the result types of its sequence
      - {hook: check_argument_marks}

  include:
    like: Step
    summary: Call a named sequence.
    operands: {operands: {type: HandleOrParam, variadic: true}}
    results: {results: {type: HandleOrParam, variadic: true, usual: lookup(target).result_types}}
    attributes:
      target: {type: SymbolRefAttr, refers_to: transform.named_sequence, error: "needs ${target} to be a named sequence"}
      failure_propagation_mode: {type: FailurePropagationMode, usual: FailurePropagationMode.propagate}
      arg_attrs: {type: DictArrayAttr, optional: true}
      res_attrs: {type: DictArrayAttr, optional: true}
    traits: [payload_matcher]
    # Its mode of failure would be lost.
    derived: {consumed_handles: consumed_by_callee(self), modifies_payload: "True", is_inlinable: "False"}
    implements: {CallLike: {call_target: target, call_arguments: list(operands)}}
    syntax: " $target failures($failure_propagation_mode) ($operands) {...} : ($operands.type) -> $results.type.wrapped"
    verify: [{hook: check_operands_are_marked}]
    verify_symbols:
      - {check: "same(operands.type, target_op.argument_types)", error: "needs to pass what ${target} takes"}
      - check: same_kinds(results.type, target_op.result_types)
        error: needs results of the kinds that ${target} gives

  collect_matching:
    like: Query
    summary: Gather what a named sequence yields for each op that it accepts.
    operands: {root: OpHandle}
    results: {results: {type: HandleOrParam, variadic: true, usual: lookup(matcher).result_types}}
    attributes:
      matcher: {type: SymbolRefAttr, refers_to: transform.named_sequence, error: "needs ${matcher} to be a named sequence"}
    syntax: " $matcher in $root {...} : ($root.type) -> $results.type.wrapped"
    verify_symbols:
      - check: "same_kinds(matcher_op.argument_types, [root.type])"
        error: "needs ${matcher} to take one handle to ops"
      - {check: 'is_marked(matcher_op, 0, "readonly")', error: "needs the argument of ${matcher} to be read-only"}
      - check: same_kinds(results.type, matcher_op.result_types)
        error: needs results of the kinds that ${matcher} gives

  foreach_match:
    like: Rewrite
    summary: For each op under a root, run the action of the first matcher that accepts it.
    operands: {root: OpHandle, forwarded_inputs: {type: HandleOrParam, variadic: true}}
    results:
      updated: {type: OpHandle, name: updated_root}
      forwarded_outputs: {type: HandleOrParam, variadic: true, name: yielded, name_each: true}
    attributes:
      restrict_root: UnitAttr
      flatten_results: UnitAttr
      matchers: SymbolRefArrayAttr
      actions: SymbolRefArrayAttr
    syntax:
      - any_order:
          - {syntax: " restrict_root", when: restrict_root}
          - {syntax: " flatten_results", when: flatten_results}
      - " in $root"
      - {optional: ", $forwarded_inputs"}
      - {let: tests, type: FlatSymbolRef, variadic: true, value: "[symbol.leaf for symbol in matchers]"}
      - {let: deeds, type: FlatSymbolRef, variadic: true, value: "[symbol.leaf for symbol in actions]"}
      - " "
      - {each: "\n    $tests -> $deeds", min: 1}
      - set: {matchers: "[SymbolRefAttr(name) for name in tests]", actions: "[SymbolRefAttr(name) for name in deeds]"}
      - " {...} : ($operands.type) -> $results.type.wrapped"
    verify: [{check: len(matchers) == len(actions) > 0, error: "needs one or more matchers, and an action for each"}]
    verify_symbols:
      - check: all(isa(lookup(symbol), "transform.named_sequence") for symbol in flatten([matchers, actions]))
        error: needs its matchers and actions to be named sequences
      - {hook: check_pairs_are_marked}
      - check: all(same_kinds(operands.type, lookup(matcher).argument_types) for matcher in matchers)
        error: needs each matcher to take the kinds of its operands
      - check: all(same_kinds(lookup(a).result_types, lookup(b).argument_types) for a, b in zip(matchers, actions))
        error: needs each action to take the kinds that its matcher gives
      - check: all(same_kinds(lookup(action).result_types, forwarded_outputs.type) for action in actions)
        error: needs each action to give the kinds of its further results
