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
