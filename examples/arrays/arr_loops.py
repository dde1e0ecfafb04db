"""Converts matrices to buffers, and their ops to loops."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

import opweave as ir
from opweave_dialects.mlir22 import arith, memref, scf, vector

from . import arr
from .arr_shapes import shape


def buffer_type(type: ir.Type) -> ir.Type | None:
    return ir.MemRefType(type.shape, ir.f64) if isinstance(type, ir.RankedTensorType) else None


def new_buffer(matrix: ir.Value) -> ir.Value:
    return memref.AllocaOp(ir.MemRefType(shape(matrix), ir.f64)).result


@contextmanager
def along(buffer: ir.Value, axis: int) -> Iterator[ir.Value]:
    start, end, step = (arith.ConstantOp(n, ir.index) for n in (0, shape(buffer)[axis], 1))
    loop = scf.ForOp(start, end, step)
    with ir.Builder(loop.region):
        yield loop.induction_var


def constant(op: arith.ConstantOp) -> ir.Value | None:
    if not isinstance(op.value, ir.DenseElementsAttr):
        return None
    out = new_buffer(op.result)
    for n, number in enumerate(op.value.values):
        place = [arith.ConstantOp(k, ir.index) for k in divmod(n, shape(out)[1])]
        memref.StoreOp(arith.ConstantOp(number, ir.f64), out, place)
    return out


def elementwise(op: arith.AddFOp | arith.SubFOp | arith.MulFOp) -> ir.Value | None:
    if not isinstance(op.result.type, ir.TensorType):
        return None
    with along(out := new_buffer(op.result), 0) as i, along(out, 1) as j:
        memref.StoreOp(type(op)(memref.LoadOp(op.lhs, [i, j]), memref.LoadOp(op.rhs, [i, j])), out, [i, j])
    return out


def transpose(op: arr.TransposeOp) -> ir.Value:
    with along(out := new_buffer(op.result), 0) as i, along(out, 1) as j:
        memref.StoreOp(memref.LoadOp(op.input, [j, i]), out, [i, j])
    return out


def matmul(op: arr.MatmulOp) -> ir.Value:
    with along(out := new_buffer(op.result), 0) as i, along(out, 1) as j:
        memref.StoreOp(arith.ConstantOp(0.0, ir.f64), out, [i, j])
        with along(op.lhs, 1) as k:
            term = arith.MulFOp(memref.LoadOp(op.lhs, [i, k]), memref.LoadOp(op.rhs, [k, j]))
            memref.StoreOp(arith.AddFOp(memref.LoadOp(out, [i, j]), term), out, [i, j])
    return out


def show(op: arr.PrintOp) -> None:
    with along(op.input, 0) as i, along(op.input, 1) as j:
        vector.PrintOp(memref.LoadOp(op.input, [i, j]))
    op.erase()


def lower(module: ir.Operation) -> None:
    ir.convert(module, buffer_type, [constant, elementwise, transpose, matmul, show], illegal=["arr"])
