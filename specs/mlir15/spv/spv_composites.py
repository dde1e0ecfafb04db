"""The members of SPIR-V composites, and the constants that fill them."""

from __future__ import annotations

from collections.abc import Sequence

from opweave import (
    ArrayAttr,
    Attribute,
    DenseElementsAttr,
    Error,
    FloatAttr,
    FloatType,
    IntegerAttr,
    IntegerType,
    SparseElementsAttr,
    Type,
    Value,
    VectorType,
)

from . import spv


def component_count(composite: Type) -> int | None:
    """None where only the running program knows it."""
    if isinstance(composite, spv.StructType):
        return len(composite.members)
    if isinstance(composite, spv.MatrixType):
        return composite.columns
    if isinstance(composite, spv.ArrayType):
        return composite.count
    return composite.element_count if isinstance(composite, VectorType) else None


def member_type(composite: Type, position: int) -> Type:
    count = component_count(composite)
    if count is not None and not 0 <= position < count:
        raise Error(f"cannot find member {position} of {composite}")
    if isinstance(composite, spv.StructType):
        return composite.members[position]
    if isinstance(composite, spv.MatrixType):
        return composite.column_type
    if isinstance(composite, spv.ArrayType | spv.RuntimeArrayType | spv.CooperativeMatrixNVType):
        return composite.element_type
    if isinstance(composite, VectorType) and spv.is_indexable(composite):
        return composite.element_type
    raise Error(f"cannot index into {composite}, which is no composite")


def component_type(composite: Type, indices: Sequence[int]) -> Type:
    if not indices:
        raise Error("needs at least one index")
    for position in indices:
        composite = member_type(composite, position)
    return composite


def constituent_types(composite: Type, given: int) -> list[Type]:
    """One value fills a whole cooperative matrix."""
    if given != (1 if isinstance(composite, spv.CooperativeMatrixNVType) else component_count(composite)):
        raise Error(f"cannot make {composite} from {given} constituents")
    return [member_type(composite, position) for position in range(given)]


def constant_index(value: Value) -> int | None:
    # The parser asks too, when a value that is defined further on has no owner yet.
    op = getattr(value, "owner", None)
    held = op.constant_value if isinstance(op, spv.ConstantOp) else None
    return held.value if isinstance(held, IntegerAttr) else None


def chain_type(base: Type, indices: Sequence[Value]) -> Type:
    """The pointer that an access chain ends in."""
    if not isinstance(base, spv.PointerType):
        raise Error(f"needs a pointer as its base, not {base}")
    part = base.pointee_type
    for index in indices:
        position = constant_index(index) if isinstance(part, spv.StructType) else 0
        if position is None or position.bit_length() > 64:
            raise Error(f"needs an integer spv.Constant to index into {part}")
        part = member_type(part, position)
    return spv.PointerType(part, base.storage_class)


def _is_flat_array(value: DenseElementsAttr | SparseElementsAttr, wanted: Type) -> bool:
    """Whether the elements fill nested arrays of scalars, whatever their shape."""
    count, scalar = 1, wanted
    while isinstance(scalar, spv.ArrayType):
        count, scalar = count * scalar.count, scalar.element_type
    if scalar is wanted or not isinstance(scalar, IntegerType | FloatType):
        return False
    return scalar == value.type.element_type and count == value.type.element_count


def _fits(value: Attribute, wanted: Type) -> bool:
    if isinstance(value, DenseElementsAttr | SparseElementsAttr):
        return value.type == wanted or _is_flat_array(value, wanted)
    if isinstance(value, ArrayAttr):
        return isinstance(wanted, spv.ArrayType) and all(_fits(item, wanted.element_type) for item in value)
    return isinstance(value, IntegerAttr | FloatAttr) and value.type == wanted


def check_constant(op: spv.ConstantOp) -> None:
    if not _fits(op.value, op.constant.type):
        raise Error(f"cannot make {op.constant.type} from its value")
