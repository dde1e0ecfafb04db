"""Builds a function in the units dialect, and prints it before and after lowering it to arith.

First run `opweave generate units.yaml -o units_dialect` in this folder.
"""

from units_dialect import units

from opweave import Builder, FunctionType, Operation, f64
from opweave_dialects.mlir22 import arith, builtin, func


def build() -> Operation:
    module = builtin.ModuleOp()
    with Builder(module.body):
        function = func.FuncOp("momentum", FunctionType([f64, f64, f64], [f64]))
    with Builder(function.body):
        mass = units.AttachOp(function.arguments[0], units.QuantityType(kg=1)).result
        length = units.AttachOp(function.arguments[1], units.QuantityType(m=1)).result
        time = units.AttachOp(function.arguments[2], units.QuantityType(s=1)).result
        momentum = units.MulOp(mass, units.DivOp(length, time).result).result
        func.ReturnOp([units.StripOp(momentum).result])
    module.verify()
    return module


def lower(module: Operation) -> None:
    """Definitions come before their uses, so the operands of each op are plain numbers by the time it is met."""
    for op in module.walk():
        if isinstance(op, units.AttachOp | units.StripOp):
            op.replace_with(op.operands[0])
        elif isinstance(op, units.AddOp):
            op.replace_with(arith.AddFOp(op.lhs, op.rhs))
        elif isinstance(op, units.MulOp):
            op.replace_with(arith.MulFOp(op.lhs, op.rhs))
        elif isinstance(op, units.DivOp):
            op.replace_with(arith.DivFOp(op.lhs, op.rhs))
    module.verify()


if __name__ == "__main__":
    module = build()
    print(module)
    lower(module)
    print("// -----")
    print(module)
