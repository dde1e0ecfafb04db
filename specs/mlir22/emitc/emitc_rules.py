"""The rules that follow types and expressions to any depth."""

from __future__ import annotations

from opweave import Error, FloatType, IndexType, IntegerType, Operation, TensorType, TupleType, Type

from . import emitc


def _is_supported_leaf(leaf: Type) -> bool:
    if isinstance(leaf, IntegerType):
        return leaf.width in (1, 8, 16, 32, 64)
    if isinstance(leaf, FloatType):
        return leaf.width in (16, 32, 64)
    sizes = IndexType, emitc.SizeTType, emitc.SignedSizeTType, emitc.PtrDiffTType
    return isinstance(leaf, (*sizes, emitc.EmitcOpaqueType))


def is_supported(outer: Type) -> bool:
    """Whether C or C++ has this type. A tensor or a tuple cannot hold an array."""
    pending = {outer}
    while pending:
        current = pending.pop()
        if isinstance(current, emitc.PointerType):
            pending.add(current.pointee)
        elif isinstance(current, emitc.ArrayType):
            pending.add(current.element_type)
        elif isinstance(current, TupleType) or (isinstance(current, TensorType) and current.has_static_shape):
            parts = current.types if isinstance(current, TupleType) else [current.element_type]
            if any(isinstance(part, emitc.ArrayType) for part in parts):
                return False
            pending.update(parts)
        elif not _is_supported_leaf(current):
            return False
    return True


def _has_side_effects(op: Operation) -> bool:
    try:
        return not isinstance(op, emitc.CExpression) or op.has_side_effects
    except (AttributeError, LookupError):  # It has not been verified yet.
        return True


def check_expression(op: emitc.ExpressionOp) -> None:
    *parts, end = op.region.operations
    root = end.operands[0].defining_op
    if root is None or root.parent is not op:
        raise Error("needs to yield the result of an op in its region")
    for part in parts:
        if not isinstance(part, emitc.CExpression):
            raise Error(f"cannot hold {part.name}")
        if len(part.results) != 1 or not part.results[0].has_uses:
            raise Error(f"needs each op in it to have one result that is used, unlike {part.name}")
    # An op is written out once for each path that leads to it.
    visits: dict[Operation, int] = {}
    pending = [root]
    while pending:
        part = pending.pop()
        visits[part] = visits.get(part, 0) + 1
        if visits[part] == 2 and _has_side_effects(part):
            raise Error(f"would evaluate {part.name} twice, which may have side effects")
        if visits[part] <= 2:
            pending += [source for value in part.operands if (source := value.defining_op) is not None]
