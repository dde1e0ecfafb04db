"""A small language for loops over matrices. Running a Python function of it builds the IR."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from opweave import Builder, FunctionType, MemRefType, Value, index
from opweave_dialects.mlir22 import arith, func, memref, scf


@dataclass(frozen=True)
class Number:
    """An index or a float."""

    value: Value

    def __add__(self, other: Number) -> Number:
        add = arith.AddIOp if self.value.type == index else arith.AddFOp
        return Number(add(self.value, other.value).result)

    def __sub__(self, other: Number) -> Number:
        subtract = arith.SubIOp if self.value.type == index else arith.SubFOp
        return Number(subtract(self.value, other.value).result)

    def __mul__(self, other: Number) -> Number:
        multiply = arith.MulIOp if self.value.type == index else arith.MulFOp
        return Number(multiply(self.value, other.value).result)


@dataclass(frozen=True)
class Matrix:
    value: Value

    def size(self, axis: int) -> Number:
        return Number(memref.DimOp(self.value, _index(axis)).result)

    def tile(self, top: Number, left: Number, side: int) -> Matrix:
        """A view of a square, which is cut off at the edges of the matrix."""
        sizes = [arith.MinUIOp(_index(side), (self.size(axis) - at).value) for axis, at in enumerate((top, left))]
        return Matrix(memref.SubViewOp(self.value, [top.value, left.value], sizes).result)

    def __getitem__(self, at: tuple[Number, Number]) -> Number:
        return Number(memref.LoadOp(self.value, [n.value for n in at]).result)

    def __setitem__(self, at: tuple[Number, Number], number: Number) -> None:
        memref.StoreOp(number.value, self.value, [n.value for n in at])


def _index(number: int) -> Value:
    return arith.ConstantOp(number, index).result


def steps(stop: Number, step: int = 1) -> Iterator[Number]:
    """`for i in steps(n):` makes a loop. Python runs its body once, and the ops of that go into the loop."""
    loop = scf.ForOp(_index(0), stop.value, _index(step))
    with Builder(loop.region):
        yield Number(loop.induction_var)


def trace(body: Callable[..., None], *types: MemRefType) -> func.FuncOp:
    """The function of these matrices that does what `body` does."""
    function = func.FuncOp(body.__name__, FunctionType(types, []))
    with Builder(function.body):
        body(*map(Matrix, function.arguments))
        func.ReturnOp()
    return function
