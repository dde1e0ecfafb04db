"""Whether a collective turns the sharding of its operand into that of its result."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from opweave import ArrayAttr, DictionaryAttr, Operation, Value

from . import sdy
from .sdy_axes import Span, distinct_spans, joined, part_count, spans, without_ending
from .sdy_shardings import mesh_of, sharding_fits


class _Layout(NamedTuple):
    dimensions: list[list[Span]]
    replicated: list[Span]
    unreduced: list[Span]


def _stated_for(value: Value) -> object:
    """The ops that are asked may not have been verified yet."""
    op = value.defining_op
    if op is None:
        holder = value.block.parent if value.block else None
        if holder is not None and holder.name == "func.func":
            all = holder.attributes.get("arg_attrs")
            own = all[value.index] if isinstance(all, ArrayAttr) and value.index < len(all) else None
            return own.get("sdy.sharding") if isinstance(own, DictionaryAttr) else None
        # The arguments of a loop share the shardings of its results.
        key = "sdy.sharding" if holder is not None and holder.name == "stablehlo.while" else "in_shardings"
        stated = holder.attributes.get(key) if holder else None
    elif isinstance(op, sdy.ShardingConstraintOp | sdy.ReshardOp | sdy.DataFlowEdgeOp):
        return op.attributes.get("sharding")
    elif op.has_trait("collective"):
        return op.attributes.get("out_sharding")
    else:
        is_computation = isinstance(op, sdy.ManualComputationOp | sdy.NamedComputationOp)
        stated = op.attributes.get("out_shardings" if is_computation else "sdy.sharding")
    shardings = stated.shardings if isinstance(stated, sdy.TensorShardingPerValueAttr) else ()
    return shardings[value.index] if value.index < len(shardings) else None


def _operand_sharding(op: Operation) -> sdy.TensorShardingAttr | None:
    stated = _stated_for(op.operands[0])
    return stated if isinstance(stated, sdy.TensorShardingAttr) else None


def _layout(op: Operation, mesh: sdy.MeshAttr, sharding: sdy.TensorShardingAttr) -> _Layout:
    dimensions = [spans(op, mesh, dimension.axes) for dimension in sharding.dim_shardings]
    return _Layout(dimensions, spans(op, mesh, sharding.replicated_axes), spans(op, mesh, sharding.unreduced_axes))


def _layouts(
    op: Operation, result: sdy.TensorShardingAttr, needs_sharding: bool = True
) -> tuple[sdy.MeshAttr, _Layout, _Layout]:
    """The mesh, and how the operand and the result lie on it."""
    operand = _operand_sharding(op)
    if operand is None and needs_sharding:
        raise op.error("needs an operand that has a sharding")
    sharding_fits(op, result, op.results[0].type)
    mesh = mesh_of(op, result)
    after = _layout(op, mesh, result)
    if operand is None:
        return mesh, _Layout([[] for _ in after.dimensions], [], []), after
    other = mesh_of(op, operand)
    if other.axes != mesh.axes or (other != mesh and not isinstance(op, sdy.CollectivePermuteOp)):
        raise op.error("needs its operand and its result to be on one mesh")
    if len(operand.dim_shardings) != len(after.dimensions):
        raise op.error("needs the shardings of its operand and its result to have one rank")
    return mesh, _layout(op, mesh, operand), after


def _expect(op: Operation, dimensions: Sequence[list[Span]], after: _Layout) -> None:
    for number, (expected, given) in enumerate(zip(dimensions, after.dimensions)):
        if expected != given:
            raise op.error(f"has an out_sharding whose dimension {number} is not what it makes of its operand's")


def _per_dimension(op: Operation, mesh: sdy.MeshAttr, lists: sdy.ListOfAxisRefListsAttr, rank: int) -> list[list[Span]]:
    if len(lists.value) != rank:
        raise op.error(f"needs a list of axes for each of its {rank} dimensions")
    return distinct_spans(op, mesh, [own.value for own in lists.value])


def _check_gathering(
    op: Operation, lists: sdy.ListOfAxisRefListsAttr, result: sdy.TensorShardingAttr
) -> tuple[list[Span], _Layout, _Layout]:
    mesh, before, after = _layouts(op, result)
    endings = _per_dimension(op, mesh, lists, len(after.dimensions))
    _expect(op, [without_ending(op, own, ending) for own, ending in zip(before.dimensions, endings)], after)
    return [span for ending in endings for span in ending], before, after


def _check_slicing(op: Operation, lists: sdy.ListOfAxisRefListsAttr, result: sdy.TensorShardingAttr) -> None:
    mesh, before, after = _layouts(op, result, needs_sharding=False)
    endings = _per_dimension(op, mesh, lists, len(after.dimensions))
    _expect(op, [joined(own + ending) for own, ending in zip(before.dimensions, endings)], after)


def _check_unreduced(op: Operation, added: list[Span], before: _Layout, after: _Layout) -> None:
    if joined(sorted(before.unreduced + added)) != after.unreduced:
        raise op.error("needs its result to be unreduced along its own axes and those of its operand")


def _ordered(op: Operation, mesh: sdy.MeshAttr, axes: sdy.AxisRefListAttr) -> list[Span]:
    [found] = distinct_spans(op, mesh, [axes.value])
    if found != sorted(found):
        raise op.error("needs its axes in the order of the mesh")
    return found


def check_all_gather(op: sdy.AllGatherOp) -> None:
    _check_gathering(op, op.gathering_axes, op.out_sharding)


def check_all_slice(op: sdy.AllSliceOp) -> None:
    _check_slicing(op, op.slicing_axes, op.out_sharding)


def check_reduce_scatter(op: sdy.ReduceScatterOp) -> None:
    _check_slicing(op, op.reduce_scatter_axes, op.out_sharding)


def check_sharded_to_unreduced(op: sdy.ShardedToUnreducedOp) -> None:
    _check_unreduced(op, *_check_gathering(op, op.axes, op.out_sharding))


def check_replicated_to_unreduced(op: sdy.ReplicatedToUnreducedOp) -> None:
    mesh, before, after = _layouts(op, op.out_sharding)
    _expect(op, before.dimensions, after)
    if not op.axes.value:
        raise op.error("needs an axis")
    _check_unreduced(op, _ordered(op, mesh, op.axes), before, after)


def check_all_reduce(op: sdy.AllReduceOp) -> None:
    mesh, before, after = _layouts(op, op.out_sharding, needs_sharding=False)
    _expect(op, before.dimensions, after)
    taken = [span for own in (*before.dimensions, before.replicated, after.unreduced) for span in own]
    if any(span.overlaps(other) for span in _ordered(op, mesh, op.reduction_axes) for other in taken):
        raise op.error(
            "cannot reduce along an axis that its operand is cut or replicated along, or that stays unreduced"
        )


def check_all_to_all(op: sdy.AllToAllOp) -> None:
    mesh, before, after = _layouts(op, op.out_sharding)
    moves, expected = op.params.value, list(before.dimensions)
    sources, targets = [move.src_dim for move in moves], [move.tgt_dim for move in moves]
    if not moves or len(set(sources + targets) & set(range(len(expected)))) < 2 * len(moves):
        raise op.error("needs one or more moves, all between different dimensions of its operand")
    if sources != sorted(sources):
        raise op.error("needs its moves in the order of their sources")
    for source, target, axes in zip(sources, targets, distinct_spans(op, mesh, [move.axes for move in moves])):
        expected[source], expected[target] = without_ending(op, expected[source], axes), joined(expected[target] + axes)
    _expect(op, expected, after)


def check_collective_permute(op: sdy.CollectivePermuteOp) -> None:
    mesh, before, after = _layouts(op, op.out_sharding)
    operand = _operand_sharding(op)
    if operand and operand.mesh_or_ref != op.out_sharding.mesh_or_ref and mesh_of(op, operand) == mesh:
        raise op.error("can only change to another mesh that has its devices in another order")
    if list(map(part_count, before.dimensions)) != list(map(part_count, after.dimensions)):
        raise op.error("needs to leave each dimension in as many parts")
