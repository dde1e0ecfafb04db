"""Insertion points for new ops."""

from __future__ import annotations

from contextvars import ContextVar, Token
from typing import Self

from .blocks import Block, OpT, Region
from .locations import Location
from .operation import Operation

current_builder: ContextVar[Builder | None] = ContextVar("current_builder", default=None)


class Builder:
    """Inside `with Builder(place):`, each op that is constructed goes to the end of that block or entry block.

    An implicit terminator stays last, until a terminator that is constructed takes its place.
    """

    def __init__(self, place: Block | Region, *, location: Location | None = None) -> None:
        if isinstance(place, Region):
            place = place.entry if place._blocks else place.add_block()
        self.block = place
        self.location = location
        self._before: Operation | None = None
        self._tokens: list[Token[Builder | None]] = []

    @classmethod
    def before(cls, op: Operation, *, location: Location | None = None) -> Self:
        builder = cls(op._require_block(), location=location)
        builder._before = op
        return builder

    @classmethod
    def after(cls, op: Operation, *, location: Location | None = None) -> Self:
        builder = cls(op._require_block(), location=location)
        builder._before = op._next
        return builder

    @classmethod
    def at_start(cls, place: Block | Region, *, location: Location | None = None) -> Self:
        builder = cls(place, location=location)
        builder._before = builder.block._first
        return builder

    def insert(self, op: OpT) -> OpT:
        """Move an op that exists already, such as a clone, to this place."""
        if self._before is not None:
            op.move_before(self._before)
        elif (last := self.block._last) is None or last is op or not (last._may_terminate and _is_implicit(last)):
            op._move(self.block, None)
        else:
            op._move(self.block, last)
            if "terminator" in op.TRAITS:
                last.erase()
        if op._location is None:
            op._location = self.location
        return op

    def __enter__(self) -> Self:
        self._tokens.append(current_builder.set(self))
        return self

    def __exit__(self, *exception: object) -> None:
        current_builder.reset(self._tokens.pop())


def _is_implicit(last: Operation) -> bool:
    holder = last.parent
    if holder is None or last._operands or last.attributes or any(r.operations for r in last._regions):
        return False
    return last.name in holder._implicit_terminators.values()
