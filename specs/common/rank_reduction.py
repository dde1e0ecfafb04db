"""Which dimensions a slice of a tensor or a memref may leave out."""

from __future__ import annotations

from collections.abc import Sequence


def drops_only_ones(sizes: Sequence[int | None], shape: Sequence[int | None]) -> bool:
    """Whether `shape` is `sizes` without some of its ones."""
    rest = list(shape)
    for size in sizes:
        if rest[:1] == [size]:
            del rest[0]
        elif size != 1:
            return False
    return not rest
