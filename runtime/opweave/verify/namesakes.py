"""A type with a name has one body in a file. Ops that came from two contexts may not agree on it."""

from __future__ import annotations

from typing import Any

from ..definitions.dialect import named_types
from ..ir.operation import Operation
from ..support.interned import Interned, bottom_up


def _name(type: Any) -> tuple[str, str]:
    return type.NAME, getattr(type, type._identified_by)


def verify_namesakes(root: Operation) -> None:
    alive = set(named_types.copy())
    if len(set(map(_name, alive))) == len(alive):
        return
    seen, first = set[Interned](), dict[tuple[str, str], Interned]()
    for op in root.walk():
        arguments = [value for region in op._regions for block in region._blocks for value in block._arguments]
        held = [*op._attributes.values(), *(value.type for value in (*op._results, *arguments))]
        for part in (part for item in held if item not in seen for part in bottom_up(item, seen)):
            seen.add(part)
            if part in alive and str(other := first.setdefault(_name(part), part)) != str(part):
                raise op.error(f"has the type {part}, but that name stands for {other} before; rename one")
