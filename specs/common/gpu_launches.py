"""Matches the launches in a container module with the kernels that they name."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from opweave import FunctionType, Operation, SymbolRefAttr, TypeAttr, UnitAttr
from opweave.queries import nearest, types_of


def _children(op: Operation) -> Iterator[Operation]:
    return (child for region in op.regions for child in region.operations)


def _check_arguments(launch: Any, kernel: Operation) -> None:
    stated = kernel.attributes.get("function_type")
    if not isinstance(stated, TypeAttr) or not isinstance(stated.value, FunctionType):
        return  # The kernel is not verified yet, and will say what is wrong with it.
    if tuple(types_of(launch.kernel_operands)) != stated.value.inputs:
        raise launch.error(f"does not pass arguments that fit {stated.value}, the type of {launch.kernel}")


def _check_launch(launch: Operation, name: SymbolRefAttr, module: Operation) -> None:
    container = module.lookup(name.root)
    if container is None or container.name not in ("gpu.module", "gpu.binary"):
        raise launch.error(f"launches {name}, but there is no GPU module @{name.root}")
    if container.name == "gpu.binary":
        return
    kernel = module.lookup(name)
    if kernel is None or not kernel.has_trait("function"):
        raise launch.error(f"launches {name}, which is no function")
    if not isinstance(kernel.attributes.get("gpu.kernel"), UnitAttr):
        raise launch.error(f"launches {name}, which is not marked as a kernel")
    # The signature of any other function has been lowered, and no longer matches.
    if kernel.name == "gpu.func":
        _check_arguments(launch, kernel)


def check_launched_kernels(module: Operation, value: object) -> None:
    """As in MLIR, only the launches that stand directly in a function of the module."""
    for function in _children(module):
        for op in _children(function):
            if op.name == "gpu.launch_func" and isinstance(name := op.attributes.get("kernel"), SymbolRefAttr):
                _check_launch(op, name, module)


def kernel_reference(launch: Operation) -> dict[str, Operation | None]:
    """The kernel is in the nearest builtin.module, unless a nearer table has one of its name."""
    name = launch.attributes.get("kernel")
    if not isinstance(name, SymbolRefAttr) or launch.lookup(name) is not None:
        return {}
    return {"kernel": nearest(launch, lambda outer: outer.name == "builtin.module")}
