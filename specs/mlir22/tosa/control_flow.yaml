# Branches, loops, and the variables that keep a tensor from one run to the next.
hooks: [tosa_references.py]

constraints:
  Condition: {is: BoolTensor, where: not self.has_static_shape or size(self) == 1, summary: a tensor of one i1}
  Ranked: {is: ShapedType, where: self.has_rank}

functions:
  type_of:
    takes: {stated: Type | None, given: Attribute | None}
    value: "given.type if isa(given, TypedAttr) else stated"
  can_be: {takes: {a: Type, b: Type}, value: "isa(a, ShapedType) and element(a) == element(b) and same_shape(a, b)"}
  can_all_be:
    takes: {given: "list[Value]", wanted: "list[Value]"}
    value: len(given) == len(wanted) and all(can_be(a.type, b.type) for a, b in zip(given, wanted))
  ends_in_yield: {takes: {region: Region}, value: 'isa(region.entry.last_op, "tosa.yield")'}
  can_yield:
    takes: {region: Region, wanted: "list[Value]"}
    value: not ends_in_yield(region) or can_all_be(region.entry.last_op.operands, wanted)
  variable_of: {takes: {name: str, op: Operation}, value: 'lookup(name, ancestor(op, "symbol_table") or op)'}

families:
  WithGraphs:
    traits: [pure_inside]
    verify:
      - check: all(can_all_be(region.arguments, input_list) for region in regions)
        error: needs the arguments of its regions to match its inputs
    verify_regions:
      - {check: all(ends_in_yield(region) for region in regions), error: needs its regions to end in tosa.yield}
  UsesVariable:
    takes: [tensor]
    attributes: {name: SymbolName}
    methods: {symbol_references: variable_name}
    verify_symbols:
      - {check: 'isa(variable_of(name, self), "tosa.variable")', error: "needs a tosa.variable named ${name}"}
      - check: can_be(tensor.type, variable_of(name, self).variable_type)
        error: needs a type that matches ${variable_of(name, self).variable_type}

ops:
  cond_if:
    summary: Run one of two regions.
    class: IfOp
    like: WithGraphs
    operands: {condition: Condition, input_list: {type: Tensor, variadic: true}}
    results: {output_list: {type: Tensor, variadic: true}}
    regions:
      then_graph: {blocks: 1, arguments: {then_arguments: {variadic: true, usual: input_list.type}}}
      else_graph: {blocks: 1, arguments: {else_arguments: {variadic: true, usual: input_list.type}}}
    syntax:
      - " $condition"
      - {let: listed, type: bool, value: len(input_list) > 0}
      - {let: names, type: value, variadic: true, value: then_graph.arguments}
      - {optional: [" (", {hook: passed_values, binds: [names, input_list]}], when: listed}
      - " : $condition.type"
      - if: listed
        then: " ($input_list.type) -> $output_list.type.wrapped"
        else: {optional: " -> $output_list.type.wrapped", when: "True"}
      - " $then_graph"
      - {optional: " else $else_graph"}
      - " {...}"
    verify:
      - check: can_yield(then_graph, output_list) and can_yield(else_graph, output_list)
        error: needs its regions to yield values that match its results

  while_loop:
    summary: Run the second region for as long as the first yields true.
    class: WhileOp
    like: WithGraphs
    operands: {input_list: {type: Tensor, variadic: true}}
    results: {output_list: {type: Tensor, variadic: true, usual: input_list.type}}
    regions:
      cond_graph: {blocks: 1, arguments: {cond_arguments: {variadic: true, implied: input_list.type}}}
      body_graph: {blocks: 1, arguments: {body_arguments: {variadic: true, usual: input_list.type}}}
    implements: {LoopLike: {loop_regions: "[body_graph]", initial_values: input_list, carried_values: body_arguments}}
    syntax:
      - {optional: [" (", {each: "$cond_arguments = $input_list"}, ")"], when: input_list}
      - " : ($input_list.type) -> $output_list.type.wrapped $cond_graph do $body_graph attributes {...}"
    verify:
      - {check: "can_all_be(input_list, output_list)", error: needs results that match its inputs}
      - {check: "can_yield(body_graph, input_list)", error: needs its body to yield values that match its inputs}
      - when: ends_in_yield(cond_graph)
        check: same([isa(t, Condition) for t in types(cond_graph.entry.last_op.operands)], [True])
        error: needs its first region to yield a tensor of one i1

  yield:
    summary: Leave a region with its results.
    operands: {inputs: {type: Tensor, variadic: true}}
    traits: [terminator, pure, speculatable]
    syntax: [" $inputs {...} : $inputs.type", {require: inputs, error: an empty yield has only the generic form}]

  variable:
    summary: Declare a tensor that keeps its value from one run to the next.
    attributes:
      sym_name: SymbolName
      var_shape: Sizes
      type: TypeAttr
      initial_value: {type: AnyAttr, optional: true}
    derived: {variable_type: "declared_type(var_shape, type)"}
    traits: [symbol, in_symbol_table]
    constructors: {of_type: variable_of_type}
    verify:
      - {check: size(var_shape.type) <= 2**20, error: "can have at most ${2**20} dimensions"}
    syntax:
      - " $sym_name {...}"
      - let: stated
        type: ShapedType
        optional: true
        value: "declared_type(var_shape, type) if initial_value is None else None"
      - one_of: [{syntax: " = $initial_value", when: initial_value}, " : $stated"]
      - {require: "isa(type_of(stated, initial_value), Ranked)", error: a variable needs a type with a rank}
      - set:
          var_shape: "declared_shape(type_of(stated, initial_value))"
          type: "element(type_of(stated, initial_value))"
    bytecode: [{sym_visibility: optional}]

  variable_read:
    summary: The value of a variable.
    like: UsesVariable
    with: [output1]
    results: {output1: Tensor}
    syntax: " $name {...} : $output1.type"

  variable_write:
    summary: Give a variable a new value.
    like: UsesVariable
    with: [input1]
    operands: {input1: Tensor}
    syntax: " $name {...}, $input1 : $input1.type"
