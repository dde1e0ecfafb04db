"""The exception that opweave raises for bad input."""

from __future__ import annotations

_WIDEST_EXCERPT = 160


class Error(Exception):
    """Bad IR or a bad edit. `line` and `column` count from 1, and are None for IR that has no text."""

    _severity = "error"

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message
        self.file: str | None = None
        self.line: int | None = None
        self.column: int | None = None
        self.excerpt = ""
        # The `loc(...)` of the op at fault. It is no part of the text, which golden files hold.
        self.location: object = None
        # Those that were found after this one, in the same file.
        self.others: list[Error] = []

    def place(self, file: str, line: int, column: int, source_line: str) -> Error:
        """Point at a column of a line of text."""
        self.file, self.line, self.column = file, line, column
        start = max(0, column - _WIDEST_EXCERPT // 2) if len(source_line) > _WIDEST_EXCERPT else 0
        shown = source_line[start : start + _WIDEST_EXCERPT]
        margin = "".join(c if c == "\t" else " " for c in shown[: column - 1 - start])
        self.excerpt = f"{shown}\n{margin}^"
        return self

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.message,), self.__dict__

    def __str__(self) -> str:
        where = "" if self.line is None else f"{self.file}:{self.line}:{self.column}: "
        return f"{where}{self._severity}: {self.message}" + (f"\n{self.excerpt}" if self.excerpt else "")


class Notice(Error, UserWarning):
    """For Python's `warnings`: something was kept as text, and may be a typo."""

    _severity = "warning"


class WrongArgument(Error, TypeError, ValueError):
    """To the checks of a spec it is an expression that cannot be worked out, as are Python's own errors."""


class Unmet(WrongArgument):
    """A constraint of an op that does not exist yet. The op's name has to be put before the message."""


class OutOfRange(Error, IndexError):
    """A position at which there is nothing."""
