"""Which ops may be left to manual deallocation."""

from __future__ import annotations

from opweave import Operation, effects_of


def allocates_or_frees(op: Operation) -> bool:
    return any(effect.kind in ("allocate", "free") for effect in effects_of(op) or ())
