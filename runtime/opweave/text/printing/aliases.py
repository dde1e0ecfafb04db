"""Aliases, distinct numbers and resources, whose names are known only when all else is printed; and long data.

Until then the text holds marks: a number, with or without a letter before it, between two null characters.
"""

from __future__ import annotations

import re
import struct
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from itertools import chain, filterfalse

from ...builtin.attributes import DistinctAttr
from ...builtin.unknown import Alias
from ...ir.location import Location
from ...support.interned import Interned, Type
from ...support.release import Release
from ...support.strings import quote, word_or_string
from .names import free_name, sanitize
from .text import TextPrinter

# The letters of an alias that may be defined at the end of the file, of a distinct number, of an aside and of data.
_LATE, _DISTINCT, _ASIDE, _DATA = "l", "d", "a", "x"
_LONG_DATA = 2**16
_ALIGNMENT = struct.Struct("<I").pack
_ALIAS_MARK = re.compile(r"\0(\d+)\0")
_ASIDE_MARK = rf"\0{_ASIDE}(\d+)\0"
_DATA_MARK = rf"\0{_DATA}(\d+)\0"
_NAME_MARK = rf"\0{_LATE}?({_DISTINCT}?\d+)\0"


class _MarkTexts(dict[str, str]):
    """It starts with those of aliases. Distinct attributes are numbered as they come."""

    distinct = 0

    def __missing__(self, mark: str) -> str:
        text = self[mark] = str(self.distinct)
        self.distinct += 1
        return text


@lru_cache(2**10)
def _stem(wish: str, is_type: bool) -> str:
    stem = sanitize(wish, "$_-")
    return "#!"[is_type] + stem + "_" * stem[-1:].isdigit()


class AliasPrinter(TextPrinter):
    def __init__(self, release: Release, use_aliases: bool) -> None:
        super().__init__(release)
        self.use_aliases = use_aliases
        # The numbers stay as the marks have them.
        self.aliased: dict[Interned, str] = {}
        self.by_number: dict[str, Interned] = {}
        # In the order of a walk through the text and the definitions, which decides their names.
        self.definitions: dict[str, str] = {}
        # For each definition, the aliases in it.
        self.mentions: dict[str, list[str]] = {}
        self.is_defining = False
        self.early: set[str] = set()
        self.asides: list[Callable[[], str]] = []
        self.is_closed = False
        self.long_data: list[bytes | memoryview] = []

    def has_alias(self, item: Interned) -> bool:
        return item in self.aliased if self.is_closed else self.use_aliases and item._alias() is not None

    def aside(self, text: Callable[[], str]) -> str:
        """A text that uses the aliases of the rest, but makes none."""
        self.asides.append(text)
        return f"\0{_ASIDE}{len(self.asides) - 1}\0"

    def hex(self, data: bytes | memoryview) -> str:
        """The text around long data is copied at each level of nesting."""
        if len(data) < _LONG_DATA:
            return super().hex(data)
        self.long_data.append(data)
        return f"\0{_DATA}{len(self.long_data) - 1}\0"

    def with_data(self, text: str) -> Iterator[str]:
        """The last step, which gives the text in pieces."""
        for position, piece in enumerate(re.split(_DATA_MARK, text) if self.long_data else [text]):
            if position % 2 == 0:
                yield piece
                continue
            data = memoryview(self.long_data[int(piece)])
            for start in range(0, len(data), _LONG_DATA):
                yield TextPrinter.hex(self, data[start : start + _LONG_DATA])

    def spell(self, item: Interned) -> str:
        return f"\0{self.alias_number(item)}\0" if self.has_alias(item) else TextPrinter.spell(self, item)

    def inner_location(self, location: Location) -> str:
        if self.use_aliases and not self.is_closed:
            return f"\0{self.aliased.get(location) or self.alias_number(location)}\0"
        return super().inner_location(location)

    def alias_number(self, item: Interned) -> str:
        if (number := self.aliased.get(item)) is None:
            number = self.aliased[item] = str(len(self.aliased))
            self.by_number[number] = item
            if not self.is_defining:
                self.define(number)
        return number

    def define(self, first: str) -> None:
        """With those that it mentions. Real programs have chains that are too long for recursion."""
        pending, printer = [first], self if self.release.nested_aliases else self.without_aliases()
        definitions = self.definitions
        self.is_defining = True
        try:
            while pending:
                if (number := pending.pop()) not in definitions:
                    text = definitions[number] = self.by_number[number]._spell(printer)
                    mentioned = self.mentions[number] = _ALIAS_MARK.findall(text)
                    pending += mentioned[::-1]
        finally:
            self.is_defining = False

    def distinct_number(self, attribute: DistinctAttr) -> str:
        return f"\0{_DISTINCT}{super().distinct_number(attribute)}\0"

    def op_location(self, location: Location) -> str:
        return f" loc(\0{_LATE}{self.alias_number(location)}\0)" if self.use_aliases else " " + self.text[location]

    def argument_location(self, location: Location) -> str:
        """It is spelled out, and yet its alias is defined."""
        if not self.use_aliases:
            return " " + self.text[location]
        self.early.add(self.alias_number(location))
        return " " + self.definitions[self.aliased[location]]

    def alias_depths(self, roots: list[Interned]) -> dict[Interned, int]:
        """0 if no alias is inside. Definitions are sorted by this, so that each comes before its uses."""
        depths: dict[Interned, int] = {}
        aliased, mentions = self.aliased, self.mentions
        # Last first, since a definition mostly mentions later ones. A named type may hold itself.
        pending, opened = list(roots), dict[Interned, list[Interned]]()
        while pending:
            if (item := pending.pop()) in depths:
                continue
            if (parts := opened.get(item)) is None:
                # A definition may spell its parts out, as a sparse encoding does its map.
                is_flat = item in aliased and not mentions.get(aliased[item], True)
                parts = opened[item] = [] if is_flat else item._children()
                if waiting := [*filterfalse(opened.__contains__, parts)]:
                    pending += [item, *waiting]
                    continue
            deepest = 0
            for part in parts:
                if (depth := depths.get(part) or part in aliased) > deepest:
                    deepest = depth
            depths[item] = deepest + 1 if deepest else int(item in aliased or self.has_alias(item))
        return depths

    def alias_names(self) -> dict[str, str]:
        """By number, in the order of their definitions."""
        nested = self.release.nested_aliases
        items = [*map(self.by_number.__getitem__, self.definitions)]
        depths = self.alias_depths(items) if nested else {item: isinstance(item, Type) for item in items}
        groups: defaultdict[tuple[int, str], list[str]] = defaultdict(list)
        for number, item in zip(self.definitions, items):
            stem = "" if type(item) is Alias else _stem(item._alias() or "", isinstance(item, Type))
            groups[depths[item], stem].append(number)
        names, seen = dict[str, str](), Counter[str]()
        for (_, stem), numbers in sorted(groups.items()):
            names.update({number: f"{stem}{suffix}" for suffix, number in enumerate(numbers, seen[stem])})
            if not seen[stem] and (nested or len(numbers) == 1):
                names[numbers[0]] = stem
            seen[stem] += len(numbers)
        if seen[""]:
            self.name_as_written(names)
        return names

    def name_as_written(self, names: dict[str, str]) -> None:
        """The aliases in unknown text keep their names, as far as those are free."""
        taken = set(names.values())
        for number in names:
            if isinstance(item := self.by_number[number], Alias):
                names[number] = free_name(item.name, taken)
                taken.add(names[number])

    def early_aliases(self, body: str) -> set[str]:
        found = newest = self.early.union(_ALIAS_MARK.findall(body))
        while newest:
            newest = set(chain.from_iterable(map(self.mentions.__getitem__, newest))) - found
            found |= newest
        return found

    def complete(self, body: str) -> str:
        """Put the definitions of aliases around the text, and names in place of its marks."""
        if self.asides:
            self.is_closed = True
            body = re.sub(_ASIDE_MARK, lambda mark: self.asides[int(mark[1])](), body)
        if not self.aliased and not self.distinct:
            return body
        names, early, definitions = self.alias_names(), self.early_aliases(body), self.definitions
        before: list[str] = []
        after: list[str] = []
        for number, name in names.items():
            (before if number in early else after).append(f"{name} = {definitions[number]}\n")
        pieces = re.split(_NAME_MARK, "".join([*before, body, *after]))
        pieces[1::2] = map(_MarkTexts(names).__getitem__, pieces[1::2])
        return "".join(pieces)

    def resource_section(self, external: Mapping[str, Mapping[str, str | bool]], most_characters: int | None) -> str:
        def fits(length: int) -> bool:
            return most_characters is None or length <= most_characters

        blobs = {
            name: f'"0x{self.hex(_ALIGNMENT(item.alignment))}{self.hex(item.data)}"'
            for item, name in self.resources.items()
            if item.data is not None and fits(len('"0x"') + 2 * (4 + len(item.data)))
        }
        sections = {
            "dialect_resources": {"builtin": blobs},
            "external_resources": {
                owner: {
                    key: text
                    for key, value in group.items()
                    if fits(len(text := quote(value) if isinstance(value, str) else str(value).lower()))
                }
                for owner, group in external.items()
            },
        }
        body = _entries({title: _groups(groups) for title, groups in sections.items()}, "  ")
        return body and f"\n{{-#\n{body}\n#-}}\n"


def _entries(entries: Mapping[str, str], indent: str) -> str:
    return ",\n".join([f"{indent}{word_or_string(key)}: {text}" for key, text in entries.items() if text])


def _braced(entries: Mapping[str, str], indent: str) -> str:
    text = _entries(entries, indent + "  ")
    return text and f"{{\n{text}\n{indent}}}"


def _groups(groups: Mapping[str, Mapping[str, str]]) -> str:
    return _braced({owner: _braced(entries, "    ") for owner, entries in groups.items()}, "  ")
