"""A check means what it says, and a fault of the IR is told in the terms of the IR."""

import pytest

from opweave import Context, Error, UnregisteredOp, effects_of, i32
from opweave_dialects import mlir15, mlir22


def fault(t, text):
    """None for valid IR."""
    try:
        Context(mlir22, t, allow_unregistered=True).parse(text)
    except Error as error:
        return error.message
    return None


@pytest.mark.parametrize(
    ("check", "good", "bad"),
    [
        ("same(sorted(p), range(len(p)))", "1, 0", "1, 1"),
        ("sorted(p) == range(len(p))", "1, 0", "1, 1"),
        ("same(reversed(p), [1, 2])", "2, 1", "1, 2"),
        ("reversed(p) == r.type.shape", "3, 2", "2, 3"),
        ("p == [1]", "1", "2"),
        ("p != [1]", "2", "1"),
        ("r.type.shape != [2, p[0]]", "4", "3"),
        ("p == r.type.shape == [2, 3]", "2, 3", "2"),
        ("p[1:] == [3]", "2, 3", "3, 2"),
        ("p in [[1], [2, 3]]", "2, 3", "2"),
        ("p not in [[1], [2, 3]]", "2", "1"),
        ("p < [2, 3]", "2, 2", "2, 4"),
        ("p + [3] == r.type.shape", "2", "3"),
        ("(2 * size for size in p) == [2, 4]", "1, 2", "1, 3"),
        ("zip(p, r.type.shape) == [[1, 2], [1, 3]]", "1, 1", "1, 2"),
        ("len(zip(p, r.type.shape)) == 2", "1, 1", "1"),
        ("split(p, [1, 1]) == [[1], [2]]", "1, 2", "2, 1"),
        ("all_same([p, [1, 2], range(1, 3)])", "1, 2", "2, 1"),
        ("unique([p, reversed(p)])", "1, 2", "1, 1"),
        ("[p, [1]].count([1]) == 2", "1", "2"),
        ("flatten([range(2), p]) == [0, 1, 5]", "5", "6"),
        ("is_equal(p, [1])", "1", "2"),
        ("backwards == [2, 1]", "1, 2", "2, 1"),
    ],
)
def test_sequences_compare_by_their_items(dialect, check, good, bad):
    t = dialect(f"""
        functions: {{is_equal: {{takes: [a, b], value: a == b}}}}
        ops:
          x:
            attributes: {{p: DenseI64ArrayAttr}}
            results: {{r: RankedTensorType}}
            derived: {{backwards: reversed(p)}}
            verify: [{{check: '{check}', error: is wrong}}]
    """)
    faults = [fault(t, f'"t.x"() <{{p = array<i64: {items}>}}> : () -> tensor<2x3xi8>') for items in (good, bad)]
    assert faults == [None, "'t.x' is wrong"]


@pytest.mark.parametrize("when", ["n", "[n, u]", "n or u", "n and not u"])
@pytest.mark.parametrize(
    ("kind", "empty"),
    [
        ("I32Attr", "0 : i32"),
        ("F32Attr", "0.0 : f32"),
        ("StringAttr", '""'),
        ("DenseI64ArrayAttr", "array<i64>"),
        ("Mode", "0 : i32"),
    ],
)
def test_when_means_present(dialect, when, kind, empty):
    t = dialect(f"""
        enums: {{Mode: {{cases: [slow, fast], stored_as: i32}}}}
        ops:
          x:
            attributes: {{n: {{type: {kind}, optional: true}}, u: UnitAttr}}
            verify: [{{when: {when}, check: len(results) == 1, error: needs a result}}]
    """)
    assert fault(t, '"t.x"() : () -> ()') is None
    assert fault(t, f'"t.x"() <{{n = {empty}}}> : () -> ()') == "'t.x' needs a result"


def test_when_means_present_in_checks_effects_names_and_syntax(dialect):
    t = dialect("""
        ops:
          x:
            attributes: {n: {type: I32Attr, optional: true}}
            results: {r: {type: i32, name: [{when: n, name: counted}]}}
            effects: [{when: n, write: anywhere}]
            syntax: {optional: " by $n", when: n}
          y:
            attributes: {n: {type: I32Attr, optional: true}}
            verify: [{when: n, check: n > 0}]
    """)
    assert (str(t.XOp(n=0)), len(effects_of(t.XOp(n=0)))) == ("%counted = t.x by 0", 1)
    assert (str(t.XOp()), effects_of(t.XOp())) == ("%0 = t.x", [])
    assert fault(t, '"t.y"() <{n = 0 : i32}> : () -> ()') == "'t.y' needs n > 0"


def test_a_field_at_its_default_is_not_present(dialect):
    t = dialect("ops: {x: {attributes: {n: {type: I32Attr, default: 1}}, verify: [{when: n, check: n > 5}]}}")
    faults = [fault(t, f'"t.x"() <{{n = {n} : i32}}> : () -> ()') for n in (0, 1, 6)]
    assert faults == ["'t.x' needs n > 5", None, None]


UNBOX = """
    types: {box: {parameters: {inner: AnyType}}}
    ops:
      unbox: {operands: {x: BoxType}, results: {r: {equals: x.type.inner}}, syntax: " $x : $x.type"}
"""


@pytest.mark.parametrize("op", ["t.unbox %0 : i32", '"t.unbox"(%0) : (i32) -> i32'])
def test_a_type_is_checked_before_another_is_inferred_from_it(dialect, op):
    found = fault(dialect(UNBOX), f'%0 = "a.b"() : () -> i32\n%1 = {op}')
    assert found == "'t.unbox' needs 'x' to be a !t.box, not i32"


def test_a_constructor_gives_the_message_of_the_constraint_too(dialect):
    with pytest.raises(Error, match="'t.unbox' needs 'x' to be a !t.box, not i32"):
        dialect(UNBOX).UnboxOp(UnregisteredOp("a.b", result_types=[i32]).results[0])


UNWORKABLE = [
    "r.type.rank",
    "r.type.element_type.element_type.width",
    "p[5]",
    "4 // p[0]",
    "4 << p[1]",
    "m + 1",
    "max(p[2:])",
    "p.index(7)",
    "int(s)",
    "r.type.shape[0]",
]
PYTHON_WORDS = ["object", "NoneType", "out of range", "division", "shift count", "arg is", "tuple", "literal"]


@pytest.mark.parametrize(
    "place", ['verify: [{check: "%s == 1"}]', 'syntax: [" $r.type {...}", {require: "%s == 1", error: no}]']
)
@pytest.mark.parametrize("number", UNWORKABLE)
def test_no_error_text_of_python_reaches_the_user(dialect, place, number):
    is_syntax = place.startswith("syntax")
    t = dialect(f"""
        ops:
          x:
            attributes: {{p: DenseI64ArrayAttr, s: StringAttr, m: {{type: I32Attr, optional: true}}}}
            results: {{r: ShapedType}}
            {place % number}
    """)
    generic = '"t.x"() <{p = array<i64: 0, -1>, s = "a"}> : () -> tensor<*xi8>'
    found = fault(t, 't.x tensor<*xi8> {p = array<i64: 0, -1>, s = "a"}' if is_syntax else generic)
    assert found and [word for word in PYTHON_WORDS if word in found] == []


def test_a_check_that_cannot_be_worked_out_fails(dialect):
    t = dialect("ops: {x: {results: {r: ShapedType}, verify: [{check: r.type.rank == 1}]}}")
    assert "does not have the form" in fault(t, '"t.x"() : () -> tensor<*xi8>')


def test_arguments_leave_the_words_of_a_message_alone(dialect):
    t = dialect("""
        families:
          Sized: {takes: [size], verify: [{check: size > 0, error: "needs a size, and 'size' is ${size}"}]}
        ops:
          x: {like: Sized, with: [n], attributes: {n: I32Attr}}
    """)
    with pytest.raises(Error, match="needs a size, and 'n' is 0"):
        t.XOp(0).verify()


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


@pytest.mark.parametrize(
    "modules",
    [(mlir22, mlir15), (mlir15, mlir22), (mlir22, mlir15.arith), (mlir15.scf, mlir22.arith), (mlir22.builtin, mlir15)],
    ids=lambda modules: " ".join(module.__name__.partition(".")[2] for module in modules),
)
def test_a_context_refuses_a_mix_of_releases(modules):
    with pytest.raises(Error, match=r"is for MLIR (15|22), not for MLIR (22|15)"):
        Context(*modules)


def test_a_context_refuses_an_own_dialect_of_another_release(dialect):
    t = dialect("release: 15\nops: {x: {}}")
    assert Context(mlir15, t).op_class("t.x") is t.XOp
    with pytest.raises(Error, match="is for MLIR 15, not for MLIR 22"):
        Context(mlir22, t)
