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

if TYPE_CHECKING:
    from ...context import Context

BYTECODE_MARK = b"ML\xefR"
_BYTECODE_MAGIC = ("ML\udcefR", "ML\xefR")
_BEFORE_OP = re.compile(r"[ \t]*(?:%\S+ = )?")
_WIDE_BYTE_ORDER_MARKS = ("\udcff\udcfe", "\udcfe\udcff")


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
        # The parts of the text that were cut into tokens, as start and end; None before the first.
        self.cut: list[int] | None = None
        # Equal tokens of those parts share one string, which keeps memory small.
        self.shared: dict[str, str] = {}
        # How many tokens at the end stand in for what follows the last of those.
        self.provisional = 0

    def restart(self) -> None:
        """Forget all tokens, and the offsets."""
        self.tokens, self.splices, self.cut, self.provisional = [], [], [], 0
        vars(self).pop("offsets", None)

    def cut_whole(self) -> None:
        self.restart()
        self.add_tokens(0, len(self.text), [END] * LOOKAHEAD)

    def add_tokens(self, start: int, end: int, provisional: list[str]) -> None:
        tokens, dropped = self.tokens, self.provisional
        del tokens[len(tokens) - dropped :]
        if start < end:
            new = tokenize(self.text[start:end])
            tokens += new if end - start == len(self.text) else map(self.shared.setdefault, new, new)
            self.cut = self.cut or []
            self.cut += start, end
        tokens += provisional
        self.provisional = len(provisional)
        if (offsets := vars(self).get("offsets")) is not None:
            offsets[len(offsets) - dropped :] = token_offsets(self.text, start, end) + self._offsets_at(end)

    def _offsets_at(self, end: int) -> list[int]:
        return [end if end < len(self.text) else len(self.text.rstrip())] * self.provisional

    @cached_property
    def offsets(self) -> list[int]:
        found, bounds = [], self.cut or [0, 0]
        for start, end in zip(bounds[::2], bounds[1::2]):
            found += token_offsets(self.text, start, end)
        return found + self._offsets_at(bounds[-1])

    def file_offset(self, position: int) -> int:
        if position < BY_SHAPE:
            return super().file_offset(position)
        line_start = self.line_starts[position - (BY_SHAPE if position < CHECKED_BY_SHAPE else CHECKED_BY_SHAPE)]
        return next(_BEFORE_OP.finditer(self.text, line_start)).end()

    def long_body(self, position: int) -> tuple[str, int]:
        body, following = super().long_body(position)
        if self.cut and self.text.index("<", self.offsets[position]) + len(body) > self.cut[-1]:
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
