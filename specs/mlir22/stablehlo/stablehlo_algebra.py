"""The result types of products, Fourier transforms and batch norms."""

from __future__ import annotations

from collections.abc import Sequence

from opweave import ComplexType, Error, RankedTensorType, Type, f32, f64, shapes
from opweave.queries import element_of
from opweave.shapes import Size

from . import stablehlo
from .stablehlo_types import Extent, cached, extents_having, extents_of, ranked, tensor_of


def dot_type(lhs: Type, rhs: Type) -> Type:
    left, right = ranked(lhs).shape, ranked(rhs).shape
    if len(left) not in (1, 2) or len(right) not in (1, 2) or not shapes.agree(left[-1], right[0]):
        raise Error("needs vectors or matrices that can be multiplied")
    return RankedTensorType(left[:-1] + right[1:], element_of(lhs))


def _divided(type: Type, batch: Sequence[int], summed: Sequence[int]) -> tuple[list[Size], list[Size], list[Size]]:
    """The sizes of the batching, the contracting and the other dimensions."""
    shape, named = ranked(type).shape, (*batch, *summed)
    if not shapes.are_axes(named, len(shape)):
        raise Error(f"needs its batching and contracting dimensions to be different dimensions of {type}")
    return [shape[axis] for axis in batch], [shape[axis] for axis in summed], shapes.without(shape, named)


@cached
def product_type(lhs: Type, rhs: Type, numbers: stablehlo.DotDimensionNumbersAttr) -> RankedTensorType:
    batch, summed, rows = _divided(lhs, numbers.lhs_batching_dimensions, numbers.lhs_contracting_dimensions)
    rhs_batch, rhs_summed, columns = _divided(rhs, numbers.rhs_batching_dimensions, numbers.rhs_contracting_dimensions)
    if not shapes.match(batch, rhs_batch):
        raise Error("needs its batching dimensions to come in pairs of one size")
    if not shapes.match(summed, rhs_summed):
        raise Error("needs its contracting dimensions to come in pairs of one size")
    return RankedTensorType(batch + rows + columns, element_of(lhs))


def transformed_type(type: Type, kind: stablehlo.FftType, lengths: Sequence[int]) -> Type:
    extents, element = extents_of(type), element_of(type)
    if not 1 <= len(lengths) <= min(3, len(extents)):
        raise Error("needs one to three lengths, and no more than its operand has dimensions")
    sizes, last = [extent.size for extent in extents[-len(lengths) :]], lengths[-1]
    if kind == stablehlo.FftType.RFFT:
        if element not in (f32, f64) or not shapes.match(sizes, lengths):
            raise Error(f"needs f32 or f64, with the last sizes {list(lengths)}")
        return tensor_of([*extents[:-1], Extent(last // 2 + 1 if last else sizes[-1])], ComplexType(element))
    if not isinstance(element, ComplexType):
        raise Error("needs complex numbers")
    if kind != stablehlo.FftType.IRFFT:
        return type
    expected = [*lengths[:-1], 0 if last == sizes[-1] == 0 else last // 2 + 1]
    if not shapes.match(sizes, expected):
        raise Error(f"needs an operand with the last sizes {expected}")
    return tensor_of([*extents[:-1], Extent(last)], element.element_type)


def feature_type(type: Type, dimension: int) -> Type:
    return tensor_of([extents_having(type, dimension)[dimension]], element_of(type))
