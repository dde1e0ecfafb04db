"""What globals may hold, and where they are found."""

from __future__ import annotations

from typing import Any

from opweave import (
    ArrayAttr,
    Attribute,
    DenseElementsAttr,
    FloatAttr,
    IntegerAttr,
    IntegerType,
    Operation,
    SparseElementsAttr,
    StringAttr,
    Type,
)
from opweave.queries import nearest

from . import llvm


def byte_length(text: str) -> int:
    return len(text.encode("utf-8", "surrogateescape"))


def holds_string(array: Type, text: str) -> bool:
    """Whether it is an array with one 8-bit integer for each byte."""
    if not isinstance(array, llvm.ArrayType) or not isinstance(array.element_type, IntegerType):
        return False
    return array.element_type.width == 8 and array.num_elements == byte_length(text)


def is_all_zero(value: Attribute) -> bool:
    if isinstance(value, SparseElementsAttr):
        return is_all_zero(value.values)
    if isinstance(value, DenseElementsAttr):
        return all(item in (0, (0, 0)) for item in value.stored_values)
    if isinstance(value, ArrayAttr):
        return all(map(is_all_zero, value))
    return isinstance(value, IntegerAttr | FloatAttr) and value.value == 0


def _module_of(user: Operation) -> Operation | None:
    return nearest(user, lambda outer: outer.has_trait("symbol_table") and outer.has_trait("isolated"))


def global_symbol(name: str, user: Operation) -> Any:
    """The op of this name in the nearest isolated symbol table around `user`, or None."""
    module = _module_of(user)
    return None if module is None else module.lookup(name)


def global_references(user: Operation) -> dict[str, Operation | None]:
    """For an op whose own references are looked up as `global_symbol` does."""
    keys = ("global_name", "function_name", "block_addr")
    return {key: _module_of(user) for key in keys if not isinstance(user.attributes.get(key), StringAttr | None)}
