"""The protocol's records, made from offsets and text."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from lsprotocol import types as lsp

from .document import Document


class Choice(NamedTuple):
    word: str
    kind: lsp.CompletionItemKind
    detail: str | None = None


def completions(document: Document, start: int, end: int, choices: Iterable[Choice]) -> lsp.CompletionList:
    """Each replaces the text from `start` to `end`, since editors differ in what they take for a word."""
    span, first = document.range(start, end), dict[str, Choice]()
    for choice in choices:
        first.setdefault(choice.word, choice)
    items = [
        lsp.CompletionItem(word, kind=kind, detail=detail or None, text_edit=lsp.TextEdit(span, word))
        for word, kind, detail in first.values()
    ]
    return lsp.CompletionList(items=items, is_incomplete=False)


def hover(document: Document, start: int, end: int, *paragraphs: str) -> lsp.Hover:
    text = "\n\n".join(filter(None, paragraphs))
    return lsp.Hover(lsp.MarkupContent(lsp.MarkupKind.Markdown, text), document.range(start, end))


def code(text: str, language: str = "mlir") -> str:
    return f"```{language}\n{text}\n```"


def diagnostic(document: Document, start: int, end: int, message: str, is_warning: bool = False) -> lsp.Diagnostic:
    severity = lsp.DiagnosticSeverity.Warning if is_warning else lsp.DiagnosticSeverity.Error
    # A message may quote bytes that are no text.
    message = message.encode("utf-8", "replace").decode()
    return lsp.Diagnostic(document.range(start, end), message, severity, source="opweave")
