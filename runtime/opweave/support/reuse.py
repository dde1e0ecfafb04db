"""Gives each caller a list of its own, without making a long one anew for each `items.values[i]`."""

from __future__ import annotations

from collections.abc import Callable
from sys import getrefcount
from typing import Any

_CHANGES = "__setitem__ __delitem__ __iadd__ __imul__ append clear extend insert pop remove reverse sort"
_LEAST_KEPT = 64


class _Watched(list[Any]):
    is_changed = False


def _watch(name: str) -> None:
    def change(self: _Watched, *arguments: Any, **keywords: Any) -> Any:
        self.is_changed = True
        return getattr(list, name)(self, *arguments, **keywords)

    setattr(_Watched, name, change)


for _name in _CHANGES.split():
    _watch(_name)


def reused(holder: Any, slot: str, make: Callable[[], list[Any]]) -> list[Any]:
    """The list that `holder` gave last, if it is unchanged and nobody has it any more."""
    kept: _Watched | None = getattr(holder, slot, None)
    # Beside the holder's, it then has as many references as any other local.
    other = _Watched()
    if kept is not None and not kept.is_changed and getrefcount(kept) == getrefcount(other) + 1:
        return kept
    if len(made := make()) < _LEAST_KEPT:
        return made
    object.__setattr__(holder, slot, kept := _Watched(made))
    return kept
