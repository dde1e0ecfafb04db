"""Runs black. It is slow, so each distinct piece goes through it once, and many pieces go to every core."""

from __future__ import annotations

import gc
import os
import signal
import threading
from collections.abc import Collection
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import parent_process

import black
from black.mode import Mode, TargetVersion

from .source import Source

_INDENT = "    "
_LINE_LENGTH = 120
# Less text than this is formatted sooner than workers start.
_LEAST_SHARED = 100_000
_OBJECTS_BETWEEN_COLLECTIONS = 10_000

# A text, and whether it is a method.
Piece = tuple[str, bool]


def _format(piece: Piece) -> str:
    text, is_method = piece
    mode = Mode(line_length=_LINE_LENGTH - len(_INDENT) * is_method, target_versions={TargetVersion.PY311})
    return black.format_str(text + "\n", mode=mode).rstrip("\n")


def _start_worker() -> None:
    # A forked one inherits a paused collector, and black's trees are full of cycles.
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    gc.enable()
    _end_with_parent()


def _end_with_parent() -> None:
    """However the parent ends, which a signal handler there could not ensure."""

    def watch() -> None:
        if (parent := parent_process()) is not None:
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def _formatted(pieces: list[Piece]) -> list[str]:
    if sum(len(text) for text, _ in pieces) < _LEAST_SHARED:
        return list(map(_format, pieces))
    from rich.console import Console
    from rich.progress import track

    console, pool = Console(stderr=True), ProcessPoolExecutor(initializer=_start_worker)
    try:
        done = pool.map(_format, pieces, chunksize=64)
        return list(
            track(done, "Formatting", len(pieces), console=console, transient=True, disable=not console.is_terminal)
        )
    finally:
        pool.shutdown(cancel_futures=True)


def format_all(sources: Collection[Source]) -> dict[Source, str]:
    pieces = list(dict.fromkeys(piece for s in sources for piece in [(s.head, False), *((m, True) for m in s.methods)]))
    done = dict(zip(pieces, _formatted(pieces)))
    return {s: str(Source(done[s.head, False], tuple(done[method, True] for method in s.methods))) for s in sources}
