"""What ops demand of the scales of quantized tensors."""

from __future__ import annotations

from opweave import Error, Operation, Type, shapes
from opweave.queries import element_of

from . import quant, stablehlo
from .stablehlo_types import cached, compatible, elements_compatible, most_static


def _quantized(type: Type) -> quant.UniformQuantizedType | None:
    element = element_of(type)
    return element if isinstance(element, quant.UniformQuantizedType) else None


def _axis(type: Type) -> int | None:
    element = _quantized(type)
    return None if element is None else element.quantized_dimension


@cached
def is_quantized(type: Type) -> bool:
    return _quantized(type) is not None


def expressed(type: Type) -> Type:
    element = _quantized(type)
    return element_of(type) if element is None else element.expressed_type


@cached
def keeps_elements(given: Type, made: Type) -> bool:
    """Scales along an axis move with that axis, so they are checked apart."""
    return element_of(given) is element_of(made) or (_axis(given) is not None and elements_compatible(given, made))


def _check_same_scales(given: Type, made: Type) -> None:
    before, after = _quantized(given), _quantized(made)
    if before is None or after is None or (_axis(given) is None) != (_axis(made) is None):
        return
    if (before.scales, before.zero_points) != (after.scales, after.zero_points):
        raise Error("cannot change scales or zero points")


def check_sum(op: stablehlo.AddOp) -> None:
    lhs, rhs, result = types = op.lhs.type, op.rhs.type, op.result.type
    if not shapes.match(rhs.shape, result.shape) or not compatible(result, most_static(lhs, rhs)):
        raise Error("needs operands and a result of compatible types")
    stored = [element.storage_type if (element := _quantized(type)) else None for type in types]
    if len(set(zip(stored, map(expressed, types)))) > 1:
        raise Error("needs operands and a result of one element type, apart from their scales")
    if {_axis(lhs), _axis(rhs)} - {None} != {_axis(result)} - {None}:
        raise Error("needs its result to be quantized along the axis of its operands")


def check_broadcast_scales(op: stablehlo.BroadcastInDimOp | stablehlo.DynamicBroadcastInDimOp) -> None:
    before, after = _quantized(op.operand.type), _quantized(op.result.type)
    if after is None or after.quantized_dimension is None:
        return
    axis = _axis(op.operand.type)
    if before is None or axis is None or op.broadcast_dimensions[axis] != after.quantized_dimension:
        raise Error("needs its result to be quantized along the axis of its operand")
    pairs = set(zip(after.scales, after.zero_points))
    if len(before.scales) == 1 and pairs != {(before.scales[0], before.zero_points[0])}:
        raise Error("needs its result to repeat the scale and zero point of its operand")


def check_reshape_scales(op: stablehlo.ReshapeOp | stablehlo.DynamicReshapeOp) -> None:
    given, made = op.operand.type, op.result.type
    _check_same_scales(given, made)
    before, after = _axis(given), _axis(made)
    if before is not None and after is not None and given.has_static_shape and made.has_static_shape:
        if shapes.multiply(*given.shape[:before]) != shapes.multiply(*made.shape[:after]):
            raise Error("cannot move elements across the quantized axis")


def check_transpose_scales(op: stablehlo.TransposeOp) -> None:
    _check_same_scales(op.operand.type, op.result.type)
    axis = _axis(op.result.type)
    if axis is not None and op.permutation[axis] != _axis(op.operand.type):
        raise Error("needs its result to be quantized along the axis of its operand")


def _check_factors(op: Operation) -> None:
    types = op.operands[0].type, op.operands[1].type, op.results[0].type
    lhs, rhs, result = map(_quantized, types)
    if lhs is None and rhs is None and result is None:
        return
    if rhs is None or (lhs is None) != (result is None):
        raise Error("needs either rhs alone to be quantized, or both operands and the result")
    if len(set(map(expressed, types))) > 1:
        raise Error("needs its operands and result to express one type")
    if lhs is not None and lhs.storage_type is not rhs.storage_type:
        raise Error("needs its operands to have one storage type")
    if rhs.quantized_dimension is None and _axis(types[2]) is not None:
        raise Error("can have a result with scales along an axis only if rhs has them")


def check_product_scales(op: stablehlo.DotGeneralOp) -> None:
    rhs = _quantized(op.rhs.type)
    if rhs is not None and any(rhs.zero_points):
        raise Error("needs the zero points of rhs to be 0")
    if _axis(op.rhs.type) in op.dot_dimension_numbers.rhs_contracting_dimensions:
        raise Error("cannot sum over the quantized axis of rhs")
    _check_factors(op)


def check_convolution_scales(op: stablehlo.ConvolutionOp | stablehlo.DynamicConvOp) -> None:
    numbers = op.dimension_numbers
    if _axis(op.rhs.type) not in (None, numbers.kernel_output_feature_dimension):
        raise Error("can have a kernel with scales only along its output features")
    if _axis(op.result.type) not in (None, numbers.output_feature_dimension):
        raise Error("can have a result with scales only along its features")
    _check_factors(op)
