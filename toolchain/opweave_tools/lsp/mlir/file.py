"""The answers about one text of an MLIR file."""

from __future__ import annotations

import inspect
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

from lsprotocol import types as lsp

from opweave import Error, Operation, Type

from ..dialects import Dialects
from ..document import Document, Files
from ..replies import code, completions, hover
from ..specs.project import Project
from . import checking
from .classes import class_named, paragraphs
from .completion import choices
from .renaming import rename
from .scanning import WORD, scan, without_comments
from .structure import Name, Region, Structure
from .values import Values

_QUALIFIED = re.compile(rf"[%^@#!]?{WORD}")
_TYPED = re.compile(r"[%^@#!]?[\w$.-]*+$")
_RESULT_NUMBER = re.compile(r"#(\d{1,9})")
_LONGEST_SHOWN = 400
_DEEPEST_OUTLINE = 32


class _Part:
    """What lies between two `// -----`, and has names of its own."""

    def __init__(self, start: int, text: str, dialects: Dialects) -> None:
        self.start = start
        self.text = text
        self.dialects = dialects

    @cached_property
    def values(self) -> Values:
        return Values(self.text, self.dialects)

    @cached_property
    def structure(self) -> Structure:
        arguments = self.values.arguments if self.values.is_whole else None
        return scan(self.text, self.start, self.dialects.context(), arguments)

    def type_of(self, name: Name, number: int | None = None) -> str:
        """Empty if it is not known. A pack has several, of which `number` chooses one."""
        types = [self.values.arguments.get(name.span[0] - self.start)]
        if name.op is not None and name.results is not None:
            types = self.values.results.get(name.op.position - self.start, [])[name.results.start : name.results.stop]
        chosen = types if number is None else types[number : number + 1]
        return "" if None in chosen else ", ".join(map(str, chosen))


class MlirFile:
    def __init__(self, document: Document, dialects: Dialects, files: Files) -> None:
        self.document = document
        self.dialects = dialects
        self.files = files

    @cached_property
    def _parts(self) -> list[_Part]:
        return [_Part(start, text, self.dialects) for start, text in checking.parts(self.document.text)]

    def _part(self, offset: int) -> _Part:
        return next(part for part in reversed(self._parts) if part.start <= offset)

    def _class_at(self, offset: int) -> tuple[Any, tuple[int, int]] | None:
        if (word := self.document.word_at(offset, _QUALIFIED)) is None or word[0][0] in "%^@":
            return None
        region, op = self._part(offset).structure.place_of(offset)
        if "." not in word[0] and (op is None or op.position != word.start()):
            return None
        cls = class_named(self.dialects.context(), word[0], region.default_dialect)
        return (cls, word.span()) if cls else None

    def diagnostics(self) -> list[lsp.Diagnostic]:
        return list(checking.diagnostics(self.document, self.dialects))

    def hover(self, offset: int) -> lsp.Hover | None:
        part, text = self._part(offset), self.document.text
        if found := part.structure.name_at(offset):
            name, span = found
            number = _RESULT_NUMBER.match(text, span[1])
            if type := part.type_of(name, int(number[1]) if number else None):
                return hover(self.document, *span, code(f"{name.text}{number[0] if number else ''} : {type}"))
            line = text[slice(*self.document.line_at(name.span[0]))].strip()
            return hover(self.document, *span, code(line[:_LONGEST_SHOWN]))
        if described := self._class_at(offset):
            shown = [code(words, "text") if is_syntax else words for words, is_syntax in paragraphs(described[0])]
            return hover(self.document, *described[1], *(shown if any(shown) else [described[0].NAME]))
        return None

    def definition(self, offset: int) -> lsp.Location | None:
        if found := self._part(offset).structure.name_at(offset):
            return self.document.location(*found[0].span)
        if (described := self._class_at(offset)) is None:
            return None
        cls = described[0]
        section = "ops" if issubclass(cls, Operation) else "types" if issubclass(cls, Type) else "attributes"
        for spec in filter(Path.is_file, self.dialects.specs_of(cls._dialect)):
            if entry := Project(spec, self.files).entries(section).get(cls.NAME.partition(".")[2]):
                return entry.location
        source = self.files.read(Path(inspect.getfile(cls)))
        line = re.search(rf"(?m)^class ({cls.__name__})\b", source.text)
        return source.location(*line.span(1)) if line else None

    def references(self, offset: int, with_definition: bool) -> list[lsp.Location] | None:
        if (found := self._part(offset).structure.name_at(offset)) is None:
            return None
        return [self.document.location(*span) for span in sorted([found[0].span] * with_definition + found[0].uses)]

    def renamed_range(self, offset: int) -> lsp.Range | None:
        found = self._part(offset).structure.name_at(offset)
        return self.document.range(*found[1]) if found else None

    def rename(self, offset: int, wanted: str) -> lsp.WorkspaceEdit:
        structure = self._part(offset).structure
        if (found := structure.name_at(offset)) is None:
            raise Error("there is no value, block, symbol or alias here that this file defines")
        return rename(self.document, structure, found[0], wanted)

    def outline(self) -> list[lsp.DocumentSymbol]:
        return [symbol for part in self._parts for symbol in self._outline(part.structure.top, 0)]

    def _outline(self, region: Region, depth: int) -> Iterator[lsp.DocumentSymbol]:
        kinds, range = lsp.SymbolKind, self.document.range
        for name in region.names.values():
            if name.op is None:
                kind = kinds.Key if name.text[0] == "^" else kinds.Constant
                yield lsp.DocumentSymbol(name.text, kind, range(*name.span), range(*name.span))
        for op in region.ops if depth < _DEEPEST_OUTLINE else ():
            children = [child for inner in op.regions for child in self._outline(inner, depth + 1)]
            if op.symbol is None:
                yield from children
                continue
            kind = kinds.Module if op.has_trait("symbol_table") else kinds.Function if op.regions else kinds.Variable
            spans = range(op.start, op.end), range(*op.symbol.span)
            yield lsp.DocumentSymbol(op.symbol.text, kind, *spans, op.name, children=children)

    def completion(self, offset: int) -> lsp.CompletionList | None:
        line = self.document.text[max(self.document.line_at(offset)[0], offset - _LONGEST_SHOWN) : offset]
        if without_comments(line) != line or (typed := _TYPED.search(line)) is None:
            return None
        part, start = self._part(offset), offset - len(typed[0])
        found = choices(part.structure, self.dialects.context(), start, line[: typed.start()], typed[0], part.type_of)
        return completions(self.document, start, offset, found)
