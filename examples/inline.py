"""Inlines calls, whose callees may have several blocks: `python inline.py calls.mlir`."""

import sys

from opweave import Builder, Context, Operation, apply_patterns, symbol_dce
from opweave_dialects import mlir22
from opweave_dialects.mlir22 import cf, func


def is_recursive(function: Operation, callers: tuple[Operation, ...] = ()) -> bool:
    """Whether its calls lead into a cycle, where inlining would never end."""
    callees = {call.called_op for call in function.walk(func.CallOp)}
    return function in callers or any(is_recursive(callee, (*callers, function)) for callee in callees if callee)


def inline(call: func.CallOp) -> None:
    callee, head = call.called_op, call.block
    if not isinstance(callee, func.FuncOp) or not callee.body.blocks or call.no_inline or callee.no_inline:
        return
    # The regions of ops such as scf.for cannot have more blocks.
    if head is None or not isinstance(call.parent, func.FuncOp) or is_recursive(callee):
        return
    tail = head.split_before(call)
    blocks = callee.body.clone().move_blocks(tail)
    with Builder(head, location=call.location):
        cf.BranchOp(blocks[0], call.operands)
    for block in blocks:
        if isinstance(end := block.terminator, func.ReturnOp):
            with Builder.before(end, location=end.location):
                end.replace_with(cf.BranchOp(tail, end.operands))
    call.replace_with([tail.add_argument(result.type) for result in call.results])


if __name__ == "__main__":
    module = Context(mlir22).parse_file(sys.argv[1])
    apply_patterns(module, [inline])
    symbol_dce(module)
    module.verify()
    print(module)
