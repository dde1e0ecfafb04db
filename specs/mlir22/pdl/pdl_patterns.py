"""The rules of a pattern that follow values to their users."""

from __future__ import annotations

from opweave import Error, Operation, Value
from opweave.queries import reachable, root_of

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
    taken = reachable([value], lambda whole: [part for op in whole.users if op.name in _RESULTS for part in op.results])
    return any(user.name not in _RESULTS for part in taken for user in part.users)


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
    return dialect == "builtin" or any(other.name.startswith(f"{dialect}.") for other in root_of(op).walk())


def check_created_types(op: pdl.OperationOp) -> None:
    if _cannot_infer_types(op) and not _replaces_earlier_op(op):
        if op.op_name == "func.constant" and not op.type_values:  # The only one of them that must have a result.
            raise Error(f"needs a result type for {op.op_name}")
        for position, types in enumerate(op.type_values):
            if not _is_known(types, op):
                raise Error(f"needs result type {position} to be a constant, or to come from the match")


def _neighbours(op: Operation) -> list[Operation]:
    """The matching ops beside it that use its results, or that it is built from."""
    sources = op.operand_values if isinstance(op, pdl.OperationOp) else op.operands[:1] if op.name in _RESULTS else ()
    linked = [value.defining_op for value in sources] + [user for result in op.results for user in result.users]
    return [
        other for other in linked if other is not None and other.parent is op.parent and other.name != "pdl.rewrite"
    ]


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
    if needed and not reachable(needed[:1], _neighbours).issuperset(needed):
        raise Error("needs all the ops and values that its rewrite uses to be connected")
