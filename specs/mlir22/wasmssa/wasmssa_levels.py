"""How far out a branch can go."""

from __future__ import annotations

from opweave import Operation


def levels_around(op: Operation) -> int:
    """The number of blocks, loops and ifs that hold `op`, with no other op between them."""
    count, holder = 0, op.parent
    while holder is not None and holder.name in ("wasmssa.block", "wasmssa.loop", "wasmssa.if"):
        count, holder = count + 1, holder.parent
    return count
