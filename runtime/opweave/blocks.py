"""Blocks and regions."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, TypeVar

from .errors import Error
from .interned import Type
from .locations import Location
from .values import Value

if TYPE_CHECKING:
    from .operation import Operation

OpT = TypeVar("OpT", bound="Operation")


class Block:
    """A list of ops, with arguments. Iterating over it allows the current op to be moved or erased."""

    __slots__ = ("_arguments", "_first", "_last", "_region", "_name", "_symbols")

    def __init__(self, argument_types: Iterable[Type] = ()) -> None:
        self._arguments: list[Value] = []
        self._first: Operation | None = None
        self._last: Operation | None = None
        self._region: Region | None = None
        self._name = ""
        self._symbols: dict[str, Operation] | None = None
        for type in argument_types:
            self.add_argument(type)

    @property
    def arguments(self) -> tuple[Value, ...]:
        return tuple(self._arguments)

    @property
    def region(self) -> Region | None:
        return self._region

    @property
    def parent(self) -> Operation | None:
        """The op whose region holds this block."""
        return None if self._region is None else self._region._parent

    @property
    def operations(self) -> list[Operation]:
        return list(self)

    @property
    def first_op(self) -> Operation | None:
        return self._first

    @property
    def last_op(self) -> Operation | None:
        return self._last

    @property
    def terminator(self) -> Operation | None:
        return self._last if self._last is not None and self._last._may_terminate else None

    @property
    def successors(self) -> tuple[Block, ...]:
        return () if self._last is None else self._last._successors

    @property
    def predecessors(self) -> list[Block]:
        siblings = [] if self._region is None else self._region._blocks
        return [block for block in siblings for successor in block.successors if successor is self]

    def __iter__(self) -> Iterator[Operation]:
        op = self._first
        while op is not None:
            following = op._next
            yield op
            # The op that followed may have gone in the meantime.
            op = following if following is None or following._block is self else op._next

    def add_argument(self, type: Type, location: Location | None = None) -> Value:
        if not isinstance(type, Type):
            raise Error(f"a block argument needs a type, not {type!r}")
        argument = Value(type, self)
        if location is not None:
            argument._origin = location
        self._arguments.append(argument)
        return argument

    def erase_argument(self, position: int) -> None:
        if self._arguments[position].has_uses:
            raise Error(f"cannot erase argument {position} of this block: it is still in use")
        del self._arguments[position]

    def append(self, op: OpT) -> OpT:
        """Move `op` to the end of this block."""
        op._move(self, None)
        return op

    def prepend(self, op: OpT) -> OpT:
        op._move(self, self._first)
        return op

    def erase(self) -> None:
        """Remove the block and its ops. Nothing outside it may branch to it or use its values."""
        if any(block is not self for block in self.predecessors):
            raise Error("cannot erase this block: another one branches to it")
        release_uses([nested for op in self for nested in op.walk()], self._arguments, "this block")
        if self._region is not None:
            self._region._blocks.remove(self)
            self._region = None

    def _defined(self) -> list[Value]:
        return self._arguments

    def _as_op(self) -> Operation | None:
        return None

    def _home_block(self) -> Block | None:
        return self

    def __repr__(self) -> str:
        return f"<Block ({', '.join(str(argument.type) for argument in self._arguments)}), {len(self.operations)} ops>"


class Region:
    """The blocks inside an op."""

    __slots__ = ("_blocks", "_parent")

    def __init__(self) -> None:
        self._blocks: list[Block] = []
        self._parent: Operation | None = None

    @property
    def blocks(self) -> tuple[Block, ...]:
        return tuple(self._blocks)

    @property
    def parent(self) -> Operation | None:
        return self._parent

    @property
    def entry(self) -> Block:
        if not self._blocks:
            raise IndexError("this region has no block")
        return self._blocks[0]

    @property
    def arguments(self) -> tuple[Value, ...]:
        """Those of the entry block, if there is one."""
        return self._blocks[0].arguments if self._blocks else ()

    @property
    def operations(self) -> list[Operation]:
        return [op for block in self._blocks for op in block]

    def add_block(self, argument_types: Iterable[Type] = ()) -> Block:
        block = Block(argument_types)
        block._region = self
        self._blocks.append(block)
        return block

    def append(self, block: Block) -> Block:
        """Move `block` to the end of this region."""
        if self._parent is not None and any(op._block is block for op in self._parent._ancestry()):
            raise Error("cannot move a block into itself")
        if block._region is not None:
            block._region._blocks.remove(block)
        block._region = self
        self._blocks.append(block)
        return block

    def __repr__(self) -> str:
        return f"<Region of {len(self._blocks)} blocks>"


def release_uses(doomed: list[Operation], arguments: list[Value], what: str) -> None:
    """Take these ops out of all use lists, provided that no other op uses what they define."""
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
        op._release_operands()
