"""SSA values and their uses."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeAlias, TypeVar

from ..support import above
from ..support.arguments import items, require, shown, text, wrong
from ..support.errors import Error
from ..support.interned import Type
from . import edits
from .dominance import is_in_sight
from .location import Location, unknown

if TYPE_CHECKING:
    from typing_extensions import TypeVar as TypeVarWithDefault

    from .blocks import Block
    from .operation import Operation

    TypeT = TypeVarWithDefault("TypeT", bound=Type, covariant=True, default=Type)
else:
    TypeT = TypeVar("TypeT")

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


class Used:
    """A value or a block. An op is among its users once for each use."""

    __slots__ = ("_users",)
    _users: list[Operation] | _UserBag

    def _drop_user(self, op: Operation) -> None:
        if type(self._users) is list and len(self._users) > _LONGEST_SEARCHED:
            self._users = _UserBag(self._users)
        self._users.remove(op)


class Value(Used, Generic[TypeT]):
    """The result of an op, or the argument of a block. `Value[MemRefType]` is one whose type has that class."""

    __slots__ = ("type", "owner", "_name", "_origin", "_own_name")
    type: TypeT
    owner: Operation | Block
    # Scratch space of the parser and the printer.
    _name: str
    # Block arguments only: a location, or a source and a token in it.
    _origin: Any
    _own_name: str | None

    def __init__(self, type: TypeT, owner: Operation | Block) -> None:
        self.type = type
        self.owner = owner
        self._users = []

    @property
    def name(self) -> str | None:
        """Without `%`. Printing uses it when asked to."""
        return getattr(self, "_own_name", None)

    @name.setter
    def name(self, name: str | None) -> None:
        self._own_name = None if name is None else text(name, "name").removeprefix("%")
        op, block = self.defining_op, self.block
        if (op is not None and op._regions) or (block is not None and block._is_watched):
            edits.outdate(op or (None if block is None else block.parent))

    def set_type(self, type: Type) -> None:
        self._require_retypable(require(type, Type, "type"))
        edits.set_type(self, type)

    def _require_retypable(self, type: Type) -> None:
        block = self.block
        is_of_entry = block is not None and block._region is not None and block._region._blocks[0] is block
        definer = self.defining_op or (block.parent if block is not None and is_of_entry else None)
        edits.require_retypable(self, type, [definer, *self._users])

    def dominates(self, op: Operation) -> bool:
        """Whether `op` may use it."""
        if not _is_op(op):
            raise wrong("op", "an Operation", op)
        return is_in_sight(self, op)

    @property
    def index(self) -> int:
        """Its position among the results or arguments of its owner."""
        if self not in (siblings := self.owner._defined()):
            raise Error("this argument was erased")
        return siblings.index(self)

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

    def replace_all_uses_with(
        self, new: ValueLike, *, except_in: Operation | Iterable[Operation] | None = None
    ) -> None:
        """Make its users use `new`, apart from one op or several."""
        new = as_value(new)
        spared = () if except_in is None else (except_in,) if _is_op(except_in) else items(except_in, "except_in")
        if not all(map(_is_op, spared)):
            raise wrong("except_in", "an op or a sequence of ops", except_in)
        if new.type is not self.type:
            edits.require_retypable(self, new.type, [op for op in self._users if op not in spared])
        if new is not self:
            edits.replace_uses(self, new, frozenset(spared))

    def __reduce__(self) -> tuple[Any, ...]:
        return above.pickled(self)

    def __repr__(self) -> str:
        op = self.defining_op
        if self not in self.owner._defined():
            return f"<Value erased argument : {self.type}>"
        place = f"argument {self.index}" if op is None else f"result {self.index} of {op.name}"
        return f"<Value {place} : {self.type}>"


ValueLike: TypeAlias = "Value | Operation"
# What a field holds, and the name under which its first value is to be printed.
NameWish: TypeAlias = "tuple[Value | Sequence[Value] | None, str | None]"


def _is_op(item: object) -> bool:
    return hasattr(item, "_results") and not isinstance(item, type)


def as_value(item: Any) -> Value:
    """An op with one result stands for that result."""
    value = item._results[0] if _is_op(item) and len(item._results) == 1 else item
    if not isinstance(value, Value):
        hint = "; use one of its `.results`" if _is_op(item) and item._results else ""
        raise Error(f"an operand must be a Value, not {shown(item)}{hint}")
    return value
