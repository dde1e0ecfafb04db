"""The storage type and the scales of a quantized type: their text, and how the scales fit a tensor."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from functools import cache

from opweave import (
    DenseElementsAttr,
    Error,
    FloatAttr,
    FloatType,
    IntegerType,
    Operation,
    Parser,
    Printer,
    RankedTensorType,
    TensorType,
    Type,
    f64,
)

Numbers = tuple[int, ...]
Pair = tuple[float, int]
_MOST_EQUAL_SCALES = 2**20


def parse_storage(parser: Parser) -> tuple[IntegerType, bool]:
    if re.fullmatch(r"u[0-9]{1,7}", parser.peek()):
        storage: Type = IntegerType(int(parser.word()[1:]))
        unsigned = True
    else:
        storage, unsigned = parser.type(), False
    if not isinstance(storage, IntegerType) or not 1 <= storage.width <= 32:
        raise parser.error("a quantized type needs to be stored in an integer of 1 to 32 bits")
    return storage, unsigned


def print_storage(printer: Printer, storage: IntegerType, unsigned: bool) -> str | None:
    return f"{'u' if unsigned or storage.is_unsigned else 'i'}{storage.width}"


@cache
def _positive_range(expressed: FloatType) -> tuple[float, float]:
    if expressed.width > 64:
        return 0.0, math.inf
    patterns = range(2**expressed.width) if expressed.width <= 8 else (1, FloatAttr(math.inf, expressed).bits - 1)
    values = [FloatAttr.from_bits(bits, expressed).value for bits in patterns]
    positive = [value for value in values if 0 < value < math.inf]
    return min(positive), max(positive)


def can_scale(expressed: FloatType, scale: float) -> bool:
    smallest, largest = _positive_range(expressed)
    return math.isnan(scale) or smallest <= scale <= largest


def as_signed(numbers: Sequence[int], storage: IntegerType) -> Numbers:
    half = 2 ** (storage.width - 1)
    return tuple((n + half) % (2 * half) - half for n in numbers)


def as_table(items: Sequence[float], shape: Sequence[int], element: Type) -> DenseElementsAttr:
    """The scales or the zero points of blocks, as bytecode has them."""
    if isinstance(element, IntegerType) and element.is_unsigned:
        items = [item % 2**element.width for item in items]
    return DenseElementsAttr(items, RankedTensorType(shape, element))


def from_table(table: object, scales: object) -> Sequence[float]:
    """A splat takes no room in the file, so its size needs a limit."""
    if not isinstance(table, DenseElementsAttr) or not isinstance(scales, DenseElementsAttr):
        raise Error("a quantized type needs dense elements for the scales and zero points of its blocks")
    if len(table) > max(len(scales.data), _MOST_EQUAL_SCALES):
        raise Error(f"a quantized type has at most {_MOST_EQUAL_SCALES} blocks, unless their scales differ")
    return table.values


def _pair(parser: Parser) -> Pair:
    return parser.real(), parser.integer() if parser.accept(":") else 0


def _nested_pairs(parser: Parser, pairs: list[Pair]) -> Numbers:
    """Adds what follows an opening brace to `pairs`, and gives its shape."""

    def item() -> Numbers:
        if parser.accept("{"):
            return _nested_pairs(parser, pairs)
        pairs.append(_pair(parser))
        return ()

    shapes = parser.listed(item, "}")
    if len(set(shapes)) != 1:
        raise parser.error("a list of scales needs one or more items, all of one shape")
    return (len(shapes), *shapes[0])


def parse_scales(
    parser: Parser, storage: IntegerType, expressed: Type
) -> tuple[tuple[float, ...], Numbers, int | None, Numbers, Numbers, Numbers]:
    def block() -> tuple[int, int]:
        dimension = parser.integer()
        parser.expect(":")
        return dimension, parser.integer()

    if not isinstance(expressed, FloatType):
        raise parser.error(f"a quantized type expresses floats, not {expressed}")
    if not parser.accept(":"):
        parser.expect(",")
        scale, zero_point = _pair(parser)
        return (scale,), (zero_point,), None, (), (), ()
    axis = None if parser.accept("{") else parser.integer()
    blocks = parser.listed(block, "}") if axis is None else []
    parser.expect(",")
    parser.expect("{")
    pairs: list[Pair] = []
    shape = _nested_pairs(parser, pairs)
    scales, zero_points = zip(*pairs)
    if axis is not None:
        return scales, zero_points, axis, (), (), ()
    # The scales and zero points of blocks are kept in the expressed type and the storage type.
    scales = tuple(FloatAttr(s, expressed).value if can_scale(expressed, s) else s for s in scales)
    zero_points = as_signed(zero_points, storage)
    return scales, zero_points, None, tuple(n for n, _ in blocks), tuple(n for _, n in blocks), shape


def print_scales(
    printer: Printer,
    scales: Sequence[float],
    zero_points: Sequence[int],
    axis: int | None,
    block_dimensions: Sequence[int],
    block_sizes: Sequence[int],
    shape: Sequence[int],
    storage: IntegerType,
    expressed: FloatType,
) -> str | None:
    texts = [str(FloatAttr(scale, expressed if shape else f64)).partition(" ")[0] for scale in scales]
    items = [f"{text}:{zero_point}" if zero_point else text for text, zero_point in zip(texts, zero_points)]
    if axis is not None:
        return f":{axis}, {{{','.join(items)}}}"
    if not shape:
        return f", {items[0]}"
    for size in reversed(shape):
        items = ["{" + ", ".join(items[start : start + size]) + "}" for start in range(0, len(items), size)]
    blocks = ", ".join(f"{dimension}:{size}" for dimension, size in zip(block_dimensions, block_sizes))
    return f":{{{blocks}}}, {items[0]}"


def check_scales_fit(op: Operation) -> None:
    from .quant import UniformQuantizedType

    for holder in (op.operands[0].type, op.results[0].type):
        item = holder.element_type if isinstance(holder, TensorType) else holder
        if not isinstance(item, UniformQuantizedType):
            continue
        if item.quantized_dimension is not None:
            _check_axis(holder, item.quantized_dimension, len(item.scales))
        elif item.scales_shape:
            _check_blocks(holder, list(zip(item.block_dimensions, item.block_sizes)), item.scales_shape)


def _check_axis(holder: Type, axis: int, count: int) -> None:
    if not isinstance(holder, TensorType):
        raise Error("needs a tensor for scales along an axis")
    if holder.has_rank and (axis >= holder.rank or holder.shape[axis] not in (None, count)):
        raise Error(f"needs a tensor whose dimension {axis} has the size {count}, one for each scale")


def _check_blocks(holder: Type, blocks: Sequence[tuple[int, int]], scales_shape: Sequence[int]) -> None:
    if not isinstance(holder, RankedTensorType) or 0 in holder.shape or holder.rank != len(scales_shape):
        raise Error(f"needs a tensor of rank {len(scales_shape)} that is not empty, for the scales of its blocks")
    counts: list[int | None] = [1] * holder.rank
    for dimension, block in blocks:
        if dimension >= holder.rank:
            raise Error(f"has blocks in dimension {dimension}, which its tensor lacks")
        size = holder.shape[dimension]
        if size is not None and size % block:
            raise Error(f"cannot cut the size {size} into blocks of {block}")
        counts[dimension] = None if size is None else size // block
    if any(count not in (None, given) for count, given in zip(counts, scales_shape)):
        raise Error("needs one scale for each block")
