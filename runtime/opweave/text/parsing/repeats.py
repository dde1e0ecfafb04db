"""Finds the lines of a file that repeat, apart from their names, and cuts only the others into tokens.

The tokens are handed to the parser piece by piece. A piece ends with the start of the next repeated line, up to the
op's name, since the op before it may look that far; and then with `REPEAT`.
"""

from __future__ import annotations

import io
import re
from collections import Counter
from itertools import accumulate, repeat
from typing import TYPE_CHECKING

from .lexer import END, LOOKAHEAD

if TYPE_CHECKING:
    from .shapes import Shape
    from .source import Source

# No real token is a line's end.
REPEAT = "\n"
HOLE = "\1"
_NAME = r"[%^](?:\d++|[A-Za-z$._-][\w$.-]*+)(?:#\d++|)"
_NAMES = re.compile(f"({_NAME})", re.ASCII)
_NAMES_AND_LOCATIONS = re.compile(rf"({_NAME}|loc\(#\w++\))", re.ASCII)
# A line that is likely to be one whole op, and its start.
_OP_LINE = re.compile(
    r'[ \t]*+(\x01 = )?([a-z_]\w*+\.[\w$.]++|"[\w$.]++"|return\b|call\b)(?! =)(?:[ (].*)?(?<![{(\[,:=])'
)
_ENDS = [END] * LOOKAHEAD
# The text is gone through in parts of about this size. One that is much longer has lines of data.
_PART, _LONGEST_PART = 2**19, 2**20
LEAST_TEXT = 2**15
# Learning a shape takes as long as reading so many ops.
LEAST_REPEATS = 10
# With a smaller share of repeated lines, going to and fro costs more than it saves.
LEAST_SHARE = 0.4
_MOST_SHAPES, _LONGEST_LINE = 2**14, 2**10


class Line:
    """What all lines have in common that differ only in their names."""

    __slots__ = ("text", "has_result", "op_name", "is_seen", "is_hopeless", "shape", "variants")

    def __init__(self, text: str, has_result: bool, op_name: str) -> None:
        self.text, self.has_result, self.op_name = text, has_result, op_name
        # The first goes the ordinary way, and so do all if no shape can be learnt.
        self.is_seen = self.is_hopeless = False
        self.shape: Shape | None = None
        # For lines that use a value twice: by where each operand first stands.
        self.variants: dict[tuple[int, ...], Shape | None] = {}


class Repeats:
    def __init__(self, source: Source) -> None:
        self.source, self.text = source, source.text
        self.pattern = _NAMES_AND_LOCATIONS if "loc(#" in source.text else _NAMES
        self.known: dict[str, Line] = {}
        # Of the others, by their hash. A wrong count would cost only time.
        self.counts: dict[int, int] = {}
        # Of the present part: its names; and for each of its lines, its `Line`, its first name and its offset.
        self.names: list[str] = []
        self.lines: list[Line | None] = [None]
        self.first_names, self.starts = [0], [0]
        # The next line in that part, and the numbers of the first lines of that part and the next.
        self.index = self.first_line = self.next_line = 0

    def next_part(self) -> bool:
        text, start = self.text, self.starts[-1]
        if start >= len(text):
            return False
        part = text[start : text.find("\n", start + _PART) + 1 or len(text)]
        self.index, self.first_line = 0, self.next_line
        self.next_line += part.count("\n")
        if len(part) > _LONGEST_PART or HOLE in part or "%" not in part or not self.split(part, start):
            self.lines, self.starts = [None, None], [start, start + len(part)]
        return True

    def split(self, part: str, start: int) -> bool:
        pieces, known = self.pattern.split(part), self.known
        blanked = HOLE.join(pieces[::2]).split("\n")
        for text, count in Counter(blanked).items() if len(known) < _MOST_SHAPES else ():
            if text not in known and len(text) < _LONGEST_LINE and (HOLE in text or count >= LEAST_REPEATS):
                count = self.counts[hash(text)] = self.counts.get(hash(text), 0) + count
                if count >= LEAST_REPEATS and (match := _OP_LINE.fullmatch(text)):
                    known[text] = Line(text, bool(match[1]), match[2])
        self.lines = [*map(known.get, blanked), None]
        if self.lines.count(None) > (1 - LEAST_SHARE) * len(self.lines):
            return False
        self.names = pieces[1::2]
        self.first_names = [*accumulate(map(str.count, blanked, repeat(HOLE)), initial=0)]
        self.starts = [*accumulate(map(len, io.StringIO(part, "\n")), initial=start)]
        # A part that ends with a line's end has no line after that.
        del self.lines[len(self.starts) - 1 : -1]
        return True

    def feed(self, ordinary: int = 0) -> None:
        """Adds the tokens up to the next repeated line. The first `ordinary` lines do not count as such."""
        first, start = self.index + ordinary, self.starts[self.index]
        while True:
            lines = self.lines
            for index in range(first, len(lines)):
                if (line := lines[index]) is not None:
                    if line.is_seen:
                        return self.add(start, line, index)
                    line.is_seen = not line.is_hopeless
            if not self.next_part():
                return self.source.add_tokens(start, len(self.text), _ENDS)
            first = 0

    def add(self, start: int, line: Line, index: int) -> None:
        self.index = index
        head = [self.names[self.first_names[index]], "=", line.op_name] if line.has_result else [line.op_name]
        self.source.add_tokens(start, self.starts[index], [*head, REPEAT, *_ENDS])
