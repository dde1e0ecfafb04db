"""Whatever the text, `opweave lsp` answers each request, and with places that are in the text."""

from pathlib import Path
from random import Random

import pytest

from tests.tools.lsp_editor import shared_editor

ROOT = Path(__file__).resolve().parents[2]
DIALECTS = ("arith", "cf", "func", "scf", "memref", "affine")
FILES = [f"tests/golden/ir/mlir22/{name}.mlir" for name in DIALECTS]
FILES += [f"specs/mlir22/{name}.yaml" for name in ("cf", "func", "ub")]
PIECES = [*"{}[]()<>%^@#!\"':,-=|$\\\n\t\r\0é😀", "::", "// -----", "{-#", "- ", ": ", '@""', "9" * 30]
ODD = ["", "{" * 3000, "module @m {" * 600, "%a, " * 3000, '"' * 3001, "^a(" * 1000, "- " * 3000, "[" * 3000]


@pytest.fixture
def editor(pytestconfig, tmp_path_factory):
    return shared_editor(pytestconfig, tmp_path_factory)


def half_typed(text, rng):
    """Cut off, or with a few edits. The cursor is at the last."""
    at = rng.randrange(len(text))
    if rng.random() < 0.3:
        return text[:at] + "‸"
    for _ in range(rng.randrange(1, 5)):
        at = rng.randrange(len(text) + 1)
        text = text[:at] + rng.choice(PIECES) * rng.randrange(2) + text[at + rng.choice((0, 1, 1, 30)) :]
    return text[:at] + "‸" + text[at:]


def ask_everything(editor, text, name):
    """A request that fails raises."""
    found = editor.type(text, name)
    assert not [item for item in found if item.message.startswith("this file was not checked")]
    editor.hover(), editor.definition()
    places = [*found, *(editor.references() or ()), *(editor.outline() or ())]
    for item in places + [item.text_edit for item in editor.completions().values()][:1]:
        assert item.range.start <= item.range.end
        assert editor.marked(item.range) in editor.texts[editor.uri]
    editor.close()


@pytest.mark.parametrize("name", FILES)
def test_edits(editor, name):
    rng, text = Random(name), (ROOT / name).read_text(encoding="utf-8")
    for _ in range(4):
        # It is never saved. In its own folder, a spec finds its parts.
        ask_everything(editor, half_typed(text, rng), str(ROOT / name))


@pytest.mark.parametrize("name, start", [("a.mlir", ""), ("a.yaml", "dialect: a\nops:\n  ")])
def test_odd_texts(editor, name, start):
    for text in ODD:
        ask_everything(editor, start + text, name)
