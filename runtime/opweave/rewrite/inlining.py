"""Replacing calls by the bodies of their functions, through the interfaces `CallLike` and `FunctionLike`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from ..builtin.locations import CallSiteLoc
from ..ir import edits
from ..ir.builder import Builder
from ..ir.operation import Operation
from ..ir.symbols import table_at
from ..ir.values import Value
from ..support import above
from ..support.arguments import require
from ..support.bulk import in_bulk
from .casts import cast
from .symbols import symbol_uses


def inline(root: Operation) -> bool:
    """Inline the calls inside `root`, but for those of recursive functions. Says whether there were any.

    A private function goes with its last call.
    """
    return in_bulk(_inline_all, require(root, Operation, "root"))


def _inline_all(root: Operation) -> bool:
    inside = set(root.walk())
    order, recursive = _callees_first([op for op in root.walk() if op is root or "function" in op.TRAITS])
    willing: dict[Operation, bool] = {}
    inlined: dict[Operation, None] = {}
    for caller in order:
        # The last call comes first, so that splitting a block at each moves no op twice.
        for call, callee in reversed(_calls_in(caller)) if caller in inside else ():
            if callee not in willing:
                willing[callee] = callee not in recursive and all(map(_is_willing, callee.walk()))
            if willing[callee] and _is_willing(call) and _inline(call, callee):
                inlined[callee] = None
    for function in (function for function in reversed(order) if function in inlined and function in inside):
        if getattr(function._attributes.get("sym_visibility"), "value", "") == "private" and not symbol_uses(function):
            function.erase()
    return bool(inlined)


def _is_willing(op: Operation) -> bool:
    """Nothing is known of an unregistered op, which may well depend on the function that it is in."""
    return bool(op.NAME and getattr(op, "is_inlinable", True))


def _calls_in(holder: Operation) -> list[tuple[Any, Any]]:
    ops = holder.walk(skip=lambda op: op is not holder and "function" in op.TRAITS)
    pairs = [(op, getattr(op, "called_op")) for op in ops if hasattr(type(op), "called_op")]
    return [(op, callee) for op, callee in pairs if hasattr(type(callee), "body_region") and not callee.is_declaration]


def _callees_first(holders: list[Operation]) -> tuple[list[Operation], set[Operation]]:
    """With those that are in a cycle of calls. This is Tarjan's algorithm, without recursion."""
    number: dict[Operation, int] = {}
    lowest: dict[Operation, int] = {}
    order, recursive, open_ops = list[Operation](), set[Operation](), list[Operation]()
    path: list[tuple[Operation | None, Iterator[Operation]]] = [(None, iter(holders))]
    while path:
        caller, callees = path[-1]
        if (callee := next(callees, None)) is None:
            path.pop()
            if caller is not None and lowest[caller] == number[caller]:
                group = open_ops[number[caller] :]
                del open_ops[number[caller] :]
                order += group
                recursive.update(group if group[1:] else ())
                for member in group:
                    del lowest[member]
            elif caller is not None and (outer := path[-1][0]) is not None:
                lowest[outer] = min(lowest[outer], lowest[caller])
        elif callee not in number:
            number[callee] = lowest[callee] = len(open_ops)
            open_ops.append(callee)
            path.append((callee, iter([found for _, found in _calls_in(callee)])))
        elif caller is not None and callee in lowest:
            lowest[caller] = min(lowest[caller], number[callee])
            recursive.update([caller] * (callee is caller))
    return order, recursive


def _inline(call: Any, callee: Any) -> bool:
    blocks, context = callee.body_region.blocks, above.context_of(call)
    ends = [block._last for block in blocks if block._last is not None and not block._last._successors]
    branch = next((name for name in (f"{callee.name.partition('.')[0]}.br", "cf.br") if context.op_class(name)), None)
    fits = len(call.call_arguments) == len(blocks[0]._arguments) and not call._successors and not call._regions
    fits = fits and all(len(end._operands) == len(call._results) and "terminator" in end.TRAITS for end in ends)
    is_straight = len(blocks) == len(ends) == 1
    # The symbols in the body have to mean the same, and only a function surely takes more blocks.
    if not fits or table_at(call) is not table_at(callee.parent) or "terminator" in call.TRAITS:
        return False
    if not is_straight and (branch is None or "function" not in call.parent.TRAITS or "graph" in call.parent.TRAITS):
        return False
    body, place = callee.body_region.clone(), call.location
    for op in body.walk():
        op._location = CallSiteLoc(op.location, place)
    with Builder.before(call, location=place):
        arguments = _as_types(call.call_arguments, body.arguments, call)
    if is_straight:
        end = body.entry._last
        body.entry.inline_before(call, arguments)
        with Builder.before(call, location=place):
            results = _as_types(end.operands, call.results, call)
        end.erase()
    else:
        head, tail = call.block, call.block.split_before(call)
        results = [tail.add_argument(result.type, place) for result in call.results]
        moved = body.move_blocks(tail)
        with Builder(head, location=place):
            context.create(branch or "", arguments, successors=[moved[0]])
        for end in (block._last for block in moved if not block._last._successors):
            with Builder.before(end, location=end.location):
                context.create(branch or "", _as_types(end.operands, results, call), successors=[tail])
            end.erase()
    for result, value in zip(call._results, results):
        edits.replace_uses(result, value)
    call.erase()
    return True


def _as_types(values: Sequence[Value], models: Sequence[Value], near: Operation) -> list[Value]:
    pairs = zip(values, models)
    return [value if value.type is model.type else cast(value, model.type, near) for value, model in pairs]
