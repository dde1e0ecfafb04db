"""Compiles golden/gram.mlir, runs it with mlir-runner-22, and compares what it prints with numpy's answer."""

import subprocess

import numpy
from arr_dialect import arr, arr_loops, arr_shapes

import opweave as ir
from opweave_dialects import mlir22

module = ir.Context(mlir22, arr).parse_file("golden/gram.mlir")
for step in (ir.inline, arr_shapes.infer, ir.canonicalize, arr_loops.lower, ir.canonicalize):
    step(module)
    module.verify()

library = subprocess.check_output(["llvm-config-22", "--libdir"], text=True).strip() + "/libmlir_c_runner_utils.so"
to_llvm = ["mlir-opt-22", "--convert-scf-to-cf", "--convert-vector-to-llvm", "--convert-to-llvm"]
runner = ["mlir-runner-22", "--entry-point-result=void", f"--shared-libs={library}"]
printed = subprocess.check_output(runner, input=subprocess.check_output(to_llvm, input=str(module).encode()))

a = numpy.array([[1, 2, 3], [4, 5, 6.5]])
expected = numpy.concatenate([(2 * m.T @ m).ravel() for m in (a, (a * a).T)])
numpy.testing.assert_allclose([float(word) for word in printed.split()], expected, rtol=1e-5)
print(f"All {expected.size} elements agree with numpy's.")
