"""Cuts a log of passes, as `--mlir-print-ir-after-all` writes it, into its stages."""

from __future__ import annotations

import re
from typing import NamedTuple

from .reading import Input

_HEADER = re.compile(r"^// (?:-----//|\*\*\*) IR Dump ((?:Before|After) .*?) (?://----- //|\*\*\*)[ \t]*$", re.M)
_OP_START = re.compile(r"^(?![#!]|//)\S", re.M)
# A blank line ends a dump, unless the op or its resources go on. Diagnostics or the tool's output may follow.
_DUMP_END = re.compile(r"\n\n(?![\s}^]|\{-#|#loc)")


class Stage(NamedTuple):
    # From 1.
    number: int
    title: str
    source: Input

    @property
    def is_module(self) -> bool:
        """If not, the module that it is read into is no part of it."""
        text = str(self.source.content)
        start = _OP_START.search(text)
        return start is None or re.match(r'"?(builtin\.)?module\b(?!\.)', text[start.start() :][:20]) is not None


def stages_of(log: Input) -> list[Stage]:
    """None if it is no log."""
    if isinstance(log.content, bytes) or " IR Dump " not in log.content:
        return []
    before, *parts = _HEADER.split(log.content)
    stages, offset = list[Stage](), before.count("\n")
    for number, (title, text) in enumerate(zip(parts[::2], parts[1::2]), 1):
        start = _OP_START.search(text)
        end = start and _DUMP_END.search(text, start.start())
        stages.append(Stage(number, title, Input(log.name, text[: end.start()] if end else text, offset)))
        offset += text.count("\n")
    return stages
