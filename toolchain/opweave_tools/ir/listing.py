"""The lines of an op, in a form that can be compared whatever the names of values, blocks and aliases."""

from __future__ import annotations

import hashlib
import re
from functools import cached_property

from opweave import Operation, Value

from .reading import text_of

_STRING = r'"[^"\\\n]*+(?:\\.[^"\\\n]*+)*+"'
_NAME = re.compile(r"(%[uv]\d+|\^bb\d+|distinct\[\d+\])")
# Several times as fast, for a line that can have no others.
_VALUE_NAME = re.compile(r"(%[uv]\d+)")
_STRING_OR_NAME = re.compile(f"{_STRING}|{_NAME.pattern}")
_STRING_OR_ALIAS = re.compile(rf"{_STRING}|[#!][\w$-]++(?![.<])")
_DEFINITION = re.compile(r"([#!][\w$-]+) = (.*)")
_PREDECESSORS = re.compile(r":  // (?:pred|\d+ preds|no predecessors).*")
_SYMBOL_HEADER = re.compile(r"[\w. ]+ @")
# Debug information that is spelled out grows exponentially, so a digest stands for a longer meaning.
_LONGEST_MEANING = 4000


def _split(line: str) -> tuple[str, list[str]]:
    """The line without its names, and those."""
    if '"' not in line:
        parts = (_NAME if "^" in line or "distinct" in line else _VALUE_NAME).split(line)
        return "%".join(parts[::2]), parts[1::2]
    shape = _STRING_OR_NAME.sub(lambda match: "%" if match[1] else match[0], line)
    return shape, [name for name in _STRING_OR_NAME.findall(line) if name]


def _values(root: Operation) -> list[Value]:
    values: list[Value] = []
    for op in root.walk():
        values += op.results
        for region in op.regions:
            for block in region.blocks:
                values += block.arguments
    return values


class Listing:
    """Each value is printed under a name that no other has, so that names need no scopes. `%u` marks the unused."""

    def __init__(self, root: Operation, generic: bool = False) -> None:
        self.root, self.generic, values = root, generic, _values(root)
        written = [value.name for value in values]
        self.has_names = any(written)
        for number, value in enumerate(values):
            value.name = f"v{number}" if value.has_uses else f"u{number}"
        self.text = text_of(root, generic=generic, use_names=True)
        for value, name in zip(values, written):
            value.name = name

    def analyse(self) -> None:
        lines = self.text.rstrip("\n").split("\n")
        self.meanings: dict[str, str] = {}
        # The lines that define aliases, by what those mean.
        self.definitions: dict[str, str] = {}
        while match := _DEFINITION.match(lines[len(self.meanings)]):
            self._define(match)
        self.lines = lines[len(self.meanings) :]
        # For each line: its text without names; the names; and a hash that also covers all that it is computed from.
        self.shapes: list[str] = []
        self.names: list[list[str]] = []
        self.origins: list[int] = []
        # The line that defines each name.
        self.homes: dict[str, int] = {}
        self._read_lines()

    def _expanded(self, text: str) -> str:
        return _STRING_OR_ALIAS.sub(lambda match: self.meanings.get(match[0], match[0]), text)

    def _define(self, definition: re.Match[str]) -> None:
        shape, names = _split(meaning := self._expanded(definition[2]))
        if len(meaning) > _LONGEST_MEANING:
            shape = hashlib.sha256(shape.encode("utf-8", "surrogateescape")).hexdigest()
            meaning = " ".join([shape, *dict.fromkeys(names)])
        self.meanings[definition[1]], self.definitions[shape] = meaning, definition[0]

    def _read_lines(self) -> None:
        homes, origin_of, regions, has_blocks = self.homes, dict[str, int](), [0], "^bb" in self.text
        for number, line in enumerate(self.lines):
            line = line.lstrip()
            if line[:1] == "^":
                line = _PREDECESSORS.sub(":", line)
            shape, names = _split(self._expanded(line) if self.meanings and ("#" in line or "!" in line) else line)
            if has_blocks:
                # Each region counts its blocks from 0.
                if "^" in line:
                    names = [f"{name} of {regions[-1]}" if name[0] == "^" else name for name in names]
                if line[:1] == "}" and len(regions) > 1:
                    regions.pop()
                if line[-1:] == "{":
                    regions.append(number)
            inputs = [*map(origin_of.get, names)]
            origin = hash((shape, *inputs))
            # A name is defined where it first appears, unless it later turns up as a result or in a label.
            if shape[:4] == "% = " and inputs.count(None) == 1 and inputs[0] is None:
                homes[names[0]], origin_of[names[0]] = number, origin
            else:
                defined = line.count("%", 0, line.find(" = ")) if line[:1] == "%" else len(names) * (line[:1] == "^")
                for position, name in enumerate(names):
                    if position < defined or name not in homes:
                        homes[name], origin_of[name] = number, origin + position
            self.shapes.append(shape)
            self.names.append(names)
            # A new op is not to be taken for its twin, which has the users.
            self.origins.append(~origin if line[:2] == "%u" else origin)

    @cached_property
    def _holders(self) -> list[int | None]:
        holders, opened = [], list[int | None]([None])
        for number, shape in enumerate(self.shapes):
            holders.append(opened[-1])
            if shape[:1] == "}" and len(opened) > 1:
                opened.pop()
            if shape[-1:] == "{":
                opened.append(number if _SYMBOL_HEADER.match(shape) else opened[-1])
        return [*holders, None]

    def symbol_around(self, number: int) -> int | None:
        """The line that opens the innermost symbol around this one."""
        return self._holders[number]

    @cached_property
    def _usual_lines(self) -> list[str]:
        lines = text_of(self.root, generic=self.generic, use_names=self.has_names).rstrip("\n").split("\n")
        return lines[len(self.meanings) :]

    def shown(self, number: int) -> str:
        """The line with the names that the file has."""
        line = self._usual_lines[number]
        return _PREDECESSORS.sub(":", line) if line.lstrip()[:1] == "^" else line
