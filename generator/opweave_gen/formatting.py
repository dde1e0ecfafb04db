"""Runs black on many files, on every core."""

from __future__ import annotations

import re
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from importlib.metadata import version
from pathlib import Path

import black
from black.mode import Mode, TargetVersion
from rich.console import Console
from rich.progress import track

from .output import COPY_MARKER

_MODE = Mode(line_length=120, target_versions={TargetVersion.PY311})
FORMATTER = f"black {version('black')} {_MODE.line_length}"
# Black is slow, so a long module is formatted in pieces, each of whole top-level classes.
_PIECE = 40_000


def _format(text: str) -> str:
    return black.format_str(text, mode=_MODE)


def _pieces(text: str) -> list[str]:
    pieces = [""]
    for part in re.split(r"(?<=\n\n)(?=class \w+\(.*\):\n)", text):
        pieces += [""] * (len(pieces[-1]) > _PIECE)
        pieces[-1] += part
    return pieces


def format_all(files: dict[Path, str]) -> Iterator[tuple[Path, str]]:
    """Hooks are the user's code, and stay as they are."""
    code = {
        name: _pieces(text) for name, text in files.items() if name.suffix == ".py" and not text.startswith(COPY_MARKER)
    }
    yield from ((name, text) for name, text in files.items() if name not in code)
    work, console = [piece for pieces in code.values() for piece in pieces], Console(stderr=True)
    with ExitStack() as stack:
        run = stack.enter_context(ProcessPoolExecutor()).map if sum(map(len, work)) > _PIECE else map
        is_shown = console.is_terminal and bool(work)
        done = iter(
            list(
                track(
                    run(_format, work), "Formatting", len(work), console=console, transient=True, disable=not is_shown
                )
            )
        )
    for name, pieces in code.items():
        yield name, "\n\n".join([next(done) for _ in pieces])
