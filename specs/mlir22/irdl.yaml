version: 1
dialect: irdl
release: 22
summary: Definitions of dialects, written as IR.
hooks: [irdl/irdl_references.py, irdl/irdl_regions.py]

enums:
  Variadicity: {cases: [single, optional, variadic]}

types:
  attribute: {summary: A constraint on an attribute or a type.}
  region: {summary: A constraint on a region.}

attributes:
  variadicity: {summary: How many values an operand or a result stands for., enum: Variadicity, syntax: " $value"}
  variadicity_array:
    summary: The variadicity of each operand, or of each result.
    parameters: {value: {type: VariadicityAttr, variadic: true}}
    syntax: "[$value.short]"

functions:
  is_name:
    summary: Whether it has only small letters, digits, and underscores that each follow one of those.
    takes: {text: str}
    value: matches(text, "[a-z0-9](_?[a-z0-9])*_?")
  children: {takes: {region: Region, names: "list[str]"}, value: "[op for op in region.operations if op.name in names]"}
  definition:
    summary: What a symbol means beside the dialect that holds `op`.
    takes: {symbol: Attribute, op: Operation}
    value: lookup(symbol, ancestor(op, "irdl.dialect").parent)

families:
  Definition:
    attributes: {sym_name: SymbolName}
    regions: {body: {blocks: 1, filled: true}}
    traits: [no_terminator, symbol, in_symbol_table]
    syntax:
      - " $sym_name attributes {...} "
      - {optional: $body, when: body.operations, else: {set: {body: one_empty_block()}, check: false}}
  Member:
    like: Definition
    regions: {body: {arguments: {}}}
    parent: irdl.dialect
  Parameterized:
    like: Member
    verify:
      - {check: 'len(children(body, ["irdl.parameters"])) < 2', error: can have only one list of parameters}
  NamedList:
    takes: [T]
    operands: {args: {type: T, variadic: true}}
    attributes: {names: StrArrayAttr}
    syntax:
      - {let: words, type: StringAttr, variadic: true, value: names}
      - "("
      - {each: "$words.word: $args"}
      - ") {...}"
      - {set: {names: words}}
    verify:
      - {check: len(names) == len(args), error: needs one name for each constraint}
      - check: all(is_name(name) for name in names)
        error: "needs names of small letters, digits and single underscores"
      - {check: unique(names), error: cannot use a name twice}
  ValueList:
    like: NamedList
    with: [AttributeType]
    attributes:
      variadicity:
        type: VariadicityArrayAttr
        usual: VariadicityArrayAttr([Variadicity.single for _ in args])
    parent: irdl.operation
    syntax:
      - {let: words, type: StringAttr, variadic: true, value: names}
      - {let: counts, type: Variadicity, variadic: true, value: variadicity.value}
      - "("
      - each:
          - "$words.word: "
          - one_of:
              - {syntax: "$counts.word ", when: counts != Variadicity.single}
              - {set: {counts: Variadicity.single}}
          - $args
      - ") {...}"
      - set: {names: words, variadicity: VariadicityArrayAttr(counts)}
    verify:
      - {check: len(variadicity.value) == len(args), error: needs one variadicity for each constraint}
  Constraint:
    results: {output: AttributeType}
    parent: [irdl.type, irdl.attribute, irdl.operation]
  Combination:
    like: Constraint
    operands: {args: {type: AttributeType, variadic: true}}
    syntax: "($args)  {...}"
    verify: [{check: len(args) > 0, error: needs at least one constraint}]

ops:
  dialect:
    like: Definition
    summary: Define a dialect.
    traits: [isolated, symbol_table]
    verify:
      - check: is_name(sym_name) and not matches(sym_name, "[0-9].*")
        error: needs a name of small letters, digits and single underscores that starts with a letter

  type:
    like: Parameterized
    summary: Define a type.
    verify:
      - check: is_name(sym_name[1:] if sym_name.startswith("!") else sym_name)
        error: needs a name of small letters, digits and single underscores

  attribute:
    like: Parameterized
    summary: Define an attribute.
    verify:
      - check: is_name(sym_name[1:] if sym_name.startswith("#") else sym_name)
        error: needs a name of small letters, digits and single underscores

  operation:
    like: Member
    summary: Define an op.
    verify:
      - check: >-
          all(len(children(body, ["irdl." + part])) < 2 for part in ("operands", "results", "attributes", "regions"))
        error: can have only one list each of operands, results, attributes and regions
      - {check: is_name(sym_name), error: "needs a name of small letters, digits and single underscores"}
    verify_regions:
      - check: unique(flatten([op.names for op in children(body, ["irdl.operands", "irdl.results", "irdl.regions"])]))
        error: needs different names for all its operands, results and regions

  parameters:
    like: NamedList
    with: [AttributeType]
    summary: Name and constrain the parameters of a type or an attribute.
    parent: [irdl.attribute, irdl.type]

  operands: {like: ValueList, summary: Name and constrain the operands of an op.}
  results: {like: ValueList, summary: Name and constrain the results of an op.}
  regions:
    like: NamedList
    with: [RegionType]
    summary: Name and constrain the regions of an op.
    parent: irdl.operation

  attributes:
    summary: Name and constrain the attributes of an op.
    operands: {attribute_values: {type: AttributeType, variadic: true}}
    attributes: {attribute_value_names: {type: StrArrayAttr, key: attributeValueNames}}
    parent: irdl.operation
    syntax:
      - {let: keys, type: StringAttr, variadic: true, value: attribute_value_names}
      - " "
      - {optional: ["{", {each: "$keys = $attribute_values", min: 1}, "}"], when: attribute_values}
      - {set: {attribute_value_names: keys}}
      - " {...}"
    waive: {brace: the first braces hold the attributes that it defines}
    verify: [{check: len(attribute_value_names) == len(attribute_values), error: needs one name for each constraint}]

  region:
    summary: Accept regions by their arguments and their number of blocks.
    operands: {entry_block_args: {type: AttributeType, variadic: true}}
    results: {output: RegionType}
    attributes:
      number_of_blocks: {type: I32Attr, optional: true, key: numberOfBlocks}
      constrained_arguments: {type: UnitAttr, key: constrainedArguments}
    parent: irdl.operation
    syntax:
      - {optional: "($entry_block_args)", when: constrained_arguments}
      - {optional: " with size $number_of_blocks"}
      - " {...}"
    verify: [{check: number_of_blocks is None or number_of_blocks > 0, error: needs to ask for at least one block}]

  any: {like: Constraint, summary: Accept anything., syntax: " {...}"}
  any_of: {like: Combination, summary: Accept what one of several constraints accepts.}
  all_of: {like: Combination, summary: Accept what each of several constraints accepts.}

  is:
    like: Constraint
    summary: Accept just one attribute or type.
    attributes: {expected: AnyAttr}
    traits: [pure, speculatable]
    syntax: " $expected  {...}"

  base:
    like: Constraint
    summary: Accept each instance of a type or an attribute, whatever its parameters.
    attributes: {base_ref: {type: SymbolRefAttr, optional: true}, base_name: {type: StringAttr, optional: true}}
    methods: {symbol_references: beside_dialect}
    syntax: [{optional: " $base_ref"}, {optional: " $base_name"}, "  {...}"]
    verify:
      - {check: (base_ref is None) != (base_name is None), error: needs either a symbol or a name}
      - when: base_name is not None
        check: 'base_name[:1] in ("!", "#")'
        error: "needs a name that starts with ! or #"
    verify_symbols:
      - when: base_ref is not None
        check: isa(definition(base_ref, self), "irdl.type") or isa(definition(base_ref, self), "irdl.attribute")
        error: needs ${base_ref} to define a type or an attribute
    waive: {read_back: MLIR's syntax ends in a part that may be absent}

  parametric:
    like: Constraint
    summary: Accept the instances of a type or an attribute whose parameters meet constraints.
    operands: {args: {type: AttributeType, variadic: true}}
    attributes: {base_type: SymbolRefAttr}
    traits: [pure, speculatable]
    methods: {symbol_references: beside_dialect}
    syntax: " $base_type<$args>  {...}"
    verify_symbols:
      - check: isa(definition(base_type, self), "irdl.type") or isa(definition(base_type, self), "irdl.attribute")
        error: needs ${base_type} to define a type or an attribute

  c_pred:
    summary: Accept what a condition in C++ accepts.
    results: {output: AttributeType}
    attributes: {pred: StringAttr}
    syntax: " $pred  {...}"
