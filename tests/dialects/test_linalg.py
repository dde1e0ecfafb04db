"""Building the ops of linalg and affine from Python."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import pytest

from opweave import (
    AffineExpr,
    AffineMapAttr,
    ArrayAttr,
    Builder,
    Context,
    DenseElementsAttr,
    Error,
    FunctionType,
    MemRefType,
    Operation,
    RankedTensorType,
    Type,
    Value,
    f32,
    i8,
    i32,
    i64,
    index,
    is_equivalent,
)
from opweave_dialects import mlir22
from opweave_dialects.mlir22 import affine, arith, builtin, func, linalg, tensor

MATRIX = RankedTensorType([4, 4], f32)
ROW = RankedTensorType([4], f32)
MEMOIZED = "linalg.memoized_indexing_maps"
MATMUL_MAPS = [AffineMapAttr(3, 0, map(AffineExpr.dim, loops)) for loops in ((0, 2), (2, 1), (0, 1))]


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


def reread(module: Operation, form: str) -> Operation:
    if form == "bytecode":
        return Context(mlir22).parse_bytecode(module.to_bytecode())
    return Context(mlir22).parse(module.to_text(generic=form == "generic"))


def convolution(**options: Any) -> Operation:
    """A module with one convolution."""
    with function_of(MemRefType([None] * 3, f32)) as (buffer,):
        op = linalg.Conv1DNwcWcfOp([buffer, buffer], [buffer], **options)
    return op.parent.parent


def steps(*numbers: int) -> DenseElementsAttr:
    return DenseElementsAttr(numbers, RankedTensorType([len(numbers)], i64))


@pytest.mark.parametrize("form", ["custom", "generic", "bytecode"])
@pytest.mark.parametrize("field", ["strides", "dilations"])
@pytest.mark.parametrize("old, new", [(None, 3), (2, 3), (2, None), (-1, 2), (-2, -3)])
def test_written_maps_follow_strides_and_dilations(form: str, field: str, old: int | None, new: int | None) -> None:
    module = reread(convolution(**{field: old and [old]}), form)
    [op] = module.walk(linalg.Conv1DNwcWcfOp)
    setattr(op, field, new and steps(new))
    fresh = convolution(**{field: new and [new]})
    assert module.to_text(generic=True) == fresh.to_text(generic=True)
    assert module.to_text() == fresh.to_text()
    position, place = AffineExpr.dim(1), AffineExpr.dim(3)
    wanted = position * (new or 1) + place if field == "strides" else position + place * (new or 1)
    for written in ("generic", "bytecode"):
        [copy] = reread(module, written).walk(linalg.Conv1DNwcWcfOp)
        # MLIR trusts the attribute over the strides.
        assert copy.attributes.get(MEMOIZED, ArrayAttr(copy.indexing_maps))[0].results[1] is wanted


def test_reading_an_op_stores_no_maps() -> None:
    [op] = (module := convolution(strides=[2])).walk(linalg.Conv1DNwcWcfOp)
    module.verify()
    module.to_bytecode()
    assert MEMOIZED in module.to_text(generic=True)
    assert list(op.attributes) == ["strides"]


def test_invalid_strides_print_without_the_old_maps() -> None:
    [op] = reread(convolution(strides=[2]), "generic").walk(linalg.Conv1DNwcWcfOp)
    op.strides = steps(2, 2)
    assert '"linalg.conv_1d_nwc_wcf"' in str(op) and MEMOIZED not in str(op)


CONVERTING: dict[str, Callable[..., Any]] = {
    "copy": lambda x, out, **options: linalg.CopyOp([x], [out], **options),
    "matmul": lambda x, out, **options: linalg.MatmulOp([x, x], [out], **options),
    "contract": lambda x, out, **options: linalg.ContractOp(MATMUL_MAPS, [x, x], [out], **options),
}


@pytest.mark.parametrize("name", CONVERTING)
def test_the_body_follows_a_change_of_cast(name: str) -> None:
    with function_of(MemRefType([4, 4], i8), MemRefType([4, 4], i32)) as (x, out):
        op, fresh = CONVERTING[name](x, out), CONVERTING[name](x, out, cast="cast_unsigned")
        with op.updating_body():
            op.cast = "cast_unsigned"
    assert "arith.extui" in body_names(op) and is_equivalent(op, fresh)


@pytest.mark.parametrize("name", CONVERTING)
def test_a_body_that_belies_the_cast_is_printed(name: str) -> None:
    with function_of(MemRefType([4, 4], i8), MemRefType([4, 4], i32)) as (x, out):
        op = CONVERTING[name](x, out)
        signed_body = op.scalar_body.clone()
        op.attributes["cast"] = "cast_unsigned"
        assert "arith.extui" in op.to_text(generic=True)
        op.scalar_body.entry.erase()
        signed_body.move_blocks(op.scalar_body)
    assert f'"linalg.{name}"' in str(op) and "cast_unsigned" in str(op) and "arith.extsi" in str(op)


def test_the_body_follows_kind_and_inputs_in_two_steps() -> None:
    with function_of(ROW) as (row,):
        op = linalg.ElementwiseOp("exp", [row], [row])
        with op.updating_body():
            op.kind = linalg.ElementwiseKind.add
        with pytest.raises(Error, match="needs 2 inputs and one output"):
            op.verify()
        with op.updating_body():
            op.inputs, op.indexing_maps = [row, row], [AffineMapAttr.identity(1)] * 3
    assert body_names(op) == ["arith.addf", "linalg.yield"]


def test_a_changed_body_is_not_updated() -> None:
    with function_of(ROW) as (row,):
        op = linalg.ElementwiseOp("add", [row, row], [row])
        addition = op.region.operations[0]
        addition.set_operand(1, addition.operands[0])
        with op.updating_body():
            op.kind = linalg.ElementwiseKind.mul
    assert op.region.operations[0] is addition and '"linalg.elementwise"' in str(op)


def test_ops_do_not_share_a_body() -> None:
    with function_of(ROW) as (row,):
        first = linalg.AddOp([row, row], [row])
        first.region.operations[0].attributes["fastmath"] = "fast"
        second = linalg.AddOp([row, row], [row])
    assert '"linalg.add"' in str(first) and "= linalg.add ins" in str(second)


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
