"""What a syntax prints reads back, with nothing lost."""

import pytest
from click.testing import CliRunner

from opweave import Context
from opweave_dialects import mlir22
from opweave_gen.cli import main
from opweave_gen.testing.derived import derived_results

VALUES = "operands: {a: {type: i1, variadic: true}}"


@pytest.mark.parametrize(
    ("op", "message"),
    [
        (f'{VALUES}, syntax: " $a {{...}}"', "take a value from the next op"),
        ('attributes: {e: {type: StringAttr, optional: true}}, syntax: " {...} $e.word"', "take a word"),
        ('operands: {a: i1, b: i1}, syntax: " $a-$b"', "would read as one"),
        ('attributes: {a: I32Attr, b: I32Attr}, syntax: " $a-$b"', "would read as one"),
        ('operands: {x: i1}, syntax: " $x attr-dict"', "is TableGen's"),
    ],
)
def test_check_warns(write_spec, op, message):
    result = CliRunner().invoke(main, ["check", str(write_spec(f"ops:\n  x: {{{op}}}"))])
    assert (result.exit_code, message in result.output, "[read_back]" in result.output) == (0, True, True)


def test_a_terminator_may_end_in_a_list(write_spec):
    spec = write_spec(f'ops:\n  x: {{{VALUES}, traits: [terminator], syntax: " $a {{...}}"}}')
    assert "warning" not in CliRunner().invoke(main, ["check", str(spec)]).output


def test_examples_are_followed_by_another_op(write_spec):
    [result] = derived_results([write_spec(f'ops:\n  x: {{{VALUES}, syntax: " $a {{...}}"}}')])
    assert "takes the start of the next op" in result.failures[0]


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("t.zero a -0.0", "t.zero a -0.000000e+00"),
        ("t.zero a 0.0", "t.zero"),
        ("t.small a 0.00001", "t.small"),
        ("t.number 0x7FA00001", "t.number 0x7FA00001"),
        ('"t.text"() <{a = "x" : i32}> : () -> ()', '"t.text"() <{a = "x" : i32}> : () -> ()'),
    ],
)
def test_printing_loses_nothing(dialect, text, printed):
    module = dialect("""
        ops:
          zero: {attributes: {a: {type: F64Attr, default: 0.0}}, syntax: [{optional: " a $a"}, " {...}"]}
          small: {attributes: {a: {type: F32Attr, default: 0.00001}}, syntax: [{optional: " a $a"}, " {...}"]}
          number: {attributes: {a: F32Attr}, syntax: " $a {...}"}
          text: {attributes: {a: StringAttr}, syntax: " $a {...}"}
        """)
    assert str(Context(module).parse(text)).splitlines()[1].strip() == printed


def test_ops_inside_a_generic_form_have_their_full_names():
    text = """func.func @f(%a: i32) -> i32 {
      %0 = "emitc.expression"(%a, %a) ({
      ^bb0(%x: i32, %y: i32):
        %sum = emitc.add %x, %y : (i32, i32) -> i32
        emitc.yield %sum : i32
      }) : (i32, i32) -> i32
      return %0 : i32
    }"""
    printed = Context(mlir22).parse(text).to_text()
    assert '"emitc.expression"' in printed and " emitc.yield" in printed
    assert Context(mlir22).parse(printed).to_text() == printed
