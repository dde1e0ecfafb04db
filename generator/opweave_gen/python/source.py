"""The unformatted text of a module, in the pieces in which black takes it."""

from __future__ import annotations

import textwrap
from itertools import groupby
from typing import NamedTuple

from .macros import spell
from .plans import Class, Constant, Method, Part

SEPARATOR = "\n\n"


class Source(NamedTuple):
    """One class, function or run of constants. The methods of a class stand apart, and are not indented."""

    head: str
    methods: tuple[str, ...] = ()

    def __str__(self) -> str:
        indented = (textwrap.indent(method, "    ") for method in self.methods)
        return "\n\n".join([self.head, *indented]) + "\n"


def _source(part: Part) -> Source:
    if not isinstance(part, Class):
        return Source(spell(part))
    declarations = tuple(member for member in part.members if not isinstance(member, Method))
    methods = tuple(spell(member) for member in part.members if isinstance(member, Method))
    return Source(spell(part.changed(members=declarations)), methods)


def sources(parts: list[Part]) -> list[Source]:
    found: list[Source] = []
    for are_constants, group in groupby(parts, lambda part: isinstance(part, Constant)):
        run = list(group)
        found += [Source("\n".join(map(spell, run)))] if are_constants else map(_source, run)
    return found
