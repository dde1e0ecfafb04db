"""Gives each caller a list of its own, and yet does not copy a long one for each `items.values[i]` of a loop."""

from __future__ import annotations

from typing import Any, NoReturn

from .errors import Error

_LONGEST_ALWAYS_COPIED = 1000
_MOST_COPIES = 100


class SharedList(list[Any]):
    copies = 0

    def lend(self) -> list[Any]:
        """Itself, once it is plain that a loop is asking."""
        self.copies += 1
        return self if self.copies > _MOST_COPIES and len(self) > _LONGEST_ALWAYS_COPIED else [*self]

    def _refuse(self, *arguments: Any, **keywords: Any) -> NoReturn:
        raise Error("these values were read so often that their list is shared; change a copy, made with list(...)")

    __setitem__ = __delitem__ = __iadd__ = __imul__ = _refuse
    append = clear = extend = insert = pop = remove = reverse = sort = _refuse

    def __reduce_ex__(self, protocol: Any) -> tuple[Any, ...]:
        return list, ([*self],)
