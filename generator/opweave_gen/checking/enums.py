"""Enums, and the numbers and descriptions that all definitions may have."""

from __future__ import annotations

import re
from typing import Any

from opweave.support.hints import did_you_mean

from ..loading.tree import Text, is_set, listed
from ..model.expressions import Binary, Case, Expr
from ..model.kinds import Docs, Enum
from ..naming import case_name
from ..problems import Code
from .lookup import Entry


def docs_of(node: Any) -> Docs:
    gaps = tuple(map(str, listed(node.get("unfinished"))))
    return Docs(str(node.get("summary", "")), str(node.get("description", "")), gaps)


def whole_number(text: Text, code: Code = Code.SCHEMA) -> int:
    if not re.fullmatch(r"-?([0-9]{1,40}|0x[0-9a-fA-F]{1,32})", text):
        raise code.at(text, f"expected a whole number, not '{text}'")
    return int(text, 16 if "x" in text else 10)


def case_of(enum: Enum, word: str, origin: Text, code: Code) -> Case:
    """Takes a case as the IR or as Python spells it."""
    words = enum.words
    if word in words or (word := next((known for known in words if case_name(known) == word), word)) in words:
        return Case(enum.ref, str(word))
    raise code.at(origin, f"{enum.ref.name} has no case '{word}'{did_you_mean(word, words)}")


def enum_value(enum: Enum, text: Text) -> Expr:
    words = text.split(enum.separator.strip()) if enum.is_flags else [text]
    first, *others = [case_of(enum, word.strip(), text, Code.DEFAULT) for word in words]
    value: Expr = first
    for case in others:
        value = Binary(value, "|", case)
    return value


def read_enum(entry: Entry) -> Enum:
    node = entry.node
    given, is_flags = node["cases"], is_set(node, "flags")
    if isinstance(given, list):
        cases = {str(word): 1 << position if is_flags else position for position, word in enumerate(given)}
    else:
        cases = {str(word): whole_number(number) for word, number in given.items()}
    names: set[str] = set()
    for word in given:
        if (name := case_name(word)) in names:
            raise Code.NAME.at(word, f"two cases have the Python name {name}; rename one")
        names.add(name)
    if not cases or (is_flags and min(cases.values()) < 0):
        raise Code.SCHEMA.at(given, "an enum has at least one case, and a flag is not negative")
    separator = node.get("separator", "|")
    if separator.strip() not in ("|", ",", "+"):
        raise Code.SCHEMA.at(separator, "flags are separated by '|', ',' or '+', with any spaces")
    options = is_set(node, "prefer_groups"), is_set(node, "quote_combinations")
    return Enum(entry.ref, tuple(cases.items()), is_flags, str(separator), *options, docs_of(node))
