# Branches, calls and exceptions.
fragments:
  callee_and_arguments:
    summary: "@f(%a, %b) or %f(%a, %b), where %f is the first of the callee's operands."
    syntax:
      - {let: pointer, type: value, optional: true, value: "callee_operands[0] if callee is None else None"}
      - {let: passed, type: value, variadic: true, value: "callee_operands[1:] if callee is None else callee_operands"}
      - one_of: [{syntax: " $callee", when: callee is not None}, " $pointer"]
      - {require: callee is not None or pointer is not None, error: expected a function or a pointer to one}
      - "($passed)"
      - {set: {callee_operands: "present([pointer]) + passed"}, check: false}

  call_type:
    summary: The types of the arguments and the result, from which that of a pointer to the callee follows.
    takes: [result_type]
    syntax:
      - let: inputs
        type: AnyType
        variadic: true
        value: callee_operands.type[1:] if callee is None else callee_operands.type
      - {let: outputs, type: AnyType, variadic: true, value: results.type}
      - " : ($inputs) -> $outputs.wrapped"
      - {require: len(outputs) < 2, error: a call has at most one result}
      - require: callee is not None or all(isa(t, CompatibleType) for t in inputs + outputs)
        error: a call through a pointer takes and returns only types that LLVM has
      - set:
          callee_operands.type: >-
            [PointerType(FunctionType(single_result(outputs), inputs))] + inputs if callee is None else inputs
          result.type: result_type(outputs, callee)

functions:
  single_result:
    summary: What an LLVM function type returns for a list of at most one type.
    takes: {outputs: "list[Type]"}
    value: outputs[0] if outputs else VoidType()
  call_result:
    takes: {outputs: "list[Type]", callee: str | None}
    value: "None if isa(single_result(outputs), VoidType) else outputs[0]"
  invoke_result:
    summary: Through a pointer, even a function that returns nothing gives a result, of the type void.
    takes: {outputs: "list[Type]", callee: str | None}
    value: single_result(outputs) if outputs or callee is None else None
  is_constant_clause:
    summary: Whether a landing pad can catch this value.
    takes: {clause: Value}
    value: >-
      is_address(clause) or isa(clause.defining_op, "llvm.mlir.null")
      or (isa(clause.defining_op, "llvm.bitcast") and is_address(clause.defining_op.operands[0]))

ops:
  br:
    summary: Go to a block.
    operands: {dest_operands: {type: CompatibleOuterType, variadic: true}}
    successors: {dest: {operands: dest_operands}}
    traits: [terminator, pure]
    implements: {BranchLike: {successor_operands: "[dest_operands]"}}
    syntax: [" ", {use: branch_target, with: [dest, dest_operands]}, " {...}"]

  cond_br:
    summary: Go to one of two blocks.
    operands:
      condition: i1
      true_dest_operands: {type: CompatibleOuterType, variadic: true}
      false_dest_operands: {type: CompatibleOuterType, variadic: true}
    attributes: {branch_weights: {type: ElementsAttr, optional: true}}
    successors: {true_dest: {operands: true_dest_operands}, false_dest: {operands: false_dest_operands}}
    traits: [terminator, pure]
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
    operands: {value: IntegerType, default_operands: {variadic: true}, case_operands: {groups: case_operand_segments}}
    attributes:
      case_values: {type: ElementsAttr, optional: true}
      branch_weights: {type: ElementsAttr, optional: true}
    successors:
      default_destination: {operands: default_operands}
      case_destinations: {variadic: true, operands: case_operands}
    traits: [terminator, pure]
    implements: {BranchLike: {successor_operands: "[default_operands, *case_operands]"}}
    syntax:
      - " $value : $value.type, "
      - {use: branch_target, with: [default_destination, default_operands]}
      - let: labels
        type: int
        variadic: true
        value: "[] if case_values is None else [n % 2**min(width(case_values.type), 64) for n in case_values.values]"
      - " ["
      - each: ["\n  $labels: ", {use: branch_target, with: [case_destinations, case_operands]}]
        separator: ","
      - {require: all(-2**63 < n < 2**64 for n in labels), error: a case does not fit in 64 bits}
      - "\n] {...}"
      - set:
          case_values: >-
            DenseElementsAttr([n % 2**min(width(value.type), 64) for n in labels],
            VectorType([len(labels)], value.type)) if labels else None
    verify:
      - check: (0 if case_values is None else len(case_values)) == len(case_destinations)
        error: needs one destination for each case value
      - when: branch_weights is not None
        check: len(branch_weights) == len(case_destinations) + 1
        error: needs one branch weight for each destination, the default included

  return:
    summary: Leave a function, or give the value of a global.
    operands: {args: {type: CompatibleOuterType, variadic: true}}
    traits: [terminator, pure]
    syntax: [" {...}", {optional: " $args : $args.type"}]
    verify:
      - {check: len(args) < 2, error: can return at most one value}
      - when: ancestor(self, "llvm.func") is not None
        check: same(args.type, returned_types(ancestor(self, "llvm.func").function_type))
        error: returns ${args.type}, but its function returns ${ancestor(self, "llvm.func").function_type.return_type}

  call:
    summary: Call a function by its name, or through a pointer that is the first operand.
    like: [FastMath, Calling]
    operands: {callee_operands: {type: CompatibleOuterType, variadic: true}}
    results:
      result: {type: CompatibleOuterType, optional: true, usual: callee and result_of(lookup(callee))}
    attributes: {callee: {type: FlatSymbolRef, optional: true}}
    derived:
      arguments: callee_operands[1:] if callee is None else callee_operands
      callee_type: callee_operands[0].type.element_type if callee is None else lookup(callee).function_type
    syntax:
      - {use: callee_and_arguments}
      - {use: fastmath_attributes}
      - {use: call_type, with: [call_result]}
    verify:
      - when: callee is None
        check: callee_operands and isa(callee_operands[0].type, PointerType) and isa(callee_type, FunctionType)
        error: needs a callee, or a pointer to a function as its first operand
      - when: callee is not None
        check: isa(lookup(callee), "llvm.func")
        error: calls @${callee}, which is no llvm.func
      - check: >-
          same(types(arguments[:len(callee_type.params)] if callee_type.var_arg else arguments), callee_type.params)
        error: passes ${types(arguments)} to a function of the type ${callee_type}
      - check: same(results.type, returned_types(callee_type))
        error: has the results ${results.type}, but its callee returns ${callee_type.return_type}

  invoke:
    summary: Call a function, and go on in one block if it returns and in another if it throws.
    like: Calling
    operands:
      callee_operands: {type: CompatibleOuterType, variadic: true}
      normal_dest_operands: {type: CompatibleOuterType, variadic: true}
      unwind_dest_operands: {type: CompatibleOuterType, variadic: true}
    results:
      result: {type: CompatibleOuterType, optional: true, usual: callee and result_of(lookup(callee))}
    attributes: {callee: {type: FlatSymbolRef, optional: true}}
    successors: {normal_dest: {operands: normal_dest_operands}, unwind_dest: {operands: unwind_dest_operands}}
    traits: [terminator]
    implements: {BranchLike: {successor_operands: "[normal_dest_operands, unwind_dest_operands]"}}
    syntax:
      - {use: callee_and_arguments}
      - " to "
      - {use: branch_target, with: [normal_dest, normal_dest_operands]}
      - " unwind "
      - {use: branch_target, with: [unwind_dest, unwind_dest_operands]}
      - " {...}"
      - {use: call_type, with: [invoke_result]}
    verify:
      - check: isa(unwind_dest.first_op, "llvm.landingpad")
        error: needs its unwind destination to start with an llvm.landingpad

  landingpad:
    summary: Receive an exception. A clause that is an array is a filter, and any other a catch.
    operands: {clauses: {type: CompatibleOuterType, variadic: true}}
    results: {res: CompatibleOuterType}
    attributes: {cleanup: UnitAttr}
    syntax:
      - {optional: " cleanup", when: cleanup}
      - each:
          - " ("
          - one_of: [{syntax: "filter ", when: "isa(clauses.type, ArrayType)"}, "catch "]
          - "$clauses : $clauses.type)"
        separator: ""
      - " {...} : $res.type"
    verify:
      - when: ancestor(self, "llvm.func") is not None
        check: ancestor(self, "llvm.func").personality is not None
        error: must be in a function that has a personality
      - {check: cleanup or clauses, error: needs 'cleanup' or a clause}
      - check: all(isa(clause.type, ArrayType) or is_constant_clause(clause) for clause in clauses)
        error: can catch only null, the address of a global, or a bitcast of such an address

  resume:
    summary: Throw on an exception that a landing pad has received.
    operands: {value: CompatibleOuterType}
    traits: [terminator]
    syntax: " $value {...} : $value.type"
    verify:
      - {check: 'isa(value.defining_op, "llvm.landingpad")', error: needs the result of an llvm.landingpad}

  inline_asm:
    summary: Run a piece of assembly.
    operands: {operands: {type: CompatibleOuterType, variadic: true}}
    results: {res: {type: CompatibleOuterType, optional: true}}
    attributes:
      asm_string: StringAttr
      constraints: StringAttr
      has_side_effects: UnitAttr
      is_align_stack: UnitAttr
      asm_dialect: {type: AsmDialect, optional: true}
      operand_attrs: {type: ArrayAttr, optional: true}
    syntax:
      - {optional: " has_side_effects", when: has_side_effects}
      - {optional: " is_align_stack", when: is_align_stack}
      - {optional: " asm_dialect = $asm_dialect"}
      - {optional: " operand_attrs = $operand_attrs"}
      - " {...} $asm_string, $constraints $operands : ($operands.type) -> $results.type.wrapped"
