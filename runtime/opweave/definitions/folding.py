"""What generated folds call. A fold gives one value or constant for each result, or None."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from ..builtin.attributes import FloatAttr, IntegerAttr, integer_width
from ..builtin.elements import DenseElementsAttr, pack
from ..builtin.types import FloatType, IndexType, IntegerType, ShapedType
from ..ir.operation import Operation
from ..ir.values import Value
from ..support.interned import Attribute, Type
from .functions import constant, element

Folded: TypeAlias = list[Value | Attribute] | None
Pattern: TypeAlias = Callable[[Any], object]
Row: TypeAlias = tuple[Any, ...]


def _numbers(value: Value) -> list[Any]:
    """One stands for all elements. Python's floats cannot follow those of more than 64 bits."""
    found, type = constant(value), element(value.type)
    if getattr(found, "type", None) is not value.type:  # As in `llvm.mlir.constant(300 : i64) : i8`.
        return []
    if isinstance(found, DenseElementsAttr) and len(found):
        numbers = found.stored_values
    elif isinstance(found, IntegerAttr | FloatAttr):
        numbers = [found.value]
    else:
        return []
    if isinstance(type, FloatType):
        return numbers if type.width <= 64 else []
    # As all other signless integers, those of one bit count as signed.
    return [-n if n is True else int(n) for n in numbers] if isinstance(type, IntegerType | IndexType) else []


def constant_rows(*operands: Value) -> list[Row]:
    """For each element, the numbers that these have there. There are none unless all are constants."""
    columns = []
    for operand in operands:
        if not (numbers := _numbers(operand)):
            return []
        columns.append(numbers)
    count = max(map(len, columns), default=1)
    if any(len(column) not in (1, count) for column in columns):
        return []
    return list(zip(*(column * count if len(column) == 1 else column for column in columns))) if columns else [()]


def holds_for_all(answers: Sequence[object]) -> bool:
    return bool(answers) and all(answers)


def _bits(number: Any, type: Type) -> int:
    if not isinstance(type, FloatType):
        return number.__index__() & ((1 << integer_width(type)) - 1)  # type: ignore[no-any-return]
    if isinstance(number, int):  # Going through a Python float would round twice.
        return type._format.nearest(number < 0, abs(number), 1)
    return type._format.bits(number)


def _has_like(type: FloatType, number: Any) -> bool:
    """Some small formats have no NaN and no infinity, and one has only positive numbers."""
    is_special = isinstance(number, float) and not math.isfinite(number)
    return not (is_special and type._format.specials == "none") and (type._format.signed or not number <= 0)


def _constant(numbers: Sequence[Any], type: Type) -> Attribute | None:
    if not isinstance(scalar := element(type), IntegerType | IndexType | FloatType):
        return None
    if isinstance(scalar, FloatType) and not all(_has_like(scalar, number) for number in numbers):
        return None
    bits = [_bits(number, scalar) for number in numbers]
    if isinstance(type, ShapedType):
        fits = type.has_static_shape and len(bits) in (1, type.element_count) and type.element_count
        return DenseElementsAttr._of(pack(bits, scalar), type) if fits else None
    if isinstance(scalar, FloatType):
        return FloatAttr.from_bits(bits[0], scalar)
    is_negative = not getattr(scalar, "is_unsigned", False) and bits[0].bit_length() == integer_width(scalar) > 0
    return IntegerAttr(bits[0] - (is_negative << integer_width(scalar)), scalar)


def computed(op: Operation, numbers: Sequence[Any]) -> Folded:
    """From what a fold has worked out for each element: a number, a list with one for each result, or None."""
    if not numbers or None in numbers:
        return None
    # Processors differ in the sign of a NaN that they make.
    has_nan = any(number != number for operand in op._operands for number in _numbers(operand))
    rows = [row if isinstance(row, list | tuple) else (row,) for row in numbers]
    columns = [[math.nan if n != n and not has_nan else n for n in column] for column in zip(*rows)]
    constants = [_constant(column, result.type) for column, result in zip(columns, op._results)]
    return None if None in constants else as_folded(op, constants)


def as_folded(op: Operation, given: Any) -> Folded:
    """From a value, an attribute or a number, or a list of them. One of another type than its result is no fold."""
    if given is None:
        return None
    items = given if isinstance(given, list | tuple) else [given]
    if len(items) != len(op._results):
        raise op.error(f"has {len(op._results)} results, but its fold gives {len(items)}")
    found: list[Any] = [
        _constant([item], result.type) if isinstance(item, int | float) else item
        for item, result in zip(items, op._results)
    ]
    for item, result in zip(found, op._results):
        if item is not None and not isinstance(item, Value | Attribute):
            raise op.error(f"has a fold that gives a {type(item).__name__}, not a value, an attribute or a number")
        if item is None or item is result or (isinstance(item, Value) and item.type is not result.type):
            return None
    return found
