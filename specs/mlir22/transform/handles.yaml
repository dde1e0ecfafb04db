# Going from handle to handle, working with parameters, and showing what they hold.
enums:
  MatchCmpIPredicate: {cases: [eq, ne, lt, le, gt, ge], stored_as: i32}

families:
  GetValues:
    like: [Positions, Query]
    with: [raw_position_list]
    operands: {target: OpHandle}
    results: {result: ValueHandle}
    syntax:
      - " $target"
      - {use: positions, with: [raw_position_list]}
      - " {...} : ($operands.type) -> $results.type.wrapped"

ops:
  get_operand: {like: GetValues, summary: Some operands of each op., traits: [payload_matcher]}
  get_result: {like: GetValues, summary: Some results of each op.}

  get_consumers_of_result:
    class: GetConsumersOfResult
    like: Query
    summary: The ops that use one result of an op.
    operands: {target: OpHandle}
    results: {consumers: OpHandle}
    attributes: {result_number: I64Attr}
    syntax: " $target[$result_number] {...} : ($operands.type) -> $results.type.wrapped"

  get_producer_of_operand:
    class: GetProducerOfOperand
    like: Matcher
    summary: The op that makes one operand of each op.
    operands: {target: OpHandle}
    results: {producer: OpHandle}
    attributes: {operand_number: I64Attr}
    syntax: " $target[$operand_number] {...} : ($operands.type) -> $results.type.wrapped"

  get_defining_op:
    class: GetDefiningOp
    like: Matcher
    summary: The op that makes each value.
    operands: {target: ValueHandle}
    results: {result: OpHandle}
    syntax: " $target {...} : ($operands.type) -> $results.type.wrapped"

  get_parent_op:
    class: GetParentOp
    like: [Matcher, FullyTyped]
    summary: The nearest op above each op that meets some conditions.
    results: {parent: OpHandle}
    attributes:
      isolated_from_above: UnitAttr
      allow_empty_results: UnitAttr
      op_name: {type: StringAttr, optional: true}
      deduplicate: UnitAttr
      nth_parent: {type: Positive, default: 1}

  get_type:
    like: Matcher
    summary: The type of each value, or of its elements.
    operands: {value: ValueHandle}
    results: {type_param: {type: Param, usual: TypeParamType()}}
    attributes: {elemental: UnitAttr}
    syntax: [{optional: " elemental", when: elemental}, " $value {...} : ($operands.type) -> $results.type.wrapped"]

  select:
    like: Query
    summary: Keep the ops of one name.
    operands: {target: OpHandle}
    results: {result: OpHandle}
    attributes: {op_name: StringAttr}
    syntax: " $op_name in $target {...} : ($operands.type) -> $results.type.wrapped"

  cast:
    like: Query
    summary: The same ops, under another type of handle.
    operands: {input: OpHandle}
    results: {output: OpHandle}
    syntax: " $input {...} : $input.type to $output.type"

  merge_handles:
    like: Matcher
    summary: Join handles into one.
    operands: {handles: {type: HandleOrParam, variadic: true}}
    results: {result: HandleOrParam}
    attributes: {deduplicate: UnitAttr}
    same_type: [handles, result]
    syntax: [{optional: " deduplicate", when: deduplicate}, " $handles {...} : $result.type"]
    verify: [{check: len(handles) > 0, error: needs at least one handle}]

  split_handle:
    like: Query
    summary: Make one handle for each thing in a handle.
    operands: {handle: HandleOrParam}
    results: {results: {type: HandleOrParam, variadic: true}}
    attributes:
      pass_through_empty_handle: {type: BoolAttr, default: true}
      fail_on_payload_too_small: {type: BoolAttr, default: true}
      overflow_result: {type: I64Attr, optional: true}
    syntax: " $handle {...} : ($operands.type) -> $results.type.wrapped"
    verify:
      - when: overflow_result is not None
        check: 0 <= overflow_result < len(results)
        error: "has no result ${overflow_result}"
      - check: all(kind_of(t) == kind_of(handle.type) for t in results.type)
        error: needs results of its operand's kind

  replicate:
    like: Query
    summary: Repeat what each handle holds, once for each op in another.
    operands: {pattern: OpHandle, handles: {type: HandleOrParam, variadic: true}}
    results: {replicated: {type: HandleOrParam, variadic: true, equals: handles.type}}
    syntax:
      - " num($pattern) $handles"
      - {require: len(handles) > 0, error: expected a handle}
      - " {...} : $pattern.type, $handles.type"

  num_associations:
    like: Matcher
    summary: How many things a handle holds.
    operands: {handle: HandleOrParam}
    results: {num: Count}
    syntax: " $handle {...} : ($operands.type) -> $results.type.wrapped"
    verify:
      - {check: "num.type in (AnyParamType(), ParamType(i64))", error: needs a result that can hold an i64}

  param.constant:
    like: Matcher
    summary: A parameter that holds one attribute.
    results: {param: Param}
    attributes: {value: AnyAttr}
    syntax: " $value {...} -> $param.type"

  match.param.cmpi:
    class: MatchParamCmpIOp
    like: Matcher
    summary: Fail unless the integers in two parameters compare as asked.
    operands: {param: Param, reference: Param}
    attributes: {predicate: MatchCmpIPredicate}
    same_type: [param, reference]
    syntax: " $predicate $param, $reference {...} : $param.type"

  match.operation_empty:
    like: Matcher
    summary: Fail unless a handle is empty.
    operands: {operand_handle: OpHandle}
    syntax: " $operand_handle {...} : $operand_handle.type"

  match.operation_name:
    like: Matcher
    summary: Fail unless an op has one of some names.
    operands: {operand_handle: OpHandle}
    attributes: {op_names: StrArrayAttr}
    syntax: " $operand_handle $op_names {...} : $operand_handle.type"

  dlti.query:
    class: QueryOp
    like: Query
    summary: What the descriptions of the target around each op say under some keys.
    operands: {target: OpHandle}
    results: {associated_attr: Param}
    attributes: {keys: ArrayAttr}
    syntax: " $keys at $target {...} : ($operands.type) -> $results.type.wrapped"

  annotate:
    like: Edit
    summary: Give ops an attribute.
    operands: {target: OpHandle, param: {type: Param, optional: true}}
    attributes: {name: StringAttr}
    syntax:
      - " $target $name {...}"
      - {optional: " = $param"}
      - " : $target.type"
      - {if: param is not None, then: ", $param.type"}

  verify: {like: [Query, TargetTyped], summary: Fail unless the ops are valid.}

  print:
    like: Matcher
    summary: Print some ops, or the whole payload.
    operands: {target: {type: OpHandle, optional: true}}
    attributes:
      name: {type: StringAttr, optional: true}
      assume_verified: UnitAttr
      use_local_scope: UnitAttr
      skip_regions: UnitAttr
    effects: {read: anywhere, write: anywhere}
    syntax: [" $target {...}", {if: target is not None, then: " : $target.type"}]
    waive: {read_back: MLIR's syntax ends in a part that may be absent}

  debug.emit_remark_at:
    class: EmitRemarkAtOp
    like: Matcher
    summary: Show a message at each op or value.
    operands: {at: Handle}
    attributes: {message: StringAttr}
    syntax: " $at, $message {...} : $at.type"

  debug.emit_param_as_remark:
    class: EmitParamAsRemarkOp
    like: Matcher
    summary: Show what a parameter holds.
    operands: {param: Param, anchor: {type: OpHandle, optional: true}}
    attributes: {message: {type: StringAttr, optional: true}}
    syntax:
      - " $param"
      - {optional: ", $message"}
      - {optional: " at $anchor"}
      - " {...} : $param.type"
      - {if: anchor is not None, then: ", $anchor.type"}
