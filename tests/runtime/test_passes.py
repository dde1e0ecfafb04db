"""`cse` and `symbol_dce`, as functions."""

import pytest

from opweave import Error, cse, symbol_dce

ADD, LOAD = "arith.addi %x, %y : i32", "memref.load %m[] : memref<i32>"


@pytest.mark.parametrize(
    ("first", "between", "second", "merges"),
    [
        (ADD, "", ADD, True),
        (ADD, "", "arith.addi %y, %x : i32", True),
        ("arith.subi %x, %y : i32", "", "arith.subi %y, %x : i32", False),
        (ADD, "", "arith.addi %x, %y overflow<nsw> : i32", False),
        (ADD, "cf.br ^next\n^next:", ADD, True),
        (LOAD, "", LOAD, True),
        (LOAD, "memref.store %x, %m[] : memref<i32>", LOAD, False),
        (LOAD, '"a.unknown"() : () -> ()', LOAD, False),
        ('"a.b"() : () -> i32', "", '"a.b"() : () -> i32', False),
    ],
)
def test_cse(context, first, between, second, merges):
    header = "func.func @f(%x: i32, %y: i32, %m: memref<i32>) -> (i32, i32)"
    module = context.parse(f"{header} {{\n%a = {first}\n{between}\n%b = {second}\nreturn %a, %b : i32, i32\n}}")
    assert cse(module) is merges
    module.verify()
    a, b = module.lookup("f").body.blocks[-1].last_op.operands
    assert (a is b) is merges


def test_cse_keeps_to_dominance_and_isolation(context):
    use = '%k = arith.constant 1 : i32\n"a.use"(%k) : (i32) -> ()'
    branches = f"func.func @f(%c: i1) {{ scf.if %c {{ {use} }} else {{ {use} }} return }}"
    assert not cse(context.parse(f"{use.replace('%k', '%outer')}\n{branches}"))


def test_symbol_dce(context):
    module = context.parse("""
      func.func private @cycle() { call @cycle() : () -> () return }
      func.func private @called()
      func.func private @mentioned()
      module @inner { func.func nested @offered() func.func private @hidden() }
      func.func @main() attributes {a = [{b = @mentioned}]} { call @called() : () -> () return }
    """)
    assert symbol_dce(module) and not symbol_dce(module)
    assert [op.sym_name for op in module.body.operations] == ["called", "mentioned", "inner", "main"]
    assert not module.lookup("inner").body.operations


def test_symbol_dce_does_not_guess_at_unregistered_tables(context):
    module = context.parse('func.func private @f()\n"a.b"() ({ "a.c"() : () -> () }) : () -> ()')
    with pytest.raises(Error, match="may be a symbol table"):
        symbol_dce(module)
    assert module.lookup("f") is not None
