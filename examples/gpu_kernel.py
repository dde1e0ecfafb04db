"""Builds a GPU kernel for y = a * x + y, with the host function that launches it, and prints both."""

from opweave import Builder, FunctionType, MemRefType, Operation, SymbolRefAttr, UnitAttr, f32, index
from opweave_dialects.mlir22 import arith, builtin, func, gpu, memref, scf

BLOCK_SIZE = 256
BUFFER = MemRefType([None], f32)
SIGNATURE = FunctionType([index, f32, BUFFER, BUFFER], [])


def build_kernel() -> gpu.GPUFuncOp:
    kernel = gpu.GPUFuncOp("axpy", SIGNATURE, kernel=True, known_block_size=[BLOCK_SIZE, 1, 1])
    count, a, x, y = kernel.arguments
    with Builder(kernel.body):
        at = gpu.GlobalIdOp(gpu.Dimension.x).result
        guard = scf.IfOp(arith.CmpIOp(at, count, arith.CmpIPredicate.ult).result)
        with Builder(guard.then_region):
            scaled = arith.MulFOp(a, memref.LoadOp(x, [at]).result).result
            total = arith.AddFOp(scaled, memref.LoadOp(y, [at]).result).result
            memref.StoreOp(total, y, [at])
        gpu.ReturnOp()
    return kernel


def build_launcher(kernel: SymbolRefAttr) -> func.FuncOp:
    launcher = func.FuncOp("run_axpy", SIGNATURE)
    with Builder(launcher.body):
        one = arith.ConstantOp(1, index).result
        threads = arith.ConstantOp(BLOCK_SIZE, index).result
        blocks = arith.CeilDivUIOp(launcher.arguments[0], threads).result
        gpu.LaunchFuncOp(blocks, one, one, threads, one, one, kernel, kernel_operands=launcher.arguments)
        func.ReturnOp()
    return launcher


def build() -> Operation:
    module = builtin.ModuleOp(attributes={"gpu.container_module": UnitAttr()})
    with Builder(module.body):
        device = gpu.GPUModuleOp("kernels")
        with Builder(device.body_region):
            kernel = build_kernel()
        build_launcher(SymbolRefAttr(device.sym_name, kernel.sym_name))
    module.verify()
    return module


if __name__ == "__main__":
    print(build())
