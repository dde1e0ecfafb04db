"""Walks outwards from an op, and along the edges of any graph."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from opweave import Operation

_Node = TypeVar("_Node")


def ops_around(op: Operation) -> Iterator[Operation]:
    """The ops that hold it, the nearest first."""
    while (parent := op.parent) is not None:
        yield (op := parent)


def nearest_around(op: Operation, is_wanted: Callable[[Operation], object]) -> Operation | None:
    return next(filter(is_wanted, ops_around(op)), None)


def root_of(op: Operation) -> Operation:
    return [op, *ops_around(op)][-1]


def reachable(starts: Iterable[_Node], following: Callable[[_Node], Iterable[_Node]]) -> set[_Node]:
    """The starts, and all that follows them at any distance. There may be cycles."""
    pending = list(found := set(starts))
    while pending:
        new = set(following(pending.pop())) - found
        found |= new
        pending += new
    return found
