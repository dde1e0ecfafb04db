"""Quick fixes, from the reports that end in "did you mean"."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from lsprotocol import types as lsp

from opweave.support.hints import closest

from .document import Document

_HINT = re.compile(r"(.*); did you mean '([^']+)'\?", re.DOTALL)


def misspelling(message: str) -> tuple[str, str] | None:
    """The wrong word, and the one that was likely meant."""
    if (hint := _HINT.match(message)) is None:
        return None
    complaint, right = hint.groups()
    # What is no plain word is quoted, or has a sigil.
    words = re.findall(r"'([^'\s]+)'", complaint) or re.findall(r"[#!][\w$.-]+", complaint)
    if right.startswith("."):
        words = [f".{word}" for word in words[-1:]]
    elif right[0] not in "#!":
        words = [word.partition(".")[2] if word[0] in "#!" else word for word in words]
    wrong = closest(right, set(words) - {right, ""}, cutoff=0)
    return None if wrong is None else (wrong, right)


def occurrence(word: str, text: str, start: int, end: int) -> tuple[int, int] | None:
    """The first place of a whole word. One that is written as `$word` comes before any other."""
    pattern = re.escape(word) + r"(?!\w)"
    for before in (r"(?:(?<=\$)|(?<=\$\{))", "" if word[0] == "." else r"(?<!\w)"):
        if found := re.compile(before + pattern).search(text, start, end):
            return found.span()
    return None


def quick_fixes(document: Document, diagnostics: Sequence[lsp.Diagnostic]) -> Iterator[lsp.CodeAction]:
    """A diagnostic has one only while its range holds the wrong word."""
    for diagnostic in diagnostics:
        marked = document.text[document.offset(diagnostic.range.start) : document.offset(diagnostic.range.end)]
        if diagnostic.source == "opweave" and (fix := misspelling(diagnostic.message)) and fix[0] == marked:
            edit = lsp.WorkspaceEdit({document.uri: [lsp.TextEdit(diagnostic.range, fix[1])]})
            title = f"Change to '{fix[1]}'"
            yield lsp.CodeAction(title, lsp.CodeActionKind.QuickFix, [diagnostic], is_preferred=True, edit=edit)
