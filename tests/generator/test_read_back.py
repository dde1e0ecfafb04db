"""What a syntax prints reads back, with nothing lost."""

import pytest
from click.testing import CliRunner

from opweave import Context, Error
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
    ],
)
def test_check_warns(write_spec, op, message):
    result = CliRunner().invoke(main, ["check", str(write_spec(f"ops:\n  x: {{{op}}}"))])
    assert (result.exit_code, message in result.output, "[read_back]" in result.output) == (0, True, True)


def test_a_terminator_may_end_in_a_list(write_spec):
    spec = write_spec(f'ops:\n  x: {{{VALUES}, traits: [terminator], syntax: " $a {{...}}"}}')
    assert "warning" not in CliRunner().invoke(main, ["check", str(spec)]).output


def test_examples_are_followed_by_another_op(write_spec):
    hooks = """
        from opweave import Parser
        def parse_tail(parser: Parser) -> None: parser.accept("module")
        def print_tail(printer: object) -> str: return ""
    """
    [result] = derived_results([write_spec("ops: {x: {syntax: {hook: tail}}}", hooks)])
    assert "takes the start of the next op" in result.failures[0]


OPEN_ENDED = """
    ops:
      values: {operands: {a: {type: i1, variadic: true}}, syntax: " $a {...}"}
      word: {attributes: {e: {type: StringAttr, optional: true}}, syntax: " {...} $e.word"}
      text: {attributes: {e: {type: StringAttr, optional: true}}, syntax: " {...} $e"}
      glued: {operands: {a: i1, b: i1}, syntax: " $a-$b"}
      span: {attributes: {a: I32Attr, b: I32Attr}, syntax: " $a-$b"}
      waived: {operands: {a: {type: i1, variadic: true}}, syntax: " $a", waive: {read_back: as in C++}}
      comma: {operands: {a: {type: i1, variadic: true}}, syntax: " $a, end", waive: {comma: as in C++}}
      plain: {syntax: ""}
"""
CACHE = "{cache: {type: I32Attr, optional: true}}"
VALUE, STRING, WORD = '%1 = "a.b"() : () -> i1', '"a.b"() : () -> ()', '"t.plain"() : () -> ()'


@pytest.mark.parametrize("debuginfo", [False, True])
@pytest.mark.parametrize("following", [VALUE, STRING, WORD, ""])
@pytest.mark.parametrize(
    "op",
    [
        '"t.values"() : () -> ()',
        '"t.values"(%0) : (i1) -> ()',
        '"t.values"() : () -> ()\n"t.word"() : () -> ()\n"t.text"() : () -> ()',
        '"t.word"() : () -> ()',
        '"t.word"() <{e = "two words"}> : () -> ()',
        '"t.text"() : () -> ()',
        '"t.glued"(%0, %0) : (i1, i1) -> ()',
        '"t.span"() <{a = 1 : i32, b = 2 : i32}> : () -> ()',
        '"t.span"() <{a = 1 : i32, b = -2 : i32}> : () -> ()',
        '"t.waived"() : () -> ()',
        '"t.comma"(%0) : (i1) -> ()',
    ],
)
def test_whatever_the_syntax_the_text_reads_back(open_ended, op, following, debuginfo):
    module = open_ended.parse(f'%0 = "a.b"() : () -> i1\n{op}\n{following}')
    assert open_ended.parse(module.to_text(debuginfo=debuginfo)).to_text(generic=True) == module.to_text(generic=True)


def test_named_values_read_back_too(open_ended):
    text = '%x = "a.b"() : () -> i1\n"t.glued"(%x, %x) : (i1, i1) -> ()'
    module = open_ended.parse(text, keep_names=True)
    assert open_ended.parse(module.to_text(use_names=True)).to_text(generic=True) == module.to_text(generic=True)


def test_only_the_ops_that_would_be_misread_turn_generic(open_ended):
    empty, full = '"t.values"() : () -> ()', '"t.values"(%0) : (i1) -> ()'
    module = open_ended.parse("\n".join(['%0 = "a.b"() : () -> i1', full, empty, VALUE, empty]))
    assert [line.strip() for line in str(module).splitlines()[2:-1]] == ["t.values %0", empty, VALUE, "t.values"]
    _, fine, misread, _, last = module.regions[0].entry.operations
    assert (fine.why_generic(), last.why_generic()) == (None, None) and "would not read back" in misread.why_generic()


@pytest.mark.parametrize("waive", ["{}", "{brace: as in C++}"])
def test_a_waiver_does_not_bring_a_hidden_attribute_to_light(dialect, waive):
    t = dialect(f"ops: {{x: {{syntax: {{attributes: plain, hide: [cache]}}, waive: {waive}, attributes: {CACHE}}}}}")
    assert str(t.XOp(cache=1)) == "t.x"


@pytest.fixture
def open_ended(dialect):
    return Context(mlir22, dialect(OPEN_ENDED), allow_unregistered=True)


@pytest.mark.parametrize(
    ("definition", "fine", "lost"),
    [
        (
            'parameters: {n: int}, syntax: [{let: half, type: int, value: n // 2}, "<$half>", {set: {n: 2 * half}}]',
            [4],
            [5],
        ),
        ('parameters: {n: int}, syntax: ["<$n>", {require: n > 0, error: needs more}]', [1], [0]),
        ('parameters: {n: int, m: int}, syntax: "<$n$m>"', [1, -2], [1, 2]),
        ('parameters: {n: raw}, syntax: "$n"', ["<a>"], ["<a"]),
    ],
)
@pytest.mark.parametrize("section", ["types", "attributes"])
def test_parameters_that_the_syntax_cannot_give_back_are_refused(dialect, section, definition, fine, lost):
    t = dialect(f"{section}: {{x: {{class: X, {definition}}}}}")
    context = Context(mlir22, t)
    assert (context.parse_type if section == "types" else context.parse_attribute)(str(t.X(*fine))) is t.X(*fine)
    with pytest.raises(Error, match="t.x cannot have these parameters"):
        t.X(*lost)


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
