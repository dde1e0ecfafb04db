"""What must hold for any type, attribute, edit or spec."""

import json
import math
import tempfile
from collections import Counter
from pathlib import Path

from hypothesis import example, given, settings
from hypothesis import strategies as st

import opweave as ir
from opweave.support.floats import FORMATS
from opweave.text.parsing.lexer import tokenize
from opweave_dialects import mlir22
from opweave_gen.testing.derived import derived_results

CONTEXT = ir.Context(mlir22, allow_unregistered=True)

texts = st.binary(max_size=12).map(lambda data: data.decode("utf-8", "surrogateescape"))
floats = st.sampled_from(sorted(FORMATS)).map(ir.FloatType)
integers = st.builds(ir.IntegerType, st.integers(1, 130), st.sampled_from(["signless", "signed", "unsigned"]))
scalars = floats | integers | st.just(ir.index)
shapes = st.lists(st.none() | st.integers(0, 2**40), max_size=3)
types = st.recursive(
    scalars
    | st.builds(ir.VectorType, st.lists(st.integers(1, 99), max_size=3), scalars)
    | st.builds(ir.RankedTensorType, shapes, scalars)
    | st.builds(ir.MemRefType, shapes, scalars, st.none(), st.integers(0, 5))
    | st.builds(ir.ComplexType, floats),
    lambda inner: st.builds(ir.TupleType, st.lists(inner, max_size=3))
    | st.builds(ir.FunctionType, st.lists(inner, max_size=2), st.lists(inner, max_size=2)),
    max_leaves=8,
)


def bits_of(type):
    return st.integers(0, 2**type.width - 1)


def values_of(type):
    low = 0 if type.is_unsigned else -(2 ** (type.width - 1))
    return st.integers(low, low + 2**type.width - 1)


def dense(type):
    lists = st.lists(values_of(type), max_size=4) | st.lists(values_of(type), min_size=101, max_size=103)
    return lists.map(lambda items: ir.DenseElementsAttr(items, ir.RankedTensorType([len(items)], type)))


float_attributes = floats.flatmap(lambda type: st.builds(ir.FloatAttr.from_bits, bits_of(type), st.just(type)))
attributes = st.recursive(
    float_attributes
    | integers.flatmap(lambda type: st.builds(ir.IntegerAttr, values_of(type), st.just(type)))
    | integers.flatmap(dense)
    | st.builds(ir.StringAttr, texts)
    | st.builds(ir.SymbolRefAttr, texts, texts)
    | st.builds(ir.TypeAttr, types)
    | st.builds(ir.DenseArrayAttr, st.lists(st.floats(allow_nan=False), max_size=3), st.just(ir.f64))
    | st.builds(ir.NameLoc, texts, st.builds(ir.FileLoc, texts, st.integers(0, 999), st.integers(0, 999))),
    lambda inner: st.builds(ir.ArrayAttr, st.lists(inner, max_size=3))
    | st.builds(ir.DictionaryAttr, st.dictionaries(texts.filter(bool), inner, max_size=3)),
    max_leaves=8,
)


@given(types)
def test_any_type_round_trips(type):
    assert CONTEXT.parse_type(str(type)) is type


@settings(max_examples=300)
@given(attributes)
def test_any_attribute_round_trips_through_a_file(attribute):
    text = ir.UnregisteredOp("a.b", attributes={"x": attribute}).to_text()
    assert CONTEXT.parse(text).regions[0].entry.first_op.attributes["x"] is attribute


@settings(max_examples=1500)
@given(float_attributes)
@example(ir.FloatAttr(-0.0))
def test_any_float_keeps_its_bits(attribute):
    assert CONTEXT.parse_attribute(str(attribute)).bits == attribute.bits


@given(st.floats(allow_nan=False, allow_infinity=False) | st.floats(-3.5e38, 3.5e38) | st.floats(-1e-37, 1e-37))
def test_packing_an_f32_agrees_with_exact_rounding(value):
    single = FORMATS["f32"]
    assert single.bits(value) == single.nearest(math.copysign(1, value) < 0, *abs(value).as_integer_ratio())


weights = st.floats() | st.floats(-10, 10) | st.builds(math.ldexp, st.integers(-(10**7), 10**7), st.integers(-30, 0))


@given(st.sampled_from(["f32", "f64"]), st.lists(weights, max_size=50))
def test_a_row_of_floats_is_spelled_as_each_of_them_is(name, values):
    format = FORMATS[name]
    bits = [format.bits(value) for value in values]
    assert format.texts(bits) == [format.text(each) for each in bits]


@given(st.sampled_from(["f32", "f64"]), st.lists(st.floats(allow_nan=False, allow_infinity=False), min_size=1))
@example("f32", [1.0, 3.5e38])
def test_a_row_of_floats_is_read_as_each_of_them_is(name, values):
    texts = [f"{value:.12e}" for value in values]
    row = CONTEXT.parse_attribute(f"dense<[{', '.join(texts)}]> : tensor<{len(texts)}x{name}>")
    each = [f"0x{CONTEXT.parse_attribute(f'{text} : {name}').bits:X}" for text in texts]
    assert row is CONTEXT.parse_attribute(f"dense<[{', '.join(each)}]> : tensor<{len(texts)}x{name}>")


PIECES = [*' \n\t\r\0\f\x1c\xa0é"\\/<>=-,%!#@x1.', " ", " ", "\n", "memref<", "!a.b<", "#a<", "//", "->", "f32>", "%0"]


@settings(max_examples=1000)
@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_a_long_text_is_cut_as_a_short_one_is(text):
    assert tokenize("a\n" * 1000 + text)[1000:] == tokenize(text)


EDITS = [
    lambda a, b: a.erase(),
    lambda a, b: a.move_before(b),
    lambda a, b: a.move_after(b),
    lambda a, b: b.regions[0].entry.append(a),
    lambda a, b: a.clone().move_after(b),
    lambda a, b: a.set_operand(0, b.results[0]),
    lambda a, b: a.replace_with(b),
    lambda a, b: a.results[0].replace_all_uses_with(b.results[0]),
]
START = """
%0 = "a.a"() : () -> i1
%1 = "a.b"(%0, %0) ({
  %2 = "a.c"(%0) ({ %3 = "a.d"(%0) : (i1) -> i1 }) : (i1) -> i1
  %4 = "a.e"(%2, %0, %0, %0, %0, %0, %0, %0) : (i1, i1, i1, i1, i1, i1, i1, i1) -> i1
}) : (i1, i1) -> i1
%5 = "a.f"(%1) : (i1) -> i1
"""


@settings(max_examples=300)
@given(st.lists(st.tuples(st.sampled_from(EDITS), st.integers(0, 50), st.integers(0, 50)), max_size=12))
def test_any_edits_keep_uses_and_parents_consistent(edits):
    module = CONTEXT.parse(START)
    for edit, first, second in edits:
        ops, before = list(module.walk())[1:], module.to_text()
        try:
            edit(ops[first % len(ops)], ops[second % len(ops)]) if ops else None
        except (ir.Error, IndexError):
            assert module.to_text() == before
    ops = list(module.walk())
    uses = Counter((operand, op, n) for op in ops for n, operand in enumerate(op.operands))
    recorded = Counter((value, *use) for op in ops for value in op.results for use in value.uses if use.op in ops)
    assert uses == recorded
    for block in (block for op in ops for region in op.regions for block in region.blocks):
        inner = block.operations
        assert all(op.block is block and op.parent is block.parent for op in inner)
        assert [op.previous_op for op in inner] == [None, *inner][:-1] and block.last_op is [None, *inner][-1]


# Each has its section, its options, and the texts that can show it, in which `f` stands for its name.
REQUIRED = [
    ("operands", "AnyType", ["$f : $f.type"]),
    ("operands", "i32", ["$f", "$f : $f.type"]),
    ("results", "AnyType", ["$f.type"]),
    ("results", "i1", ["$f.type", "$f.type.wrapped"]),
    ("attributes", "I32Attr", ["$f", "$f.full"]),
    ("attributes", "AnyAttr", ["$f"]),
    ("attributes", "DenseI64ArrayAttr", ["$f", "$f.full"]),
    ("attributes", "SymbolRefAttr", ["$f"]),
    ("regions", {"blocks": 1}, ["$f"]),
]
VARIADIC = [
    ("operands", {"variadic": True}, ["$f : $f.type"]),
    ("operands", {"type": "index", "variadic": True}, ["$f"]),
    ("results", {"variadic": True}, ["$f.type"]),
]
OPTIONAL = [
    ("operands", {"optional": True}, ["$f : $f.type"]),
    ("operands", {"type": "i1", "optional": True}, ["$f"]),
    ("results", {"optional": True}, ["$f.type"]),
    ("attributes", {"type": "StringAttr", "optional": True}, ["$f", "$f.word", "$f.symbol"]),
    ("attributes", {"type": "BoolAttr", "default": True}, ["$f"]),
    ("attributes", {"type": "TypeAttr", "optional": True}, ["$f"]),
    ("regions", {}, ["$f"]),
]
UNIT = ("attributes", "UnitAttr", [""])


@st.composite
def fields(draw, name, is_last):
    """A keyword of its own keeps each part apart from the others. The last may be bare, and so take from the next op."""
    section, options, texts = field = draw(st.sampled_from([*REQUIRED, *VARIADIC, *OPTIONAL, UNIT]))
    shown = draw(st.sampled_from(texts)).replace("$f", f"${name}")
    opener, closer = draw(st.sampled_from([("(", ")"), (" [", "]"), (" <", ">")]))
    text = f" {name}{opener}{shown}{closer}"
    if field is UNIT:
        forms = [{"optional": f" {name}", "when": name}, {"any_order": [{"syntax": f" {name}", "when": name}]}]
    elif field in REQUIRED:
        forms = [text, {"any_order": [{"syntax": text, "required": True}]}]
    else:
        forms = [text, {"optional": text}, {"any_order": [text]}]
        forms += [[f" {name}{opener}", {"each": shown}, closer]] if field in VARIADIC else []
    if is_last and field is not UNIT:
        forms += [f" {name} {shown}", f" {name}: {shown}"]
    return section, options, draw(st.sampled_from(forms))


@st.composite
def ops(draw):
    op, count = {"syntax": [" attributes {...}"] * draw(st.booleans())}, draw(st.integers(1, 4))
    for number in range(count):
        section, options, part = draw(fields(name := f"f{number}", number == count - 1))
        op.setdefault(section, {})[name] = options
        op["syntax"].append(part)
    return op


@settings(max_examples=15)
@given(st.lists(ops(), min_size=6, max_size=6))
def test_any_valid_spec_is_accepted_and_reads_back_what_it_prints(drawn):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "t.yaml")
        path.write_text(json.dumps({"dialect": "t", "ops": {f"x{number}": op for number, op in enumerate(drawn)}}))
        [result] = derived_results([path])
    assert (result.failures, result.without_example) == ([], [])
    assert {example.definition for example in result.examples} == {f"t.x{number}" for number in range(len(drawn))}
