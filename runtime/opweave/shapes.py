"""Compare and work out shapes in which a size may be unknown.

An unknown size, `?` in a type, is None, as in `ShapedType.shape`. Nothing here refuses IR: where shapes do not fit,
a function gives False or None, and the hook that called it raises an `Error` in its own words.
"""

from __future__ import annotations

import math
from collections.abc import Collection, Iterable, Sequence
from itertools import zip_longest
from typing import TypeVar

Size = int | None
_Item = TypeVar("_Item")


def agree(*sizes: Size) -> bool:
    """Whether the sizes can be equal. `agree(4, None)` is true, and `agree(4, None, 5)` is not."""
    return len({*sizes, None}) <= 2


def match(first: Sequence[Size], second: Sequence[Size]) -> bool:
    """Whether two shapes can be equal: they have one rank, and their sizes agree in each dimension."""
    return first == second or (len(first) == len(second) and all(map(agree, first, second)))


def first_known(*sizes: Size) -> Size:
    """The size that sizes which agree stand for. `first_known(None, 4)` is 4."""
    return next((size for size in sizes if size is not None), None)


def add(*sizes: Size) -> Size:
    """The sum, which is unknown if any of the sizes is."""
    known = [size for size in sizes if size is not None]
    return sum(known) if len(known) == len(sizes) else None


def multiply(*sizes: Size) -> Size:
    """The product, which is unknown if any of the sizes is. `multiply(*shape)` counts the elements of a shape."""
    known = [size for size in sizes if size is not None]
    return math.prod(known) if len(known) == len(sizes) else None


def are_axes(axes: Collection[int], rank: int) -> bool:
    """Whether each number is from 0 to `rank - 1`, and none is repeated. If there are `rank`, they are a permutation."""
    return not axes or (len(set(axes)) == len(axes) and min(axes) >= 0 and max(axes) < rank)


def without(shape: Iterable[_Item], axes: Collection[int]) -> list[_Item]:
    """What is left when these axes are dropped, as in a reduction. `without((2, 3, 4), [1])` is `[2, 4]`."""
    return [item for axis, item in enumerate(shape) if axis not in axes]


def broadcast_size(*sizes: Size) -> Size:
    """The size to which one dimension is stretched: the greatest other than 1. Unlike `broadcast`, it checks nothing.

    An unknown size gives way only to a size above 1. So `(None, 4)` gives 4, while `(None, 1)` stays unknown.
    """
    greatest = max((size for size in sizes if size is not None and size != 1), default=1)
    return None if None in sizes and greatest <= 1 else greatest


def broadcast(*shapes: Sequence[Size]) -> list[Size] | None:
    """The shape to which all are stretched, or None if a dimension has two known sizes other than 1.

    As in numpy, the shapes are aligned at their ends: `broadcast((None, 1), (3,))` is `[None, 3]`.
    """
    columns = list(zip_longest(*map(reversed, shapes), fillvalue=1))[::-1]
    if not all(agree(*set(column) - {1}) for column in columns):
        return None
    return [broadcast_size(*column) for column in columns]


def concatenate(shapes: Sequence[Sequence[Size]], axis: int) -> list[Size] | None:
    """The shapes put end to end along an axis: `concatenate([(2, None), (3, 4)], 0)` is `[5, 4]`.

    It is None unless they have one rank, have that axis, and agree in all other dimensions.
    """
    columns = list(zip(*shapes))
    if any(len(shape) != len(columns) for shape in shapes) or not 0 <= axis < len(columns):
        return None
    if not all(agree(*column) for column in without(columns, [axis])):
        return None
    return [add(*column) if position == axis else first_known(*column) for position, column in enumerate(columns)]


def pad(size: Size, low: int = 0, high: int = 0, interior: int = 0) -> Size:
    """The size with `low` more elements before, `high` after, and `interior` between each two.

    Negative amounts cut elements off. If they cut off too many, the result is negative: check for that.
    """
    return None if size is None else low + size + max(size - 1, 0) * interior + high


def window_travel(size: Size, window: Size, dilation: int = 1) -> Size:
    """How far a window can move in a dimension of this size, which includes any padding.

    The window's elements are `dilation` apart. The result is negative if the window does not fit, and a multiple
    of the stride if the last window ends on the last element.
    """
    return None if size is None or window is None else size - 1 - (window - 1) * dilation


def window_count(size: Size, window: Size, stride: int = 1, dilation: int = 1) -> Size:
    """How many places a window takes, as in a convolution or a pooling. The stride must be positive.

    `window_count(pad(8, 1, 1), 3, stride=2)` is 4. It is 0 if the window does not fit.
    """
    travel = window_travel(size, window, dilation)
    return None if travel is None else max(travel // stride + 1, 0)
