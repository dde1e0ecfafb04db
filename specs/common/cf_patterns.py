"""The patterns with which `canonicalize` simplifies branches."""

from __future__ import annotations

from opweave import IntegerAttr, Operation, Value
from opweave.queries import constant

from . import cf


def _number(value: Value) -> int | None:
    held = constant(value)
    return held.value if isinstance(held, IntegerAttr) and held.type is value.type else None


def take_known_branch(op: cf.CondBranchOp) -> Operation | None:
    if (condition := _number(op.condition)) is None:
        return None
    taken = 0 if condition else 1
    return cf.BranchOp(op.successors[taken], op.successor_operands[taken])


def take_known_case(op: cf.SwitchOp) -> Operation | None:
    if (flag := _number(op.flag)) is None:
        return None
    cases = [] if op.case_values is None else op.case_values.values
    # The default is the first successor.
    taken = cases.index(flag) + 1 if flag in cases else 0
    return cf.BranchOp(op.successors[taken], op.successor_operands[taken])


def merge_with_destination(op: cf.BranchOp) -> None:
    here, destination, passed = op.block, op.dest, op.dest_operands
    # A loop that has lost its way in may pass a block its own arguments.
    if destination is here or len(destination.predecessors) != 1 or any(v.owner is destination for v in passed):
        return
    assert here is not None
    # Only a block to which nothing branches can be inlined.
    op.set_successor(0, here)
    destination.inline_before(op, passed)
    op.erase()
