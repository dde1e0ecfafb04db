"""Builds a chain of ops and replaces each, with opweave, xDSL or the bindings of MLIR in jaxlib."""

from collections.abc import Iterator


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


def with_jaxlib(count: int) -> Iterator[None]:
    from jax._src.interpreters.mlir import make_ir_context
    from jaxlib.mlir import ir
    from jaxlib.mlir.dialects import arith

    with make_ir_context(), ir.Location.unknown():
        yield
        holder = ir.Operation.create("func.func", regions=1)
        block = ir.Block.create_at_start(holder.regions[0], [ir.IntegerType.get_signless(32)])
        first = value = block.arguments[0]
        with ir.InsertionPoint(block):
            for _ in range(count):
                value = arith.AddIOp(value, first).result
        yield
        for op in list(block.operations):
            op.result.replace_all_uses_with(arith.MulIOp(*op.operands, ip=ir.InsertionPoint(op)).result)
            op.erase()
        yield


def patterns_of_opweave(count: int) -> Iterator[None]:
    from opweave import Builder, FunctionType, apply_patterns, i32
    from opweave_dialects.mlir22 import arith, func

    def multiply(op: arith.AddIOp) -> arith.MulIOp:
        return arith.MulIOp(op.lhs, op.rhs)

    function = func.FuncOp("f", FunctionType([i32], []))
    first = value = function.arguments[0]
    with Builder(function.body):
        for _ in range(count):
            value = arith.AddIOp(value, first).result
    yield
    apply_patterns(function, [multiply])
    yield
    assert [op.name for op in function.body.operations] == ["arith.muli"] * count


def patterns_of_xdsl(count: int) -> Iterator[None]:
    from xdsl.builder import ImplicitBuilder
    from xdsl.dialects import arith, builtin, func
    from xdsl.pattern_rewriter import PatternRewriter, PatternRewriteWalker, RewritePattern, op_type_rewrite_pattern

    def multiply(self: object, op: arith.AddiOp, rewriter: PatternRewriter) -> None:
        rewriter.replace_op(op, arith.MuliOp(op.lhs, op.rhs))

    pattern = type("Multiply", (RewritePattern,), {"match_and_rewrite": op_type_rewrite_pattern(multiply)})
    function = func.FuncOp("f", ([builtin.i32], []))
    first = value = function.args[0]
    with ImplicitBuilder(function.body):
        for _ in range(count):
            value = arith.AddiOp(value, first).result
    module = builtin.ModuleOp([function])
    yield
    PatternRewriteWalker(pattern()).rewrite_module(module)
    yield
    assert [op.name for op in function.body.ops] == ["arith.muli"] * count
