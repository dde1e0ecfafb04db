"""Checks of what a program passes. Each gives the plain value, or raises an `Error` that names the argument."""

from __future__ import annotations

import operator
import reprlib
from collections.abc import Iterable, Mapping
from typing import Any

from .errors import OutOfRange, WrongArgument
from .strings import integer_text

_LONGEST_SHOWN = 120


def shown(value: object) -> str:
    try:
        text = integer_text(value) if type(value) is int else (reprlib.repr if type(value) is list else repr)(value)
    except ValueError:  # It holds an integer of thousands of digits.
        text = f"this {type(value).__name__}"
    return text if len(text) <= _LONGEST_SHOWN else text[:_LONGEST_SHOWN] + "..."


def wrong(name: str, wanted: str, value: object) -> WrongArgument:
    return WrongArgument(f"'{name}' must be {wanted}, not {shown(value)}")


def require(value: object, cls: type, name: str, optional: bool = False) -> Any:
    if not isinstance(value, cls) and not (optional and value is None):
        raise wrong(name, f"{'an' if cls.__name__[0] in 'AEIO' else 'a'} {cls.__name__}", value)
    return value


def items(values: Any, name: str, cls: type = object) -> tuple[Any, ...]:
    """Those of any iterable but text. The keys of a mapping count only if their class can be checked."""
    if type(values) is not tuple and type(values) is not list:
        is_odd = isinstance(values, str) or (isinstance(values, Mapping) and cls is object)
        if is_odd or not isinstance(values, Iterable) or getattr(values, "ndim", 1) == 0:
            raise wrong(name, "a sequence", values)
    found = tuple(values)
    if cls is not object:
        for item in found:
            if not isinstance(item, cls):
                raise wrong(name, f"a sequence of which each item is of the class {cls.__name__}", item)
    return found


def whole(value: Any, name: str, least: int | None = None, most: int | None = None) -> int:
    """Takes `bool` and numpy's integers too, since those that equal an `int` would be interned in its place."""
    if type(value) is not int:
        if getattr(getattr(value, "dtype", None), "kind", "") == "b" and not value.ndim:
            value = bool(value)
        if not hasattr(type(value), "__index__"):
            raise wrong(name, "an integer", value)
        try:
            value = int(operator.index(value))
        except TypeError:
            raise wrong(name, "an integer", value) from None
    number: int = value
    if (least is not None and number < least) or (most is not None and number > most):
        raise wrong(name, f"at least {least}" if most is None else f"between {least} and {most}", number)
    return number


def sizes(values: Any, name: str) -> tuple[int | None, ...]:
    """Integers, of which each may be None."""
    found = items(values, name)
    for size in found:
        if type(size) is not int and size is not None:
            return tuple([None if size is None else whole(size, name) for size in found])
    return found


def real(value: Any, name: str) -> float:
    if type(value) is float:
        return value
    if not hasattr(type(value), "__float__") or isinstance(value, complex):
        raise wrong(name, "a number", value)
    try:
        return float(value)
    except (OverflowError, TypeError, ValueError):
        raise wrong(name, "a number that fits in a float", value) from None


def truth(value: Any, name: str) -> bool:
    if not hasattr(type(value), "__int__") or getattr(value, "ndim", 0) > 0 or value not in (False, True):
        raise wrong(name, "True or False", value)
    return bool(value)


def text(value: Any, name: str) -> str:
    """Only the surrogates that stand for bytes can be printed."""
    if not isinstance(value, str):
        raise wrong(name, "a string", value)
    if not value.isascii():
        try:
            value.encode("utf-8", "surrogateescape")
        except UnicodeEncodeError:
            raise wrong(name, "a string without lone surrogates", value) from None
    return value if type(value) is str else str.__str__(value)


def position_in(count: int, position: Any, what: str) -> int:
    """It may count from the end."""
    number = whole(position, "position")
    if not -count <= number < count:
        raise OutOfRange(f"'position' is {shown(number)}, but the number of {what} is {count}")
    return number % count
