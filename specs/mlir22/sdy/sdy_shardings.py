"""Whether a sharding fits its mesh, its value and the manual computations around it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from opweave import Operation, ShapedType, SymbolRefAttr, TupleType, Type
from opweave.queries import ancestors, types_of

from . import sdy
from .sdy_axes import distinct_spans


def find_mesh(op: Operation, sharding: sdy.TensorShardingAttr) -> sdy.MeshAttr | None:
    mesh: object = sharding.mesh_or_ref
    if isinstance(mesh, SymbolRefAttr):
        # The op that names the mesh may not have been verified yet.
        named = op.lookup(mesh)
        mesh = named.attributes.get("mesh") if isinstance(named, sdy.MeshOp) else None
    return mesh if isinstance(mesh, sdy.MeshAttr) else None


def mesh_of(op: Operation, sharding: sdy.TensorShardingAttr) -> sdy.MeshAttr:
    if (mesh := find_mesh(op, sharding)) is None:
        raise op.error(f"has a sharding over {sharding.mesh_or_ref}, which is no sdy.mesh")
    return mesh


def manual_axes_around(op: Operation) -> set[str]:
    computations = [outer for outer in ancestors(op) if isinstance(outer, sdy.ManualComputationOp)]
    return {name for computation in computations for name in computation.manual_axes.value}


def _rank_to_shard(op: Operation, type: Type | None) -> int | None:
    """None for what has no shape."""
    if isinstance(type, TupleType):
        if len(type.types) != 1:
            raise op.error(f"cannot have a sharding for {type}, which has not exactly one member")
        type = type.types[0]
    if not isinstance(type, ShapedType):
        return None
    if not type.has_rank:
        raise op.error(f"cannot have a sharding for {type}, which has no rank")
    return type.rank


def _check_axes(op: Operation, mesh: sdy.MeshAttr, sharding: sdy.TensorShardingAttr) -> None:
    lists = [*(one.axes for one in sharding.dim_shardings), sharding.replicated_axes, sharding.unreduced_axes]
    found = distinct_spans(op, mesh, lists)
    if any(own != sorted(own) for own in found[-2:]):
        raise op.error("needs replicated and unreduced axes in the order of the mesh")
    axes, spans = [axis for own in lists for axis in own], [span for own in found for span in own]
    for axis, span in zip(axes, spans):
        part, size = axis.sub_axis_info, mesh.axes[span.axis].size
        if part is not None and not (part.pre_size > 0 and 1 < part.size < size and size % span.end == 0):
            raise op.error(f"has ({part.pre_size}){part.size}, which is no proper factor of the axis '{axis.name}'")
    if any(first.overlaps(second) for first, second in pairwise(sorted(spans))):
        raise op.error("has a sharding with overlapping parts of an axis")
    if taken := manual_axes_around(op).intersection(axis.name for axis in axes):
        raise op.error(f"cannot shard along '{min(taken)}' inside a computation that is manual along it")


def sharding_fits(op: Operation, sharding: sdy.TensorShardingAttr, type: Type | None) -> bool:
    """Raises the reason if it does not."""
    mesh, dimensions = mesh_of(op, sharding), sharding.dim_shardings
    rank = None if mesh.is_maximal else _rank_to_shard(op, type)
    if rank is None:
        if dimensions or sharding.replicated_axes or sharding.unreduced_axes:
            raise op.error("needs a sharding without dimensions and axes for one device, or for what has no shape")
        return True
    if len(dimensions) != rank:
        raise op.error(f"has a sharding of {len(dimensions)} dimensions for {type}")
    for dimension in dimensions:
        if dimension.priority is not None and (dimension.priority < 0 or (dimension.is_closed and not dimension.axes)):
            raise op.error("can only give a priority, from 0, to a dimension that is open or has axes")
    _check_axes(op, mesh, sharding)
    return True


def shardings_fit(op: Operation, per_value: sdy.TensorShardingPerValueAttr, types: Sequence[Type]) -> bool:
    """Raises the reason if they do not. An op without values may still say where it runs."""
    if not types and len(per_value.shardings) == 1:
        return sharding_fits(op, per_value.shardings[0], None)
    if len(per_value.shardings) != len(types):
        raise op.error(f"has {len(per_value.shardings)} shardings for {len(types)} values")
    return all(sharding_fits(op, sharding, type) for sharding, type in zip(per_value.shardings, types))


def check_result_shardings(op: Operation, per_value: sdy.TensorShardingPerValueAttr) -> None:
    shardings_fit(op, per_value, types_of(op.results))
