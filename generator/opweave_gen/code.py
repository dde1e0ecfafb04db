"""Small pieces of Python. All text from a spec enters code through `literal` or `joined`."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence


class Code(str):
    """In a list of pieces: an expression, and not plain text."""


_fits_in_braces = re.compile(r"[\w.,()\[\] =+*-]+", re.ASCII).fullmatch
_is_atom = re.compile(r"[\w.]+(\([\w., ]*\)|\[[\w.]*\])?").fullmatch


def literal(text: str) -> str:
    return ascii(str(text))


def operand(code: str) -> str:
    """Safe to use inside any larger expression."""
    return code if _is_atom(code) else f"({code})"


def negated(code: str) -> str:
    for positive, negative in ((" is not ", " is "), (" is ", " is not "), (" != ", " == "), (" == ", " != ")):
        left, found, right = code.partition(positive)
        if found and _is_atom(left) and _is_atom(right):
            return left + negative + right
    return code[4:] if code.startswith("not ") and _is_atom(code[4:]) else f"not {operand(code)}"


def any_of(conditions: Iterable[str]) -> str:
    return " or ".join(f"({part})" if " if " in part else part for part in conditions) or "False"


def all_of(conditions: Iterable[str]) -> str:
    parts = [part for part in conditions if part != "True"]
    return " and ".join(f"({p})" if len(parts) > 1 and (" or " in p or " if " in p) else p for p in parts) or "True"


def tuple_of(items: Sequence[str]) -> str:
    return f"({items[0]},)" if len(items) == 1 else f"({', '.join(items)})"


def list_of(items: Iterable[str]) -> str:
    return f"[{', '.join(items)}]"


def strings(texts: Iterable[str]) -> str:
    return tuple_of([literal(text) for text in texts])


def joined(pieces: Iterable[str]) -> str:
    """An expression for the concatenation of texts and of `Code` that gives text."""
    terms: list[str] = []
    run: list[str] = []

    def flush() -> None:
        if not any(isinstance(piece, Code) for piece in run):
            terms.extend([literal("".join(run))] if "".join(run) else [])
        else:
            parts = [f"{{{p}}}" if isinstance(p, Code) else p.replace("{", "{{").replace("}", "}}") for p in run]
            terms.append("f" + literal("".join(parts)))
        run.clear()

    for piece in pieces:
        if isinstance(piece, Code) and not _fits_in_braces(piece):
            flush()
            terms.append(f"({piece})" if " if " in piece else piece)
        else:
            run.append(piece)
    flush()
    return " + ".join(terms) or '""'
