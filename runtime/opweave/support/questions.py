"""Questions about unknown types, attributes and ops. They have no answer, so a rule that asks one does not refuse."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from contextvars import ContextVar

from .errors import Error

# Ends each message whose cause the option lifts.
KEEP_ADVICE = " (--keep-unknown-syntax, or keep_unknown_syntax=True, keeps it as it is)"


class NoAnswer(Error):
    """Ends the rule, or the syntax, that asked about an unknown type or attribute."""


_asked: ContextVar[list[bool] | None] = ContextVar("asked", default=None)


def note_unknown_op() -> None:
    """Such a question gets the answer "no", as in mlir-opt. `asks_about_unknown_op` sees through that."""
    if (asked := _asked.get()) is not None:
        asked.append(True)


def asks_about_unknown_op(check: Callable[[], object], failures: tuple[type[Exception], ...]) -> bool:
    """Runs a check that has failed once more, and watches it."""
    asked: list[bool] = []
    outer = _asked.set(asked)
    try:
        with suppress(*failures):
            check()
    finally:
        _asked.reset(outer)
    return bool(asked)


class UnknownTraits(frozenset[str]):
    def __contains__(self, name: object) -> bool:
        note_unknown_op()
        return False

    def isdisjoint(self, names: Iterable[object], /) -> bool:
        note_unknown_op()
        return True
