"""Lowers the product with mlir-opt-22, runs it with mlir-runner-22, and compares what it prints with numpy's."""

import subprocess

import numpy
from dsl import Matrix, steps, trace
from numpy.typing import NDArray
from tiled import matmul

from opweave import Builder, DenseElementsAttr, FunctionType, MemRefType, f32
from opweave_dialects.mlir22 import builtin, func, memref, vector

PASSES = ["--expand-strided-metadata", "--lower-affine", "--convert-scf-to-cf", "--convert-vector-to-llvm"]
PASSES += ["--convert-to-llvm", "--reconcile-unrealized-casts"]


def program(*arrays: NDArray[numpy.float32]) -> builtin.ModuleOp:
    """Its @main calls the product on these, and prints the last one."""
    module = builtin.ModuleOp()
    with Builder(module.body):
        types = [MemRefType(array.shape, f32) for array in arrays]
        stored = [
            memref.GlobalOp(name, type, initial_value=DenseElementsAttr(array))
            for name, type, array in zip("abc", types, arrays, strict=True)
        ]
        product = trace(matmul, *types)
        with Builder(func.FuncOp("main", FunctionType([], [])).body):
            matrices = [memref.GetGlobalOp(variable).result for variable in stored]
            func.CallOp(product, matrices)
            result = Matrix(matrices[-1])
            for i in steps(result.size(0)):
                for j in steps(result.size(1)):
                    vector.PrintOp(result[i, j].value)
            func.ReturnOp()
    module.verify()
    return module


def output(*command: str, input: str = "") -> str:
    return subprocess.run(command, input=input, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def main() -> None:
    # No size is a multiple of the tile's.
    random = numpy.random.default_rng(1)
    a, b, c = (random.random(shape, numpy.float32) for shape in ((20, 13), (13, 27), (20, 27)))
    lowered = output("mlir-opt-22", *PASSES, input=str(program(a, b, c)))
    printing = output("llvm-config-22", "--libdir").strip() + "/libmlir_c_runner_utils.so"
    printed = output("mlir-runner-22", "--entry-point-result=void", f"--shared-libs={printing}", input=lowered)
    numpy.testing.assert_allclose(numpy.array(printed.split(), float).reshape(c.shape), c + a @ b, rtol=1e-4)
    print(f"All {c.size} elements agree with numpy's.")


if __name__ == "__main__":
    main()
