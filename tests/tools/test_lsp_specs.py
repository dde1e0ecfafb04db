"""`opweave lsp` on specs."""

from pathlib import Path

import pytest
from lsprotocol import types as lsp
from pygls.uris import to_fs_path

from tests.tools.lsp_editor import shared_editor

SPEC = """\
dialect: t
imports: [cf]
constraints:
  Small: {is: SignlessInteger, summary: a small integer}
families:
  Unary:
    operands: {input: Small}
fragments:
  typed: {takes: [item], syntax: " : $item.type"}
ops:
  neg:
    summary: Is é😀 the inpt or the outpt?
    like: Unary
    results: {output: {type: FloatType}}
    traits: [pure]
    syntax:
      - " $input : $input.type"
      - {use: typed, with: [output]}
    verify:
      - {error: "é😀 is wide", check: input.type.width < 9}
"""
PRELUDE = "prelude.yaml"


@pytest.fixture
def editor(pytestconfig, tmp_path_factory):
    return shared_editor(pytestconfig, tmp_path_factory)


def type_spec(editor, old, new):
    assert SPEC.count(old) == 1
    return editor.type(SPEC.replace(old, new), "t.yaml")


@pytest.mark.parametrize(
    "old, new, code",
    [
        ("like: Unary", "like: Unery", "unknown-name"),
        ("type: FloatType", "type: FlaotType", "unknown-name"),
        ("    traits:", "    triats:", "schema"),
        (" $input :", " $inpt :", "unknown-name"),
        ("check: input", "check: inpt", "unknown-name"),
        ("input.type.width", "input.width", "expression-type"),
        ("[cf]", "[cff]", "unknown-name"),
    ],
)
def test_reports_and_their_fixes(editor, old, new, code):
    [error] = type_spec(editor, old, new)
    assert (error.code, error.severity) == (code, lsp.DiagnosticSeverity.Error)
    assert editor.fixed(error) == [SPEC]


def test_a_report_without_a_fix_marks_its_line(editor):
    assert editor.type(SPEC, "t.yaml") == []
    [error] = type_spec(editor, "traits: [pure]", "traits: a: b")
    assert (error.code, editor.marked(error.range), editor.fixed(error)) == ("yaml", "traits: a: b", [])
    [warning] = type_spec(editor, "\nops:", "\ntypes: {float: {}}\nops:")
    assert (warning.code, warning.severity) == ("name", lsp.DiagnosticSeverity.Warning)


def test_other_yaml_is_left_alone(editor):
    assert editor.type("jobs:\n  ‸test: [", "ci.yaml") == []
    assert editor.completions() == {}


def test_a_part_is_checked_with_its_dialect(editor):
    (editor.folder / "u").mkdir()
    main = "dialect: u\ninclude: u/ops.yaml\nconstraints: {Own: i8}\n"
    (editor.folder / "u.yaml").write_text(main)
    (editor.folder / "u" / "ops.yaml").write_text("ops: {}")
    assert editor.type("ops:\n  a: {operands: {x: O‸wn}}", "u/ops.yaml") == []
    assert editor.definition().uri.endswith("/u.yaml")
    [error] = editor.type(main.replace("Own", "Mine"), "u.yaml")
    assert error.message.startswith("ops.yaml:2: ") and error.related_information[0].location.uri.endswith("/ops.yaml")


@pytest.mark.parametrize("end", ["", "  half: {operands: [\n x: '"], ids=["as it is", "broken"])
@pytest.mark.parametrize(
    "old, new, file, line",
    [
        ("input: Small", "input: Sm‸all", "t.yaml", "Small: {is"),
        ("is: Signless", "is: Sign‸less", PRELUDE, "SignlessInteger:"),
        ("like: Unary", "like: Una‸ry", "t.yaml", "Unary:"),
        ("like: Unary", "like: cf.Swi‸tch", "cf_ops.yaml", "Switch:"),
        ("use: typed", "use: ‸typed", "t.yaml", "typed: {"),
        ("[pure]", "[pu‸re]", PRELUDE, "pure:"),
        ("$input.type", "$in‸put.type", "t.yaml", "input: Small"),
        ("[output]", "[out‸put]", "t.yaml", "output: {"),
        ("check: input", "check: inp‸ut", "t.yaml", "input: Small"),
        ("$item", "$it‸em", "t.yaml", "item]"),
        ("[cf]", "[c‸f]", "cf.yaml", "version"),
    ],
)
def test_definition(editor, old, new, file, line, end):
    editor.type(SPEC.replace(old, new) + end, "t.yaml")
    found = editor.definition()
    path = Path(to_fs_path(found.uri))
    text = editor.texts.get(found.uri) or path.read_text(encoding="utf-8")
    assert path.name == file and text.startswith(line, editor.offset(text, found.range.start))


def test_hover_on_a_name(editor):
    type_spec(editor, "input: Small", "input: Sm‸all")
    assert editor.hover().startswith("a small integer\n")


@pytest.mark.parametrize(
    "old, new, offered, not_offered",
    [
        ("input: Small}", "input: ‸", {"Small", "SignlessInteger", "FloatType"}, "Unary"),
        ("type: FloatType}}", "type: i1 | ‸", {"Small", "VectorType"}, "input"),
        ("like: Unary", "like: ‸", {"Unary", "cf.Switch"}, "Small"),
        ("use: typed, with: [output]}", "use: ‸", {"typed", "dynamic_index_list"}, "Unary"),
        ("[pure]", "[pure, ‸", {"terminator"}, "Small"),
        (' $input : $input.type"', " $‸", {"input", "output"}, "Small"),
        ("check: input.type.width < 9}", "check: 1 + in‸", {"input", "output"}, "item"),
        ("traits: [pure]", "‸", {"traits", "regions"}, "dialect"),
        ("{type: FloatType}}", "{type: i1, ‸", {"variadic"}, "regions"),
        ("{type: FloatType}}", "{variadic: ‸", {"true", "false"}, "Small"),
        ("[cf]", "[‸", {"arith"}, "Small"),
    ],
)
def test_completion(editor, old, new, offered, not_offered):
    type_spec(editor, old, new)
    found = editor.completions()
    assert offered <= set(found) and not_offered not in found
