"""An op's shape is its class, attributes, types and implied body. What holds for a stand-in holds for all of its shape.

A stand-in has nothing around it: no place, no neighbours, no uses, and operands that nothing defines. Code that asks for
any of that fails, and so shows that it has to run for each op.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

from .blocks import Block
from .cloning import OPTIONAL_SLOTS
from .operation import Operation
from .values import Value

if TYPE_CHECKING:
    from .stencils import Stencil

T = TypeVar("T")
# From here on, the position of an op is the number of its line: it was made from a shape, and has no tokens.
BY_SHAPE = 2**29
# The same from here on, for an op whose own checks, and those of its regions, its shape has passed.
CHECKED_BY_SHAPE = BY_SHAPE + 2**28
_new = object.__new__


class _LookedAround(BaseException):
    """No `Exception`, so that a hook does not take it for one of its own."""


class _Surroundings:
    def __getattribute__(self, name: str) -> NoReturn:
        raise _LookedAround

    def __bool__(self) -> NoReturn:
        raise _LookedAround


_SURROUNDINGS: Any = _Surroundings()


def _value(type: Any, owner: Any) -> Value:
    value: Value = _new(Value)
    value.type, value.owner = type, owner
    return value


def shares_shape(op: Operation) -> bool:
    """An op whose attributes were edited or copied shares them with no other."""
    return op._source is not None and id(op._attributes) in op._source.shared_attributes


def stand_in(op: Operation, regions: Sequence[Stencil] = ()) -> Operation:
    twin, operands = _new(type(op)), {value: _value(value.type, _SURROUNDINGS) for value in op._operands}
    blocks = {block: _new(Block) for block in op._successors}
    twin._operands = [operands[value] for value in op._operands]
    twin._results = [_value(result.type, twin) for result in op._results]
    twin._successors = tuple([blocks[block] for block in op._successors])
    twin._regions = tuple([stencil.region(twin) for stencil in regions])
    twin._attributes, twin._block, twin._position = op._attributes, _SURROUNDINGS, BY_SHAPE
    for slot in OPTIONAL_SLOTS:
        if hasattr(op, slot):
            setattr(twin, slot, getattr(op, slot))
    return twin


def by_shape_alone(work: Callable[[], T]) -> T | None:
    """None if it fails. Whatever the fault is, it shows again when the work is done for the real op."""
    try:
        return work()
    except (Exception, _LookedAround):
        return None
