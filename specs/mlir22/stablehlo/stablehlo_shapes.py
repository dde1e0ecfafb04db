"""The result types of the ops that rearrange elements. Each function refuses arguments that give none."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

from opweave import Error, RankedTensorType, Type, Value

from . import quant, stablehlo
from .stablehlo_types import (
    Extent,
    agree,
    are_axes,
    bits_of,
    cached,
    compatible,
    element_of,
    extents_of,
    known,
    ranked,
    shapes_agree,
    sizes_in,
    tensor_of,
    tighter,
)


def shaped_by(sizes: Value, element: Type) -> Type:
    return RankedTensorType(sizes_in(sizes), element)


def may_have_shape(type: Type, sizes: Value) -> bool:
    shape = known(sizes)
    return shape is None or (min(shape, default=0) >= 0 and compatible(type, RankedTensorType(shape, element_of(type))))


def check_stretching(op: stablehlo.DynamicBroadcastInDimOp) -> None:
    given = op.operand.type
    shape = (known(op.output_dimensions) if given.has_static_shape else None) or op.result.type.shape
    if not all(size == 1 or agree(size, shape[axis]) for size, axis in zip(given.shape, op.broadcast_dimensions)):
        raise Error("can stretch only dimensions of size 1")


@cached
def same_count(given: RankedTensorType, made: RankedTensorType) -> bool:
    return not (given.has_static_shape and made.has_static_shape) or given.element_count == made.element_count


@cached
def same_bits(given: RankedTensorType, made: RankedTensorType) -> bool:
    narrow, wide = sorted((given, made), key=lambda type: bits_of(type.element_type))
    few, many = bits_of(narrow.element_type), bits_of(wide.element_type)
    if few == many:
        return all(map(agree, narrow.shape, wide.shape))
    if not narrow.shape or not shapes_agree(narrow.shape[:-1], wide.shape):
        return False
    return narrow.shape[-1] is None or narrow.shape[-1] * few == many


def _moved_axis(element: Type, permutation: Sequence[int]) -> Type:
    if not isinstance(element, quant.UniformQuantizedType) or element.quantized_dimension not in permutation:
        return element
    return quant.UniformQuantizedType(
        element.storage_type,
        element.expressed_type,
        element.scales,
        element.zero_points,
        quantized_dimension=permutation.index(element.quantized_dimension),
        unsigned=element.unsigned,
        bounds=element.bounds,
    )


def transposed_type(type: Type, permutation: Sequence[int]) -> Type:
    return _transposed_type(type, tuple(permutation))


@cached
def _transposed_type(type: Type, permutation: tuple[int, ...]) -> Type:
    extents = extents_of(type)
    if len(permutation) != len(extents) or not are_axes(permutation, len(extents)):
        raise Error(f"needs each dimension of {type} once, not {list(permutation)}")
    return tensor_of([extents[axis] for axis in permutation], _moved_axis(element_of(type), permutation))


def _end_to_end(a: Extent, b: Extent) -> Extent:
    most = None if a.most is None or b.most is None else a.most + b.most
    return Extent(None, most) if a.size is None or b.size is None else Extent(most)


@cached
def joined_type(dimension: int, *types: Type) -> Type:
    rows = list(map(extents_of, types))
    if len(set(map(len, rows))) != 1:
        raise Error("needs one or more inputs of one rank")
    if not 0 <= dimension < len(rows[0]):
        raise Error(f"has no dimension {dimension}")
    extents = [reduce(_end_to_end if axis == dimension else tighter, column) for axis, column in enumerate(zip(*rows))]
    return tensor_of(extents, element_of(types[0]))


def padded_type(type: Type, low: Sequence[int], high: Sequence[int], interior: Sequence[int]) -> Type:
    extents = extents_of(type)
    if not len(low) == len(high) == len(interior) == len(extents):
        raise Error("needs three amounts for each dimension")
    if min(interior, default=0) < 0:
        raise Error("cannot put a negative amount between elements")
    for axis, extent in enumerate(extents):
        if extent.most is not None:
            most = low[axis] + extent.most + max(extent.most - 1, 0) * interior[axis] + high[axis]
            if most < 0:
                raise Error(f"cuts off more than dimension {axis} has")
            extents[axis] = extent.resized(most)
    return tensor_of(extents, element_of(type))


def check_known_padding(op: stablehlo.DynamicPadOp) -> None:
    low, high, interior = known(op.edge_padding_low), known(op.edge_padding_high), known(op.interior_padding)
    if min(interior or (0,)) < 0:
        raise Error("cannot put a negative amount between elements")
    if low and high and interior and op.operand.type.has_static_shape and op.result.type.has_static_shape:
        expected = padded_type(op.operand.type, low, high, interior)
        if ranked(expected).shape != op.result.type.shape:
            raise Error(f"needs the result {expected}")


def resized_type(type: Type, size: Value, dimension: int) -> Type:
    extents = extents_of(type)
    if not 0 <= dimension < len(extents):
        raise Error(f"has no dimension {dimension}")
    most = extents[dimension].most
    extents[dimension] = Extent(most) if known(size) == (most,) else Extent(None, most)
    return tensor_of(extents, element_of(type))
