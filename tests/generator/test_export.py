"""`opweave export` and `opweave survey`, as far as they need no judge."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from opweave_gen.cli import main

UNITS = Path(__file__).parents[2] / "examples/units/units.yaml"
SPEC = r"""
version: 1
dialect: toy
release: 22
constraints:
  Matrix: {is: VectorType, where: self.rank == 2, summary: a matrix}
ops:
  pick:
    summary: "Says \"}]\" and {{x}}\nand ends in \\"
    operands: {input: Matrix}
    results: {result: i32}
    syntax: " $input {...} : $input.type"
"""


def run(*arguments):
    return CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)


@pytest.mark.parametrize("target", ["td", "irdl"])
def test_what_is_lost_stands_in_the_file_and_in_the_summary(tmp_path, target):
    (tmp_path / "toy.yaml").write_text(SPEC)
    result = run("export", tmp_path / "toy.yaml", "--to", target, "-o", tmp_path / "out")
    text = (tmp_path / "out").read_text()
    assert "0 of 1 definition complete" in result.output
    assert "part of the constraint on input, a matrix" in result.output
    assert "// Not expressed: part of the constraint on input, a matrix" in text
    assert not any(line.endswith("\\") or line.startswith("and ends") for line in text.splitlines())


def test_a_file_of_the_user_is_kept(tmp_path):
    (tmp_path / "Ops.td").write_text("def Mine;")
    result = run("export", UNITS, "--to", "td", "-o", tmp_path / "Ops.td")
    assert (result.exit_code, (tmp_path / "Ops.td").read_text()) == (1, "def Mine;")


def test_the_survey_ranks_what_blocks_files(tmp_path):
    (tmp_path / "good.mlir").write_text("%0 = arith.constant 1 : i32")
    (tmp_path / "a.mlir").write_text("%0 = mine.add 1\n// -----\nfunc.func private @f(!mine.ptr)")
    (tmp_path / "b.mlir").write_text("\ufeff\r\n%0 = mine.add 1")
    lines = run("survey", tmp_path).output.splitlines()
    assert lines[0] == "3 files: 1 open, 1 print back"
    assert lines[1].startswith("  mine.add blocks 2 files")
    assert lines[2].startswith("  !mine.ptr blocks 1 file") and "a.mlir:3" in lines[2]


def test_the_survey_takes_a_spec():

    assert " 0 open" in run("survey", UNITS.parent).output
    assert " 0 open" not in run("survey", UNITS.parent, "--dialect", UNITS).output


def test_a_syntax_that_ods_could_not_read_back_is_listed(tmp_path):
    (tmp_path / "toy.yaml").write_text("""
dialect: toy
enums: {Mode: {cases: [fast, slow]}}
attributes: {mode: {enum: Mode}}
ops:
  run:
    attributes: {mode: {type: ModeAttr, optional: true}, twice: UnitAttr}
    syntax: [{any_order: [" mode $mode.short", {syntax: " twice", when: twice}]}, " {...} end"]
""")
    run("export", tmp_path / "toy.yaml", "--to", "td", "-o", tmp_path / "out")
    text = (tmp_path / "out").read_text()
    assert "// Not expressed: its syntax" in text and "oilist" not in text
