# Functions, globals and metadata, and what refers to them.
families:
  Structors:
    takes: [function_list]
    syntax: " {...}"
    verify:
      - {check: len(function_list) == len(priorities), error: needs one priority for each function}
    verify_symbols:
      - check: all(isa(lookup(name), "llvm.func") for name in function_list)
        error: can list only symbols that are an llvm.func
      - check: all(lookup(name).body.blocks for name in function_list)
        error: can list only function_list that have a body

  MetadataEntry:
    attributes: {sym_name: SymbolName}
    parent: llvm.metadata
    traits: [symbol]
    syntax: " $sym_name {...}"

ops:
  func:
    summary: Define or declare a function.
    class: LLVMFuncOp
    attributes:
      sym_name: SymbolName
      function_type: FunctionSignature
      linkage: {type: LinkageAttr, optional: true, default: external}
      dso_local: UnitAttr
      c_conv: {type: CConvAttr, optional: true, default: ccc, key: CConv}
      personality: {type: FlatSymbolRef, optional: true}
      garbage_collector: {type: StringAttr, optional: true, key: garbageCollector}
      passthrough: {type: ArrayAttr, optional: true}
      arg_attrs: {type: DictArrayAttr, optional: true}
      res_attrs: {type: DictArrayAttr, optional: true}
    regions:
      body: {arguments: {arguments: {variadic: true, equals: function_type.params}}}
    # Void counts as a result, so that res_attrs always has one entry.
    derived: {argument_types: function_type.params, result_types: "(function_type.return_type,)"}
    traits: [symbol, function, isolated]
    implements: FunctionLike
    syntax:
      - {optional: " $linkage.word", else: {set: {linkage: Linkage.external}}}
      - {optional: " $c_conv.word", else: {set: {c_conv: CConv.ccc}}}
      - let: header
        type: signature
        value: >-
          signature(function_type.params, returned_types(function_type), arg_attrs, res_attrs, arguments,
          function_type.var_arg)
      - " $sym_name$header"
      - {require: len(header.results) < 2, error: a function has at most one result}
      - require: all(isa(t, CompatibleType) for t in header.inputs + header.results)
        error: a function takes and returns only types that LLVM has
      - check: false
        set:
          function_type: FunctionType(single_result(header.results), header.inputs, header.variadic)
          arguments: header.arguments
      - {set: {arg_attrs: header.arg_attrs, res_attrs: header.res_attrs}, check: false}
      - " attributes {...}"
      - {optional: " $body"}
    waive: {round_trip: "the custom form states the linkage and the convention"}
    verify:
      - {check: linkage != Linkage.common, error: cannot have the linkage 'common'}
      - when: res_attrs and isa(function_type.return_type, VoidType)
        check: not any(len(entries) for entries in res_attrs)
        error: returns nothing, so it cannot have result attributes
      - check: body.blocks or linkage in (Linkage.external, Linkage.extern_weak)
        error: has no body, so its linkage must be 'external' or 'extern_weak'
    verify_regions:
      - when: body.blocks
        check: all(isa(t, CompatibleType) for t in function_type.params)
        error: can take only types that LLVM has

  mlir.global:
    summary: A global variable or constant.
    class: GlobalOp
    attributes:
      global_type: {type: {is: TypeAttr, of: Pointee}}
      constant: UnitAttr
      sym_name: SymbolName
      linkage: LinkageAttr
      dso_local: UnitAttr
      thread_local_: UnitAttr
      value: {type: AnyAttr, optional: true}
      alignment: {type: I64Attr, optional: true}
      addr_space: {type: AddressSpaceNumber, optional: true, default: 0}
      unnamed_addr: {type: UnnamedAddr, optional: true}
      section: {type: StringAttr, optional: true}
    regions: {initializer: {blocks: 0..1}}
    traits: [isolated, symbol]
    syntax:
      - {optional: " $linkage.word", when: "True", else: {set: {linkage: Linkage.external}}}
      - {let: unnamed, type: UnnamedAddr, optional: true, value: unnamed_addr or None}
      - any_order:
          - {syntax: " $unnamed", starts: [local_unnamed_addr, unnamed_addr]}
          - {syntax: " thread_local", when: thread_local_}
        separator: ""
      - {set: {unnamed_addr: unnamed or 0}, check: false}
      - {optional: " constant", when: constant}
      - " $sym_name($value) {...}"
      - optional: [" : $global_type", {optional: " $initializer"}]
        when: not isa(value, StringAttr)
        else:
          - {require: "isa(value, StringAttr)", error: only a global that is a string may go without a type}
          - {set: {global_type: "ArrayType(i8, byte_length(value.value))"}}
    waive: {round_trip: "the custom form always sets unnamed_addr"}
    verify:
      - {check: is_module(parent), error: must be directly inside a module}
      - when: isa(value, StringAttr)
        check: holds_string(global_type, value.value)
        error: needs an array of ${byte_length(value.value)} i8 as the type of this string
      - when: linkage == Linkage.common and value is not None
        check: is_all_zero(value)
        error: has the linkage 'common', so its value must be zero
      - when: linkage == Linkage.appending
        check: isa(global_type, ArrayType)
        error: has the linkage 'appending', so it must be an array
      - when: alignment is not None
        check: is_power_of_two(alignment % 2**64)
        error: needs a power of two as its alignment
      - when: initializer.blocks
        check: isa(initializer.blocks[0].operations[-1], "llvm.return")
        error: needs its initializer to end in llvm.return
    verify_regions:
      - when: initializer.blocks
        check: same(types(initializer.blocks[0].operations[-1].operands), [global_type])
        error: needs its initializer to return one value of the type ${global_type}
      - check: not any(may_touch_memory(op) for op in initializer.operations)
        error: may have side effects, so it cannot be in the initializer of a global
        at: "[op for op in initializer.operations if may_touch_memory(op)][0]"
      - {check: value is None or not initializer.blocks, error: cannot have both a value and an initializer}

  mlir.addressof:
    summary: The address of a global or a function.
    class: AddressOfOp
    results: {res: PointerType}
    attributes: {global_name: FlatSymbolRef}
    traits: [pure]
    derived: {target: "global_symbol(global_name, self)"}
    methods: {symbol_references: global_references}
    syntax: " $global_name {...} : $res.type"
    verify:
      - check: isa(target, "llvm.mlir.global") or isa(target, "llvm.func")
        error: refers to @${global_name}, which is no llvm.mlir.global or llvm.func
      - when: isa(target, "llvm.mlir.global")
        check: res.type.address_space == target.addr_space
        error: needs a pointer into the address space of @${global_name}, ${target.addr_space}
      - check: >-
          res.type.element_type in (None, target.function_type if isa(target, "llvm.func") else target.global_type)
        error: needs a pointer to the type of @${global_name}

  mlir.global_ctors:
    summary: The functions to run when the program starts.
    like: Structors
    with: [ctors]
    class: GlobalCtorsOp
    attributes: {ctors: FlatSymbolRefArrayAttr, priorities: I32ArrayAttr}

  mlir.global_dtors:
    summary: The functions to run when the program ends.
    like: Structors
    with: [dtors]
    class: GlobalDtorsOp
    attributes: {dtors: FlatSymbolRefArrayAttr, priorities: I32ArrayAttr}

  metadata:
    summary: Holds access groups, alias scopes and their domains.
    attributes: {sym_name: SymbolName}
    regions: {body: {blocks: 1, arguments: {}}}
    traits: [symbol_table, symbol]
    syntax: " $sym_name attributes {...} $body"

  access_group:
    summary: A set of memory accesses that a loop can refer to.
    like: MetadataEntry
    class: AccessGroupMetadataOp

  alias_scope_domain:
    summary: A set of alias scopes.
    like: MetadataEntry
    class: AliasScopeDomainMetadataOp
    attributes: {description: {type: StringAttr, optional: true}}

  alias_scope:
    summary: A set of memory accesses that others can be said not to overlap.
    like: MetadataEntry
    class: AliasScopeMetadataOp
    attributes: {domain: FlatSymbolRef, description: {type: StringAttr, optional: true}}
