functions:
  data_type:
    summary: The type of an attribute that initializes a variable of type `t`.
    takes: {t: Type}
    value: RankedTensorType(t.shape, t.element_type) if isa(t, ArrayType) else t
  is_data:
    takes: {initial: Attribute}
    value: "isa(initial, ElementsAttr | IntegerAttr | FloatAttr | EmitcOpaqueAttr)"

fragments:
  definition:
    syntax:
      - " $sym_name : $type"
      - optional:
          - " = $initial_value.untyped"
          - {require: is_data(initial_value), error: "an initial value is a number, elements or an opaque attribute"}
      - " {...}"

families:
  Definition:
    attributes:
      sym_name: SymbolName
      type: {type: {is: TypeAttr, of: CType, summary: a type that can be written in C or C++}}
      initial_value: {type: Initializer, optional: true, implied: data_type(type)}
    traits: [symbol, in_symbol_table]
  Scope: {traits: [isolated, symbol_table, no_terminator, graph]}

ops:
  file:
    summary: The ops that go into one source file.
    like: Scope
    attributes: {id: StringAttr}
    regions: {body_region: {blocks: 1, filled: true, arguments: {}}}
    default_dialect: emitc
    syntax: " $id.full attributes {...} $body_region"

  include:
    summary: Include a header.
    attributes: {include: StringAttr, is_standard_include: UnitAttr}
    syntax: [" ", {optional: "<", when: is_standard_include}, $include, {if: is_standard_include, then: ">"}]

  func:
    summary: Define or declare a function.
    like: Function
    attributes:
      specifiers: {type: StrArrayAttr, optional: true}
      sym_visibility: {type: StringAttr, optional: true, discardable: true}
    regions: {body: {arguments: {arguments: {variadic: true, equals: function_type.inputs}}}}
    traits: [in_symbol_table]
    default_dialect: emitc
    syntax:
      - {optional: " $sym_visibility.word", starts: [public, private, nested]}
      - " $sym_name"
      - {use: function_signature, with: [arguments]}
      - {attributes: with-keyword, refuse: [sym_name, sym_visibility, function_type]}
      - {use: function_body, with: [body]}
    verify:
      - {check: "not any(isa(t, LValueType) for t in function_type.inputs)", error: cannot take an lvalue}
      - {check: len(function_type.results) < 2, error: can have only one result}
      - {check: "not any(isa(t, ArrayType) for t in function_type.results)", error: cannot return an array}
    bytecode: [{sym_visibility: optional}]

  declare_func:
    summary: Write the prototype of an emitc.func here.
    attributes: {sym_name: {type: FlatSymbolRef, refers_to: emitc.func}}
    syntax: " $sym_name {...}"

  global:
    summary: Define or declare a global variable.
    like: Definition
    attributes: {extern_specifier: UnitAttr, static_specifier: UnitAttr, const_specifier: UnitAttr}
    syntax:
      - {optional: " extern", when: extern_specifier}
      - {optional: " static", when: static_specifier}
      - {optional: " const", when: const_specifier}
      - {use: definition}
    verify:
      - check: initial_value is None or is_data(initial_value)
        error: needs its initial value to be a number, elements or an opaque attribute
      - when: initial_value is not None and not isa(initial_value, EmitcOpaqueAttr)
        check: initial_value.type == data_type(type) and isa(initial_value, ElementsAttr) == isa(type, ArrayType)
        error: cannot start ${type} with ${initial_value}
      - {check: not (extern_specifier and static_specifier), error: cannot be both extern and static}
    bytecode: [{sym_visibility: optional}]

  get_global:
    summary: Refer to a global variable.
    attributes: {name: {type: FlatSymbolRef, refers_to: emitc.global}}
    results: {result: {type: Place, usual: place_of(lookup(name).type_)}}
    traits: [pure, speculatable]
    syntax: " $name : $result.type {...}"
    verify_symbols:
      - check: result.type == place_of(name_op.type_)
        error: needs the type ${place_of(name_op.type_)} to refer to @${name}

  class:
    summary: Define a class, with its fields and methods.
    like: Scope
    attributes: {sym_name: SymbolName, final_specifier: UnitAttr}
    regions: {body: {blocks: 0..1, filled: true}}
    traits: [symbol, in_symbol_table]
    syntax: [{optional: " final", when: final_specifier}, " $sym_name attributes {...} $body"]
    bytecode: [{class_type: optional}, {class_type: optional, sym_visibility: optional}]

  field:
    summary: Define a field of a class.
    like: Definition
    parent: emitc.class
    syntax: {use: definition}
    verify:
      - {check: sym_name, error: cannot have an empty name}
    bytecode: [{sym_visibility: optional}]

  get_field:
    summary: The value of a field of the enclosing class.
    attributes: {field_name: {type: FlatSymbolRef, refers_to: emitc.field}}
    results: {result: {type: CType, usual: lookup(field_name).type_}}
    traits: [pure, speculatable]
    syntax: " $field_name : $result.type {...}"
    verify:
      - {check: 'ancestor(self, "emitc.class") is not None', error: must be inside an emitc.class}
    verify_symbols:
      - {check: result.type == field_name_op.type_, error: "does not have the type of @${field_name}"}
