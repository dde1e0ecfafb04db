"""What the memory spaces of LLVM allow."""

from __future__ import annotations

from opweave import Operation, Type

from . import llvm_types


def is_llvm_atomic(accessed: Type, op: Operation) -> bool:
    return llvm_types.can_be_atomic(accessed, op)
