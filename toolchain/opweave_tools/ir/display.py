"""Text from the IR, made safe to show, and messages for the user."""

from __future__ import annotations

import sys
from contextlib import suppress


def printable(text: str) -> str:
    """A line break, a terminal's escape or a stray byte is spelled as in an MLIR string: `\\0A`."""
    if text.isprintable():
        return text
    return "".join(
        char if char.isprintable() else "".join(f"\\{byte:02X}" for byte in char.encode("utf-8", "surrogateescape"))
        for char in text
    )


def clipped(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 3] + "..."


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def report(message: object) -> None:
    if sys.stderr is not None:
        with suppress(OSError):
            print(message, file=sys.stderr, flush=True)
