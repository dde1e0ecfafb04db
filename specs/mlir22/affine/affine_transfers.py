"""Accesses whose subscripts are plain values."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from opweave import AffineMapAttr, Error, Location, MemRefType, Type, ValueLike
from opweave.arguments import items

if TYPE_CHECKING:
    from .affine import AffineDmaStartOp


def identity_for(buffer: Type) -> AffineMapAttr:
    if not isinstance(buffer, MemRefType):
        raise Error(f"an affine access needs a ranked memref, not {buffer}")
    return AffineMapAttr.identity(buffer.rank)


def transfer_between(
    cls: type[AffineDmaStartOp],
    source: ValueLike,
    source_indices: Sequence[ValueLike],
    destination: ValueLike,
    destination_indices: Sequence[ValueLike],
    tag: ValueLike,
    tag_indices: Sequence[ValueLike],
    count: ValueLike,
    stride: tuple[ValueLike, ValueLike] | None = None,
    *,
    location: Location | None = None,
) -> AffineDmaStartOp:
    """A transfer at plain indices. `stride` is a distance, and the number of elements between two of them."""
    at = items(source_indices, "source_indices"), items(destination_indices, "destination_indices")
    tag_at, strides = items(tag_indices, "tag_indices"), () if stride is None else items(stride, "stride")
    maps = [AffineMapAttr.identity(len(indices)) for indices in (*at, tag_at)]
    operands = [source, *at[0], destination, *at[1], tag, *tag_at, count, *strides]
    return cls(maps[0], maps[1], maps[2], operands, location=location)
