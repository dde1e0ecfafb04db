"""The layouts, aliases and buffers of stablehlo.custom_call."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from opweave import DenseElementsAttr, Error, MemRefType, ShapedType, TensorType, TupleType, Type
from opweave.queries import types_of

from . import stablehlo
from .stablehlo_types import compatible, integers

# The calls that make and unmake buffers, with the types of their operands and results.
BUFFER_CALLS: dict[str, tuple[list[type[Type]], type[Type]]] = {
    "CreateBuffer": ([], MemRefType),
    "Pin": ([TensorType], MemRefType),
    "Unpin": ([MemRefType], TensorType),
}


def part_type(type: Type, path: Sequence[int]) -> Type:
    for position in path:
        if not isinstance(type, TupleType) or not 0 <= position < len(type.types):
            raise Error(f"finds no element {position} in {type}")
        type = type.types[position]
    return type


def _output_type(op: stablehlo.CustomCallOp) -> Type:
    return op.outputs[0].type if len(op.outputs) == 1 else TupleType(types_of(op.outputs))


def _check_orders(types: Sequence[Type], layouts: Sequence[DenseElementsAttr], what: str) -> None:
    if len(types) != len(layouts):
        raise Error(f"needs one layout for each {what}")
    for type, layout in zip(types, layouts):
        if isinstance(type, TupleType):
            raise Error(f"cannot give a layout to {type}")
        if isinstance(type, ShapedType) and not type.has_rank:
            continue
        if sorted(integers(layout)) != list(range(type.rank if isinstance(type, ShapedType) else 0)):
            raise Error(f"needs a layout that has each dimension of {type} once")


def check_layouts(op: stablehlo.CustomCallOp) -> None:
    if op.operand_layouts is not None and op.result_layouts is not None:
        made = _output_type(op)
        _check_orders(types_of(op.inputs), op.operand_layouts, "operand")
        _check_orders(made.types if isinstance(made, TupleType) else [made], op.result_layouts, "result")


def check_aliases(op: stablehlo.CustomCallOp) -> None:
    for alias in op.output_operand_aliases:
        if not 0 <= alias.operand_index < len(op.inputs):
            raise Error(f"has no operand {alias.operand_index} to alias")
        given = part_type(op.inputs[alias.operand_index].type, alias.operand_tuple_indices)
        made = part_type(_output_type(op), alias.output_tuple_indices)
        if given is not made:
            raise Error(f"cannot alias {given} with {made}")


def _buffer_paths(type: Type, path: tuple[int, ...] = ()) -> Iterator[tuple[int, ...]]:
    if isinstance(type, MemRefType):
        yield path
    elif isinstance(type, TupleType):
        for position, part in enumerate(type.types):
            yield from _buffer_paths(part, (*path, position))


def check_buffers(op: stablehlo.CustomCallOp) -> None:
    given, made = types_of(op.inputs), _output_type(op)
    if op.call_target_name in BUFFER_CALLS:
        takes, gives = BUFFER_CALLS[op.call_target_name]
        if len(given) != len(takes) or not all(map(isinstance, [*given, made], [*takes, gives])):
            signature = f"({', '.join(kind.__name__ for kind in takes)}) -> {gives.__name__}"
            raise Error(f"needs @{op.call_target_name} to have a type like {signature}")
        if given and not compatible(given[0], made):
            raise Error(f"needs @{op.call_target_name} to keep the shape and the element type")
        return
    aliased = [alias.output_tuple_indices for alias in op.output_operand_aliases]
    if any(path not in aliased for path in _buffer_paths(made)):
        raise Error("needs each memref among its results to alias an operand")
