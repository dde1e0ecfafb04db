"""What `mypy --strict` makes of a user's program."""

import os
import subprocess
import sys

PROGRAM = """
from typing import assert_type

import numpy as np

import opweave as ir
from opweave_dialects import mlir22
from opweave_dialects.mlir22 import arith, memref

module = ir.Context(mlir22).parse("")
assert_type(module.body, ir.Region)
for op in module.walk((memref.LoadOp, memref.StoreOp), post_order=True):
    assert_type(op, memref.LoadOp | memref.StoreOp)
    assert_type(op.memref.type.shape, tuple[int | None, ...])
    assert_type(op.clone(), memref.LoadOp | memref.StoreOp)


def double(op: arith.MulIOp) -> ir.Operation | None:
    op.rhs = arith.ConstantOp(2, ir.i32)
    op.attributes["seen"] = True
    return arith.AddIOp(op.lhs, arith.ConstantOp(1, ir.i32))


assert_type(ir.apply_patterns(module, [double]), bool)
assert_type(ir.map_nested(ir.f32, lambda item: None), ir.Type)
weights = arith.ConstantOp(np.ones(3), ir.RankedTensorType([3], ir.f64))
np.asarray(ir.DenseElementsAttr(np.ones(3)))
ir.IntegerAttr(np.int64(1))
ir.FloatAttr(np.float32(1))
ir.AffineMapAttr(1, 0, [2 * ir.AffineExpr.dim(0) + 1, 0])

# Under --strict, an ignore that is not needed is an error.
arith.AddIOp(1, weights)  # type: ignore[arg-type]
ir.Builder(module)  # type: ignore[arg-type]
"""


def test_a_program_is_typed_precisely(root, tmp_path):
    (tmp_path / "program.py").write_text(PROGRAM)
    roots = os.pathsep.join(str(root / name) for name in ("runtime", "generated"))
    command = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", tmp_path / "program.py"]
    done = subprocess.run(command, cwd=root, env=os.environ | {"MYPYPATH": roots}, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_a_hook_file_is_checked_where_it_is_edited(root, tmp_path):
    def run(*command, cwd=tmp_path / "fix"):
        roots = os.pathsep.join(str(root / name) for name in ("runtime", "generated"))
        environment = os.environ | {"MYPYPATH": roots}
        return subprocess.run(
            [sys.executable, "-m", *command], cwd=cwd, env=environment, capture_output=True, text=True
        )

    run("opweave", "new", "fix", cwd=tmp_path)
    run("opweave", "generate", "fix.yaml", "-o", "fix_dialect")
    hooks = tmp_path / "fix" / "fix_hooks.py"
    hooks.write_text(hooks.read_text().replace("type.width", "type.widht"))
    report = run("mypy", "--strict", "--follow-imports=silent", hooks.name).stdout.splitlines()
    assert report[0].startswith("fix_hooks.py:") and '"FixedType" has no attribute "widht"' in report[0]
    assert report[1].startswith("Found 1 error")
