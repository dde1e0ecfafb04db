"""The body of a definition that is written without one."""

from __future__ import annotations

from opweave import Region


def one_empty_block() -> Region:
    region = Region()
    region.add_block()
    return region
