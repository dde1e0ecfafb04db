"""The rules that tie the variables of clauses to their declarations and to the arguments of a region."""

from __future__ import annotations

from collections.abc import Sequence

from opweave import Error, Operation, Region, SymbolRefAttr, Type, Value
from opweave.queries import nearest, types_of

from . import omp

_BOUND_CLAUSES = ("has_device_addr", "host_eval", "in_reduction", "private", "reduction", "task_reduction")


def enclosing_directive(op: Operation) -> Operation | None:
    """The nearest OpenMP op around `op`."""
    return nearest(op, lambda outer: outer.name.startswith("omp."))


def check_entry_block(op: Operation) -> None:
    """A region without a block has no arguments for the variables of clauses."""
    if op.regions[0].blocks:
        return
    bound = (*_BOUND_CLAUSES, "use_device_addr", "use_device_ptr", *(["map"] if isinstance(op, omp.TargetOp) else []))
    if any(getattr(op, f"{clause}_vars", ()) for clause in bound):
        raise Error("needs a block whose arguments stand for the variables of its clauses")


def _check_reductions(
    op: Operation, variables: Sequence[Value], symbols: Sequence[SymbolRefAttr] | None, byref: Sequence[bool] | None
) -> None:
    if len(symbols or ()) != len(variables) or (symbols is not None and not variables):
        raise Error("needs a symbol for each reduction variable, and none without them")
    if variables and byref is not None and len(byref) != len(variables):
        raise Error("needs a byref flag for each reduction variable")
    if len(set(variables)) < len(variables):
        raise Error("cannot reduce into a variable twice")
    for variable, symbol in zip(variables, symbols or ()):
        declaration = op.lookup(symbol)
        if not isinstance(declaration, omp.DeclareReductionOp):
            raise Error(f"refers to {symbol}, which is no omp.declare_reduction")
        for accumulator in declaration.regions[3].arguments[:1] if len(declaration.regions) > 3 else ():
            if accumulator.type != variable.type:
                raise Error(f"reduces into {variable.type}, but the atomic region of {symbol} takes {accumulator.type}")


def check_reduction(
    op: omp.LoopOp | omp.ParallelOp | omp.SectionsOp | omp.TaskloopOp | omp.TeamsOp | omp.WsloopOp,
) -> None:
    _check_reductions(op, op.reduction_vars, op.reduction_syms, op.reduction_byref)


def check_in_reduction(op: omp.TaskOp | omp.TaskloopOp) -> None:
    _check_reductions(op, op.in_reduction_vars, op.in_reduction_syms, op.in_reduction_byref)


def check_task_reduction(op: omp.TaskgroupOp) -> None:
    _check_reductions(op, op.task_reduction_vars, op.task_reduction_syms, op.task_reduction_byref)


def check_privatizers(op: omp.ParallelOp) -> None:
    if len(op.private_syms or ()) != len(op.private_vars):
        raise Error("needs a symbol for each private variable")
    for variable, symbol in zip(op.private_vars, op.private_syms or ()):
        privatizer = op.lookup(symbol)
        if not isinstance(privatizer, omp.PrivateClauseOp):
            raise Error(f"refers to {symbol}, which is no omp.private")
        for taken in privatizer.argument_types[:1]:
            if taken != variable.type:
                raise Error(f"has a private {variable.type}, but the regions of {symbol} take {taken}")


def check_copy_functions(op: omp.SingleOp) -> None:
    for variable, symbol in zip(op.copyprivate_vars, op.copyprivate_syms or ()):
        function = op.lookup(symbol)
        if function is None or function.name not in ("func.func", "llvm.func"):
            raise Error(f"refers to {symbol}, which is no func.func or llvm.func")
        try:
            taken = list(getattr(function, "argument_types"))
        except (AttributeError, KeyError):  # The function may come later, and so not have been verified.
            taken = []
        if taken != [variable.type] * 2:
            raise Error(f"needs {symbol} to take two arguments of the type {variable.type}")


def _check_region(op: Operation, region: Region, keyword: str, count: int, yielded: list[Type]) -> None:
    if region.blocks and len(region.arguments) != count:
        message = f"needs its {keyword} region to have {count} argument{'s' * (count > 1)}"
        raise op.error(message)
    for block in region.blocks:
        last = block.last_op
        if last is None or last.successors:
            continue
        if not isinstance(last, omp.YieldOp):
            raise last.error("cannot end a region of omp.private, which needs omp.yield")
        if types_of(last.operands) != yielded:
            raise last.error(f"needs to yield {f'one {yielded[0]}' if yielded else 'nothing'} in the {keyword} region")


def check_privatizer_regions(op: omp.PrivateClauseOp) -> None:
    variable = list(op.argument_types[:1])
    _check_region(op, op.init_region, "init", 2, variable)
    if bool(op.copy_region.blocks) != (op.data_sharing_type == omp.DataSharingClauseType.firstprivate):
        raise Error("needs a copy region if and only if it is firstprivate")
    _check_region(op, op.copy_region, "copy", 2, variable)
    _check_region(op, op.dealloc_region, "dealloc", 1, [])
