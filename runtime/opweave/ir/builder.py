"""Insertion points for new ops."""

from __future__ import annotations

from contextvars import ContextVar
from typing import Self

from ..support import above
from ..support.arguments import require, wrong
from . import edits
from .blocks import Block, OpT, Region
from .location import Location
from .operation import Operation


class _Entry:
    """One `with`. A task that is made inside inherits it, and so has to learn when it has ended."""

    __slots__ = ("builder", "outer")

    def __init__(self, builder: Builder, outer: _Entry | None) -> None:
        self.builder: Builder | None = builder
        self.outer = outer


entered: ContextVar[_Entry | None] = ContextVar("entered", default=None)


def current_builder() -> Builder | None:
    entry = entered.get()
    while entry is not None and entry.builder is None:
        entry = entry.outer
    return None if entry is None else entry.builder


class Builder:
    """Inside `with Builder(place):`, each op that is constructed goes to the end of that block or entry block.

    An implicit terminator stays last, until a terminator that is constructed takes its place.
    """

    def __init__(self, place: Block | Region, *, location: Location | None = None) -> None:
        self.location: Location | None = require(location, Location, "location", optional=True)
        if isinstance(place, Region):
            place = place.entry if place._blocks else _new_entry(place)
        elif not isinstance(place, Block):
            raise wrong("place", "a Block or a Region, such as the body of an op", place)
        self.block = place
        # New ops follow the mark, or with `_precedes` come before its op. Without one they go to the end.
        self._mark: edits.Mark | None = None
        self._precedes: Operation | None = None

    @classmethod
    def before(cls, op: Operation, *, location: Location | None = None) -> Self:
        builder = cls.after(op, location=location)
        builder._precedes = op
        return builder

    @classmethod
    def after(cls, op: Operation, *, location: Location | None = None) -> Self:
        builder = cls(require(op, Operation, "op")._require_block(), location=location)
        builder._mark = edits.mark_after(builder.block, op)
        return builder

    @classmethod
    def at_start(cls, place: Block | Region, *, location: Location | None = None) -> Self:
        builder = cls(place, location=location)
        builder._mark = edits.mark_after(builder.block, None)
        return builder

    def insert(self, op: OpT) -> OpT:
        """Move an op that exists already, such as a clone, to this place."""
        if not isinstance(op, Operation):
            raise wrong("op", "an Operation", op)
        before = None if self._mark is None else self._following(self._mark)
        last = self.block._last
        if before is not None or last is None or not last._may_terminate or last is op or not _is_implicit(last):
            edits.move(op, self.block, before)
        else:
            edits.move_before_terminator(op, self.block, last)
        if self._mark is not None:
            self._mark = edits.mark_after(self.block, self._precedes or op)
        if op._location is None:
            op._location = self.location
        return op

    def _appended(self, op: Operation) -> bool:
        """A short way for a new op without regions, if it goes to the very end of the block."""
        last = self.block._last
        if self._mark is not None or (last is not None and last._may_terminate):
            return False
        edits.link(op, self.block, None)
        op._location = op._location or self.location
        return True

    def _following(self, mark: edits.Mark) -> Operation | None:
        if self._precedes is not None and self._precedes._block is None:
            # It was replaced by another op, or has left a gap.
            self._precedes = mark.op if mark.successor is None else None
        if self._precedes is not None:
            self.block = self._precedes._require_block()
            return self._precedes
        previous = mark.settled().op
        return self.block._first if previous is None else previous._next

    def __enter__(self) -> Self:
        entered.set(_Entry(self, entered.get()))
        return self

    def __exit__(self, *exception: object) -> None:
        entry = entered.get()
        while entry is not None and entry.builder is not self:
            entry = entry.outer
        if entry is not None:
            entry.builder = None
            entered.set(entry.outer)


def _new_entry(region: Region) -> Block:
    block, holder = region.add_block(), region._parent
    if holder is not None and (holder._implicit_terminators or holder._usual_terminators):
        above.end_region(holder, region)
    return block


def _is_implicit(last: Operation) -> bool:
    holder = last.parent
    if holder is None or last._operands or last._attributes or any(r.operations for r in last._regions):
        return False
    return last._position == edits.STAND_IN or last.name in holder._implicit_terminators.values()
