families:
  StructuredRegion:
    takes: [hints, Control]
    results: {results: {variadic: true}}
    regions: [body]
    traits: [in_function]
    syntax:
      - optional: [" control($hints.word)", {require: hints.bit_count() < 2, error: control takes a single hint}]
        when: hints != 0
        else: {set: {hints: Control.None_}}
      - {optional: [" -> ", {each: $results.type, min: 1}]}
      - " $body"
    verify_regions:
      - when: body.blocks
        check: isa(body.blocks[-1].first_op, "spirv.mlir.merge")
        error: needs its last block to hold only a spirv.mlir.merge
      - check: not any(isa(block.last_op, "spirv.mlir.merge") for block in body.blocks[:-1])
        error: may have a spirv.mlir.merge only in its last block
      - {check: len(body.blocks) != 1, error: needs a block before its merge block}

ops:
  Switch:
    summary: Go to the block that belongs to an integer.
    like: FunctionTerminator
    operands: {selector: Integer, default_operands: {variadic: true}, target_operands: {groups: case_operand_segments}}
    attributes: {literals: {type: DenseIntElements, optional: true}}
    successors:
      default_target: {operands: default_operands}
      targets: {variadic: true, operands: target_operands}
    traits: [pure, speculatable]
    implements: {BranchLike: {successor_operands: "[default_operands, *target_operands]"}}
    syntax:
      - " $selector : $selector.type, [\n  default: "
      - {use: branch_target, with: [default_target, default_operands]}
      - let: keys
        type: int64
        variadic: true
        value: "[] if literals is None else [n % 2 ** width(selector.type) for n in literals.values]"
      - starts: ","
        optional:
          - ","
          - {each: ["\n  $keys: ", {use: branch_target, with: [targets, target_operands]}], separator: ",", min: 1}
          - "\n"
      - {require: all(key < 2**63 for key in keys), error: a key does not fit in 64 signed bits}
      - "] {...}"
      - {set: {literals: "switch_literals(keys, selector.type)"}}
    verify:
      - when: literals is not None
        check: literals.type.element_type == selector.type
        error: needs literals of the type of its selector
      - check: len(targets) == (0 if literals is None else len(literals))
        error: needs one literal for each of its ${len(targets)} targets

  FunctionCall:
    summary: Call a function by its name.
    operands: {arguments: {type: ValueType, variadic: true}}
    results: {return_value: {type: ValueType, optional: true, usual: result_of(lookup(callee))}}
    attributes:
      callee: {type: FlatSymbolRef, refers_to: spirv.func, error: "calls @${callee}, which is no spirv.func"}
      arg_attrs: {type: DictArrayAttr, optional: true}
      res_attrs: {type: DictArrayAttr, optional: true}
    traits: [in_function]
    # A function may return from inside its regions.
    derived: {result: return_value, is_inlinable: "False"}
    implements: {CallLike: {call_target: callee, call_arguments: arguments}}
    syntax: " $callee($arguments) {...} : ($arguments.type) -> $results.type.wrapped"
    verify_symbols:
      - check: callee_op.function_type == FunctionType(operands.type, results.type)
        error: does not match the type ${callee_op.function_type} of @${callee}

  Kill: {summary: Discard the fragment and end the invocation., traits: [terminator], syntax: " {...}"}

  KHR.AssumeTrue:
    summary: Let the compiler rely on a condition.
    operands: {condition: i1}
    syntax: " $condition {...}"

  mlir.selection:
    summary: A structured choice, from a header block to a merge block.
    class: SelectionOp
    like: StructuredRegion
    with: [selection_control, SelectionControl]
    attributes: {selection_control: {type: SelectionControlAttr, usual: SelectionControl.None_}}

  mlir.loop:
    summary: "A structured loop: an entry block, a header, the body, a continue block and a merge block."
    class: LoopOp
    like: StructuredRegion
    with: [loop_control, LoopControl]
    attributes: {loop_control: {type: LoopControlAttr, usual: LoopControl.None_}}
    verify_regions:
      - {when: body.blocks, check: len(body.blocks) > 3, error: "needs entry, header, continue and merge blocks"}
      - when: body.blocks
        check: isa(body.blocks[0].first_op, "spirv.Branch") and body.blocks[1] in body.blocks[0].successors
        error: needs its entry block to hold only a spirv.Branch to the second block
      - when: body.blocks
        check: body.blocks[1] in body.blocks[-2].successors
        error: needs the block before the merge block to branch to the header
      - check: not any(body.blocks[1] in block.successors for block in body.blocks[2:-2])
        error: may branch to its header only from the entry and continue blocks

  mlir.merge:
    summary: End a selection or a loop with its results.
    class: MergeOp
    like: Return
    parent: [spirv.mlir.selection, spirv.mlir.loop]
    traits: [pure, speculatable]
