"""What the pattern of a quantifier may hold."""

from __future__ import annotations

from opweave import Region


def holds_only_terms(pattern: Region) -> bool:
    names = {op.name for outer in pattern.operations for op in outer.walk()}
    return all(name.startswith("smt.") for name in names) and names.isdisjoint(("smt.exists", "smt.forall"))
