"""The types that views of a memref must have."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from opweave import AffineMapAttr, BaseMemRefType, Context, Error, MemRefType, StridedLayoutAttr, shapes

from . import builtin
from .memref_layouts import Number, Strides, has_plain_layout, strided_map, strides_and_offset

Groups = Sequence[Sequence[int]]


def _times(left: Number, right: Number, release: int) -> Number:
    return 0 if release > 15 and 0 in (left, right) else shapes.multiply(left, right)


def strides_of(buffer: MemRefType) -> Strides:
    found = strides_and_offset(buffer)
    if found is None:
        raise Error(f"needs a strided layout, which {buffer} does not have")
    return found


def _view(source: BaseMemRefType, shape: Sequence[Number], layout: Strides | None) -> MemRefType:
    return MemRefType(shape, source.element_type, layout and StridedLayoutAttr(*layout), source.memory_space)


def expanded_type(source: MemRefType, shape: Sequence[Number], groups: Groups, release: int) -> MemRefType:
    if has_plain_layout(source):
        return _view(source, shape, None)
    given = strides_of(source)
    strides: list[Number] = [1] * len(shape)
    for group, stride in zip(groups, given.strides):
        for position in reversed(group):
            strides[position] = stride
            stride = _times(stride, shape[position], release)
    return _view(source, shape, Strides(tuple(strides), given.offset))


def _group_stride(sizes: Sequence[Number], strides: Sequence[Number], release: int) -> Number:
    # The stride of a dimension of size one means nothing, and a dynamic size may turn out to be one.
    last = max((position for position, size in enumerate(sizes) if size != 1), default=0)
    merged = step = None if last and sizes[last] is None else strides[last]
    for position in reversed(range(len(sizes) - 1)):
        step = _times(step, sizes[position + 1], release)
        matters = sizes[position] != 1 or release == 15
        if matters and None not in (step, strides[position]) and step != strides[position]:
            raise Error("cannot merge dimensions that have gaps between them")
    return merged


def collapsed_type(source: MemRefType, shape: Sequence[Number], groups: Groups, release: int) -> MemRefType:
    if has_plain_layout(source):
        return _view(source, shape, None)
    if not all(groups):
        raise Error("cannot have an empty group unless its source has the identity layout")
    given = strides_of(source)
    parts = [slice(group[0], group[-1] + 1) for group in groups]
    strides = [_group_stride(source.shape[part], given.strides[part], release) for part in parts]
    return _view(source, shape, Strides(tuple(strides), given.offset))


def transposed_type(source: MemRefType, permutation: AffineMapAttr) -> MemRefType:
    given, order = strides_of(source), [result.value for result in permutation.results]
    layout = Strides(tuple(given.strides[n] for n in order), given.offset)
    return _view(source, [source.shape[n] for n in order], layout)


def composed_type(source: MemRefType, permutation: AffineMapAttr) -> MemRefType:
    """The transposed type of MLIR 15, whose layout is that of the source applied after the permutation."""
    header, _, offset = str(strided_map(strides_of(source))).partition(" -> ")
    permuted = re.sub(r"d(\d+)", lambda dim: f"({permutation.results[int(dim[1])]})", offset)
    # The operators of AffineExpr sort `d1 + d0`. The parser of MLIR 15 keeps that order, and the order counts here.
    composed = Context(builtin).parse_attribute(f"{header} -> {permuted}")
    return MemRefType(transposed_type(source, permutation).shape, source.element_type, composed, source.memory_space)


def window_layout(source: MemRefType, offsets: Sequence[Number], steps: Sequence[Number], release: int) -> Strides:
    """The layout of a subview, before any dimension is dropped."""
    strides, offset = strides_of(source)
    for start, stride in zip(offsets, strides):
        offset = shapes.add(offset, _times(start, stride, release))
    return Strides(tuple(_times(stride, step, release) for stride, step in zip(strides, steps)), offset)


def window_type(
    source: MemRefType, offsets: Sequence[Number], sizes: Sequence[Number], steps: Sequence[Number], release: int
) -> MemRefType:
    """The type of a subview that keeps all its dimensions."""
    if not len(offsets) == len(sizes) == len(steps) == source.rank:
        raise Error(f"a subview needs an offset, a size and a stride for each dimension of {source}")
    return _view(source, sizes, window_layout(source, offsets, steps, release))


def reinterpreted_type(
    source: BaseMemRefType, offsets: Sequence[Number], sizes: Sequence[Number], strides: Sequence[Number]
) -> MemRefType:
    if len(offsets) != 1 or len(sizes) != len(strides):
        raise Error("a reinterpreted view needs one offset, and as many strides as sizes")
    return _view(source, sizes, Strides(tuple(strides), offsets[0]))


def kept_strides(sizes: Sequence[Number], strides: Sequence[Number], view: MemRefType) -> tuple[Number, ...] | None:
    """The strides of a subview's dimensions that `view` keeps, or None if its strides do not tell which those are."""
    if len(sizes) == view.rank:
        return tuple(strides)
    if len(sizes) - list(sizes).count(1) == view.rank:
        return tuple(stride for size, stride in zip(sizes, strides) if size != 1)
    spare = Counter(strides)
    spare.subtract(strides_of(view).strides)
    kept = []
    for size, stride in zip(sizes, strides):
        if size != 1 or not spare[stride]:
            kept.append(stride)
        elif spare[stride] < 0:
            return None
        else:
            spare[stride] -= 1
    return tuple(kept) if len(kept) == view.rank else None
