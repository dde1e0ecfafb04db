"""A file's first error carries the others, and none that only follows from another."""

import pytest

from opweave import Context, Error
from opweave_dialects import mlir22


def lines_of_errors(text, **options):
    with pytest.raises(Error) as caught:
        Context(mlir22, **options).parse(text)
    return [error.line for error in (caught.value, *caught.value.others)]


def marked(text):
    return [number for number, line in enumerate(text.split("\n"), 1) if "// !" in line]


SYNTAX = """
func.func @a(%x: i32) -> i32 {
  %0 = arith.addi %x %x : i32 // !
  %1 = arith.addi %0, %0 : i32
  return %1 : i32
}
func.func @good(%x: i32) -> i32 {
  %0 = call @a(%x) : (i32) -> i32
  return %0 : i32
}
%top = arith.constant 1 : i33x // !
%next = arith.addi %top, %top : i32
func.func @unclosed(%x: i32) {
  scf.execute_region {
    arith.nothing // !
  return
}
func.func @b(%x: i32) -> i32 {
  return %y : i32 // !
}
"""
RULES = """
func.func @a(%x: f32, %i: i32) -> i32 {
  %0 = "arith.addi"(%x, %x) : (f32, f32) -> f32 // !
  %1 = arith.addf %0, %0 : f32
  %2 = "arith.addf"(%i, %i) : (i32, i32) -> i32 // !
  return %x : f32 // !
}
func.func @b() {
  %0 = arith.addi %1, %1 : i32 // !
  %1 = arith.constant 1 : i32
  return
}
func.func @c() {
  call @missing() : () -> () // !
  return
}
"""
FOLLOWING = """
"func.func"() <{sym_name = "f", function_type = () -> i32, sym_visibility = "odd"}> ({ // !
  func.return
}) : () -> ()
func.func @g() {
  call @f() : () -> ()
  return
}
"""


@pytest.mark.parametrize("text", [SYNTAX, RULES, FOLLOWING], ids=["syntax", "rules", "following"])
@pytest.mark.parametrize("frame", ["{}", "module {{{}}}", "module {{ module {{{}}}\n}}"])
@pytest.mark.parametrize("indent", ["  ", ""])
def test_each_fault_is_reported_once(text, frame, indent):
    assert lines_of_errors(frame.format(text.replace("  ", indent))) == marked(text)


def test_with_unknown_syntax_kept():
    text = "func.func @a() {\n  x.y %a // !\n  return\n}\nfunc.func @b() {\n  x.y %b // !\n  return\n}"
    assert lines_of_errors(text, keep_unknown_syntax=True) == marked(text)


@pytest.mark.parametrize("line", ["arith.nothing", '%{} = "arith.constant"() : () -> i32'])
def test_there_is_a_limit(line):
    assert lines_of_errors("\n".join(line.format(number) for number in range(50))) == list(range(1, 21))


def test_opt_shows_all_but_expects_only_the_first(opweave):
    assert opweave("opt", input=RULES, status=1).stderr.count("error:") == len(marked(RULES))
    opweave("opt", "--verify-diagnostics", input=RULES.replace("// !", "// expected-error {{needs}}", 1))
