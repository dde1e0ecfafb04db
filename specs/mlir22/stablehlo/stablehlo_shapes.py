"""The result types of the ops that rearrange elements. Each function refuses arguments that give none."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

from opweave import Error, RankedTensorType, Type, Value, shapes
from opweave.queries import element_of

from . import quant, stablehlo
from .stablehlo_types import (
    Extent,
    bits_of,
    cached,
    compatible,
    extents_having,
    extents_of,
    known,
    ranked,
    tensor_of,
    tighter,
)


def may_have_shape(type: Type, sizes: Value) -> bool:
    shape = known(sizes)
    return shape is None or (min(shape, default=0) >= 0 and compatible(type, RankedTensorType(shape, element_of(type))))


def check_stretching(op: stablehlo.DynamicBroadcastInDimOp) -> None:
    given = op.operand.type
    shape = (known(op.output_dimensions) if given.has_static_shape else None) or op.result.type.shape
    pairs = zip(given.shape, op.broadcast_dimensions)
    if not all(size == 1 or shapes.agree(size, shape[axis]) for size, axis in pairs):
        raise Error("can stretch only dimensions of size 1")


@cached
def same_count(given: RankedTensorType, made: RankedTensorType) -> bool:
    return shapes.agree(shapes.multiply(*given.shape), shapes.multiply(*made.shape))


@cached
def same_bits(given: RankedTensorType, made: RankedTensorType) -> bool:
    narrow, wide = sorted((given, made), key=lambda type: bits_of(type.element_type))
    few, many = bits_of(narrow.element_type), bits_of(wide.element_type)
    if few == many:
        return all(map(shapes.agree, narrow.shape, wide.shape))
    if not narrow.shape or not shapes.match(narrow.shape[:-1], wide.shape):
        return False
    return shapes.agree(shapes.multiply(narrow.shape[-1], few), many)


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


@cached
def transposed_type(type: Type, permutation: tuple[int, ...]) -> Type:
    extents = extents_of(type)
    if len(permutation) != len(extents) or not shapes.are_axes(permutation, len(extents)):
        raise Error(f"needs each dimension of {type} once, not {list(permutation)}")
    return tensor_of([extents[axis] for axis in permutation], _moved_axis(element_of(type), permutation))


def _end_to_end(a: Extent, b: Extent) -> Extent:
    return Extent(shapes.add(a.size, b.size)).resized(shapes.add(a.most, b.most))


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
        most = shapes.pad(extent.most, low[axis], high[axis], interior[axis])
        if most is not None and most < 0:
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
    extents = extents_having(type, dimension)
    most = extents[dimension].most
    extents[dimension] = Extent(most) if known(size) == (most,) else Extent(None, most)
    return tensor_of(extents, element_of(type))
