"""The edits that give a value, a block, a symbol or an alias another name."""

from __future__ import annotations

import re

from lsprotocol import types as lsp

from opweave import Error
from opweave.support.strings import quote

from ..document import Document
from .scanning import SUFFIX, WORD
from .structure import Name, Structure

# The parser reads `#a.b` as an attribute of a dialect.
_ALIAS = r"[A-Za-z$_-][\w$-]*"


def rename(document: Document, structure: Structure, name: Name, wanted: str) -> lsp.WorkspaceEdit:
    """`wanted` may have the sigil or not. Raises `Error` if it is no name, or is taken."""
    sigil = name.text[0]
    bare = wanted.removeprefix(sigil)
    if sigil == "@":
        bare = bare.strip('"')
    if not re.fullmatch({"@": ".+", "#": _ALIAS, "!": _ALIAS}.get(sigil, SUFFIX), bare, re.ASCII):
        raise Error(f"'{wanted}' cannot be the name of {name.text}")
    for other in structure.names:
        if other is not name and other.text == sigil + bare and _clash(name, other):
            raise Error(f"{other.text} is taken, on line {document.position(other.span[0]).line + 1}")
    written = sigil + (quote(bare) if sigil == "@" and not re.fullmatch(WORD, bare, re.ASCII) else bare)
    edits = [
        # The generic form defines a symbol with a string.
        lsp.TextEdit(document.range(start, end), quote(bare) if document.text[start] == '"' else written)
        for start, end in sorted([name.span, *name.uses])
    ]
    return lsp.WorkspaceEdit({document.uri: edits})


def _clash(first: Name, second: Name) -> bool:
    """A value is also in sight in the regions inside its own."""
    if first.text[0] != "%":
        return first.home is second.home
    return first.home.start < second.home.end and second.home.start < first.home.end
