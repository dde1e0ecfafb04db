"""Aliases, distinct numbers and resources, whose names are known only when all else is printed.

Until then the text holds marks: a null character, a letter, a number and another null character.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping

from ...builtin.attributes import DistinctAttr
from ...ir.location import Location
from ...support.interned import Interned, Type
from ...support.release import Release
from ...support.strings import quote, word_or_string
from .names import sanitize
from .text import TextPrinter

_MARK = re.compile(r"\0(\w)(\d+)\0")
# An alias; one that may be defined at the end of the file; a distinct number.
_EARLY, _LATE, _DISTINCT = "e", "l", "d"


class AliasPrinter(TextPrinter):
    def __init__(self, release: Release, use_aliases: bool) -> None:
        super().__init__(release)
        self.use_aliases = use_aliases
        # In the order in which they were first met, which decides their numbers.
        self.aliased: dict[Interned, int] = {}
        self.definitions: dict[int, str] = {}
        self.early: set[int] = set()
        self.depths: dict[Interned, int] = {}

    def has_alias(self, item: Interned) -> bool:
        return self.use_aliases and item._alias() is not None

    def spell(self, item: Interned) -> str:
        return f"\0{_EARLY}{self.alias_number(item)}\0" if self.has_alias(item) else super().spell(item)

    def alias_number(self, item: Interned) -> int:
        if item not in self.aliased:
            number = self.aliased[item] = len(self.aliased)
            self.definitions[number] = item._spell(self if self.release.nested_aliases else TextPrinter(self.release))
        return self.aliased[item]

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

    def depth(self, item: Interned) -> int:
        """0 if no alias is inside. Definitions are sorted by this, so that each comes before its uses."""
        if item not in self.depths:
            self.depths[item] = int(self.has_alias(item))
            if deepest := max(map(self.depth, item._children()), default=0):
                self.depths[item] = deepest + 1
        return self.depths[item]

    def alias_names(self) -> dict[int, str]:
        """By number, in the order of their definitions."""
        nested = self.release.nested_aliases
        stems = {item: sanitize(item._alias() or "", "$_-") for item in self.aliased}
        stems = {item: "#!"[isinstance(item, Type)] + stem + "_" * stem[-1:].isdigit() for item, stem in stems.items()}
        totals, seen = Counter(stems.values()), Counter[str]()
        names = {}
        for item in sorted(stems, key=lambda x: (self.depth(x) if nested else isinstance(x, Type), stems[x])):
            stem = stems[item]
            numbered = seen[stem] if nested else totals[stem] > 1
            names[self.aliased[item]] = f"{stem}{seen[stem]}" if numbered else stem
            seen[stem] += 1
        return names

    def early_aliases(self, body: str) -> set[int]:
        found = self.early | {int(number) for kind, number in _MARK.findall(body) if kind == _EARLY}
        pending = list(found)
        while pending:
            inner = {int(n) for kind, n in _MARK.findall(self.definitions[pending.pop()]) if kind == _EARLY} - found
            found |= inner
            pending += inner
        return found

    def complete(self, body: str) -> str:
        """Put the definitions of aliases around the text, and names in place of its marks."""
        if not self.aliased and not self.distinct:
            return body
        names, early = self.alias_names(), self.early_aliases(body)
        before, after = (
            "".join([f"{name} = {self.definitions[n]}\n" for n, name in names.items() if (n in early) == is_early])
            for is_early in (True, False)
        )
        numbers: dict[str, int] = {}

        def resolve(mark: re.Match[str]) -> str:
            return str(numbers.setdefault(mark[2], len(numbers))) if mark[1] == _DISTINCT else names[int(mark[2])]

        return _MARK.sub(resolve, before + body + after)

    def resource_section(self, external: Mapping[str, Mapping[str, str | bool]]) -> str:
        blobs = {name: f'"0x{item.data.hex().upper()}"' for item, name in self.resources.items() if item.data}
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
