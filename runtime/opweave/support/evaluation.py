"""Tells an expression that cannot be worked out, such as the rank of an unranked type, from a bug in a hook."""

from __future__ import annotations

from .errors import Error
from .questions import NoAnswer

# What a spec's expression raises when the IR does not have the form that it assumes.
EVALUATION_ERRORS = (AttributeError, TypeError, LookupError, ValueError, ArithmeticError)

_LONGEST_SHOWN = 200

# The names of the modules that hold hooks.
hook_modules: set[str] = set()


def why_unworkable(error: BaseException) -> str:
    """Raises the error again if it is a hook's own: if no generated code ran below the last hook."""
    if isinstance(error, AttributeError) and getattr(error.obj, "_is_unknown", False):
        raise NoAnswer(f"it is not known whether {error.obj} has a '{error.name}'") from None
    is_from_hook, trace = False, error.__traceback__
    while trace is not None:
        names = trace.tb_frame.f_globals
        is_from_hook = names.get("__name__") in hook_modules or (is_from_hook and "DIALECT" not in names)
        trace = trace.tb_next
    if is_from_hook and not isinstance(error, Error):
        raise error
    return in_plain_words(error)


def in_plain_words(error: BaseException) -> str:
    """Python's own text is about classes and operators, which the author of the IR has never seen."""
    if isinstance(error, Error):
        return error.message
    if isinstance(error, AttributeError) and error.name is not None:
        return f"{_shown(error.obj)} has no '{error.name}'"
    if isinstance(error, LookupError):
        return "an item that it needs is not there"
    if isinstance(error, ArithmeticError):
        return "it divides by zero" if isinstance(error, ZeroDivisionError) else "a number is too large"
    return "a value that it needs is absent, dynamic or of another kind"


def _shown(item: object) -> str:
    if hasattr(item, "_attributes"):
        return f"'{getattr(item, 'name')}'"
    return (
        "something that is absent"
        if item is None
        else str(item)[:_LONGEST_SHOWN] if hasattr(item, "_met") else "a value"
    )


def fails(error: BaseException) -> bool:
    """False, the result of a test that cannot be worked out."""
    why_unworkable(error)
    return False
