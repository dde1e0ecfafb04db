"""The rule for an acc.loop that has no bounds of its own."""

from __future__ import annotations

from itertools import islice

from opweave import Error, Operation
from opweave.queries import nearest

from . import acc, builtin

# These count even where their dialects are not registered.
_LOOPS = {"affine.for", "affine.parallel", "scf.for", "scf.forall", "scf.parallel", "scf.while"}


def _is_loop(op: Operation) -> bool:
    return isinstance(op, builtin.LoopLike) or op.name in _LOOPS


def check_contained_loops(op: acc.LoopOp) -> None:
    """Its first loops form one nest, as deep as the largest collapse count."""
    counts = dict(zip(op.collapse_device_type or (), op.collapse or ()))
    wanted = max([*counts.values(), *([] if 0 in counts else [1])])
    innermost: Operation = op
    depth = 0
    for loop in islice(op.walk(), 1, None):
        if _is_loop(loop):
            if nearest(loop, _is_loop) is not innermost:
                raise Error("has no bounds, so the loops that it collapses cannot stand side by side")
            innermost, depth = loop, depth + 1
        if depth == wanted:
            return
    raise Error(f"has no bounds, so it needs to hold a loop nest of depth {wanted}")
