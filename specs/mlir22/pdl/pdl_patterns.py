"""The rules of a pattern that follow values to their users."""

from __future__ import annotations

from typing import TYPE_CHECKING

from opweave import Error, Operation, Value

if TYPE_CHECKING:
    from . import pdl

_RESULTS = ("pdl.result", "pdl.results")
_CONSTRAINED = ("pdl.operand", "pdl.operands", "pdl.operation")
# Specs do not say which ops infer their types in MLIR, so only the dialects in which none does are checked.
_NEVER_INFER = {
    "builtin": ("module", "unrealized_conversion_cast"),
    "cf": ("assert", "br", "cond_br", "switch"),
    "func": ("call", "call_indirect", "constant", "func", "return"),
}


def is_bound(value: Value) -> bool:
    """Taking a result of an op binds it only if that result is bound in turn."""
    seen, pending = {value}, [value]
    while pending:
        for user in pending.pop().users:
            if user.name not in _RESULTS:
                return True
            pending += [result for result in user.results if result not in seen]
            seen.update(user.results)
    return False


def _replaces_earlier_op(op: pdl.OperationOp) -> bool:
    earlier = op.block.operations if op.block else []
    later = earlier[earlier.index(op) :]
    return any(
        use.op.name == "pdl.replace" and use.position > 0 and use.op.operands[0].defining_op not in later
        for use in op.op.uses
    )


def _is_known(types: Value, creator: Operation) -> bool:
    source = types.defining_op
    if source is None or source.name not in ("pdl.type", "pdl.types"):
        return source is not None and source.name == "pdl.apply_native_rewrite"
    if "constantType" in source.attributes or "constantTypes" in source.attributes:
        return True
    return any(user.block is not creator.block and user.name in _CONSTRAINED for user in types.users)


def _cannot_infer_types(op: pdl.OperationOp) -> bool:
    """MLIR knows an op only if the file uses its dialect."""
    dialect, _, name = (op.op_name or "").partition(".")
    if name not in _NEVER_INFER.get(dialect, ()):
        return False
    root: Operation = op
    while root.parent is not None:
        root = root.parent
    return dialect == "builtin" or any(other.name.startswith(f"{dialect}.") for other in root.walk())


def check_created_types(op: pdl.OperationOp) -> None:
    if _cannot_infer_types(op) and not _replaces_earlier_op(op):
        if op.op_name == "func.constant" and not op.type_values:  # The only one of them that must have a result.
            raise Error(f"needs a result type for {op.op_name}")
        for position, types in enumerate(op.type_values):
            if not _is_known(types, op):
                raise Error(f"needs result type {position} to be a constant, or to come from the match")


def _component(start: Operation) -> set[Operation]:
    """The matching ops that can be reached from one of them."""
    from . import pdl

    found: set[Operation] = set()
    pending: list[Operation | None] = [start]
    while pending:
        op = pending.pop()
        if op is None or op in found or op.parent is not start.parent or isinstance(op, pdl.RewriteOp):
            continue
        found.add(op)
        if isinstance(op, pdl.OperationOp):
            pending += [operand.defining_op for operand in op.operand_values]
        elif op.name in _RESULTS:
            pending.append(op.operands[0].defining_op)
        pending += [user for result in op.results for user in result.users]
    return found


def check_pattern(pattern: pdl.PatternOp) -> None:
    ops = pattern.body_region.operations
    if ops[-1].name != "pdl.rewrite":
        raise Error("needs its body to end in pdl.rewrite")
    for op in pattern.walk():
        if not op.NAME.startswith("pdl."):
            raise Error(f"may hold only ops of pdl, not {op.name}")
    if not any(op.name == "pdl.operation" for op in ops):
        raise Error("needs a pdl.operation to match")
    used = {operand.defining_op for op in [ops[-1], *ops[-1].regions[0].operations] for operand in op.operands}
    needed = [op for op in ops if op in used and op.name in _RESULTS + _CONSTRAINED]
    if needed and not _component(needed[0]).issuperset(needed):
        raise Error("needs all the ops and values that its rewrite uses to be connected")
