"""A file's text, and places in it."""

from __future__ import annotations

import re
from bisect import bisect_right
from functools import cached_property
from typing import TYPE_CHECKING

from ...builtin.locations import FileLoc
from ...ir.location import Location
from ...support.errors import Error, Notice
from .lexer import Stream

if TYPE_CHECKING:
    from ...context import Context

BYTECODE_MARK = b"ML\xefR"
_BYTECODE_MAGIC = ("ML\udcefR", "ML\xefR")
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
        super().__init__((text.replace("\r\n", "\n") if "\r" in text else text).removeprefix("\ufeff"))

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text))]

    def line_index(self, offset: int) -> int:
        return bisect_right(self.line_starts, offset) - 1

    def location(self, position: int) -> Location:
        return FileLoc._intern(self.origin[0], *self.line_and_column(self.offsets[position]), None)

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
        return bool(self.text) and position >= 0 and self.text[self.offsets[position]] != '"'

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
