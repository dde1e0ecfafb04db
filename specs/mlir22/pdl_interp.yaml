version: 1
dialect: pdl_interp
release: 22
summary: The small steps into which the patterns of pdl are compiled.
imports: [pdl]
hooks: [pdl_interp/pdl_interp_inference.py]

families:
  Test:
    successors: [true_dest, false_dest]
    traits: [terminator, pure, speculatable]
  CheckCount:
    like: Test
    operands: {input_op: pdl.OperationType}
    attributes: {count: NaturalI32, compare_at_least: {type: UnitAttr, key: compareAtLeast}}
    syntax:
      - " of $input_op is"
      - {optional: " at_least", when: compare_at_least}
      - " $count {...} -> $true_dest, $false_dest"
  Switch:
    takes: [Cases]
    attributes: {case_values: {type: Cases, key: caseValues}}
    successors: {default_dest: {}, cases: {variadic: true}}
    traits: [terminator, pure, speculatable]
  ListSwitch:
    takes: [Item]
    like: Switch
    with: [{is: ArrayAttr, of: Item}]
    verify: [{check: len(cases) == len(case_values), error: needs one block for each case}]
  CountSwitch:
    like: Switch
    with: [DenseI32Elements]
    operands: {input_op: pdl.OperationType}
    syntax: " of $input_op to $case_values($cases) {...} -> $default_dest"
    verify: [{check: len(cases) == size(case_values.type), error: needs one block for each case}]
  GetValue:
    operands: {input_op: pdl.OperationType}
    results: {value: pdl.ValueType}
    attributes: {index: NaturalI32}
    traits: [pure, speculatable]
    syntax: " $index of $input_op {...}"
  GetValues:
    operands: {input_op: pdl.OperationType}
    results: {value: {type: pdl.Values, usual: pdl.RangeType(pdl.ValueType())}}
    attributes: {index: {type: NaturalI32, optional: true}}
    traits: [pure, speculatable]
    syntax: [{optional: " $index"}, " of $input_op : $value.type {...}"]

ops:
  func:
    like: Function
    summary: A matcher or a rewriter.
    attributes: {sym_visibility: {type: StringAttr, optional: true, discardable: true}}
    regions: {body: {blocks: 1.., arguments: {arguments: {variadic: true, equals: function_type.inputs}}}}
    traits: [in_symbol_table]
    syntax:
      - {optional: " $sym_visibility.word", starts: [public, private, nested]}
      - " $sym_name"
      - {use: function_signature, with: [arguments]}
      - {attributes: with-keyword, refuse: [sym_name, sym_visibility, function_type]}
      - {use: function_body, with: [body]}
    bytecode: [{sym_visibility: optional}]

  branch:
    summary: Go to another block.
    successors: [dest]
    traits: [terminator, pure, speculatable]
    syntax: " $dest {...}"

  finalize: {summary: End a matcher or a rewriter., traits: [terminator, pure, speculatable], syntax: " {...}"}

  foreach:
    summary: Run a region for each item of a range, and then go to a block.
    class: ForEachOp
    operands: {values: pdl.RangeType}
    regions: {region: {blocks: 1.., arguments: {loop_variable: {equals: values.type.element_type}}}}
    successors: [successor]
    traits: [terminator]
    syntax:
      - " $loop_variable : $loop_variable.type$loop_variable.loc in $values"
      - {set: {values.type: pdl.RangeType(loop_variable.type)}}
      - " $region {...} -> $successor"

  continue:
    summary: Go on to the next item of the loop.
    traits: [terminator, pure, speculatable]
    parent: pdl_interp.foreach
    syntax: " {...}"

  record_match:
    summary: Note that a pattern has matched, and with what its rewriter is to be called.
    operands: {inputs: {type: pdl.Handle, variadic: true}, matched_ops: {type: pdl.OperationType, variadic: true}}
    attributes:
      rewriter: SymbolRefAttr
      root_kind: {type: StringAttr, optional: true, key: rootKind}
      generated_ops: {type: StrArrayAttr, optional: true, key: generatedOps}
      benefit: pdl.Benefit
    successors: [dest]
    traits: [terminator]
    syntax:
      - " $rewriter"
      - {optional: "($inputs : $inputs.type)"}
      - " : benefit($benefit),"
      - {optional: " generatedOps($generated_ops),"}
      - " loc([$matched_ops])"
      - {optional: ", root($root_kind)"}
      - " {...} -> $dest"

  # Tests

  apply_constraint:
    like: pdl.NativeCall
    summary: Branch on the answer of a function of the host program.
    attributes: {is_negated: {type: BoolAttr, default: false, key: isNegated}}
    successors: [true_dest, false_dest]
    traits: [terminator]
    syntax: [" $name($args : $args.type)", {optional: " : $results.type"}, " {...} -> $true_dest, $false_dest"]

  are_equal:
    like: Test
    summary: Branch on whether two things are the same.
    operands: {lhs: pdl.Handle, rhs: pdl.Handle}
    same_type: [lhs, rhs]
    syntax: " $lhs, $rhs : $lhs.type {...} -> $true_dest, $false_dest"

  is_not_null:
    like: Test
    summary: Branch on whether a thing was found.
    operands: {value: pdl.Handle}
    syntax: " $value : $value.type {...} -> $true_dest, $false_dest"

  check_attribute:
    like: Test
    summary: Branch on whether an attribute is a given one.
    operands: {attribute: pdl.AttributeType}
    attributes: {constant_value: {type: AnyAttr, key: constantValue}}
    syntax: " $attribute is $constant_value {...} -> $true_dest, $false_dest"

  check_operand_count: {like: CheckCount, summary: Branch on whether an op has so many operands.}
  check_result_count: {like: CheckCount, summary: Branch on whether an op has so many results.}

  check_operation_name:
    like: Test
    summary: Branch on whether an op has a given name.
    operands: {input_op: pdl.OperationType}
    attributes: {name: StringAttr}
    syntax: " of $input_op is $name {...} -> $true_dest, $false_dest"

  check_type:
    like: Test
    summary: Branch on whether a type is a given one.
    operands: {value: pdl.TypeType}
    attributes: {type: TypeAttr}
    syntax: " $value is $type {...} -> $true_dest, $false_dest"

  check_types:
    like: Test
    summary: Branch on whether a range holds the given types.
    operands: {value: pdl.TypeRange}
    attributes: {types: TypeArrayAttr}
    syntax: " $value are $types {...} -> $true_dest, $false_dest"

  switch_attribute:
    like: ListSwitch
    with: [AnyAttr]
    summary: Choose a block by an attribute.
    operands: {attribute: pdl.AttributeType}
    syntax: " $attribute to $case_values($cases) {...} -> $default_dest"

  switch_operand_count: {like: CountSwitch, summary: Choose a block by the number of an op's operands.}
  switch_result_count: {like: CountSwitch, summary: Choose a block by the number of an op's results.}

  switch_operation_name:
    like: ListSwitch
    with: [StringAttr]
    summary: Choose a block by the name of an op.
    operands: {input_op: pdl.OperationType}
    syntax: " of $input_op to $case_values($cases) {...} -> $default_dest"

  switch_type:
    like: ListSwitch
    with: [TypeAttr]
    summary: Choose a block by a type.
    operands: {value: pdl.TypeType}
    syntax: " $value to $case_values($cases) {...} -> $default_dest"

  switch_types:
    like: ListSwitch
    with: [TypeArrayAttr]
    summary: Choose a block by a range of types.
    operands: {value: pdl.TypeRange}
    syntax: " $value to $case_values($cases) {...} -> $default_dest"

  # Looking around

  extract:
    like: Pure
    summary: One item of a range.
    operands: {range: pdl.RangeType}
    results: {result: {type: pdl.Handle, equals: range.type.element_type}}
    attributes: {index: NaturalI32}
    syntax: [" $index of $range : $result.type {...}", {set: {range.type: pdl.RangeType(result.type)}}]

  get_attribute:
    like: Pure
    summary: An op's attribute of a given name.
    operands: {input_op: pdl.OperationType}
    results: {attribute: pdl.AttributeType}
    attributes: {name: StringAttr}
    syntax: " $name of $input_op {...}"

  get_attribute_type:
    like: Pure
    summary: The type of an attribute.
    operands: {value: pdl.AttributeType}
    results: {result: pdl.TypeType}
    syntax: " of $value {...}"

  get_defining_op:
    like: Pure
    summary: The op that makes a value, or the first of a range.
    operands: {value: pdl.Values}
    results: {input_op: pdl.OperationType}
    syntax: " of $value : $value.type {...}"

  get_operand: {like: GetValue, summary: One operand of an op.}
  get_operands: {like: GetValues, summary: "All operands of an op, or one group of them."}
  get_result: {like: GetValue, summary: One result of an op.}
  get_results: {like: GetValues, summary: "All results of an op, or one group of them."}

  get_users:
    like: Pure
    summary: The ops that use a value, or any of a range.
    operands: {value: pdl.Values}
    results: {operations: "!pdl.range<operation>"}
    syntax: " of $value : $value.type {...}"

  get_value_type:
    like: Pure
    summary: The type of a value, or the types of a range.
    operands: {value: pdl.Values}
    results: {result: {type: pdl.Types, equals: "counted_like(value.type, pdl.TypeType())"}}
    syntax: [" of $value : $result.type {...}", {set: {value.type: "counted_like(result.type, pdl.ValueType())"}}]

  # Rewriting

  apply_rewrite: {like: pdl.NativeRewrite, summary: Call a function of the host program as a step of a rewrite.}

  create_attribute:
    like: Pure
    summary: A constant attribute.
    results: {attribute: pdl.AttributeType}
    attributes: {value: AnyAttr}
    syntax: " $value attributes {...}"

  create_type:
    like: Pure
    summary: A constant type.
    results: {result: pdl.TypeType}
    attributes: {value: TypeAttr}
    syntax: " $value {...}"

  create_types:
    like: Pure
    summary: A constant range of types.
    results: {result: pdl.TypeRange}
    attributes: {value: TypeArrayAttr}
    syntax: " $value {...}"

  create_range: {like: pdl.Concatenation, summary: Join things and ranges into one range.}

  create_operation:
    summary: Make an op.
    operands:
      input_operands: {type: pdl.Values, variadic: true}
      input_attributes: {type: pdl.AttributeType, variadic: true}
      input_result_types: {type: pdl.Types, variadic: true}
    results: {result_op: pdl.OperationType}
    attributes:
      name: StringAttr
      input_attribute_names: {type: StrArrayAttr, key: inputAttributeNames, usual: "[]"}
      inferred_result_types: {type: UnitAttr, key: inferredResultTypes}
    syntax:
      - " $name"
      - {optional: "($input_operands : $input_operands.type)"}
      - {use: pdl.named_attributes, with: [input_attribute_names, input_attributes]}
      - " "
      - optional:
          - " -> "
          - one_of:
              - {syntax: "<inferred>", when: inferred_result_types}
              - "($input_result_types : $input_result_types.type)"
        when: [inferred_result_types, input_result_types]
      - " {...}"
    waive: {brace: the first braces hold the attributes of the op that it makes}
    verify:
      - {when: inferred_result_types, check: not input_result_types, error: cannot both infer and state result types}
      - when: inferred_result_types
        check: may_infer_types(name, self)
        error: cannot infer the result types of ${name}

  erase:
    summary: Remove an op.
    operands: {input_op: pdl.OperationType}
    syntax: " $input_op {...}"

  replace:
    summary: Replace an op with values.
    operands: {input_op: pdl.OperationType, repl_values: {type: pdl.Values, variadic: true}}
    syntax: [" $input_op with (", {optional: "$repl_values : $repl_values.type"}, ") {...}"]

functions:
  counted_like:
    summary: A range of `item` if `model` is a range, or else `item` itself.
    takes: {model: Type, item: Type}
    value: pdl.RangeType(item) if isa(model, pdl.RangeType) else item
