"""Questions about types that take a walk through them."""

from __future__ import annotations

from collections.abc import Sequence

from opweave import Attribute, Error, IntegerAttr, Type, VectorType
from opweave.queries import reachable

from . import llvm


def _parts(type: Type) -> tuple[Type, ...]:
    if isinstance(type, llvm.StructType):
        return tuple(type.body or ())
    if isinstance(type, llvm.FunctionType):
        return (type.return_type, *type.params)
    if isinstance(type, llvm.PointerType):
        return () if type.element_type is None else (type.element_type,)
    if isinstance(type, VectorType | llvm.ArrayType | llvm.VecType):
        return (type.element_type,)
    return ()


def holds_only_compatible_types(type: Type) -> bool:
    """Whether LLVM has every type inside this one. A struct may contain itself."""
    return all(map(llvm.is_compatible_outer_type, reachable([type], _parts) - {type}))


def member_type(container: Type, position: Sequence[Attribute]) -> Type:
    """The type that a path of indices leads to, through structs and arrays."""
    for step in position:
        if not isinstance(step, IntegerAttr):
            raise Error(f"a position is made of integers, not of {step}")
        if step.value.bit_length() > 64:
            raise Error("a position is made of integers that fit in 64 bits")
        if not isinstance(container, llvm.StructType | llvm.ArrayType):
            raise Error(f"the position leads into {container}, which is no struct or array")
        count = len(container.body) if isinstance(container, llvm.StructType) else container.num_elements
        if not 0 <= step.value < count:
            raise Error(f"{container} has no position {step.value}")
        container = container.body[step.value] if isinstance(container, llvm.StructType) else container.element_type
    return container


def check_struct_indices(op: llvm.GEPOp) -> None:
    """An index into a struct is a constant, and names a member. The first index steps over whole elements."""
    reached = op.source_element_type
    for place, index in enumerate(op.struct_indices.values[1:], start=1):
        if isinstance(reached, llvm.StructType):
            if not 0 <= index < len(reached.body):
                raise Error(f"needs index {place} to be a constant that names a member of {reached}")
            reached = reached.body[index]
        elif isinstance(reached, VectorType | llvm.VecType | llvm.ArrayType):
            reached = reached.element_type
        else:
            return
