"""`mlir-opt` reads what the examples print, and prints the same. `mlir-runner` runs it."""

import shutil
import subprocess
import sys

import pytest


def output(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("command", ["gpu_kernel.py", "rewrite.py offsets.mlir", "lower_loops.py calls.mlir"])
def test_scripts(root, command):
    text = output(sys.executable, *command.split(), cwd=root / "examples")
    assert output("mlir-opt-22", input=text).rstrip() == text.rstrip()


def test_units(root, tmp_path, opweave):
    folder = shutil.copytree(root / "examples" / "units", tmp_path / "units")
    opweave("generate", "-o", "units_dialect", cwd=folder)
    built, lowered = output(sys.executable, "momentum.py", cwd=folder).split("// -----\n")
    assert output("mlir-opt-22", input=lowered).rstrip() == lowered.rstrip()
    generic = opweave("opt", "--dialect", "units_dialect", "--mlir-print-op-generic", input=built, cwd=folder).stdout
    assert output("mlir-opt-22", "--allow-unregistered-dialect", "--mlir-print-op-generic", input=generic) == generic


def test_the_tiled_matmul_agrees_with_numpy(root):
    assert output(sys.executable, "run.py", cwd=root / "examples" / "matmul").startswith("All 540 elements agree")


def test_the_array_language_agrees_with_numpy(root, tmp_path, opweave):
    folder = shutil.copytree(root / "examples" / "arrays", tmp_path / "arrays")
    opweave("generate", "-o", "arr_dialect", cwd=folder)
    assert output(sys.executable, "run.py", cwd=folder).startswith("All 13 elements agree")


@pytest.mark.parametrize("passes", [[], ["--inline"], ["--inline", "--canonicalize"]], ids=" ".join)
def test_transformed_programs_give_the_same_numbers(root, tmp_path, opweave, passes):
    program = tmp_path / "calls.mlir"
    program.write_text(opweave("opt", *passes, root / "examples" / "calls.mlir").stdout, encoding="utf-8")
    program.write_text(output(sys.executable, root / "examples" / "lower_loops.py", program), encoding="utf-8")
    # Without --convert-scf-to-cf, so that a loop that is left does not run.
    lowered = output("mlir-opt-22", "--convert-vector-to-llvm", "--convert-to-llvm", program)
    printing = output("llvm-config-22", "--libdir").strip() + "/libmlir_c_runner_utils.so"
    printed = output("mlir-runner-22", "--entry-point-result=void", f"--shared-libs={printing}", input=lowered)
    assert printed.split() == ["7", "12", "120", "15"]
