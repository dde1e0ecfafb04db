"""A slip in a spec is refused with its line and its fix, since the spec would not do what it says."""

import pytest

from opweave import RankedTensorType, f32
from opweave_gen.packages import checked_packages
from opweave_gen.problems import Code, Report

FIELDS = """
ops:
  loop: {}
  x:
    operands: {a: AnyType, t: ShapedType, xs: {variadic: true}}
    attributes: {n: I32Attr, s: StringAttr, p: DenseI64ArrayAttr, m: {type: I32Attr, optional: true}}
    verify:
"""
LINE_OF_CHECK = 8
TYPE = Code.EXPRESSION_TYPE

CHECKS = [
    # Types that cannot fit
    ('len(xs) > "three"', TYPE, "an integer is compared with text"),
    ('shape(t.type) == "three"', TYPE, "is compared with text"),
    ('same(p, "three")', TYPE, "is compared with text"),
    ("element(t.type) == 32", TYPE, "a Type is compared with an integer"),
    ("element(t.type).rank == 32", TYPE, "use the shaped type itself"),
    ("size(t.type) == i32", TYPE, "an integer is compared with a Type"),
    ("product(p) == s", TYPE, "an integer is compared with text"),
    ("len(n)", TYPE, "has no items"),
    ("n + s", TYPE, "does not take"),
    ("is_power_of_two(s)", TYPE, "takes an integer"),
    ('matches(n, "a")', TYPE, "takes text"),
    ("sum(xs) > 1", TYPE, "sum takes numbers"),
    ("p[s] > 0", TYPE, "a position is an integer"),
    ("p is [1]", TYPE, "compared with '=='"),
    ('matches(s, "(")', Code.EXPRESSION, "no regular expression"),
    # A field for its type, and the reverse
    ("t.rank > 1", TYPE, "did you mean '.type.rank'"),
    ("a == i32", TYPE, "did you mean its '.type'"),
    ("a in [i32, i64]", TYPE, "did you mean its '.type'"),
    ("width(a) == 1", TYPE, "did you mean its '.type'"),
    ("same_shape(a.type, t)", TYPE, "did you mean its '.type'"),
    ("isa(a, FloatType)", TYPE, "did you mean its '.type'"),
    ("all(isa(x, FloatType) for x in xs)", TYPE, "did you mean its '.type'"),
    ("constant(a.type) is None", TYPE, "takes a Value"),
    # Never false
    ("[size > 0 for size in p]", TYPE, "put all(...) around it"),
    ("(size > 0 for size in p)", TYPE, "put all(...) around it"),
    ("n > 0 and [size > 0 for size in p]", TYPE, "put all(...) around it"),
    ("[size > 0 for size in p] and n > 0", TYPE, "put all(...) around it"),
    ("not [size > 0 for size in p]", TYPE, "around it"),
    ("all([size > item for size in p] for item in p)", TYPE, "put all(...) around it"),
    ("(n > 0, n < 9)", TYPE, "always true"),
    ("a.type", TYPE, "compare it, or test it with isa"),
    ("n == 1 or 2", TYPE, "compare it with something"),
    ("a.type == i32 or i64", TYPE, "always true"),
    ("n == n", TYPE, "with itself"),
    ("len(xs) >= 0", TYPE, "no length is negative"),
    ("n is not None", TYPE, "'n' is never None"),
    ("isa(t.type, ShapedType)", TYPE, "the constraint of 't' says so"),
    ("parent.has_trait", TYPE, "call it"),
    # Wrong names and calls
    ('isa(parent, "t.lop")', Code.UNKNOWN_OP, "did you mean 't.loop'"),
    ('ancestor(self, "func.fnuc")', Code.UNKNOWN_OP, "did you mean 'func.func'"),
    ('ancestor(self, "isolatd")', Code.UNKNOWN_NAME, "did you mean 'isolated'"),
    ('parent.has_trait("isolatd")', Code.UNKNOWN_NAME, "did you mean 'isolated'"),
    ("len(xs, p) > 0", Code.ARGUMENTS, "len cannot take 2"),
    ("a.type == with_element(t.type)", Code.ARGUMENTS, "with_element(type, element_type)"),
]


@pytest.mark.parametrize(("check", "code", "advice"), CHECKS, ids=[row[0] for row in CHECKS])
def test_refused_check(problems, check, code, advice):
    [problem] = problems(f"{FIELDS}      - check: '{check}'")
    assert (problem.line, problem.code) == (LINE_OF_CHECK, code) and advice in problem.message


@pytest.mark.parametrize(
    "check",
    [
        "xs",
        "m is not None",
        "[size for size in p if size > 0]",
        "not isa(element(t.type), VectorType) or element(t.type).rank == 1",
        'ancestor(self, "func.func", "isolated")',
        'isa(parent, "elsewhere.op")',
    ],
)
def test_a_check_that_only_looks_like_a_slip(write_spec, check):
    checked_packages([write_spec(f"{FIELDS}      - check: '{check}'")], report := Report())
    assert report.warnings == []


@pytest.mark.parametrize(
    ("op", "advice"),
    [
        ("{parent: t.lop}", "did you mean 't.loop'"),
        ("{parent: loop}", "did you mean 't.loop'"),
        ("{parent: func.fnuc}", "did you mean 'func.func'"),
        ("{regions: {body: {implicit_terminator: t.lop}}}", "did you mean 't.loop'"),
        ("{operands: [a], results: {r: {equals: a}}}", "did you mean its '.type'"),
        ("{operands: [a], results: {r: {implied: a}}}", "did you mean its '.type'"),
        ("{operands: [a], results: {r: {usual: a}}}", "did you mean its '.type'"),
        ("{operands: {a: {variadic: true}}, results: {r: {variadic: true, equals: a}}}", "did you mean its '.type'"),
        ("{operands: [a], results: {r: {implied: b.type}}}", "'b'"),
        ("{results: {r: {equals: r.type}}}", "name another field"),
        ("{results: {r: {equals: 'TType(1, 2, 3)'}}}", "TType(bits) is called wrongly: it gets 3 arguments"),
        ("{results: {r: {equals: TType()}}}", "'bits' is missing"),
        ("{results: {r: {equals: TType(bist=1)}}}", "'bist' is unknown"),
        ("{results: {r: {equals: TType(i32)}}}", "takes an integer, not a Type"),
        ("{attributes: {n: I32Attr}, verify: [{when: n, check: n > 1}]}", "compare it, as in `n != 0`"),
        ("{operands: {a: {type: {is: VectorType, where: '[size > 1 for size in self.shape]'}}}}", "put all(...)"),
        ('{operands: {a: i1}, syntax: " $a attr-dict"}', "write `{...}`"),
    ],
)
def test_refused_op(problems, op, advice):
    [problem] = problems(f"ops:\n  x: {op}\n  loop: {{}}\ntypes: {{t: {{parameters: {{bits: uint32}}}}}}")
    assert problem.line == 3 and advice in problem.message


@pytest.mark.parametrize(
    ("entry", "hook", "advice"),
    [
        ("hook: is_fine", "def is_fine(op: object) -> bool: return False", "write `check: is_fine(self)`"),
        ("check: verify(self)", "def verify(op: object) -> None: pass", "under `hook`"),
        ("check: 'is_fine(\"a\")'", "def is_fine(count: int) -> bool: return False", "takes an integer, not text"),
        ("check: is_pure(self)", "def is_pure(op: object) -> bool: return False", "rename it"),
    ],
)
def test_refused_use_of_a_hook(problems, entry, hook, advice):
    [problem] = problems(f"{FIELDS}      - {entry}", hook)
    assert problem.line == LINE_OF_CHECK and advice in problem.message


def test_a_message_that_yaml_would_cut_is_refused(problems):
    [problem] = problems(f"{FIELDS}      - check: a.type == i32\n        error: operand #0 must be i32")
    assert (problem.line, problem.code) == (LINE_OF_CHECK + 1, Code.YAML) and "put this in quotes" in problem.message


@pytest.mark.parametrize("error", ['"operand #0 must be i32"', "must be i32  # as in C"])
def test_a_quoted_message_or_a_comment_is_fine(dialect, error):
    assert dialect(f"{FIELDS}      - check: a.type == i32\n        error: {error}").XOp.NAME == "t.x"


HIDING = "types: {tensor: {}}\nops:\n  x: {results: {r: %s}}"


def test_a_type_that_hides_a_builtin_one_is_pointed_out(write_spec):
    checked_packages([write_spec(HIDING % "TensorType")], report := Report())
    [warning] = report.warnings
    assert warning.line == 4 and "write t.TensorType for that, or builtin.TensorType" in warning.message


@pytest.mark.parametrize("name", ["t.TensorType", "builtin.TensorType"])
def test_a_prefix_settles_which_type_is_meant(write_spec, name):
    checked_packages([write_spec(HIDING % name)], report := Report())
    assert report.warnings == []


def test_the_prefix_builtin_reaches_the_hidden_type(dialect):
    op = dialect(HIDING % "builtin.TensorType").XOp(RankedTensorType([2], f32))
    op.verify()
    assert str(op.result.type) == "tensor<2xf32>"


@pytest.mark.parametrize("command", [["check"], ["generate", "-o", "out"]])
def test_strict_makes_a_warning_an_error(opweave, write_spec, command):
    spec = write_spec(HIDING % "TensorType")
    assert ": warning: ops.x: TensorType means" in opweave(*command, spec).stderr
    assert ": error: ops.x: TensorType means" in opweave(*command, spec, "--strict", status=1).stderr
