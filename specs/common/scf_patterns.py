"""The patterns with which `canonicalize` simplifies scf's ops."""

from __future__ import annotations

from collections.abc import Sequence

from opweave import IntegerAttr, Value
from opweave.queries import constant

from . import scf


def take_known_region(op: scf.IfOp) -> Sequence[Value] | None:
    held = constant(op.condition)
    if not isinstance(held, IntegerAttr) or held.type is not op.condition.type:
        return None
    taken = op.then_region if held.value else op.else_region
    if not taken.blocks:
        return ()
    *body, end = taken.entry.operations
    for inner in body:
        inner.move_before(op)
    return end.operands
