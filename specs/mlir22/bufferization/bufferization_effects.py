"""Which ops may be left to manual deallocation."""

from __future__ import annotations

from opweave import Operation
from opweave.ir.effects import own_effects


def allocates_or_frees(op: Operation) -> bool:
    return any(effect.kind in ("allocate", "free") for effect in own_effects(op) or ())
