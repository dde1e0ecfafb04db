"""`expected-error` comments."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..support.errors import Error
from ..text.parsing.source import Source

_COMMENT = re.compile(
    r"expected-(error|note|remark|warning)(-re)? *(?:@([+-]\d{1,9}|above|below|unknown))? *\{\{(.*)\}\}"
)
_CLASSES = {"alpha": "a-zA-Z", "digit": "0-9", "alnum": "a-zA-Z0-9", "upper": "A-Z", "lower": "a-z", "blank": r" \t"}
_CLASSES |= {"space": r"\s", "xdigit": "0-9a-fA-F", "print": " -~", "graph": "!-~", "cntrl": r"\0-\x1f\x7f"}
_CLASSES["punct"] = r"!-/:-@\[-`{-~"


def _from_posix(pattern: str) -> str:
    return re.sub(rf"\[:({'|'.join(_CLASSES)}):\]", lambda match: _CLASSES[match[1]], pattern)


class _Expectation(NamedTuple):
    # None for an error anywhere.
    line: int | None
    text: str
    is_pattern: bool
    offset: int

    def matches(self, message: str) -> bool:
        if not self.is_pattern:
            return self.text in message
        parts = re.split(r"\{\{(.*?)\}\}", self.text)
        try:
            pattern = "".join(f"(?:{_from_posix(p)})" if n % 2 else re.escape(p) for n, p in enumerate(parts))
            return bool(re.search(pattern, message))
        except re.error as error:
            raise Error(f"the pattern of an expected error is invalid: {error}") from None


def _expectations(source: Source) -> Iterator[_Expectation]:
    comments = {source.line_index(match.start()): match for match in _COMMENT.finditer(source.text)}
    for index, match in comments.items():
        target, step = index, {"above": -1, "below": 1}.get(match[3], 0)
        while step and target in comments:
            target += step
        if match[3] and match[3][0] in "+-":
            target += int(match[3])
        # Only errors are ever reported, so notes, remarks and warnings are not awaited.
        if match[1] == "error":
            line = None if match[3] == "unknown" else target + source.first_line
            yield _Expectation(line, match[4], bool(match[2]), match.start())


def unmet_expectations(source: Source, error: Error | None, by_line: bool, only_expected: bool) -> list[Error]:
    """Work stops at the first error, so that one has to be announced, and then stands for all that are."""
    expected = list(_expectations(source))
    if error is not None:
        if any(item.line in (None, error.line) and (by_line or item.matches(error.message)) for item in expected):
            return []
    if error is None or only_expected:
        return [source.place_at(Error(f'the expected error "{e.text}" did not occur'), e.offset) for e in expected]
    error.message = f"unexpected error: {error.message}"
    return [error]
