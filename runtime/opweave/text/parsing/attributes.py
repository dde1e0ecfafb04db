"""Builtin attributes."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ...builtin.attributes import (
    ArrayAttr,
    BoolAttr,
    DictionaryAttr,
    DistinctAttr,
    FloatAttr,
    IntegerAttr,
    StringAttr,
    TypeAttr,
    unit,
)
from ...builtin.types import FloatType, f64, i64, none
from ...support.interned import Attribute, Type
from .affine import parse_affine_map, parse_integer_set
from .cursor import DIGITS
from .elements import parse_bracketed_array, parse_dense, parse_dense_array, parse_opaque, parse_resource, parse_sparse
from .locations import parse_location
from .numbers import float_bits, integer_value, take_number
from .symbols import parse_dialect_attribute
from .types import parse_strided, starts_type

if TYPE_CHECKING:
    from .data import DataParser

_LONGEST_REMEMBERED, _MOST_REMEMBERED = 2**8, 2**10


def starts_attribute(token: str) -> bool:
    return token[0] in '"#@0123456789' or token in _OPENERS or token in _KEYWORDS or starts_type(token)


def parse_attribute(p: DataParser, type: Type | None) -> Attribute:
    token = p.tokens[p.position]
    first = token[0]
    if first in DIGITS or token == "-":
        return parse_number(p, type)
    if first == "#":
        return parse_dialect_attribute(p, type)
    if first == '"':
        return StringAttr(p.string(), type or (p.type() if p.accept(":") else none))
    if first == "@":
        symbol: Attribute = p.symbol_path()
        return symbol
    if token == "{":
        return DictionaryAttr._intern(tuple(sorted(parse_entries(p).items())))
    if token == "[":
        p.position += 1
        if not p.release.array_keyword and p.accept(":"):
            return parse_bracketed_array(p)
        return ArrayAttr._intern(tuple(p.listed(p.attribute, "]")))
    if token in _KEYWORDS:
        needed, read = _KEYWORDS[token]
        if needed is None or getattr(p.release, needed[0]) == needed[1]:
            p.position += 1
            return read(p, type)
    if not starts_type(token):
        raise p.expected("an attribute")
    return TypeAttr(p.type())


def parse_number(p: DataParser, type: Type | None) -> Attribute:
    literal = take_number(p)
    if type is None:
        type = p.type_after(":") if p.tokens[p.position] == ":" else f64 if "." in literal else i64
    found = p.numbers.get((literal, type))
    if found is None:
        if isinstance(type, FloatType):
            found = FloatAttr._intern(float_bits(literal, type), type)
        else:
            found = IntegerAttr(integer_value(literal, type), type)
        p.numbers[literal, type] = found
    return found


def parse_entries(p: DataParser) -> dict[str, Attribute]:
    """Real files repeat a few dictionaries, so one without another inside is known by its tokens."""
    tokens, start = p.tokens, p.position
    try:
        end = tokens.index("}", start, start + _LONGEST_REMEMBERED) + 1
    except ValueError:
        return _entries(p)
    if (known := p.dictionaries.get(key := (p.depth, tuple(tokens[start:end])))) is not None and not p.open_bodies:
        p.position = end
        return known.copy()
    entries = _entries(p)
    # A body that is too long for one token is read from the text.
    if p.position == end and not p.open_bodies and len(p.dictionaries) < _MOST_REMEMBERED:
        if not any([len(token) > 1 and token[-1] == "<" for token in key[1]]):
            p.dictionaries[key] = entries.copy()
    return entries


def _entries(p: DataParser) -> dict[str, Attribute]:
    entries: dict[str, Attribute] = {}
    p.expect("{")
    goes_on = p.tokens[p.position] != "}"
    while goes_on:
        name = p.word_or_string()
        if not name or name in entries:
            raise p.error(f"the name {name!r} is {'used twice' if name else 'empty'}", p.position - 1)
        entries[name] = p.attribute() if p.accept("=") else unit
        goes_on = p.accept(",")
    p.expect("}")
    return entries


def _distinct(p: DataParser, _: Type | None) -> Attribute:
    p.expect("[")
    number = p.integer(64, signed=False)
    p.expect("]")
    p.expect("<")
    value = unit if p.peek() == ">" else p.attribute()
    p.expect(">")
    found: DistinctAttr = p.distinct.setdefault(number, DistinctAttr(value))
    if found.value is not value:
        raise p.error(f"distinct[{number}] stood for {found.value} before", p.position - 1)
    return found


_OPENERS = frozenset(("[", "{", "-"))
# By keyword: the field of `Release` that it depends on, with the value that it needs, and its parser.
_KEYWORDS: dict[str, tuple[tuple[str, bool] | None, Callable[[DataParser, Type | None], Attribute]]] = {
    "true": (None, lambda p, _: BoolAttr(True)),
    "false": (None, lambda p, _: BoolAttr(False)),
    "unit": (None, lambda p, _: unit),
    "loc": (None, lambda p, _: parse_location(p)),
    "affine_map": (None, lambda p, _: parse_affine_map(p)),
    "affine_set": (None, lambda p, _: parse_integer_set(p)),
    "dense": (None, parse_dense),
    "sparse": (None, parse_sparse),
    "array": (("array_keyword", True), parse_dense_array),
    "strided": (("strided_attribute", True), lambda p, _: parse_strided(p)),
    "distinct": (("distinct_and_resources", True), _distinct),
    "dense_resource": (("distinct_and_resources", True), parse_resource),
    "opaque": (("distinct_and_resources", False), parse_opaque),
}
