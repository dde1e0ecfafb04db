"""Text that no loaded spec can read: literal pieces, and holes for the parts of it that are real IR."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Self, TypeAlias

from ..support import above
from ..support.arguments import require, text, wrong
from ..support.interned import Attribute, Interned, Type, bottom_up
from ..support.strings import STRING_PATTERN, is_dialect_name, unquote, word_or_string
from .attributes import SymbolRefAttr
from .elements import Resource
from .types import none

if TYPE_CHECKING:
    from ..text.printing.text import TextPrinter

# The holes are symbols, aliases, distinct attributes and resources. The text of an op has further ones.
Piece: TypeAlias = str | Interned | Resource
# For a match of `_HOLE` that is no symbol: what stands for it, and where that ends. None leaves it literal.
Resolver: TypeAlias = Callable[[re.Match[str]], tuple[list[Piece], int] | None]

_NAME = rf"(?:[A-Za-z_][\w$.]*+|{STRING_PATTERN})"
_SYMBOL = f"@{_NAME}"
_HOLE = (
    rf"(?a){STRING_PATTERN}|//.*|(?P<symbol>{_SYMBOL}(?:\s*::\s*{_SYMBOL})*+)|(?P<alias>[#!][\w$-]++(?![.<]))"
    rf"|(?<![\w$.])(?:dense_resource\s*<\s*(?P<resource>{_NAME})|(?P<distinct>distinct\s*\[\s*\d+\s*\]\s*)<)"
)
_START_OF_HOLE = r"[@#!]|dense_resource|distinct"


def split_text(written: str, resolve: Resolver = lambda match: None) -> list[Piece]:
    # The printer marks its places with null characters, which can only be in strings here.
    written = written.replace("\0", "\\00")
    pieces: list[Piece] = []
    done = 0
    for match in re.finditer(_HOLE, written) if re.search(_START_OF_HOLE, written) else ():
        if match.lastgroup is None or match.start() < done:
            continue
        found = ([_symbol(match[0])], match.end()) if match["symbol"] else resolve(match)
        if found is not None:
            pieces += [written[done : match.start()], *found[0]]
            done = found[1]
    return [piece for piece in (*pieces, written[done:]) if piece != ""]


def _symbol(written: str) -> SymbolRefAttr:
    names = [name[1:] for name in re.findall(_SYMBOL, written, re.ASCII)]
    return SymbolRefAttr(*[unquote(name) if name[0] == '"' else name for name in names])


def piece_text(piece: Piece, p: TextPrinter) -> str:
    if isinstance(piece, Resource):
        return word_or_string(p.resource_name(piece))
    return piece if isinstance(piece, str) else p.text[piece]


def holds_unknown(item: Interned) -> bool:
    return any(part._is_unknown for part in bottom_up(item))


class Alias(Attribute):
    """One that unknown text uses. It is printed as an alias again, since the full text might be read otherwise there."""

    __slots__ = PARAMETERS = ("name", "meaning")
    _is_private = True
    # With its `#` or `!`.
    name: str
    meaning: Type | Attribute

    def _alias(self) -> str:
        return self.name

    def _spell(self, p: TextPrinter) -> str:
        return p.text[self.meaning]


class _Opaque(Interned):
    __slots__ = ()
    _is_unknown = True
    dialect: str
    pieces: tuple[Piece, ...]

    @property
    def body(self) -> str:
        """With its aliases spelled out."""
        return above.text_of_pieces(self.pieces)

    def _spell_with(self, sigil: str, p: TextPrinter) -> str:
        return p.qualified(sigil, self.dialect, "".join([piece_text(piece, p) for piece in self.pieces]))


def _checked(dialect: str, body: str) -> tuple[str, Iterable[Any]]:
    """Those that would read back as they are."""
    if not is_dialect_name(text(dialect, "dialect")):
        raise wrong("dialect", "a name of letters, digits, '_' and '$'", dialect)
    if not above.is_balanced(text(body, "body")):
        raise wrong("body", "a text whose brackets and quotes match", body)
    return str(dialect), tuple(split_text(str(body)))


class OpaqueType(_Opaque, Type):
    """A type of an unregistered dialect, kept as text."""

    __slots__ = PARAMETERS = ("dialect", "pieces")

    def __new__(cls, dialect: str, body: str) -> Self:
        return cls._intern(*_checked(dialect, body))

    def _spell(self, p: TextPrinter) -> str:
        return self._spell_with("!", p)


class OpaqueAttr(_Opaque, Attribute):
    """An attribute of an unregistered dialect, kept as text."""

    __slots__ = PARAMETERS = ("dialect", "pieces", "type")
    TRAITS = frozenset({"typed"})
    type: Type

    def __new__(cls, dialect: str, body: str, type: Type = none) -> Self:
        return cls._intern(*_checked(dialect, body), require(type, Type, "type"))

    def _spell(self, p: TextPrinter) -> str:
        return self._spell_untyped(p) + p.type_suffix(self.type)

    def _spell_untyped(self, p: TextPrinter) -> str:
        return self._spell_with("#", p)
