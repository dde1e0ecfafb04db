"""Blocks and regions."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar

from ..support import above
from ..support.arguments import items, position_in, require, shown, wrong
from ..support.errors import Error, OutOfRange
from ..support.interned import Type
from . import cloning, edits
from .dominance import DominatorTree, block_dominates
from .location import Location
from .values import Used, Value, ValueLike, as_value
from .walking import Walkable

if TYPE_CHECKING:
    from .operation import Operation

OpT = TypeVar("OpT", bound="Operation")
_NO_TYPES = ()
_rank_of = attrgetter("_rank")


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


class Block(Used, Walkable):
    """A list of ops, with arguments. A loop over it may move and erase any of them."""

    __slots__ = (
        *("_arguments", "_first", "_last", "_region", "_rank", "_name", "_is_watched"),
        *("_symbols", "_order", "_marks", "_loops"),
    )

    def __init__(self, argument_types: Iterable[Type] = ()) -> None:
        self._users = []
        self._arguments: list[Value[Any]] = []
        self._first: Operation | None = None
        self._last: Operation | None = None
        self._region: Region | None = None
        # It grows along the blocks of a region.
        self._rank = 0
        # The printer's.
        self._name = ""
        # An op around it may remember something of it, and so has to hear of edits.
        self._is_watched = False
        # Made on demand, and then kept up to date by `edits`.
        self._symbols: dict[str, list[Operation]] | None = None
        self._order: dict[Operation, int] | None = None
        self._marks: dict[Operation | None, edits.Mark] | None = None
        self._loops: list[_Loop] = []
        if argument_types is not _NO_TYPES:
            for type in items(argument_types, "argument_types"):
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
        return sorted([b for b in sources if b._region is self._region is not None], key=_rank_of)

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
            raise Error(f"a block argument needs a type, not {shown(type)}")
        argument = Value(type, self)
        if location is not None:
            argument._origin = require(location, Location, "location")
        self._arguments.append(argument)
        edits.changed_block(self, may_mention=True)
        return argument

    def erase_argument(self, position: int) -> None:
        position = position_in(len(self._arguments), position, "arguments")
        if self._arguments[position].has_uses:
            raise Error(f"cannot erase argument {position} of this block: it is still in use")
        del self._arguments[position]
        edits.changed_block(self)

    def append(self, op: OpT) -> OpT:
        """Move `op` to the end of this block."""
        if (last := self._last) is not None and last._position == edits.STAND_IN and last is not op:
            edits.move_before_terminator(_require_op(op), self, last)
        else:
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

    def split_before(self, op: Operation) -> Block:
        """Move `op` and all that follow it to a new block after this one."""
        if _require_op(op)._block is not self:
            raise wrong("op", "an op of this block", op)
        tail = Block()
        if self._region is not None:
            tail.move_after(self)
        for moved in _from(op):
            edits.unlink(moved)
            edits.link(moved, tail, None)
        return tail

    def inline_before(self, op: Operation, arguments: Iterable[ValueLike] = ()) -> None:
        """Move its ops before `op`, with these values in place of its arguments, and erase it."""
        target, values = _require_op(op)._require_block(), list(map(as_value, items(arguments, "arguments")))
        if len(values) != len(self._arguments) or any(value.owner is self for value in values):
            raise wrong("arguments", f"{len(self._arguments)} values from outside the block", values)
        if any(outer._block is self for outer in op._ancestry()):
            raise Error("cannot move a block into itself")
        if self._users:
            raise Error("cannot inline this block: an op branches to it")
        for argument, value in zip(self._arguments, values):
            edits.replace_uses(argument, value)
        for moved in self.operations:
            edits.move(moved, target, op)
        self._leave_region()

    def move_before(self, other: Block) -> None:
        """Put this block before `other`, taking it from wherever it is."""
        self._move_beside(other, 0)

    def move_after(self, other: Block) -> None:
        self._move_beside(other, 1)

    def dominates(self, other: Block) -> bool:
        """Whether every way to `other` leads through this block."""
        return block_dominates(self, require(other, Block, "other"))

    def _move_beside(self, other: Block, offset: int) -> None:
        if (region := require(other, Block, "other")._region) is None:
            raise wrong("other", "a block that is in a region", other)
        if other is not self:
            region._require_outside(self)
            self._leave_region()
            region._insert(other._place() + offset, self)

    def _place(self) -> int:
        return 0 if self._region is None else bisect_left(self._region._blocks, self._rank, key=_rank_of)

    def _leave_region(self) -> None:
        if self._region is not None:
            del self._region._blocks[self._place()]
            self._region._note_change()
            self._region = None

    def _outermost(self) -> Sequence[Operation]:
        return self.operations

    def _defined(self) -> list[Value]:
        return self._arguments

    def _as_op(self) -> Operation | None:
        return None

    def _home_block(self) -> Block | None:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return above.pickled(self)

    def __str__(self) -> str:
        return above.print_part(self)

    def __repr__(self) -> str:
        return f"<Block ({', '.join(str(argument.type) for argument in self._arguments)}), {len(self.operations)} ops>"


class Region(Walkable):
    """The blocks inside an op."""

    __slots__ = ("_blocks", "_parent", "_tree", "_named", "_mentions", "_listing", "_stencil")

    def __init__(self) -> None:
        self._blocks: list[Block] = []
        self._parent: Operation | None = None
        # Made on demand, and dropped by `edits`. The last two are of all inside the op whose first region this is:
        # how its values were named, and the index of `rewrite.mentions`.
        self._tree: DominatorTree | None = None
        self._named: object = None
        self._listing: Any = None
        self._mentions: Any = None
        # That which made it, until the first edit.
        self._stencil: Any = None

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
        return self._insert(len(self._blocks), Block(argument_types))

    def append(self, block: Block) -> Block:
        """Move `block` to the end of this region."""
        self._require_outside(require(block, Block, "block"))
        block._leave_region()
        return self._insert(len(self._blocks), block)

    def move_blocks(self, place: Region | Block) -> tuple[Block, ...]:
        """Move all its blocks to the end of a region, or before a block, and give them."""
        target = place._region if isinstance(place, Block) else place
        if not isinstance(target, Region) or target is self:
            raise wrong("place", "another region, or a block of one", place)
        for block in (blocks := self.blocks):
            target._require_outside(block)
        for block in blocks:
            block.move_before(place) if isinstance(place, Block) else place.append(block)
        return blocks

    def clone(self, mapping: dict[Any, Any] | None = None) -> Region:
        """A deep copy, in no op. Values and blocks go through `mapping`, which also receives the copied ones."""
        return cloning.clone_region(self, cloning.checked(mapping))

    def _require_outside(self, block: Block) -> None:
        if self._parent is not None and any(op._block is block for op in self._parent._ancestry()):
            raise Error("cannot move a block into itself")

    def _add(self, block: Block) -> Block:
        """For a region that nobody else has seen yet."""
        block._region, block._rank = self, self._blocks[-1]._rank + edits.STRIDE if self._blocks else 0
        self._blocks.append(block)
        return block

    def _insert(self, position: int, block: Block) -> Block:
        blocks = self._blocks
        self._note_change(block)
        if position == len(blocks):
            return self._add(block)
        below = blocks[position - 1]._rank if position else blocks[0]._rank - 2 * edits.STRIDE
        block._region, block._rank = self, (below + blocks[position]._rank) // 2
        blocks.insert(position, block)
        if block._rank == below:
            self._spread_ranks(position)
        return block

    def _spread_ranks(self, position: int) -> None:
        """Over just enough neighbours to leave room, so that a run of insertions at one place is not quadratic."""
        blocks, reach = self._blocks, 1
        while True:
            near = blocks[max(0, position - reach) : position + reach + 1]
            low = near[0]._rank - (edits.STRIDE * reach**2 if near[0] is blocks[0] else 0)
            if (step := (near[-1]._rank - low) // (len(near) - 1)) > reach:
                break
            reach *= 2
        for number, block in enumerate(near):
            block._rank = low + number * step

    def _note_change(self, arrived: Block | None = None) -> None:
        self._tree = None
        if self._parent is not None:
            edits.changed(self._parent, may_mention=arrived is not None)
        if arrived is not None and edits.journals:
            edits.arrived(arrived.operations)

    def _outermost(self) -> Sequence[Operation]:
        return self.operations

    def __reduce__(self) -> tuple[Any, ...]:
        return above.pickled(self)

    def __str__(self) -> str:
        return above.print_part(self)

    def __repr__(self) -> str:
        return f"<Region of {len(self._blocks)} blocks>"
