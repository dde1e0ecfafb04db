"""Which dialects bring patterns that lower them to llvm."""

from __future__ import annotations

from opweave import Operation

# MLIR loads the first ones along with transform, and the others when the file uses them.
_ALWAYS = ("arith", "cf", "complex", "func", "index", "math", "memref", "nvvm", "ub", "vector")
_WHEN_USED = ("amx", "mpi", "omp", "ptr", "xevm")


def lowers_to_llvm(dialect: str, op: Operation) -> bool:
    if dialect not in _WHEN_USED:
        return dialect in _ALWAYS
    while op.parent is not None:
        op = op.parent
    return any(inner.name.startswith(f"{dialect}.") for inner in op.walk())
