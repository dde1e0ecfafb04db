"""What the constructors of generated ops do once they have worked out their types."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

from ..builtin.attributes import AttributeLike
from ..ir import edits
from ..ir.attribute_map import checked_entry
from ..ir.blocks import Block, Region
from ..ir.builder import Builder, current_builder
from ..ir.creation import set_up
from ..ir.location import Location
from ..ir.operation import Operation, UnregisteredOp
from ..ir.symbols import lookup
from ..ir.values import Value, as_value
from ..support import arguments
from ..support.errors import Error, Unmet
from ..support.evaluation import EVALUATION_ERRORS, in_plain_words, why_unworkable
from ..support.interned import Attribute, Type
from ..support.release import Release
from .kinds import as_attribute
from .segments import segment_keys, settle_counts, sizes_attribute

# What a constructor takes as further attributes.
Attributes: TypeAlias = Mapping[str, AttributeLike] | None
# An op with one result stands for that result.
ValueLike: TypeAlias = Value | Operation
Operands: TypeAlias = Sequence[ValueLike] | ValueLike
_MOST_REGIONS = 2**20


def build(
    op: Operation,
    operand_fields: list[Any],
    result_fields: Sequence[Any],
    attribute_values: Sequence[Any],
    extra: Mapping[str, Any] | None,
    location: Location | None,
    regions: Sequence[Sequence[Type] | Region | None] = (),
    successor_fields: Sequence[Any] = (),
) -> None:
    """It may keep `operand_fields`. A region is the argument types of its entry block, itself, or None for no block."""
    cls = type(op)
    if cls._prepared is not cls:
        cls._prepare()
    operands, result_types = operand_fields, result_fields
    if cls._operand_layout.open:
        operands, op._segments = cls._operand_layout.join(operand_fields, "operands")
    if cls._result_layout.open:
        result_types, op._result_segments = cls._result_layout.join(result_fields, "result types")
    for operand in operands:
        if type(operand) is not Value:
            operands = list(map(as_value, operands))
            break
    for result_type in result_types:
        if not isinstance(result_type, Type):
            raise Error(f"'{op.name}' needs a type for each result, not {arguments.shown(result_type)}")
    if location is not None:
        arguments.require(location, Location, "location")
    attributes = cls._sufficient_defaults if extra is None else None
    for value in attribute_values:
        if value is not None:
            attributes = None
    if attributes is None:
        attributes = _attributes(op, attribute_values, extra)
    successors = _successors(op, successor_fields) if successor_fields else ()
    set_up(op, operands, result_types, attributes, list(map(_region, regions)) if regions else (), successors)
    op._location, builder = location, current_builder()
    if not regions and type(builder) is Builder and builder._appended(op):
        return
    try:
        for region in op._regions:
            end_region(op, region)
        if builder is not None:
            builder.insert(op)
    except Error:
        op.erase()
        raise


def build_flat(
    cls: type[Operation], release: Release, fields: Sequence[Sequence[Any]], regions: int | None, **others: Any
) -> Operation:
    """From lists of operands, result types and successors, as the generic form has them."""
    op, (operands, result_types, successors) = object.__new__(cls), fields
    given = dict(arguments.require(others["attributes"], Mapping, "attributes", optional=True) or {})
    for key in (key for key in segment_keys(cls, release) if isinstance(given.get(key), list | tuple)):
        given[key] = sizes_attribute([arguments.whole(size, key) for size in given[key]], release)
    attributes = cls._stored_defaults | dict(checked_entry(op, *item) for item in given.items())
    count = cls._region_layout.fixed if regions is None else arguments.whole(regions, "regions", 0, _MOST_REGIONS)
    location = arguments.require(others["location"], Location, "location", optional=True)
    set_up(op, list(map(as_value, operands)), result_types, attributes, [Region() for _ in range(count)], successors)
    op._location = location
    if (problem := settle_counts(op, release)) is not None:
        op.erase()
        raise Error(f"'{op.name}' {problem}")
    return op if (builder := current_builder()) is None else builder.insert(op)


def build_unregistered(op: UnregisteredOp, *fields: Sequence[Any], regions: int, **others: Any) -> None:
    op._op_name = arguments.text(op.name, "name")
    if not op.name or "\0" in op.name:
        raise arguments.wrong("name", "a name that is not empty, and has no null character", op.name)
    operands, result_types, successors = fields
    empty = [None] * arguments.whole(regions, "regions", 0, _MOST_REGIONS)
    build(op, [operands], [result_types], (), others["attributes"], others["location"], empty, [successors])


def _attributes(op: Operation, values: Sequence[Any], extra: Mapping[str, Any] | None) -> dict[str, Attribute]:
    attributes: dict[str, Attribute] = {}
    if extra is not None:
        attributes.update(
            [checked_entry(op, *item) for item in arguments.require(extra, Mapping, "attributes").items()]
        )
    for field, value in zip(op._attribute_fields, values):
        if value is None:
            if field.optional or field.key in attributes:
                continue
            if field.key in op._stored_defaults:
                attributes[field.key] = op._stored_defaults[field.key]
                continue
        if (attribute := field.checked(value, op.name)) is not None:
            attributes[field.key] = attribute
    return attributes


def inferred(op: Operation, infer: Callable[[], object]) -> Any:
    """The arguments are not checked yet, so a hook that fails on them has no bug. Its error stays as the cause."""
    try:
        return infer()
    except Unmet as error:
        raise Error(f"'{op.NAME}' {error.message}") from None
    except EVALUATION_ERRORS as error:
        raise Error(f"'{op.NAME}' cannot work out its types from these arguments ({in_plain_words(error)})") from error


def as_values(field: Any) -> Any:
    """What was passed for an operand field, as the op will hold it."""
    return (
        None if field is None else list(map(as_values, field)) if isinstance(field, list | tuple) else as_value(field)
    )


def ungrouped(groups: Any) -> list[Any]:
    if not isinstance(groups, list | tuple) or not all(isinstance(group, list | tuple) for group in groups):
        raise arguments.wrong("operands", "a list of lists of values", groups)
    return [value for group in groups for value in group]


def unmixed(numbers: Any, values: Any, mark: int) -> Any:
    """The numbers with `mark` for each value among them, and those values."""
    if numbers is None or isinstance(numbers, Attribute):
        return numbers, values
    listed = arguments.items(numbers, "a list of numbers and values")
    found = [item for item in listed if isinstance(item, Value | Operation)]
    if found and values:
        raise Error("give the values among the numbers, or in a list of their own; not both")
    return [mark if isinstance(item, Value | Operation) else item for item in listed], found or values


def given_symbol(symbol: Any) -> Any:
    """The op that was passed for a symbol, or else the one that its name means where the op is being built."""
    if isinstance(symbol, Operation):
        return symbol
    builder = current_builder()
    return None if builder is None else lookup(symbol, builder.block.parent)


def repeated(region: Sequence[Type], count: Any, name: str) -> list[Any]:
    """A spec's `usual` may give the regions themselves."""
    if isinstance(count, list) and all(isinstance(item, Region) for item in count):
        return count
    return [region] * arguments.whole(count, name, 0, _MOST_REGIONS)


def as_typed(value: Any, type: Any) -> Any:
    """A plain number becomes an attribute of the type of the op's result."""
    return value if value is None or not isinstance(type, Type) else as_attribute(value, type)


def as_implied(value: Any, type: Callable[[], Any]) -> Any:
    """The same, with the type that the spec implies, if that can be worked out."""
    if value is None or isinstance(value, Attribute):
        return value
    try:
        implied = type()
    except EVALUATION_ERRORS as error:
        why_unworkable(error)
        return value
    return as_typed(value, implied)


def _successors(op: Operation, fields: Sequence[Any]) -> tuple[Block, ...]:
    blocks, _ = op._successor_layout.join(fields, "successors")
    for block in blocks:
        if not isinstance(block, Block):
            raise Error(f"a successor must be a Block, not {arguments.shown(block)}")
    return tuple(blocks)


def _region(argument_types: Sequence[Type] | Region | None) -> Region:
    if isinstance(argument_types, Region):
        return argument_types
    region = Region()
    if argument_types is not None:
        region.add_block(argument_types)
    return region


def add_implicit_terminators(op: Operation) -> None:
    """End the regions that the op's spec gives an implicit terminator, unless they have one."""
    for region in op._regions:
        if region._blocks and ((last := region._blocks[-1]._last) is None or "terminator" not in last.TRAITS):
            name = op._implicit_terminators.get(_field_of(op, region))
            if name and (last is None or last.name != name):
                edits.link(_bare_op(op, name), region._blocks[-1], None)


def end_region(op: Operation, region: Region) -> None:
    """For a program: with its implicit terminator, or else with its usual one."""
    if region._blocks and ((last := region._blocks[-1]._last) is None or "terminator" not in last.TRAITS):
        if name := op._implicit_terminators.get(field := _field_of(op, region)):
            region._blocks[-1].append(_bare_op(op, name))
        elif name := op._usual_terminators.get(field):
            region._blocks[-1].append(_bare_op(op, name))._position = edits.STAND_IN


def _field_of(op: Operation, region: Region) -> int:
    """Only the last may be variadic."""
    return min(op._regions.index(region), len(op._region_layout.pattern) - 1)


def _bare_op(holder: Operation, name: str) -> Operation:
    if (cls := type(holder)._bare_classes.get(name)) is None:
        cls = _bare_class(holder, name)
        type(holder)._bare_classes = type(holder)._bare_classes | {name: cls}
    op = object.__new__(cls)
    regions = [_region(()) for _ in range(cls._region_layout.fixed)] if cls._region_layout.fixed else ()
    set_up(op, [], (), cls._stored_defaults, regions, (), holder._source, holder._position)
    op._segments, op._location = (0,) * len(cls._operand_layout.pattern), holder._location
    return op


def _bare_class(holder: Operation, name: str) -> type[Operation]:
    cls = holder._dialect.context.op_class(name) if holder._dialect else None
    if cls is None:
        raise Error(f"'{holder.name}' ends in '{name}', which its dialect does not know")
    if problem := cls._operand_layout.mismatch("operand", 0, (0,) * len(cls._operand_layout.pattern)):
        raise holder.error(f"needs its '{name}' written out, as that {problem}")
    return cls
