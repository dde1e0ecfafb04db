"""Whether a layout deals out a shape evenly."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

_DYNAMIC = -(2**63)


def _divided(whole: Sequence[int], part: Sequence[int]) -> list[int] | None:
    if len(whole) != len(part) or any(not size or total % size for total, size in zip(whole, part)):
        return None
    return [total // size for total, size in zip(whole, part)]


def distributes(layout: Any, shape: Sequence[int | None]) -> bool:
    rest: Sequence[int] = [_DYNAMIC if size is None else size for size in shape]
    # Only subgroups may share their data, when there is too little for each to have its own.
    for grid, data, may_share in (
        (layout.sg_layout, layout.sg_data, True),
        (None, layout.inst_data, False),
        (layout.lane_layout, layout.lane_data, False),
    ):
        if grid:
            if (share := _divided(rest, grid)) is None:
                return False
            rest = share
        if data:
            if not (_divided(rest, data) or may_share and _divided(data, rest)):
                return False
            rest = data
    return True
