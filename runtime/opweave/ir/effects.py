"""What an op does to memory."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from .values import Value

if TYPE_CHECKING:
    from .operation import Operation

ANYWHERE = object()


class Effect(NamedTuple):
    """Without a `value` it may be anywhere."""

    kind: Literal["read", "write", "allocate", "free"]
    value: Value | None = None


def _places(target: Any) -> Iterator[Value | None]:
    if isinstance(target, list | tuple):
        for part in target:
            yield from _places(part)
    elif target is not None:
        yield None if target is ANYWHERE else target


def effects(**targets: Any) -> list[Effect]:
    """Each kind is on a value, on lists of values, on None for nothing, or `ANYWHERE`."""
    by_kind: dict[Any, Any] = targets
    return [Effect(kind, place) for kind, target in by_kind.items() for place in _places(target)]


def own_effects(op: Operation) -> list[Effect] | None:
    """Without those of the ops inside. None if they are not known."""
    if (stated := op._effects()) is not None:
        return stated
    traits = op.TRAITS
    if "pure" in traits or "pure_inside" in traits:
        return []
    if "pure_on_tensors" in traits and not any(hasattr(value.type, "memory_space") for value in op._operands):
        return []
    return [] if "pure_unless_marked" in traits and "has_side_effects" not in op._attributes else None


def contributors(root: Operation) -> Iterator[Operation]:
    """The op, and those inside it whose effects count as its own."""
    pending = [root]
    while pending:
        yield (op := pending.pop())
        if "pure_inside" in op.TRAITS:
            pending += [inner for region in reversed(op._regions) for inner in reversed(region.operations)]
