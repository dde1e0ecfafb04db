"""Going through nested ops while they may be changed."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from types import UnionType
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar, overload

from ..support.arguments import truth, wrong
from .edits import ERASED

if TYPE_CHECKING:
    from .blocks import Block
    from .operation import Operation

A = TypeVar("A", bound="Operation")
B = TypeVar("B", bound="Operation")
C = TypeVar("C", bound="Operation")
Skip: TypeAlias = "Callable[[Operation], object] | None"


class Walkable:
    """An op, a block or a region."""

    __slots__ = ()

    def _outermost(self) -> Sequence[Operation]:
        raise NotImplementedError

    @overload
    def walk(self, *, post_order: bool = False, skip: Skip = None) -> Iterator[Operation]: ...
    @overload
    def walk(self, kind: type[A], *, post_order: bool = False, skip: Skip = None) -> Iterator[A]: ...
    @overload
    def walk(
        self, kind: tuple[type[A], type[B]], *, post_order: bool = False, skip: Skip = None
    ) -> Iterator[A | B]: ...
    @overload
    def walk(
        self, kind: tuple[type[A], type[B], type[C]], *, post_order: bool = False, skip: Skip = None
    ) -> Iterator[A | B | C]: ...
    @overload
    def walk(self, kind: tuple[type[A], ...], *, post_order: bool = False, skip: Skip = None) -> Iterator[A]: ...
    def walk(self, kind: Any = object, *, post_order: bool = False, skip: Skip = None) -> Iterator[Operation]:
        """All ops, parents first unless `post_order`. One for which `skip` holds is given, but not entered.

        Any op may be changed, moved or erased on the way.
        """
        if not all(isinstance(cls, type | UnionType) for cls in (kind if isinstance(kind, tuple) else (kind,))):
            raise wrong("kind", "a class of ops, or a tuple of them", kind)
        if skip is not None and (isinstance(skip, type) or not callable(skip)):
            raise wrong("skip", "a function of an op", skip)
        return _walk(self._outermost(), kind, truth(post_order, "post_order"), skip)


def watch(op: Operation) -> None:
    """From now on, the ops around its blocks hear of the edits in them."""
    for region in op._regions:
        for block in region._blocks:
            block._is_watched = True


def _walk(roots: Sequence[Operation], kind: Any, post_order: bool, skip: Skip) -> Iterator[Operation]:
    # Each with the block in which it was found, and whether it was entered.
    pending: list[tuple[Operation, Block | None, bool]] = [(op, op._block, False) for op in reversed(roots)]
    while pending:
        op, home, was_entered = pending.pop()
        if home is not None and (op._block is None or op._position == ERASED):
            continue
        if was_entered == post_order or not op._regions:
            if isinstance(op, kind):
                yield op
        elif not was_entered:
            pending.append((op, home, True))
        if op._regions and not was_entered and (op._block is not None or home is None) and not (skip and skip(op)):
            blocks = [block for region in op._regions for block in region._blocks]
            pending += reversed([(child, block, False) for block in blocks for child in block.operations])
