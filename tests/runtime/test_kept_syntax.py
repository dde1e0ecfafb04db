"""Ops in a custom syntax that no loaded spec reads, with `keep_unknown_syntax`."""

import pickle
import textwrap

import pytest

import opweave as ir
from opweave import Context, Error, KeptOp, UnknownType, cse, fresh_symbol_name, i32, i64, map_nested, rename_symbol
from opweave_dialects import mlir22
from opweave_dialects.mlir22 import arith

PROGRAM = """\
#layout = #x.layout<[1, 2]>
module {
  x.global private @weights = dense<1.0> : tensor<4xf32, #layout>
  x.import private @log(%message : i32)
  x.func public @main(%arg0: i32, %size: index) -> i32 attributes {x.entry} {
    %0 = x.load @weights[%size] : i32
    %1 = arith.addi %0, %arg0 : i32
    %2 = arith.addi %0, %arg0 : i32
    %done, %rest = x.launch on(#x.device<@weights>) with(%2 as %arg1: !x.buffer{%size}) {
      x.copy %arg1 {
        from %1,
        to %2
      }
    } count(%arg1: index) {
      x.yield %arg1 : index
    } => !x.event
    x.branch_if %done, ^bb1(%2 : i32), ^bb2
  ^bb1(%3: i32):  // pred: ^bb0
    x.call @log(%3) : (i32) -> ()
    x.return %3 : i32
  ^bb2:  // pred: ^bb0
    x.return %1 : i32
  }
}
"""


def parse(text, **options):
    return Context(mlir22, keep_unknown_syntax=True).parse(textwrap.dedent(text), **options)


def named(module, name):
    return next(op for op in module.walk() if op.name == name)


def test_a_program_comes_back_as_it_was():
    module = parse(PROGRAM)
    assert module.to_text() == module.clone().to_text() == pickle.loads(pickle.dumps(module)).to_text() == PROGRAM


@pytest.mark.parametrize("old, new", [("\n", "\r\n"), ("\n", " // 100% of %x {\n"), ("  ", "\t")])
def test_line_ends_comments_and_tabs_change_nothing(old, new):
    assert parse("\ufeff" + PROGRAM.replace(old, new)).to_text().split() == PROGRAM.split()


def test_a_kept_op_has_the_parts_of_any_other():
    module = parse(PROGRAM)
    launch, branch, main = named(module, "x.launch"), named(module, "x.branch_if"), module.lookup("main")
    assert isinstance(launch, KeptOp) and len(launch.results) == 2 and len(launch.regions) == 2
    assert launch.operands == (launch.previous_op.result, main.regions[0].arguments[1])
    assert branch.successors == main.regions[0].blocks[1:]
    assert [str(value.type) for value in main.regions[0].arguments] == ["i32", "index"]
    assert named(module, "x.load").results[0].type is i32 and launch.results[0].type is UnknownType()


def test_its_text_follows_rewrites_inside_it():
    module = parse(PROGRAM)
    assert cse(module)
    text = module.to_text()
    assert text.count("arith.addi") == 1 and "with(%1 as" in text and "to %1\n" in text and "^bb1(%1 : i32)" in text
    assert parse(text).to_text() == text


def test_symbols_are_found_and_renamed():
    module = parse(PROGRAM)
    assert module.lookup("weights").name == "x.global" and fresh_symbol_name(module, "log") == "log_0"
    rename_symbol(module.lookup("weights"), "w")
    rename_symbol(module.lookup("log"), "print")
    assert module.to_text() == PROGRAM.replace("@weights", "@w").replace("@log", "@print")


def test_a_symbol_that_may_be_hidden_is_not_renamed():
    module = parse("func.func private @k()\nx.scope {\n  x.launch @k {\n    x.end\n  }\n}")
    before = module.to_text()
    with pytest.raises(Error, match="may define @k or refer to it"):
        rename_symbol(module.lookup("k"), "other")
    assert module.to_text() == before


@pytest.mark.parametrize(
    "ask",
    [
        lambda module: module.to_text(generic=True),
        lambda module: module.to_bytecode(),
        lambda module: module.lookup("weights").attributes.update(a=1),
        lambda module: named(module, "x.load").results[0].set_type(i64),
        lambda module: map_nested(module, lambda item: i64 if item is i32 else None),
        lambda module: named(module, "arith.addi").replace_with(arith.ConstantOp(1, i64)),
    ],
)
def test_what_its_text_cannot_follow_is_refused(ask):
    module = parse(PROGRAM)
    with pytest.raises(Error, match=r"'x\.\w+' is kept as it was written"):
        ask(module)
    assert module.to_text() == PROGRAM


def test_a_value_takes_the_type_of_the_one_that_it_replaces():
    module = parse("%a = x.make\n%b = arith.constant 1 : i32\n%c = arith.addi %b, %b : i32")
    made, constant, _ = module.body.entry
    constant.replace_with(made)
    assert "arith.addi %a, %a : i32" in str(module)


def test_an_unknown_type_is_never_printed():
    module = parse("%a = x.make")
    with ir.Builder(module.body):
        ir.UnregisteredOp("x.use", [module.body.entry.first_op])
    with pytest.raises(Error, match="set_type"):
        module.to_text()


@pytest.mark.parametrize(
    "line, reason",
    [
        ("%0 = tensor.pack %t into %t : tensor<4xf32>", "no op 'tensor.pack'"),
        ("%0 = arith.addi %a, %a exactly : i32", "expected ':'"),
        ("%0 = arith.addi %a, %a : i32 <fast>", "expected the next op"),
        ("%0:2 = arith.addi %a, %a : i32", "1 results"),
        ("%0 = memref.alloc() {alignment = 1 : i8} : memref<4xf32>", "alignment"),
        ('%0 = "arith.addi"(%a, %a) <{speed = 1 : i64}> : (i32, i32) -> i32', "no property 'speed'"),
        ('"arith.later"() : () -> ()', "no op 'arith.later'"),
        ("%0 = builtin.unrealized_conversion_cast to !llvm.ptr<1, new>", "kept as text"),
    ],
)
def test_what_does_not_fit_a_known_dialect_is_kept_with_a_warning(line, reason):
    line = line.replace("%a", "%arg0").replace("%t", "%arg1")
    with pytest.warns(UserWarning, match=reason) as caught:
        module = parse(f"func.func @f(%arg0: i32, %arg1: tensor<4xf32>) {{\n  {line}\n  return\n}}")
    assert [warning.message.line for warning in caught] == [2]
    assert line in str(module)
    function = module.lookup("f")
    assert all(use.op.block is function.body.entry for value in function.body.arguments for use in value.uses)


@pytest.mark.filterwarnings("ignore")
def test_misfits_inside_misfits_take_no_exponential_time():
    text = "%c = arith.constant true\n" + "scf.if %c {\n" * 60 + "} later\n" * 60
    module = parse(text)
    assert len(list(module.walk(KeptOp))) == len(module.body.entry.first_op.result.uses) == 60


@pytest.mark.parametrize(
    "text, message",
    [
        ("x.use %nowhere", "%nowhere is not defined"),
        ("%a = x.make\nx.use %a x.use %a", "whether x.use starts an op"),
        ("%a = x.make\nx.use !x.sized<%a>", "is an operand"),
        ("x.use (1]", "expected '\\)'"),
        ("x.use (1", "expected '\\)'"),
        ('x.use "open\nx.other', "does not end on its line"),
        ("x.loop %later {\n  x.end\n}\n%later = x.make", "whether %later names an argument"),
        ("hello world", "no op 'hello'"),
        ("%a = x.make\n%b = arith.addi %a, %a : i32\n%c = arith.addi %a, %a : i64", "used as i64"),
        ("%a = arith.constant 1.0 : f32\n%b = arith.addi %a, %a : f32", "needs 'lhs'"),
    ],
)
def test_doubt_and_invalid_ir_are_refused(text, message):
    with pytest.raises(Error, match=message):
        parse(text)


def test_a_use_may_come_before_its_definition():
    module = parse("x.graph {\n  x.use %late\n  %late = x.make\n}")
    assert named(module, "x.use").operands == named(module, "x.make").results


def test_locations_are_the_ops_own():
    text = 'x.func @f(%a: i32 loc(#arg)) {\n  x.use %a loc("use")\n} loc(#op)\n#arg = loc("a")\n#op = loc("f")'
    module = parse(parse(text).to_text(debuginfo=True))
    function = module.lookup("f")
    places = function, function.regions[0].arguments[0], named(module, "x.use")
    assert [place.location.name for place in places] == ["f", "a", "use"]
    assert "loc" not in module.to_text()


def test_a_rule_about_an_unknown_op_is_lifted_only_by_the_option(context):
    text = 'func.func private @g()\n"x.func"() ({\n  func.call @g() : () -> ()\n}) : () -> ()'
    assert "func.call @g" in str(parse(text))
    with pytest.raises(Error, match="keep_unknown_syntax"):
        context.parse(text)


def test_the_error_for_an_unknown_op_names_the_option(context):
    with pytest.raises(Error, match="--keep-unknown-syntax") as caught:
        context.parse("x.op 1")
    assert "allow unregistered" not in caught.value.message


def test_the_commands_have_the_option(opweave, tmp_path):
    (tmp_path / "a.mlir").write_text(PROGRAM + "// -----\narith.adi\n")
    done = opweave("opt", "a.mlir", "--keep-unknown-syntax", "--split-input-file", "--verify-roundtrip")
    assert done.stdout.startswith(PROGRAM)
    assert "a.mlir:26:1: warning: arith.adi is kept" in done.stderr and "did you mean 'arith.andi'" in done.stderr
    assert opweave("survey", ".", "--keep-unknown-syntax").stdout.startswith("1 file: 1 open, 1 print back")


def test_a_name_does_not_run_into_what_follows_it():
    text = '%0 = arith.constant 1 : i32\nx.use @"plain"word, %0word'
    printed = Context(mlir22, keep_unknown_syntax=True).parse(text).to_text()
    assert "x.use @plain word, %c1_i32 word" in printed


def test_a_carriage_return_in_a_string_stays_in_it():
    assert 'x.say "a\\0Db"' in Context(mlir22, keep_unknown_syntax=True).parse('x.say "a\rb"').to_text()


@pytest.mark.parametrize("character", ["\x1d", "\f", "\xa0"])
def test_what_only_python_takes_for_a_space_is_kept(character):
    text = Context(mlir22, keep_unknown_syntax=True).parse(f"x.y (a,\n{character} b)").to_text()
    assert f"{character} b)" in text


def test_a_wrong_type_is_an_error_although_an_unknown_op_had_an_argument_of_that_name():
    text = "x.loop %a {\n}\nfunc.func @f(%a: f32) -> f64 {\n  return %a : f64\n}"
    with pytest.raises(Error, match="%a is used as f64 here"):
        Context(mlir22, keep_unknown_syntax=True).parse(text)


def test_the_word_loc_alone_is_no_location():
    with pytest.warns(match="func.func is kept"):
        module = Context(mlir22, keep_unknown_syntax=True).parse("func.func private @f(i8) loc")
    assert "func.func private @f(i8) loc\n" in module.to_text()
