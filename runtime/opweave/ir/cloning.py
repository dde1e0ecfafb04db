"""Deep copies of ops and regions."""

from __future__ import annotations

from collections.abc import Callable, MutableMapping
from typing import TYPE_CHECKING, Any

from ..support import above
from ..support.arguments import require, wrong
from ..support.bulk import in_bulk
from ..support.errors import Error
from . import edits
from .creation import set_up
from .values import Value, as_value

if TYPE_CHECKING:
    from .blocks import Block, OpT, Region
    from .operation import Operation

# What an op has only if it needs it.
OPTIONAL_SLOTS = ("_segments", "_result_segments", "_op_name", "_properties")


def checked(mapping: Any) -> Any:
    return {} if mapping is None else require(mapping, MutableMapping, "mapping")


class _Copier:
    def __init__(self, mapping: dict[Any, Any], class_for: Callable[[Operation], type] = type) -> None:
        self.mapping = mapping
        self.class_for = class_for
        self.values: dict[Value, Value] = {}
        self.blocks: dict[Block, Block] = {}
        self.ops: dict[Operation, Operation] = {}

    def op(self, op: Operation, home: Block | None = None) -> Any:
        copy: Operation = object.__new__(self.class_for(op))
        types, regions = [result.type for result in op._results], op._regions and [*map(self.region, op._regions)]
        set_up(copy, [], types, dict(op._attributes), regions, (), op._source, op._position, home)
        copy._location = op._location
        for slot in OPTIONAL_SLOTS:
            if hasattr(op, slot) and hasattr(type(copy), slot):
                setattr(copy, slot, getattr(op, slot))
        self.values.update(zip(op._results, copy._results))
        self.ops[op] = copy
        return copy

    def region(self, region: Region) -> Region:
        copy = type(region)()
        for block in region._blocks:
            twin = self.blocks[block] = copy._add(type(block)())
            for argument in block._arguments:
                twin._arguments.append(value := Value(argument.type, twin))
                self.values[argument] = value
            for op in block.operations:
                self.op(op, twin)
        return copy

    def operand(self, value: Value) -> Value:
        return self.values.get(value) or as_value(self.mapping.get(value, value))

    def successor(self, block: Block) -> Block:
        found: Block = self.blocks.get(block) or self.mapping.get(block, block)
        if not isinstance(found, type(block)):
            raise wrong("mapping", "one that gives a block for each block", found)
        return found

    def connect(self) -> None:
        """This comes last, since a value may be defined after its use. A wrong mapping leaves no uses behind."""
        uses = [(list(map(self.operand, op._operands)), tuple(map(self.successor, op._successors))) for op in self.ops]
        for copy, (operands, successors) in zip(self.ops.values(), uses):
            copy._operands = operands
            for operand in operands:
                operand._users.append(copy)
            if successors:
                edits.set_successors(copy, successors)
        for value, twin in self.values.items():
            for slot in ("_origin", "_own_name"):
                if hasattr(value, slot):
                    setattr(twin, slot, getattr(value, slot))
        self.mapping.update(self.values)
        self.mapping.update(self.blocks)


def clone(original: OpT, mapping: dict[Any, Any]) -> OpT:
    copy: OpT = copies(original, mapping)[original]
    return copy


def copies(root: Operation, mapping: dict[Any, Any], class_for: Callable[[Operation], type] = type) -> dict[Any, Any]:
    """For each op, its copy."""
    if root._position == edits.ERASED:
        raise Error(f"cannot clone {root.name}: it was erased")
    in_bulk((copier := _Copier(mapping, class_for)).op, root)
    copier.connect()
    return copier.ops


def clone_region(original: Region, mapping: dict[Any, Any]) -> Region:
    copy = in_bulk((copier := _Copier(mapping)).region, original)
    copier.connect()
    return copy


def deep_copy(op: OpT, memo: dict[int, Any]) -> OpT:
    """As with any Python object, that of a part is the same part of a copy of the whole."""
    if op.parent is None:
        return clone(op, {})
    find, arguments = above.pickled(op)
    from copy import deepcopy

    found: OpT = find(*deepcopy(arguments, memo))
    return found
