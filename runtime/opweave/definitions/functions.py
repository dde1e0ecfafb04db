"""The functions of the spec's expression language. The checker reads their annotations, so keep those exact."""

from __future__ import annotations

import math
import re
from collections.abc import Collection, Iterable, Sequence
from itertools import accumulate, pairwise
from typing import Any, NamedTuple, TypeVar

from ..builtin.affine import AffineMapAttr, AppliedMap
from ..builtin.attributes import DictionaryAttr
from ..builtin.types import FloatType, IntegerType, Shape, ShapedType, TupleType, VectorType
from ..ir.effects import own_effects
from ..ir.location import unknown
from ..ir.operation import Operation
from ..ir.symbols import lookup as find_symbol
from ..ir.values import Value, as_value
from ..support.errors import WrongArgument
from ..support.interned import Attribute, Type
from ..support.strings import integer_text

# For `isinstance`; a union would be built anew at each call.
LISTS = (list, tuple)
_ORDERED = (list, tuple, range)
_SEQUENCES: tuple[type[Collection[Any]], ...] = (*_ORDERED, type({}.keys()), type({}.values()))
T = TypeVar("T")
TypeT = TypeVar("TypeT", bound=Type)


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
    inputs: Iterable[Type],
    results: Iterable[Type],
    arg_attrs: Any = None,
    res_attrs: Any = None,
    arguments: Iterable[Value] | None = (),
    variadic: Any = False,
) -> Signature:
    arg_attrs, res_attrs = _unless_all_empty(arg_attrs), _unless_all_empty(res_attrs)
    return Signature(tuple(inputs), tuple(results), arg_attrs, res_attrs, list(arguments or ()), bool(variadic))


def applied_map(map: AffineMapAttr, operands: Iterable[Value]) -> AppliedMap:
    return AppliedMap(map, list(operands))


def is_pure(op: Operation) -> bool:
    return "pure_inside" not in op.TRAITS and own_effects(op) == []


def assumed(item: object) -> Any:
    """Marks where a spec assumes more of a value than its kind ensures. If that is wrong, the check fails."""
    return item


def unread(*initial_values: object) -> Any:
    """What a parser's variables hold until the text gives them a value."""
    return initial_values


def element(type: Type) -> Type:
    return type.element_type if isinstance(type, ShapedType) else type


def shape(type: Type) -> Shape:
    return type.shape if isinstance(type, ShapedType) else ()


def size(type: Type) -> int:
    return type.element_count if isinstance(type, ShapedType) else 1


def width(type: Type) -> int:
    scalar = element(type)
    return scalar.width if isinstance(scalar, (IntegerType, FloatType)) else 0


def with_element(type: Type, element_type: Type) -> Type:
    return type.with_element_type(element_type) if isinstance(type, ShapedType) else element_type


def leaves(type: Type) -> list[Type]:
    """What a tuple holds, at any depth."""
    return [leaf for part in type.types for leaf in leaves(part)] if isinstance(type, TupleType) else [type]


def same_shape(*types: Type) -> bool:
    if len(set(types)) < 2:
        return True
    shaped = [type for type in types if isinstance(type, ShapedType)]
    if len(shaped) != len(types):
        return not shaped
    if len({type.is_scalable for type in shaped if isinstance(type, VectorType)}) > 1:
        return False
    shapes = [type.shape for type in shaped if type.has_rank]
    return all_same(map(len, shapes)) and all(len(set(sizes) - {None}) < 2 for sizes in zip(*shapes))


def types(values: Iterable[Value[TypeT]] | None) -> list[TypeT]:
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


def same(left: object, right: object) -> bool:
    if left == right:
        return True
    if not (isinstance(left, _SEQUENCES) and isinstance(right, _SEQUENCES)):
        return False
    return len(left) == len(right) and (list(left) == list(right) or all(map(same, left, right)))


def among(item: object, items: Any) -> bool:
    """As `in`, where the item may be a sequence."""
    return any(same(item, other) for other in items) if isinstance(item, _ORDERED) else item in items


def added(left: Any, right: Any) -> Any:
    """As `+`, where both may be sequences."""
    return [*left, *right] if isinstance(left, _ORDERED) and isinstance(right, _ORDERED) else left + right


def frozen(item: Any) -> Any:
    """The same with tuples in place of lists."""
    return tuple([frozen(part) for part in item]) if isinstance(item, _ORDERED) else item


def all_same(items: Iterable[object]) -> bool:
    return len(set(map(frozen, items))) < 2


def unique(items: Iterable[object]) -> bool:
    listed = list(map(frozen, items))
    return len(set(listed)) == len(listed)


def product(items: Iterable[int]) -> int:
    return math.prod(items)


def flatten(items: Iterable[Any]) -> list[Any]:
    found: list[Any] = []
    for item in items:
        if isinstance(item, _ORDERED):
            found += flatten(item)
        else:
            found.append(item)
    return found


def present(items: Iterable[T | None]) -> list[T]:
    return [item for item in items if item is not None]


def split(items: Sequence[T], sizes: Sequence[int]) -> list[Sequence[T]]:
    bounds = list(accumulate(sizes, initial=0))
    if bounds[-1] != len(items) or bounds != sorted(bounds):
        raise WrongArgument(f"the sizes {list(sizes)} do not add up to {len(items)}")
    return [items[start:end] for start, end in pairwise(bounds)]


def merge(static: Iterable[Any], dynamic: Iterable[Any], mark: object) -> list[Any]:
    rest, merged = list(dynamic)[::-1], []
    for item in static:
        merged.append(rest.pop() if item == mark else item)
    if rest:
        raise WrongArgument("there are more dynamic values than places for them")
    return merged


def static_part(items: Iterable[Any], mark: object) -> list[Any]:
    found = []
    for item in items:
        found.append(mark if isinstance(item, Value) else item)
    return found


def dynamic_part(items: Iterable[Any]) -> list[Value]:
    return [item for item in items if isinstance(item, Value)]


def is_power_of_two(number: int) -> bool:
    return bool(number > 0 and number.bit_count() == 1)


def matches(text: str, pattern: str) -> bool:
    return re.fullmatch(pattern, text) is not None


def word(item: object) -> str:
    return integer_text(item) if type(item) is int else str(item)


def is_op(item: Any, *names: str) -> bool:
    return isinstance(item, Operation) and (item.NAME or item.name) in names


def lookup(symbol: Any, op: Operation) -> Operation | None:
    """As in mlir-opt, a rule finds nothing from inside an unknown op, unless unknown syntax is kept."""
    source = None if op is None else op._source
    return find_symbol(symbol, op, is_open=source is None or source.context.keep_unknown_syntax)


def ancestor(op: Operation, *names: str) -> Operation | None:
    outer = op.parent
    while outer is not None and outer.name not in names and outer.TRAITS.isdisjoint(names):
        outer = outer.parent
    return outer


def constant(value: Value) -> Attribute | None:
    """What the interface `ConstantLike` says. An op with only the trait `constant` has it as its attribute `value`."""
    if (op := value.defining_op) is None or "constant" not in op.TRAITS:
        return None
    try:
        held = getattr(op, "constant_value")
    except (AttributeError, LookupError):  # It lacks the interface, or comes later and has not been verified.
        held = None
    return held if isinstance(held, Attribute) else op._attributes.get("value")


def namesake(argument: Any) -> Any:
    """Sibling regions number their arguments alike, so the printer needs nothing of this."""
    if argument is None or isinstance(argument, LISTS):
        return argument and list(map(namesake, argument))
    twin = Value(argument.type, argument.owner)
    twin._name, twin._origin = argument._name, getattr(argument, "_origin", unknown)
    return twin
