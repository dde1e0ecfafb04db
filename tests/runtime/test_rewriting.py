"""The primitives of rewriting: blocks, regions, order, walks, equivalence, symbols and mapping."""

import pytest

import opweave as ir
from opweave import Error, f16, f32, i32, i64
from opweave_dialects.mlir22 import arith, cf, func, memref, scf

DIAMOND = """
func.func @f(%c: i1, %x: i32) -> i32 {
  %one = arith.constant 1 : i32
  cf.cond_br %c, ^left, ^right
^left:
  %sum = scf.if %c -> i32 {
    %inner = arith.addi %x, %one : i32
    scf.yield %inner : i32
  } else {
    scf.yield %x : i32
  }
  cf.br ^end(%sum : i32)
^right:
  cf.br ^end(%x : i32)
^end(%y: i32):
  return %y : i32
}
"""
SYMBOLS = """
func.func private @g()
module @inner {
  func.func private @g()
  func.func @h() { call @g() : () -> () return }
}
func.func @f() attributes {both = [@g, {k = @inner::@g}]} { call @g() : () -> () return }
"""


@pytest.fixture
def f(context):
    return context.parse(DIAMOND, keep_names=True).lookup("f")


def only(root, kind):
    [op] = root.walk(kind)
    return op


def test_split_a_block(f):
    entry, left, right, end = f.body.blocks
    tail = entry.split_before(entry.last_op)
    entry.append(cf.BranchOp(tail))
    f.verify()
    assert f.body.blocks == (entry, tail, left, right, end) and left.predecessors == [tail]


def test_blocks_go_to_a_place(f):
    entry, left, right, end = f.body.blocks
    right.move_before(left)
    assert end.predecessors == [right, left]
    added = [ir.Block() for _ in range(300)]
    for block in added:
        block.move_after(entry)
    assert f.body.blocks == (entry, *reversed(added), right, left, end)
    for block in added:
        block.erase()
    f.verify()


def test_inline_a_block(f):
    branch = only(f, scf.IfOp)
    last = branch.then_region.entry.last_op
    branch.then_region.entry.inline_before(branch)
    branch.replace_with(last.operands)
    last.erase()
    f.verify()
    assert [op.name for op in f.body.blocks[1]] == ["arith.addi", "cf.br"]


def test_move_and_clone_a_region(f):
    before, mapping = str(f), {}
    twin, other = f.body.clone(mapping), func.FuncOp("f", f.function_type)
    assert [mapping[block] for block in f.body.blocks] == list(twin.blocks)
    assert mapping[f.arguments[1]] is twin.arguments[1]
    other.body.entry.erase()
    twin.move_blocks(other.body)
    assert str(other) == str(f) == before and not twin.blocks


def test_a_clone_follows_blocks_in_its_mapping(f):
    entry, left, right, _ = f.body.blocks
    assert entry.last_op.clone({left: right}).successors == (right, right)


def test_the_clone_of_an_op_maps_the_blocks_inside(f):
    twin = f.clone(mapping := {})
    assert tuple(mapping.get(block) for block in f.body.blocks) == twin.body.blocks


def test_nothing_moves_into_itself(f):
    branch, before = only(f, scf.IfOp), str(f)
    for edit in (
        lambda: f.body.move_blocks(branch.then_region),
        lambda: branch.block.move_after(branch.then_region.entry),
        lambda: branch.block.inline_before(only(f, arith.AddIOp)),
    ):
        with pytest.raises(Error, match="into itself"):
            edit()
    assert str(f) == before


def test_make_an_op_by_name(context, f):
    c, x = f.arguments
    with ir.Builder.at_start(f.body):
        made = context.create("arith.cmpi", [x, x], [c.type], attributes={"predicate": "slt"})
    assert isinstance(made, arith.CmpIOp) and str(made) == "%0 = arith.cmpi slt, %arg1, %arg1 : i32"
    with pytest.raises(Error, match="did you mean 'arith.addi'"):
        context.create("arith.addii")
    with pytest.raises(Error, match="takes 2 operands"):
        context.create("arith.addi", [x], [i32])


def test_dominance_ancestry_and_order_follow_edits(f):
    entry, left, right, end = f.body.blocks
    one, branch, add = only(f, arith.ConstantOp), only(f, scf.IfOp), only(f, arith.AddIOp)
    assert [block for block in f.body.blocks if block.dominates(end)] == [entry, end]
    assert one.dominates(add) and branch.dominates(add) and not branch.results[0].dominates(add)
    assert f.is_ancestor_of(add) and not add.is_ancestor_of(add) and one.is_before(entry.last_op)
    entry.last_op.set_successor(1, left)
    assert left.dominates(end) and not right.dominates(end)
    added = [one.clone() for _ in range(300)]
    for op in added:
        op.move_after(one)
    assert all(later.is_before(earlier) for earlier, later in zip(added, added[1:]))


def test_walks(f):
    branch = only(f, scf.IfOp)
    assert [op.name for op in branch.walk(post_order=True)] == ["arith.addi", "scf.yield", "scf.yield", "scf.if"]
    for post_order in (False, True):
        found = f.walk((scf.IfOp, arith.AddIOp), post_order=post_order, skip=lambda op: op is branch)
        assert list(found) == [branch]
    assert len(list(f.body.walk(cf.BranchOp | cf.CondBranchOp))) == 3


@pytest.mark.parametrize("post_order", [False, True])
def test_a_walk_leaves_out_what_was_erased_around_it(f, post_order):
    seen = []
    for op in f.walk(post_order=post_order):
        seen.append(op.name)
        if isinstance(op, arith.AddIOp):
            op.parent.replace_with(f.arguments[1])
    assert "scf.yield" not in seen and "func.return" in seen


@pytest.mark.parametrize(
    ("old", "new", "same"),
    [("%one", "%other", True), ("i32", "i64", False), ("1 :", "2 :", False), ("%x, %one", "%one, %x", False)]
    + [("^left, ^right", "^right, ^left", False)],
)
def test_equivalence(context, f, old, new, same):
    assert ir.is_equivalent(f, context.parse(DIAMOND.replace(old, new)).lookup("f")) is same


def test_symbols_are_found_and_renamed_by_scope(context):
    module = context.parse(SYMBOLS)
    g, inner, f = module.body.operations
    assert ir.symbol_uses(g) == [f, only(f, func.CallOp)] and ir.symbol_uses(inner) == [f]
    ir.rename_symbol(inner.lookup("g"), "k")
    ir.rename_symbol(inner, "m")
    ir.rename_symbol(g, ir.fresh_symbol_name(module, "f"))
    module.verify()
    assert str(f.attributes["both"]) == "[@f_0, {k = @m::@k}]" and module.lookup("g") is None
    with pytest.raises(Error, match="does not have yet"):
        ir.rename_symbol(g, "f")


def test_the_uses_of_a_symbol_follow_edits(context):
    g, _, f = context.parse(SYMBOLS).body.operations
    call = ir.symbol_uses(g)[1]
    (twin := call.clone()).move_after(call)
    assert ir.symbol_uses(g) == [f, call, twin]
    call.erase()
    del f.attributes["both"]
    assert ir.symbol_uses(g) == [twin]
    f.erase()
    assert ir.symbol_uses(g) == []


def test_map_over_types(context):
    text = """func.func @f(%m: memref<2xf32>) -> tensor<2xf32> attributes {a = [0.5 : f32, array<f32: 1.0>]} {
      %0 = arith.constant dense<[1.0, 2.5]> : tensor<2xf32>
      return %0 : tensor<2xf32>
    }"""
    module = ir.map_nested(context.parse(text), {f32: f16}.get)
    assert str(module) == str(context.parse(text.replace("f32", "f16")))


def test_a_mapping_that_does_not_fit_changes_nothing(context):
    module = context.parse("%0 = arith.constant 1 : i32\n%1 = arith.constant 300 : i32")
    with pytest.raises(Error, match="300 does not fit"):
        ir.map_nested(module, {i32: ir.i8}.get)
    assert "i8" not in str(module)


def test_change_a_type():
    [value] = ir.Block([i32]).arguments
    add = arith.AddIOp(value, value)
    value.set_type(i64), add.result.set_type(i64)
    assert repr(add) == "<AddIOp arith.addi : (i64, i64) -> (i64)>"


def test_effects(f):
    buffer = memref.AllocOp(ir.MemRefType([], i32))
    assert ir.effects_of(buffer) == [("allocate", buffer.results[0])] and ir.is_dead(buffer)
    branch = only(f, scf.IfOp)
    assert ir.effects_of(branch) == [] and ir.effects_of(ir.UnregisteredOp("a.b")) is None
    branch.then_region.entry.prepend(memref.StoreOp(f.arguments[1], buffer))
    assert ir.effects_of(branch) == [("write", buffer.results[0])] and ir.effects_of(branch, nested=False) == []
    with pytest.raises(Error, match="snake_case"):
        branch.has_trait("Pure")


def test_names_are_printed_on_request(context, f):
    add = only(f, arith.AddIOp)
    assert add.to_text(use_names=True) == "%inner = arith.addi %x, %one : i32\n" and "%inner" not in str(f)
    add.result.name, add.lhs.name = "one", "a b"
    assert add.to_text(use_names=True) == "%one_0 = arith.addi %a_b, %one : i32\n"
    assert ir.is_equivalent(context.parse(f.to_text(use_names=True)).lookup("f"), f)


def test_blocks_and_regions_print_their_ir(f):
    assert str(f.body.blocks[2]) == "^bb2:\n  cf.br ^bb3(%arg1 : i32)"
    assert str(only(f, scf.IfOp).else_region) == "{\n  scf.yield %arg1 : i32\n}"
