"""The result types of chlo's ops."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest

from opweave import Error, RankedTensorType, ShapedType, Type, UnrankedTensorType, shapes
from opweave.queries import element_of, types_of
from opweave.shapes import Size

from . import chlo, stablehlo
from .stablehlo_algebra import product_type
from .stablehlo_types import Extent, compatible, elements_compatible, extents_of, ranked, returned, tensor_of


def _stretched_with_bounds(a: Sequence[Extent], b: Sequence[Extent]) -> list[Extent] | None:
    one = Extent(1)
    choices = [set(pair) - {one} or {one} for pair in zip_longest(reversed(a), reversed(b), fillvalue=one)]
    return None if any(len(choice) > 1 for choice in choices) else [choice.pop() for choice in reversed(choices)]


def _stretched_along(small: Sequence[Size], large: Sequence[Size], axes: Sequence[int]) -> list[Size] | None:
    if len(axes) != len(small) or not all(0 <= axis < len(large) for axis in axes):
        return None
    sizes = shapes.broadcast(small, [large[axis] for axis in axes])
    return None if sizes is None else list((dict(enumerate(large)) | dict(zip(axes, sizes))).values())


def _common_type(a: Type, b: Type, element: Type, axes: Sequence[int] | None = None) -> Type:
    """It is unranked if the shapes do not fit, which shows only when the op is lowered."""
    if not (isinstance(a, RankedTensorType) and isinstance(b, RankedTensorType)):
        return UnrankedTensorType(element)
    if axes is None and Extent(None) not in extents_of(a) + extents_of(b):
        extents = _stretched_with_bounds(extents_of(a), extents_of(b))
        return UnrankedTensorType(element) if extents is None else tensor_of(extents, element)
    small, large = sorted((a.shape, b.shape), key=len)
    shape = shapes.broadcast(small, large) if axes is None else _stretched_along(small, large, axes)
    return UnrankedTensorType(element) if shape is None else RankedTensorType(shape, element)


def broadcast_type(lhs: Type, rhs: Type, element: Type, axes: Sequence[int] | None) -> Type:
    if not elements_compatible(lhs, rhs):
        raise Error("needs operands of one element type")
    return _common_type(lhs, rhs, element, axes)


def selected_type(condition: Type, on_true: Type, on_false: Type) -> Type:
    element = element_of(on_true)
    return _common_type(_common_type(on_true, on_false, element), condition, element)


def top_type(type: Type, count: int) -> Type:
    if isinstance(type, UnrankedTensorType):
        return type
    extents = extents_of(type)
    if not extents or (extents[-1].size is not None and extents[-1].size < count):
        raise Error(f"needs a last dimension of at least {count} elements")
    return tensor_of([*extents[:-1], Extent(count)], element_of(type))


def _outer_axes(numbers: chlo.RaggedDotDimensionNumbersAttr, ragged: int) -> tuple[int, ...]:
    """The dimensions of lhs along which the sizes of the groups may vary."""
    batch, summed = numbers.lhs_batching_dimensions, numbers.lhs_contracting_dimensions
    if ragged in batch + summed:
        return (batch + summed)[: (batch + summed).index(ragged)]
    return batch + tuple(shapes.without(range(ragged), batch + summed))


def ragged_type(lhs: Type, rhs: Type, group_sizes: Type, numbers: chlo.RaggedDotDimensionNumbersAttr) -> Type:
    left, right, groups = ranked(lhs).shape, ranked(rhs).shape, ranked(group_sizes).shape
    batch, summed = numbers.lhs_batching_dimensions, numbers.lhs_contracting_dimensions
    rhs_batch, rhs_summed = numbers.rhs_batching_dimensions, numbers.rhs_contracting_dimensions
    shape = list(product_type(lhs, rhs, stablehlo.DotDimensionNumbersAttr(batch, rhs_batch, summed, rhs_summed)).shape)
    if len(numbers.lhs_ragged_dimensions) != 1 or not shapes.are_axes(numbers.lhs_ragged_dimensions, len(left)):
        raise Error("needs one ragged dimension of lhs")
    ragged, counting = numbers.lhs_ragged_dimensions[0], numbers.rhs_group_dimensions
    outer = tuple(left[axis] for axis in _outer_axes(numbers, ragged))
    if not groups or groups[:-1] not in ((), outer):
        raise Error(f"needs group sizes of rank 1, or with the sizes {list(outer)} before the number of groups")
    if ragged in batch + summed:
        if counting:
            raise Error("cannot have a group dimension if its ragged one is batching or contracting")
        return RankedTensorType([groups[-1], *shape] if ragged in summed else shape, element_of(lhs))
    if len(counting) != 1 or not shapes.are_axes(rhs_batch + rhs_summed + counting, len(right)):
        raise Error("needs one group dimension of rhs, which is neither batching nor contracting")
    if not shapes.agree(groups[-1], right[counting[0]]):
        raise Error(f"needs a group dimension of size {groups[-1]}")
    columns = shapes.without(range(len(right)), rhs_batch + rhs_summed)
    del shape[columns.index(counting[0]) - len(columns)]
    return RankedTensorType(shape, element_of(lhs))


def slice_type(type: Type, dimension: int) -> Type:
    extents = extents_of(type)
    if not 0 <= dimension < len(extents):
        raise Error(f"finds no dimension {dimension} in {type}")
    return tensor_of(shapes.without(extents, [dimension]), element_of(type))


def _steps(op: chlo.ScanOp) -> Size:
    sizes = op.scan_dim_size, *(ranked(value.type).shape[op.dimension] for value in op.inputs)
    if not shapes.agree(*sizes):
        raise Error("needs one size for the dimension that it scans")
    return shapes.first_known(*sizes)


def check_scan_arguments(op: chlo.ScanOp) -> None:
    expected = [slice_type(value.type, op.dimension) for value in op.inputs] + types_of(op.inits)
    _steps(op)
    for argument, type in zip(op.body.arguments, expected):
        if not compatible(argument.type, type):
            raise Error(f"needs its region to take {type}, not {argument.type}")


def check_scan_results(op: chlo.ScanOp) -> None:
    made = returned(op.body)
    if len(made) != len(op.results):
        raise Error("needs its region to return a value for each result")
    for position, (type, result) in enumerate(zip(made, op.results)):
        shape = list(ranked(type).shape)
        if position < len(made) - len(op.inits):
            if op.dimension > len(shape):
                raise Error(f"cannot stack {type} along dimension {op.dimension}")
            shape.insert(op.dimension, _steps(op))
        if isinstance(result.type, ShapedType) and result.type.has_rank and not shapes.match(result.type.shape, shape):
            raise Error(f"needs a result with the shape of {RankedTensorType(shape, element_of(type))}")
