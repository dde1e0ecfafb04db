"""The one place in which ops are changed. It keeps use lists, symbol indexes and insertion points up to date."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from ..support.errors import Error

if TYPE_CHECKING:
    from ..support.interned import Attribute
    from .blocks import Block
    from .operation import Operation
    from .values import Value

# The `_position` of an op that must not come back.
ERASED = -2


class _Epoch:
    """What was worked out from any IR holds for as long as `current()` gives the same object."""

    __slots__ = ("token",)

    def __init__(self) -> None:
        self.token: object = None

    def current(self) -> object:
        token = self.token = self.token or object()
        return token


epoch = _Epoch()


class Mark:
    """The place after `op`, or at the start of a block. When that op leaves, the place stays."""

    __slots__ = ("op", "successor")

    def __init__(self, op: Operation | None) -> None:
        self.op = op
        self.successor: Mark | None = None

    def settled(self) -> Mark:
        mark = self
        while mark.successor is not None:
            mark = mark.successor
        return mark


def mark_after(block: Block, op: Operation | None) -> Mark:
    if block._marks is None:
        block._marks = {}
    return block._marks.get(op) or block._marks.setdefault(op, Mark(op))


def symbol_name(op: Operation) -> str | None:
    name = op._attributes.get("sym_name")
    return None if name is None else name._as_name()


def _index_symbol(op: Operation, block: Block | None, is_there: bool) -> None:
    if block is not None and block._symbols is not None and (name := symbol_name(op)) is not None:
        namesakes = block._symbols.setdefault(name, [])
        (namesakes.append if is_there else namesakes.remove)(op)


def link(op: Operation, block: Block, before: Operation | None) -> None:
    """Put an op that is in no block before another, or at the end."""
    if block._loops:
        block._freeze_loops()
    previous = block._last if before is None else before._previous
    op._block, op._previous, op._next = block, previous, before
    if previous is None:
        block._first = op
    else:
        previous._next = op
    if before is None:
        block._last = op
    else:
        before._previous = op
    if block._symbols is not None:
        _index_symbol(op, block, True)
    epoch.token = None


def unlink(op: Operation) -> None:
    block, previous, following = op._block, op._previous, op._next
    if block is None:
        return
    if block._loops:
        block._freeze_loops()
    if block._marks and (mark := block._marks.pop(op, None)) is not None:
        mark.successor = mark_after(block, previous)
    if block._symbols is not None:
        _index_symbol(op, block, False)
    if previous is None:
        block._first = following
    else:
        previous._next = following
    if following is None:
        block._last = previous
    else:
        following._previous = previous
    op._block = op._previous = op._next = epoch.token = None


def move(op: Operation, block: Block, before: Operation | None) -> None:
    if before is op:
        return
    if op._regions and (holder := block.parent) is not None and op in holder._ancestry():
        raise Error(f"cannot move {op.name} into itself")
    if op._position == ERASED:
        raise Error(f"cannot insert {op.name}: it was erased")
    if op._block is not None:
        unlink(op)
    link(op, block, before)


def take_place(new: Operation, old: Operation, block: Block) -> None:
    """Put `new` beside `old`, which is about to go, and give it the insertion points at that."""
    move(new, block, old)
    if block._marks and (mark := block._marks.pop(old, None)) is not None:
        mark.op = new
        block._marks[new] = mark


def set_operands(op: Operation, operands: list[Value]) -> None:
    for operand in op._operands:
        operand._drop_user(op)
    for operand in operands:
        operand._users.append(op)
    op._operands = operands
    epoch.token = None


def set_operand(op: Operation, position: int, value: Value) -> None:
    op._operands[position]._drop_user(op)
    op._operands[position] = value
    value._users.append(op)
    epoch.token = None


def replace_uses(old: Value, new: Value, spared: Collection[object] = ()) -> None:
    users, old._users = old._users, []
    for op in dict.fromkeys(users) if spared else users:
        successor = old if op in spared else new
        operands = op._operands
        for position, operand in enumerate(operands):
            if operand is old:
                operands[position] = successor
                successor._users.append(op)
    epoch.token = None


def set_successors(op: Operation, blocks: tuple[Block, ...]) -> None:
    for block in op._successors:
        block._drop_user(op)
    for block in blocks:
        block._users.append(op)
    op._successors = blocks
    epoch.token = None


def set_attribute(op: Operation, key: str, attribute: Attribute | None) -> None:
    """None removes it."""
    indexed_in = op._block if key == "sym_name" else None
    _index_symbol(op, indexed_in, False)
    if attribute is None:
        dict.pop(op._attributes, key, None)
    else:
        dict.__setitem__(op._attributes, key, attribute)
    _index_symbol(op, indexed_in, True)
    epoch.token = None


def release(op: Operation) -> None:
    """Take an op out of all use lists, for good."""
    set_operands(op, [])
    if op._successors:
        set_successors(op, ())
    op._position = ERASED


def release_all(doomed: list[Operation], arguments: Sequence[Value], what: str) -> None:
    """Release these ops, provided that no other op uses what they define."""
    inside = set(doomed)
    defined = list(arguments)
    for op in doomed:
        defined += op._results
        for region in op._regions:
            for block in region._blocks:
                defined += block._arguments
    for value in defined:
        for user in value._users:
            if user not in inside:
                raise Error(f"cannot erase {what}: {value!r} is still in use by {user.name}")
    for op in doomed:
        release(op)
