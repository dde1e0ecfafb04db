"""Which handles a step uses up.

An op is verified before those inside it and before those that it calls, so nothing here trusts their fields.
"""

from __future__ import annotations

from opweave import ArrayAttr, DictionaryAttr, Error, Operation, SymbolRefAttr, Value

from . import transform


def _steps(holder: Operation) -> list[transform.TransformStep]:
    return [op for region in holder.regions for op in region.operations if isinstance(op, transform.TransformStep)]


def _consumed_inside(holder: Operation) -> list[Value]:
    return [handle for step in _steps(holder) for handle in step.consumed_handles]


def modifies_inside(holder: Operation) -> bool:
    return any(step.modifies_payload for step in _steps(holder))


def leaves_traces(holder: Operation) -> bool:
    """Without a root, what its steps print or make counts as its own doing."""
    if holder.operands or not holder.has_trait("top_level"):
        return False
    return any(step.results or step.name == "transform.print" or leaves_traces(step) for step in _steps(holder))


def consumed_through(holder: Operation) -> list[Value]:
    """An operand is used up if the argument that stands for it is."""
    consumed = _consumed_inside(holder)
    if not holder.operands and holder.has_trait("top_level"):
        return consumed
    arguments = holder.regions[0].arguments if holder.regions else ()
    return [operand for operand, argument in zip(holder.operands, arguments) if argument in consumed]


def is_marked(sequence: Operation, position: int, mark: str) -> bool:
    lists = sequence.attributes.get("arg_attrs")
    marks = lists.value[position] if isinstance(lists, ArrayAttr) and position < len(lists.value) else None
    return isinstance(marks, DictionaryAttr) and marks.get(f"transform.{mark}") is not None


def _has_mark(sequence: Operation, position: int) -> bool:
    return is_marked(sequence, position, "consumed") or is_marked(sequence, position, "readonly")


def _callee(call: Operation) -> Operation | None:
    target = call.attributes.get("target")
    callee = call.lookup(target) if isinstance(target, SymbolRefAttr) else None
    return callee if callee is not None and callee.name == "transform.named_sequence" else None


def consumed_by_callee(call: Operation) -> list[Value]:
    callee = _callee(call)
    if callee is None:
        return []
    return [operand for position, operand in enumerate(call.operands) if is_marked(callee, position, "consumed")]


def check_operands_are_marked(call: transform.IncludeOp) -> None:
    callee = _callee(call)
    if callee is not None and not all(_has_mark(callee, position) for position in range(len(call.operands))):
        raise Error(f"needs {call.target} to mark each argument as consumed or as read-only")


def _demand_marks(sequence: transform.NamedSequenceOp) -> None:
    if not all(_has_mark(sequence, position) for position in range(len(sequence.argument_types))):
        raise sequence.error("needs each argument to be marked as consumed or as read-only")


def check_argument_marks(sequence: transform.NamedSequenceOp) -> None:
    if not sequence.body.blocks:
        _demand_marks(sequence)
    consumed = {handle.index for handle in _consumed_inside(sequence) if handle in sequence.body.arguments}
    for position in range(len(sequence.argument_types)):
        if is_marked(sequence, position, "readonly"):
            if is_marked(sequence, position, "consumed"):
                raise Error(f"cannot mark argument {position} both as consumed and as read-only")
            if position in consumed:
                raise Error(f"consumes argument {position}, which is marked as read-only")


def check_pairs_are_marked(op: transform.ForeachMatchOp) -> None:
    for symbol in [*op.matchers, *op.actions]:
        sequence = op.lookup(symbol)
        if isinstance(sequence, transform.NamedSequenceOp):
            _demand_marks(sequence)
            positions = range(len(sequence.argument_types))
            if symbol in op.matchers and any(is_marked(sequence, position, "consumed") for position in positions):
                raise Error(f"cannot let the matcher {symbol} consume an argument")


def check_single_consumers(sequence: transform.SequenceOp) -> None:
    """An op that is no step, even a terminator, is taken to consume its operands."""
    for handle in [*sequence.body.arguments, *(result for op in sequence.body.operations for result in op.results)]:
        users = [use.op for use in handle.uses]
        if sum(not isinstance(op, transform.TransformStep) or handle in op.consumed_handles for op in users) > 1:
            if handle.defining_op is None:
                raise Error(f"has several ops that may consume its argument {handle.index}")
            raise handle.defining_op.error(f"has several ops that may consume its result {handle.index}")
