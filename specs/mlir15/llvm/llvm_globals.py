"""What globals may hold, and where they are found."""

from __future__ import annotations

from opweave import ArrayAttr, Attribute, DenseElementsAttr, FloatAttr, IntegerAttr, Operation, SparseElementsAttr, StringAttr

from . import llvm


def byte_count(text: StringAttr) -> int:
    return len(text.value.encode("utf-8", "surrogateescape"))


def is_zero(value: Attribute) -> bool:
    """Whether this is a zero, or holds nothing but zeros."""
    if isinstance(value, IntegerAttr | FloatAttr):
        return value.value == 0
    if isinstance(value, SparseElementsAttr):
        return is_zero(value.values)
    if isinstance(value, DenseElementsAttr):
        return all(item in (0, (0, 0)) for item in value.stored_values)
    return isinstance(value, ArrayAttr) and all(map(is_zero, value))


def is_module(op: Operation) -> bool:
    """Whether this op can stand for a module of LLVM IR."""
    return op.has_trait("symbol_table") and op.has_trait("isolated")


def enclosing_module(op: Operation) -> Operation | None:
    holder = op.parent
    while holder is not None and not is_module(holder):
        holder = holder.parent
    return holder


def check_initializer_is_pure(op: llvm.GlobalOp) -> None:
    for block in op.initializer.blocks:
        for inner in block:
            if not inner.has_trait("pure"):
                raise inner.error("may have side effects, so it cannot be in the initializer of a global")
