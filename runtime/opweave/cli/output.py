"""Writes a command's output so that a failure leaves the old file."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable
from contextlib import suppress

from ..support.strings import to_bytes

Piece = str | bytes | bytearray | memoryview
_RUN = 2**20


def _write(target: str | int, pieces: Iterable[Piece]) -> None:
    with open(target, "wb", closefd=target != 1) as file:
        for piece in pieces:
            # In runs, as each copy of a large text costs time.
            for run in (piece[start : start + _RUN] for start in range(0, len(piece), _RUN)):
                file.write(to_bytes(run) if isinstance(run, str) else run)


def write_output(name: str, pieces: Iterable[Piece]) -> None:
    try:
        if name == "-":
            # A pass may have printed.
            if sys.stdout is not None:
                sys.stdout.flush()
            _write(1, pieces)
        elif os.path.exists(name) and not os.path.isfile(name):
            _write(name, pieces)
        else:
            _replace(os.path.realpath(name), pieces)
    except OSError as error:
        error.filename = 1 if name == "-" else name
        raise


def _replace(path: str, pieces: Iterable[Piece]) -> None:
    partial = os.path.join(os.path.dirname(path), f".opweave-{os.getpid()}.partial")
    try:
        _write(partial, pieces)
        if os.path.exists(path):
            open(path, "ab").close()  # A file that may not be written is not replaced either.
            os.chmod(partial, os.stat(path).st_mode)
        os.replace(partial, path)
    finally:
        with suppress(OSError):
            os.remove(partial)
