"""The driver that applies patterns to a fixed point."""

import functools

import pytest

from opweave import Builder, Error, FileLoc, apply_patterns, i32
from opweave_dialects.mlir22 import arith, func, scf


@pytest.fixture
def function(context):
    def parse(body):
        return context.parse(f"func.func @f(%x: i32, %c: i1) -> i32 {{\n{body}\nreturn %r : i32\n}}").lookup("f")

    return parse


def names(op):
    op.verify()
    return " ".join(inner.name.partition(".")[2] for inner in list(op.walk())[1:])


def number(value):
    return value.owner.value.value if isinstance(value.owner, arith.ConstantOp) else None


def fold(op: arith.AddIOp | arith.MulIOp):
    a, b = map(number, op.operands)
    if a is not None and b is not None:
        return arith.ConstantOp(a + b if isinstance(op, arith.AddIOp) else a * b, i32)


SUMS = '%a = arith.constant 2 : i32\n%b = arith.addi %a, %a : i32\n%r = arith.muli %b, %a : i32 loc("k.c":7:1)'


def test_patterns_run_to_a_fixed_point(function):
    f = function(SUMS)
    assert apply_patterns(f, [fold], erase_dead=True) and not apply_patterns(f, [fold], erase_dead=True)
    assert names(f) == "constant return" and number(f.body.entry.last_op.operands[0]) == 8
    assert f.body.entry.first_op.location is FileLoc("k.c", 7, 1)


def test_ordinary_edits_are_seen(function):
    def pin(op: "func.ReturnOp"):
        if (x := op.parent.arguments[0]).has_uses:
            with Builder.at_start(op.block):
                x.replace_all_uses_with(arith.ConstantOp(3, i32))

    f = function("%a = arith.addi %x, %x : i32\n%r = arith.muli %a, %a : i32")
    apply_patterns(f, [fold, pin], erase_dead=True)
    assert names(f) == "constant return" and number(f.body.entry.last_op.operands[0]) == 36


def test_a_change_inside_brings_the_holder_back(function):
    def bypass(op: scf.IfOp):
        if len(op.then_region.operations) == 1:
            return op.then_region.entry.last_op.operands

    inside = "%d = arith.addi %x, %x : i32\nscf.yield %x : i32"
    f = function(f"%r = scf.if %c -> i32 {{\n{inside}\n}} else {{\n{inside}\n}}")
    apply_patterns(f, [bypass], erase_dead=True)
    assert names(f) == "return"


def test_ops_inside_an_erased_one_are_left_alone(function):
    def drop(op: scf.IfOp):
        op.erase()

    seen = []
    f = function("%r = arith.muli %x, %x : i32\nscf.if %c { %d = arith.addi %x, %x : i32 }")
    apply_patterns(f, [drop, lambda op: seen.append(op.name)])
    assert set(seen) == {"arith.muli", "func.return"}


def test_a_pattern_may_replace_its_op_and_return_the_new_one(function):
    def weaken(op: arith.MulIOp):
        op.replace_with(new := arith.SubIOp(op.lhs, op.rhs))
        return new

    f = function(SUMS)
    apply_patterns(f, [weaken])
    assert names(f) == "constant addi subi return"


def test_any_callable_is_a_pattern(function):
    class Folder:
        def __call__(self, op: arith.AddIOp):
            return fold(op)

    def with_option(unused, op: arith.MulIOp):
        return fold(op)

    f = function(SUMS)
    apply_patterns(f, [Folder(), functools.partial(with_option, 1)], erase_dead=True)
    assert names(f) == "constant return"


def test_the_work_is_linear(function):
    def counted(op):
        calls.append(op)

    chain = "".join(f"%v{n + 1} = arith.addi %v{n}, %v0 : i32\n" for n in range(500))
    calls, f = [], function(f"%v0 = arith.constant 1 : i32\n{chain}%r = arith.addi %v500, %v0 : i32")
    apply_patterns(f, [counted, fold], erase_dead=True)
    assert number(f.body.entry.last_op.operands[0]) == 502 and len(calls) < 10 * 500


def to_product(op: arith.AddIOp):
    return arith.MulIOp(op.lhs, op.rhs)


def to_sum(op: arith.MulIOp):
    return arith.AddIOp(op.lhs, op.rhs)


def swap(op: arith.MulIOp):
    op.lhs, op.rhs = op.rhs, op.lhs


def litter(op: arith.AddIOp):
    arith.ConstantOp(1, i32)


def grow(op: arith.ConstantOp):
    op.result.replace_all_uses_with(arith.ConstantOp(1, i32))


@pytest.mark.parametrize(
    ("patterns", "blamed"),
    [([to_sum, to_product], "to_product and to_sum"), ([swap], "swap"), ([litter], "litter"), ([grow], "grow")],
)
def test_patterns_that_never_settle_are_named(function, patterns, blamed):
    with pytest.raises(Error, match=f"never settle: {blamed} rewrote"):
        apply_patterns(function(SUMS), patterns, limit=100)


def test_the_erasing_of_dead_ops_is_not_blamed(function):
    with pytest.raises(Error, match="never settle: litter rewrote"):
        apply_patterns(function(SUMS), [litter], erase_dead=True, limit=100)


def test_a_pattern_that_raises_leaves_no_builder_behind(function):
    with pytest.raises(ZeroDivisionError):
        apply_patterns(function(SUMS), [lambda op: 1 / 0])
    assert arith.ConstantOp(1, i32).block is None


def test_a_pattern_may_apply_patterns(function):
    def tidy(op: func.FuncOp):
        apply_patterns(op, [fold], erase_dead=True)

    assert apply_patterns((f := function(SUMS)).parent, [tidy]) and names(f) == "constant return"


def test_a_pattern_that_returns_nonsense_is_named(function):
    def confused(op: arith.AddIOp):
        return 5

    with pytest.raises(Error, match="confused"):
        apply_patterns(function(SUMS), [confused])


def test_no_pattern_applies_afterwards(function):
    def looks_far(op: arith.SubIOp):
        inner = op.lhs.owner
        return inner.lhs if len(inner.lhs.users) == 1 else None

    op = function(
        "%a = arith.addi %x, %x : i32\n%b = arith.ori %a, %a : i32\n%r = arith.subi %b, %x : i32\n%d = arith.muli %a, %x : i32\n%e = arith.muli %a, %d : i32"
    )
    assert apply_patterns(op, [looks_far], erase_dead=True)
    assert names(op) == "addi return"
    assert not apply_patterns(op, [looks_far], erase_dead=True)
