"""Small slips in valid specs. Each must be refused, or change the verdict on some IR; and none may raise."""

import ast
import copy
import json
from random import Random

import pytest

from opweave import Context, Error
from opweave_dialects import mlir22
from opweave_gen.problems import Refused

RULES = [
    ("check", "all(size > 0 for size in p)"),
    ("check", "any(isa(x.type, FloatType) for x in xs)"),
    ("check", "sorted(p) == range(len(p))"),
    ("check", "same(reversed(p), range(len(p)))"),
    ("check", "element(a.type) == element(b.type)"),
    ("check", "same_shape(a.type, b.type)"),
    ("check", "width(a.type) < width(r.type)"),
    ("check", "size(a.type) == product(p)"),
    ("check", "len(shape(a.type)) == n"),
    ("check", "unique(p) and is_power_of_two(n)"),
    ("check", "all_same(types(xs))"),
    ("check", "a.type in xs.type"),
    ("check", "not isa(a.type, VectorType) or a.type.rank == n"),
    ("check", 'matches(s, "[a-z]+") and len(s) > n'),
    ("check", "sum(p) <= abs(n)"),
    ("check", 'parent.has_trait("isolated")'),
    ("check", 'ancestor(self, "builtin.module") is parent'),
    ("when", "m"),
    ("when", "isa(element(a.type), FloatType)"),
    ("equals", "a.type"),
    ("equals", "with_element(a.type, element(b.type))"),
]
FIELDS = ["a", "b", "xs", "n", "m", "p", "s"]
TYPES = ["i32", "f32", "i64", "vector<2xi32>", "vector<1x2xf32>", "vector<2xf32>", "tensor<?xi32>", "tensor<*xf32>"]
LISTS = ["", ": 0", ": 1", ": 2", ": 1, 0", ": 0, 1", ": 2, 1", ": 1, 1", ": 1, 2", ": -1"]


def spec_with(key, expression):
    op = {"operands": {"a": "AnyType", "b": "AnyType", "xs": {"variadic": True}}, "results": {"r": {}}}
    op["attributes"] = {"n": "I32Attr", "p": "DenseI64ArrayAttr", "s": "StringAttr"}
    op["attributes"]["m"] = {"type": "I32Attr", "optional": True}
    if key == "equals":
        op["results"]["r"] = {"equals": expression}
    else:
        op["verify"] = [{"check": "n > 0"} | {key: expression}]
    return f"ops: {json.dumps({'x': op})}"


def drawn_ir(rng):
    *types, result = rng.choices(rng.sample(TYPES, 3), k=rng.randint(3, 6))
    values, listed = ", ".join(f"%{n}" for n in range(len(types))), ", ".join(types)
    given = (
        f'n = {rng.randint(-1, 2)} : i32, p = array<i64{rng.choice(LISTS)}>, s = "{rng.choice(["", "a", "ab", "A"])}"'
    )
    given += rng.choice(["", ", m = 0 : i32", ", m = 2 : i32"])
    text = f'{values} = "a.b"() : () -> ({listed})\n"t.x"({values}) <{{{given}}}> : ({listed}) -> {result}'
    return rng.choice([text, text, f'"a.c"() ({{ {text} }}) : () -> ()'])


SAMPLES = [drawn_ir(Random(seed)) for seed in range(100)]


def slips_at(node, rng):
    """What a hasty author may write in place of this part."""
    match node:
        case ast.Call(args=[first, *_]):
            yield first
        case ast.Attribute():
            yield node.value
            yield ast.Attribute(node.value, node.attr[:-1])
        case ast.Name(id=name, ctx=ast.Load()) if name in FIELDS:
            yield ast.Name(rng.choice([other for other in FIELDS if other != name]))
            yield ast.Attribute(node, "type")
        case ast.Name(ctx=ast.Load()):
            yield ast.Name(node.id + "s")
        case ast.Constant(value=str()):
            yield ast.Constant(node.value[:-1])


def slips_in(expression, rng):
    tree = ast.parse(expression, mode="eval")
    for node in ast.walk(tree):
        for slip in slips_at(node, rng):
            # The memo of deepcopy puts the slip in place of the node.
            yield ast.unparse(copy.deepcopy(tree, {id(node): slip}))


def verdicts(t):
    context, found = Context(mlir22, t, allow_unregistered=True), []
    for text in SAMPLES:
        try:
            context.parse(text)
        except Error:
            found.append(False)
        else:
            found.append(True)
    return found


@pytest.mark.parametrize(("key", "expression"), RULES)
def test_a_slip_is_refused_or_changes_a_verdict(dialect, key, expression):
    right, unnoticed = verdicts(dialect(spec_with(key, expression))), []
    slips = list(slips_in(expression, Random(expression)))
    assert slips and set(right) == {False, True}
    for slip in slips:
        try:
            t = dialect(spec_with(key, slip))
        except Refused:
            continue
        if verdicts(t) == right:
            unnoticed.append(slip)
    assert unnoticed == []
