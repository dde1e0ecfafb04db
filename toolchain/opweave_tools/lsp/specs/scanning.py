"""The scalars of a YAML text, each with the keys that lead to it. Unlike a YAML parser, this takes any text."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

# In a path, the step into a list.
ITEM = "[]"

_QUOTED = r""""(?:[^"\\]|\\.)*+"?|'(?:[^']|'')*+'?"""
_BLOCK_TOKEN = re.compile(rf"#.*|-(?= |$)|[{{\[]|({_QUOTED}|(?:[^\s:]|:(?=\S)| ++(?=[^\s#:]))++)( *:(?= |$))?")
_FLOW_TOKEN = re.compile(
    rf"#.*|[][{{}},]|({_QUOTED}|(?:[^][{{}},\s:]|:(?=[^][{{}},\s])| ++(?=[^][{{}},\s#:]))++)( *:(?=[][{{}}, ]|$))?"
)


class Scalar(NamedTuple):
    # That of a key does not hold the key itself.
    path: tuple[str, ...]
    text: str
    start: int
    is_key: bool
    # It stands where a key could.
    may_be_key: bool

    @property
    def end(self) -> int:
        return self.start + len(self.text)


@lru_cache(maxsize=256)
def scalars(text: str) -> list[Scalar]:
    scanner, start = _Scanner(), 0
    for line in text.split("\n"):
        scanner.read_line(line, start)
        start += len(line) + 1
    return scanner.found


def scalar_at(text: str, offset: int) -> Scalar | None:
    return next((scalar for scalar in scalars(text) if scalar.start <= offset <= scalar.end), None)


class _Scanner:
    def __init__(self) -> None:
        self.found: list[Scalar] = []
        # The keys and list items around this line, each with its column.
        self.block: list[tuple[int, str]] = []
        # For each open bracket: `ITEM`, or the key whose value is being read, or None before a key.
        self.flow: list[str | None] = []
        # After `|` or `>`, or text that may go on in the next line.
        self.in_text = False

    def path(self) -> tuple[str, ...]:
        return (*(step for _, step in self.block), *(step for step in self.flow if step is not None))

    def read_line(self, line: str, start: int) -> None:
        words = line.lstrip()
        column = len(line) - len(words)
        if not words or words[0] == "#":
            return
        is_deeper = bool(self.block) and column > self.block[-1][0]
        if self.in_text and is_deeper:
            self.found.append(Scalar(self.path(), words, start + column, False, False))
            return
        self.in_text = False
        if not is_deeper and words[0] not in "]}":
            self.flow.clear()
        # A list may stand in the column of its key.
        is_item = words == "-" or words.startswith("- ")
        while not self.flow and self.block and self.block[-1][0] >= column + (is_item and self.block[-1][1] != ITEM):
            self.block.pop()
        may_be_key = True
        while column < len(line):
            if (token := (_FLOW_TOKEN if self.flow else _BLOCK_TOKEN).match(line, column)) is None:
                column += 1
            elif token[1] is None:
                self.read_mark(token[0], column)
                column = token.end()
            else:
                self.read_scalar(token, start, self.flow[-1] is None if self.flow else may_be_key)
                column, may_be_key = token.end(), False
            while line[column : column + 1].isspace():
                column += 1

    def read_mark(self, mark: str, column: int) -> None:
        if mark == "-":
            self.block.append((column, ITEM))
        elif mark in ("{", "["):
            self.flow.append(None if mark == "{" else ITEM)
        elif mark in ("}", "]"):
            self.flow.pop()
        elif mark == "," and self.flow[-1] != ITEM:
            self.flow[-1] = None

    def read_scalar(self, token: re.Match[str], start: int, may_be_key: bool) -> None:
        text, is_key = token[1], may_be_key and token[2] is not None
        if is_quoted := text[0] in "\"'":
            text = text[1:].removesuffix(text[0])
        self.found.append(Scalar(self.path(), text, start + token.start() + is_quoted, is_key, may_be_key))
        if is_key and self.flow:
            self.flow[-1] = text
        elif is_key:
            self.block.append((token.start(), text))
        elif not self.flow and not may_be_key:
            self.in_text = True
