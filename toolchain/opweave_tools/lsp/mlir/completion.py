"""What may be typed at a place in an MLIR file."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from lsprotocol.types import CompletionItemKind as Kind

from opweave import Context

from ..replies import Choice
from .classes import class_named, enum_words, summary
from .structure import Name, Region, Structure

# In a line, what may stand before the name of an op.
_BEFORE_OP = re.compile(r"(?:^|[{}]|^\s*\^.*:)\s*(?:%[^=(){}\[\]]*=\s*)?\"?$")
_OPEN_BODY = re.compile(r"([#!][\w$.]+)<[^<>]*$")


def choices(
    structure: Structure, context: Context, start: int, before: str, typed: str, type_of: Callable[[Name], str]
) -> Iterator[Choice]:
    """For the word `typed`, which has the offset `start` and follows `before` in its line."""
    region, op = structure.place_of(start)
    sigil = typed[:1]
    if sigil == "%":
        yield from (Choice(name.text, Kind.Variable, type_of(name)) for name in _values(structure, region, start))
    elif sigil in ("^", "@", "#", "!"):
        tables = [region] if sigil == "^" else list(region.outwards())
        if before.endswith("::") and (outer := structure.name_at(start - 3)):
            tables = outer[0].op.regions if outer[0].op else []
        for text in (text for table in tables for text in table.names if text[0] == sigil):
            is_bare = sigil != "@" or re.fullmatch(r"@[A-Za-z_][\w$.]*", text, re.ASCII)
            yield Choice(text if is_bare else f'@"{text[1:]}"', Kind.Reference)
        if sigil in "#!":
            yield from _qualified(context, sigil, typed[1:])
    else:
        body = _OPEN_BODY.search(before)
        is_op = _BEFORE_OP.search(before)
        if is_op:
            yield from _qualified(context, "", typed)
            if "." not in typed and (default := context.dialect(region.default_dialect)):
                for name, member in default.ops.items():
                    if "." not in (short := name.partition(".")[2]):
                        yield Choice(short, Kind.Function, summary(member))
        elif cls := (body and class_named(context, body[1], "")) or (op and op.cls):
            yield from (Choice(word, Kind.EnumMember, field) for word, field in enum_words(cls) if word != '""')


def _values(structure: Structure, region: Region, offset: int) -> Iterator[Name]:
    """Those that are defined before the offset, and not outside an isolated op. The nearest comes first."""
    homes: set[object] = {structure.place_of(offset)[1]}
    for outer in region.outwards():
        homes |= {outer, outer.holder}
        if outer.holder and outer.holder.has_trait("isolated"):
            break
    for name in reversed(structure.names):
        defined_at = name.op.end if name.op and name.results is not None else name.span[1]
        if name.text[0] == "%" and name.home in homes and defined_at < offset <= name.home.end:
            yield name


def _qualified(context: Context, sigil: str, typed: str) -> Iterator[Choice]:
    """The dialects, and after a dot the members of one. Importing them all would take seconds."""
    prefix, dot, _ = typed.partition(".")
    if not dot:
        yield from (Choice(sigil + name, Kind.Module) for name in sorted(context._loaders))
    elif (dialect := context.dialect(prefix)) is not None:
        members = dialect.ops if not sigil else dialect.types if sigil == "!" else dialect.attributes
        for cls in members.values():
            yield Choice(sigil + cls.NAME, Kind.Class if sigil else Kind.Function, summary(cls))
