"""How far out a branch can go."""

from __future__ import annotations

from itertools import takewhile

from opweave import Operation
from opweave.queries import ancestors


def levels_around(op: Operation) -> int:
    """The number of blocks, loops and ifs that hold `op`, with no other op between them."""
    return len(
        list(takewhile(lambda outer: outer.name in ("wasmssa.block", "wasmssa.loop", "wasmssa.if"), ancestors(op)))
    )
