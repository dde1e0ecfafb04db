"""Walks over LLVM types, which may contain themselves."""

from __future__ import annotations

from collections.abc import Sequence

from opweave import Type, VectorType

from . import llvm


def _parts(outer: Type) -> Sequence[Type]:
    if isinstance(outer, llvm.StructType):
        return outer.body or ()
    if isinstance(outer, llvm.ArrayType | VectorType):
        return (outer.element_type,)
    if isinstance(outer, llvm.FunctionType):
        return (outer.return_type, *outer.params)
    return outer.type_params if isinstance(outer, llvm.TargetExtType) else ()


def inner_types(outer: Type) -> set[Type]:
    """The types that `outer` is made of, at any depth."""
    found: set[Type] = set()
    pending = [outer]
    while pending:
        new = set(_parts(pending.pop())) - found
        found |= new
        pending.extend(new)
    return found
