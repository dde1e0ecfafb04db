"""Finds the lines of a file that repeat, apart from their names, and cuts only the others into tokens.

The parser gets the tokens part by part. For a run of repeated lines there is just the start of the first, up to the
op's name, since the op before it may look that far; and then `REPEAT`. A part ends in the same way, with an empty run.
"""

from __future__ import annotations

import re
from collections import Counter, deque
from collections.abc import Iterable
from itertools import compress
from operator import not_
from typing import TYPE_CHECKING, Any

from .lexer import END, Words, cut, is_plain

if TYPE_CHECKING:
    from .shapes import Shape
    from .source import Piece, Source

# A text that has this character goes the ordinary way.
REPEAT = HOLE = "\1"
# `re` finds one first character four times as fast as any of several, so labels and locations get a `%` too.
LABEL, LOCATION = "%^", "%#"
_NAME = r"(?:[0-9]++|[A-Za-z$._-][A-Za-z0-9$._-]*+)"
_OP_NAME = r'([a-z_]\w*+\.[\w$.]++|"[\w$.]++"|return\b|call\b)(?! =)'
_NAMES = rf"(%[#^]?+{_NAME}(?:#[0-9]++|))"
# A line that is likely to be one whole op.
_OP_LINE = rf"(?a)[ \t]*+(\x01 = )?{_OP_NAME}(?:[ (].*)?(?<![{{(\[,:=])"
# Where a part may end: before an op, or the definition of an alias.
_STOP = rf"(?a)\n(?:[ \t]*+(%{_NAME} = )?{_OP_NAME}[ (]|(#{_NAME}) = )"
# Parts of this size stay in the processor's cache. One that is much longer has lines of data.
PART, _LONGEST_PART = 2**15, 2**18
LEAST_TEXT = 2**15
# Learning a shape takes as long as reading so many ops. From fewer than half as many, nothing can be foreseen.
LEAST_REPEATS = 30
# A line of this length takes several times as long to read, and so pays sooner.
_LONG_LINE, _SOONER = 80, 0.1
_MOST_SHAPES, _LONGEST_LINE = 2**14, 2**11
# With a smaller share of repeated lines, looking for them costs more than it saves, and ever more parts are left out.
LEAST_SHARE, _MOST_LEFT_OUT = 0.4, 8

# The index of its first line in the part, that of the line after it, and how many names the lines before it have.
Run = tuple[int, int, int]


def _head(has_result: bool, op_name: str) -> str:
    return f"{'%0 = ' * has_result}{op_name} {REPEAT}"


class Line:
    """What all lines have in common that differ only in their names."""

    __slots__ = ("text", "holes", "has_result", "op_name", "head", "head_size", "is_hopeless", "shape", "variants")

    def __init__(self, text: str, has_result: bool, op_name: str) -> None:
        self.text, self.holes, self.has_result, self.op_name = text, text.count(HOLE), has_result, op_name
        self.head, self.head_size = _head(has_result, op_name), 2 + 2 * has_result
        self.is_hopeless = False
        self.shape: Shape | None = None
        # For lines that use a value twice: by where each operand first stands.
        self.variants: dict[tuple[int, ...], Shape | None] = {}


class Repeats:
    def __init__(self, source: Source) -> None:
        self.source, self.text = source, source.text
        self.words = Words()
        self.known: dict[str, Line] = {}
        # Of the other lines, by their hash; -1 if they will have no shape. A wrong count would cost only time.
        self.counts: dict[int, int] = {}
        # For each line of the present part: its text, the same without names, its `Line`, and whether it has one.
        self.texts: list[str] = []
        self.blanked: list[str] = []
        self.lines: list[Line | None] = []
        self.is_repeated = b""
        # Its names, and the runs that are still to come.
        self.names: list[str] = []
        self.runs: deque[Run] = deque()
        # The index of the name that follows the last run.
        self.at = 0
        # How many tokens stand for the empty run at its end.
        self.stop_size = 0
        # The numbers of the first lines of this part and the next, and the offset of the next.
        self.first_line = self.next_line = self.offset = 0
        # Parts in a row that had too few repeats, and how many more are left out for that.
        self.poor_parts = self.to_leave_out = 0
        # Where the tokens of the part before this one start and end.
        self.spent = 0, 0

    def is_done(self) -> bool:
        return not self.runs and self.offset == len(self.text)

    def feed(self, position: int) -> None:
        """Puts the tokens of the next part at this position, which is the end of all others."""
        start, stop = self.offset, re.compile(_STOP).search(self.text, self.offset + PART)
        self.offset = stop.start() + 1 if stop else len(self.text)
        part = self.text[start : self.offset]
        self.first_line = self.next_line
        self.next_line += part.count("\n") + (stop is None)
        pieces: list[Piece] = []
        rest, first = self.without_runs(pieces) if self.find_repeats(part) else (part, self.first_line)
        tokens = self.tokens_of(rest)
        head = cut(_head(bool(stop[1]), stop[2] or stop[3])) if stop else []
        pieces.append((first, self.next_line, len(head)))
        self.stop_size = len(head)
        # Only errors need the tokens that were read long ago, and after one the file is read again.
        (begin, end), self.spent = self.spent, (self.spent[1], position)
        self.source.tokens[begin:end] = [END] * (end - begin)
        self.source.add_tokens(position, tokens + head, pieces, 0)

    def tokens_of(self, lines: str) -> list[str]:
        return self.words.tokens(lines) if is_plain(lines) else cut(lines)

    def find_repeats(self, part: str) -> bool:
        """Says whether there are enough."""
        if self.to_leave_out:
            self.to_leave_out -= 1
            return False
        if len(part) > _LONGEST_PART or "%" not in part or LABEL in part or LOCATION in part:
            return False
        pieces = re.split(_NAMES, part.replace("^", LABEL).replace("loc(#", f"loc({LOCATION}"))
        self.blanked = HOLE.join(pieces[::2]).split("\n")
        lines, size = [*map(self.known.get, self.blanked)], len(self.known)
        self.count(compress(self.blanked, map(not_, lines)))
        self.lines = lines if len(self.known) == size else [*map(self.known.get, self.blanked)]
        self.is_repeated = bytes(map(bool, self.lines))
        if self.is_repeated.count(1) < LEAST_SHARE * len(lines):
            self.to_leave_out = min(self.poor_parts, _MOST_LEFT_OUT)
            self.poor_parts += 1
            return False
        self.texts, self.names, self.at, self.poor_parts = part.split("\n"), pieces[1::2], 0, 0
        return True

    def count(self, unknown: Iterable[str]) -> None:
        known, counts = self.known, self.counts
        least = LEAST_REPEATS * max(0.5, self.offset / len(self.text))
        for text, count in Counter(unknown).items() if len(known) < _MOST_SHAPES else ():
            if (earlier := counts.get(key := hash(text), 0)) >= 0 and len(text) < _LONGEST_LINE:
                is_due = earlier + count >= (least if len(text) < _LONG_LINE else least * _SOONER)
                counts[key] = -1 if is_due else earlier + count
                if is_due and (match := re.fullmatch(_OP_LINE, text)):
                    known[text] = Line(text, bool(match[1]), match[2])

    def without_runs(self, pieces: list[Piece]) -> tuple[str, int]:
        """Adds the pieces up to the last run. Gives the text to cut, and the number of the line after that run."""
        kept, after, first_line, texts, lines = list[str](), 0, self.first_line, self.texts, self.lines
        for match in re.finditer(b"\1+", self.is_repeated):
            start, end = match.span()
            line: Any = lines[start]
            kept += texts[after:start]
            kept.append(line.head)
            self.runs.append((start, end, "".join(self.blanked[after:start]).count(HOLE)))
            pieces.append((first_line + after, first_line + start, line.head_size))
            after = end
        return "\n".join(kept + texts[after:]), first_line + after

    def give_back(self, index: int, end: int, position: int) -> None:
        """A line of a run gets its tokens after all, at this position. The run goes on after it, up to `end`."""
        line, following = self.lines[index : index + 2] if index + 1 < end else (self.lines[index], None)
        if line is not None and line.is_hopeless:
            self.known.pop(line.text, None)
        tokens, number, waiting = self.tokens_of(self.texts[index]), self.first_line + index, len(self.runs) + 1
        self.at += 0 if line is None else line.holes
        if following is not None:
            tokens += cut(following.head)
            self.runs.appendleft((index + 1, end, 0))
        self.source.add_tokens(
            position, tokens, [(number, number + 1, following.head_size if following else 0)], waiting
        )
