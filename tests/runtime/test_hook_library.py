"""opweave.queries, opweave.arguments, and the questions that affine maps answer."""

import pytest

from opweave import AffineExpr, AffineMapAttr, Context, Error, IntegerAttr, VectorType, arguments, f32, i32, queries
from opweave_dialects import mlir22
from opweave_dialects.mlir22 import arith, func, scf, tosa

TEXT = """
func.func @f(%c: i1) -> tensor<1xi32> {
  %seven = arith.constant 7 : i32
  %dense = "tosa.const"() <{values = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
  scf.if %c {
    %sum = arith.addi %seven, %seven : i32
  }
  return %dense : tensor<1xi32>
}
"""


@pytest.fixture
def module():
    return Context(mlir22).parse(TEXT)


def test_a_constant_is_read_through_its_interface(module):
    [seven], [dense], [total] = (module.walk(cls) for cls in (arith.ConstantOp, tosa.ConstOp, arith.AddIOp))
    assert queries.constant(seven.result) is IntegerAttr(7, i32)
    assert queries.constant(dense.results[0]).values == [3]
    assert queries.constant(total.result) is None
    assert [queries.known_integer(op.results[0]) for op in (seven, dense, total)] == [7, None, None]


def test_a_constant_that_lacks_its_attribute_has_no_value(module):
    [dense] = module.walk(tosa.ConstOp)
    del dense.attributes["values"]
    assert queries.constant(dense.results[0]) is None


def test_the_ops_around_an_op(module):
    [total] = module.walk(arith.AddIOp)
    assert [type(op) for op in queries.ancestors(total)] == [scf.IfOp, func.FuncOp, type(module)]
    assert queries.nearest(total, lambda op: op.has_trait("function")).sym_name == "f"
    assert queries.nearest(module, bool) is None
    assert queries.root_of(total) is queries.root_of(module) is module


def test_types(module):
    [total] = module.walk(arith.AddIOp)
    assert queries.types_of(total.operands) == [i32, i32]
    assert queries.element_of(VectorType([4], f32)) is queries.element_of(f32) is f32


def test_a_cycle_is_followed_once():
    assert queries.reachable([0], lambda n: [(n + 2) % 6]) == {0, 2, 4}


def test_arguments_are_taken_or_refused_by_name(module):
    [seven] = module.walk(arith.ConstantOp)
    assert arguments.value_of(seven, "x") is arguments.value_of(seven.result, "x") is seven.result
    assert arguments.items(range(2), "x") == (0, 1)
    for check in (arguments.value_of, arguments.items, arguments.whole):
        with pytest.raises(Error, match="'size' must be"):
            check("4", "size")
    with pytest.raises(Error, match="'size' must be a Value"):
        arguments.value_of(module, "size")


def test_affine_maps_say_what_their_results_are():
    d0, d2 = AffineExpr.dim(0), AffineExpr.dim(2)
    mixed = AffineMapAttr(3, 1, [d2, 5, d0 * 2 + d2 + AffineExpr.symbol(0)])
    assert mixed.constant_results == (None, 5, None)
    assert [result.used_dims for result in mixed.results] == [{2}, set(), {0, 2}]
    assert AffineMapAttr.projection(3, [2, 0]) is AffineMapAttr(3, 0, [d2, d0])
