# What a module defines and imports.
constraints:
  LimitTypeAttr: {is: TypeAttr, of: LimitType}
  TableTypeAttr: {is: TypeAttr, of: TableType}

traits:
  # Without the prelude's check, since the body takes variables in place of values.
  function: {summary: "It has `argument_types` and `result_types`, and its first region is its body."}

fragments:
  exported_name: {syntax: [{optional: " exported", when: exported}, " $sym_name"]}
  origin: {syntax: " $import_name from $module_name as $sym_name"}

families:
  Symbol:
    attributes: {sym_name: SymbolName}
    traits: [symbol, in_symbol_table]
    derived: {symbol_visibility: '"public" if "exported" in self.attributes else "nested"'}
  Import:
    like: Symbol
    attributes: {module_name: {type: StringAttr, key: moduleName}, import_name: {type: StringAttr, key: importName}}
    syntax: [{use: origin}, " {...}"]

ops:
  func:
    summary: Define a function, whose body sees its arguments as variables.
    like: Symbol
    attributes:
      function_type: {type: FunctionTypeAttr, key: functionType}
      arg_attrs: {type: DictArrayAttr, optional: true}
      res_attrs: {type: DictArrayAttr, optional: true}
      exported: UnitAttr
    regions:
      body: {arguments: {arguments: {variadic: true, equals: "[LocalRefType(t) for t in function_type.inputs]"}}}
    derived: {argument_types: function_type.inputs, result_types: function_type.results}
    traits: [function, isolated]
    implements: FunctionLike
    syntax:
      - {use: exported_name}
      - let: header
        type: signature
        value: >-
          signature([LocalRefType(t) for t in function_type.inputs], function_type.results, arg_attrs, res_attrs,
          arguments)
      - $header
      - {require: not header.variadic, error: "this function cannot take '...'"}
      - {require: "all(isa(t, LocalRefType) for t in header.inputs)", error: each argument must be a !wasmssa.local}
      - check: false
        set:
          function_type: FunctionType([t.element_type for t in header.inputs], header.results)
          arguments: header.arguments
      - {set: {arg_attrs: header.arg_attrs, res_attrs: header.res_attrs}, check: false}
      - {attributes: with-keyword, refuse: [sym_name, sym_visibility, function_type]}
      - {use: function_body, with: [body]}

  global:
    summary: Define a variable of the module, whose region gives its first value.
    like: Symbol
    attributes: {type: StorableTypeAttr, is_mutable: {type: UnitAttr, key: isMutable}, exported: UnitAttr}
    regions: [initializer]
    traits: [isolated]
    syntax: [{use: exported_name}, " $type", {optional: " mutable", when: is_mutable}, " : $initializer"]
    verify:
      - check: >-
          all(op.name in ("wasmssa.const", "wasmssa.global_get", "wasmssa.return") for op in initializer.operations)
        error: can only have constants and reads of globals in its region

  global_get:
    summary: Read a variable of the module.
    results: {global_val: {type: Storable, usual: lookup(global_).type_}}
    attributes: {global: FlatSymbolRef}
    syntax: " $global {...} : $global_val.type"
    verify_symbols:
      - when: ancestor(self, "wasmssa.global")
        check: isa(lookup(global_), "wasmssa.import_global") and not lookup(global_).is_mutable
        error: gives a first value, so it needs @${global_} to be an imported global that is not mutable

  memory:
    summary: Define a range of bytes that can grow.
    class: MemOp
    like: Symbol
    attributes: {limits: LimitTypeAttr, exported: UnitAttr}
    syntax: [{use: exported_name}, " $limits {...}"]

  table:
    summary: Define an array of references.
    like: Symbol
    attributes: {type: TableTypeAttr, exported: UnitAttr}
    syntax: [{use: exported_name}, " $type {...}"]

  import_func:
    summary: Name a function of another module.
    class: FuncImportOp
    like: Import
    attributes:
      type: FunctionTypeAttr
      arg_attrs: {type: DictArrayAttr, optional: true}
      res_attrs: {type: DictArrayAttr, optional: true}
    derived: {argument_types: type_.inputs, result_types: type_.results}

  import_global:
    summary: Name a variable of another module.
    class: GlobalImportOp
    like: Import
    attributes: {type: StorableTypeAttr, is_mutable: {type: UnitAttr, key: isMutable}}
    syntax: [{use: origin}, {optional: " mutable", when: is_mutable}, " : $type"]

  import_mem:
    summary: Name a memory of another module.
    class: MemImportOp
    like: Import
    attributes: {limits: LimitTypeAttr}

  import_table:
    summary: Name a table of another module.
    class: TableImportOp
    like: Import
    attributes: {type: TableTypeAttr}
