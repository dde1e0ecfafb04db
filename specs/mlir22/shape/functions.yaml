# Functions that give the shapes of other ops' results.
constraints:
  Libraries: SymbolRefAttr | SymbolRefArrayAttr

functions:
  libraries:
    takes: {symbols: Attribute, op: Operation}
    value: "[lookup(symbol, op) for symbol in (symbols.value if isa(symbols, ArrayAttr) else [symbols])]"

annotations:
  lib:
    placed: [op]
    type: Libraries
    verify:
      - {check: op.has_trait("symbol_table"), error: "cannot have '${key}', since it is no symbol table"}
      - check: all(isa(library, "shape.function_library") for library in libraries(value, op))
        error: needs '${key}' to name function libraries inside it
      - check: unique(flatten(list(library.mapping.keys()) for library in libraries(value, op)))
        error: has two shape functions for one op in '${key}'

ops:
  function_library:
    summary: Shape functions, and the names of the ops that they are for.
    attributes: {sym_name: SymbolName, sym_visibility: {type: StringAttr, optional: true}, mapping: DictionaryAttr}
    regions: {body: {blocks: 1, arguments: {}}}
    traits: [isolated, symbol_table, symbol, in_symbol_table, no_terminator]
    default_dialect: shape
    methods: {symbol_references: own_functions}
    syntax: " $sym_name attributes {...} $body mapping $mapping"

  func:
    summary: Define or declare a shape function.
    like: Function
    attributes: {sym_visibility: {type: StringAttr, optional: true}}
    regions: {body: {arguments: {arguments: {variadic: true, equals: function_type.inputs}}}}
    traits: [in_symbol_table]
    default_dialect: shape
    syntax:
      - {optional: " $sym_visibility.word", starts: [public, private, nested]}
      - " $sym_name"
      - {use: function_signature, with: [arguments]}
      - {attributes: with-keyword, refuse: [sym_name, sym_visibility, function_type]}
      - {use: function_body, with: [body]}
    verify:
      - {check: body.blocks or not is_public(self), error: "has no body, so it cannot be public"}

  return:
    summary: Leave a shape function with its results.
    like: [Return, Pure]
    parent: shape.func
