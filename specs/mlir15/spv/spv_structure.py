"""The rules of SPIR-V modules and functions."""

from __future__ import annotations

from itertools import dropwhile

from opweave import Operation, Parser, Region, Type
from opweave.queries import ancestors, types_of

from . import spv
from .spirv_wrapping import read_wrapped_op


def _require_spv(op: Operation) -> None:
    if not op.name.startswith("spv."):
        raise op.error("cannot be in a spv.module, which holds only spv ops")


def _check_entry_point(op: spv.EntryPointOp) -> None:
    if not isinstance(op.lookup(op.fn), spv.FuncOp):
        raise op.error(f"names @{op.fn}, which is no spv.func of its module")
    for symbol in op.interface:
        if symbol.nested or not isinstance(op.lookup(symbol), spv.GlobalVariableOp):
            raise op.error(f"names {symbol}, which is no spv.GlobalVariable of its module")


def check_module(module: spv.ModuleOp) -> None:
    entry_points = set()
    for op in module.region.operations:
        _require_spv(op)
        if isinstance(op, spv.EntryPointOp):
            _check_entry_point(op)
            if (op.fn, op.execution_model) in entry_points:
                raise op.error(f"declares @{op.fn} for {op.execution_model} a second time")
            entry_points.add((op.fn, op.execution_model))
        elif isinstance(op, spv.FuncOp):
            if not op.body.blocks:
                raise op.error("needs a body inside a spv.module")
            for inner in op.body.operations:
                _require_spv(inner)


def check_returns(function: spv.FuncOp) -> None:
    wanted = list(function.function_type.results)
    for op in function.walk((spv.ReturnOp, spv.ReturnValueOp)):
        if types_of(op.operands) != wanted:
            raise op.error(f"must return {wanted[0] if wanted else 'nothing'}, as its function does")


def target_version(op: Operation) -> spv.Version:
    """The version in the nearest `spv.target_env` at or above the op's spv.module."""
    for scope in dropwhile(lambda outer: not isinstance(outer, spv.ModuleOp), ancestors(op)):
        target = scope.attributes.get("spv.target_env")
        if isinstance(target, spv.TargetEnvAttr) and scope.has_trait("symbol_table"):
            return target.triple.version
    return spv.Version.v1_0


def parse_wrapped_op(p: Parser) -> tuple[Region, Type]:
    return read_wrapped_op(p, spv.YieldOp)
