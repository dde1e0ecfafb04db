"""pyright, which most editors use, accepts a generated package."""

import subprocess
import sys
from pathlib import Path

import pytest

TESTS = Path(__file__).parents[1]


@pytest.mark.parametrize("spec", ["oracle/export/grid.yaml", "../examples/arrays", "golden/features/interfaces.yaml"])
def test_a_generated_package(opweave, tmp_path, spec):
    opweave("generate", TESTS / spec, "-o", "own")
    command = [sys.executable, "-m", "pyright", "--pythonpath", sys.executable, "own"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "0 errors" in done.stdout and done.returncode == 0, done.stdout
