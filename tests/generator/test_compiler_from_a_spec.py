"""Folds, patterns, interfaces and references that a spec declares, and the passes that stand on them."""

import pytest

import opweave as ir
from opweave.cli.dialects import load_dialects
from opweave_dialects import mlir22
from opweave_dialects.mlir22 import arith, func
from opweave_gen.packages import checked_packages
from opweave_gen.problems import Refused

SPEC = """
dialect: calc
imports: [arith]
hooks: calc_hooks.py
constants: arith.constant
types:
  meters: {}
interfaces:
  Costly:
    members: {unit: {type: MetersType | None, value: None}}
    methods: {cost: {takes: {factor: int}, type: int}}
ops:
  add:
    like: Binary
    with: [AnyType]
    traits: [pure, commutative]
    implements: Costly
    methods: {cost: cost_of_add}
    fold: [{compute: lhs + rhs}, {when: rhs == 0, value: lhs}]
  div:
    like: Binary
    with: [AnyType]
    traits: [pure]
    fold: [{compute: lhs // rhs, when: lhs >= 0}, {when: self.lhs == self.rhs, value: 1}]
  halves:
    operands: [whole]
    results: {low: i8, high: i8}
    traits: [pure]
    fold: {compute: "[whole, whole >> 8]"}
  twice:
    like: Unary
    with: [AnyType]
    traits: [pure]
    patterns: as_sum
  here:
    derived: {is_inlinable: "False"}
"""
HOOKS = """
from __future__ import annotations
from opweave import Operation
from . import calc

def cost_of_add(op: calc.AddOp, factor: int) -> int:
    return 2 * factor

def as_sum(op: calc.TwiceOp) -> Operation:
    return calc.AddOp(op.operand, op.operand)

def spoil(module: Operation) -> None:
    next(module.walk(calc.AddOp)).move_after(list(module.walk())[-1])
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("calc")
    (folder / "calc.yaml").write_text(SPEC)
    (folder / "calc_hooks.py").write_text(HOOKS)
    return folder


@pytest.fixture(scope="module")
def package(folder):
    return load_dialects([str(folder)])[0]


@pytest.fixture
def parse(package):
    return ir.Context(mlir22, package, allow_unregistered=True).parse


def body_of(module, name="f"):
    module.verify()
    return [line.strip() for line in str(module.lookup(name)).splitlines()[1:-1]]


def function(body, type="i8"):
    return f"func.func @f(%x: T) -> T {{\n{body}\nreturn %r : T\n}}".replace("T", type)


@pytest.mark.parametrize(
    "type, a, b, op, expected",
    [
        ("i8", "100", "100", "add", "-56 : i8"),
        ("f16", "2048.0", "1.0", "add", "2.048000e+03 : f16"),
        ("vector<2xi8>", "dense<[1, 2]>", "dense<127>", "add", "dense<[-128, -127]> : vector<2xi8>"),
        ("i1", "1", "1", "add", "false"),
        ("i8", "7", "2", "div", "3 : i8"),
        ("i8", "7", "0", "div", None),
        ("i8", "-7", "2", "div", None),
        ("f128", "1.0", "2.0", "add", None),
    ],
)
def test_constants_fold_as_their_type_does(parse, type, a, b, op, expected):
    module = parse(
        function(f"%a = arith.constant {a} : T\n%b = arith.constant {b} : T\n%r = calc.{op} %a, %b : T", type)
    )
    ir.canonicalize(module)
    lines = body_of(module)
    assert lines[0].endswith(f"= arith.constant {expected}") if expected else f"calc.{op}" in lines[-2]
    assert not ir.canonicalize(module)


def test_identities_patterns_and_tidying(parse):
    body = """%z = arith.constant 0 : T
    %a = calc.add %z, %x : T
    %one = calc.div %a, %x : T
    %two = calc.twice %one : T
    %same = arith.constant 2 : T
    %b = calc.add %two, %x : T
    %r = calc.div %b, %same : T
    return %r : T
    ^dead: cf.br ^dead2
    ^dead2: cf.br ^dead
    ^last:"""
    module = parse(function(body))
    assert ir.canonicalize(module)
    assert body_of(module) == [
        "%c2_i8 = arith.constant 2 : i8",
        "%0 = calc.add %arg0, %c2_i8 : i8",
        "%1 = calc.div %0, %c2_i8 : i8",
        "return %1 : i8",
    ]


def test_a_fold_with_several_results(parse):
    body = '%c = arith.constant 258 : i16\n%l, %h = "calc.halves"(%c) : (i16) -> (T, T)\n%r = calc.div %l, %h : T'
    ir.canonicalize(module := parse(function(body)))
    assert body_of(module)[0].endswith("constant 2 : i8")


@pytest.mark.parametrize(
    "old, new, message",
    [
        ("constants: arith.constant", "", "name the op that makes those"),
        ("constants: arith.constant", "constants: arith.constnat", "did you mean 'arith.constant'"),
        ("constants: arith.constant", "constants: index.constant", "add index to `imports`"),
        ("compute: lhs + rhs", "compute: width(lhs.type)", "write self.lhs.type"),
        ("value: lhs", "value: lhs.type", "a fold gives a value, an attribute or a number"),
        ("value: lhs", "value: lhs, hook: as_sum", "one of `compute`, `value` and `hook`"),
        ("    methods: {cost: cost_of_add}\n", "", "needs the method 'cost'"),
        ("{cost: cost_of_add}", "{cost: as_sum}", "is called with 2 arguments"),
    ],
)
def test_slips_are_refused(tmp_path, old, new, message):
    (tmp_path / "calc.yaml").write_text(SPEC.replace(old, new))
    (tmp_path / "calc_hooks.py").write_text(HOOKS)
    with pytest.raises(Refused, match=message):
        checked_packages([tmp_path])


def test_an_interface_is_given_to_a_shipped_op(parse, package):
    with pytest.raises(ir.Error, match="lacks 'cost'"):
        ir.attach_interface(arith.XOrIOp)(type("Empty", (package.calc.Costly,), {}))

    @ir.attach_interface(arith.CeilDivUIOp, arith.ShRUIOp)
    class Cost(package.calc.Costly):
        def cost(self, factor):
            return 10 * factor

    module = parse(function("%a = calc.add %x, %x : T\n%b = arith.shrui %a, %x : T\n%r = arith.subi %b, %x : T"))
    assert [(op.cost(3), op.unit) for op in module.walk(package.calc.Costly)] == [(6, None), (30, None)]


CALLS = """
func.func private @leaf(%a: i8) -> i8 {
  %0 = calc.add %a, %a : i8
  return %0 : i8
}
func.func private @branching(%a: i8) -> i8 {
  cf.br ^next
^next:
  %0 = call @leaf(%a) : (i8) -> i8
  return %0 : i8
}
func.func private @ping(%a: i8) -> i8 {
  %0 = call @pong(%a) : (i8) -> i8
  return %0 : i8
}
func.func private @pong(%a: i8) -> i8 {
  %0 = call @ping(%a) : (i8) -> i8
  %1 = call @leaf(%0) : (i8) -> i8
  return %1 : i8
}
func.func private @declines() {
  "calc.here"() : () -> ()
  return
}
func.func @f(%x: i8) -> i8 {
  call @declines() : () -> ()
  %0 = call @branching(%x) : (i8) -> i8
  %1 = call @ping(%0) : (i8) -> i8
  return %1 : i8
}
"""


def test_inlining_leaves_recursion_and_what_declines(parse):
    assert ir.inline(module := parse(CALLS))
    module.verify()
    assert [call.callee for call in module.walk(func.CallOp)] == ["pong", "ping", "declines", "ping"]
    assert [op.sym_name for op in module.body.operations] == ["ping", "pong", "declines", "f"]
    assert not ir.inline(module)


METERS = """
func.func private @g(!calc.meters) -> !calc.meters
func.func @f(%x: !calc.meters, %c: i1, %n: index) -> !calc.meters {
  %0 = call @g(%x) : (!calc.meters) -> !calc.meters
  %1 = scf.for %i = %n to %n step %n iter_args(%sum = %0) -> !calc.meters {
    %2 = scf.if %c -> !calc.meters {
      %3 = calc.twice %sum : !calc.meters
      scf.yield %3 : !calc.meters
    } else {
      scf.yield %sum : !calc.meters
    }
    scf.yield %2 : !calc.meters
  }
  cf.br ^end(%1 : !calc.meters)
^end(%r: !calc.meters):
  return %r : !calc.meters
}
"""


def lowering(calc):
    def add(op: calc.AddOp):
        assert op.lhs.type is ir.f32
        return arith.AddFOp(op.lhs, op.rhs)

    def twice(op: calc.TwiceOp):
        return calc.AddOp(op.operand, op.operand)

    return (lambda type: ir.f32 if isinstance(type, calc.MetersType) else None), [add, twice]


def test_conversion_goes_through_calls_loops_and_branches(parse, package):
    ir.convert(module := parse(METERS), *lowering(package.calc), illegal=["calc"])
    assert str(module) == str(parse(METERS.replace("calc.twice", "arith.addf %sum,").replace("!calc.meters", "f32")))


def test_what_is_left_is_named_or_stands_between_casts(parse, package):
    new_type, _ = lowering(package.calc)
    with pytest.raises(ir.Error, match=r"<input>:7:12: error: 'calc.twice' is illegal"):
        ir.convert(parse(METERS), new_type, [], illegal=["calc"])
    ir.convert(module := parse(METERS), new_type, [])
    module.verify()
    assert str(module).count("unrealized_conversion_cast") == 2


def test_a_pipeline_shows_its_steps_and_names_the_pass_at_fault(opweave, folder):
    text, own = function("%r = calc.twice %x : T"), ("opt", "--dialect", folder, "--canonicalize")
    log = opweave(*own, "--mlir-print-ir-after-all", "--mlir-timing", input=text).stderr
    assert "// -----// IR Dump After canonicalize (canonicalize) //----- //\nmodule" in log and "total" in log
    assert (
        "(after the pass calc_hooks:spoil)" in opweave(*own, "--pass", "calc_hooks:spoil", input=text, status=1).stderr
    )


def test_a_golden_input_names_its_passes(opweave, folder, tmp_path):
    (tmp_path / "a.mlir").write_text("// opweave-passes: inline, canonicalize\n" + function("%r = calc.twice %x : T"))
    opweave("test", folder, "--golden", tmp_path, "--update")
    assert "calc.add %arg0, %arg0" in (tmp_path / "a.custom.txt").read_text()


def test_a_field_says_which_op_it_refers_to(tmp_path):
    (tmp_path / "ref.yaml").write_text("""
dialect: ref
imports: [func]
ops:
  use:
    attributes:
      target: {type: FlatSymbolRef, refers_to: func.func}
      plain: {type: StringAttr, optional: true, refers_to: [func.func, builtin.module], error: "misses ${plain}"}
""")
    parse = ir.Context(mlir22, *load_dialects([str(tmp_path)])).parse
    text = 'func.func private @f()\n"ref.use"() <{target = @f, plain = "f"}> : () -> ()'
    function, use = (module := parse(text)).body.operations
    assert use.target_op is use.plain_op is function
    ir.rename_symbol(function, "g")
    assert (use.target, use.plain) == ("g", "g") and module.verify() is None
    for old, new, message in [("= @f", "= @h", "refers to @h, which is no func.func"), ('"f"', '"h"', "misses h")]:
        with pytest.raises(ir.Error, match=message):
            parse(text.replace(old, new))
