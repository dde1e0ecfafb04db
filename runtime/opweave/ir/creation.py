"""The one place in which an op's storage is set up, whoever asks: a parser, a constructor or a clone."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from .values import Value

if TYPE_CHECKING:
    from ..support.interned import Attribute, Type
    from ..text.parsing.source import Source
    from .blocks import Block, Region
    from .operation import Operation

_new = object.__new__


def set_up(
    op: Operation,
    operands: list[Value],
    result_types: Sequence[Type],
    attributes: dict[str, Attribute],
    regions: Sequence[Region],
    successors: Sequence[Block],
    source: Source | None = None,
    position: int = 0,
    block: Block | None = None,
) -> None:
    """The op keeps `operands` and `attributes`. It goes to the end of `block`, which nobody else has seen yet."""
    op._operands = operands
    for operand in operands:
        operand._users.append(op)
    if len(result_types) == 1:
        result: Value[Any] = _new(Value)
        result.type = result_types[0]
        result.owner = op
        result._users = []
        op._results = [result]
    else:
        op._results = _results(op, result_types) if result_types else []
    op._attributes = attributes
    op._regions = op._successors = ()
    if regions:
        op._regions = tuple(regions)
        for region in regions:
            region._parent = op
    if successors:
        op._successors = tuple(successors)
        for successor in successors:
            successor._users.append(op)
    op._source = source
    op._position = position
    op._block = block
    op._next = op._location = None
    if block is None:
        op._previous = None
        return
    op._previous = last = block._last
    if last is None:
        block._first = op
    else:
        last._next = op
    block._last = op


def _results(op: Operation, types: Sequence[Type]) -> list[Value[Any]]:
    """Apart from `set_up`, where the comprehension would make `op` a slower closure variable."""
    return [Value(type, op) for type in types]
