"""A line that repeats, apart from its names, is read by its shape. Nothing may show that."""

import random
from pathlib import Path

import pytest

from opweave import Context, f32
from opweave.cli.opt import split_parts
from opweave.ir.stand_ins import BY_SHAPE
from opweave.text.printing.document import Options, print_operation
from opweave_dialects import mlir22
from opweave_gen.testing.golden import read
from tools.short_way import doubled, outcome

GOLDEN = Path(__file__).parents[1] / "golden" / "ir" / "mlir22"


def short_ops(text):
    for keeps in (True, False):
        (quick, count), (plain, _) = outcome(text, mlir22, True, keeps), outcome(text, mlir22, False, keeps)
        assert quick == plain
    return count, quick[-1]


@pytest.mark.parametrize("name", ["arith", "affine", "cf", "linalg", "llvm", "memref", "scf", "stablehlo", "vector"])
def test_golden_inputs_and_slips_in_their_second_copy(name):
    chance, count = random.Random(name), 0
    for _, part in split_parts(read(GOLDEN / f"{name}.mlir")):
        count += short_ops(doubled(part))[0]
        for _ in range(4):
            lines = part.split("\n")
            lines.insert(chance.randrange(len(lines)), lines.pop(chance.randrange(len(lines))))
            short_ops(doubled("\n".join(lines), first=part))
    assert count


def function(*lines):
    return "\n".join(
        ["func.func @f(%a: i32, %b: i32, %i: index, %j: index, %m: memref<?xf32>) {", *lines, "return", "}"]
    )


@pytest.mark.parametrize(
    "lines",
    [
        ['"x.y"() {s = "50%a"} : () -> ()', '"x.y"() {s = "50%b"} : () -> ()', '"x.y"() {s = "50^c"} : () -> ()'],
        ["%0 = arith.addi %a, %b : i32 // %a", "%1 = arith.addi %a, %b : i32 // %nothing"],
        ["%0 = affine.load %m[%i + %j] : memref<?xf32>", "%1 = affine.load %m[%i + %i] : memref<?xf32>"],
        ["%0 = arith.addi %a, %b : i32", "%1 = arith.addi %a, %b : i32", '  loc("late":1:1)'],
        ["%0 = arith.addi %a, %b : i32", "%0 = arith.addi %a, %b : i32"],
        ["%0 = arith.addi %a, %b : i32", "%1 = arith.addi %a, %i : i32"],
        ["%0 = arith.addi %a, %b : i32", "%1 = arith.addi %a, %2 : i32", "%2 = arith.addi %a, %b : i32"],
        ["%0 = arith.addi %a, %b : i32", "^1 = arith.addi %a, %b : i32"],
        ["%0 = arith.addi %a, %b : i32", "%1,", "%2 = arith.addi %a, %b : i32"],
        ["%0 = arith.addi %a, %b : i32 loc(#a)", "%1 = arith.addi %a, %b : i32 loc(#a)"],
        ["x.y %a", '"x.y"() {a = #x.z<', "x.y %a", ">} : () -> ()"],
        ['"x.y"() {a = #x.z<', "x.y 1", "x.y 1", "x.y 1", ">} : () -> ()"],
        ["scf.execute_region {", "return", "}", "scf.execute_region {", "return", "}"],
        ['%0 = "arith.addi"(%a, %b) <{overflowFlags = 1}> : (i32, i32) -> i32'] * 2,
        ['"x.y"() {a = #arith.fastmath<new>} : () -> ()'] * 2,
        ['"arith.new"(%a) : (i32) -> ()'] * 2,
        ["%0 = arith.addi %a, %b : i32", "%1 = arith.addi %a, %b : i32", "  exact"],
        ["%0 = call @f() : () -> i32", "%1 = call @f() : () -> i32"],
    ],
)
def test_lines_that_only_look_alike(lines):
    short_ops(function(*lines))
    short_ops(doubled(function(*lines)))


def test_a_file_with_nothing_to_keep_takes_the_short_way():
    lines = [f"%sum{n} = arith.addi %a, %b : i32" for n in range(4)]
    seen, count = outcome(function(*lines), mlir22, True, keeps=True)
    assert count >= 4 and "%sum3 = " in seen[0]
    assert outcome(function(*lines, "x.y %a"), mlir22, True, keeps=True)[1] == 0


def test_a_check_that_looks_around_runs_for_each_op():
    load = "%{} = affine.load %m[symbol(%{})] : memref<?xf32>".format
    lines = [load(0, "i"), load(1, "j"), "affine.for %k = 0 to 2 {", load(2, "k"), "}"]
    assert short_ops(function(*lines))[1].startswith("<input>:5:6: error: 'affine.load'")


FILL = "linalg.fill ins(%x : f32) outs(%m : memref<?xf32>)"
COPY = "linalg.copy ins(%m : memref<?xf32>) outs(%n : memref<?xf64>)"


def layers(line):
    header = "func.func @f(%x: f32, %m: memref<?xf32>, %n: memref<?xf64>) {"
    return "\n".join([header, *[line] * 1000, "return", "}"])


def test_a_body_that_the_syntax_implies_is_part_of_the_shape():
    assert short_ops(layers(FILL))[0] > 900
    assert short_ops(layers(COPY))[0] > 900
    assert "error: 'linalg.fill'" in short_ops(layers(FILL.replace("%x : f32", "%m : memref<?xf32>")))[1]


@pytest.mark.parametrize(
    "edit",
    [
        lambda body: body.last_op.set_operand(0, body.arguments[1]),
        lambda body: body.first_op.attributes.update({"x.mark": 1}),
        lambda body: body.last_op.erase(),
        lambda body: body.add_argument(f32),
    ],
)
def test_an_edit_of_an_implied_body_shows_in_that_op_alone(edit):
    module = Context(mlir22, allow_unregistered=True).parse(layers(COPY))
    ops = [op for op in module.walk() if op.name == "linalg.copy"]
    edit(ops[500].regions[0].entry)
    text = print_operation(module, Options())
    assert text == print_operation(module.clone(), Options())
    assert text.count('"linalg.copy"') == 1


def test_an_edit_of_the_first_op_of_a_shape_leaves_its_function_in_custom_form():
    module = Context(mlir22, allow_unregistered=True).parse(layers(COPY))
    first = next(op for op in module.walk() if op.name == "linalg.copy" and op._position >= BY_SHAPE)
    first.regions[0].entry.last_op.attributes["x.mark"] = 1
    text = module.to_text()
    assert text.count('"linalg.copy"') == 1 and "func.func @f(" in text
