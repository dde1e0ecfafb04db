"""How the sizes of tensors follow from those of a grid."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from opweave import Error, RankedTensorType, shapes

if TYPE_CHECKING:
    from .shard import ShardingOp

DYNAMIC = -(2**63)


def group_shape(grid: Any, axes: Sequence[int]) -> list[int | None]:
    """None for a size that is dynamic, or unknown because a constructor got only the name of the grid."""
    sizes = dict(enumerate(grid.shape if grid is not None else ()))
    return [None if sizes.get(axis, DYNAMIC) == DYNAMIC else sizes[axis] for axis in axes]


def _group_size(grid: Any, axes: Sequence[int]) -> int | None:
    return shapes.multiply(*group_shape(grid, axes))


def _extent(tensor: RankedTensorType, axis: int) -> int | None:
    if not 0 <= axis < tensor.rank:
        raise Error(f"needs a dimension of {tensor}, not {axis}")
    return tensor.shape[axis]


def _resized(tensor: RankedTensorType, axis: int, extent: int | None) -> RankedTensorType:
    shape = [extent if position == axis else size for position, size in enumerate(tensor.shape)]
    return RankedTensorType(shape, tensor.element_type, tensor.encoding)


def gathered(tensor: RankedTensorType, axis: int, grid: Any, axes: Sequence[int]) -> RankedTensorType:
    return _resized(tensor, axis, shapes.multiply(_extent(tensor, axis), _group_size(grid, axes)))


def scattered(tensor: RankedTensorType, axis: int, grid: Any, axes: Sequence[int]) -> RankedTensorType:
    extent, devices = _extent(tensor, axis), _group_size(grid, axes)
    if extent is None or devices is None:
        return _resized(tensor, axis, None)
    if not devices or extent % devices:
        raise Error(f"cannot divide the size {extent} evenly among {devices} devices")
    return _resized(tensor, axis, extent // devices)


def exchanged(tensor: RankedTensorType, split: int, concat: int, grid: Any, axes: Sequence[int]) -> RankedTensorType:
    if split == concat:
        return tensor
    extent, devices = _extent(tensor, split), _group_size(grid, axes)
    share = extent // devices if extent is not None and devices and not extent % devices else None
    return gathered(_resized(tensor, split, share), concat, grid, axes)


def check_offsets(op: ShardingOp) -> None:
    """Each dimension that is split has a rising run of offsets."""
    grid: Any = op.grid_op
    if DYNAMIC in grid.shape:
        raise Error("cannot have offsets on a grid with a dynamic size")
    rest = list(op.static_sharded_dims_offsets)
    for axes in filter(None, op.split_axes.axes):
        # MLIR adds the sizes of the axes, and does not multiply them.
        count = sum(size or 0 for size in group_shape(grid, axes)) + 1
        if len(rest) < count:
            raise Error("has too few offsets for its grid")
        run = [0, *(offset for offset in rest[:count] if offset != DYNAMIC)]
        if run != sorted(run):
            raise Error("needs the offsets of each dimension to start at 0 or above, and never to fall")
        del rest[:count]
