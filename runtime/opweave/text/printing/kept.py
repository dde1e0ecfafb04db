"""The text of an op that is kept as it was written, with today's names in its holes."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, assert_never

from ...builtin.unknown import piece_text
from ...ir.kept import Hole, KeptOp

if TYPE_CHECKING:
    from .printer import Printer

_IN_NAMES = r"[\w$.-]"


def kept_text(p: Printer, op: KeptOp) -> str:
    if p.must_read_back:
        op._verify()
    texts = []
    for piece in op._properties.pieces:
        if isinstance(piece, Hole):
            texts.append(_hole_text(p, op, piece))
        else:
            texts.append(piece.replace("\n", p.newline()) if isinstance(piece, str) else piece_text(piece, p))
    # A name may have lost its quotes, or a number become a word, and would then run into what follows.
    for position, (piece, following) in enumerate(zip(op._properties.pieces, texts[1:])):
        if (
            not isinstance(piece, str)
            and re.fullmatch(_IN_NAMES, following[:1])
            and re.fullmatch(_IN_NAMES, texts[position][-1:])
        ):
            texts[position] += " " * (not following.startswith("->") and texts[position][0] in "%^@")
    return "".join(texts)


def _hole_text(p: Printer, op: KeptOp, hole: Hole) -> str:
    match hole.role:
        case "operand":
            return op._operands[hole.position]._name if hole.position < len(op._operands) else "%<erased>"
        case "successor":
            return op._successors[hole.position]._name if hole.position < len(op._successors) else "^<erased>"
        case "region":
            region, named = op._regions[hole.position], op._properties.argument_counts[hole.position]
            is_named = 0 < named == len(region.arguments)
            return p.region(region, arguments=not is_named, filled=is_named)
        case "argument" | "location":
            if hole.position >= len(arguments := op._regions[hole.region].arguments):
                return "%<erased>" * (hole.role == "argument")
            argument = arguments[hole.position]
            return argument._name if hole.role == "argument" else p.location_of(argument)
        case _:
            assert_never(hole.role)
