"""Blocks and regions."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import count
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar

from ..support.arguments import items, position_in, require, wrong
from ..support.errors import Error, OutOfRange
from ..support.interned import Type
from . import edits
from .location import Location
from .values import Used, Value

if TYPE_CHECKING:
    from .operation import Operation

OpT = TypeVar("OpT", bound="Operation")
_ranks = count()


class _Loop:
    __slots__ = ("upcoming", "rest")

    def __init__(self, upcoming: Operation | None) -> None:
        self.upcoming = upcoming
        self.rest: list[Operation] | None = None


def _from(op: Operation | None) -> list[Operation]:
    found = []
    while op is not None:
        found.append(op)
        op = op._next
    return found


def _require_op(op: Any) -> Any:
    if not hasattr(op, "_as_op") or isinstance(op, Block | type):
        raise wrong("op", "an Operation", op)
    return op


class Block(Used):
    """A list of ops, with arguments. A loop over it may move and erase any of them."""

    __slots__ = ("_arguments", "_first", "_last", "_region", "_rank", "_name", "_named", "_symbols", "_marks", "_loops")

    def __init__(self, argument_types: Iterable[Type] = ()) -> None:
        self._users = []
        self._arguments: list[Value[Any]] = []
        self._first: Operation | None = None
        self._last: Operation | None = None
        self._region: Region | None = None
        # It grows along the blocks of a region.
        self._rank = 0
        # The printer's: the name, and when the values of the op that has this entry block were named.
        self._name = ""
        self._named: object = None
        # Made on demand, and then kept up to date by `edits`.
        self._symbols: dict[str, list[Operation]] | None = None
        self._marks: dict[Operation | None, edits.Mark] | None = None
        self._loops: list[_Loop] = []
        for type in items(argument_types, "argument_types") if argument_types != () else ():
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
        return _from(self._first)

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
        ends = [op for op in dict.fromkeys(self._users) if op._next is None]
        sources = [op._block for op in ends for block in op._successors if block is self and op._block is not None]
        return sorted([b for b in sources if b._region is self._region is not None], key=attrgetter("_rank"))

    def __iter__(self) -> Iterator[Operation]:
        """The ops that are here when the loop starts, each once, apart from those that have left in the meantime."""
        loop = _Loop(self._first)
        self._loops.append(loop)
        try:
            while (op := loop.upcoming) is not None:
                loop.upcoming = op._next
                yield op
        finally:
            if loop.rest is None:
                self._loops.remove(loop)
        for op in loop.rest or ():
            if op._block is self:
                yield op

    def _freeze_loops(self) -> None:
        """Before the order changes, each running loop lists what it has yet to visit."""
        while self._loops:
            loop = self._loops.pop()
            loop.rest, loop.upcoming = _from(loop.upcoming), None

    def add_argument(self, type: Type, location: Location | None = None) -> Value:
        if not isinstance(type, Type):
            raise Error(f"a block argument needs a type, not {type!r}")
        edits.epoch.token = None
        argument = Value(type, self)
        if location is not None:
            argument._origin = require(location, Location, "location")
        self._arguments.append(argument)
        return argument

    def erase_argument(self, position: int) -> None:
        position = position_in(len(self._arguments), position, "arguments")
        if self._arguments[position].has_uses:
            raise Error(f"cannot erase argument {position} of this block: it is still in use")
        del self._arguments[position]
        edits.epoch.token = None

    def append(self, op: OpT) -> OpT:
        """Move `op` to the end of this block."""
        edits.move(_require_op(op), self, None)
        return op

    def prepend(self, op: OpT) -> OpT:
        edits.move(_require_op(op), self, self._first)
        return op

    def erase(self) -> None:
        """Remove the block and its ops. Nothing outside it may branch to it or use its values."""
        if any(block is not self for block in self.predecessors):
            raise Error("cannot erase this block: another one branches to it")
        edits.release_all([nested for op in self for nested in op.walk()], self._arguments, "this block")
        self._leave_region()

    def _leave_region(self) -> None:
        edits.epoch.token = None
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
            raise OutOfRange("this region has no block")
        return self._blocks[0]

    @property
    def arguments(self) -> tuple[Value, ...]:
        """Those of the entry block, if there is one."""
        return self._blocks[0].arguments if self._blocks else ()

    @property
    def operations(self) -> list[Operation]:
        return [op for block in self._blocks for op in block.operations]

    def add_block(self, argument_types: Iterable[Type] = ()) -> Block:
        edits.epoch.token = None
        return self._add(Block(argument_types))

    def append(self, block: Block) -> Block:
        """Move `block` to the end of this region."""
        require(block, Block, "block")
        if self._parent is not None and any(op._block is block for op in self._parent._ancestry()):
            raise Error("cannot move a block into itself")
        block._leave_region()
        return self._add(block)

    def _add(self, block: Block) -> Block:
        block._region, block._rank = self, next(_ranks)
        self._blocks.append(block)
        return block

    def __repr__(self) -> str:
        return f"<Region of {len(self._blocks)} blocks>"
