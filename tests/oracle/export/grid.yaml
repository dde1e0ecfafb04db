dialect: grid
summary: A small array language, with what a dialect for teaching usually has.

types:
  array:
    parameters: {dims: {type: int, variadic: true}, known: bool}
    syntax: "<[$dims], $known>"
  count: {}
attributes:
  border: {parameters: {widths: {type: int, variadic: true}}, typed: true, syntax: "<[$widths]>"}

ops:
  func:
    like: Function
    attributes: {sym_visibility: {type: StringAttr, optional: true}}
    regions: {body: {arguments: {arguments: {variadic: true, equals: function_type.inputs}}}}
    default_dialect: grid
    syntax:
      - {optional: " $sym_visibility.word", starts: [public, private, nested]}
      - " $sym_name"
      - {use: function_signature, with: [arguments]}
      - {attributes: with-keyword, refuse: [sym_name, sym_visibility, function_type]}
      - {use: function_body, with: [body]}
  return: {like: Return}
  call:
    operands: {inputs: {variadic: true}}
    results: {outputs: {variadic: true}}
    attributes: {callee: FlatSymbolRef}
    implements: {CallLike: {call_target: callee, call_arguments: inputs}}
    syntax: " $callee($inputs) {...} : ($inputs.type) -> $outputs.type.wrapped"
  constant:
    attributes: {value: DenseElementsAttr}
    results: {result: ArrayType}
    traits: [constant, pure]
    implements: ConstantLike
    syntax: " {...} $value to $result.type"
    waive: {brace: a dictionary is never the value}
  add: {like: Binary, with: [ArrayType], traits: [pure, commutative]}
  stack:
    operands: {parts: {variadic: true}}
    results: {result: RankedTensorType}
    attributes: {axis: I64Attr}
    syntax: " ($parts) at $axis {...} : ($parts.type) -> $result.type"
    verify:
      - {check: 0 <= axis < result.type.rank, error: needs an axis of its result}
      - {check: len(parts) > 1 and element(result.type) == f64, error: needs several parts of f64}
  go:
    operands: {passed: {variadic: true}}
    successors: {dest: {operands: passed}}
    traits: [terminator]
    implements: {BranchLike: {successor_operands: "[passed]"}}
    syntax: " $dest($passed : $passed.type) {...}"
  repeat:
    operands: {times: CountType}
    regions: {body: {blocks: 1}}
    syntax: " $times : $times.type $body {...}"
  hint:
    operands: {inline: ArrayType}
    syntax: " $inline {...} : $inline.type"
  unroll:
    attributes: {inline: UnitAttr, border: {type: BorderAttr, optional: true}}
