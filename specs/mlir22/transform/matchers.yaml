# Telling structured ops, such as those of linalg, by their properties.
fragments:
  optional_result:
    summary: "(a) -> b, or just a."
    syntax:
      - {optional: "($operand_handle.type) -> $result.type", starts: "(", when: result, else: $operand_handle.type}

families:
  Predicate:
    like: Matcher
    operands: {operand_handle: OpHandle}
    parent: transform.match.structured
    syntax: " $operand_handle {...} : ($operands.type) -> $results.type.wrapped"
    verify:
      - check: operand_handle in parent.regions[0].arguments
        error: needs to be about the argument of the matcher that holds it
  OperandPredicate:
    like: [Positions, Predicate]
    with: [raw_position_list]
    results: {result: {type: OpHandle | ValueHandle | AffineMapParamType, optional: true}}
    attributes: {permutation: UnitAttr, projected_permutation: UnitAttr}
    syntax: [" $operand_handle", {use: positions, with: [raw_position_list]}, " {...} : ", {use: optional_result}]
    waive: {opener: a bracket never starts the type of a handle}
    verify:
      - {check: not (permutation and projected_permutation), error: can ask for only one kind of permutation}
      - {when: result is not None, check: len(raw_position_list) < 2, error: can give a result for only one position}

ops:
  match.structured:
    like: Matcher
    summary: Fail unless an op is structured, and meets the predicates in the region.
    operands: {current: OpHandle}
    results: {outputs: {type: HandleOrParam, variadic: true}}
    attributes: {failure_propagation_mode: {type: FailurePropagationMode, optional: true}}
    regions:
      body_region:
        blocks: 1
        filled: true
        implicit_terminator: transform.match.structured.yield
        arguments: {candidate: {type: OpHandle, usual: current.type}}
    syntax:
      - {optional: " failures($failure_propagation_mode)"}
      - " $current : "
      - optional:
          - "($current.type) -> $outputs.type.wrapped"
          - {require: len(outputs.type) > 0, error: expected a result type}
        starts: "("
        when: outputs
        else: $current.type
      - " attributes {...} $body_region"
    waive: {opener: a bracket never starts the type of a handle}
    verify:
      - check: all(op.has_trait("payload_matcher") for op in body_region.operations[:-1])
        error: may hold only ops that match

  match.structured.yield:
    summary: End a structured matcher, and give its results.
    operands: {handles: {type: HandleOrParam, variadic: true}}
    traits: [terminator]
    effects: {read: anywhere}
    syntax: [" $handles {...}", {optional: " : $handles.type"}]

  match.structured.body:
    like: Predicate
    summary: Fail unless the body of the op has a given form.
    attributes:
      reduction_position: {type: I64Attr, optional: true}
      passthrough: UnitAttr
      elementwise: UnitAttr
      contraction: {type: StrArrayAttr, optional: true}
    syntax: " $operand_handle {...} : $operand_handle.type"
    verify:
      - check: sum([reduction_position is not None, passthrough, elementwise, contraction is not None]) < 2
        error: can ask for only one form of body
      - when: contraction is not None
        check: len(contraction) == 2
        error: needs the names of two ops for a contraction

  match.structured.classify_contraction_dims:
    like: Predicate
    summary: The dimensions of a contraction, by their roles.
    results:
      batch: {type: Count, name: batch}
      m: {type: Count, name: m}
      n: {type: Count, name: n}
      k: {type: Count, name: k}

  match.structured.classify_convolution_dims:
    like: Predicate
    summary: The dimensions of a convolution by their roles, and its strides and dilations.
    results:
      batch: {type: Count, name: batch}
      output_image: {type: Count, name: output_image}
      output_channel: {type: Count, name: output_channel}
      filter_loop: {type: Count, name: filter_loop}
      input_channel: {type: Count, name: input_channel}
      depth: {type: Count, name: depth}
      strides: {type: Count, name: strides}
      dilations: {type: Count, name: dilations}

  match.structured.dim:
    like: [Positions, Predicate]
    with: [raw_dim_list]
    summary: Check the kind of some dimensions, or get their sizes.
    results: {result: {type: Param, optional: true}}
    attributes: {parallel: UnitAttr, reduction: UnitAttr}
    syntax: [" $operand_handle", {use: positions, with: [raw_dim_list]}, " {...} : ", {use: optional_result}]
    waive: {opener: a bracket never starts the type of a handle}
    verify: [{check: not (parallel and reduction), error: cannot ask for dimensions that are both parallel and reduced}]

  match.structured.init: {like: OperandPredicate, summary: "Check how some destinations are indexed, or get one."}
  match.structured.input: {like: OperandPredicate, summary: "Check how some inputs are indexed, or get one."}
  match.structured.num_inits: {like: Predicate, summary: The number of destinations., results: {result: Count}}
  match.structured.num_inputs: {like: Predicate, summary: The number of inputs., results: {result: Count}}

  match.structured.rank:
    like: Predicate
    summary: The number of loops.
    results: {rank: Count}
    syntax: " $operand_handle {...} : ($operand_handle.type) -> $rank.type"

  match.structured.result:
    like: Predicate
    summary: One result of the op, or a user of it.
    results: {result: Handle}
    attributes: {position: I64Attr, any: UnitAttr, single: UnitAttr}
    syntax:
      - " $operand_handle[$position]"
      - {optional: " any", when: any}
      - {optional: " single", when: single}
      - " {...} : ($operands.type) -> $results.type.wrapped"
    verify:
      - check: "(any or single) == isa(result.type, OpHandle)"
        error: "gives ops with 'any' or 'single', and else a value"
      - {check: not (any and single), error: "cannot have both 'any' and 'single'"}

  match.structured.elemental_bitwidth:
    like: Matcher
    summary: The width of a value's elements.
    operands: {operand_handle: ValueHandle}
    results: {result: Count}
    syntax: " $operand_handle {...} : ($operands.type) -> $results.type.wrapped"

  sparse_tensor.match.sparse_inout:
    class: MatchSparseInOut
    like: Matcher
    summary: Fail unless an op takes or gives a sparse tensor.
    operands: {target: OpHandle}
    results: {result: OpHandle}
    syntax: " $target {...} : ($target.type) -> $result.type"
