"""Where ops start and regions open, in text whose grammar is not known. Tokens decide, and else the layout."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...ir.kept import UNKNOWN_DIALECT
from ...support.strings import is_bare_word
from .lexer import END
from .regions import class_named

if TYPE_CHECKING:
    from .parser import Parser

CLOSERS = {"(": ")", "[": "]", "{": "}"}
# No op ends in one of these.
_CONNECTORS = (",", ":", "=", "->", "<")
# No name of an op is followed by one of these.
_AFTER_KEYS = ("=", ",", ">", ")", "]")


def line_start(p: Parser, position: int) -> int:
    return p.source.line_starts[p.source.line_index(p.source.offsets[position])]


def starts_line(p: Parser, position: int) -> bool:
    return not position or line_start(p, position) > p.source.offsets[position - 1]


def indentation(p: Parser, position: int) -> int:
    """Of the line that holds this token."""
    before = p.source.text[line_start(p, position) : p.source.offsets[position]]
    return len(before[: len(before) - len(before.lstrip())].expandtabs())


def after_closer(p: Parser, position: int) -> int:
    """For the bracket that opens at `position`."""
    depth = 0
    while (token := p.tokens[position]) != END:
        depth += (token in CLOSERS) - (token in CLOSERS.values())
        position += 1
        if not depth:
            break
    return position


def after_results(p: Parser, position: int) -> int | None:
    """The position of the op's name, if `%a, %b:2 = name` starts here."""
    tokens = p.tokens
    while tokens[position][0] == "%":
        position += 3 if tokens[position + 1] == ":" and tokens[position + 2].isdigit() else 1
        if tokens[position] == "=":
            return position + 1 if is_bare_word(tokens[position + 1]) or _is_generic(p, position + 1) else None
        if tokens[position] != ",":
            break
        position += 1
    return None


def _is_generic(p: Parser, position: int) -> bool:
    return p.tokens[position][0] == '"' and p.tokens[position + 1] == "("


def _is_full_name(p: Parser, position: int) -> bool:
    token = p.tokens[position]
    return _is_generic(p, position) or (
        "." in token and bool(is_bare_word(token)) and p.tokens[position + 1] not in _AFTER_KEYS
    )


def _is_label(p: Parser, position: int) -> bool:
    if p.tokens[position][0] != "^":
        return False
    return p.tokens[after_closer(p, position + 1) if p.tokens[position + 1] == "(" else position + 1] == ":"


def _is_connected(p: Parser, position: int) -> bool:
    return p.tokens[position - 1] in _CONNECTORS or p.tokens[position - 2 : position] == ["=", ">"]


def is_between_ops(p: Parser, position: int) -> bool:
    """Whether the tokens alone show that something other than the rest of an op starts here."""
    token = p.tokens[position]
    if token[0] == "%":
        return after_results(p, position) is not None
    if token[0] in "#!":
        return p.tokens[position + 1] == "="
    if token in ("}", END, "{-#") or _is_full_name(p, position) or _is_label(p, position):
        return True
    return bool(is_bare_word(token)) and class_named(p, token) is not None


def ends_op(p: Parser, position: int, name: int) -> bool:
    """Whether the op whose name is at `name` ends before this token, which is in none of its brackets."""
    token = p.tokens[position]
    if token in ("}", END, "{-#"):
        return True
    if token[0] == "%":
        following = after_results(p, position)
        if following is None or p.tokens[position - 1] == ",":
            return False
        return _is_full_name(p, following) or (starts_line(p, position) and not _is_connected(p, position))
    if _is_connected(p, position):
        return False
    if starts_line(p, position):
        return is_between_ops(p, position) or _is_short_name(p, position, name)
    if _is_full_name(p, position) and "." in token and position > name + 1:
        raise p.error(
            f"it cannot be told whether {token} starts an op; if it does, give it a line of its own", position
        )
    cls = class_named(p, token) if is_bare_word(token) else None
    return (cls is not None and "terminator" in cls.TRAITS) or (token[0] in "#!" and is_between_ops(p, position))


def _is_short_name(p: Parser, position: int, name: int) -> bool:
    """In the region of an unknown op any word may be a name. One that goes on with an op is indented, or opens a part."""
    if p.default_dialect != UNKNOWN_DIALECT or not is_bare_word(p.tokens[position]) or p.tokens[position] == "loc":
        return False
    return p.tokens[position + 1] not in ("(", "{", "=") and indentation(p, position) <= indentation(p, name)


def opens_region(p: Parser, position: int, has_arguments: bool) -> bool:
    """For a `{`, which may as well open a dictionary or a list. `has_arguments` if new names came before it."""
    tokens, first = p.tokens, position + 1
    if tokens[first][0] == "%":
        return after_results(p, first) is not None
    if _is_label(p, first) or _is_generic(p, first):
        return True
    if tokens[position - 1] == "attributes" or tokens[first + 1] in ("=", ","):
        return False
    if tokens[first] == "}":
        return has_arguments and tokens[first + 1] != "{"
    if not is_bare_word(tokens[first]):
        return False
    if tokens[first + 1] == "}" and not starts_line(p, first):
        # A unit attribute, or the one op of a region.
        return class_named(p, tokens[first]) is not None or (has_arguments and tokens[first + 2] != "{")
    if "." in tokens[first]:
        return True
    return has_arguments or any(_defines(p, at) for at in range(first, after_closer(p, position)))


def _defines(p: Parser, position: int) -> bool:
    return p.tokens[position][0] == "%" and starts_line(p, position) and after_results(p, position) is not None
