families:
  Construct:
    regions: {body: {}}
    traits: [in_function]
    verify_regions:
      - when: body.blocks
        check: isa(body.blocks[-1].first_op, "spv.mlir.merge")
        error: needs its last block to hold only a spv.mlir.merge

fragments:
  control:
    takes: [hints]
    syntax:
      optional:
        - " control($hints.word)"
        - {require: hints.bit_count() < 2, error: control takes only one hint}
      when: hints != 0
      else: {set: {hints: "0"}}

ops:
  FunctionCall:
    summary: Call a function by its name.
    operands: {arguments: {type: ValueType, variadic: true}}
    results: {result: {type: ValueType, optional: true, usual: result_of(lookup(callee))}}
    attributes: {callee: FlatSymbolRef}
    traits: [in_function]
    implements: {CallLike: {call_target: callee, call_arguments: arguments}}
    syntax: " $callee($arguments) {...} : ($arguments.type) -> $results.type.wrapped"
    verify:
      - {check: 'isa(lookup(callee), "spv.func")', error: "calls @${callee}, which is no spv.func"}
      - check: lookup(callee).function_type == FunctionType(arguments.type, results.type)
        error: does not match the type ${lookup(callee).function_type} of @${callee}
    derived: {is_inlinable: "False"}  # A function may return from inside its regions.

  mlir.selection:
    summary: A header block that branches, and a last block in which the branches meet again.
    class: SelectionOp
    like: Construct
    attributes: {selection_control: SelectionControl}
    syntax: [{use: control, with: [selection_control]}, " $body"]
    verify_regions:
      - {check: len(body.blocks) != 1, error: needs a header block before its merge block}

  mlir.loop:
    summary: A loop of an entry block, a header, a body, a continue block and a merge block.
    class: LoopOp
    like: Construct
    attributes: {loop_control: LoopControl}
    syntax: [{use: control, with: [loop_control]}, " $body"]
    verify_regions:
      - check: len(body.blocks) not in (1, 2, 3)
        error: needs an entry block, a header block and a continue block before its merge block
      - when: body.blocks
        check: isa(body.entry.first_op, "spv.Branch") and body.entry.successors[0] == body.blocks[1]
        error: needs its entry block to hold only a spv.Branch to the second block
      - when: body.blocks
        check: body.blocks[1] in body.blocks[-2].successors
        error: needs the block before its merge block to branch back to the header
      - check: not any(body.blocks[1] in block.successors for block in body.blocks[2:-2])
        error: can branch to its header only from the entry and continue blocks

  mlir.merge:
    summary: End a selection or a loop.
    class: MergeOp
    parent: [spv.mlir.selection, spv.mlir.loop]
    traits: [terminator, pure]
    syntax: " {...}"
    verify:
      - {check: "self.block == parent.body.blocks[-1]", error: must be in the last block of its region}

  AssumeTrueKHR:
    summary: Let the optimizer assume that a condition holds.
    operands: {condition: i1}
    syntax: " $condition {...}"
