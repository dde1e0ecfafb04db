"""The interpreter settings for work on much IR: deep recursion, and no collector while garbage is rare."""

from __future__ import annotations

import gc
import sys
from _thread import RLock, get_ident
from collections.abc import Callable
from typing import ParamSpec, TypeVar

from .errors import Error
from .limits import ATTRIBUTE_DEPTH, REGION_DEPTH

P = ParamSpec("P")
T = TypeVar("T")
_FRAMES = 12 * (REGION_DEPTH + ATTRIBUTE_DEPTH)


class _Settings:
    def __init__(self) -> None:
        self.lock = RLock()
        self.threads: set[int] = set()
        # Whether the collector ran, and the recursion limit, before the first thread came.
        self.saved: tuple[bool, int] | None = None

    def update(self, thread: int, is_working: bool) -> None:
        """It may be repeated after an interrupt at any point."""
        with self.lock:
            (self.threads.add if is_working else self.threads.discard)(thread)
            if self.saved is None:
                self.saved = gc.isenabled(), sys.getrecursionlimit()
            collecting, limit = self.saved
            # Work that overlaps might never end, so it does not pause the collector.
            (gc.enable if collecting and len(self.threads) != 1 else gc.disable)()
            sys.setrecursionlimit(limit + _FRAMES if self.threads else limit)
            if not self.threads:
                self.saved = None


_settings = _Settings()


def in_bulk(work: Callable[P, T], *arguments: P.args, **keywords: P.kwargs) -> T:
    """No context manager, since an interrupt could fall between that and its `with`."""
    thread = get_ident()
    is_outermost = thread not in _settings.threads
    try:
        try:
            if is_outermost:
                _settings.update(thread, True)
            return work(*arguments, **keywords)
        finally:
            if is_outermost:
                _settings.update(thread, False)
    except RecursionError:
        raise Error("the IR is nested too deeply") from None
    except BaseException:
        if is_outermost:
            _settings.update(thread, False)
        raise
