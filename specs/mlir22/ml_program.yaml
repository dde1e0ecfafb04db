version: 1
dialect: ml_program
release: 22
summary: The functions, graphs and variables of a machine-learning program.
hooks: [ml_program/ml_program_globals.py]

types:
  token: {summary: A value that only puts accesses in a graph in order.}

attributes:
  extern: {summary: A value that is supplied from outside the program., typed: true, alias: extern}

fragments:
  ordering:
    syntax: [" ordering(", {optional: "()", when: not consume_tokens, else: $consume_tokens}, " -> $produce_token.type)"]

families:
  Callable:
    like: Function
    attributes: {sym_visibility: {type: StringAttr, optional: true}}
    regions: {body: {arguments: {arguments: {variadic: true, equals: function_type.inputs}}}}
    traits: [in_symbol_table]
    syntax:
      - {optional: " $sym_visibility.word", starts: [public, private, nested]}
      - " $sym_name"
      - {use: function_signature, with: [arguments]}
      - {attributes: with-keyword, refuse: [sym_name, sym_visibility, function_type]}
      - {use: function_body, with: [body]}
    verify:
      - {check: body.blocks or not is_public(self), error: "has no body, so it cannot be public"}
  Exit:
    like: Return
    traits: [pure, speculatable]
    verify:
      - check: same(operands.type, parent.result_types)
        error: gives ${operands.type}, but @${parent.sym_name} gives ${parent.result_types}
  Access:
    summary: An op that reads or writes `moved`. Its `variable` is the op that its symbol means.
    takes: [moved]
    attributes: {global: SymbolRefAttr}
    derived: {variable: lookup(global_)}
    verify_symbols:
      - {check: 'isa(self.variable, "ml_program.global")', error: "refers to ${global_}, which is no ml_program.global"}
      - {check: self.variable.type_ == moved.type, error: "needs the type ${self.variable.type_} of ${global_}"}
  Load:
    like: Access
    with: [result]
    results: {result: {usual: lookup(global_).type_}}
    syntax: " $global : $result.type {...}"
  Store:
    like: Access
    with: [value]
    operands: [value]
    verify_symbols:
      - {check: self.variable.is_mutable, error: "cannot write to ${global_}, which is not mutable"}
  Ordered:
    operands: {consume_tokens: {type: TokenType, variadic: true}}
    results: {produce_token: TokenType}

ops:
  func: {summary: Define or declare a function whose ops run in order., like: Callable}
  return: {summary: Leave a function with its results., like: Exit, parent: ml_program.func}

  subgraph:
    summary: Define or declare a function whose ops are ordered only by their values.
    like: Callable
    regions: {body: {blocks: 0..1}}
    traits: [graph]
  output: {summary: Name the results of a graph., like: Exit, parent: ml_program.subgraph}

  token:
    summary: A token that waits for nothing.
    results: {token: TokenType}
    traits: [pure, speculatable]
    syntax: " {...}"

  global:
    summary: Define a variable or a constant.
    attributes:
      sym_name: SymbolName
      type: TypeAttr
      is_mutable: UnitAttr
      value: {type: AnyAttr, optional: true}
      sym_visibility: {type: StringAttr, optional: true}
    traits: [symbol, in_symbol_table]
    syntax:
      - {let: visibility, type: string, value: sym_visibility or "public"}
      - " $visibility.word"
      - {set: {sym_visibility: visibility}, check: false}
      - {optional: " mutable", when: is_mutable}
      - " $sym_name"
      - {optional: "($value)"}
      - " : $type {...}"
    waive: {round_trip: the custom form always states a visibility}
    verify:
      - {check: is_mutable or value is not None, error: "is not mutable, so it needs a value"}

  global_load:
    summary: Read a variable.
    like: Load
    results: {result: {name: "${global_.leaf}"}}
    derived: {variable: "visible_global(self, global_)"}
    methods: {symbol_references: global_reference}
    effects: {read: anywhere}

  global_load_const:
    summary: Read a constant.
    like: Load
    results: {result: {name: "${global_.leaf}"}}
    traits: [pure, speculatable]
    verify_symbols:
      - {check: not self.variable.is_mutable, error: "cannot read ${global_}, which is mutable"}

  global_load_graph:
    summary: Read a variable in a graph, after the accesses that some tokens stand for.
    like: [Load, Ordered]
    results: {result: {name: result}, produce_token: {name: produceToken}}
    effects: {read: anywhere}
    syntax: [" $global", {use: ordering}, " : $result.type {...}"]

  global_store:
    summary: Write a variable.
    like: Store
    derived: {variable: "visible_global(self, global_)"}
    methods: {symbol_references: global_reference}
    effects: {write: anywhere}
    syntax: " $global = $value : $value.type {...}"

  global_store_graph:
    summary: Write a variable in a graph, after the accesses that some tokens stand for.
    like: [Store, Ordered]
    # As in MLIR, where only the use of its token keeps it.
    effects: {read: anywhere}
    syntax: [" $global = $value", {use: ordering}, " : $value.type {...}"]
