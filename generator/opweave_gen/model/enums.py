"""Enums."""

from __future__ import annotations

import re
from dataclasses import dataclass

from opweave.hints import did_you_mean

from ..loading.tree import Text, is_set
from ..naming import case_name
from ..problems import SpecError
from .lookup import Entry


@dataclass(frozen=True)
class EnumModel:
    # The Python expression for its class.
    code: str
    cases: dict[str, int]
    is_flags: bool
    separator: str

    def case(self, word: str, origin: Text) -> str:
        """Takes a case as the IR or as Python spells it."""
        if word in self.cases or word in map(case_name, self.cases):
            return f"{self.code}.{case_name(word) if word in self.cases else word}"
        raise SpecError(origin, f"{self.code} has no case '{word}'{did_you_mean(word, self.cases)}")

    def value(self, text: Text) -> str:
        words = text.split(self.separator.strip()) if self.is_flags else [text]
        return " | ".join(self.case(word.strip(), text) for word in words)


def whole_number(text: Text) -> int:
    if not re.fullmatch(r"-?([0-9]{1,40}|0x[0-9a-fA-F]{1,32})", text):
        raise SpecError(text, f"expected a whole number, not '{text}'")
    return int(text, 16 if "x" in text else 10)


def enum_model(entry: Entry, code: str) -> EnumModel:
    given, is_flags = entry.node["cases"], is_set(entry.node, "flags")
    if isinstance(given, list):
        cases = {word: 1 << position if is_flags else position for position, word in enumerate(given)}
    else:
        cases = {word: whole_number(number) for word, number in given.items()}
    names = [case_name(word) for word in given]
    for position, word in enumerate(given):
        if names[position] in names[:position]:
            raise SpecError(word, f"two cases have the Python name {names[position]}; rename one")
    if not cases or (is_flags and min(cases.values()) < 0):
        raise SpecError(given, "an enum has at least one case, and a flag is not negative")
    separator = entry.node.get("separator", "|")
    if separator.strip() not in ("|", ",", "+"):
        raise SpecError(separator, "flags are separated by '|', ',' or '+', with any spaces")
    return EnumModel(code, cases, is_flags, separator)
