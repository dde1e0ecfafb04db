"""For a hook that programs call, such as a further constructor: checks that raise an `Error` which names the argument."""

from __future__ import annotations

from typing import Any

from .ir.operation import Operation
from .ir.values import Value
from .support.arguments import items, require, whole

__all__ = ["items", "require", "value_of", "whole"]


def value_of(item: object, name: str) -> Value[Any]:
    """An op with one result stands for that result."""
    is_single = isinstance(item, Operation) and len(item._results) == 1
    value: Value[Any] = require(getattr(item, "_results")[0] if is_single else item, Value, name)
    return value
