"""Joins the steps that expect tokens with each other, and with the read that follows them."""

from __future__ import annotations

from collections.abc import Iterable

from ...model.expressions import Conditional, Logical
from ...trees import rewrite, walk
from ..steps import Expect, Keep, Step, Steps, StoreAttribute
from ..terms import ReadItem


def _only_read(step: Step) -> ReadItem | None:
    """That which a step certainly makes, if it makes no other."""
    nodes = walk(step) if isinstance(step, Keep | StoreAttribute) else []
    reads = [node for node in nodes if isinstance(node, ReadItem | Conditional | Logical)]
    return reads[0] if len(reads) == 1 and isinstance(reads[0], ReadItem) and reads[0].how != "type_for_each" else None


def fused(steps: Iterable[Step]) -> Steps:
    found: list[Step] = []
    for step in steps:
        if not found or not isinstance(last := found[-1], Expect):
            found.append(step)
        elif isinstance(step, Expect):
            found[-1] = Expect(last.tokens + step.tokens)
        elif (read := _only_read(step)) is not None:
            earlier = [Expect(last.tokens[:-1])] if last.tokens[:-1] else []
            found[-1:] = [*earlier, rewrite(step, {read: read.changed(after=last.tokens[-1])}.get)]
        else:
            found.append(step)
    return tuple(found)
