"""The canonical form of IR, as far as the specs of its ops declare one."""

from __future__ import annotations

from typing import Any

from ..definitions.functions import constant
from ..ir import edits
from ..ir.blocks import Block, Region
from ..ir.operation import Operation
from ..ir.values import Value
from ..support.arguments import require
from ..support.errors import Error
from ..support.interned import Attribute, Type
from .patterns import apply_patterns, replacement_by


def canonicalize(root: Operation) -> bool:
    """Apply the folds and patterns that the specs declare, and tidy up. Says whether anything changed."""
    has_changed = _erase_unreachable(require(root, Operation, "root")) | _merge_constants(root)
    while apply_patterns(root, [_simplify], erase_dead=True):
        has_changed = True
        if not _erase_unreachable(root) | _merge_constants(root):
            break
    return has_changed


def _simplify(op: Operation) -> Any:
    operands = op._operands
    if len(operands) == 2 and "commutative" in op.TRAITS and operands[0].type is operands[1].type:
        if constant(operands[0]) is not None and constant(operands[1]) is None:
            edits.set_operands(op, operands[::-1])
    if (values := _folded(op)) is not None:
        return values
    for pattern in op._patterns():
        if (replacement := replacement_by(pattern, op)) is not None or op._position == edits.ERASED:
            return replacement
    return None


def _folded(op: Operation) -> list[Value] | None:
    try:
        folded = op._fold()
    except ArithmeticError:  # What has no value, such as a division by zero, is left to the running program.
        return None
    # In a graph an op may be folded to a value that it feeds.
    if not folded or any(isinstance(item, Value) and _is_fed_by(item, op) for item in folded):
        return None
    return [
        item if isinstance(item, Value) else _constant_for(op, item, result.type)
        for item, result in zip(folded, op._results)
    ]


def _is_fed_by(value: Value, op: Operation) -> bool:
    return isinstance(value.owner, Operation) and any(operand.owner is op for operand in value.owner._operands)


def _constant_for(op: Operation, value: Attribute, type: Type) -> Value:
    dialect, reasons = op._dialect, []
    for name in dialect.constants if dialect else ():
        assert dialect is not None
        cls, made = dialect.context.op_class(name), None
        key = next((field.key for field in cls._attribute_fields if not field.optional), "value") if cls else "value"
        try:
            made = dialect.context.create(name, (), [type], attributes={key: value})
            made.verify(dialect.context)
            return made._results[0]
        except Error as error:
            reasons.append(error.message)
            if made is not None:
                made.erase()
    raise op.error(f"folds to {value}, but {'; '.join(reasons) or 'its spec names no op under `constants`'}")


def _erase_unreachable(root: Operation) -> bool:
    regions = [region for op in root.walk(post_order=True) if op.NAME for region in op._regions if region._blocks[1:]]
    return sum(map(_erase_unreachable_in, regions)) > 0


def _erase_unreachable_in(region: Region) -> bool:
    reached, pending = {region._blocks[0]}, [region._blocks[0]]
    while pending:
        last = pending.pop()._last
        if last is not None and last._keeps_syntax:
            return False
        pending += [block for block in dict.fromkeys(last._successors if last else ()) if block not in reached]
        reached.update(last._successors if last else ())
    doomed = [block for block in region._blocks if block not in reached]
    arguments = [argument for block in doomed for argument in block._arguments]
    edits.release_all([op for block in doomed for op in block.walk()], arguments, "an unreachable block")
    for block in reversed(doomed):
        block._leave_region()
    return bool(doomed)


def _merge_constants(root: Operation) -> bool:
    """Each goes to the start of the outermost region from which it can be used, unless an equal one is there."""
    holders = [op for op in root.walk() if op._regions and (op is root or _is_closed(op))]
    return sum(_gather(region, holder) for holder in holders for region in holder._regions if region._blocks) > 0


def _is_closed(op: Operation) -> bool:
    return not op.NAME or "isolated" in op.TRAITS or "graph" in op.TRAITS


def _gather(region: Region, holder: Operation) -> bool:
    entry: Block = region._blocks[0]
    first: dict[Any, Operation] = {}
    last, has_changed = None, False
    for op in list(region.walk(skip=_is_closed)):
        if "constant" not in op.TRAITS or op._operands or op._regions or "pure" not in op.TRAITS or not holder.NAME:
            continue
        key = type(op), *(result.type for result in op._results), frozenset(op._attributes.items())
        if (twin := first.setdefault(key, op)) is not op:
            op.replace_with(twin)
            has_changed = True
            continue
        if (place := entry._first if last is None else last._next) is not op:
            edits.move(op, entry, place)
            has_changed = True
        last = op
    return has_changed
