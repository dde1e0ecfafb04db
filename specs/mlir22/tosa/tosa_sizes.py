"""The shapes of results, for constructors to assume and for checks to compare. An unknown size is None."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

from opweave import Error, RankedTensorType, ShapedType, Type, UnrankedTensorType, Value, shapes
from opweave.shapes import Size

from . import tosa
from .tosa_values import shape_values


def sizes(tensor: ShapedType, rank: int) -> list[Size]:
    return list(tensor.shape) if tensor.has_rank else [None] * rank


def dimension(tensor: ShapedType, axis: int) -> Size:
    return tensor.shape[axis] if tensor.has_rank and -tensor.rank <= axis < tensor.rank else None


def tensor_of(shape: Sequence[Size] | None, like: ShapedType) -> ShapedType:
    """With the elements of `like`. A negative size is unknown too."""
    if shape is None:
        return UnrankedTensorType(like.element_type)
    return RankedTensorType([None if n is None or n < 0 else n for n in shape], like.element_type)


def with_axis(tensor: ShapedType, axis: int, replacement: Sequence[Size]) -> ShapedType:
    if not tensor.has_rank:
        return tensor
    return tensor_of([*tensor.shape[:axis], *replacement, *tensor.shape[axis:][1:]], tensor)


def _named_sizes(pattern: str, tensors: Sequence[ShapedType]) -> dict[str, int] | None:
    found: dict[str, int] = {}
    for letters, tensor in zip(pattern.split(), tensors):
        for letter, size in zip(letters, sizes(tensor, 0)):
            if size is not None and found.setdefault(letter, size) != size:
                return None
    return found


def sizes_agree(pattern: str, tensors: Sequence[ShapedType]) -> bool:
    """The pattern has a word for each tensor, and a letter for each size."""
    return _named_sizes(pattern, tensors) is not None


def _columns(tensors: Sequence[ShapedType]) -> Iterator[Sequence[Size]]:
    """For each dimension, the sizes of the tensors that have a rank."""
    return zip(*[tensor.shape for tensor in tensors if tensor.has_rank])


def can_broadcast(tensors: Sequence[ShapedType]) -> bool:
    return all(shapes.agree(*set(column) - {1}) for column in _columns(tensors))


def broadcast_type(tensors: Sequence[ShapedType], item: Type) -> ShapedType:
    if not any(tensor.has_rank for tensor in tensors):
        return UnrankedTensorType(item)
    return RankedTensorType([shapes.broadcast_size(*column) for column in _columns(tensors)], item)


def _travels(image: ShapedType, window: Sequence[Size], pad: Sequence[int], dilation: Sequence[int]) -> Iterator[Size]:
    """How far a window can move in each direction."""
    for size, extent, before, after, gap in zip(sizes(image, 5)[1:], window, pad[::2], pad[1::2], dilation):
        yield shapes.window_travel(shapes.pad(size, before, after), extent, gap)


def _places(travel: Size, step: int) -> Size:
    return None if travel is None or step < 1 else travel // step + 1


def windowed(
    image: ShapedType,
    window: Sequence[Size],
    pad: Sequence[int],
    stride: Sequence[int],
    dilation: Sequence[int],
    channels: Size,
    item: Type,
) -> ShapedType:
    places = map(_places, _travels(image, window, pad, dilation), stride)
    return tensor_of([dimension(image, 0), *places, channels], image).with_element_type(item)


def _steps_fit(travel: Size, step: int, places: Size) -> bool:
    return travel is None or (travel % step == 0 and shapes.agree(places, travel // step + 1))


def windows_fit(
    image: ShapedType,
    window: Sequence[Size],
    pad: Sequence[int],
    stride: Sequence[int],
    dilation: Sequence[int],
    result: ShapedType,
) -> bool:
    return all(map(_steps_fit, _travels(image, window, pad, dilation), stride, result.shape[1:]))


def _spread_sizes(image: ShapedType, weight: ShapedType, pad: Sequence[int], stride: Sequence[int]) -> Iterator[Size]:
    columns = zip(sizes(image, 4)[1:], sizes(weight, 4)[1:], pad[::2], pad[1::2], stride)
    for size, extent, before, after, step in columns:
        yield None if size is None or extent is None else (size - 1) * step + before + after + extent


def spread(image: ShapedType, weight: ShapedType, pad: Sequence[int], stride: Sequence[int], item: Type) -> ShapedType:
    shape = [dimension(image, 0), *_spread_sizes(image, weight, pad, stride), dimension(weight, 0)]
    return tensor_of(shape, image).with_element_type(item)


def spread_fits(
    image: ShapedType, weight: ShapedType, pad: Sequence[int], stride: Sequence[int], result: ShapedType
) -> bool:
    columns = zip(sizes(image, 4)[1:], _spread_sizes(image, weight, pad, stride), sizes(result, 4)[1:])
    return all(given is None or made in (None, wanted) for given, wanted, made in columns)


def half_spectrum(image: ShapedType) -> ShapedType:
    width = dimension(image, 2)
    return with_axis(image, 2, [None if width is None else width // 2 + 1])


def joined(tensors: Sequence[ShapedType], axis: int) -> ShapedType:
    if not tensors:
        raise Error("needs something to join")
    rank = next((tensor.rank for tensor in tensors if tensor.has_rank), None)
    if rank is None:
        return tensors[0]
    if not 0 <= axis < rank:
        raise Error(f"has no axis {axis}")
    rows = [[dimension(tensor, position) for position in range(rank)] for tensor in tensors]
    for position, column in enumerate(zip(*rows)):
        if position != axis and not shapes.agree(*column):
            raise Error(f"needs operands of one size in dimension {position}")
    return tensor_of(shapes.concatenate(rows, axis), tensors[0])


def tiled(tensor: ShapedType, multiples: Sequence[int] | None) -> ShapedType:
    if multiples is None:
        return tensor_of(None, tensor)
    return tensor_of(list(map(shapes.multiply, sizes(tensor, len(multiples)), multiples)), tensor)


def padded(tensor: ShapedType, padding: Sequence[int] | None) -> ShapedType:
    if padding is None:
        return tensor_of(None, tensor)
    columns = zip(sizes(tensor, len(padding) // 2), padding[::2], padding[1::2])
    return tensor_of([None if min(low, high) < 0 else shapes.pad(n, low, high) for n, low, high in columns], tensor)


def check_padding(op: tosa.PadOp) -> None:
    given, made, padding = op.input1.type, op.output.type, shape_values(op.padding)
    if given.rank != made.rank:
        raise Error("cannot change the rank")
    if padding is None or len(padding) != 2 * given.rank or min(padding) < -1:
        raise Error("needs a constant padding with two numbers for each dimension, none below -1")
    for size, before, after, total in zip(given.shape, padding[::2], padding[1::2], made.shape):
        if not shapes.agree(total, expected := shapes.pad(size, before, after)):
            raise Error(f"pads the size {size} to {expected}, not to {total}")


def reshaped(tensor: ShapedType, shape: Sequence[int] | None) -> ShapedType:
    if shape is None or not tensor.has_static_shape:
        return tensor_of(shape, tensor)
    rest = tensor.element_count // math.prod(n for n in shape if n > 0)
    return tensor_of([rest if n == -1 else n for n in shape], tensor)


def check_new_shape(op: tosa.ReshapeOp) -> None:
    given, made, shape = op.input1.type, op.output.type, shape_values(op.shape)
    if shape is None:
        return
    if shape.count(-1) > 1:
        raise Error("can leave only one size as -1")
    if not made.has_rank:
        return
    if len(shape) != made.rank:
        raise Error("needs one size for each dimension of its result")
    if any(n not in (-1, -(2**63)) and (n < 0 or not shapes.agree(size, n)) for n, size in zip(shape, made.shape)):
        raise Error("needs each size to be -1, or that of its result")
    if given.has_static_shape:
        count, stated = given.element_count, math.prod(n for n in shape if n > 0)
        fits = stated == count if all(n > 0 for n in shape) else stated <= count
        if not fits or (made.has_static_shape and made.element_count != count):
            raise Error("cannot change the number of elements")


def _scaled(image: ShapedType, scale: Sequence[int], offset: Sequence[int], border: Sequence[int]) -> Iterator[Size]:
    """The distance that the samples cover in each direction, before it is divided by the scale's denominator."""
    for size, numerator, start, extra in zip(sizes(image, 4)[1:], scale[::2], offset, border):
        yield None if size is None else (size - 1) * numerator - start + extra


def resized(image: ShapedType, scale: Value, offset: Value, border: Value) -> ShapedType:
    fractions, starts, extras = shape_values(scale) or (), shape_values(offset) or (), shape_values(border) or ()
    made = list(map(_places, _scaled(image, fractions, starts, extras), fractions[1::2]))
    return tensor_of([dimension(image, 0), *(made or [None, None]), dimension(image, 3)], image)


def check_resize(op: tosa.ResizeOp) -> None:
    scale, offset, border = shape_values(op.scale), shape_values(op.offset), shape_values(op.border)
    if not (scale and offset and border):
        return
    if min(scale) <= 0:
        raise Error("needs positive scales")
    if not op.output.type.has_rank:
        return
    travels = _scaled(op.input.type, scale, offset, border)
    for size, travel, step, made in zip(sizes(op.input.type, 4)[1:], travels, scale[1::2], op.output.type.shape[1:]):
        # A size of 1 may stretch to any other.
        if size != 1 and not _steps_fit(travel, step, made):
            raise Error("needs a result whose height and width are ((input - 1) * n - offset + border) / d + 1 exactly")


def check_block_product(op: tosa.MatmulTBlockScaledOp) -> None:
    known = _named_sizes("NHC NHB DWC DWB", [op.a_data.type, op.a_scale.type, op.b_data.type, op.b_scale.type])
    if known is None:
        raise Error("needs data [N, H, C] and [D, W, C], with scales [N, H, blocks] and [D, W, blocks]")
    batch = known.get("N", known.get("D"))
    if known.get("D") not in (None, 1, batch):
        raise Error("needs one second factor, or one for each first factor")
    if "C" in known and known["C"] != known.get("B", known["C"] // op.block_size) * op.block_size:
        raise Error("needs whole blocks, with one scale for each")
    if not shapes.match([batch, known.get("H"), known.get("W")], sizes(op.output_data.type, 3)):
        raise Error("needs a result [N, H, W]")
