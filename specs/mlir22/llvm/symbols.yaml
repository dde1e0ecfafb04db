constraints:
  GlobalValueType:
    is: CompatibleOuterType
    not: VoidType | TokenType | MetadataType | LabelType
    summary: an LLVM type that a global can have
  GlobalTypeAttr: {is: TypeAttr, of: GlobalValueType}

functions:
  pointer_to:
    takes: {op: Operation}
    value: PointerType(address_space_of(op) if isa(op, "llvm.mlir.global" | "llvm.mlir.alias") else 0)
  address_space_of:
    summary: That of a global variable or an alias.
    takes: {op: Operation}
    value: >-
      op.addr_space if isa(op, "llvm.mlir.global")
      else op.initializer.entry.last_op.operands[0].type.address_space

fragments:
  stated_linkage:
    summary: It is always printed, and is external if it is left out.
    syntax:
      - {let: written_linkage, type: Linkage, optional: true, value: linkage}
      - {optional: " $written_linkage.word"}
      - {set: {linkage: written_linkage or Linkage.external}, check: false}
  address_significance:
    summary: The parser stores the attribute even if no keyword is written.
    syntax:
      - {let: written_unnamed_addr, type: UnnamedAddr, optional: true, value: unnamed_addr or None}
      - {optional: " $written_unnamed_addr.word"}
      - {set: {unnamed_addr: written_unnamed_addr or UnnamedAddr(0)}, check: false}
  variable_keywords:
    syntax:
      - {use: stated_linkage}
      - {optional: " $visibility_.word"}
      - {optional: " thread_local", when: thread_local_}
      - {use: address_significance}

families:
  GlobalValue:
    attributes:
      sym_name: SymbolName
      linkage: {type: LinkageAttr, usual: Linkage.external}
      dso_local: UnitAttr
      unnamed_addr: {type: UnnamedAddr, optional: true}
      visibility_: {type: Visibility, default: ""}
    traits: [isolated, symbol, in_symbol_table]
    waive: {opener: "visibility and unnamed_addr share only the empty case, which is never printed"}
  GlobalObject:
    like: GlobalValue
    attributes:
      alignment: {type: I64Attr, optional: true}
      section: {type: StringAttr, optional: true}
      comdat: {type: SymbolRefAttr, optional: true}
    verify:
      - when: comdat is not None
        check: isa(lookup(comdat), "llvm.comdat_selector")
        error: has the comdat ${comdat}, which is no llvm.comdat_selector
  Initialized:
    attributes: {thread_local_: UnitAttr}
    verify_regions:
      - when: initializer.blocks
        check: isa(initializer.operations[-1], "llvm.return") and len(initializer.operations[-1].operands) == 1
        error: needs its initializer to end in an llvm.return with a value
  WithoutEffects:
    verify_regions:
      - check: not any(may_touch_memory(op) for op in initializer.operations)
        error: cannot be part of an initializer, as it may touch memory
        at: "[op for op in initializer.operations if may_touch_memory(op)][0]"
  AtModuleLevel:
    verify:
      - {check: is_module(parent), error: must be directly inside a module}
  FunctionTable:
    takes: [functions]
    attributes: {functions: FlatSymbolRefArrayAttr, priorities: I32ArrayAttr, data: ArrayAttr}
    syntax: " functions = $functions, priorities = $priorities, data = $data {...}"
    verify:
      - check: all(isa(item, FlatSymbolRef | ZeroAttr) for item in data)
        error: "needs a symbol or #llvm.zero as each item of its data"
      - {check: len(functions) == len(priorities) == len(data), error: needs three lists of one length}
    verify_symbols:
      - check: all(isa(lookup(name), "llvm.func") and lookup(name).body.blocks for name in functions)
        error: can only list an llvm.func that has a body

  Variable:
    like: [GlobalObject, Initialized, AtModuleLevel]
    verify_regions:
      - when: initializer.blocks
        check: initializer.operations[-1].operands[0].type == global_type
        error: needs its initializer to return ${global_type}
  Alias:
    like: [GlobalValue, Initialized]
    verify_regions:
      - check: isa(initializer.operations[-1].operands[0].type, PointerType)
        error: needs its initializer to return a pointer

ops:
  func:
    summary: Define or declare a function.
    like: [GlobalObject, WithParameterAttributes]
    class: LLVMFuncOp
    attributes:
      sym_visibility: {type: StringAttr, optional: true}
      function_type: FunctionSignature
      linkage: {default: external}
      c_conv: {type: CConvAttr, default: ccc, key: CConv}
      convergent: UnitAttr
      personality: {type: FlatSymbolRef, optional: true}
      garbage_collector: {type: StringAttr, optional: true, key: garbageCollector}
      passthrough: {type: ArrayAttr, optional: true}
      function_entry_count: {type: I64Attr, optional: true}
      memory_effects: {type: MemoryEffectsAttr, optional: true}
      arm_streaming: UnitAttr
      arm_locally_streaming: UnitAttr
      arm_streaming_compatible: UnitAttr
      arm_new_za: UnitAttr
      arm_in_za: UnitAttr
      arm_out_za: UnitAttr
      arm_inout_za: UnitAttr
      arm_preserves_za: UnitAttr
      vscale_range: {type: VScaleRangeAttr, optional: true}
      frame_pointer: {type: FramePointerKindAttr, optional: true}
      target_cpu: {type: StringAttr, optional: true}
      tune_cpu: {type: StringAttr, optional: true}
      reciprocal_estimates: {type: StringAttr, optional: true}
      prefer_vector_width: {type: StringAttr, optional: true}
      target_features: {type: TargetFeaturesAttr, optional: true}
      no_infs_fp_math: {type: BoolAttr, optional: true}
      no_nans_fp_math: {type: BoolAttr, optional: true}
      no_signed_zeros_fp_math: {type: BoolAttr, optional: true}
      denormal_fp_math: {type: StringAttr, optional: true}
      denormal_fp_math_f32: {type: StringAttr, optional: true}
      fp_contract: {type: StringAttr, optional: true}
      instrument_function_entry: {type: StringAttr, optional: true}
      instrument_function_exit: {type: StringAttr, optional: true}
      no_inline: UnitAttr
      always_inline: UnitAttr
      inline_hint: UnitAttr
      no_unwind: UnitAttr
      will_return: UnitAttr
      optimize_none: UnitAttr
      vec_type_hint: {type: VecTypeHintAttr, optional: true}
      work_group_size_hint: {type: DenseI32ArrayAttr, optional: true}
      reqd_work_group_size: {type: DenseI32ArrayAttr, optional: true}
      intel_reqd_sub_group_size: {type: I32Attr, optional: true}
      uwtable_kind: {type: UWTableKindAttr, optional: true}
    regions:
      body: {arguments: {arguments: {variadic: true, equals: function_type.params}}}
    derived: {argument_types: function_type.params, result_types: returned_types(function_type)}
    traits: [function]
    implements: FunctionLike
    syntax:
      - {optional: " $linkage.word"}
      - {optional: " $visibility_.word"}
      - {use: address_significance}
      - {optional: " $c_conv.word"}
      - " $sym_name"
      - let: header
        type: signature
        value: >-
          signature(function_type.params, returned_types(function_type), arg_attrs, res_attrs, arguments,
          function_type.var_arg)
      - $header
      - {require: len(header.results) < 2, error: an LLVM function has at most one result}
      - check: false
        set:
          function_type: >-
            FunctionType(header.results[0] if header.results else VoidType(), header.inputs, header.variadic)
          arguments: header.arguments
      - {set: {arg_attrs: header.arg_attrs, res_attrs: header.res_attrs}, check: false}
      - {require: "isa(function_type, CompatibleType)", error: an LLVM function takes and returns only LLVM types}
      - optional:
          - {let: least, type: int64, value: vscale_range.min_range.value}
          - {let: most, type: int64, value: vscale_range.max_range.value}
          - " vscale_range($least, $most)"
          - set:
              vscale_range: VScaleRangeAttr(IntegerAttr(least % 2**32, i32), IntegerAttr(most % 2**32, i32))
        when: vscale_range
      - {optional: " comdat($comdat)"}
      - {attributes: with-keyword, refuse: [sym_name, function_type, linkage, visibility_, unnamed_addr, c_conv]}
      - {optional: " $body"}
    waive: {round_trip: "the custom form always sets unnamed_addr"}
    verify:
      - {check: linkage != Linkage.common, error: cannot have common linkage}
      - check: body.blocks or linkage in (Linkage.external, Linkage.extern_weak)
        error: has no body, so its linkage must be external or extern_weak
      - {when: always_inline, check: not no_inline or not body.blocks, error: cannot be always_inline and no_inline}
      - {when: optimize_none, check: no_inline or not body.blocks, error: needs no_inline to have optimize_none}
      - when: personality is not None
        check: len(exception_types(self)) < 2
        error: needs one type for all of its exceptions
    verify_regions:
      - check: isa(function_type, CompatibleType) or all(isa(t, CompatibleType) for t in arguments.type)
        error: needs the arguments of its body to have LLVM types
    bytecode:
      - {denormal_fpenv: optional, noreturn: optional, returns_twice: optional, hot: optional, cold: optional,
         noduplicate: optional, no_caller_saved_registers: optional, nocallback: optional, modular_format: optional,
         nobuiltins: optional, allocsize: optional, optsize: optional, minsize: optional, save_reg_params: optional,
         zero_call_used_regs: optional, default_func_attrs: optional, use_sample_profile: optional,
         denormal_fp_math: absent, denormal_fp_math_f32: absent, no_infs_fp_math: absent, no_nans_fp_math: absent}
      - {denormal_fpenv: optional, noreturn: optional, returns_twice: optional, hot: optional, cold: optional,
         noduplicate: optional, no_caller_saved_registers: optional, nocallback: optional, modular_format: optional,
         nobuiltins: optional, allocsize: optional, optsize: optional, minsize: optional, save_reg_params: optional,
         zero_call_used_regs: optional, default_func_attrs: optional, uniform_work_group_size: optional,
         function_metadata: optional, use_sample_profile: optional, disable_tail_calls: optional,
         sample_profile_suffix_elision_policy: optional, denormal_fp_math: absent, denormal_fp_math_f32: absent,
         no_infs_fp_math: absent, no_nans_fp_math: absent}

  mlir.global:
    summary: Define or declare a global variable.
    like: [Variable, WithoutEffects]
    class: GlobalOp
    attributes:
      global_type: GlobalTypeAttr
      constant: UnitAttr
      externally_initialized: UnitAttr
      value: {type: AnyAttr, optional: true}
      addr_space: {type: AddressSpaceNumber, default: 0}
      dbg_exprs: {type: DIGlobalVariableExpressionArrayAttr, optional: true}
      target_specific_attrs: {type: ArrayAttr, optional: true}
    regions: {initializer: {blocks: 0..1}}
    syntax:
      - {use: variable_keywords}
      - {optional: " constant", when: constant}
      - " $sym_name($value)"
      - {optional: " comdat($comdat)"}
      - {attributes: plain, keep: [addr_space], refuse: [sym_name, global_type, linkage, visibility_, unnamed_addr]}
      - {let: written_type, type: AnyType, optional: true, value: "None if isa(value, StringAttr) else global_type"}
      - optional: [" : $written_type", {optional: " $initializer"}]
      - {require: "written_type is not None or isa(value, StringAttr)", error: only a string may go without its type}
      - set: {global_type: "ArrayType(i8, byte_length(value.value)) if written_type is None else written_type"}
    waive: {round_trip: "the custom form always sets unnamed_addr"}
    verify:
      - when: isa(value, StringAttr)
        check: holds_string(global_type, value.value)
        error: needs an array of ${byte_length(value.value)} i8 for its string
      - when: isa(global_type, TargetExtType)
        check: global_type.ext_type_name.startswith("spirv.") or global_type.ext_type_name == "amdgcn.named.barrier"
        error: cannot have the type ${global_type}
      - {when: "isa(global_type, TargetExtType)", check: value is None, error: cannot have a value of a target type}
      - when: linkage == Linkage.common
        check: value is None or is_all_zero(value)
        error: has common linkage, so its value must be zero
      - when: linkage == Linkage.appending
        check: isa(global_type, ArrayType)
        error: has appending linkage, so it must be an array
      - when: alignment is not None
        check: is_power_of_two(alignment % 2**64)
        error: needs an alignment that is a power of two
    verify_regions:
      - {check: value is None or not initializer.blocks, error: cannot have both a value and an initializer}
    bytecode:
      - {tls_mode: optional, thread_local_: absent}
      - {tls_mode: optional, associated: optional, absolute_symbol: optional, sym_visibility: optional,
         thread_local_: absent}

  mlir.alias:
    summary: A second name for the address of a global or a function.
    like: [Alias, WithoutEffects]
    class: AliasOp
    attributes: {alias_type: GlobalTypeAttr}
    regions: {initializer: {blocks: 1}}
    syntax:
      - {use: variable_keywords}
      - " $sym_name"
      - {attributes: plain, refuse: [sym_name, alias_type, linkage, visibility_, unnamed_addr]}
      - " : $alias_type $initializer"
    verify:
      - check: linkage not in (Linkage.appending, Linkage.extern_weak, Linkage.common)
        error: cannot have ${linkage} linkage
    bytecode:
      - {tls_mode: optional, thread_local_: absent}
      - {tls_mode: optional, sym_visibility: optional, thread_local_: absent}

  mlir.ifunc:
    summary: A function whose address a resolver picks when the program is loaded.
    like: GlobalValue
    class: IFuncOp
    attributes:
      i_func_type: TypeAttr
      resolver: FlatSymbolRef
      resolver_type: TypeAttr
      address_space: {type: AddressSpaceNumber, default: 0}
      unnamed_addr: {optional: false, default: ""}
    syntax:
      - {use: stated_linkage}
      - {optional: " $visibility_"}
      - {optional: " $unnamed_addr"}
      - " $sym_name : $i_func_type, $resolver_type $resolver {...}"
    verify:
      - check: linkage not in (Linkage.appending, Linkage.extern_weak, Linkage.common, Linkage.available_externally)
        error: cannot have ${linkage} linkage
    verify_symbols: [{hook: check_resolver}]
    bytecode: [{sym_visibility: optional}]

  mlir.addressof:
    summary: The address of a global, a function or an alias.
    class: AddressOfOp
    results: {res: {type: PointerType, usual: pointer_to(lookup(global_name))}}
    attributes: {global_name: FlatSymbolRef}
    traits: [pure, speculatable]
    implements: {ConstantLike: {constant_value: SymbolRefAttr(global_name)}}
    methods: {symbol_references: global_references}
    syntax: " $global_name {...} : $res.type"
    verify_symbols:
      - check: >-
          isa(global_symbol(global_name, self),
          "llvm.mlir.global" | "llvm.func" | "llvm.mlir.alias" | "llvm.mlir.ifunc")
        error: refers to @${global_name}, which is no LLVM global, function or alias
      - when: isa(global_symbol(global_name, self), "llvm.mlir.global" | "llvm.mlir.alias")
        check: address_space_of(global_symbol(global_name, self)) == res.type.address_space
        error: needs a pointer into the address space of @${global_name}

  dso_local_equivalent:
    summary: The address of a function, or of a stand-in for it in the same shared object.
    class: DSOLocalEquivalentOp
    results: {res: {type: PointerType, usual: PointerType()}}
    attributes: {function_name: FlatSymbolRef}
    traits: [pure, speculatable]
    implements: {ConstantLike: {constant_value: DSOLocalEquivalentAttr(function_name)}}
    methods: {symbol_references: global_references}
    syntax: " $function_name {...} : $res.type"
    verify_symbols:
      - check: isa(global_symbol(function_name, self), "llvm.func" | "llvm.mlir.alias")
        error: refers to @${function_name}, which is no LLVM function or alias
      - when: isa(global_symbol(function_name, self), "llvm.mlir.alias")
        check: not names_a_variable(global_symbol(function_name, self))
        error: cannot refer to the alias of a variable
      - check: global_symbol(function_name, self).linkage != Linkage.extern_weak
        error: cannot refer to a function with extern_weak linkage

  mlir.global_ctors:
    summary: The functions that run when the program is loaded.
    like: FunctionTable
    with: [ctors]
    class: GlobalCtorsOp

  mlir.global_dtors:
    summary: The functions that run when the program is unloaded.
    like: FunctionTable
    with: [dtors]
    class: GlobalDtorsOp

  comdat:
    summary: A table of comdat selectors.
    attributes: {sym_name: SymbolName}
    regions: {body: {blocks: 1, arguments: {}}}
    traits: [no_terminator, symbol_table, symbol, in_symbol_table]
    syntax: " $sym_name $body {...}"
    verify_regions:
      - check: all(isa(op, "llvm.comdat_selector") for op in body.operations)
        error: cannot be inside llvm.comdat, which holds only selectors
        at: '[op for op in body.operations if not isa(op, "llvm.comdat_selector")][0]'
    bytecode: [{sym_visibility: optional}]

  comdat_selector:
    summary: Name a group of sections, and say which copy of it the linker keeps.
    attributes: {sym_name: SymbolName, comdat: Comdat}
    traits: [symbol, in_symbol_table]
    syntax: " $sym_name $comdat {...}"
    bytecode: [{sym_visibility: optional}]

  linker_options:
    summary: Options that the object file passes to the linker.
    like: AtModuleLevel
    attributes: {options: StrArrayAttr}
    syntax: " $options {...}"

  module_flags:
    summary: Settings of the whole module.
    like: AtModuleLevel
    attributes: {flags: ModuleFlagArrayAttr}
    syntax: " $flags {...}"
