"""A dictionary that fills itself."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")


class Memo(dict[Any, T]):
    """Works each entry out when it is first asked for."""

    def __init__(self, work_out: Callable[[Any], T]) -> None:
        self.work_out = work_out

    def __missing__(self, key: Any) -> T:
        found = self[key] = self.work_out(key)
        return found
