"""Files in either form, and large data."""

from collections.abc import Iterator
from pathlib import Path
from random import Random


def read(path: str) -> Iterator[None]:
    from opweave import Context
    from opweave_dialects import mlir22

    context = Context(mlir22)
    yield
    module = context.parse_file(path)
    yield
    assert module.body.operations


def write_weights(kind: str, size: int, path: str) -> Iterator[None]:
    """One constant holds it all, which is the worst case for a copy on the way."""
    from opweave import Builder, DenseElementsAttr, DenseResourceElementsAttr, RankedTensorType, i8
    from opweave_dialects.mlir22 import arith, builtin

    values, type = memoryview(Random(0).randbytes(size)).cast("b"), RankedTensorType([size], i8)
    with Builder((module := builtin.ModuleOp()).body):
        if kind == "dense":
            arith.ConstantOp(DenseElementsAttr(values, type))
        else:
            arith.ConstantOp(DenseResourceElementsAttr.from_values("weights", values, type))
    Path(path).write_bytes(module.to_bytecode())
    yield


def through_numpy(count: int) -> Iterator[None]:
    """A copy into bytes and one into an array; then into an attribute, then out into an array that can be changed."""
    import numpy

    from opweave import DenseElementsAttr

    array = numpy.random.default_rng(0).random(count, numpy.float32)
    # What the first use imports is no part of the cost.
    numpy.array(DenseElementsAttr(array[:2]))
    yield
    packed = array.tobytes()
    yield
    copy = array.copy()
    yield
    dense = DenseElementsAttr(array)
    yield
    back = numpy.array(dense)
    yield
    assert numpy.array_equal(back, copy) and dense.data == packed
