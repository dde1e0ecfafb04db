version: 1
dialect: pdl
release: 22
summary: Rewrite patterns, written as IR.
hooks: [pdl/pdl_patterns.py]

types:
  attribute: {summary: Stands for an attribute.}
  operation: {summary: Stands for an op.}
  type: {summary: Stands for a type.}
  value: {summary: Stands for a value.}
  range:
    summary: Stands for any number of things of one kind.
    parameters: {element_type: Single}
    syntax: "<$element_type.nested>"

constraints:
  Single: {any_of: [AttributeType, OperationType, TypeType, ValueType], summary: a pdl type other than a range}
  Handle: {any_of: [Single, RangeType], summary: a pdl type}
  TypeRange: "!pdl.range<type>"
  ValueRange: "!pdl.range<value>"
  Types: TypeType | TypeRange
  Values: ValueType | ValueRange
  Benefit: {is: I16Attr, where: self >= 0, summary: a 16-bit integer that is not negative}

traits:
  symbol: {summary: "It may be named by `sym_name`, which the prelude's trait would demand."}

functions:
  single:
    summary: "What a range holds, or the type itself."
    takes: {t: Type}
    value: "t.element_type if isa(t, RangeType) else t"
  is_placed:
    summary: Whether a match can give this value a meaning, if it has to.
    takes: {value: Value}
    value: not isa(value.owner.parent, "pdl.pattern") or is_bound(value)

fragments:
  named_attributes:
    summary: '{"a" = %x, "b" = %y}, or nothing.'
    takes: [names, handles]
    syntax:
      - {let: keys, type: StringAttr, variadic: true, value: names}
      - {optional: [" {", {each: "$keys = $handles", min: 1}, "}"], when: handles}
      - {set: {names: keys}}

families:
  NativeCall:
    operands: {args: {type: Handle, variadic: true}}
    results: {results: {type: Handle, variadic: true}}
    attributes: {name: StringAttr}
  NativeRewrite:
    like: NativeCall
    syntax: [" $name", {optional: "($args : $args.type)"}, {optional: " : $results.type"}, " {...}"]
  Concatenation:
    like: Pure
    operands: {arguments: {type: Handle, variadic: true}}
    results: {result: {type: TypeRange | ValueRange, usual: "RangeType(single(arguments.type[0]))"}}
    syntax:
      - optional: [" $arguments : $arguments.type ", {set: {result.type: "RangeType(single(arguments.type[0]))"}}]
        else: " : $result.type"
        starts: "%"
      - " {...}"
    verify:
      - check: all(single(t) == result.type.element_type for t in arguments.type)
        error: needs operands that stand for ${result.type.element_type}, or for ranges of it
  Operand:
    takes: [T, V]
    operands: {value_type: {type: T, optional: true}}
    results: {value: V}
    parent: pdl.pattern
    syntax: [{optional: " : $value_type"}, " {...}"]
    verify: [{check: is_placed(value), error: needs a user that binds it}]

ops:
  pattern:
    summary: What to match, and at its end how to rewrite that.
    attributes: {benefit: Benefit, sym_name: {type: SymbolName, optional: true}}
    regions: {body_region: {blocks: 1, filled: true}}
    traits: [isolated, symbol]
    derived:
      # Without a name it is no symbol, so it stays although nothing refers to it.
      symbol_visibility: '"public" if sym_name is None or is_public(self) else self.attributes["sym_visibility"].value'
    default_dialect: pdl
    syntax: [{optional: " $sym_name"}, " : benefit($benefit) attributes {...} $body_region"]
    verify:
      - when: sym_name is not None
        check: has_valid_visibility(self)
        error: "needs its visibility to be public, private or nested"
      - when: sym_name is not None
        check: parent is None or parent.has_trait("symbol_table") or not parent.NAME
        error: must be directly inside a symbol table if it has a name
    verify_regions: [{hook: check_pattern}]
    bytecode: [{sym_visibility: optional}]

  attribute:
    summary: An attribute, which may have to be of a type or equal to a constant.
    operands: {value_type: {type: TypeType, optional: true}}
    results: {attr: AttributeType}
    attributes: {value: {type: AnyAttr, optional: true}}
    syntax: [{optional: " : $value_type"}, {optional: " = $value"}, " attributes {...}"]
    verify:
      - {when: value is None, check: 'not isa(parent, "pdl.rewrite")', error: needs a constant inside a rewrite}
      - {when: value is None, check: is_placed(attr), error: needs a user that binds it}
      - {check: value is None or value_type is None, error: cannot have both a type and a constant}

  type:
    summary: A type, which may have to be a given one.
    results: {result: TypeType}
    attributes: {constant_type: {type: TypeAttr, optional: true, key: constantType}}
    syntax: [" {...}", {optional: " : $constant_type"}]
    verify: [{when: constant_type is None, check: is_placed(result), error: needs a user that binds it}]

  types:
    summary: A range of types, which may have to be given ones.
    results: {result: TypeRange}
    attributes: {constant_types: {type: TypeArrayAttr, optional: true, key: constantTypes}}
    syntax: [" {...}", {optional: " : $constant_types"}]
    verify: [{when: constant_types is None, check: is_placed(result), error: needs a user that binds it}]

  operand: {like: Operand, with: [TypeType, ValueType], summary: A value that comes from outside the pattern.}
  operands: {like: Operand, with: [TypeRange, ValueRange], summary: Values that come from outside the pattern.}

  operation:
    summary: An op to match or, inside a rewrite, to create.
    operands:
      operand_values: {type: Values, variadic: true}
      attribute_values: {type: AttributeType, variadic: true}
      type_values: {type: Types, variadic: true}
    results: {op: OperationType}
    attributes:
      op_name: {type: StringAttr, optional: true, key: opName}
      attribute_value_names: {type: StrArrayAttr, key: attributeValueNames, usual: "[]"}
    syntax:
      - {optional: " $op_name"}
      - {optional: "($operand_values : $operand_values.type)"}
      - " "
      - {use: named_attributes, with: [attribute_value_names, attribute_values]}
      - {optional: " -> ($type_values : $type_values.type)"}
      - " {...}"
    waive: {brace: the first braces hold the attributes of the op that it stands for, read_back: MLIR's syntax ends in a part that may be absent}
    verify:
      - {when: 'isa(parent, "pdl.rewrite")', check: op_name is not None, error: needs a name inside a rewrite}
      - {check: len(attribute_value_names) == len(attribute_values), error: needs one name for each attribute}
      - {when: 'isa(parent, "pdl.rewrite")', hook: check_created_types}
      - {check: is_placed(op), error: needs a user that binds it}

  result:
    like: Pure
    summary: One result of an op.
    operands: {parent: OperationType}
    results: {val: ValueType}
    attributes: {index: I32Attr}
    syntax: " $index of $parent {...}"

  results:
    like: Pure
    summary: All results of an op, or one group of them.
    operands: {parent: OperationType}
    results: {val: {type: Values, usual: RangeType(ValueType())}}
    attributes: {index: {type: I32Attr, optional: true}}
    syntax:
      - {optional: " $index"}
      - " of $parent "
      - {if: index is not None, then: " -> $val.type", else: {set: {val.type: RangeType(ValueType())}}}
      - " {...}"
    verify: [{when: index is None, check: "isa(val.type, RangeType)", error: needs to give a range if it has no index}]

  apply_native_constraint:
    like: NativeCall
    summary: Let a function of the host program decide whether the match goes on.
    attributes: {is_negated: {type: BoolAttr, default: false, key: isNegated}}
    parent: pdl.pattern
    syntax: [" $name($args : $args.type)", {optional: " : $results.type"}, " {...}"]
    verify:
      - {check: len(args) > 0, error: needs at least one argument}
      - {check: "not any(isa(t, OperationType) for t in results.type)", error: cannot give an op}

  rewrite:
    summary: What becomes of a match, as a region or as the name of a function of the host program.
    operands: {root: {type: OperationType, optional: true}, external_args: {type: Handle, variadic: true}}
    attributes: {name: {type: StringAttr, optional: true}}
    regions: {body_region: {arguments: {}, blocks: 0..1}}
    traits: [terminator, no_terminator]
    parent: pdl.pattern
    default_dialect: pdl
    syntax:
      - {optional: " $root"}
      - {optional: [" with $name", {optional: "($external_args : $external_args.type)"}]}
      - {optional: " $body_region"}
      - " attributes {...}"
    verify_regions:
      - {check: (name is None) == bool(body_region.blocks), error: needs either a name or a body}
      - {when: name is None, check: not external_args, error: can pass arguments only to a named rewrite}

  apply_native_rewrite:
    like: NativeRewrite
    summary: Call a function of the host program as a step of a rewrite.
    parent: pdl.rewrite
    verify: [{check: len(args) + len(results) > 0, error: needs an argument or a result}]

  range: {like: Concatenation, summary: Join things and ranges into one range., parent: pdl.rewrite}

  erase:
    summary: Remove a matched op.
    operands: {op_value: OperationType}
    parent: pdl.rewrite
    syntax: " $op_value {...}"

  replace:
    summary: Replace a matched op with another, or with values.
    operands:
      op_value: OperationType
      repl_operation: {type: OperationType, optional: true}
      repl_values: {type: Values, variadic: true}
    parent: pdl.rewrite
    syntax:
      - " $op_value with"
      - {optional: "($repl_values : $repl_values.type)"}
      - {optional: " $repl_operation"}
      - " {...}"
    verify: [{check: repl_operation is None or not repl_values, error: cannot take both an op and values}]
    waive: {read_back: MLIR's syntax ends in a part that may be absent}
