"""The errors and warnings of the parser and the verifier."""

from __future__ import annotations

import re
from collections.abc import Iterator

from lsprotocol import types as lsp

from opweave import Error
from opweave.cli.opt import split_parts
from opweave.cli.options import SPLIT_MARKER
from opweave.support.errors import Notice
from opweave.support.strings import STRING_PATTERN
from opweave.text.parsing.source import Source

from ..dialects import Dialects
from ..document import Document
from ..fixes import misspelling, occurrence
from ..replies import diagnostic

_NAME = "<editor>"
_TOKEN = re.compile(rf"@?{STRING_PATTERN}|[%^@#!]?[\w$.-]+|.?")


def parts(text: str) -> Iterator[tuple[int, str]]:
    """Those between `// -----`, each with its offset. The rest of that line stays a comment."""
    start = 0
    for _, part in split_parts(text):
        end = start + len(part)
        yield (begin := max(0, start - len(SPLIT_MARKER))), text[begin:end]
        start = end + len(SPLIT_MARKER)


def diagnostics(document: Document, dialects: Dialects) -> Iterator[lsp.Diagnostic]:
    for failure in dialects.failures:
        yield diagnostic(document, *document.line(0), failure, is_warning=True)
    for start, text in parts(document.text):
        source, errors = Source(text, _NAME, dialects.context()), list[Error]()
        try:
            # A text that is being typed often has an error, for which the short way would read it twice.
            source.context._parse(source, by_shapes=False)
        except Error as error:
            errors = [error, *error.others]
        for found in (*errors, *source.take_warnings()):
            is_placed = found.file == _NAME
            offset = source.line_starts[(found.line or 1) - 1] + (found.column or 1) - 1 if is_placed else 0
            span = _marked(document, start + offset, found.message)
            yield diagnostic(document, *span, found.message, isinstance(found, Notice))


def _marked(document: Document, offset: int, message: str) -> tuple[int, int]:
    """The misspelt word, or else the token at the offset."""
    fix, token = misspelling(message), _TOKEN.match(document.text, offset)
    assert token
    return (fix and occurrence(fix[0], document.text, offset, document.line_at(offset)[1])) or token.span()
