"""Lowers scf.for to the branches of cf: `python lower_loops.py calls.mlir`."""

import sys

from opweave import Builder, Context, apply_patterns
from opweave_dialects import mlir22
from opweave_dialects.mlir22 import arith, cf, func, scf


def lower_loop(loop: scf.ForOp) -> None:
    # Only a function takes more blocks. An inner loop comes here again when the outer one is gone.
    if (head := loop.block) is None or not isinstance(loop.parent, func.FuncOp):
        return
    tail = head.split_before(loop)
    # The loop's block keeps its arguments and becomes the test. Its ops move to a block of their own.
    [test] = loop.region.move_blocks(tail)
    body = test.split_before(test.operations[0])
    counter, *carried = test.arguments
    with Builder(head, location=loop.location):
        cf.BranchOp(test, [loop.lower_bound, *loop.init_args])
    with Builder(test, location=loop.location):
        goes_on = arith.CmpIOp(counter, loop.upper_bound, "ult" if loop.unsigned_cmp else "slt")
        cf.CondBranchOp(goes_on, body, tail)
    end = body.operations[-1]
    with Builder.before(end, location=loop.location):
        end.replace_with(cf.BranchOp(test, [arith.AddIOp(counter, loop.step), *end.operands]))
    loop.replace_with(carried)


if __name__ == "__main__":
    module = Context(mlir22).parse_file(sys.argv[1])
    apply_patterns(module, [lower_loop])
    module.verify()
    print(module)
