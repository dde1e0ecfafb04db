"""Gives each matrix its shape, once the calls are inlined."""

from __future__ import annotations

from opweave import Error, Operation, RankedTensorType, ShapedType, Type, Value, attach_interface, f64
from opweave_dialects.mlir22 import arith, builtin

from . import arr


def shape(matrix: Value) -> list[int]:
    if not isinstance(matrix.type, ShapedType) or not matrix.type.has_static_shape:
        raise Error(f"cannot work out the shape of {matrix}")
    return [size for size in matrix.type.shape if size is not None]


def transposed_type(op: arr.TransposeOp) -> Type:
    return RankedTensorType(shape(op.input)[::-1], f64)


def product_type(op: arr.MatmulOp) -> Type:
    (rows, inner), (other, columns) = shape(op.lhs), shape(op.rhs)
    if inner != other:
        raise op.error(f"cannot multiply {inner} columns by {other} rows")
    return RankedTensorType([rows, columns], f64)


# Inlining puts a cast where a matrix goes into a function that takes any shape.
@attach_interface(arith.AddFOp, arith.SubFOp, arith.MulFOp, builtin.UnrealizedConversionCastOp)
class KeepsShape(arr.InfersShape):
    def inferred_type(self) -> Type:
        return self.operands[0].type


def infer(module: Operation) -> None:
    for op in module.walk(arr.InfersShape):
        op.results[0].set_type(op.inferred_type())
