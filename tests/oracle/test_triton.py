"""examples/triton: the imported dialect reads what Triton's compiler writes, and Triton reads what it prints."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tools.headers import include_folder

EXAMPLE = Path(__file__).resolve().parents[2] / "examples" / "triton"
KERNELS = ["blend", "standardize", "gram", "compact", "dither"]
# In a process of its own, as it brings its own LLVM.
READ_AND_PRINT = """
import sys
from triton._C.libtriton import ir
context = ir.context()
ir.load_dialects(context)
print(ir.parse_mlir_module(sys.argv[1], context).str_nodebug())
"""


def python(folder, *arguments, status=0):
    environment = os.environ | {"TRITON_CACHE_DIR": str(folder / "cache")}
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == status, done.stdout + done.stderr
    return done.stderr if status else done.stdout.strip()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    made = shutil.ignore_patterns("tt.yaml", "tt_dialect", "ttir")
    folder = shutil.copytree(EXAMPLE, tmp_path_factory.mktemp("example") / "tt", ignore=made)
    python(folder, "import_tt.py", include_folder(22))
    python(folder, "kernels.py", "ttir")
    return folder


def by_opweave(folder, *arguments, status=0):
    return python(folder, "-m", "opweave", "opt", "--dialect", "tt_dialect", *arguments, status=status)


def by_triton(folder, path, status=0):
    return python(folder, "-c", READ_AND_PRINT, path, status=status)


def written(folder, text):
    (folder / "input.mlir").write_text(text, encoding="utf-8")
    return "input.mlir"


def test_the_overlay_is_short():
    assert len((EXAMPLE / "tt_overlay.yaml").read_text(encoding="utf-8").splitlines()) <= 40


@pytest.mark.parametrize("kernel", KERNELS)
def test_both_read_a_kernel_and_print_the_same(folder, kernel):
    path = f"ttir/{kernel}.mlir"
    expected = by_triton(folder, path)
    assert f"tt.func public @{kernel}(" in expected
    assert by_opweave(folder, path) == expected
    for flag in ("--mlir-print-debuginfo", "--mlir-print-op-generic"):
        assert by_triton(folder, written(folder, by_opweave(folder, flag, path))) == expected


def test_the_types_of_the_overlay(folder):
    types = '!tt.ptr<f32, "constant">, !tt.ptr<i8, "global">, !tt.tensordesc<8xsi32>, !tt.tensordesc<2x4xf16, "layout">'
    path = written(folder, f"module {{ tt.func private @f({types}) }}")
    assert by_opweave(folder, path) == by_triton(folder, path)


def test_a_result_that_the_overlay_infers(folder):
    body = "%one = tt.unsplat %all : tensor<1xf16> tt.return %one : f16"
    path = written(folder, f"module {{ tt.func @f(%all: tensor<1xf16>) -> f16 {{ {body} }} }}")
    assert by_opweave(folder, path) == by_triton(folder, path)


def test_both_refuse_a_store_of_the_wrong_type(folder):
    body = '"tt.store"(%to, %value) : (!tt.ptr<f32>, i32) -> ()\ntt.return'
    path = written(folder, f"module {{ tt.func @f(%to: !tt.ptr<f32>, %value: i32) {{\n{body} }} }}")
    assert "'tt.store'" in by_triton(folder, path, status=1)
    assert by_opweave(folder, path, status=1).startswith("input.mlir:2:1: error: 'tt.store'")
