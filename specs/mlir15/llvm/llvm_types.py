"""Questions about types that take a walk through them."""

from __future__ import annotations

from opweave import Type, VectorType

from . import llvm


def _parts(type: Type) -> tuple[Type, ...]:
    if isinstance(type, llvm.StructType):
        return tuple(type.body or ())
    if isinstance(type, llvm.FunctionType):
        return (type.return_type, *type.params)
    if isinstance(type, VectorType | llvm.ArrayType | llvm.VecType | llvm.PointerType) and type.element_type is not None:
        return (type.element_type,)
    return ()


def holds_only_compatible_types(type: Type) -> bool:
    """Whether LLVM has every type inside this one. A struct may contain itself."""
    seen, pending = {type}, [type]
    while pending:
        fresh = set(_parts(pending.pop())) - seen
        if not all(map(llvm.is_compatible_outer_type, fresh)):
            return False
        seen |= fresh
        pending += fresh
    return True
