"""The questions about IR that hooks ask most. Several are functions of a spec's expressions too."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from .builtin.attributes import IntegerAttr
from .definitions.functions import constant
from .definitions.functions import element as element_of
from .definitions.functions import types as types_of
from .ir.operation import Operation
from .ir.values import Value
from .support.arguments import require

__all__ = ["ancestors", "constant", "element_of", "known_integer", "nearest", "reachable", "root_of", "types_of"]

_Node = TypeVar("_Node")


def known_integer(value: Value) -> int | None:
    """The number of an integer constant, or None."""
    held = constant(value)
    return held.value if isinstance(held, IntegerAttr) else None


def ancestors(op: Operation) -> Iterator[Operation]:
    """The ops that hold it, the nearest first."""
    return iter(()) if (parent := require(op, Operation, "op").parent) is None else parent._ancestry()


def nearest(op: Operation, is_wanted: Callable[[Operation], object]) -> Operation | None:
    """The first of its `ancestors` that passes a test."""
    return next(filter(is_wanted, ancestors(op)), None)


def root_of(op: Operation) -> Operation:
    return [op, *ancestors(op)][-1]


def reachable(starts: Iterable[_Node], following: Callable[[_Node], Iterable[_Node]]) -> set[_Node]:
    """The starts, and all that follows them at any distance. There may be cycles."""
    pending = list(found := set(starts))
    while pending:
        new = set(following(pending.pop())) - found
        found |= new
        pending += new
    return found
