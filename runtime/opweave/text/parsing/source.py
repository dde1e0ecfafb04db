"""A file's text, and places in it."""

from __future__ import annotations

import re
from bisect import bisect_right
from functools import cached_property
from typing import TYPE_CHECKING

from ...builtin.locations import FileLoc
from ...ir.location import Location
from ...ir.stand_ins import BY_SHAPE, CHECKED_BY_SHAPE
from ...support.errors import Error, Notice
from .lexer import END, LOOKAHEAD, Stream, token_offsets, tokenize
from .repeats import REPEAT

if TYPE_CHECKING:
    from ...context import Context

BYTECODE_MARK = b"ML\xefR"
_BYTECODE_MAGIC = ("ML\udcefR", "ML\xefR")
_BEFORE_OP = r"[ \t]*(?:%\S+ = )?"
_WIDE_BYTE_ORDER_MARKS = ("\udcff\udcfe", "\udcfe\udcff")

# The number of a first line and of the line after the last, and how many tokens follow those of these lines.
Piece = tuple[int, int, int]
_WHOLE: Piece = 0, -1, 0


class Source(Stream):
    """`first_line` is the number of the text's first line, for a part of a file."""

    def __init__(self, text: str, name: str, context: Context, first_line: int = 1) -> None:
        if not isinstance(text, str):
            raise Error(f"expected text, not {type(text).__name__}")
        self.name = name
        self.context = context
        self.first_line = first_line
        self.keeps_names = False
        # It came from a tool that gives each element of i1 a byte.
        self.has_byte_bits = False
        # It has something of a known dialect that does not fit our release.
        self.has_misfits = False
        # About ops, types and attributes of known dialects that were kept as text.
        self.warnings: dict[int, Notice] = {}
        # Where the text starts as locations give it, which differs for a part of a file; and that of its module.
        self.origin = name, first_line, 1
        self.start = FileLoc(name, 0, 0)
        # By owner and name. They mean nothing to the IR, and are printed with it again.
        self.external_resources: dict[str, dict[str, str | bool]] = {}
        if text.startswith(_BYTECODE_MAGIC):
            raise Error(f"{name} is MLIR bytecode; give its bytes to `parse_bytecode`, or its path to `parse_file`")
        if text.startswith(_WIDE_BYTE_ORDER_MARKS):
            raise Error(f"{name} is encoded as UTF-16; save it as UTF-8")
        super().__init__("")
        self.text = (text.replace("\r\n", "\n") if "\r" in text else text).removeprefix("\ufeff")
        # Those of its shapes, by their identity. All ops of a shape share them until one is edited.
        self.shared_attributes: dict[int, object] = {}
        # What the tokens stand for, in their order; None before any were asked for.
        self.pieces: list[Piece] | None = None

    def restart(self) -> None:
        """Forget all tokens, and the offsets."""
        self.tokens, self.splices, self.pieces = [END] * LOOKAHEAD, [], []
        vars(self).pop("offsets", None)

    def cut_whole(self) -> None:
        self.restart()
        self.tokens, self.pieces = tokenize(self.text), [_WHOLE]
        self.tokens += [END] * LOOKAHEAD

    def add_tokens(self, position: int, tokens: list[str], pieces: list[Piece], before: int) -> None:
        """The pieces go before the last so many."""
        self.tokens[position:position] = tokens
        if self.pieces is not None:
            self.pieces[len(self.pieces) - before : len(self.pieces) - before] = pieces
        if "offsets" in vars(self):
            self.offsets[position:position] = self._offsets_of(pieces)

    def _offsets_of(self, pieces: list[Piece]) -> list[int]:
        if pieces == [_WHOLE]:
            return token_offsets(self.text, 0, len(self.text))
        found, starts = list[int](), self.line_starts
        for first, after, more in pieces:
            end = starts[after] if after < len(starts) else len(self.text)
            found += token_offsets(self.text, starts[first] if first < after else end, end) + [end] * more
        return found

    @cached_property
    def offsets(self) -> list[int]:
        return self._offsets_of(self.pieces or []) + [len(self.text.rstrip())] * LOOKAHEAD

    def file_offset(self, position: int) -> int:
        if position < BY_SHAPE:
            return super().file_offset(position)
        line_start = self.line_starts[position - (BY_SHAPE if position < CHECKED_BY_SHAPE else CHECKED_BY_SHAPE)]
        return next(re.compile(_BEFORE_OP).finditer(self.text, line_start)).end()

    def long_body(self, position: int) -> tuple[str, int]:
        body, following = super().long_body(position)
        if self.pieces != [_WHOLE] and REPEAT in self.tokens[position:following]:
            raise Error("this goes on in lines that have no tokens")
        return body, following

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text))]

    def line_index(self, offset: int) -> int:
        return bisect_right(self.line_starts, offset) - 1

    def location(self, position: int) -> Location:
        return FileLoc._intern(self.origin[0], *self.line_and_column(self.file_offset(position)), None)

    def line_and_column(self, offset: int) -> tuple[int, int]:
        """Like MLIR, this counts columns in bytes."""
        index = self.line_index(offset)
        start = self.line_starts[index]
        width = offset - start if self.text.isascii() else len(self.text[start:offset].encode("utf-8", "replace"))
        _, line, column = self.origin
        return line + index, width + (1 if index else column)

    def warn(self, message: str, offset: int) -> None:
        self.has_misfits = True
        self.place_at(self.warnings.setdefault(offset, Notice(message)), offset)

    def is_custom_form(self, position: int) -> bool:
        return bool(self.text) and position >= 0 and self.text[self.file_offset(position)] != '"'

    def take_warnings(self) -> list[Notice]:
        taken, self.warnings = self.warnings, {}
        return [taken[offset] for offset in sorted(taken)]

    def place(self, error: Error, position: int) -> Error:
        return self.place_at(error, self.file_offset(position)) if self.text else error

    def place_at(self, error: Error, offset: int) -> Error:
        index = self.line_index(offset)
        start, end = self.line_starts[index], self.text.find("\n", offset)
        line = self.text[start : None if end < 0 else end]
        return error.place(self.name, index + self.first_line, offset - start + 1, line)
