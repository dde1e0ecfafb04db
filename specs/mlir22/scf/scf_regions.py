"""The regions that the constructors of scf make."""

from __future__ import annotations

from collections.abc import Sequence

from opweave import Region, Type


def reduction_regions(reduced: Sequence[Type]) -> list[Region]:
    """For each type, a region that takes two values of it."""
    regions = [Region() for _ in reduced]
    for region, type in zip(regions, reduced):
        region.add_block([type, type])
    return regions
