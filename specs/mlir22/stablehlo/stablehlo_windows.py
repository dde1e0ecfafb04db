"""The shapes that sliding windows give, in convolutions and reductions."""

from __future__ import annotations

from collections.abc import Sequence

from opweave import DenseElementsAttr, Error, RankedTensorType, Type, shapes
from opweave.queries import element_of
from opweave.shapes import Size

from . import stablehlo
from .stablehlo_quantization import is_quantized
from .stablehlo_types import Extent, extents_of, integers, known_elements, ranked, tensor_of

Numbers = Sequence[int] | None


def _each(numbers: Numbers, count: int, what: str) -> Sequence[int]:
    if numbers and (len(numbers) != count or min(numbers) <= 0):
        raise Error(f"needs a positive {what} for each of the {count} dimensions of its window")
    return numbers or [1] * count


def _paddings(padding: DenseElementsAttr | None, count: int) -> list[int]:
    """The sum of both sides, for each dimension."""
    if padding is not None and padding.type.shape not in ((0, 2), (count, 2)):
        raise Error(f"needs a pair of paddings for each of the {count} dimensions of its window")
    amounts = [] if padding is None else integers(padding)
    return list(map(sum, zip(amounts[::2], amounts[1::2]))) or [0] * count


def window_positions(
    extents: Sequence[Extent],
    window: Sequence[Size],
    strides: Numbers,
    padding: DenseElementsAttr | None,
    base_dilations: Numbers = None,
    window_dilations: Numbers = None,
) -> list[Extent]:
    count = len(extents)
    if len(window) != count or any(size is not None and size <= 0 for size in window):
        raise Error(f"needs a window of {count} positive sizes")
    steps, amounts = _each(strides, count, "stride"), _paddings(padding, count)
    spreads, gaps = _each(base_dilations, count, "dilation"), _each(window_dilations, count, "dilation")
    positions = []
    for extent, size, step, amount, spread, gap in zip(extents, window, steps, amounts, spreads, gaps):
        most = shapes.window_count(shapes.pad(extent.most, amount, interior=spread - 1), size, step, gap)
        positions.append(Extent(None) if most is None else extent.resized(most))
    return positions


def windowed_types(
    types: Sequence[Type],
    window: Sequence[int],
    strides: Numbers,
    padding: DenseElementsAttr | None,
    base_dilations: Numbers,
    window_dilations: Numbers,
) -> list[Type]:
    options = window, strides, padding, base_dilations, window_dilations
    return [tensor_of(window_positions(extents_of(type), *options), element_of(type)) for type in types]


def _check_groups(
    lhs: RankedTensorType,
    rhs: RankedTensorType,
    numbers: stablehlo.ConvDimensionNumbersAttr,
    features: int,
    batches: int,
) -> None:
    if lhs.element_type is not rhs.element_type and not (is_quantized(lhs) or is_quantized(rhs)):
        raise Error("needs operands of one element type")
    orders = numbers.input_order, numbers.kernel_order, numbers.output_order
    if not all(len(order) == lhs.rank == rhs.rank and shapes.are_axes(order, lhs.rank) for order in orders):
        raise Error("needs operands of one rank, and dimension numbers that name each dimension once")
    if min(features, batches) != 1:
        raise Error("needs one of its group counts to be 1, and the other to be positive")
    given, made = lhs.shape[numbers.input_feature_dimension], rhs.shape[numbers.kernel_output_feature_dimension]
    if (lhs.shape[numbers.input_batch_dimension] or 0) % batches or (made or 0) % batches:
        raise Error("needs batch_group_count to divide the batch and the output features")
    if (given or 0) % features or (made or 0) % features:
        raise Error("needs feature_group_count to divide the input and output features")
    if given is not None and not shapes.agree(given // features, rhs.shape[numbers.kernel_input_feature_dimension]):
        raise Error(f"needs a kernel with {given // features} input features")


def convolved_type(
    lhs: Type,
    rhs: Type,
    numbers: stablehlo.ConvDimensionNumbersAttr,
    feature_groups: int,
    batch_groups: int,
    strides: Numbers,
    padding: DenseElementsAttr | None,
    lhs_dilation: Numbers,
    rhs_dilation: Numbers,
) -> Type:
    image, kernel = ranked(lhs), ranked(rhs)
    _check_groups(image, kernel, numbers, feature_groups, batch_groups)
    batch, _, *space = (image.shape[axis] for axis in numbers.input_order)
    _, features, *window = (kernel.shape[axis] for axis in numbers.kernel_order)
    positions = window_positions(list(map(Extent, space)), window, strides, padding, lhs_dilation, rhs_dilation)
    sizes = dict(zip(numbers.output_order, [batch and batch // batch_groups, features, *(p.size for p in positions)]))
    return RankedTensorType([sizes[axis] for axis in range(image.rank)], image.element_type)


def check_dynamic_convolution(op: stablehlo.DynamicConvOp) -> None:
    given = op.lhs.type, op.rhs.type, op.dimension_numbers, op.feature_group_count, op.batch_group_count
    _check_groups(*given)
    count = op.lhs.type.rank - 2
    if op.padding.type.shape != (count, 2):
        raise Error("needs a pair of paddings for each spatial dimension")
    if (padding := known_elements(op.padding)) is not None:
        convolved_type(*given, op.window_strides, padding, op.lhs_dilation, op.rhs_dilation)
        if op.window_reversal and len(op.window_reversal) != count:
            raise Error("needs one reversal for each spatial dimension")
