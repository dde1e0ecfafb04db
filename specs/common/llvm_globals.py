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
    Type,
)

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


def global_symbol(name: str, user: Operation) -> Any:
    """The op of this name in the nearest isolated symbol table around `user`, or None."""
    module = user.parent
    while module is not None and not (module.has_trait("symbol_table") and module.has_trait("isolated")):
        module = module.parent
    return None if module is None else module.lookup(name)
