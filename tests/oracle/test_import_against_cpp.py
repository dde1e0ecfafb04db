"""What the importer calls complete behaves as the C++ that `mlir-tblgen` makes of the same file."""

import subprocess
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from opweave import Error
from opweave_gen.cli import main
from opweave_gen.testing.loading import temporary_context
from tests.oracle.plugins import LLVM, mlir_opt_with

KNOB = Path(__file__).parent / "toy" / "KnobOps.td"
LINES = KNOB.with_name("knob_lines.txt").read_text().splitlines()


@pytest.fixture(scope="module")
def spec(tmp_path_factory):
    path = tmp_path_factory.mktemp("knob") / "knob.yaml"
    result = CliRunner().invoke(main, ["import-td", str(KNOB), "-I", str(LLVM / "include"), "-o", str(path)])
    assert result.exit_code == 0, result.output
    return path


@pytest.fixture(scope="module")
def judge(spec):
    command = mlir_opt_with(
        KNOB, spec.parent, "-DNAMESPACE=knob", "-DDIALECT=KnobDialect", KNOB.parents[1] / "plugin.cpp"
    )

    def printed(text, *flags, raw=False):
        done = subprocess.run([*command, *flags], input=text if raw else text.encode(), capture_output=True)
        return None if done.returncode else done.stdout

    return printed


@pytest.fixture(scope="module")
def make_context(spec):
    with temporary_context([spec]) as make:
        yield make


def test_only_what_needs_cpp_is_unfinished(spec):
    tree = yaml.safe_load(spec.read_text())
    assert [name for key in ("types", "ops") for name, node in tree[key].items() if "unfinished" in node] == [
        "hex",
        "stops",
    ]
    assert tree["ops"]["poke"]["effects"] == {"write": "target"} and "traits" not in tree["ops"]["poke"]


@pytest.mark.parametrize("line", LINES)
def test_a_line_is_read_and_printed_alike(judge, make_context, line):
    if (custom := judge(line)) is None:
        with pytest.raises(Error):
            make_context().parse(line)
        return
    module = make_context().parse(line)
    assert module.to_text().strip() == custom.decode().strip()
    assert module.to_text(generic=True).strip() == judge(line, "--mlir-print-op-generic").decode().strip()
    assert judge(module.to_bytecode(), raw=True) == custom
    assert make_context().parse_bytecode(judge(line, "--emit-bytecode")).to_text() == module.to_text()
