"""What docs/prelude.md and docs/hooks.md say of their examples, beyond the output that they show."""

import re
from pathlib import Path

import pytest

from opweave import Builder, Context, Error, FunctionType, cse, f32, i32
from opweave_dialects import mlir22
from opweave_dialects.mlir22 import builtin
from opweave_gen.packages import checked_packages, package_files
from opweave_gen.testing.loading import temporary_package

DOCS = Path(__file__).resolve().parents[2] / "docs"


def generated(page, name, folder):
    """The dialect that the page's files make up."""
    blocks = re.findall(r"^```\w+ (file|add)=(\S+)\n(.*?)^```$", (DOCS / page).read_text("utf-8"), re.M | re.S)
    for action, file, text in blocks:
        # An added block repeats the key under which the spec ends.
        with (folder / file).open("a", encoding="utf-8") as stream:
            stream.write(text.partition("\n")[2] if action == "add" else text)
    packages, plans = checked_packages([folder / f"{name}.yaml"])
    with temporary_package(package_files(packages[Path()], plans[Path()])) as package:
        yield getattr(package, name)


@pytest.fixture(scope="module")
def calc(tmp_path_factory):
    yield from generated("prelude.md", "calc", tmp_path_factory.mktemp("calc"))


@pytest.fixture(scope="module")
def flow(tmp_path_factory):
    yield from generated("hooks.md", "flow", tmp_path_factory.mktemp("flow"))


@pytest.mark.parametrize(
    "line",
    [
        "calc.func @declared(i32 {a.b}) -> (f32 {a.c})",
        "calc.func @defined(%arg0: i32 {a.b}) attributes {note} {\n    return\n  }",
        "%c = calc.constant {note} dense<1> : vector<2xi8>",
    ],
)
def test_recipes_read_back_from_both_forms(calc, line):
    context, text = Context(mlir22, calc), f"module {{\n  {line}\n}}\n"
    assert context.parse(context.parse(text).to_text(generic=True)).to_text() == text


def test_a_function_is_built_with_its_arguments(calc):
    function = calc.FuncOp("same", FunctionType([i32], [i32]))
    with Builder(function.body):
        calc.ReturnOp(function.arguments)
    function.verify()
    assert isinstance(function, builtin.FunctionLike) and not function.is_declaration
    assert [argument.type for argument in function.arguments] == [i32]


def test_a_function_returns_what_it_says(calc):
    with pytest.raises(Error, match="must return"):
        Context(mlir22, calc).parse("calc.func @f() -> i32 { return }")


def test_a_constant_takes_the_type_of_its_result(calc):
    constant = calc.ConstantOp(2.0, f32)
    assert str(constant.constant_value) == "2.000000e+00 : f32"


def test_equal_constants_are_merged(calc):
    body = "%a = constant 1 : i32\n%b = constant 1 : i32\nreturn %a, %b : i32, i32"
    cse(module := Context(mlir22, calc).parse(f"calc.func @f() -> (i32, i32) {{ {body} }}"))
    assert len(list(module.walk(builtin.ConstantLike))) == 1


def test_each_region_has_its_own_argument_of_the_shared_name(calc):
    text = "%s = calc.constant 1 : i32\ncalc.while (%n = %s) : i32 { yield %n : i32 } do { yield %n : i32 }"
    [loop] = Context(mlir22, calc).parse(text).walk(builtin.LoopLike)
    assert [op.operands for op in loop.walk(calc.YieldOp)] == [(loop.tested,), (loop.current,)]
    assert loop.tested is not loop.current


@pytest.mark.parametrize(
    "text",
    [
        'flow.each %x: i32 loc("here") {}',
        'flow.each %x: i32 { flow.later "other.op"(%x) : (i32) -> i32 }',
        "flow.later flow.each %x: f32 { flow.later arith.negf %x : f32 }",
        '"flow.later"() ({ ^bb0: }) : () -> ()',
        '"flow.each"() ({ ^bb0(%a: i1, %b: i1): }) : () -> ()',
        '"flow.each"() ({ ^bb0(%a: i1): }) {note} : () -> ()',
    ],
)
def test_the_hooks_lose_nothing(flow, text):
    context = Context(mlir22, flow, allow_unregistered=True)
    module = context.parse(text)
    again = context.parse(module.to_text(debuginfo=True))
    assert again.to_text(generic=True, debuginfo=True) == module.to_text(generic=True, debuginfo=True)
