"""Tokens. They are plain strings, cut by one regular expression; offsets are worked out only when asked for.

A type or dialect attribute that fits on its line is one *fused* token, such as `memref<4xf32>`, so that the
parser can find it by its text. It is cut further only the first time that it is seen.
"""

from __future__ import annotations

import re
from bisect import bisect_left
from functools import cache, cached_property, reduce
from operator import iadd

from ...support.errors import Error
from ...support.limits import ATTRIBUTE_DEPTH
from ...support.strings import STRING_PATTERN as _STRING

# Ends every list of tokens. No real token is a space.
END = " "
FUSING_KEYWORDS = ("memref", "tensor", "vector", "complex", "tuple")

LOOKAHEAD = 4
_SHORT = 2**10
_RUN = 2**15
# A longer one has a line of data.
_LONGEST_RUN = 2**17
_MOST_WORDS, _LONGEST_WORD = 2**14, 2**8
# In a dialect's type or attribute, and in a builtin type. Each level adds to the time that a short run takes.
_FUSED_DEPTH, _FUSED_BUILTIN_DEPTH = 6, 2
_SUFFIX = r"(?:\d++|[A-Za-z$._-][\w$.-]*+)"
_WORD = r"[A-Za-z_][\w$.]*+"
_CLOSERS = {"<": ">", "[": "]", "(": ")", "{": "}"}
_BRACKET = rf'{_STRING}|->|[][<>(){{}}"\0]'
# The rest of a line from a `<` that is not closed within its word.
_SPACED = r'(<(?![^\s<>"]*+(?<!-)>(?!=)).*)'
# In ASCII without these, there is no other place where a space does not end a token.
_RARE = '"/\v\f\x1c\x1d\x1e\x1f'


def _angle_body(depth: int, never: str = "") -> str:
    inner = f"|{_angle_body(depth - 1, never)}" if depth else ""
    return rf'<[^<>"\n{never}]*+(?:(?:{_STRING}|(?<=-)>{inner})[^<>"\n{never}]*+)*(?<!-)>(?!=)'


@cache
def _pattern(with_comments: bool) -> re.Pattern[str]:
    """Frequent tokens come first. `re` is faster with `(?:x|)` than `(?:x)?`, and when it knows a first character."""
    space = r"[ \t\r\n\0]*+"
    body = _angle_body(_FUSED_DEPTH)
    letters = filter(str.isalpha, map(chr, range(128)))
    never_fused = "".join(sorted(set(letters) - {keyword[0] for keyword in FUSING_KEYWORDS}))
    alternatives = [
        r"[,:=()}\[\]<>]",
        rf"%{_SUFFIX}(?:#\d++|)",
        rf"[{never_fused}][\w$.]*+",
        r"#-\}",
        rf"[!#]{_SUFFIX}(?:{body}|<|)",
        # A comment may stand in a builtin type, and hold anything.
        rf"(?:{'|'.join(FUSING_KEYWORDS)}){_angle_body(_FUSED_BUILTIN_DEPTH, '/' * with_comments)}",
        _WORD,
        r"->|\{-#|\.\.\.",
        r"0x[0-9a-fA-F]\w*+|\d++(?:\.\d*+(?:[eE][-+]?\d++|)|)",
        # Weights, five times as fast as other strings. That they end on their line is checked when they are read.
        r'"0x[^"]{1024,}+(?<!\\)"',
        rf"@{_WORD}|@?{_STRING}|\^{_SUFFIX}",
        r".|\Z",
    ]
    comments = rf"(?://[^\r\n]*{space})*" if with_comments else ""
    return re.compile(f"{space}{comments}({'|'.join(alternatives)})", re.ASCII | re.DOTALL)


class Words(dict[str, list[str]]):
    """The tokens of each text between spaces. Looking one up takes half the time of cutting it again."""

    def __missing__(self, word: str) -> list[str]:
        if len(word) > _LONGEST_WORD:
            return cut(word)
        if len(self) == _MOST_WORDS:
            self.clear()
        found = self[word] = cut(word)
        return found

    def tokens(self, lines: str) -> list[str]:
        """For whole lines of which `is_plain` holds."""
        found: list[str] = []
        parts = iter(re.split(_SPACED, lines))
        for plain in parts:
            whole_words, _, start = plain.rpartition(" ")
            reduce(iadd, map(self.__getitem__, whole_words.split()), found)
            found += self[start + next(parts, "")]
        return found


def is_plain(text: str) -> bool:
    return len(text) < _LONGEST_RUN and text.isascii() and not any(map(text.__contains__, _RARE))


def cut(text: str) -> list[str]:
    found = _pattern("/" in text and "//" in text).findall(text)
    while found and not found[-1]:
        found.pop()
    return found


def tokenize(text: str) -> list[str]:
    """Works in runs of whole lines. Equal tokens of a run share one string, which keeps memory small."""
    if len(text) < _SHORT:
        return cut(text)
    words, start = Words(), 0
    tokens: list[str] = []
    while start < len(text):
        end = text.find("\n", start + _RUN) + 1 or len(text)
        run, start = text[start:end], end
        if is_plain(run):
            tokens += words.tokens(run)
        else:
            seen: dict[str, str] = {}
            tokens += [seen.setdefault(token, token) for token in cut(run)]
    return tokens


def token_offsets(text: str, start: int, end: int) -> list[int]:
    pattern = _pattern(text.find("//", start, end) >= 0)
    return [match.start(1) for match in pattern.finditer(text, start, end) if match[1]]


class Stream:
    """The tokens of a text. That of a fused token lies `shift` characters into token `position` of `outer`."""

    def __init__(self, text: str, outer: Stream | None = None, position: int = 0, shift: int = 0) -> None:
        self.text = text
        self.tokens = tokenize(text)
        self.tokens += [END] * LOOKAHEAD
        self.outer = outer, position, shift
        # For each token that was cut or replaced: its position, its text, and how many tokens took its place.
        self.splices: list[tuple[int, str, int]] = []

    @cached_property
    def offsets(self) -> list[int]:
        return token_offsets(self.text, 0, len(self.text)) + [len(self.text.rstrip())] * LOOKAHEAD

    def file_offset(self, position: int) -> int:
        outer, outer_position, shift = self.outer
        own = self.offsets[max(0, min(position, len(self.offsets) - 1))]
        return own if outer is None else outer.file_offset(outer_position) + shift + own

    def splice(self, position: int, tokens: list[str]) -> None:
        self.splices.append((position, self.tokens[position], len(tokens)))
        self.tokens[position : position + 1] = tokens

    def restore(self, start: int) -> None:
        """Undo the splices from this position on, so that the text can be read in another way."""
        while self.splices and self.splices[-1][0] >= start:
            position, token, count = self.splices.pop()
            self.tokens[position : position + count] = [token]
            del self.offsets[position + 1 : position + count]

    def replace(self, position: int, tokens: list[str]) -> None:
        self.offsets[position:position] = [self.offsets[position]] * (len(tokens) - 1)
        self.splice(position, tokens)

    def unfuse(self, position: int) -> None:
        """Cut a fused token into its keyword and the tokens of its body."""
        keyword, bracket, rest = self.tokens[position].partition("<")
        body, start = Stream(bracket + rest), self.offsets[position] + len(keyword)
        self.offsets[position + 1 : position + 1] = [start + offset for offset in body.offsets[:-LOOKAHEAD]]
        self.splice(position, [keyword, *body.tokens[:-LOOKAHEAD]])

    def long_body(self, position: int) -> tuple[str, int]:
        """For a token such as `!a.b<`, which was too deep or long to fuse: its body, and the position after it."""
        start = self.text.index("<", self.offsets[position])
        end = body_end(self.text, start)
        return self.text[start:end], bisect_left(self.offsets, end, position + 1, len(self.offsets) - LOOKAHEAD)


def body_end(text: str, start: int) -> int:
    """The offset after the bracket that closes the one at `start`."""
    awaited: list[str] = []
    for match in re.compile(_BRACKET).finditer(text, start):
        mark = match[0]
        if mark in _CLOSERS:
            awaited.append(_CLOSERS[mark])
            if len(awaited) > ATTRIBUTE_DEPTH:
                raise Error(f"types and attributes nest at most {ATTRIBUTE_DEPTH} deep")
        elif len(mark) == 1:
            if mark != awaited.pop():
                break
            if not awaited:
                return match.end()
    raise Error("the brackets and quotes of this type or attribute do not match")


def is_balanced(body: str) -> bool:
    try:
        return body_end(f"<{body}>", 0) == len(body) + 2
    except Error:
        return False
