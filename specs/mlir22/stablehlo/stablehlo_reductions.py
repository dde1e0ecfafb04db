"""The regions that combine elements, and the short form of stablehlo.reduce."""

from __future__ import annotations

from collections.abc import Sequence
from inspect import signature
from typing import Any

from opweave import (
    Builder,
    Error,
    FloatType,
    Location,
    Operation,
    Parser,
    Printer,
    RankedTensorType,
    Region,
    Type,
    Value,
    shapes,
)
from opweave.arguments import require
from opweave.queries import element_of, types_of
from opweave.shapes import Size

from . import stablehlo
from .stablehlo_quantization import expressed, is_quantized
from .stablehlo_types import bits_of, cached, extents_of, ranked, returned, scalar_of, tensor_of
from .stablehlo_windows import window_positions, windowed_types


def _both_floats(a: Type, b: Type) -> bool:
    return isinstance(element_of(a), FloatType) and isinstance(element_of(b), FloatType)


def _alike(a: Type, b: Type) -> bool:
    """Whether two tensors may differ only in the precision of their floats."""
    return shapes.match(ranked(a).shape, ranked(b).shape) and (element_of(a) is element_of(b) or _both_floats(a, b))


def _widens(narrow: Type, wide: Type) -> bool:
    a, b = element_of(narrow), element_of(wide)
    if type(a) is not type(b) or (is_quantized(a) and expressed(a) is not expressed(b)):
        return False
    return isinstance(a, FloatType) or bits_of(a) <= bits_of(b)


def _is_among(shape: Sequence[Size], sizes: Sequence[Size]) -> bool:
    rest = iter(sizes)
    return all(any(shapes.agree(size, other) for other in rest) for size in shape)


@cached
def _check_column(
    given: Type, start: Type, accumulator: Type, element: Type, made: Type, kept: tuple[Size, ...]
) -> None:
    if not (_alike(made, accumulator) and _alike(made, element) and element_of(made) is element_of(accumulator)):
        raise Error(f"needs its region to take the type that it returns, {made}")
    if not shapes.match(ranked(start).shape, ranked(made).shape) or not _widens(start, made):
        raise Error(f"needs its region to return {start} or a wider type, not {made}")
    if not _widens(given, element):
        raise Error(f"needs its region to take {element_of(given)} or a wider type, not {element_of(element)}")
    if not _is_among(ranked(element).shape, kept):
        raise Error(f"cannot give its region parts of the shape of {element}")


def check_reducer(region: Region, inputs: Sequence[Type], starts: Sequence[Type], kept: Sequence[Size] = ()) -> None:
    """The region may work on whole tensors, whose sizes are among those that are `kept`."""
    count, taken, made = len(inputs), types_of(region.arguments), returned(region)
    if len(taken) != 2 * count or len(made) != count:
        raise Error(f"needs its region to take {2 * count} tensors and to return {count}")
    for column in zip(inputs, starts, taken, taken[count:], made):
        _check_column(*column, tuple(kept))


def accumulated(types: Sequence[Type], region: Region) -> list[Type]:
    """These tensors with the elements that the region returns."""
    made = returned(region)
    if len(made) < len(types):
        raise Error("needs its region to return a value for each input")
    return [ranked(type).with_element_type(element_of(other)) for type, other in zip(types, made)]


@cached
def _reduced_type(type: Type, element: Type, dimensions: tuple[int, ...]) -> RankedTensorType:
    extents = extents_of(type)
    if not shapes.are_axes(dimensions, len(extents)):
        raise Error(f"needs different dimensions of {type}, not {list(dimensions)}")
    return tensor_of(shapes.without(extents, dimensions), element)


def reduced_types(types: Sequence[Type], dimensions: Sequence[int]) -> list[RankedTensorType]:
    return [_reduced_type(types[0], element_of(type), tuple(dimensions)) for type in types]


def check_reduce(op: stablehlo.ReduceOp) -> None:
    inputs = types_of(op.inputs)
    kept = reduced_types(inputs, op.dimensions)[0].shape
    check_reducer(op.body, inputs, types_of(op.init_values), kept)


def check_reduce_window(op: stablehlo.ReduceWindowOp) -> None:
    inputs = types_of(op.inputs)
    windowed_types(inputs, op.window_dimensions, op.window_strides, op.padding, op.base_dilations, op.window_dilations)
    check_reducer(op.body, inputs, types_of(op.init_values), op.window_dimensions)


def check_select_and_scatter(op: stablehlo.SelectAndScatterOp) -> None:
    given, source = op.operand.type, op.source.type
    scalar = scalar_of(given)
    if len(op.compared) != 2 or not all(_alike(value.type, scalar) for value in op.compared):
        raise Error(f"needs its first region to take two of {scalar}")
    check_reducer(op.scatter, [source], [op.init_value.type])
    positions = window_positions(extents_of(given), op.window_dimensions or (), op.window_strides, op.padding)
    if not _alike(source, expected := tensor_of(positions, given.element_type)):
        raise Error(f"needs a source like {expected}")


@cached
def _symmetric_ops() -> dict[str | None, type[Operation]]:
    classes = stablehlo.AddOp, stablehlo.MulOp, stablehlo.MaxOp, stablehlo.MinOp
    return {op.NAME: op for op in (*classes, stablehlo.AndOp, stablehlo.OrOp, stablehlo.XorOp)}


def can_apply(name: str | None) -> bool:
    return name in _symmetric_ops()


def applied_op(body: Region, inputs: Sequence[Type]) -> str | None:
    """The name of the op, if the region does nothing but apply a symmetric one to two elements."""
    ops = body.operations
    if len(ops) != 2 or not inputs or not can_apply(ops[0].name):
        return None
    op, end = ops
    if op.operands != tuple(body.arguments) or end.operands != op.results or not isinstance(end, stablehlo.ReturnOp):
        return None
    scalar = scalar_of(inputs[0])
    if op.attributes or end.attributes or any(value.type is not scalar for value in (*op.operands, *op.results)):
        return None
    return op.name


def _fill(body: Region, op_class: Any, location: Location | None = None) -> None:
    with Builder(body, location=location):
        stablehlo.ReturnOp(op_class(*body.arguments).results)


def parse_applied_body(parser: Parser, applied: str | None, inputs: Sequence[Type]) -> tuple[Any, ...]:
    """The region, its two fields of arguments, and their types."""
    if not inputs:
        raise parser.error("expected the types of the inputs")
    body = Region()
    scalar = scalar_of(inputs[0])
    first, second = body.add_block([scalar, scalar]).arguments
    _fill(body, _symmetric_ops()[applied])
    for op in body.operations:
        parser.implicit(op)
    return body, [first], [second], [scalar], [scalar]


def print_applied_body(printer: Printer, *fields: object) -> str:
    return ""


def _takes_two_values(op_class: type) -> bool:
    if not issubclass(op_class, Operation):
        return False
    try:
        signature(op_class).bind("lhs", "rhs")
    except TypeError:
        return False
    return True


def reduce_applying(
    cls: type[stablehlo.ReduceOp],
    op_class: type[Operation],
    input: Value,
    init_value: Value,
    dimensions: Sequence[int],
    *,
    location: Location | None = None,
) -> stablehlo.ReduceOp:
    """A reduction whose region is one op: `ReduceOp.applying(AddOp, x, zero, [0])`."""
    if not _takes_two_values(require(op_class, type, "op_class")):
        raise Error(f"'op_class' needs the class of an op that is made from two values, not {op_class.__name__}")
    op = cls(dimensions, [input], [init_value], location=location)
    _fill(op.body, op_class, op.explicit_location)
    return op
