"""What is known of the elements of tensors and shapes before the program runs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from opweave import (
    Attribute,
    DenseElementsAttr,
    Error,
    FloatAttr,
    IntegerAttr,
    IntegerType,
    RankedTensorType,
    ShapedType,
    Type,
    Value,
    i1,
    index,
)
from opweave.arguments import items, require
from opweave.queries import constant

from . import tosa

MOST_SIZES = 1 << 20


def stored(tensor: ShapedType) -> Type:
    """The element type, or the integer type that stores it."""
    from .quant import AnyQuantizedType, UniformQuantizedType

    item = tensor.element_type
    if not isinstance(item, (AnyQuantizedType, UniformQuantizedType)):
        return item
    return item.storage_type if item.is_signed else IntegerType(item.storage_type.width, "unsigned")


def first_element(value: Value) -> Any:
    """Of a constant tensor of one element; None for any other value."""
    dense = constant(value)
    return dense.values[0] if isinstance(dense, DenseElementsAttr) and dense.type.element_count == 1 else None


def _sizes(shape: DenseElementsAttr) -> list[int]:
    if shape.is_splat and shape.type.element_count > MOST_SIZES:
        raise Error(f"cannot repeat one size as often as {shape.type} asks")
    return list(shape.values)


def shape_values(value: Value) -> list[int] | None:
    dense = constant(value)
    return _sizes(dense) if isinstance(dense, DenseElementsAttr) and dense.type.element_type is index else None


def in_order(low: Any, high: Any) -> bool:
    if isinstance(low, IntegerAttr) and low.type is i1:
        return bool(low.value) <= bool(high.value)
    return isinstance(low, (IntegerAttr, FloatAttr)) and bool(low.value <= high.value)


def declared_shape(tensor: ShapedType) -> DenseElementsAttr:
    return DenseElementsAttr([-1 if n is None else n for n in tensor.shape], RankedTensorType([tensor.rank], index))


def declared_type(shape: DenseElementsAttr, item: Type) -> RankedTensorType:
    return RankedTensorType([None if n < 0 else n for n in _sizes(shape)], item)


def constant_shape(cls: type[tosa.ConstShapeOp], sizes: Sequence[int]) -> tosa.ConstShapeOp:
    """The shape with these sizes."""
    sizes = items(sizes, "sizes")
    return cls(values=DenseElementsAttr(sizes, RankedTensorType([len(sizes)], index)))


def variable_of_type(
    cls: type[tosa.VariableOp], name: str, tensor: RankedTensorType, initial_value: Attribute | None = None
) -> tosa.VariableOp:
    """A variable that holds tensors of this type."""
    require(tensor, RankedTensorType, "tensor")
    return cls(name, declared_shape(tensor), tensor.element_type, initial_value=initial_value)
