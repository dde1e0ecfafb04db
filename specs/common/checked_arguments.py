"""Refuses what a program passes to a further constructor, if it is of the wrong kind."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from opweave import Error, Operation, Value


def checked(argument: object, kind: type, name: str) -> Any:
    if not isinstance(argument, kind):
        raise Error(f"'{name}' needs the class {kind.__name__}, not {type(argument).__name__}")
    return argument


def checked_list(argument: object, name: str) -> list[Any]:
    if isinstance(argument, str) or not isinstance(argument, Iterable):
        raise Error(f"'{name}' needs a list, not {type(argument).__name__}")
    return list(argument)


def checked_value(argument: object, name: str) -> Value[Any]:
    """An op with one result stands for that result."""
    if isinstance(argument, Operation) and len(argument.results) == 1:
        argument = argument.results[0]
    value: Value[Any] = checked(argument, Value, name)
    return value
