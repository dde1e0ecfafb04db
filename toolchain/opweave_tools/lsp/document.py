"""A file's text. Our places are offsets in it; the editor's are lines and code units."""

from __future__ import annotations

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from lsprotocol import types as lsp
from pygls.uris import to_fs_path

SPEC_SUFFIXES = (".yaml", ".yml")
_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


@dataclass(frozen=True)
class Document:
    uri: str
    source: str
    # What the editor counts in a line.
    encoding: str = "utf-16"

    @property
    def is_yaml(self) -> bool:
        return self.uri.endswith(SPEC_SUFFIXES)

    @cached_property
    def path(self) -> Path:
        return Path(to_fs_path(self.uri) or self.uri).resolve()

    @cached_property
    def text(self) -> str:
        """With one kind of line end, and a space for a byte order mark, so that lines and columns stay."""
        text = self.source.replace("\r\n", "\n").replace("\r", "\n")
        return " " + text[1:] if text.startswith("\ufeff") else text

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text))]

    def line(self, index: int) -> tuple[int, int]:
        """The start and end of a line, or of the last one if there are fewer."""
        start = self._line_starts[min(index, len(self._line_starts) - 1)]
        end = self.text.find("\n", start)
        return start, len(self.text) if end < 0 else end

    def line_at(self, offset: int) -> tuple[int, int]:
        return self.line(bisect_right(self._line_starts, offset) - 1)

    def offset(self, position: lsp.Position) -> int:
        if position.line >= len(self._line_starts):
            return len(self.text)
        (start, end), (codec, size) = self.line(position.line), _CODECS[self.encoding]
        before = self.source_of(start, end).encode(codec, "replace")[: position.character * size]
        return start + len(before.decode(codec, "ignore"))

    def position(self, offset: int) -> lsp.Position:
        index, (codec, size) = bisect_right(self._line_starts, offset) - 1, _CODECS[self.encoding]
        before = self.source_of(self._line_starts[index], offset)
        return lsp.Position(index, len(before.encode(codec, "replace")) // size)

    def source_of(self, start: int, end: int) -> str:
        """A part of one line as the editor has it."""
        return self.source[:end] if start == 0 else self.text[start:end]

    def range(self, start: int, end: int) -> lsp.Range:
        return lsp.Range(self.position(start), self.position(end))

    def location(self, start: int, end: int) -> lsp.Location:
        return lsp.Location(self.uri, self.range(start, end))

    def word_at(self, offset: int, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """The match in this line that holds the offset, or ends at it."""
        found = [m for m in pattern.finditer(self.text, *self.line_at(offset)) if m.start() <= offset <= m.end()]
        return found[-1] if found else None


@dataclass(frozen=True)
class Files:
    """The files on disk, with the editor's text for those that are open."""

    opened: tuple[Document, ...]
    encoding: str

    def read(self, path: Path) -> Document:
        """A file that cannot be read is empty."""
        path = path.resolve()
        for document in self.opened:
            if document.path == path:
                return document
        try:
            return Document(path.as_uri(), path.read_text("utf-8-sig", "replace"), self.encoding)
        except OSError:
            return Document(path.as_uri(), "", self.encoding)
