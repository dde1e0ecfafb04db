"""The shapes of slices and of joined tensors."""

from __future__ import annotations

from collections.abc import Sequence

from opweave import Error, RankedTensorType

# None is a number that is known only at run time.
Numbers = Sequence[int | None]


def lacks_only_ones(shape: Numbers, sizes: Numbers) -> bool:
    """Whether `shape` is `sizes` without some of its ones."""
    rest = list(shape)
    for size in sizes:
        if rest[:1] == [size]:
            del rest[0]
        elif size != 1:
            return False
    return not rest


def stays_inside(shape: Numbers, offsets: Numbers, sizes: Numbers, strides: Numbers) -> bool:
    """Whether neither end of a slice is known to lie behind the end of a dimension."""
    return all(
        start < extent and (size is None or step is None or start + (size - 1) * step < extent)
        for extent, start, size, step in zip(shape, offsets, sizes, strides)
        if extent is not None and start is not None
    )


def joined_type(parts: Sequence[RankedTensorType], dimension: int) -> RankedTensorType:
    if len({part.rank for part in parts}) != 1:
        raise Error("needs one or more inputs of one rank")
    if not 0 <= dimension < parts[0].rank:
        raise Error(f"needs a dimension of {parts[0]}, not {dimension}")
    shape: list[int | None] = []
    for position, sizes in enumerate(zip(*(part.shape for part in parts))):
        if position == dimension:
            shape.append(None if None in sizes else sum(sizes))
        elif len(static := set(sizes) - {None}) > 1:
            raise Error(f"needs its inputs to agree in the size of dimension {position}")
        else:
            shape.append(next(iter(static), None))
    return RankedTensorType(shape, parts[0].element_type)
