"""The shapes of slices, gathers and scatters."""

from __future__ import annotations

from collections.abc import Sequence

from opweave import Error, RankedTensorType, Type, shapes
from opweave.queries import element_of, types_of
from opweave.shapes import Size

from . import stablehlo
from .stablehlo_reductions import check_reducer
from .stablehlo_types import Extent, cached, extents_of, ranked, scalar_of, tensor_of


@cached
def sliced_type(type: Type, starts: tuple[int, ...], limits: tuple[int, ...], strides: tuple[int, ...]) -> Type:
    extents = extents_of(type)
    if not len(starts) == len(limits) == len(strides) == len(extents):
        raise Error("needs a start, a limit and a stride for each dimension")
    for extent, start, limit, stride in zip(extents, starts, limits, strides):
        if not 0 <= start <= limit <= (limit if extent.most is None else extent.most):
            raise Error(f"cannot take the range {start}:{limit} from {type}")
        if stride <= 0:
            raise Error("needs positive strides")
    return RankedTensorType([-((a - b) // step) for a, b, step in zip(starts, limits, strides)], element_of(type))


def fits_inside(block: Sequence[Size], whole: Sequence[Size]) -> bool:
    return len(block) == len(whole) and all(
        size is None or 0 <= size <= (size if most is None else most) for size, most in zip(block, whole)
    )


def block_type(type: Type, sizes: Sequence[Size]) -> Type:
    if not fits_inside(sizes, ranked(type).shape):
        raise Error(f"needs the sizes of a block that fits inside {type}")
    return RankedTensorType(sizes, element_of(type))


def _is_rising(dimensions: Sequence[int]) -> bool:
    return list(dimensions) == sorted(set(dimensions))


def _positions(
    whole: RankedTensorType,
    indices: RankedTensorType,
    window: tuple[int, ...],
    dropped: tuple[int, ...],
    batch: tuple[int, ...],
    index_batch: tuple[int, ...],
    index_map: tuple[int, ...],
    vector: int,
) -> list[Extent]:
    """Checks the dimension numbers that gather and scatter share. Gives the dimensions that count the blocks."""
    if not 0 <= vector <= indices.rank:
        raise Error(f"needs an index_vector_dim from 0 to {indices.rank}")
    positions = shapes.without(extents_of(indices), [vector])
    if len(window) + len(dropped) + len(batch) != whole.rank:
        raise Error(f"needs as many window, dropped and batching dimensions together as {whole} has")
    if not all(map(_is_rising, (window, dropped, batch))):
        raise Error("needs its window, dropped and batching dimensions each in rising order")
    if not shapes.are_axes(window, len(window) + len(positions)):
        raise Error(f"needs window dimensions from 0 to {len(window) + len(positions) - 1}")
    if not shapes.are_axes(dropped + batch, whole.rank):
        raise Error(f"needs its dropped and batching dimensions to be different dimensions of {whole}")
    if not shapes.are_axes(index_map + batch, whole.rank):
        raise Error(f"needs its indexed and batching dimensions to be different dimensions of {whole}")
    if not shapes.agree(len(index_map), (*indices.shape, 1)[vector]):
        raise Error("needs one indexed dimension for each number in a vector of indices")
    if not shapes.are_axes(index_batch, indices.rank) or vector in index_batch:
        raise Error(f"needs different batching dimensions of {indices}, without index_vector_dim")
    if not shapes.match([whole.shape[axis] for axis in batch], [indices.shape[axis] for axis in index_batch]):
        raise Error("needs its batching dimensions to come in pairs of one size")
    return positions


def gathered_type(
    type: Type, indices: Type, numbers: stablehlo.GatherDimensionNumbersAttr, sizes: Sequence[Size]
) -> Type:
    window, dropped, batch = numbers.offset_dims, numbers.collapsed_slice_dims, numbers.operand_batching_dims
    indexing = numbers.start_indices_batching_dims, numbers.start_index_map, numbers.index_vector_dim
    extents = _positions(ranked(type), ranked(indices), window, dropped, batch, *indexing)
    block = extents_of(block_type(type, sizes))
    if any((sizes[axis] or 0) > 1 for axis in dropped + batch):
        raise Error("needs a size of at most 1 in each collapsed or batching dimension")
    for axis, extent in zip(window, shapes.without(block, dropped + batch)):
        extents.insert(axis, extent)
    return tensor_of(extents, element_of(type))


def check_scatter(op: stablehlo.ScatterOp) -> None:
    inputs, updates = types_of(op.inputs), types_of(op.updates)
    if not inputs:
        raise Error("needs an input")
    if not all(shapes.match(type.shape, types[0].shape) for types in (inputs, updates) for type in types):
        raise Error("needs inputs of one shape, and updates of one shape")
    check_reducer(op.update_computation, inputs, list(map(scalar_of, updates)))
    numbers = op.scatter_dimension_numbers
    window, dropped, batch = numbers.update_window_dims, numbers.inserted_window_dims, numbers.input_batching_dims
    indexing = numbers.scatter_indices_batching_dims, numbers.scatter_dims_to_operand_dims, numbers.index_vector_dim
    for whole, update in zip(inputs, updates):
        positions = _positions(whole, op.scatter_indices.type, window, dropped, batch, *indexing)
        if update.rank != len(window) + len(positions):
            raise Error(f"needs updates of rank {len(window) + len(positions)}")
        if not shapes.match(shapes.without(update.shape, window), [extent.size for extent in positions]):
            raise Error("needs one update for each vector of indices")
        if not fits_inside([update.shape[axis] for axis in window], shapes.without(whole.shape, dropped + batch)):
            raise Error(f"needs the windows of its updates to fit inside {whole}")
