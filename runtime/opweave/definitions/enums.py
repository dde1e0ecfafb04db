"""The bases of generated enums, and how their cases are written in the IR."""

from __future__ import annotations

import enum
from collections.abc import Mapping
from functools import reduce
from operator import or_
from typing import Any

from ..support.strings import is_bare_word, quote


class Enum(enum.IntEnum):
    """`str` gives the case as the IR writes it."""

    def __str__(self) -> str:
        return spelling_of(type(self)).word(self)


class Flags(enum.IntFlag):
    """`str` gives the flags as the IR writes them."""

    def __str__(self) -> str:
        return spelling_of(type(self)).word(self)


class EnumSpelling:
    """`renamed` has the cases whose word in the IR is not their Python name."""

    def __init__(
        self,
        enum_class: type[Enum | Flags],
        renamed: Mapping[str, str] | None = None,
        separator: str = "|",
        prefer_groups: bool = False,
        quote_combinations: bool = False,
    ) -> None:
        self.enum_class = enum_class
        self.is_flags = issubclass(enum_class, Flags)
        self.cases: dict[str, Any] = {(renamed or {}).get(n, n): case for n, case in enum_class.__members__.items()}
        self.words: dict[int, str] = {case: word for word, case in reversed(self.cases.items())}
        self.all_bits = reduce(or_, map(int, self.words), 0)
        self.texts: dict[int, str] = {}
        self.known: dict[int, Any] = {}
        self.separator = separator
        self.prefer_groups = prefer_groups
        self.quote_combinations = quote_combinations
        setattr(enum_class, "_spelling", self)

    def accepts(self, number: int) -> bool:
        if not self.is_flags:
            return number in self.words
        return not int(number) & ~self.all_bits

    def word(self, value: int) -> str:
        if not self.is_flags or not value:
            return self.words.get(value, "")
        rest, words = int(value), []
        groups = [item for item in reversed(self.cases.items()) if item[1].bit_count() > 1 and self.prefer_groups]
        for word, case in [*groups, *(item for item in self.cases.items() if item[1].bit_count() == 1)]:
            if rest & case == case:
                words.append(word)
                rest &= ~int(case)
        return self.separator.join(words)

    def text(self, value: int) -> str:
        return self.texts.get(value) or self.texts.setdefault(value, self._text(value))

    def _text(self, value: int) -> str:
        word = self.word(value)
        if self.is_flags:
            is_one_case = value != 0 and word in self.cases
            return quote(word) if not word or (self.quote_combinations and not is_one_case) else word
        return word if is_bare_word(word) else quote(word)

    def quoted(self, value: int) -> str:
        return quote(self.word(value))

    def read(self, text: str) -> Any:
        """The value of the text between quotes, or None. There, the case without flags only stands alone."""
        if not self.is_flags:
            return self.cases.get(text)
        words = [word.strip() for word in text.split(self.separator.strip())] if text else []
        if not all(word in self.cases for word in words) or (not words and 0 in self.words):
            return None
        if len(words) > 1 and not all(self.cases[word] for word in words):
            return None
        return reduce(self.union, map(self.cases.__getitem__, words), self.union(0, 0))

    def union(self, first: int, second: int) -> Any:
        """The operators of `enum.Flag` are slow."""
        if (number := int(first) | int(second)) not in self.known:
            self.known[number] = self.enum_class(number)
        return self.known[number]


def spelling_of(enum_class: type[Enum | Flags]) -> EnumSpelling:
    spelling: EnumSpelling = getattr(enum_class, "_spelling")
    return spelling
