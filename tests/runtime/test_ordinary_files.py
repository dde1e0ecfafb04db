"""Files as people really save them."""

import os

import pytest

SPEC = 'dialect: toy\nsummary: Größe\nops:\n  say:\n    attributes: {text: StringAttr}\n    syntax: " $text"\n'
IR = '// naïve\nmodule {\n  toy.say "é"\n}\n'
ASCII_LOCALE = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
SAVED = {
    "bom": lambda text: "\ufeff" + text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "no last newline": lambda text: text.rstrip("\n"),
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_saving_differently_changes_nothing(opweave, tmp_path, save):
    clean, other = tmp_path / "clean", tmp_path / "with a space"
    for folder, change in ((clean, str), (other, save)):
        (folder / "golden").mkdir(parents=True)
        (folder / "toy.yaml").write_bytes(change(SPEC).encode())
        (folder / "golden/a.mlir").write_bytes(change(IR if folder is clean else IR.replace("  ", "\t")).encode())
        opweave("generate", folder / "toy.yaml", "-o", folder / "out", env=ASCII_LOCALE)
    assert (clean / "out/toy.py").read_bytes() == (other / "out/toy.py").read_bytes()
    printed = opweave("opt", "--dialect", other / "out", other / "golden/a.mlir", env=ASCII_LOCALE).stdout
    assert printed == 'module {\n  toy.say "\\C3\\A9"\n}\n\n'
    opweave("test", "--update", cwd=clean)
    for expected in clean.glob("golden/*.txt"):
        (other / "golden" / expected.name).write_bytes(save(expected.read_text()).encode())
    assert "1 input, 0 failures" in opweave("test", cwd=other, env=ASCII_LOCALE).stdout


@pytest.mark.parametrize("encoding", ["latin-1", "utf-16", "utf-16-le"])
def test_a_spec_in_another_encoding_names_the_cause(opweave, tmp_path, encoding):
    (tmp_path / "toy.yaml").write_bytes(SPEC.encode(encoding))
    assert "UTF-8" in opweave("check", "toy.yaml", status=1).stderr


def test_ir_in_utf16_names_the_cause(opweave, tmp_path):
    (tmp_path / "a.mlir").write_bytes(IR.encode("utf-16"))
    assert "UTF-16" in opweave("opt", "a.mlir", status=1).stderr
