"""`opweave lsp` shows what the schema says about a key."""

import pytest

from tests.tools.lsp_editor import shared_editor


@pytest.fixture
def editor(pytestconfig, tmp_path_factory):
    return shared_editor(pytestconfig, tmp_path_factory)


@pytest.mark.parametrize(
    "text, shown",
    [
        ("imp‸orts: arith", "The dialects whose names it uses"),
        ("ops:\n  a: {operands: {x: {ty‸pe: i1}}}", "The constraint on its type."),
        ("ops:\n  a: {attributes: {x: {ty‸pe: ", "Its kind"),
        ("ops:\n  a:\n    syntax:\n    - optional: [{ea‸ch: $x}]", "A part that is repeated."),
        ("overlay:\n  ops:\n    a:\n      dr‸op: syntax", "The paths of what to remove"),
        ("ops:\n  a: {operands: {ty‸pe: i1}}", "```yaml"),
    ],
)
def test_hover_on_a_key(editor, text, shown):
    editor.type(f"dialect: k\n{text}", "k.yaml")
    assert editor.hover().startswith(shown)


def test_completion_describes_keys(editor):
    editor.type("dialect: k\nops:\n  a:\n    ‸", "k.yaml")
    assert editor.completions()["like"].detail == "The families whose keys it gets."
