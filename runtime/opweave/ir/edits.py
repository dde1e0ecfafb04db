"""The one place in which ops are changed. It keeps use lists, symbol indexes and insertion points up to date."""

from __future__ import annotations

from _thread import get_ident
from collections.abc import Collection, Iterable, Sequence
from typing import TYPE_CHECKING

from ..support.errors import Error
from .unknown_type import unknown_type

if TYPE_CHECKING:
    from ..support.interned import Attribute, Type
    from .blocks import Block
    from .operation import Operation, UnregisteredOp
    from .values import Value

# The `_position` of an op that must not come back.
ERASED = -2
# That of a terminator which a constructor added, and which the first that a program adds replaces.
STAND_IN = -3


# Between neighbours in an order, so that many can come between them before all are numbered again.
STRIDE = 2**256


class Journal:
    """What one thread has changed."""

    __slots__ = ("placed", "changed", "blocks", "freed")

    def __init__(self) -> None:
        self.placed: list[Operation] = []
        self.changed: list[Operation] = []
        # Those that lost an op, or changed themselves.
        self.blocks: list[Block] = []
        # The values that lost a use.
        self.freed: list[Value] = []


# By thread.
journals: dict[int, Journal] = {}


def outdate(op: Operation | None, may_mention: bool = False) -> None:
    """Tell the ops around a changed one. What each remembers of all inside it stands on its first region."""
    outer = op
    while outer is not None:
        if outer._regions:
            first = outer._regions[0]
            first._named = first._listing = first._stencil = None
            if may_mention and first._mentions is not None and not first._mentions.note(op):
                first._mentions = None
        outer = outer.parent


def changed(op: Operation, freed: Sequence[Value] = (), may_mention: bool = False) -> None:
    if op._regions or (op._block is not None and op._block._is_watched):
        outdate(op, may_mention)
    if journals and (journal := journals.get(get_ident())):
        journal.changed.append(op)
        journal.freed += freed


def arrived(ops: Sequence[Operation]) -> None:
    if journal := journals.get(get_ident()):
        journal.placed += ops


def changed_block(block: Block, may_mention: bool = False) -> None:
    if block._is_watched:
        outdate(block.parent, may_mention)
    if journals and (journal := journals.get(get_ident())):
        journal.blocks.append(block)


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
    return name._as_name() if name is not None else None if op.NAME else op._unregistered_name()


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
    if block._order is not None:
        _put_in_order(op, block, block._order)
    if op._successors or (previous is not None and previous._successors):
        _changed_flow(block)
    if block._is_watched:
        outdate(op, may_mention=True)
    if journals and (journal := journals.get(get_ident())):
        journal.placed.append(op)


def _changed_flow(block: Block | None) -> None:
    if block is not None and block._region is not None:
        block._region._tree = None


def _put_in_order(op: Operation, block: Block, order: dict[Operation, int]) -> None:
    if op._previous is None or op._next is None:
        order[op] = order[op._next] - STRIDE if op._next else order[op._previous] + STRIDE if op._previous else 0
    else:
        order[op] = (order[op._previous] + order[op._next]) // 2
        if order[op] == order[op._previous]:
            block._order = None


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
    if block._order is not None:
        del block._order[op]
    if op._successors or (previous is not None and previous._successors):
        _changed_flow(block)
    op._block = op._previous = op._next = None
    changed_block(block)


def move(op: Operation, block: Block, before: Operation | None) -> None:
    if before is op or (op._block is block and op._next is before and not block._marks):
        return
    if op._regions and (holder := block.parent) is not None and op in holder._ancestry():
        raise Error(f"cannot move {op.name} into itself")
    if op._position == ERASED:
        raise Error(f"cannot insert {op.name}: it was erased")
    if op._block is not None:
        unlink(op)
    link(op, block, before)


def move_before_terminator(op: Operation, block: Block, last: Operation) -> None:
    """A terminator takes the place of that one."""
    move(op, block, last)
    if "terminator" in op.TRAITS:
        last.erase()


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
    if operands != op._operands:
        changed(op, op._operands)
    op._operands = operands


def set_operand(op: Operation, position: int, value: Value) -> None:
    if (old := op._operands[position]) is not value:
        old._drop_user(op)
        op._operands[position] = value
        value._users.append(op)
        changed(op, (old,))
        if value.type is unknown_type:
            set_type(value, old.type)


def replace_uses(old: Value, new: Value, spared: Collection[object] = ()) -> None:
    if new.type is unknown_type and old._users:
        set_type(new, old.type)
    users, old._users = old._users, []
    for op in dict.fromkeys(users) if spared else users:
        successor = old if op in spared else new
        operands = op._operands
        for position, operand in enumerate(operands):
            if operand is old:
                operands[position] = successor
                successor._users.append(op)
        if successor is new:
            changed(op, (old,))


def set_successors(op: Operation, blocks: tuple[Block, ...]) -> None:
    for block in op._successors:
        block._drop_user(op)
    for block in blocks:
        block._users.append(op)
    if blocks != op._successors:
        _changed_flow(op._block)
        changed(op)
    op._successors = blocks


def set_attribute(op: Operation, key: str, attribute: Attribute | None) -> None:
    """None removes it."""
    if op._attributes.get(key) is attribute:
        return
    indexed_in = op._block if key == "sym_name" else None
    _index_symbol(op, indexed_in, False)
    if attribute is None:
        dict.pop(op.attributes, key, None)
    else:
        dict.__setitem__(op.attributes, key, attribute)
    _index_symbol(op, indexed_in, True)
    changed(op, may_mention=True)


def set_properties(op: UnregisteredOp, properties: Attribute | None) -> None:
    if properties is not op._properties:
        _index_symbol(op, op._block, False)
        op._properties = properties
        _index_symbol(op, op._block, True)
        changed(op, may_mention=True)


def set_type(value: Value, type: Type) -> None:
    if type is not value.type:
        setattr(value, "type", type)
        for op in value._users:
            changed(op)
        if (owner := value.defining_op) is not None:
            changed(owner, may_mention=True)
        elif value.block is not None:
            changed_block(value.block, may_mention=True)


def require_retypable(value: Value, type: Type, ops: Iterable[Operation | None]) -> None:
    """The text of a kept op may state the types of its values, in a way that cannot be followed."""
    if type is not value.type and unknown_type not in (type, value.type):
        for op in ops:
            if op is not None and op._keeps_syntax:
                raise op._refusal(f"follow a value from {value.type} to {type}")


def release(op: Operation) -> None:
    """Take an op out of all use lists, for good."""
    if operands := op._operands:
        for operand in operands:
            operand._drop_user(op)
        op._operands = []
        changed(op, operands)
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
