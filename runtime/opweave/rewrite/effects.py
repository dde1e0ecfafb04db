"""What may be done with an op, going by its effects."""

from __future__ import annotations

from ..ir.effects import Effect, contributors, own_effects
from ..ir.operation import Operation
from ..support.arguments import require


def effects_of(op: Operation, *, nested: bool = True) -> list[Effect] | None:
    """None if the op may do anything. With `nested`, those of the ops inside are among them, where they count."""
    if not nested:
        return own_effects(require(op, Operation, "op"))
    found: list[Effect] = []
    for part in contributors(require(op, Operation, "op")):
        if (own := own_effects(part)) is None:
            return None
        found += own
    return found


def is_speculatable(op: Operation) -> bool:
    """Whether it may run where it would not have, as far as undefined behaviour and endless loops go."""
    ops = require(op, Operation, "op").walk(skip=lambda inner: "speculatable" in inner.TRAITS)
    return all(not inner.TRAITS.isdisjoint(("speculatable", "speculatable_inside")) for inner in ops)


def is_dead(op: Operation) -> bool:
    """Whether nothing would miss it: its results are unused, and it only reads, or works on what it allocates."""
    for result in require(op, Operation, "op")._results:
        if result._users:
            return False
    if op._may_terminate or "symbol" in op.TRAITS:
        return False
    for part in contributors(op):
        if (effects := own_effects(part)) is None:
            return False
        own = [value for kind, value in effects if kind == "allocate" and value is not None and value.owner is part]
        if not all(kind == "read" or value in own for kind, value in effects):
            return False
    return True
