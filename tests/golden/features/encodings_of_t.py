"""The hooks of encodings.yaml."""

from __future__ import annotations

from opweave import Error, RankedTensorType

from . import t


def check_order(order: t.OrderAttr, type: RankedTensorType) -> None:
    if sorted(order.dimensions) != list(range(type.rank)):
        raise Error(f"the order has to name each of {type.rank} dimensions once")
