"""The text of types and attributes."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from ...builtin.attributes import DenseArrayAttr, DistinctAttr, unit
from ...builtin.elements import Resource
from ...builtin.types import FunctionType, none
from ...builtin.unknown import Piece, piece_text
from ...definitions.dialect import DialectDefined
from ...definitions.enums import spelling_of
from ...ir.location import Location
from ...support.bulk import in_bulk
from ...support.errors import Error
from ...support.floats import COMMON_FORMATS
from ...support.interned import Attribute, Interned, Type, bottom_up
from ...support.memo import Memo
from ...support.release import Release
from ...support.strings import word_or_string
from .audience import Audience

_PRETTY = r"(?s)[A-Za-z][A-Za-z0-9._]*(<.*>)?"
_LONGEST_EXPANDED_ALIAS = 2**24
_MOST_EXPANDED = 2**29
# Each level takes room on the C stack, of which a thread may have little.
_DEEPEST_RECURSION = 24


class TextPrinter:
    """Spells everything out, without aliases. `text[x]` is the text of a type or attribute."""

    def __init__(self, release: Release) -> None:
        self.release = release
        self.text = Memo(self.spell)
        self.keys = Memo(word_or_string)
        self.depth = self.expanded = 0
        # Larger dense and sparse elements are left out.
        self.most_elements: int | None = None
        # The text is a file, and no message or excerpt.
        self.must_read_back = False
        self.audience = Audience(None, release)
        self.distinct: dict[DistinctAttr, int] = {}
        self.resources: dict[Resource, str] = {}
        self.resource_names: set[str] = set()
        # The named types whose bodies are being printed.
        self.open_bodies: list[Type] = []
        self.outer_texts: list[Memo[str]] = []

    def spell(self, item: Interned) -> str:
        if self.depth == _DEEPEST_RECURSION:
            self.spell_parts(item)
        self.depth += 1
        try:
            text = item._spell(self)
        finally:
            self.depth -= 1
        if len(text) > 1024 and item._alias():
            self.expanded += len(text)
            if len(text) > _LONGEST_EXPANDED_ALIAS or self.expanded > _MOST_EXPANDED:
                raise Error("this is too long to show without its aliases")
        return text

    def spell_parts(self, root: Interned) -> None:
        def parts(item: Interned) -> list[Interned]:
            is_closed = item is not root and (self.has_alias(item) or (isinstance(item, Type) and item._is_unique()))
            return [] if is_closed else [part for part in item._children() if isinstance(part, Type | Attribute)]

        self.depth += 1
        for item in bottom_up(root, self.text, parts):
            if item is not root:
                self.text[item]
        self.depth -= 1

    def hooked(self, text: str | None, hook: str) -> str:
        if text is None:
            raise Error(f"the hook {hook} must give text: a type or attribute has no generic form")
        return text

    def has_alias(self, item: Interned) -> bool:
        return False

    def join(self, items: Iterable[Interned]) -> str:
        return ", ".join(map(self.text.__getitem__, items))

    def wrapped(self, types: Sequence[Type]) -> str:
        """As the results of a function type."""
        if len(types) == 1 and not isinstance(types[0], FunctionType):
            return self.text[types[0]]
        return f"({self.join(types)})"

    def short(self, item: DialectDefined) -> str:
        """Only what follows the name, if anything does."""
        return (not self.has_alias(item) and item._print(self)) or self.text[item]

    def nested(self, type: Type, dialect: str, allows: Callable[[Any], bool] | None = None) -> str:
        """Without `!dialect.`, where that may be left out."""
        if isinstance(type, DialectDefined) and type._dialect.name == dialect and not self.has_alias(type):
            if allows is None or type._meets(allows):
                return type.NAME.partition(".")[2] + type._print(self)
        return self.text[type]

    def untyped(self, attribute: Attribute) -> str:
        return self.text[attribute] if self.has_alias(attribute) else attribute._spell_untyped(self)

    def plain(self, item: Interned) -> str:
        """Without any alias in it."""
        return self.without_aliases().text[item]

    def without_aliases(self) -> TextPrinter:
        printer = TextPrinter(self.release)
        printer.most_elements, printer.audience = self.most_elements, self.audience
        return printer

    def enum(self, value: Any) -> str:
        return spelling_of(type(value)).text(value)

    def quoted_enum(self, value: Any) -> str:
        return spelling_of(type(value)).quoted(value)

    def real(self, value: float) -> str:
        return COMMON_FORMATS["f64"].text(COMMON_FORMATS["f64"].bits(value))

    def hex(self, data: bytes | memoryview) -> str:
        return data.hex().upper()

    def dense_array(self, attribute: DenseArrayAttr) -> str:
        return f"[{attribute._items()}]"

    def type_suffix(self, type: Type) -> str:
        return "" if type is none else " : " + self.text[type]

    def qualified(self, sigil: str, dialect: str, body: str) -> str:
        return f"{sigil}{dialect}.{body}" if re.fullmatch(_PRETTY, body) else f"{sigil}{dialect}<{body}>"

    def dictionary(self, entries: Iterable[tuple[str, Attribute]]) -> str:
        parts, keys = [], self.keys
        for key, value in entries:
            parts.append(keys[key] if value is unit else f"{keys[key]} = {self.text[value]}")
        return f"{{{', '.join(parts)}}}"

    def inner_location(self, location: Location) -> str:
        return self.text[location] if self.has_alias(location) else location._spell_inner(self)

    def distinct_number(self, attribute: DistinctAttr) -> str:
        return str(self.distinct.setdefault(attribute, len(self.distinct)))

    def resource_name(self, resource: Resource) -> str:
        if resource not in self.resources:
            name, number = resource.name, 0
            while name in self.resource_names:
                name = f"{resource.name}_{(number := number + 1)}"
            self.resources[resource] = name
            self.resource_names.add(name)
        return self.resources[resource]

    def begin_body(self, type: Type) -> bool:
        """False where a named type refers to itself. Inside its body, texts differ from those outside."""
        if type in self.open_bodies:
            return False
        self.open_bodies.append(type)
        self.outer_texts.append(self.text)
        self.text = Memo(self.spell)
        return True

    def end_body(self) -> None:
        self.open_bodies.pop()
        self.text = self.outer_texts.pop()


def standalone_text(item: Interned) -> str:
    return in_bulk(TextPrinter(Release()).text.__getitem__, item)


def standalone_pieces(pieces: Iterable[Piece]) -> str:
    printer = TextPrinter(Release())
    return "".join([in_bulk(piece_text, piece, printer) for piece in pieces])
