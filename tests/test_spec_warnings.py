"""What format 1 accepts, and `--strict` refuses; and whose fault a failing check is."""

import pytest

from opweave import Context, Error
from opweave_dialects import mlir22
from opweave_gen.packages import checked_packages
from opweave_gen.problems import Code, Report

TYPE, OP = Code.EXPRESSION_TYPE, Code.UNKNOWN_OP
DOUBTFUL_OPS = [
    ("{operands: {x: {variadic: true}}, verify: [{check: 'len(x) > \"three\"'}]}", TYPE, "is compared with text"),
    ("{operands: {reg: ShapedType}, verify: [{check: reg.rank > 1}]}", TYPE, "did you mean '.type.rank'"),
    ("{operands: [a], verify: [{check: a == i32}]}", TYPE, "did you mean its '.type'"),
    ("{operands: [a], verify: [{check: width(a) == 1}]}", TYPE, "takes a type"),
    ("{operands: [a], verify: [{check: 'isa(a, FloatType)'}]}", TYPE, "is never"),
    ("{attributes: {n: I32Attr}, verify: [{check: len(n)}]}", TYPE, "has no items"),
    ("{attributes: {n: I32Attr, s: StringAttr}, verify: [{check: n + s}]}", TYPE, "does not take"),
    ("{parent: t.lop}", OP, "did you mean 't.loop'"),
    ("{parent: loop}", OP, "did you mean 't.loop'"),
    ("{regions: {body: {implicit_terminator: t.lop}}}", OP, "did you mean 't.loop'"),
    ("{verify: [{check: 'isa(parent, \"t.lop\")'}]}", OP, "did you mean 't.loop'"),
]


@pytest.mark.parametrize(("op", "code", "advice"), DOUBTFUL_OPS)
def test_warning(write_spec, op, code, advice):
    checked_packages([write_spec(f"ops:\n  x: {op}\n  loop: {{}}")], report := Report())
    [warning] = report.warnings
    assert (warning.line, warning.code) == (3, code) and advice in warning.message


@pytest.mark.parametrize("command", [["check"], ["generate", "-o", "out"]])
def test_strict_makes_a_warning_an_error(opweave, write_spec, command):
    spec = write_spec("ops: {x: {parent: t.y}}")
    assert ": warning: ops.x: there is no op 't.y'" in opweave(*command, spec).stderr
    assert ": error: ops.x: there is no op 't.y'" in opweave(*command, spec, "--strict", status=1).stderr


def test_arguments_leave_the_words_of_a_message_alone(dialect):
    t = dialect("""
        families:
          Sized: {takes: [size], verify: [{check: size > 0, error: "needs a size, and 'size' is ${size}"}]}
        ops:
          x: {like: Sized, with: [n], attributes: {n: I32Attr}}
    """)
    with pytest.raises(Error, match="needs a size, and 'n' is 0"):
        t.XOp(0).verify()


def test_a_check_that_cannot_be_worked_out_fails(dialect):
    t = dialect("ops: {x: {results: {r: ShapedType}, verify: [{check: r.type.rank == 1}]}}")
    with pytest.raises(Error, match="does not have the form"):
        Context(mlir22, t).parse('"t.x"() : () -> tensor<*xi8>')


@pytest.mark.parametrize("broken", ["check", "parse", "print"])
def test_a_bug_in_a_hook_comes_out_as_itself(dialect, broken):
    hooks = f"""
        def _run(name: str) -> None:
            if name == "{broken}":
                raise KeyError(name)
        def check(op: object) -> None: _run("check")
        def parse_tail(parser: object) -> None: _run("parse")
        def print_tail(printer: object) -> str: return _run("print") or ""
    """
    t = dialect("ops: {x: {syntax: {hook: tail}, verify: [{hook: check}]}}", hooks)
    with pytest.raises(KeyError, match=broken):
        Context(mlir22, t).parse("t.x").to_text()
