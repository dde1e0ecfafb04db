"""The functions of the spec's expression language."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from ..builtin.affine import AppliedMap
from ..builtin.attributes import DictionaryAttr
from ..builtin.types import FloatType, IntegerType, ShapedType, TupleType, VectorType
from ..ir.effects import own_effects
from ..ir.location import unknown
from ..ir.operation import Operation
from ..ir.symbols import lookup as find_symbol
from ..ir.values import Value, as_value
from ..support.strings import integer_text

# For `isinstance`; a union would be built anew at each call.
LISTS = (list, tuple)


class Signature(NamedTuple):
    """A function's header. A list of dictionaries is None when they would all be empty."""

    inputs: tuple[Any, ...]
    results: tuple[Any, ...]
    arg_attrs: Any
    res_attrs: Any
    arguments: Any
    variadic: bool


def _unless_all_empty(dictionaries: Iterable[DictionaryAttr] | None) -> tuple[DictionaryAttr, ...] | None:
    if not dictionaries:
        return None
    items = tuple(dictionaries)
    return items if any(map(len, items)) else None


def signature(
    inputs: Any, results: Any, arg_attrs: Any = None, res_attrs: Any = None, arguments: Any = (), variadic: Any = False
) -> Any:
    arg_attrs, res_attrs = _unless_all_empty(arg_attrs), _unless_all_empty(res_attrs)
    return Signature(tuple(inputs), tuple(results), arg_attrs, res_attrs, list(arguments or ()), bool(variadic))


def applied_map(map: Any, operands: Any) -> Any:
    return AppliedMap(map, list(operands))


def is_pure(op: Any) -> bool:
    return "pure_inside" not in op.TRAITS and own_effects(op) == []


def assumed(item: object) -> Any:
    """Marks where a spec assumes more of a value than its kind ensures. If that is wrong, the check fails."""
    return item


def unread(*initial_values: object) -> Any:
    """What a parser's variables hold until the text gives them a value."""
    return initial_values


def element(type: Any) -> Any:
    return type.element_type if isinstance(type, ShapedType) else type


def shape(type: Any) -> Any:
    return type.shape if isinstance(type, ShapedType) else ()


def size(type: Any) -> int:
    return type.element_count if isinstance(type, ShapedType) else 1


def width(type: Any) -> int:
    scalar = element(type)
    return scalar.width if isinstance(scalar, (IntegerType, FloatType)) else 0


def with_element(type: Any, element_type: Any) -> Any:
    return type.with_element_type(element_type) if isinstance(type, ShapedType) else element_type


def leaves(type: Any) -> list[Any]:
    """What a tuple holds, at any depth."""
    return [leaf for part in type.types for leaf in leaves(part)] if isinstance(type, TupleType) else [type]


def same_shape(*types: Any) -> bool:
    if len(set(types)) < 2:
        return True
    shaped = [type for type in types if isinstance(type, ShapedType)]
    if len(shaped) != len(types):
        return not shaped
    if len({type.is_scalable for type in shaped if isinstance(type, VectorType)}) > 1:
        return False
    shapes = [type.shape for type in shaped if type.has_rank]
    return all_same(map(len, shapes)) and all(len(set(sizes) - {None}) < 2 for sizes in zip(*shapes))


def types(values: Any) -> list[Any]:
    found = []
    for value in values or ():  # Faster than a comprehension on so few items
        found.append(value.type)
    return found


def type_of(value: Any) -> Any:
    """The type of an optional value, or those of a list of values or of lists."""
    if type(value) is Value:
        return value.type
    if value is None:
        return None
    if isinstance(value, LISTS):
        return list(map(type_of, value))
    return (as_value(value) if isinstance(value, Operation) or not hasattr(value, "type") else value).type


def same(left: Any, right: Any) -> bool:
    if left == right:
        return True
    if isinstance(left, LISTS) and isinstance(right, LISTS):
        return len(left) == len(right) and (list(left) == list(right) or all(map(same, left, right)))
    return False


def frozen(item: Any) -> Any:
    """The same with tuples in place of lists."""
    return tuple([frozen(part) for part in item]) if isinstance(item, LISTS) else item


def all_same(items: Any) -> bool:
    return len(set(map(frozen, items))) < 2


def unique(items: Any) -> bool:
    listed = list(map(frozen, items))
    return len(set(listed)) == len(listed)


def product(items: Any) -> Any:
    return math.prod(items)


def flatten(items: Any) -> list[Any]:
    found: list[Any] = []
    for item in items:
        if isinstance(item, LISTS):
            found += flatten(item)
        else:
            found.append(item)
    return found


def present(items: Any) -> list[Any]:
    return [item for item in items if item is not None]


def split(items: Any, sizes: Any) -> Any:
    bounds = list(accumulate(sizes, initial=0))
    if bounds[-1] != len(items) or bounds != sorted(bounds):
        raise ValueError(f"the sizes {list(sizes)} do not add up to {len(items)}")
    return [items[start:end] for start, end in pairwise(bounds)]


def merge(static: Any, dynamic: Any, mark: Any) -> Any:
    rest, merged = list(dynamic)[::-1], []
    for item in static:
        merged.append(rest.pop() if item == mark else item)
    if rest:
        raise ValueError("there are more dynamic values than places for them")
    return merged


def static_part(items: Any, mark: Any) -> Any:
    found = []
    for item in items:
        found.append(mark if isinstance(item, Value) else item)
    return found


def dynamic_part(items: Any) -> Any:
    return [item for item in items if isinstance(item, Value)]


def is_power_of_two(number: Any) -> bool:
    return bool(number > 0 and number.bit_count() == 1)


def matches(text: Any, pattern: str) -> bool:
    return re.fullmatch(pattern, text) is not None


def word(item: Any) -> str:
    return integer_text(item) if type(item) is int else str(item)


def is_op(item: Any, *names: str) -> bool:
    return isinstance(item, Operation) and item.name in names


def lookup(symbol: Any, op: Any) -> Any:
    """As in mlir-opt, a rule finds nothing from inside an unknown op, unless unknown syntax is kept."""
    source = op._source
    return find_symbol(symbol, op, is_open=source is None or source.context.keep_unknown_syntax)


def ancestor(op: Any, *names: str) -> Any:
    op = op.parent
    while op is not None and op.name not in names and op.TRAITS.isdisjoint(names):
        op = op.parent
    return op


def constant(value: Any) -> Any:
    op = value.defining_op
    return op._attributes.get("value") if op is not None and "constant" in op.TRAITS else None


def namesake(argument: Any) -> Any:
    """Sibling regions number their arguments alike, so the printer needs nothing of this."""
    if argument is None or isinstance(argument, LISTS):
        return argument and list(map(namesake, argument))
    twin = Value(argument.type, argument.owner)
    twin._name, twin._origin = argument._name, getattr(argument, "_origin", unknown)
    return twin
