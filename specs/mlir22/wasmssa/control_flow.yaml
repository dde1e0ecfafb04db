# Nested levels of control flow. Each ends its block, and names the block that follows it.
hooks: wasmssa_levels.py

fragments:
  level_inputs: {syntax: [{optional: "($inputs) : $inputs.type"}, " {...} :"]}

families:
  Level: {successors: [target], traits: [terminator]}
  Nesting:
    like: Level
    operands: {inputs: {type: Storable, variadic: true}}
    regions: {body: {arguments: {arguments: {variadic: true, usual: inputs.type}}}}
    syntax: [{use: level_inputs}, " $body> $target"]

ops:
  block: {summary: A level to whose end its branches go., like: Nesting}
  loop: {summary: A level to whose start its branches go., like: Nesting}

  if:
    summary: A level that runs its first region if the condition is not zero, and else its second.
    like: Level
    operands: {condition: i32, inputs: {type: Storable, variadic: true}}
    regions:
      if: {arguments: {if_arguments: {variadic: true, usual: inputs.type}}}
      else: {arguments: {else_arguments: {variadic: true, usual: inputs.type}}}
    syntax: [" $condition", {use: level_inputs}, " $if ", {optional: "else $else"}, "> $target"]

  block_return:
    summary: Go on after the innermost level.
    operands: {inputs: {type: Storable, variadic: true}}
    traits: [terminator]
    syntax: [{optional: " $inputs : $inputs.type"}, " {...}"]
    verify:
      - {check: levels_around(self) > 0, error: "must be directly inside a block, a loop or an if"}

  branch_if:
    summary: Branch out of a number of levels if the condition is not zero.
    operands: {condition: i32, inputs: {type: Storable, variadic: true}}
    attributes: {exit_level: {type: UI32Attr, key: exitLevel}}
    successors: [else_successor]
    traits: [terminator]
    syntax:
      - " $condition to level $exit_level"
      - {optional: " with args($inputs : $inputs.type)"}
      - " else $else_successor {...}"
    verify:
      - {check: levels_around(self) > exit_level, error: "needs ${exit_level + 1} levels around it"}

  call:
    summary: Call a function by its name.
    class: FuncCallOp
    operands: {operands: {type: Storable, variadic: true}}
    results:
      results: {type: Storable, variadic: true, usual: "lookup(callee).result_types if lookup(callee) else ()"}
    attributes: {callee: FlatSymbolRef}
    implements: {CallLike: {call_target: callee, call_arguments: operands}}
    syntax: [" $callee", {optional: "($operands)"}, " {...} : ($operands.type) -> $results.type.wrapped"]
    derived: {is_inlinable: "False"}  # The callee's arguments are locals of its own.

  return:
    summary: Leave a function with its results, or give a global its first value.
    like: Return
    operands: {operands: {type: Storable}}
