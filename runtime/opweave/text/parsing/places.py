"""What a pickle keeps of a source: where its ops stood, and none of its text, which may hold much else."""

from __future__ import annotations

from ...builtin.locations import FileLoc
from ...ir.location import Location, unknown
from ...support.errors import Error
from .source import Source


class Places(Source):
    def __init__(self, source: Source, is_whole: bool) -> None:
        super().__init__("", source.name, source.context._without_types())
        self.has_byte_bits, self.has_misfits = source.has_byte_bits, source.has_misfits
        self.external_resources = source.external_resources if is_whole else {}
        self.origin = source.origin
        # By position: line and column in a location, the same in a message, and whether the form was custom.
        self.known: dict[int, tuple[int, int, int, int, bool]] = {}

    def add(self, source: Source, position: int) -> bool:
        """False if the source has no lines."""
        if isinstance(source, Places) and position in source.known:
            self.known[position] = source.known[position]
        elif source.text and position >= 0:
            offset = source.file_offset(position)
            index, (line, column) = source.line_index(offset), source.line_and_column(offset)
            shown = index + source.first_line, offset - source.line_starts[index] + 1
            self.known[position] = line, column, *shown, source.is_custom_form(position)
        return position in self.known

    def location(self, position: int) -> Location:
        known = self.known.get(position)
        return unknown if known is None else FileLoc._intern(self.origin[0], *known[:2], None)

    def is_custom_form(self, position: int) -> bool:
        return position in self.known and self.known[position][4]

    def place(self, error: Error, position: int) -> Error:
        if position in self.known:
            error.file, error.line, error.column = self.name, *self.known[position][2:4]
        return error
