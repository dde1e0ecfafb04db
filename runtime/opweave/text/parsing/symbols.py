"""What starts with `!` or `#`: aliases, and the types and attributes of dialects."""

from __future__ import annotations

import re
from collections.abc import Mapping
from itertools import chain
from typing import TYPE_CHECKING, Any

from ...builtin.elements import Resource
from ...builtin.types import none
from ...builtin.unknown import Alias, OpaqueAttr, OpaqueType, Piece, split_text
from ...definitions.dialect import DialectDefined
from ...support.errors import Error
from ...support.hints import did_you_mean
from ...support.interned import Attribute, Type
from ...support.strings import STRING_PATTERN, unquote
from ..hints import unknown_dialect
from .lexer import body_end

if TYPE_CHECKING:
    from .data import DataParser

_WORD = rf"{STRING_PATTERN}|[\w$.]+|->|\S"


def _take(p: DataParser) -> tuple[str, str]:
    """The name after the sigil, and the body with its brackets."""
    token = p.peek()
    if len(token) < 2:
        raise p.expected("a name after it")
    name, bracket, rest = token[1:].partition("<")
    p.position += 1
    if bracket and not rest:
        body, p.position = p.stream.long_body(p.position - 1)
        return name, body
    return name, bracket + rest


def _alias(p: DataParser, name: str) -> Any:
    if name not in p.aliases:
        raise p.error(f"the alias {name} is not defined{did_you_mean(name, p.aliases)}", p.position - 1)
    return p.aliases[name]


def unknown_pieces(p: DataParser, written: str, position: int) -> list[Piece]:
    """`written` lies at or after the token at `position`."""

    def resolve(match: re.Match[str]) -> tuple[list[Piece], int] | None:
        if name := match["alias"]:
            if (meaning := p.aliases.get(name)) is None:
                return None
            return [meaning if meaning._alias() else Alias._intern(name, meaning)], match.end()
        if not p.release.distinct_and_resources:
            return None
        if name := match["resource"]:
            name = unquote(name) if name[0] == '"' else name
            return ["dense_resource<", p.resources.setdefault(name, Resource(name))], match.end()
        end = body_end(match.string, match.end() - 1)
        return [p.within(match.string[match.start() : end], position, 0, type(p).attribute)], end

    return split_text(written, resolve)


def _opaque_parts(p: DataParser, name: str, body: str, start: int) -> tuple[str, tuple[Piece, ...]]:
    dialect, dot, mnemonic = name.partition(".")
    if not p.context.allow_unregistered and p.context.dialect(dialect) is None:
        raise p.error(unknown_dialect(dialect, p.context), start)
    if body and body_end(body, 0) != len(body):
        raise Error("the brackets of this type or attribute do not match")
    if not dialect or dialect[0] in "0123456789$-" or "-" in dialect:
        raise p.error(f"{dialect!r} cannot be the name of a dialect", start)
    pieces = tuple(unknown_pieces(p, mnemonic + body if dot else body[1:-1], start))
    if p.context.keep_unknown_syntax:
        # Spaces and the names of aliases make no other type, so the first spelling serves for all.
        words = [
            re.findall(_WORD, part) if isinstance(part, str) else [getattr(part, "meaning", part)] for part in pieces
        ]
        pieces = p.unknown_spellings.setdefault(tuple(chain(*words)), pieces)
    return dialect, pieces


def _classes(p: DataParser, section: str, name: str, body: str) -> Mapping[str, type[DialectDefined]] | None:
    """Those of the dialect; None if this text is to be kept as it is."""
    prefix, dot, mnemonic = name.partition(".")
    if (dialect := p.context.dialect(prefix)) is None:
        return None
    classes: Mapping[str, type[DialectDefined]] = getattr(dialect, section)
    if dialect.allow_unknown_types and (mnemonic if dot else re.split(r"[^\w.$]", body[1:].lstrip())[0]) not in classes:
        return None
    return classes


def _defined(p: DataParser, classes: Mapping[str, type[DialectDefined]], name: str, body: str, start: int) -> Any:
    """None if it does not fit its spec, and is to be kept as text."""
    dialect, dot, mnemonic = name.partition(".")

    def read(p: DataParser) -> Any:
        p.unfuse()
        word = mnemonic if dot else p.word()
        if word not in classes:
            raise Error(f"the dialect {dialect} has no {word!r}{did_you_mean(word, classes)}")
        found = classes[word]._parse(p)
        return getattr(found, "meaning") if "second_spelling" in found.TRAITS else found

    stream, place = p.stream, p.place()
    try:
        return p.within(body, start, len(name) + 1, read) if dot else p.within(body[1:-1], start, len(name) + 2, read)
    except Error as error:
        if not p.context.keep_unknown_syntax:
            raise error if error.line is not None else p.source.place_at(error, stream.file_offset(start)) from None
        p.go_back(place)
        p.source.warn(f"{p.tokens[start][0]}{name} is kept as text: {error.message}", stream.file_offset(start))
        return None


def parse_dialect_type(p: DataParser) -> Type:
    start = p.position
    name, body = _take(p)
    found: Type
    if not body and "." not in name:
        found = _alias(p, "!" + name)
    else:
        classes = _classes(p, "types", name, body)
        known = None if classes is None else _defined(p, classes, name, body, start)
        found = OpaqueType._intern(*_opaque_parts(p, name, body, start)) if known is None else known
    return p.remember(f"!{name}{body}", found)


def parse_dialect_attribute(p: DataParser, type: Type | None) -> Attribute:
    start = p.position
    name, body = _take(p)
    found: Attribute
    if not body and "." not in name:
        aliased: Attribute = _alias(p, "#" + name)
        return aliased
    if p.accept(":"):
        type = p.type()
    key = name, body, type
    if key in p.dialect_attributes:
        return p.dialect_attributes[key]
    classes, outer, p.trailing_type = _classes(p, "attributes", name, body), p.trailing_type, type
    known = None if classes is None else _defined(p, classes, name, body, start)
    p.trailing_type = outer
    found = OpaqueAttr._intern(*_opaque_parts(p, name, body, start), type or none) if known is None else known
    if not p.open_bodies:
        p.dialect_attributes[key] = found
    return found
