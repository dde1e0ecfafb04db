"""Building and editing IR from Python."""

import asyncio
import gc
import sys
import weakref

import pytest

from opweave import (
    AffineExpr,
    AffineMapAttr,
    Block,
    Builder,
    Context,
    DenseElementsAttr,
    Error,
    FileLoc,
    FunctionType,
    IntegerAttr,
    IntegerType,
    MemRefType,
    UnregisteredOp,
    VectorType,
    f16,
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
        (lambda add, module: add.set_operand(0, module), "must be a Value"),
        (lambda add, module: add.set_operand(7, add.lhs), "'position' is 7"),
        (lambda add, module: Builder(module), "'place' must be a Block or a Region"),
        (lambda add, module: add.attributes.update(a=1, b=None), "'b' must be an attribute"),
        (lambda add, module: add.result.replace_all_uses_with(add.lhs, except_in=[add.lhs]), "'except_in'"),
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
    with Builder.before(add), pytest.raises(Error, match="to be a MemRefType, not i32"):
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


def block_of(names):
    block = Block()
    return block, *(block.append(new(name)) for name in names)


def new(name):
    return UnregisteredOp(f"t.{name}")


def order(block):
    return "".join(op.name[2:] for op in block)


def test_an_op_stands_for_its_one_result(module):
    add, multiply = only(module, arith.AddIOp), only(module, arith.MulIOp)
    multiply.set_operand(0, add.previous_op)
    multiply.rhs = add.previous_op
    assert multiply.operands == (add.rhs, add.rhs)
    with pytest.raises(Error, match="use one of its `.results`"):
        multiply.set_operand(0, UnregisteredOp("a.b", result_types=[i32, i32]))


@pytest.mark.parametrize(
    ("edit", "visited", "left"),
    [
        (lambda op, last: op.move_before(last), "abcd", "abcd"),
        (lambda op, last: op.block.append(op), "abcd", "abcd"),
        (lambda op, last: op.block.prepend(op), "abcd", "dcba"),
        (lambda op, last: (op.next_op.erase(), op.erase()) if op.name == "t.a" else None, "acd", "cd"),
        (lambda op, last: new("x").move_after(op), "abcd", "axbxcxdx"),
        (lambda op, last: op.replace_with(new("x")), "abcd", "xxxx"),
        (lambda op, last: Block().append(last), "abc", "abc"),
    ],
)
def test_a_loop_visits_each_op_once_whatever_it_edits(edit, visited, left):
    block, *_, last = block_of("abcd")
    seen = ""
    for _, op in zip(range(20), block):
        seen += op.name[2:]
        edit(op, last)
    assert (seen, order(block)) == (visited, left)


@pytest.mark.parametrize(
    ("place", "edit", "expected"),
    [
        (lambda a, b: Builder.after(a), lambda a, b, n: Block().append(b), "axyc"),
        (lambda a, b: Builder.after(a), lambda a, b, n: a.erase(), "xybc"),
        (lambda a, b: Builder.after(a), lambda a, b, n: a.replace_with(n), "nxybc"),
        (lambda a, b: Builder.before(b), lambda a, b, n: b.replace_with(n), "axync"),
        (lambda a, b: Builder.before(b), lambda a, b, n: b.replace_with(new("n")), "anxyc"),
        (lambda a, b: Builder.before(b), lambda a, b, n: (b.erase(), a.erase()), "xyc"),
        (lambda a, b: Builder.at_start(a.block), lambda a, b, n: a.replace_with(n), "xynbc"),
        (lambda a, b: Builder.at_start(a.block), lambda a, b, n: new("n").erase(), "xyabc"),
    ],
)
def test_a_builder_keeps_its_place(place, edit, expected):
    block, a, b, _ = block_of("abc")
    unplaced = new("n")
    with place(a, b):
        edit(a, b, unplaced)
        new("x"), new("y")
    assert order(block) == expected


def test_a_task_stops_inserting_when_its_builder_has_ended():
    async def make(name):
        return new(name)

    async def main():
        with Builder(block):
            await asyncio.create_task(make("a"))
            late = asyncio.create_task(make("b"))
        return await late

    block = Block()
    assert asyncio.run(main()).block is None and order(block) == "a"


def test_uses_can_be_spared(module):
    add, multiply = only(module, arith.AddIOp), only(module, arith.MulIOp)
    add.result.replace_all_uses_with(add.lhs, except_in=[multiply])
    assert multiply.operands == (add.result, add.result) and len(add.result.uses) == 2


def test_plain_values_become_attributes(module):
    add = only(module, arith.AddIOp)
    add.attributes["k"] = 3
    add.attributes |= {"overflowFlags": "nsw", "more": [1.5, "a", {"t": i32}]}
    assert 'overflow<nsw> {k = 3 : i64, more = [1.500000e+00, "a", {t = i32}]}' in str(add)


D0, D1 = AffineExpr.dim(0), AffineExpr.dim(1)


@pytest.mark.parametrize(
    "slip",
    [
        lambda: arith.CmpFOp(*Block([f32, f32]).arguments, arith.CmpIPredicate.eq),
        lambda: MemRefType([8 / 2, 3], f16),
        lambda: AffineMapAttr(1, 0, [D1]),
        lambda: AffineMapAttr(2, 0, [D0 * D1]),
        lambda: FileLoc("a", -1),
        lambda: DenseElementsAttr([1.5], VectorType([1], i32)),
    ],
)
def test_a_slip_is_refused_at_once(slip):
    with pytest.raises(Error):
        slip()


def test_an_unregistered_op_cannot_pose_as_a_registered_one(module):
    add = only(module, arith.AddIOp)
    UnregisteredOp("arith.mulf", add.operands, [i32]).move_after(add)
    with pytest.raises(Error, match="arith.mulf"):
        module.verify()


def test_an_erased_argument_has_a_repr():
    block = Block([i32])
    [argument] = block.arguments
    block.erase_argument(0)
    assert repr(argument) == "<Value erased argument : i32>"


def test_affine_maps():
    assert str(AffineMapAttr(2, 0, [2 * D0 + 1, 5 - D1, 3])) == "affine_map<(d0, d1) -> (d0 * 2 + 1, -d1 + 5, 3)>"
    swap = AffineMapAttr.permutation([1, 0])
    assert swap.compose(swap) is AffineMapAttr.identity(2)
    assert AffineMapAttr(2, 0, [D0 // 4]).compose(swap) is AffineMapAttr(2, 0, [D1 // 4])
