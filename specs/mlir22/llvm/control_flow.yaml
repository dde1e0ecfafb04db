fragments:
  operand_bundles:
    summary: '["tag"(%a : i32), "other"()]'
    syntax:
      - {let: tags, type: string, variadic: true, value: op_bundle_tags or ()}
      - optional:
          - " ["
          - each: ["$tags(", {optional: "$op_bundle_operands : $op_bundle_operands.type"}, ")"]
          - "]"
        when: op_bundle_operands
      - {set: {op_bundle_tags: tags or None}, check: false}

  call_bundles:
    summary: The same, but an empty list of tags needs the generic form.
    syntax:
      - {use: operand_bundles}
      - {set: {op_bundle_tags: op_bundle_tags or None}}

  callee_and_arguments:
    summary: "@f(%a) or %pointer(%a). A pointer is the first of the callee operands."
    takes: [pointer, passed]
    syntax:
      - {let: pointer, type: value, optional: true, value: "callee_operands[0] if callee is None else None"}
      - {let: passed, type: value, variadic: true, value: "callee_operands[callee is None:]"}
      - {one_of: [" $callee", " $pointer"]}
      - {require: callee is not None or pointer is not None, error: expected a function or a pointer to call}
      - "($passed)"
      - {set: {callee_operands: "present([pointer, *passed])"}, check: false}

  call_type:
    summary: "(i32 {a.b}) -> f32. It gives the types of `values`, after those that are `known` already."
    takes: [values, known, output]
    syntax:
      - let: header
        type: call_signature
        value: "signature(values.type[len(known):], present([output.type]), arg_attrs, res_attrs)"
      - $header
      - require: len(header.results) < 2 and not any(isa(t, VoidType) for t in header.results)
        error: a call has at most one result, which is not void
      - check: false
        set:
          values.type: "[*known, *header.inputs]"
          output.type: "header.results[0] if header.results else None"
      - {set: {arg_attrs: header.arg_attrs, res_attrs: header.res_attrs}}

  call_ending:
    syntax:
      - {optional: " vararg($var_callee_type)"}
      - {use: call_bundles}
      - {attributes: plain, refuse: [c_conv, TailCallKind]}
      - " : "
      - {let: pointer_type, type: AnyType, optional: true, value: "callee_operands.type[0] if callee is None else None"}
      - {if: callee is None, then: "$pointer_type, "}
      - {use: call_type, with: [callee_operands, "present([pointer_type])", result]}

functions:
  fits_call:
    summary: Whether a function type takes these arguments and gives this result, which may be None.
    takes: {t: llvm.FunctionType, arguments: "list[Type]", result: Type | None}
    value: >-
      same(t.params, arguments[:len(t.params)] if t.var_arg else arguments)
      and same(returned_types(t), present([result]))
  callee_type:
    takes: {op: Operation}
    value: 'op.function_type if isa(op, "llvm.func") else op.i_func_type'
  vararg_type:
    takes: {op: Operation}
    value: op.function_type if isa(op, "llvm.func") and op.function_type.var_arg else None
  has_debug_info:
    takes: {function: Operation | None}
    value: function is not None and has_subprogram(function.explicit_location)
  is_catch_target:
    takes: {v: Value}
    value: >-
      is_address(v) or isa(v.defining_op, "llvm.mlir.zero")
      or (isa(v.defining_op, "llvm.bitcast") and is_address(v.defining_op.operands[0]))
  may_return:
    takes: {function: Operation | None, given: "list[Type]"}
    value: function is None or same(function.result_types, given)

families:
  Bundled:
    attributes: {op_bundle_tags: {type: StrArrayAttr, optional: true}}
    verify:
      - {check: len(op_bundle_tags or ()) == len(op_bundle_operands), error: needs one tag for each operand bundle}
  Call:
    like: [Bundled, WithParameterAttributes, Calling]
    operands: {callee_operands: {type: CompatibleOuterType, variadic: true}}
    results:
      result: {type: CompatibleOuterType, optional: true, usual: callee and result_of(lookup(callee))}
    attributes:
      var_callee_type: {type: FunctionSignature, optional: true, usual: callee and vararg_type(lookup(callee))}
      callee: {type: FlatSymbolRef, optional: true}
      c_conv: {type: CConvAttr, default: ccc, key: CConv}
    verify:
      - {check: callee is not None or callee_operands, error: needs a callee or a pointer to call}
      - when: var_callee_type is not None
        check: >-
          var_callee_type.var_arg and fits_call(var_callee_type, callee_operands.type[callee is None:], result.type)
        error: needs its vararg type to end in '...' and to match its arguments and result
  Weighted:
    attributes: {branch_weights: {type: DenseI32ArrayAttr, optional: true}}
    traits: [terminator]
    verify:
      - when: branch_weights
        check: len(branch_weights) == len(self.successors) and any(branch_weights)
        error: needs one weight for each successor, and not only zeros

ops:
  br:
    summary: Go to a block.
    operands: {dest_operands: {type: CompatibleOuterType, variadic: true}}
    attributes: {loop_annotation: {type: LoopAnnotationAttr, optional: true}}
    successors: {dest: {operands: dest_operands}}
    traits: [terminator, pure, speculatable]
    implements: {BranchLike: {successor_operands: "[dest_operands]"}}
    syntax: [" ", {use: branch_target, with: [dest, dest_operands]}, " {...}"]

  cond_br:
    summary: Go to one of two blocks.
    like: Weighted
    operands:
      condition: i1
      true_dest_operands: {type: CompatibleOuterType, variadic: true}
      false_dest_operands: {type: CompatibleOuterType, variadic: true}
    attributes: {loop_annotation: {type: LoopAnnotationAttr, optional: true}}
    successors: {true_dest: {operands: true_dest_operands}, false_dest: {operands: false_dest_operands}}
    traits: [pure, speculatable]
    implements: {BranchLike: {successor_operands: "[true_dest_operands, false_dest_operands]"}}
    syntax:
      - " $condition"
      - {optional: " weights($branch_weights)"}
      - ", "
      - {use: branch_target, with: [true_dest, true_dest_operands]}
      - ", "
      - {use: branch_target, with: [false_dest, false_dest_operands]}
      - " {...}"

  switch:
    summary: Go to the block that an integer selects.
    like: Weighted
    operands:
      value: SignlessInteger
      default_operands: {variadic: true}
      case_operands: {groups: case_operand_segments}
    attributes: {case_values: {type: DenseIntElements, optional: true}}
    successors:
      default_destination: {operands: default_operands}
      case_destinations: {variadic: true, operands: case_operands}
    traits: [pure, speculatable]
    implements: {BranchLike: {successor_operands: "[default_operands, *case_operands]"}}
    constructors: {from_cases: switch_from_cases}
    syntax:
      - " $value : $value.type, "
      - {use: branch_target, with: [default_destination, default_operands]}
      - let: labels
        type: int64
        variadic: true
        value: "[] if case_values is None else [as_signed(n, width(value.type)) for n in case_values.values]"
      - " ["
      - {each: ["\n  $labels: ", {use: branch_target, with: [case_destinations, case_operands]}], separator: ","}
      - {require: all(-2**63 <= n < 2**63 for n in labels), error: a case does not fit in 64 signed bits}
      - "\n] {...}"
      - set:
          case_values: >-
            DenseElementsAttr([as_signed(n, width(value.type)) for n in labels], VectorType([len(labels)], value.type))
            if labels else None
    verify:
      - check: (0 if case_values is None else len(case_values)) == len(case_destinations)
        error: needs one destination for each case value
      - when: case_values is not None
        check: element(case_values.type) == value.type
        error: needs case values of the type ${value.type}

  indirectbr:
    summary: Go to the block whose address is given.
    class: IndirectBrOp
    operands: {addr: PointerType, succ_operands: {groups: indbr_operand_segments}}
    successors: {successors: {variadic: true, operands: succ_operands}}
    traits: [terminator, pure, speculatable]
    implements: {BranchLike: {successor_operands: succ_operands}}
    syntax:
      - " $addr : $addr.type.short, ["
      - {each: ["\n", {use: branch_target, with: [successors, succ_operands]}], separator: ","}
      - {if: succ_operands, then: "\n"}
      - "] {...}"

  blocktag:
    summary: Mark a block, so that its address can be taken.
    class: BlockTagOp
    attributes: {tag: BlockTagAttr}
    syntax: " $tag.short {...}"
    verify:
      - when: ancestor(self, "llvm.func") is not None
        check: tagged_op(ancestor(self, "llvm.func"), tag) is self
        error: repeats a tag of its function

  blockaddress:
    summary: The address of a tagged block.
    class: BlockAddressOp
    results: {res: {type: PointerType, usual: PointerType()}}
    attributes: {block_addr: BlockAddressAttr}
    traits: [pure, speculatable]
    implements: {ConstantLike: {constant_value: block_addr}}
    methods: {symbol_references: global_references}
    syntax: " $block_addr.short {...} : $res.type"
    verify:
      - check: isa(global_symbol(block_addr.function, self), "llvm.func")
        error: refers to @${block_addr.function}, which is no llvm.func
      - check: tagged_op(global_symbol(block_addr.function, self), block_addr.tag) is not None
        error: refers to a tag that @${block_addr.function} lacks

  return:
    summary: Leave a function, or give the value of an initializer.
    operands: {arg: {type: CompatibleOuterType, optional: true}}
    traits: [terminator, pure, speculatable]
    syntax: [" {...}", {optional: " $arg : $arg.type"}]
    verify:
      - check: may_return(ancestor(self, "llvm.func"), operands.type)
        error: returns ${operands.type}, but its function returns ${ancestor(self, "llvm.func").result_types}

  call:
    summary: Call a function by its name or through a pointer.
    like: [Call, FastMath, WithAliasInfo]
    operands: {op_bundle_operands: {type: CompatibleOuterType, groups: op_bundle_sizes}}
    attributes:
      tail_call_kind: {type: TailCallKindAttr, default: none, key: TailCallKind}
      memory_effects: {type: MemoryEffectsAttr, optional: true}
      convergent: UnitAttr
      no_unwind: UnitAttr
      will_return: UnitAttr
      no_inline: UnitAttr
      always_inline: UnitAttr
      inline_hint: UnitAttr
    syntax:
      - {optional: " $c_conv.word"}
      - {optional: " $tail_call_kind.word"}
      - {use: callee_and_arguments, with: [pointer, arguments]}
      - {use: call_ending}
    verify_symbols:
      - when: callee is None
        check: isa(callee_operands[0].type, PointerType)
        error: needs a pointer to call, not ${callee_operands[0].type}
      - when: callee is not None
        check: isa(lookup(callee), "llvm.func" | "llvm.mlir.ifunc") and isa(callee_type(lookup(callee)), FunctionType)
        error: calls @${callee}, which is no LLVM function
      - when: callee is not None and var_callee_type is None
        check: not callee_type(lookup(callee)).var_arg
        error: needs vararg(...) with the type of @${callee}
      - when: callee is not None
        check: fits_call(callee_type(lookup(callee)), callee_operands.type, result.type)
        error: does not match the type ${callee_type(lookup(callee))} of @${callee}
      - when: >-
          isa(self.explicit_location, UnknownLoc) and isa(lookup(callee), "llvm.func")
          and has_debug_info(lookup(callee)) and has_debug_info(ancestor(self, "function"))
        check: not lookup(callee).body.blocks
        error: needs a location, as both the caller and the callee have debug info
    bytecode:
      - {noreturn: optional, returns_twice: optional, hot: optional, cold: optional, noduplicate: optional,
         no_caller_saved_registers: optional, nocallback: optional, modular_format: optional, nobuiltins: optional,
         allocsize: optional, optsize: optional, minsize: optional, builtin: optional, nobuiltin: optional,
         save_reg_params: optional, zero_call_used_regs: optional, trap_func_name: optional,
         default_func_attrs: optional}
      - {noreturn: optional, returns_twice: optional, hot: optional, cold: optional, noduplicate: optional,
         no_caller_saved_registers: optional, nocallback: optional, modular_format: optional, nobuiltins: optional,
         allocsize: optional, optsize: optional, minsize: optional, builtin: optional, nobuiltin: optional,
         save_reg_params: optional, zero_call_used_regs: optional, trap_func_name: optional,
         default_func_attrs: optional, uniform_work_group_size: optional}

  call_intrinsic:
    summary: Call any intrinsic of LLVM by its name.
    like: [Bundled, FastMath, WithParameterAttributes]
    operands:
      args: {type: CompatibleOuterType, variadic: true}
      op_bundle_operands: {type: CompatibleOuterType, groups: op_bundle_sizes}
    results: {results: {type: CompatibleOuterType, optional: true}}
    attributes: {intrin: StringAttr}
    syntax:
      - " $intrin($args)"
      - {use: call_bundles}
      - " {...} : "
      - {use: call_type, with: [args, "()", results]}
    verify:
      - {check: intrin.startswith("llvm."), error: needs a name that starts with 'llvm.'}

  inline_asm:
    summary: Run assembly code.
    operands: {operands: {type: CompatibleOuterType, variadic: true}}
    results: {res: {type: CompatibleOuterType, optional: true}}
    attributes:
      asm_string: StringAttr
      constraints: StringAttr
      has_side_effects: UnitAttr
      is_align_stack: UnitAttr
      tail_call_kind: {type: TailCallKindAttr, default: none}
      asm_dialect: {type: AsmDialect, optional: true}
      operand_attrs: {type: ArrayAttr, optional: true}
    traits: [pure_unless_marked]
    effects: {when: has_side_effects, read: anywhere, write: anywhere}
    syntax:
      - {optional: " has_side_effects", when: has_side_effects}
      - {optional: " is_align_stack", when: is_align_stack}
      - {optional: " tail_call_kind = $tail_call_kind.short"}
      - {optional: " asm_dialect = $asm_dialect"}
      - {optional: " operand_attrs = $operand_attrs"}
      - " {...} $asm_string, $constraints $operands : ($operands.type) -> $res.type.wrapped"
    verify:
      - {check: tail_call_kind != TailCallKind.musttail, error: cannot be a musttail call}
    bytecode: [{convergent: optional}]

  invoke:
    summary: Call a function, and go to a landing pad if it throws.
    like: [Call, Weighted]
    operands:
      normal_dest_operands: {type: CompatibleOuterType, variadic: true}
      unwind_dest_operands: {type: CompatibleOuterType, variadic: true}
      op_bundle_operands: {type: CompatibleOuterType, groups: op_bundle_sizes}
    successors: {normal_dest: {operands: normal_dest_operands}, unwind_dest: {operands: unwind_dest_operands}}
    implements: {BranchLike: {successor_operands: "[normal_dest_operands, unwind_dest_operands]"}}
    syntax:
      - {optional: " $c_conv.word"}
      - {use: callee_and_arguments, with: [pointer, arguments]}
      - " to "
      - {use: branch_target, with: [normal_dest, normal_dest_operands]}
      - " unwind "
      - {use: branch_target, with: [unwind_dest, unwind_dest_operands]}
      - {use: call_ending}
    verify:
      - check: isa(unwind_dest.first_op, "llvm.landingpad")
        error: must unwind to a block that starts with llvm.landingpad
    bytecode: [{default_func_attrs: optional}, {default_func_attrs: optional, uniform_work_group_size: optional}]

  landingpad:
    summary: Receive an exception.
    operands: {clauses: {type: CompatibleOuterType, variadic: true}}
    results: {res: CompatibleOuterType}
    attributes: {cleanup: UnitAttr}
    syntax:
      - {optional: " cleanup", when: cleanup}
      - each:
          - " ("
          - {one_of: [{syntax: filter, when: "isa(clauses.type, ArrayType)"}, catch]}
          - " $clauses : $clauses.type)"
        separator: ""
      - " : $res.type"
    verify:
      - check: ancestor(self, "llvm.func") is None or ancestor(self, "llvm.func").personality is not None
        error: needs its function to have a personality
      - {check: cleanup or clauses, error: needs a clause or the word cleanup}
      - check: all(isa(clause.type, ArrayType) or is_catch_target(clause) for clause in clauses)
        error: can only catch the address of a global, a bitcast of one, or null

  resume:
    summary: Pass an exception on to the caller.
    operands: {value: CompatibleOuterType}
    traits: [terminator]
    syntax: " $value {...} : $value.type"
    verify:
      # A function with a personality checks this itself, which spares all others the walk.
      - when: ancestor(self, "llvm.func") is not None and ancestor(self, "llvm.func").personality is None
        check: len(exception_types(ancestor(self, "llvm.func"))) == 1
        error: needs one type for all of its exceptions
        at: ancestor(self, "llvm.func")
