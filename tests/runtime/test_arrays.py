"""Dense attributes to and from numpy arrays and other buffers."""

import array
import ctypes
import subprocess
import sys

import ml_dtypes
import numpy as np
import pytest

import opweave as ir
from opweave import DenseElementsAttr, DenseResourceElementsAttr, Error, RankedTensorType, f32, i32
from opweave_dialects.mlir22 import arith

ELEMENTS = {"bool": "i1", "int8": "i8", "uint16": "ui16", "int32": "i32", "uint64": "ui64", "float16": "f16"}
ELEMENTS |= {"float32": "f32", "float64": "f64", "complex64": "complex<f32>", "bfloat16": "bf16", "int4": "i4"}
ELEMENTS |= {"uint2": "ui2", "float8_e4m3fn": "f8E4M3FN", "float8_e5m2": "f8E5M2", "float4_e2m1fn": "f4E2M1FN"}
GRID = np.arange(6, dtype=np.int32).reshape(2, 3)


@pytest.mark.parametrize(("dtype", "element"), ELEMENTS.items())
def test_each_dtype_comes_back(context, dtype, element):
    if dtype != "bool" and not (hasattr(np, dtype) or hasattr(ml_dtypes, dtype)):
        pytest.skip("this ml_dtypes cannot make such an array")
    given = np.array([[0, 1], [2, 3 if dtype[0] == "u" else -3]]).astype(getattr(ml_dtypes, dtype, dtype))
    dense = DenseElementsAttr(given)
    assert str(dense.type) == f"tensor<2x2x{element}>" and context.parse_attribute(str(dense)) is dense
    assert dense is DenseElementsAttr(given.tolist(), dense.type)
    back = np.asarray(dense)
    assert back.dtype == given.dtype and back.tolist() == given.tolist()


@pytest.mark.parametrize(
    "given",
    [
        np.asfortranarray(GRID),
        GRID.T.copy().T,
        GRID[::-1].copy()[::-1],
        np.repeat(GRID, 2, axis=1)[:, ::2],
        GRID.astype(">i4"),
        memoryview(GRID),
        memoryview(np.asfortranarray(GRID)),
        memoryview(GRID.astype(">i4")),
        (ctypes.c_int32 * 3 * 2)((0, 1, 2), (3, 4, 5)),
    ],
)
def test_any_order_gives_the_same(given):
    assert str(DenseElementsAttr(given)) == "dense<[[0, 1, 2], [3, 4, 5]]> : tensor<2x3xi32>"


@pytest.mark.parametrize(
    ("given", "element", "text"),
    [
        (array.array("f", [1, 2]), None, "dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>"),
        (b"\1\xff", None, "dense<[1, 255]> : tensor<2xui8>"),
        (np.float32(2), None, "dense<2.000000e+00> : tensor<f32>"),
        (np.zeros((0, 3), np.int8), None, "dense<> : tensor<0x3xi8>"),
        (np.broadcast_to(np.int8(7), (9, 9)), None, "dense<7> : tensor<9x9xi8>"),
        (np.frombuffer(b"\0\2", bool), None, "dense<[false, true]> : tensor<2xi1>"),
        (np.array([1, 2]), ir.index, "dense<[1, 2]> : tensor<2xindex>"),
        (np.array([1, 255]), ir.i8, "dense<[1, -1]> : tensor<2xi8>"),
        (np.array([1, -2]), ir.IntegerType(7), "dense<[1, -2]> : tensor<2xi7>"),
        (np.array([1, 2]), ir.bf16, "dense<[1.000000e+00, 2.000000e+00]> : tensor<2xbf16>"),
        (np.array([1, 2], ml_dtypes.bfloat16), f32, "dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>"),
        ([np.int8(1), np.int64(2)], i32, "dense<[1, 2]> : tensor<2xi32>"),
        (np.int64(3), i32, "dense<3> : tensor<2xi32>"),
    ],
)
def test_values_are_converted(context, given, element, text):
    assert DenseElementsAttr(given, element and RankedTensorType([2], element)) is context.parse_attribute(text)


@pytest.mark.parametrize(
    "given", [np.full(6, 0.5), np.full(6, 2**40), GRID.T, np.arange(5), np.full(6, 1j), GRID.T.tolist(), [[0], [1] * 5]]
)
def test_what_does_not_fit_is_refused(given):
    with pytest.raises(Error):
        DenseElementsAttr(given, RankedTensorType([2, 3], i32))


def test_masked_items_are_refused():
    with pytest.raises(Error, match="masked"):
        DenseElementsAttr(np.ma.array([1, 2], mask=[False, True]))
    assert DenseElementsAttr(np.ma.array([1, 2], mask=[False, False])) is DenseElementsAttr(np.array([1, 2]))


def test_rows_may_be_lists_tuples_or_arrays():
    for rows in (GRID.tolist(), list(GRID), [(0, 1, 2), (3, 4, 5)]):
        assert DenseElementsAttr(rows, RankedTensorType([2, 3], i32)) is DenseElementsAttr(GRID)


def test_neither_side_can_change_the_other():
    dense = DenseElementsAttr(given := np.arange(100))
    given[0] = np.array(dense)[1] = dense.values[2] = 9
    assert dense.values[:3] == [0, 1, 2] and not np.asarray(dense).flags.writeable


def test_reading_makes_no_copy(context):
    dense = DenseElementsAttr(GRID)
    assert np.shares_memory(np.asarray(dense), np.asarray(dense))
    splat = np.asarray(context.parse_attribute("dense<7> : tensor<100000x100000xi8>"))
    assert splat.shape == (100000, 100000) and splat[-1, -1] == 7


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("dense<[-1, 5]> : vector<2xi7>", [-1, 5]),
        ("dense<> : tensor<0xf32>", []),
        (f"dense<[{2**100}, 1]> : tensor<2xi128>", [2**100, 1]),
        ("dense<(1, 2)> : tensor<1xcomplex<i8>>", [1 + 2j]),
        ('dense<["a", "b"]> : tensor<2x!a.b>', ["a", "b"]),
    ],
)
def test_other_elements_give_arrays_too(context, text, values):
    assert np.asarray(context.parse_attribute(text)).tolist() == values


def test_numpy_scalars_are_numbers():
    assert ir.IntegerAttr(np.uint8(3), i32) is ir.IntegerAttr(3, i32)
    assert ir.FloatAttr(ml_dtypes.bfloat16(0.5), f32) is ir.FloatAttr(np.float32(0.5), f32) is ir.FloatAttr(0.5, f32)
    assert [type(size) for size in ir.MemRefType(np.array([41, 43]), f32).shape] == [int, int]
    assert arith.ConstantOp(np.float32(0.5), f32).value is ir.FloatAttr(0.5, f32)
    assert ir.DenseArrayAttr(np.arange(2), i32).value == (0, 1)
    assert str(np.int64(2) * ir.AffineExpr.dim(0)) == "d0 * 2"
    assert arith.ConstantOp(GRID).result.type is RankedTensorType([2, 3], i32)


def test_resources_are_made_and_read(context):
    made = DenseResourceElementsAttr.from_values("weights", GRID)
    text = arith.ConstantOp(made).to_text()
    assert 'weights: "0x040000000000000001000000' in text
    read = context.parse(text).body.entry.first_op.value
    assert np.array_equal(read, GRID) and read.values == [*range(6)] and read.data == GRID.tobytes()


def test_a_resource_without_data_says_so(context):
    missing = context.parse_attribute("dense_resource<__elided__> : tensor<2xi32>")
    with pytest.raises(Error, match="does not hold"):
        np.asarray(missing)


def test_numpy_is_optional():
    program = "import sys, opweave; print(opweave.DenseElementsAttr(b'ab').values, 'numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "[97, 98] False\n"
