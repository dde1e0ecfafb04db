ops:
  module:
    summary: The outermost container of ops, and a symbol table.
    attributes:
      sym_name: {type: SymbolName, optional: true}
      sym_visibility: {type: StringAttr, optional: true}
    regions:
      body: {blocks: 1, filled: true, arguments: {}}
    traits: [isolated, symbol_table, no_terminator, graph]
    default_dialect: builtin
    syntax: [{optional: " $sym_name"}, " attributes {...} $body"]
    verify:
      - check: all("." in key or key in ("sym_name", "sym_visibility") for key in self.attributes)
        error: may only have attributes with a dialect prefix
      - when: sym_name is not None
        check: has_valid_visibility(self)
        error: needs its visibility to be public, private or nested
    # `dlti` comes last, out of the order of the keys. It is 0 unless the op has one.
    bytecode: [{dlti: varint}]

  unrealized_conversion_cast:
    summary: Stand in for a conversion between types that a later step must remove.
    operands: {inputs: {variadic: true}}
    results: {outputs: {variadic: true}}
    traits: [pure, speculatable]
    syntax: [{optional: " $inputs : $inputs.type"}, " to $outputs.type {...}"]
    verify:
      - {check: outputs, error: needs at least one result}
    fold:
      - {when: "same(inputs.type, outputs.type)", value: inputs}
      - when: >-
          inputs and isa(inputs[0].defining_op, "builtin.unrealized_conversion_cast")
          and same(inputs[0].defining_op.outputs, inputs) and same(types(inputs[0].defining_op.inputs), outputs.type)
        value: inputs[0].defining_op.inputs
