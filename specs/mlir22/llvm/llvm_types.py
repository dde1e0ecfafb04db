"""Walks over LLVM types, which may contain themselves."""

from __future__ import annotations

from collections.abc import Sequence

from opweave import Error, FloatType, IntegerType, Operation, Type, VectorType
from opweave.queries import reachable

from . import llvm
from .data_layouts import bit_size

_DYNAMIC_INDEX = -(2**31)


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
    return reachable(_parts(outer), _parts)


def member_type(aggregate: Type, position: Sequence[int]) -> Type:
    """The type at a path of indices into structs and arrays."""
    for index in position or ():
        if isinstance(aggregate, llvm.ArrayType) and 0 <= index < aggregate.num_elements:
            aggregate = aggregate.element_type
        elif isinstance(aggregate, llvm.StructType) and 0 <= index < len(aggregate.body):
            aggregate = aggregate.body[index]
        else:
            raise Error(f"cannot find a member {index} in {aggregate}")
    return aggregate


def check_element_path(op: llvm.GEPOp) -> None:
    """The first index steps over whole elements, and each further one goes into the type before it."""
    current = op.elem_type
    for index in op.raw_constant_indices[1:]:
        if isinstance(current, llvm.ArrayType | VectorType):
            current = current.element_type
        elif isinstance(current, llvm.StructType) and index == _DYNAMIC_INDEX:
            raise Error(f"needs a constant index into {current}")
        elif isinstance(current, llvm.StructType):
            current = member_type(current, [index])
        else:
            raise Error(f"cannot index into {current}")


def can_be_atomic(accessed: Type, op: Operation) -> bool:
    """Whether it is a number or a pointer whose size in bytes is a power of two."""
    if not isinstance(accessed, IntegerType | FloatType | llvm.PointerType | llvm.PPCFP128Type):
        return False
    bits = bit_size(accessed, op)
    return bits >= 8 and bits.bit_count() == 1
