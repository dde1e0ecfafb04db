"""Bounds on input, and the interpreter settings that work within them needs."""

from __future__ import annotations

import gc
import sys
from _thread import allocate_lock

from .errors import Error

REGION_DEPTH = 1000
ATTRIBUTE_DEPTH = 1000
INTEGER_WIDTH = 2**24 - 1
PACK_SIZE = 2**20
ALIAS_PARTS = 2**20

_FRAMES = 12 * (REGION_DEPTH + ATTRIBUTE_DEPTH)


class _BulkWork:
    """Pauses the garbage collector and allows deep recursion until the last user, in any thread, leaves."""

    def __init__(self) -> None:
        self.lock = allocate_lock()
        self.users = 0
        self.collecting = False
        self.recursion_limit = 0

    def __enter__(self) -> None:
        with self.lock:
            self.users += 1
            if self.users == 1:
                self.collecting, self.recursion_limit = gc.isenabled(), sys.getrecursionlimit()
                gc.disable()
                sys.setrecursionlimit(self.recursion_limit + _FRAMES)

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        with self.lock:
            self.users -= 1
            if not self.users:
                sys.setrecursionlimit(self.recursion_limit)
                if self.collecting:
                    gc.enable()
        if isinstance(error, RecursionError):
            raise Error("the IR is nested too deeply") from None


bulk_work = _BulkWork()
