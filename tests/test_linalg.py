"""Building the ops of linalg and affine from Python."""

from collections.abc import Iterator
from contextlib import contextmanager

import pytest

from opweave import (
    AffineExpr,
    AffineMapAttr,
    Builder,
    Context,
    Error,
    FunctionType,
    MemRefType,
    RankedTensorType,
    Type,
    Value,
    f32,
    i8,
    i32,
    index,
)
from opweave_dialects import mlir22
from opweave_dialects.mlir22 import affine, arith, builtin, func, linalg, tensor

MATRIX = RankedTensorType([4, 4], f32)
ROW = RankedTensorType([4], f32)


@contextmanager
def function_of(*types: Type) -> Iterator[tuple[Value, ...]]:
    """What is built inside has to verify, and to come back from its text."""
    module = builtin.ModuleOp()
    with Builder(module.body):
        function = func.FuncOp("f", FunctionType(types, []))
    with Builder(function.body):
        yield function.arguments
        func.ReturnOp()
    module.verify()
    assert Context(mlir22).parse(module.to_text()).to_text(generic=True) == module.to_text(generic=True)


def selecting(*loops: int) -> AffineMapAttr:
    return AffineMapAttr(2, 0, [AffineExpr.dim(loop) for loop in loops])


def body_names(op: linalg.LoopNest) -> list[str]:
    return [inner.name for inner in op.scalar_body.operations]


def test_matmul_builds_its_body_maps_and_result() -> None:
    with function_of(MATRIX, MATRIX, MATRIX) as (a, b, c):
        product = linalg.MatmulOp([a, b], [c])
    assert (
        str(product) == f"%0 = linalg.matmul ins(%arg0, %arg1 : {MATRIX}, {MATRIX}) outs(%arg2 : {MATRIX}) -> {MATRIX}"
    )
    assert body_names(product) == ["arith.mulf", "arith.addf", "linalg.yield"]
    assert str(product.indexing_maps[0]) == "affine_map<(d0, d1, d2) -> (d0, d2)>"
    assert [iterator.name for iterator in product.iterator_types] == ["parallel", "parallel", "reduction"]
    assert isinstance(product, tensor.DestinationStyle) and list(product.destinations) == [c]


def test_matmul_on_buffers_converts_its_inputs() -> None:
    with function_of(MemRefType([4, 4], i8), MemRefType([4, 4], i32)) as (a, c):
        product = linalg.MatmulOp([a, a], [c], cast=linalg.TypeFn.cast_unsigned)
    assert not product.results
    assert body_names(product) == ["arith.extui", "arith.extui", "arith.muli", "arith.addi", "linalg.yield"]


def test_generic_is_filled_in_a_with_block() -> None:
    with function_of(MATRIX, ROW) as (matrix, sums):
        op = linalg.GenericOp([selecting(0, 1), selecting(0)], inputs=[matrix], outputs=[sums])
        with Builder(op.region):
            element, total = op.region.arguments
            linalg.YieldOp([arith.AddFOp(element, total).result])
    assert list(op.iterator_types) == [linalg.IteratorType.parallel, linalg.IteratorType.reduction]
    assert [result.type for result in op.results] == [ROW]


def test_other_ops_need_only_the_obvious_arguments() -> None:
    with function_of(MATRIX, ROW, f32, RankedTensorType([2, 2], f32)) as (matrix, row, x, tiles):
        linalg.FillOp([x], [matrix])
        linalg.TransposeOp(matrix, matrix, [1, 0])
        linalg.BroadcastOp(row, matrix, [0])
        linalg.ElementwiseOp(linalg.ElementwiseKind.add, [row, row], [row])
        linalg.ContractOp([selecting(0, 1), selecting(1), selecting(0)], [matrix, row], [row])
        linalg.SoftmaxOp(row, row, 0)
        linalg.UnPackOp(linalg.PackOp(row, tiles, [0], [2]).result, row, [0], [2])
        mapped, reduced = linalg.MapOp(row, [row]), linalg.ReduceOp([1], [matrix], [row])
        with Builder(mapped.mapper):
            linalg.YieldOp([arith.NegFOp(mapped.input_elements[0]).result])
        with Builder(reduced.combiner):
            linalg.YieldOp([arith.AddFOp(reduced.init_elements[0], reduced.input_elements[0]).result])
    assert "linalg.map { arith.negf }" in str(mapped) and "linalg.reduce { arith.addf }" in str(reduced)


def test_maps_follow_a_change_of_strides() -> None:
    with function_of(MemRefType([None] * 3, f32)) as (buffer,):
        op = linalg.Conv1DNwcWcfOp([buffer, buffer], [buffer], strides=[2])
        op.verify()
        op.strides = linalg.Conv1DNwcWcfOp([buffer, buffer], [buffer], strides=[3]).strides
    assert "d1 * 3 + d3" in str(op.indexing_maps[0])
    assert "d1 * 3 + d3" in op.to_text(generic=True)


def test_a_changed_body_is_not_lost() -> None:
    with function_of(ROW) as (row,):
        op = linalg.AddOp([row, row], [row])
        addition = op.region.operations[0]
        addition.set_operand(1, addition.operands[0])
    assert '"linalg.add"' in str(op)


def test_a_body_that_cannot_be_built_is_refused() -> None:
    with function_of(RankedTensorType([4], i32)) as (numbers,):
        with pytest.raises(Error, match="cannot apply 'exp' to i32"):
            linalg.ExpOp([numbers], [numbers])
        with pytest.raises(Error, match="needs 2 inputs and one output"):
            linalg.MatmulOp([numbers], [numbers])


def test_affine_loops_take_numbers_and_values() -> None:
    with function_of(MemRefType([None, None], f32), index) as (matrix, n):
        rows = affine.AffineForOp.between(0, n)
        with Builder(rows.region):
            triangle = affine.AffineForOp.between(0, rows.induction_var, 2)
            grid = affine.AffineParallelOp.between([0, rows.induction_var], [4, n])
        with Builder(triangle.region):
            i, j = rows.induction_var, triangle.induction_var
            affine.AffineStoreOp(affine.AffineLoadOp(matrix, [i, j]), matrix, [j, i])
            affine.AffineDmaStartOp.between(matrix, [i, j], matrix, [j, i], matrix, [i, j], n)
            affine.AffineDmaWaitOp(matrix, n, [i, j])
    assert str(rows).startswith("affine.for %arg2 = 0 to %arg1 {")
    assert "= 0 to affine_map<(d0) -> (d0)>(%arg2) step 2" in str(triangle)
    assert "= (0, %arg2) to (4, symbol(%arg1))" in str(grid)
