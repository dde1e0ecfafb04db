"""Aliases, distinct numbers and resources, whose names are known only when all else is printed.

Until then the text holds marks: a null character, a letter, a number and another null character.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Mapping
from functools import lru_cache

from ...builtin.attributes import DistinctAttr
from ...ir.location import Location
from ...support.interned import Interned, Type
from ...support.release import Release
from ...support.strings import quote, word_or_string
from .names import sanitize
from .text import TextPrinter

_MARK = re.compile(r"\0(\w)(\d+)\0")
_WHOLE_MARK = re.compile(r"\0(\w\d+)\0")
# An alias; one that may be defined at the end of the file; a distinct number; an aside.
_EARLY, _LATE, _DISTINCT, _ASIDE = "e", "l", "d", "a"
_ALIAS_MARK = re.compile(rf"\0{_EARLY}(\d+)\0")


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
        self.aliased: dict[Interned, int] = {}
        self.by_number: list[Interned] = []
        # In the order of a walk through the text and the definitions, which decides their names.
        self.definitions: dict[int, str] = {}
        # For each definition, the aliases in it.
        self.mentions: dict[int, list[int]] = {}
        self.is_defining = False
        self.early: set[int] = set()
        self.asides: list[Callable[[], str]] = []
        self.is_closed = False

    def has_alias(self, item: Interned) -> bool:
        return item in self.aliased if self.is_closed else self.use_aliases and item._alias() is not None

    def aside(self, text: Callable[[], str]) -> str:
        """A text that uses the aliases of the rest, but makes none."""
        self.asides.append(text)
        return f"\0{_ASIDE}{len(self.asides) - 1}\0"

    def spell(self, item: Interned) -> str:
        return f"\0{_EARLY}{self.alias_number(item)}\0" if self.has_alias(item) else super().spell(item)

    def alias_number(self, item: Interned) -> int:
        if item not in self.aliased:
            self.aliased[item] = len(self.by_number)
            self.by_number.append(item)
            if not self.is_defining:
                self.define(self.aliased[item])
        return self.aliased[item]

    def define(self, first: int) -> None:
        """With those that it mentions. Real programs have chains that are too long for recursion."""
        pending, printer = [first], self if self.release.nested_aliases else self.without_aliases()
        self.is_defining = True
        try:
            while pending:
                if (number := pending.pop()) not in self.definitions:
                    text = self.definitions[number] = self.by_number[number]._spell(printer)
                    self.mentions[number] = list(map(int, _ALIAS_MARK.findall(text)))
                    pending += reversed(self.mentions[number])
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
        # Last first, since a definition mostly mentions later ones. A named type may hold itself.
        pending, opened = list(roots), dict[Interned, list[Interned]]()
        while pending:
            if (item := pending.pop()) in depths:
                continue
            if (parts := opened.get(item)) is None:
                parts = opened[item] = self.shown_parts(item)
                if waiting := [part for part in parts if part not in opened]:
                    pending += [item, *waiting]
                    continue
            deepest = 0
            for part in parts:
                if (depth := depths.get(part) or part in self.aliased) > deepest:
                    deepest = depth
            depths[item] = deepest + 1 if deepest else int(item in self.aliased or self.has_alias(item))
        return depths

    def shown_parts(self, item: Interned) -> list[Interned]:
        """A definition may spell its parts out, as a sparse encoding does its map."""
        return [] if item in self.aliased and not self.mentions.get(self.aliased[item], True) else item._children()

    def alias_names(self) -> dict[int, str]:
        """By number, in the order of their definitions."""
        nested = self.release.nested_aliases
        items = [self.by_number[number] for number in self.definitions]
        stems = {item: _stem(item._alias() or "", isinstance(item, Type)) for item in items}
        depths = self.alias_depths(items) if nested else {item: isinstance(item, Type) for item in items}
        totals, seen = Counter(stems.values()), Counter[str]()
        names = {}
        for item in sorted(stems, key=lambda x: (depths[x], stems[x])):
            stem = stems[item]
            numbered = seen[stem] if nested else totals[stem] > 1
            names[self.aliased[item]] = f"{stem}{seen[stem]}" if numbered else stem
            seen[stem] += 1
        return names

    def early_aliases(self, body: str) -> set[int]:
        found = self.early | set(map(int, _ALIAS_MARK.findall(body)))
        pending = list(found)
        while pending:
            inner = set(self.mentions[pending.pop()]) - found
            found |= inner
            pending += inner
        return found

    def complete(self, body: str) -> str:
        """Put the definitions of aliases around the text, and names in place of its marks."""
        if self.asides:
            self.is_closed = True
            body = _MARK.sub(lambda m: self.asides[int(m[2])]() if m[1] == _ASIDE else m[0], body)
        if not self.aliased and not self.distinct:
            return body
        names, early = self.alias_names(), self.early_aliases(body)
        before, after = (
            "".join([f"{name} = {self.definitions[n]}\n" for n, name in names.items() if (n in early) == is_early])
            for is_early in (True, False)
        )
        texts = _MarkTexts({f"{kind}{number}": name for number, name in names.items() for kind in (_EARLY, _LATE)})
        pieces = _WHOLE_MARK.split(before + body + after)
        pieces[1::2] = map(texts.__getitem__, pieces[1::2])
        return "".join(pieces)

    def resource_section(self, external: Mapping[str, Mapping[str, str | bool]]) -> str:
        blobs = {name: f'"{item.hex()}"' for item, name in self.resources.items() if item.data is not None}
        sections = {
            "dialect_resources": {"builtin": blobs},
            "external_resources": {
                owner: {
                    key: quote(value) if isinstance(value, str) else str(value).lower() for key, value in group.items()
                }
                for owner, group in external.items()
            },
        }
        text = _entries({title: _groups(groups) for title, groups in sections.items()}, "  ")
        return text and f"\n{{-#\n{text}\n#-}}\n"


def _entries(entries: Mapping[str, str], indent: str) -> str:
    return ",\n".join([f"{indent}{word_or_string(key)}: {text}" for key, text in entries.items() if text])


def _braced(entries: Mapping[str, str], indent: str) -> str:
    text = _entries(entries, indent + "  ")
    return text and f"{{\n{text}\n{indent}}}"


def _groups(groups: Mapping[str, Mapping[str, str]]) -> str:
    return _braced({owner: _braced(entries, "    ") for owner, entries in groups.items()}, "  ")
