"""What the constructors of generated ops do once they have worked out their types."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from .blocks import Block, Region
from .builder import current_builder
from .errors import EVALUATION_ERRORS, Error
from .interned import Attribute, Type
from .kinds import as_attribute
from .locations import Location
from .operation import Operation
from .values import Value, require_value


def build(
    op: Operation,
    operand_fields: Sequence[Any],
    result_fields: Sequence[Any],
    attribute_values: Sequence[Any],
    extra: Mapping[str, Any] | None,
    location: Location | None,
    regions: Sequence[Sequence[Type] | None] = (),
    successor_fields: Sequence[Any] = (),
) -> None:
    """Each region is given as the argument types of its entry block, or as None for no block."""
    cls = type(op)
    if cls._prepared is not cls:
        cls._prepare()
    operands, result_types = list(operand_fields), result_fields
    if cls._operand_layout.open:
        operands, op._segments = cls._operand_layout.join(operand_fields)
    if cls._result_layout.open:
        result_types, op._result_segments = cls._result_layout.join(result_fields)
    for operand in operands:
        if type(operand) is not Value:
            require_value(operand)
    for result_type in result_types:
        if not isinstance(result_type, Type):
            raise Error(f"'{op.name}' needs a type for each result, not {result_type!r}")

    attributes: dict[str, Attribute] = {key: as_attribute(value) for key, value in extra.items()} if extra else {}
    for field, value in zip(cls._attribute_fields, attribute_values):
        if value is None:
            if field.optional or field.key in attributes:
                continue
            if field.key in cls._stored_defaults:
                attributes[field.key] = cls._stored_defaults[field.key]
                continue
        if (attribute := field.checked(value, op.name)) is not None:
            attributes[field.key] = attribute

    op.attributes = attributes
    op._operands = operands
    op._results = [Value(result_type, op) for result_type in result_types]
    op._successors = _successors(op, successor_fields) if successor_fields else ()
    op._block = op._previous = op._next = op._source = None
    op._position = 0
    op._location = location
    op._regions = tuple([_region(op, argument_types) for argument_types in regions]) if regions else ()
    if cls._implicit_terminators:
        add_implicit_terminators(op)
    if (builder := current_builder.get()) is not None:
        builder.insert(op)
    for operand in operands:
        operand._users.append(op)


def inferred(op: Operation, infer: Callable[..., Any], *arguments: Any) -> Any:
    try:
        return infer(*arguments)
    except EVALUATION_ERRORS as error:
        raise Error(f"'{op.NAME}' cannot work out its types from these arguments ({error})") from None


def as_typed(value: Any, type: Any) -> Any:
    """A plain number becomes an attribute of the type of the op's result."""
    return value if value is None or not isinstance(type, Type) else as_attribute(value, type)


def _successors(op: Operation, fields: Sequence[Any]) -> tuple[Block, ...]:
    blocks, _ = op._successor_layout.join(fields)
    for block in blocks:
        if not isinstance(block, Block):
            raise Error(f"a successor must be a Block, not {block!r}")
    return tuple(blocks)


def _region(op: Operation, argument_types: Sequence[Type] | None) -> Region:
    region = Region()
    region._parent = op
    if argument_types is not None:
        region.add_block(argument_types)
    return region


def add_implicit_terminators(op: Operation) -> None:
    """End each block that the op's spec gives an implicit terminator, unless it has one."""
    for position, name in op._implicit_terminators.items():
        regions = op._regions
        if len(regions) > 1:
            is_last_field = position == len(op._region_layout.pattern) - 1
            regions = regions[position : None if is_last_field else position + 1]
        elif position:
            continue
        for region in regions:
            if not region._blocks:
                continue
            block = region._blocks[-1]
            if block._last is None or "terminator" not in block._last.TRAITS:
                block.append(_bare_op(op, name))


def _bare_op(holder: Operation, name: str) -> Operation:
    cls = holder._dialect.context.op_class(name) if holder._dialect else None
    if cls is None:
        raise Error(f"'{holder.name}' ends in '{name}', which its dialect does not know")
    op = object.__new__(cls)
    op.attributes = dict(cls._stored_defaults)
    op._operands, op._results, op._successors = [], [], ()
    count = cls._region_layout.fixed
    op._regions = tuple([_region(op, ()) for _ in range(count)]) if count else ()
    op._segments = (0,) * len(cls._operand_layout.pattern)
    op._block = op._previous = op._next = None
    op._source, op._position, op._location = holder._source, holder._position, holder._location
    if problem := cls._operand_layout.mismatch("operand", 0, op._segments):
        raise holder.error(f"needs its '{name}' written out, as that {problem}")
    return op
