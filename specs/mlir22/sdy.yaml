version: 1
dialect: sdy
release: 22
summary: Meshes of devices, and how tensors are spread over them, as Shardy and JAX state it.
include: [sdy/attributes.yaml, sdy/collectives.yaml]
hooks: [sdy/sdy_axes.py, sdy/sdy_shardings.py, sdy/sdy_manual.py]

enums:
  PropagationDirection: {cases: [NONE, FORWARD, BACKWARD, BOTH], stored_as: i32}

constraints:
  StaticShaped: {is: ShapedType, where: self.has_static_shape, summary: a shaped type with a static shape}
  StaticTensor: {is: RankedTensorType, where: self.has_static_shape, summary: a tensor with a static shape}

annotations:
  sharding:
    - placed: [op]
      type: TensorShardingPerValueAttr
      verify: [{hook: check_result_shardings}]
    - placed: [argument, result]
      verify:
        - when: 'isa(op, "func.func")'
          check: isa(value, TensorShardingAttr) and sharding_fits(op, value, type)
          error: "needs a #sdy.sharding as ${key} of an argument or result"
  sharding_rule: {placed: [op], type: OpShardingRuleAttr, verify: [{hook: check_rule}]}
  propagation_edges: {placed: [op], type: PropagationEdgesAttr}

families:
  Sharded:
    operands: [input]
    attributes: {sharding: TensorShardingAttr}
    results: [result]
    same_type: [input, result]
    syntax: " $input $sharding.short {...} : $result.type"
    verify: [{check: "sharding_fits(self, sharding, result.type)"}]
  Computation:
    regions: {body: {blocks: 1}}
    traits: [isolated, pure_inside]
    verify_regions:
      - {check: 'isa(body.entry.last_op, "sdy.return")', error: needs its body to end with sdy.return}

fragments:
  shardings:
    takes: [all]
    syntax:
      - {let: items, type: TensorShardingAttr, variadic: true, value: all.shardings}
      - "[$items.short]"
      - {set: {all: TensorShardingPerValueAttr(items)}, check: false}
  computation:
    takes: [inputs, arguments, body]
    syntax:
      - " ("
      - {optional: {each: "$arguments: $arguments.type$arguments.loc"}}
      - ") $body {...} : ($inputs.type) -> $results.type.wrapped"

ops:
  mesh:
    summary: Gives a mesh a name.
    attributes: {sym_name: SymbolName, mesh: MeshAttr}
    traits: [symbol]
    parent: builtin.module
    syntax: " $sym_name = $mesh.short {...}"
  sharding_constraint: {like: Sharded, summary: "Asks that a value, or its uses, get this sharding."}
  reshard: {like: Sharded, summary: Moves a value into another sharding., traits: [pure, speculatable]}
  return: {like: Return, summary: Gives the results of a computation., traits: [pure, speculatable]}
  manual_computation:
    summary: Runs its body on each device's part of the tensors, along some axes of a mesh.
    like: Computation
    operands: {tensors: {variadic: true}}
    attributes:
      in_shardings: TensorShardingPerValueAttr
      out_shardings: TensorShardingPerValueAttr
      manual_axes: ManualAxesAttr
    results: {results: {variadic: true}}
    regions: {body: {arguments: {parts: {variadic: true, usual: "local_types(tensors, in_shardings, manual_axes)"}}}}
    syntax:
      - "($tensors) in_shardings="
      - {use: shardings, with: [in_shardings]}
      - " out_shardings="
      - {use: shardings, with: [out_shardings]}
      - " manual_axes=$manual_axes.short"
      - {use: computation, with: [tensors, parts, body]}
    verify: [{hook: check_manual_computation}]
  named_computation:
    summary: A block of ops under a name, through which shardings pass as if it were inlined.
    like: Computation
    operands: {operands: {variadic: true}}
    attributes:
      name: StringAttr
      in_shardings: {type: TensorShardingPerValueAttr, optional: true}
      out_shardings: {type: TensorShardingPerValueAttr, optional: true}
    results: {results: {variadic: true}}
    regions: {body: {arguments: {arguments: {variadic: true, usual: operands.type}}}}
    traits: [speculatable_inside]
    syntax:
      - "<$name>($operands)"
      - {optional: [" in_shardings=", {use: shardings, with: [in_shardings]}], when: in_shardings}
      - {optional: [" out_shardings=", {use: shardings, with: [out_shardings]}], when: out_shardings}
      - {use: computation, with: [operands, arguments, body]}
    verify:
      - {check: "same(arguments.type, operands.type)", error: needs block arguments with the types of its operands}
      - {check: "same(types(body.entry.last_op.operands), results.type)", error: needs its body to return the types of its results}
      - {when: in_shardings is not None, check: "shardings_fit(self, in_shardings, operands.type)"}
      - {when: out_shardings is not None, check: "shardings_fit(self, out_shardings, results.type)"}
  sharding_group:
    summary: Puts a tensor into a group whose members all get one sharding.
    operands: {input: RankedTensorType}
    attributes: {group_id: I64Attr}
    syntax: " $input group_id=$group_id {...} : $input.type"
  constant:
    summary: A constant that is never folded, so that each copy can have its own sharding.
    attributes: {value: ElementsAttr}
    results: {output: StaticTensor}
    traits: [pure, speculatable]
    same_type: [value, output]
    syntax: " {...} $value"
    waive: {brace: elements are no dictionary}
  data_flow_edge:
    summary: Holds the one sharding of all values that flow into each other through an op with regions.
    operands: {input: ShapedType}
    attributes: {sharding: {type: TensorShardingAttr, optional: true}}
    results: {result: StaticShaped}
    same_type: [input, result]
    syntax: [" $input", {optional: " sharding=$sharding.short"}, " {...} : $result.type"]
    verify:
      - {check: len(input.uses) == 1, error: needs to be the only use of its operand}
      - check: >-
          input.defining_op is None or not input.defining_op.name.startswith("sdy.")
          or input.defining_op.name.endswith("_computation")
        error: cannot take the result of an op of sdy that is no computation
      - {when: sharding is not None, check: "sharding_fits(self, sharding, result.type)"}
  func_data_flow_edge:
    summary: Stands for an argument of a function, or a result of a call, while shardings spread.
    operands: {operand: ShapedType}
    results: {result: StaticShaped}
    same_type: [operand, result]
    syntax: " $operand {...} : $result.type"
    verify:
      - {check: len(operand.uses) == 1, error: needs to be the only use of its operand}
      - check: 'isa(operand.block.parent, "func.func") if operand.defining_op is None else isa(operand.defining_op, "func.call")'
        error: needs an argument of a function or a result of a call
  propagation_barrier:
    summary: Lets shardings pass in one direction only, or in none.
    operands: {input: RankedTensorType}
    attributes: {allowed_direction: PropagationDirection}
    results: {result: RankedTensorType}
    same_type: [input, result]
    traits: [pure, speculatable]
    syntax: " $input allowed_direction=$allowed_direction {...} : $input.type"
    verify:
      - {check: allowed_direction != PropagationDirection.BOTH, error: would bar nothing with the direction BOTH}
