"""Builds a chain of ops and replaces each, with opweave or xDSL. Prints the CPU seconds of the two steps."""

from __future__ import annotations

import sys
import time
from collections.abc import Iterator
from itertools import pairwise


def with_opweave(count: int) -> Iterator[None]:
    from opweave import Block, Builder, i32
    from opweave_dialects.mlir22 import arith

    yield
    block = Block([i32])
    first = value = block.arguments[0]
    with Builder(block):
        for _ in range(count):
            value = arith.AddIOp(value, first).result
    yield
    for op in block.operations:
        op.replace_with(arith.MulIOp(*op.operands))
    yield


def with_xdsl(count: int) -> Iterator[None]:
    from xdsl.builder import ImplicitBuilder
    from xdsl.dialects import arith, builtin
    from xdsl.ir import Block
    from xdsl.rewriter import Rewriter

    yield
    block = Block(arg_types=[builtin.i32])
    first = value = block.args[0]
    with ImplicitBuilder(block):
        for _ in range(count):
            value = arith.AddiOp(value, first).result
    yield
    for op in list(block.ops):
        Rewriter.replace_op(op, arith.MuliOp(*op.operands))
    yield


if __name__ == "__main__":
    steps = {"opweave": with_opweave, "xdsl": with_xdsl}[sys.argv[1]](int(sys.argv[2]))
    print(*(end - start for start, end in pairwise(time.process_time() for _ in steps)))
