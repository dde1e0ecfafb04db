"""How many tiles cover a tensor."""

from __future__ import annotations

from collections.abc import Sequence

from opweave import RankedTensorType

# None is a number that is known only at run time.
Numbers = Sequence[int | None]


def tile_counts(plain: RankedTensorType, cut: Sequence[int], tiles: Numbers, order: Sequence[int]) -> list[int | None]:
    """The outer sizes of the packed tensor."""
    counts = list(plain.shape)
    for dimension, tile in zip(cut, tiles):
        size = counts[dimension]
        counts[dimension] = None if size is None or not tile else -(-size // tile)
    return [counts[dimension] for dimension in order] if order else counts


def fills_tiles(
    plain: RankedTensorType, tiled: RankedTensorType, cut: Sequence[int], tiles: Numbers, order: Sequence[int]
) -> bool:
    """Whether no size is known to leave a remainder: by its tile, or failing that by the number of its tiles."""
    for dimension, tile in zip(cut, tiles):
        size = plain.shape[dimension]
        divisor = tile or tiled.shape[order.index(dimension) if order else dimension]
        if size and divisor and size % divisor:
            return False
    return True
