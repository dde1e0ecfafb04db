"""Constant shapes from plain numbers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from opweave import DenseElementsAttr, RankedTensorType, Type, index
from opweave.arguments import items

if TYPE_CHECKING:
    from .shape import ConstShapeOp


def constant_shape(cls: type[ConstShapeOp], sizes: Sequence[int], result_type: Type | None = None) -> ConstShapeOp:
    """The constant with these sizes."""
    sizes = items(sizes, "sizes")
    return cls(DenseElementsAttr(sizes, RankedTensorType([len(sizes)], index)), result_type)
