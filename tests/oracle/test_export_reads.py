"""An export compiles, and reads the author's IR: all in generic form, and in custom form where it says complete."""

import re
import subprocess
from functools import cache
from pathlib import Path

import pytest

from opweave.cli.opt import split_parts
from opweave_gen.testing.golden import read
from opweave_gen.testing.loading import temporary_context
from tests.oracle.plugins import FLAGS, mlir_opt_with, output
from tests.oracle.test_export import complaint, run

GRID = Path(__file__).parent / "export" / "grid.yaml"
FEATURES = sorted((Path(__file__).parents[1] / "golden" / "features").glob("*.yaml"))


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    """The command of an mlir-opt with a spec compiled in, and what the export says is incomplete."""
    header = tmp_path_factory.mktemp("headers") / "all.h"

    @cache
    def compiled(spec):
        folder = tmp_path_factory.mktemp(spec.stem)
        gaps = re.findall(r"(?m)^  (\S+) lacks (.*)", run("export", spec, "--to", "td", "-o", folder / "Ops.td"))
        run("export", spec, "--to", "plugin", "-o", source := folder / "plugin.cpp")
        if not header.exists():  # MLIR's headers take most of the time.
            header.write_text("".join(re.findall(r'#include ".*\.h"\n', source.read_text())))
            output("g++", *FLAGS, "-x", "c++-header", header)
        return mlir_opt_with(folder / "Ops.td", folder, "-include", header, source), dict(gaps)

    return compiled


@pytest.mark.parametrize("spec", [GRID, *FEATURES], ids=lambda path: path.stem)
def test_the_golden_files_pass_both_ways(exported, spec):
    command, gaps = exported(spec)
    with temporary_context([spec]) as make_context:
        for _, part in split_parts(read(spec.with_suffix(".mlir"))):
            module = make_context().parse(part)
            generic = module.to_text(generic=True)
            forms = [generic] + [str(module)] * all(op.name not in gaps for op in module.walk())
            for text in forms:
                again = output(*command, "--mlir-print-op-generic", input=text)
                assert make_context().parse(again).to_text() == module.to_text()


def test_a_teaching_dialect_is_read_as_its_author_wrote_it(exported):
    command, gaps = exported(GRID)
    assert list(gaps) == ["!grid.array", "#grid.border", "grid.unroll"]
    text = read(GRID.with_suffix(".mlir"))
    with temporary_context([GRID]) as make_context:
        module = make_context().parse(text)
        assert output(*command, input=text).strip() == str(module)
        theirs = subprocess.run([*command, "--emit-bytecode"], input=module.to_bytecode(), capture_output=True)
        assert b"error" not in theirs.stderr and theirs.returncode == 0


@pytest.mark.parametrize(
    "old, new, message",
    [
        ("at 0", "at 1", "needs an axis"),
        ("-> tensor<4xf64>", "-> tensor<4xf32>", "several parts"),
        (
            "(%0 : !grid.array<[2, 3], true>)",
            "(%0, %0 : !grid.array<[2, 3], true>, !grid.array<[2, 3], true>)",
            "branch",
        ),
    ],
)
def test_its_checks_and_interfaces_hold_in_cpp(exported, old, new, message):
    assert message in complaint(exported(GRID)[0], read(GRID.with_suffix(".mlir")).replace(old, new))
