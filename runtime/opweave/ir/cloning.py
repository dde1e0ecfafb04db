"""Deep copies of ops."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..support.bulk import in_bulk
from ..support.errors import Error
from . import edits
from .blocks import Block, OpT, Region
from .creation import set_up
from .values import Value, as_value

if TYPE_CHECKING:
    from .operation import Operation

_OPTIONAL_SLOTS = ("_location", "_segments", "_result_segments", "_op_name", "_properties")


def clone(original: OpT, values: dict[Value, Value]) -> OpT:
    if original._position == edits.ERASED:
        raise Error(f"cannot clone {original.name}: it was erased")
    blocks: dict[Block, Block] = {}
    pairs: list[tuple[Operation, Operation]] = []

    def copy_shell(op: Operation, home: Block | None) -> Any:
        copy = object.__new__(type(op))
        types, regions = [result.type for result in op._results], [copy_region(region) for region in op._regions]
        set_up(copy, [], types, dict(op._attributes), regions, (), op._source, op._position, home)
        for slot in _OPTIONAL_SLOTS:
            if hasattr(op, slot):
                setattr(copy, slot, getattr(op, slot))
        values.update(zip(op._results, copy._results))
        pairs.append((op, copy))
        return copy

    def copy_region(region: Region) -> Region:
        copy = Region()
        for block in region._blocks:
            twin = blocks[block] = copy.add_block()
            for argument in block._arguments:
                values[argument] = twin.add_argument(argument.type, argument.location)
            for op in block.operations:
                copy_shell(op, twin)
        return copy

    root: OpT = in_bulk(copy_shell, original, None)
    # Operands come last, since one may be defined after its use.
    for op, copy in pairs:
        edits.set_operands(copy, [as_value(values.get(operand, operand)) for operand in op._operands])
        if op._successors:
            edits.set_successors(copy, tuple([blocks.get(block, block) for block in op._successors]))
    return root
