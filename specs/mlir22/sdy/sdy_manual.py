"""The types that the body of a manual computation sees."""

from __future__ import annotations

from collections.abc import Sequence

from opweave import Error, Operation, RankedTensorType, ShapedType, Type, Value
from opweave.queries import types_of

from . import sdy
from .sdy_axes import part_count, spans
from .sdy_shardings import manual_axes_around, mesh_of, shardings_fit


def _local_type(op: Operation, type: Type, sharding: sdy.TensorShardingAttr, manual: Sequence[str]) -> Type:
    if not isinstance(type, ShapedType) or not type.has_rank:
        return type
    mesh, shape = mesh_of(op, sharding), list(type.shape)
    for number, (size, dimension) in enumerate(zip(type.shape, sharding.dim_shardings)):
        cutting = [axis for axis in dimension.axes if axis.name in manual]
        if cutting != list(dimension.axes[: len(cutting)]):
            raise op.error("needs the manual axes of a dimension to come before its other axes")
        parts = max(part_count(spans(op, mesh, cutting)), 1)
        if size is not None and size % parts:
            raise op.error(f"cannot cut a dimension of {size} into {parts} equal parts")
        shape[number] = None if size is None else size // parts
    return RankedTensorType(shape, type.element_type)


def local_types(
    tensors: Sequence[Value], per_value: sdy.TensorShardingPerValueAttr, manual: sdy.ManualAxesAttr
) -> list[Type]:
    """For the constructor, which finds the mesh from where each operand is defined."""
    types = []
    for value, sharding in zip(tensors, per_value.shardings):
        place = value.defining_op or (value.block.parent if value.block else None)
        if place is None:
            raise Error("the mesh cannot be found from an operand that is in no op; give the types of the arguments")
        types.append(_local_type(place, value.type, sharding, manual.value))
    return types


def _check_side(
    op: sdy.ManualComputationOp, outer: Sequence[Value], inner: Sequence[Value], all: sdy.TensorShardingPerValueAttr
) -> None:
    shardings_fit(op, all, types_of(outer))
    if len(inner) != len(outer):
        raise op.error(f"has {len(outer)} values where its body has {len(inner)}")
    for whole, part, sharding in zip(outer, inner, all.shardings):
        expected = _local_type(op, whole.type, sharding, op.manual_axes.value)
        if isinstance(expected, ShapedType) and part.type != expected:
            raise op.error(f"needs its body to have {expected} for {whole.type}, not {part.type}")


def check_manual_computation(op: sdy.ManualComputationOp) -> None:
    manual, ending = op.manual_axes.value, op.body.entry.last_op
    shardings = [*op.in_shardings.shardings, *op.out_shardings.shardings]
    if taken := manual_axes_around(op).intersection(manual):
        raise op.error(f"is inside a computation that is already manual along '{min(taken)}'")
    if manual and not shardings and ending is not None and ending.previous_op is not None:
        raise op.error("needs a sharding that names the mesh of its manual axes")
    _check_side(op, op.operands, op.body.entry.arguments, op.in_shardings)
    _check_side(op, op.results, ending.operands if ending else (), op.out_shardings)
    if manual and shardings:
        meshes = {mesh_of(op, sharding) for sharding in shardings} - {sdy.MeshAttr()}
        if len(meshes) > 1:
            raise op.error("needs all its shardings to be over one mesh")
        if unknown := set(manual).difference(axis.name for mesh in meshes for axis in mesh.axes):
            raise op.error(f"is manual along '{min(unknown)}', which its mesh does not have")
