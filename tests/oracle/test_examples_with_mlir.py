"""`mlir-opt` reads what the examples print, and prints the same."""

import shutil
import subprocess
import sys

import pytest


def output(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("arguments", [["gpu_kernel.py"], ["rewrite.py", "offsets.mlir"]], ids=lambda given: given[0])
def test_scripts(root, arguments):
    text = output(sys.executable, *arguments, cwd=root / "examples")
    assert output("mlir-opt-22", input=text).rstrip() == text.rstrip()


def test_units(root, tmp_path, opweave):
    folder = shutil.copytree(root / "examples" / "units", tmp_path / "units")
    opweave("generate", "-o", "units_dialect", cwd=folder)
    built, lowered = output(sys.executable, "momentum.py", cwd=folder).split("// -----\n")
    assert output("mlir-opt-22", input=lowered).rstrip() == lowered.rstrip()
    generic = opweave("opt", "--dialect", "units_dialect", "--mlir-print-op-generic", input=built, cwd=folder).stdout
    assert output("mlir-opt-22", "--allow-unregistered-dialect", "--mlir-print-op-generic", input=generic) == generic
