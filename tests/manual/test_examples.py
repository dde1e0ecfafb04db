"""The examples run as their README says."""

import os
import shutil
import subprocess
import sys

import pytest

from opweave_dialects.mlir22 import cf, func, memref, scf


@pytest.fixture
def examples(root, tmp_path):
    return shutil.copytree(root / "examples", tmp_path / "examples", ignore=shutil.ignore_patterns("*_dialect"))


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


def test_inline(examples, context, opweave):
    module = context.parse(opweave("opt", "--inline", "calls.mlir", cwd=examples).stdout)
    assert [function.sym_name for function in module.walk(func.FuncOp)] == ["factorial", "main"]
    assert [call.callee for call in module.walk(func.CallOp)] == ["factorial", "factorial"]
    assert len(list(module.lookup("main").walk(cf.CondBranchOp))) == 2


def test_the_array_language_passes_its_tests(examples, opweave):
    assert "0 failures" in opweave("test", cwd=examples / "arrays").stdout


def test_the_array_language_refuses_shapes_that_do_not_fit(examples, opweave):
    text = (examples / "arrays" / "golden" / "gram.mlir").read_text().replace("matmul %t, %m", "matmul %m, %m")
    passes = ("--dialect", "arr.yaml", "--inline", "--pass", "arr_shapes:infer")
    done = opweave("opt", *passes, input=text, cwd=examples / "arrays", status=1)
    assert "'arr.matmul' cannot multiply 3 columns by 2 rows" in done.stderr


def test_the_tutorial_builds_the_array_language(root):
    page = (root / "docs" / "compilers.md").read_text(encoding="utf-8")
    for name in ("arr.yaml", "arr_shapes.py", "arr_loops.py", "golden/gram.mlir"):
        assert f" file={name}\n{(root / 'examples' / 'arrays' / name).read_text()}```" in page


def test_lower_loops(examples, context):
    module = context.parse(python(examples, "lower_loops.py", "calls.mlir").stdout)
    assert not list(module.walk((scf.ForOp, scf.YieldOp)))
    assert len(module.lookup("triangle").body.blocks) == 7


def test_a_region_of_one_block_is_left_alone(examples, context):
    text = """
        func.func private @declared()
        func.func @empty() { return }
        func.func @f(%c: i1, %n: index) {
          func.call @declared() : () -> ()
          scf.if %c { scf.for %i = %n to %n step %n { func.call @empty() : () -> () } }
          return
        }"""
    (examples / "nested.mlir").write_text(text)
    assert python(examples, "lower_loops.py", "nested.mlir").stdout == context.parse(text).to_text()


def test_the_lowering_of_loops_is_short(root):
    assert len((root / "examples" / "lower_loops.py").read_text().splitlines()) < 50


def test_matmul(examples, context):
    module = context.parse(python(examples / "matmul", "tiled.py").stdout)
    assert [loop.step.defining_op.value.value for loop in module.walk(scf.ForOp)] == [8, 8, 8, 1, 1, 1]
    [store] = module.walk(memref.StoreOp)
    assert store.memref.defining_op.source is module.lookup("matmul").arguments[2]


def test_the_examples_are_typed(root, examples, units, opweave):
    opweave("generate", "-o", "arr_dialect", cwd=examples / "arrays")
    roots = os.pathsep.join(str(root / name) for name in ("runtime", "generated"))
    scripts = [
        *examples.glob("*.py"),
        "../arrays/arr_dialect",
        "../arrays/run.py",
        "../matmul/dsl.py",
        "../matmul/tiled.py",
        "../triton/import_tt.py",
        "momentum.py",
    ]
    python(units, "-m", "mypy", "--strict", "--follow-imports=silent", *scripts, env=os.environ | {"MYPYPATH": roots})
