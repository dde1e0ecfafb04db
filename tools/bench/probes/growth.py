"""Loops of small questions, each of which would be quadratic if its answer looked at all of the IR."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from random import Random
from typing import TYPE_CHECKING

from .. import workloads

if TYPE_CHECKING:
    from opweave import Operation


def _built_functions(count: int) -> list[Operation]:
    """They are in one module, and each calls the one before."""
    from opweave import Builder, FunctionType, i32
    from opweave_dialects.mlir22 import arith, builtin, func

    module = builtin.ModuleOp()
    with Builder(module.body):
        for n in range(count):
            function = func.FuncOp(f"f{n}", FunctionType([i32], [i32]))
            with Builder(function.body):
                twice = arith.AddIOp(*function.arguments * 2)
                func.ReturnOp(func.CallOp(f"f{max(0, n - 1)}", [twice], [i32]).results)
    return module.body.operations


def _parsed(lines: Iterable[str], verified: bool = True) -> Operation:
    from opweave import Context
    from opweave_dialects import mlir22

    return Context(mlir22).parse("\n".join(lines), verified=verified)


def verify_functions(count: int) -> Iterator[None]:
    functions = _built_functions(count)
    yield
    for function in functions:
        function.verify()
    yield


def print_functions(count: int) -> Iterator[None]:
    functions = _built_functions(count)
    yield
    for function in functions:
        str(function)
    yield


def print_ops(count: int) -> Iterator[None]:
    ops = [op for op in _parsed(workloads.long_block(count, Random(0))).walk() if not op.regions]
    yield
    for op in ops:
        str(op)
    yield


def look_up_absent(count: int) -> Iterator[None]:
    functions = _built_functions(count)
    yield
    for n, function in enumerate(functions):
        function.lookup(f"absent{n}")
    yield


def index_values(count: int) -> Iterator[None]:
    from opweave import DenseElementsAttr, RankedTensorType, i32

    dense = DenseElementsAttr(list(range(count)), RankedTensorType([count], i32))
    yield
    for n in range(count):
        dense.values[n]
    yield


def predecessors(count: int) -> Iterator[None]:
    module = _parsed(workloads.many_blocks(count, Random(0)))
    blocks = [block for op in module.walk() for region in op.regions for block in region.blocks]
    yield
    sum(len(block.predecessors) for block in blocks)
    yield


def block_addresses(count: int) -> Iterator[None]:
    module = _parsed(workloads.many_block_addresses(count, Random(0)), verified=False)
    yield
    module.verify()
    yield


LOOPS: dict[str, tuple[Callable[[int], Iterator[None]], int]] = {
    "verify() of each function": (verify_functions, 2_000),
    "str() of each function": (print_functions, 2_000),
    "str() of each op": (print_ops, 5_000),
    "lookup() of absent names": (look_up_absent, 5_000),
    "values[i] of each element": (index_values, 100_000),
    "predecessors of each block": (predecessors, 5_000),
    "verify() of block addresses": (block_addresses, 2_000),
}
