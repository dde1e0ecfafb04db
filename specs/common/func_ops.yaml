functions:
  only_returns:
    summary: Whether each way out of a body is a func.return.
    takes: {region: Region}
    value: all(block.successors or isa(block.last_op, "func.return") for block in region.blocks)

families:
  Calling:
    derived: {result: "results[0] if len(results) == 1 else None"}

ops:
  func:
    summary: Define or declare a function.
    like: Function
    attributes:
      sym_visibility: {type: StringAttr, optional: true}
    regions:
      body: {arguments: {arguments: {variadic: true, equals: function_type.inputs}}}
    default_dialect: func
    derived: {is_inlinable: only_returns(body)}
    syntax:
      - {optional: " $sym_visibility.word", starts: [public, private, nested]}
      - " $sym_name"
      - {use: function_signature, with: [arguments]}
      - {attributes: with-keyword, refuse: [sym_name, sym_visibility, function_type]}
      - {use: function_body, with: [body]}
    verify:
      - {check: body.blocks or not is_public(self), error: "has no body, so it cannot be public"}
    # `dlti` comes last, out of the order of the keys. It is 0 unless the op has one.
    bytecode: [{dlti: varint}]

  return:
    summary: Leave a function with its results.
    like: Return
    parent: func.func
    traits: [pure, speculatable]
    verify:
      - check: same(operands.type, parent.result_types)
        error: returns ${operands.type}, but its function returns ${parent.result_types}

  call:
    summary: Call a function by its name.
    like: Calling
    operands: {operands: {variadic: true}}
    results: {results: {variadic: true, usual: "lookup(callee).result_types if lookup(callee) else ()"}}
    attributes: {callee: FlatSymbolRef}
    implements: {CallLike: {call_target: callee, call_arguments: operands}}
    syntax: " $callee($operands) {...} : ($operands.type) -> $results.type.wrapped"
    verify_symbols:
      - {check: 'isa(lookup(callee), "func.func")', error: "calls @${callee}, which is no func.func"}
      - check: lookup(callee).function_type == FunctionType(operands.type, results.type)
        error: does not match the type ${lookup(callee).function_type} of @${callee}

  call_indirect:
    summary: Call a function that is a value.
    like: Calling
    operands:
      callee: FunctionType
      callee_operands: {variadic: true, equals: callee.type.inputs}
    results: {results: {variadic: true, equals: callee.type.results}}
    implements: {CallLike: {call_target: callee, call_arguments: callee_operands}}
    syntax: " $callee($callee_operands) {...} : $callee.type"

  constant:
    summary: A function as a value.
    attributes: {value: FlatSymbolRef}
    results: {result: {name: f, usual: lookup(value).function_type}}
    traits: [constant, pure, speculatable]
    implements: ConstantLike
    syntax: " {...} $value : $result.type"
    verify_symbols:
      - {check: 'isa(lookup(value), "func.func")', error: "refers to @${value}, which is no func.func"}
      - {check: lookup(value).function_type == result.type, error: "does not have the type of @${value}"}
