"""The groups of processes that work together, and the shapes of what they exchange."""

from __future__ import annotations

from collections.abc import Sequence

from opweave import Attribute, DenseElementsAttr, Error, RankedTensorType, Type, shapes
from opweave.queries import element_of, types_of

from . import stablehlo
from .stablehlo_reductions import check_reducer
from .stablehlo_types import all_compatible, extents_of, integers, ranked, returned, scalar_of, tensor_of

NO_PROCESS = -1


def _check_groups(groups: Attribute, global_ids: bool, *, may_differ: bool = False) -> None:
    if not isinstance(groups, DenseElementsAttr):
        return
    if groups.type.rank != 2:
        raise Error("needs replica groups of rank 2")
    ids = integers(groups)
    if global_ids and not ids:
        raise Error("needs replica groups to use global device ids")
    ids = [id for id in ids if id != NO_PROCESS or not may_differ]
    if sorted(ids) != list(range(len(ids))):
        raise Error(f"needs its replica groups to have each id from 0 to {len(ids) - 1} once")


def _check_multiple(part: RankedTensorType, whole: RankedTensorType, dimension: int) -> None:
    if part.rank != whole.rank or dimension >= part.rank:
        raise Error(f"needs operands and results of one rank, which have a dimension {dimension}")
    if not shapes.match(shapes.without(part.shape, [dimension]), shapes.without(whole.shape, [dimension])):
        raise Error(f"can change only the size of dimension {dimension}")
    few, many = part.shape[dimension], whole.shape[dimension]
    if few == 0 or (few is not None and many is not None and many % few):
        raise Error(f"needs {whole} to be made of parts like {part}, which are not empty")


def check_all_gather(op: stablehlo.AllGatherOp) -> None:
    _check_groups(op.replica_groups, op.use_global_device_ids)
    for given, made in zip(op.operands, op.outputs):
        _check_multiple(ranked(given.type), made.type, op.all_gather_dim)


def check_all_reduce(op: stablehlo.AllReduceOp | stablehlo.CollectiveReduceOp) -> None:
    _check_groups(op.replica_groups, op.use_global_device_ids, may_differ=True)
    for value in op.data if isinstance(op, stablehlo.CollectiveReduceOp) else op.operands:
        check_reducer(op.computation, [value.type], [scalar_of(value.type)])


def check_reduce_scatter(op: stablehlo.ReduceScatterOp) -> None:
    given, made, dimension = op.operand.type, op.result.type, op.scatter_dimension
    _check_groups(op.replica_groups, op.use_global_device_ids)
    check_reducer(op.computation, [given], [scalar_of(given)])
    if given.shape[dimension] is None or made.shape[dimension] is None:
        return
    if given.shape[dimension] == 0:
        raise Error("cannot scatter an empty dimension")
    _check_multiple(made, given, dimension)
    if made.element_type is not element_of(returned(op.computation)[0]):
        raise Error("needs a result with the elements that its region returns")


def _exchanged_type(type: Type, split: int, joined: int, count: int) -> Type:
    extents = extents_of(type)
    if not (0 <= split < len(extents) and 0 <= joined < len(extents)):
        raise Error(f"needs to split and to join dimensions of {type}")
    if count <= 0 or (extents[split].size or 0) % count:
        raise Error(f"cannot split dimension {split} of {type} into {count} parts")
    most = extents[split].most
    extents[split] = extents[split].resized(most and most // count)
    extents[joined] = extents[joined].resized(shapes.multiply(extents[joined].most, count))
    return tensor_of(extents, element_of(type))


def exchanged_types(types: Sequence[Type], split: int, joined: int, count: int) -> list[Type]:
    return [_exchanged_type(type, split, joined, count) for type in types]


def check_all_to_all(op: stablehlo.AllToAllOp) -> None:
    groups = op.replica_groups
    _check_groups(groups, False)
    if isinstance(groups, DenseElementsAttr) and groups.type.shape[1] != op.split_count:
        raise Error(f"needs replica groups of {op.split_count}")
    given = types_of(op.operands)
    expected = exchanged_types(given, op.split_dimension, op.concat_dimension, op.split_count)
    if not all_compatible(types_of(op.outputs), expected):
        raise Error(f"needs results that are compatible with {', '.join(map(str, expected))}")
