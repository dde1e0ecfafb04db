"""The examples run as their README says."""

import os
import shutil
import subprocess
import sys

import pytest


@pytest.fixture
def examples(root, tmp_path):
    return shutil.copytree(root / "examples", tmp_path / "examples", ignore=shutil.ignore_patterns("units_dialect"))


@pytest.fixture
def units(examples, opweave):
    opweave("generate", "-o", "units_dialect", cwd=examples / "units")
    return examples / "units"


def python(folder, *arguments, status=0, **options):
    done = subprocess.run([sys.executable, *arguments], cwd=folder, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == status, done.stdout + done.stderr
    return done


def test_the_units_dialect_passes_its_tests(examples, opweave):
    assert "no example" not in opweave("test", cwd=examples / "units").stdout


def test_momentum(units):
    built, lowered = python(units, "momentum.py").stdout.split("// -----\n")
    assert "units.strip %4 : !units.quantity<m = 1, kg = 1, s = -1>" in built
    assert "%0 = arith.divf %arg1, %arg2 : f64\n    %1 = arith.mulf %arg0, %0 : f64\n    return %1" in lowered


def test_gpu_kernel(examples, context):
    text = python(examples, "gpu_kernel.py").stdout
    assert "gpu.launch_func" in text and "@kernels::@axpy" in text
    assert context.parse(text).to_text() == text


def test_rewrite(examples):
    text = python(examples, "rewrite.py", "offsets.mlir").stdout
    assert "arith.shli %arg0, %c12_i32 overflow<nuw>" in text and "arith.muli %arg1, %c3_i32" in text
    assert "4096" not in text


def test_rewrite_reports_bad_input(examples):
    (examples / "bad.mlir").write_text("arith.muli")
    assert python(examples, "rewrite.py", "bad.mlir", status=1).stderr.startswith("bad.mlir:1:")


def test_the_examples_are_typed(root, examples, units):
    roots = os.pathsep.join(str(root / name) for name in ("runtime", "generated"))
    scripts = ["../gpu_kernel.py", "../rewrite.py", "momentum.py"]
    python(units, "-m", "mypy", "--strict", "--follow-imports=silent", *scripts, env=os.environ | {"MYPYPATH": roots})
