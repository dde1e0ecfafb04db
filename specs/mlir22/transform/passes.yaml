# Running passes and sets of patterns, and changing functions.
hooks: transform_options.py

attributes:
  param_operand:
    summary: In the options of a pass, the place of one of the op's parameters.
    parameters: {index: IntegerAttr}
    syntax: "<index = $index>"

traits:
  rewrite_patterns: {summary: It names patterns for `transform.apply_patterns`.}
  conversion_patterns: {summary: It names patterns for `transform.apply_conversion_patterns`.}
  type_converter: {summary: It says how types are converted.}
  llvm_types: {summary: "It converts types to those of llvm, or its patterns need that."}

functions:
  holds_only: {takes: {region: Region, trait: str}, value: all(op.has_trait(trait) for op in region.operations)}
  needing_llvm_types: {takes: {region: Region}, value: "[op for op in region.operations if op.has_trait('llvm_types')]"}

families:
  Cleanup:
    like: Edit
    operands: {target: OpHandle}
    syntax: " to $target {...} : $target.type"
  FunctionRewrite:
    like: Rewrite
    operands: {module: OpHandle}
    results:
      transformed_module: {type: OpHandle, name: transformed_module}
      transformed_function: {type: OpHandle, name: transformed_function}
    attributes: {function_name: SymbolRefAttr}

ops:
  apply_cse:
    class: ApplyCommonSubexpressionEliminationOp
    like: Cleanup
    summary: Merge the ops that work out the same thing.
  apply_dce: {class: ApplyDeadCodeEliminationOp, like: Cleanup, summary: Remove the ops that nothing needs.}
  apply_licm:
    class: ApplyLoopInvariantCodeMotionOp
    like: Cleanup
    summary: Move what is the same in each round out of loops.

  apply_registered_pass:
    like: Rewrite
    summary: Run a pass or a pipeline by its name.
    operands: {target: OpHandle, dynamic_options: {type: Param, variadic: true}}
    results: {result: OpHandle}
    attributes: {pass_name: StringAttr, options: {type: DictionaryAttr, default: "{}"}}
    syntax:
      - " $pass_name"
      - optional: [" with options = ", {hook: options, binds: [options, dynamic_options]}]
        when: [options, dynamic_options]
      - " to $target {...} : ($operands.type) -> $results.type.wrapped"
    waive: {round_trip: the parameters come back in the order of their options}
    verify:
      - check: sorted(used_parameters(options)) == list(range(len(dynamic_options)))
        error: needs its options to use each of its parameters once, and no other

  apply_patterns:
    like: Edit
    summary: Apply the patterns that its region names, until none fits.
    operands: {target: OpHandle}
    attributes:
      apply_cse: UnitAttr
      max_iterations: {type: I64Attr, default: -1}
      max_num_rewrites: {type: I64Attr, default: -1}
    regions: {patterns: {blocks: 0..1, filled: true}}
    traits: [no_terminator, graph]
    syntax: " to $target $patterns {...} : $target.type"
    verify: [{check: 'holds_only(patterns, "rewrite_patterns")', error: may hold only ops that name rewrite patterns}]

  apply_conversion_patterns:
    like: Step
    summary: Apply the patterns that its region names, until all ops are legal.
    operands: {target: OpHandle}
    attributes:
      legal_ops: {type: StrArrayAttr, optional: true}
      illegal_ops: {type: StrArrayAttr, optional: true}
      legal_dialects: {type: StrArrayAttr, optional: true}
      illegal_dialects: {type: StrArrayAttr, optional: true}
      partial_conversion: UnitAttr
      preserve_handles: UnitAttr
    regions:
      patterns: {blocks: 0..1, filled: true}
      default_type_converter_region: {variadic: true, blocks: 0..1, filled: true}
    traits: [no_terminator, graph]
    derived: {consumed_handles: "[] if preserve_handles else list(operands)", modifies_payload: "True"}
    syntax:
      - " to $target $patterns"
      - {optional: " with type_converter $default_type_converter_region"}
      - " {...} : $target.type"
    waive: {brace: the braces after the keyword are a region}
    verify:
      - {check: len(regions) <= 2, error: can have only one region for a type converter}
      - {check: 'holds_only(patterns, "conversion_patterns")', error: may hold only ops that name conversion patterns}
      - when: len(regions) == 2
        check: len(regions[1].operations) == 1 and holds_only(regions[1], "type_converter")
        error: needs just one type converter in its second region
      - when: len(regions) == 2 and needing_llvm_types(patterns)
        check: holds_only(regions[1], "llvm_types")
        at: needing_llvm_types(patterns)[0]
        error: needs a type converter that gives the types of llvm

  func.cast_and_call:
    class: CastAndCallOp
    like: Edit
    summary: Put a call of a function in place of some values, with the casts that it needs.
    operands:
      insertion_point: OpHandle
      inputs: {type: ValueHandle, optional: true}
      outputs: {type: ValueHandle, optional: true}
      function: {type: OpHandle, optional: true}
    results: {result: OpHandle}
    attributes: {insert_after: UnitAttr, function_name: {type: SymbolRefAttr, optional: true}}
    regions: {conversions: {blocks: 0..1}}
    traits: [no_terminator, graph]
    syntax:
      - {optional: " $function_name"}
      - {optional: " $function"}
      - {optional: "($inputs)"}
      - {optional: " -> $outputs"}
      - {optional: " after", when: insert_after, else: " before"}
      - " $insertion_point"
      - {optional: " $conversions"}
      - " {...} : ($operands.type) -> $results.type.wrapped"
    waive: {brace: the first braces are the region}
    verify:
      - {check: 'holds_only(conversions, "type_converter")', error: may hold only type converters}
      - {check: (function is None) != (function_name is None), error: needs either a handle to a function or its name}

  func.deduplicate_func_args:
    class: DeduplicateFuncArgsOp
    like: FunctionRewrite
    summary: Drop the arguments of a function for which its call passes a value again.
    syntax: " $function_name at $module {...} : ($operands.type) -> $results.type.wrapped"

  func.replace_func_signature:
    class: ReplaceFuncSignatureOp
    like: FunctionRewrite
    summary: Put the arguments and the results of a function in another order.
    attributes:
      args_interchange: DenseI32ArrayAttr
      results_interchange: DenseI32ArrayAttr
      adjust_func_calls: UnitAttr
    syntax:
      - " $function_name args_interchange = $args_interchange results_interchange = $results_interchange"
      - " at $module {...} : ($operands.type) -> $results.type.wrapped"
