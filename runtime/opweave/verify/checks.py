"""The checks that generated `_verify` methods share, with their messages."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ..builtin.attributes import BoolAttr, FloatAttr
from ..builtin.types import FloatType, f64, none
from ..definitions.functions import LISTS, flatten, same, type_of, types
from ..ir.blocks import Block, Region
from ..ir.layout import Layout
from ..ir.operation import Operation
from ..ir.values import Value
from ..support.errors import Error, Unmet
from ..support.evaluation import EVALUATION_ERRORS, fails
from ..support.interned import Interned, Predicate, may_accept, wanted_by
from ..support.questions import NoAnswer
from ..support.strings import integer_text


def show(item: Any) -> str:
    """A value as it appears in a message."""
    if isinstance(item, LISTS):
        return f"({', '.join(map(show, item))})"
    if isinstance(item, Operation):
        return item.name
    if type(item) is int:
        return integer_text(item)
    return "nothing" if item is None else repr(item) if isinstance(item, Value) else str(item)


def _passes(item: Interned, accepts: Predicate) -> bool:
    try:
        return item._may_meet(accepts)
    except EVALUATION_ERRORS as error:
        return may_accept(fails, error)


def attribute_fault(op: Operation | type[Operation], attributes: dict[str, Any]) -> str | None:
    """Why these attributes do not fit its fields, if they do not."""
    fields = op._fields_by_key
    for key, attribute in attributes.items():
        field = fields.get(key)
        if field is not None and field.accepts not in attribute._met and not _passes(attribute, field.accepts):
            return field.mismatch(attribute)
    for key in op._required:
        if key not in attributes:
            return f"needs the attribute '{min(op._required - attributes.keys())}'"
    return None


def passes_own_checks(op: Operation) -> bool:
    """For a stand-in. Those of attributes with a dialect's prefix belong to the context, and are left to the verifier."""
    if any("." in key for key in op._attributes) or attribute_fault(op, op._attributes) is not None:
        return False
    op._verify()
    return True


def check_type(values: Any, accepts: Predicate, field: str) -> None:
    """Takes a value, None, or lists of values."""
    for value in flatten(values) if isinstance(values, LISTS) else (values,):
        if value is not None and not _passes(value.type, accepts):
            raise Error(f"needs '{field}' to be {wanted_by(accepts)}, not {value.type}")


def required_type(type: Any, accepts: Predicate, field: str) -> Any:
    """For a type that others are worked out from, before the verifier has seen it."""
    if isinstance(type, Interned) and accepts not in type._met and not _passes(type, accepts):
        raise Unmet(f"needs '{field}' to be {wanted_by(accepts)}, not {type}")
    return type


def check_types(values: Sequence[Value], accepts: Predicate, field: str) -> None:
    for value in values:
        if accepts not in value.type._met:
            check_type(value, accepts, field)


def check_equals(values: Any, expected: Any, field: str) -> None:
    if not (values == [] == expected or has_types(values, expected)):
        raise Error(f"needs '{field}' to have the type {show(expected)}, not {show(type_of(values))}")


def has_types(values: Any, expected: Any) -> bool:
    """For a list of values, `expected` is a list of types or one type for all."""
    if values is None or (type(values) is Value and values.type is expected):
        return True
    if type(values) is list and type(expected) is list and types(values) == expected:
        return True
    if isinstance(values, LISTS) and not isinstance(expected, LISTS):
        return types(flat := flatten(values)) == [expected] * len(flat)
    return same(type_of(values), expected)


def check_same_type(fields: str, *items: Any) -> None:
    """Takes values and typed attributes, None, or lists of them."""
    found = [item.type for item in flatten(items) if item is not None]
    if len(set(found)) > 1:
        raise Error(f"needs {fields} to have one type, not {show(found)}")


def check_parameter(value: Any, accepts: Predicate, owner: str, name: str, optional: bool = False) -> None:
    try:
        if optional if value is None else not value if value.__class__ is tuple else accepts(value):
            return
    except NoAnswer:
        return
    for item in flatten(value) if isinstance(value, tuple) else (value,):
        if not (optional if item is None else may_accept(accepts, item)):
            raise Error(f"the {name} of {owner} must be {wanted_by(accepts)}, not {show(item)}")


def check_parent(op: Operation, *names: str) -> None:
    parent = op.parent
    if parent is None or (parent.NAME or parent.name) not in names:
        raise Error(f"must be directly inside {' or '.join(names)}")


def check_blocks(regions: Any, field: str, least: int, most: int | None) -> None:
    for region in (regions,) if isinstance(regions, Region) else regions:
        count = len(region._blocks)
        if count < least or (most is not None and count > most):
            bound = "exactly" if least == most else "at least" if count < least else "at most"
            raise Error(f"needs {bound} one block in its region '{field}', not {count}")


def check_no_arguments(regions: Sequence[Region], field: str) -> None:
    for region in regions:
        split_arguments(region, field, "")


def check_terminator(regions: Any, field: str, name: str) -> None:
    for region in (regions,) if isinstance(regions, Region) else regions:
        if region._blocks and ((last := region._blocks[-1]._last) is None or last.name != name):
            raise Error(f"needs its region '{field}' to end in {name}")


def check_successor(blocks: Any, values: Any, field: str) -> None:
    if isinstance(blocks, Block):
        blocks, values = [blocks], [values]
    if len(blocks) != len(values):
        raise Error(f"has {len(blocks)} blocks in '{field}', but {len(values)} lists of operands for them")
    for block, passed in zip(blocks, values):
        given, taken = [value.type for value in passed], [value.type for value in block._arguments]
        if given != taken:
            raise Error(f"passes {show(given)} to '{field}', which takes {show(taken)}")


def split_arguments(region: Region, field: str, pattern: str, counts: Sequence[int | None] = ()) -> list[Any]:
    """The entry block's arguments by field. `counts` has an entry for each open field; None takes the rest."""
    if not region._blocks:
        return [[] if arity == "*" else None for arity in pattern]
    arguments = region._blocks[0]._arguments
    if not counts and len(arguments) == len(pattern):
        return arguments
    if len(counts) == 1 and counts[0] is None and pattern[-1] == "*" and len(arguments) >= (fixed := len(pattern) - 1):
        return [*arguments[:fixed], arguments[fixed:]]
    if pattern == "**" and counts[1] is None and (first := counts[0]) is not None and 0 <= first <= len(arguments):
        return [arguments[:first], arguments[first:]]
    given = iter(counts)
    wanted = [1 if arity == "1" else next(given) for arity in pattern]
    known = sum([size for size in wanted if size is not None])
    sizes = [len(arguments) - known if size is None else int(size) for size in wanted]
    layout = Layout(pattern, segmented=True)
    if layout.mismatch("argument", len(arguments), sizes) if pattern else arguments:
        raise Error(f"needs {'at least ' * (None in wanted)}{known} arguments in '{field}', not {len(arguments)}")
    return layout.split(arguments, sizes)


def as_list(types: Any, count: int = 1) -> list[Any]:
    """The items of an optional or variadic field; a single one stands for `count`."""
    return list(types) if isinstance(types, LISTS) else [] if types is None else [types] * count


def types_given(operands: Any) -> Any:
    """The types of what a constructor was given for a variadic operand."""
    return type_of(as_list(operands))


def is_other_float(value: Any, default: Any, type: FloatType | None) -> bool:
    """Whether they differ in their bits, once they have this type."""
    return FloatAttr(value, type or f64) is not FloatAttr(default, type or f64)


def is_typed_string(attribute: Any) -> bool:
    return attribute is not None and attribute.type is not none


def first_type(*types: Any) -> Any:
    """The first type in fields of any arity, or None."""
    return next((type for type in flatten(types) if type is not None), None)


def flat(types: Any) -> Any:
    return flatten(types) if isinstance(types, LISTS) else types


def lengths(groups: Any) -> list[int]:
    return [len(group) for group in groups]


def reads_back_as(attribute: Any, type: Any) -> bool:
    """Whether an attribute that is printed without its type comes back when it is read with `type`."""
    return getattr(attribute, "type", type) is type or isinstance(attribute, BoolAttr)
