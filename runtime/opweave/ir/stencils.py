"""Quick copies of a small region that a hook has made up, such as the body that a named op of linalg implies."""

from __future__ import annotations

from typing import Any, NamedTuple

from ..support.interned import Attribute, Type
from .blocks import Block, Region
from .cloning import OPTIONAL_SLOTS
from .creation import set_up
from .operation import Operation
from .values import Value

_new = object.__new__


class _Op(NamedTuple):
    cls: type[Operation]
    # Values are counted from the block's first argument on.
    operands: list[int]
    result_types: list[Type]
    attributes: dict[str, Attribute]
    slots: list[tuple[str, Any]]


class Stencil(NamedTuple):
    argument_types: list[Type]
    ops: list[_Op]

    def region(self, parent: Operation) -> Region:
        block = (region := Region())._add(Block())
        region._parent, region._stencil, block._is_watched = parent, self, True
        block._arguments = [Value(type, block) for type in self.argument_types]
        values = block._arguments.copy()
        for cls, operands, result_types, attributes, slots in self.ops:
            op: Any = Operation()
            set_up(op, [*map(values.__getitem__, operands)], result_types, attributes, (), (), None, 0, block)
            op.__class__ = cls
            for slot, value in slots:
                setattr(op, slot, value)
            values += op._results
        return region


def stencil_of(region: Region) -> Stencil | None:
    """For one block of plain ops, if nothing in it has a place in a text or comes from outside."""
    if len(region._blocks) != 1:
        return None
    block, ops = region._blocks[0], []
    values = list(block._arguments)
    for op in block.operations:
        is_plain = op.NAME and not op._regions and not op._successors and {*op._operands} <= {*values}
        if not is_plain or op._source is not None or op._location is not None:
            return None
        slots = [(slot, getattr(op, slot)) for slot in OPTIONAL_SLOTS if hasattr(op, slot)]
        result_types = [result.type for result in op._results]
        ops.append(_Op(type(op), [*map(values.index, op._operands)], result_types, dict(op._attributes), slots))
        values += op._results
    if any(getattr(value, slot, None) for value in values for slot in ("_origin", "_own_name")):
        return None
    return Stencil([argument.type for argument in block._arguments], ops)
