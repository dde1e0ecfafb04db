"""SSA values and their uses."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from .errors import Error
from .interned import Type
from .locations import Location, unknown

if TYPE_CHECKING:
    from .blocks import Block
    from .operation import Operation

_LONGEST_SEARCHED = 8


class Use(NamedTuple):
    """Operand number `position` of `op`."""

    op: Operation
    position: int


class _UserBag:
    """Replaces a long list of users at its first removal, which makes every later one take constant time."""

    __slots__ = ("counts",)

    def __init__(self, users: list[Operation]) -> None:
        self.counts = dict(Counter(users))

    def append(self, op: Operation) -> None:
        self.counts[op] = self.counts.get(op, 0) + 1

    def remove(self, op: Operation) -> None:
        if left := self.counts.pop(op) - 1:
            self.counts[op] = left

    def __iter__(self) -> Iterator[Operation]:
        return iter(self.counts)

    def __bool__(self) -> bool:
        return bool(self.counts)


class Value:
    """The result of an op, or the argument of a block."""

    __slots__ = ("type", "owner", "_users", "_name", "_origin")
    type: Type
    owner: Operation | Block
    _users: list[Operation] | _UserBag
    # Scratch space of the parser and the printer.
    _name: str
    # Block arguments only: a location, or a source and a token in it.
    _origin: Any

    def __init__(self, type: Type, owner: Operation | Block) -> None:
        self.type = type
        self.owner = owner
        self._users = []

    @property
    def index(self) -> int:
        """Its position among the results or arguments of its owner."""
        return self.owner._defined().index(self)

    @property
    def defining_op(self) -> Operation | None:
        """The owner, unless that is a block."""
        return self.owner._as_op()

    @property
    def block(self) -> Block | None:
        """The block in which it is defined."""
        return self.owner._home_block()

    @property
    def location(self) -> Location:
        if (op := self.defining_op) is not None:
            return op.location
        origin = getattr(self, "_origin", unknown)
        found: Location = origin if isinstance(origin, Location) else origin[0].location(origin[1])
        return found

    @property
    def has_uses(self) -> bool:
        return bool(self._users)

    @property
    def users(self) -> list[Operation]:
        """The ops that use it, each once."""
        return list(dict.fromkeys(self._users))

    @property
    def uses(self) -> list[Use]:
        return [Use(op, at) for op in self.users for at, operand in enumerate(op._operands) if operand is self]

    def replace_all_uses_with(self, new: Value, *, except_in: Operation | None = None) -> None:
        require_value(new)
        if new is self:
            return
        users, self._users = self._users, []
        for op in users if except_in is None else dict.fromkeys(users):
            successor = self if op is except_in else new
            operands = op._operands
            for position, operand in enumerate(operands):
                if operand is self:
                    operands[position] = successor
                    successor._users.append(op)

    def _drop_user(self, op: Operation) -> None:
        if type(self._users) is list and len(self._users) > _LONGEST_SEARCHED:
            self._users = _UserBag(self._users)
        self._users.remove(op)

    def __repr__(self) -> str:
        op = self.defining_op
        place = f"argument {self.index}" if op is None else f"result {self.index} of {op.name}"
        return f"<Value {place} : {self.type}>"


def require_value(item: object) -> None:
    if not isinstance(item, Value):
        hint = "; use its `.result`" if hasattr(item, "_results") else ""
        raise Error(f"an operand must be a Value, not {item!r}{hint}")
