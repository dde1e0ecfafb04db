"""Axes of a mesh and their factors, as spans that can be compared, joined and cut."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import prod
from typing import NamedTuple

from opweave import Operation

from . import sdy


class Span(NamedTuple):
    """`"a":(2)4` goes from 2 to 8, and a whole axis from 1 to its size. Spans sort as the mesh orders them."""

    axis: int
    start: int
    end: int

    def overlaps(self, other: Span) -> bool:
        return self == other or (self.axis == other.axis and self.start < other.end and other.start < self.end)

    def leads_to(self, other: Span) -> bool:
        return self.axis == other.axis and self.end == other.start


def spans(op: Operation, mesh: sdy.MeshAttr, axes: Iterable[sdy.AxisRefAttr]) -> list[Span]:
    whole = {axis.name: Span(number, 1, axis.size) for number, axis in enumerate(mesh.axes)}
    found = []
    for axis in axes:
        if axis.name not in whole:
            raise op.error(f"uses the axis '{axis.name}', which its mesh does not have")
        span, part = whole[axis.name], axis.sub_axis_info
        found.append(span if part is None else Span(span.axis, part.pre_size, part.pre_size * part.size))
    return found


def distinct_spans(op: Operation, mesh: sdy.MeshAttr, lists: Iterable[Sequence[sdy.AxisRefAttr]]) -> list[list[Span]]:
    """Of lists in which no axis comes twice, and no two factors stand together that could be written as one."""
    found = [spans(op, mesh, axes) for axes in lists]
    if len({span for own in found for span in own}) < sum(map(len, found)):
        raise op.error("uses an axis twice")
    if any(first.leads_to(second) for own in found for first, second in pairwise(own)):
        raise op.error("has two neighbouring factors of an axis that need to be written as one")
    return found


def part_count(axes: Iterable[Span]) -> int:
    return prod(span.end // max(span.start, 1) for span in axes)


def joined(axes: Iterable[Span]) -> list[Span]:
    result: list[Span] = []
    for span in axes:
        result.append(result.pop()._replace(end=span.end) if result and result[-1].leads_to(span) else span)
    return result


def without_ending(op: Operation, axes: Sequence[Span], ending: Sequence[Span]) -> list[Span]:
    rest = list(axes)
    for span in reversed(ending):
        last = rest.pop() if rest else None
        if last is None or (last.axis, last.end) != (span.axis, span.end) or last.start > span.start:
            raise op.error("can only take from a dimension the axes with which its operand's sharding ends")
        if last.start < span.start:
            rest.append(last._replace(end=span.start))
    return rest
