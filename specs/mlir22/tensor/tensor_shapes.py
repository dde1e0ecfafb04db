"""The shape of joined tensors."""

from __future__ import annotations

from collections.abc import Sequence

from opweave import Error, RankedTensorType, shapes


def joined_type(parts: Sequence[RankedTensorType], dimension: int) -> RankedTensorType:
    if len({part.rank for part in parts}) != 1:
        raise Error("needs one or more inputs of one rank")
    if not 0 <= dimension < parts[0].rank:
        raise Error(f"needs a dimension of {parts[0]}, not {dimension}")
    for position, sizes in enumerate(zip(*(part.shape for part in parts))):
        if position != dimension and not shapes.agree(*sizes):
            raise Error(f"needs its inputs to agree in the size of dimension {position}")
    return RankedTensorType(shapes.concatenate([part.shape for part in parts], dimension) or (), parts[0].element_type)
