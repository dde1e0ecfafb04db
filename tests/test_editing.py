"""Building and editing IR from Python."""

import gc
import sys
import weakref

import pytest

from opweave import (
    Block,
    Builder,
    Context,
    Error,
    FunctionType,
    IntegerAttr,
    IntegerType,
    MemRefType,
    f32,
    i1,
    i32,
    index,
)
from opweave_dialects import mlir15, mlir22
from opweave_dialects.mlir22 import arith, builtin, cf, func, llvm, memref, scf

SUM = """\
module {
  func.func @f(%arg0: i32) -> i32 {
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.addi %arg0, %c1_i32 : i32
    %1 = arith.muli %0, %0 : i32
    return %1 : i32
  }
}
"""


@pytest.fixture
def module(context):
    return context.parse(SUM)


def only(module, kind):
    [op] = module.walk(kind)
    return op


def test_constructors_infer_types_and_blocks():
    module = builtin.ModuleOp()
    with Builder(module.body):
        function = func.FuncOp("f", FunctionType([i32], [i32]))
    with Builder(function.body):
        total = arith.AddIOp(function.arguments[0], arith.ConstantOp(1, i32).result).result
        func.ReturnOp([arith.MulIOp(total, total).result])
    assert module.to_text() == SUM


def test_an_implicit_terminator_stays_last_until_it_is_replaced():
    with Builder(Block()):
        zero, start = arith.ConstantOp(0, index).result, arith.ConstantOp(0.0, f32).result
        loop = scf.ForOp(zero, zero, zero, [start])
    with Builder(loop.region):
        doubled = arith.AddFOp(loop.iter_args[0], loop.iter_args[0])
        assert [op.name for op in loop.region.entry] == ["arith.addf", "scf.yield"]
        scf.YieldOp([doubled.result])
    assert len(loop.region.operations) == 2 and loop.results[0].type is f32
    loop.verify()


def test_attributes_are_plain_values(module):
    add = only(module, arith.AddIOp)
    assert add.overflow_flags is arith.IntegerOverflowFlags.none
    add.overflow_flags = arith.IntegerOverflowFlags.nsw | arith.IntegerOverflowFlags.nuw
    assert "overflow<nsw, nuw>" in str(add)
    compare = arith.CmpIOp(add.lhs, add.rhs, arith.CmpIPredicate.slt)
    assert compare.result.type is i1 and compare.attributes["predicate"] is IntegerAttr(2)


def test_setting_a_variadic_operand_keeps_segments_in_step():
    block, target = Block([i1, i32]), Block([i32])
    branch = cf.CondBranchOp(block.arguments[0], target, target)
    branch.false_dest_operands = (block.arguments[1],)
    assert "operandSegmentSizes = array<i32: 1, 0, 1>" in branch.to_text(generic=True)
    assert block.arguments[1].users == [branch]


def test_replace_with(module):
    multiply = only(module, arith.MulIOp)
    multiply.replace_with(arith.SubIOp(multiply.lhs, multiply.rhs))
    assert module.to_text() == SUM.replace("muli", "subi")


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda add, module: add.erase(), "still in use by arith.muli"),
        (lambda add, module: add.set_operand(0, add), "use its `.result`"),
        (lambda add, module: setattr(add, "overflow_flags", "fast"), "needs its attribute 'overflowFlags'"),
        (lambda add, module: add.replace_with([]), "has 1 results, not 0"),
        (lambda add, module: add.replace_with(add.next_op), "which uses it"),
        (lambda add, module: add.parent.move_before(add), "into itself"),
        (lambda add, module: add.block.erase_argument(0), "still in use"),
    ],
)
def test_a_failed_edit_changes_nothing(module, edit, message):
    with pytest.raises(Error, match=message):
        edit(only(module, arith.AddIOp), module)
    assert module.to_text() == SUM


def test_a_failed_constructor_inserts_nothing(module):
    add = only(module, arith.AddIOp)
    with Builder.before(add), pytest.raises(Error, match="cannot work out its types"):
        memref.LoadOp(add.lhs)
    assert module.to_text() == SUM and add.lhs.users == [add]


def test_clone_and_lookup(module):
    copy = module.lookup("f").clone()
    copy.sym_name = "g"
    module.body.entry.append(copy)
    module.verify()
    assert module.lookup("g") is copy and module.lookup("h") is None
    assert str(copy) == str(module.lookup("f")).replace("@f", "@g")


def test_walk_survives_erasing(module):
    for op in module.walk((func.ReturnOp, arith.MulIOp)):
        if isinstance(op, arith.MulIOp):
            op.next_op.erase()
            op.erase()
    assert [op.name for op in module.walk()][-1] == "arith.addi"


def test_invalid_ir_is_named_and_shown():
    block = Block([i32, f32])
    add = block.append(arith.AddIOp(*block.arguments))
    with pytest.raises(Error, match="'arith.addi' needs") as caught:
        add.verify()
    assert '"arith.addi"' in str(caught.value) and caught.value.line is None
    assert str(add).startswith('%0 = "arith.addi"') and repr(add) == "<AddIOp arith.addi : (i32, f32) -> (i32)>"


def test_types_are_interned_and_immutable(context):
    assert context.parse_type("memref<4x?xf32, 3>") is MemRefType([4, None], f32, memory_space=3)
    assert llvm.PointerType(3).address_space == 3 and str(llvm.PointerType()) == "!llvm.ptr"
    with pytest.raises(AttributeError):
        i32.width = 8


def test_named_structs_belong_to_their_context():
    texts = ['!llvm.struct<"s", (i32)>', '!llvm.struct<"s", (f32)>', '!llvm.struct<"s", (ptr<struct<"s">>)>']
    contexts = [Context(mlir22), Context(mlir22), Context(mlir15)]
    assert [str(context.parse_type(text)) for context, text in zip(contexts, texts)] == texts
    with pytest.raises(Error, match="another body"):
        contexts[0].parse_type(texts[1])


def test_releases_do_not_share_types():
    assert Context(mlir15).parse_type("!llvm.ptr") is not Context(mlir22).parse_type("!llvm.ptr")


def test_parsing_leaves_the_process_as_it_was(context):
    before = gc.isenabled(), sys.getrecursionlimit()
    with pytest.raises(Error):
        context.parse("func.func")
    module = context.parse('"a.b"() : () -> i12345')
    module.to_text()
    assert (gc.isenabled(), sys.getrecursionlimit()) == before
    reference = weakref.ref(IntegerType(12345))
    del module
    gc.collect()
    assert reference() is None
