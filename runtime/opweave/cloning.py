"""Deep copies of ops."""

from __future__ import annotations

from typing import Any

from .blocks import Block, OpT, Region
from .errors import Error
from .limits import bulk_work
from .operation import ERASED, Operation, UnregisteredOp
from .values import Value, require_value

_SHARED_SLOTS = ("_source", "_position", "_location", "_segments", "_result_segments", *UnregisteredOp.__slots__)


def clone(original: OpT, values: dict[Value, Value]) -> OpT:
    if original._position == ERASED:
        raise Error(f"cannot clone {original.name}: it was erased")
    for value in values.values():
        require_value(value)
    blocks: dict[Block, Block] = {}
    pairs: list[tuple[Operation, Operation]] = []

    def copy_shell(op: Any) -> Any:
        copy = object.__new__(type(op))
        for slot in _SHARED_SLOTS:
            if hasattr(op, slot):
                setattr(copy, slot, getattr(op, slot))
        copy.attributes = dict(op.attributes)
        copy._block = copy._previous = copy._next = None
        copy._results = [Value(result.type, copy) for result in op._results]
        values.update(zip(op._results, copy._results))
        copy._regions = tuple([copy_region(region, copy) for region in op._regions])
        pairs.append((op, copy))
        return copy

    def copy_region(region: Region, parent: Operation) -> Region:
        copy = Region()
        for block in region._blocks:
            twin = blocks[block] = copy.add_block()
            for argument in block._arguments:
                values[argument] = twin.add_argument(argument.type, argument.location)
            for op in block:
                twin.append(copy_shell(op))
        copy._parent = parent
        return copy

    with bulk_work:
        root: OpT = copy_shell(original)
    # Operands come last, since one may be defined after its use.
    for op, copy in pairs:
        copy._operands = []
        copy._set_operands([values.get(operand, operand) for operand in op._operands])
        copy._successors = tuple([blocks.get(block, block) for block in op._successors])
    return root
