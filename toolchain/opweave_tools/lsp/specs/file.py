"""The answers about one text of a spec."""

from __future__ import annotations

import re

from lsprotocol import types as lsp
from lsprotocol.types import CompletionItemKind as Kind

from opweave_gen.checking.builtin_kinds import BUILTIN_KIND_NAMES
from opweave_gen.loading.schema import SECTIONS

from ..document import Document
from ..replies import Choice, code, completions, hover
from . import checking
from .keys import keys_at, takes_constraint, words_at
from .project import Entry, Project
from .scanning import ITEM, Scalar, scalar_at

_CONSTRAINTS = ("constraints", "enums", "types", "attributes", "interfaces")
# The sections whose names these keys take.
_SECTIONS_BY_KEY = {"like": "families", "use": "fragments", "traits": "traits", "implements": "interfaces"}
_SECTIONS_BY_KEY |= {"enum": "enums", "parent": "ops", "implicit_terminator": "ops", "usual_terminator": "ops"}
_PROSE = ("summary", "description", "unfinished")
_WORD = re.compile(r"\w+(?:\.\w+)*")
_TYPED = re.compile(r"[\w.]*+\Z")
_LONGEST_TYPED = 200
# Stands for what will be typed, so that there is a scalar at the cursor.
_STAND_IN = "x"


def _last_key(path: tuple[str, ...]) -> str:
    """Empty if the last step is a name that the user chose."""
    while path[-1:] == (ITEM,):
        path = path[:-1]
    return path[-1] if path and path[-1] in keys_at(path[:-1]) else ""


class SpecFile:
    def __init__(self, document: Document, project: Project) -> None:
        self.document = document
        self.project = project

    def diagnostics(self) -> list[lsp.Diagnostic]:
        return list(checking.diagnostics(self.document, self.project))

    def _names(self, scalar: Scalar, start: int) -> dict[str, Entry]:
        """What a word in this scalar may refer to."""
        key, path = _last_key(scalar.path), scalar.path
        if key in _PROSE or not path or path[0] not in (*SECTIONS, "overlay", "nested_types"):
            return {}
        if key in _SECTIONS_BY_KEY and len(path) > 1:
            return self.project.visible(_SECTIONS_BY_KEY[key])
        fields = self.project.fields(self.document, path)
        if scalar.is_key or key == "same_type" or self.document.text.endswith(("$", "${"), 0, start):
            return fields
        if takes_constraint(path):
            taken = {name: entry for name, entry in fields.items() if entry.key.path[2:3] == ("takes",)}
            return self.project.visible(*_CONSTRAINTS) | taken
        return self.project.visible("functions", *_CONSTRAINTS) | fields

    def _entry_at(self, offset: int) -> tuple[Entry, int, int] | None:
        """With the span of its name. That may have a dialect before it, and a member after it."""
        scalar, word = scalar_at(self.document.text, offset), self.document.word_at(offset, _WORD)
        if scalar is None or word is None or (scalar.is_key and scalar.text in keys_at(scalar.path)):
            return None
        names, steps = self._names(scalar, word.start()), word[0].split(".")
        for count in range(len(steps), 0, -1):
            name = ".".join(steps[:count])
            plain = name.removeprefix(f"{self.project.name}.").removeprefix("builtin.")
            if (entry := names.get(name) or names.get(plain)) and offset <= word.start() + len(name):
                return entry, word.start(), word.start() + len(name)
        return None

    def hover(self, offset: int) -> lsp.Hover | None:
        scalar = scalar_at(self.document.text, offset)
        if scalar and scalar.is_key and (description := keys_at(scalar.path).get(scalar.text)):
            return hover(self.document, scalar.start, scalar.end, description)
        if (found := self._entry_at(offset)) is None:
            return None
        entry, start, end = found
        line = entry.document.text[slice(*entry.document.line_at(entry.key.start))].strip()
        return hover(self.document, start, end, " ".join(entry.values("summary")), code(line, "yaml"))

    def definition(self, offset: int) -> lsp.Location | None:
        scalar = scalar_at(self.document.text, offset)
        if scalar and not scalar.is_key and scalar.path[:1] in (("imports",), ("include",), ("hooks",)):
            listed = self.project.listed_files(self.document, scalar.path[0])
            paths = [path for path in listed if path == self.document.path.parent / scalar.text]
            path = paths[0] if paths else self.project.imported_file(self.document, scalar.text)
            return self.project.files.read(path).location(0, 0) if path else None
        found = self._entry_at(offset)
        return found[0].location if found else None

    def completion(self, offset: int) -> lsp.CompletionList | None:
        text = self.document.text
        scalar = scalar_at(text[:offset] + _STAND_IN + text[offset:], offset)
        if scalar is None or (typed := _TYPED.search(text[max(0, offset - _LONGEST_TYPED) : offset])) is None:
            return None
        start = offset - len(typed[0])
        keys = keys_at(scalar.path) if scalar.may_be_key and scalar.start == start else {}
        choices = [Choice(key, Kind.Property, description) for key, description in keys.items()]
        if not keys and not scalar.is_key and (not scalar.may_be_key or scalar.path[-1:] == (ITEM,)):
            choices = [Choice(word, Kind.EnumMember) for word in words_at(scalar.path)] or self._named(scalar, start)
        return completions(self.document, start, offset, choices)

    def _named(self, scalar: Scalar, start: int) -> list[Choice]:
        choices = [
            Choice(name, Kind.Class if len(entry.key.path) == 1 else Kind.Field, _last_key(entry.key.path))
            for name, entry in self._names(scalar, start).items()
        ]
        if takes_constraint(scalar.path):
            choices += [Choice(name, Kind.Class) for name in BUILTIN_KIND_NAMES]
        if scalar.path[:1] == ("imports",):
            choices += [Choice(path.stem, Kind.Module) for path in sorted(self.project.shipped.glob("*.yaml"))]
        return choices
