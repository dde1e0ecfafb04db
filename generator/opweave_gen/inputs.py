"""Reads each input of a run once, so that the stamp tells what was used, even of a file that is saved meanwhile."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path


class Snapshot:
    def __init__(self) -> None:
        self.contents: dict[Path, bytes] = {}
        self.used: set[Path] = set()

    def content(self, path: Path) -> bytes:
        if path not in self.contents:
            self.contents[path] = path.read_bytes()
        return self.contents[path]


_current = ContextVar[Snapshot | None]("snapshot", default=None)


@contextmanager
def snapshot() -> Iterator[Snapshot]:
    token = _current.set(taken := Snapshot())
    try:
        yield taken
    finally:
        _current.reset(token)


def read_input(path: Path) -> bytes:
    if (taken := _current.get()) is None:
        return path.read_bytes()
    content = taken.content(path := path.resolve())
    taken.used.add(path)
    return content
