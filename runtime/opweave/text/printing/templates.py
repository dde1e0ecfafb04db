"""The short way for ops that were read by their shape: the line of a stand-in, with the names filled in."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ...ir.operation import Operation
from ...ir.stand_ins import by_shape_alone, stand_in

if TYPE_CHECKING:
    from .printer import Printer

# Gives the line of an op, without its indent and location; None if an edit has given the op another shape.
Template = Callable[[Operation], "str | None"]
# With the `#` of a result number, which not every syntax can show.
_HOLE = r"\x01(\d+)#\x01"


def no_template(op: Operation) -> None:
    return None


def template_of(p: Printer, op: Operation) -> Template:
    """For the ops that share this one's dictionary of attributes."""
    stencils = [region._stencil for region in op._regions]
    if len(stencils) > 1 or None in stencils:
        return no_template
    twin = stand_in(op, stencils)
    named: list[Any] = [*twin._results, *twin._operands, *twin._successors]
    if len(op._results) > 1 or len(set(named)) < len(named):
        return no_template
    for number, item in enumerate(named):
        item._name = f"\x01{number}#\x01"
    rest = None if p.all_generic else by_shape_alone(lambda: twin._print(p))
    if rest is not None:
        line: str | None = p.op_names[p.default_dialect][type(op)] + rest
    elif p.all_generic or type(op)._print is Operation._print:
        line = by_shape_alone(lambda: "".join(p.without_syntax(twin)))
    else:
        return no_template
    if line is None or "\n" in line:
        return no_template
    pieces = re.split(_HOLE, f"{named[0]._name} = {line}" if op._results else line)
    texts, order = pieces[::2], list(map(int, pieces[1::2]))
    if any("\x01" in text for text in texts):
        return no_template
    is_usual = order == list(range(len(named))) and not op._successors and op.NAME and not op._operand_layout.segmented
    return (is_usual and not stencils and _unrolled(op, texts)) or _general(op, texts, order)


def _general(model: Operation, texts: list[str], order: list[int]) -> Template:
    def facts(op: Operation) -> tuple[Any, ...]:
        segments = op._segments if op._operand_layout.segmented else ()
        stencils = op._regions and [region._stencil for region in op._regions]
        return op.name, len(op._results), len(op._successors), segments, stencils, getattr(op, "_properties", None)

    wanted, types = facts(model), [value.type for value in (*model._results, *model._operands)]
    pattern = "%s".join([text.replace("%", "%%") for text in texts])

    def fill(op: Operation) -> str | None:
        named: list[Any] = op._results + op._operands
        if [value.type for value in named] != types or facts(op) != wanted:
            return None
        named += op._successors
        return pattern % tuple([named[number]._name for number in order]) if len(set(named)) == len(named) else None

    return fill


def _unrolled(model: Operation, texts: list[str]) -> Template | None:
    """For the commonest counts, where it is three times as fast."""
    count = len(model._operands)
    first, second, third, fourth, fifth, *_ = [*texts, "", "", "", ""]
    type_a, type_b, type_c, type_d, *_ = [value.type for value in (*model._results, *model._operands)] + [None] * 4

    def fill_one(op: Operation) -> str | None:
        if len(op._operands) == count:
            [a] = op._operands or op._results
            if a.type is type_a:
                return f"{first}{a._name}{second}"
        return None

    def fill_two(op: Operation) -> str | None:
        if len(op._operands) == count:
            a, b = op._results + op._operands
            if a.type is type_a and b.type is type_b and a is not b:
                return f"{first}{a._name}{second}{b._name}{third}"
        return None

    def fill_three(op: Operation) -> str | None:
        if len(op._operands) == count:
            a, b, c = op._results + op._operands
            if a.type is type_a and b.type is type_b and c.type is type_c and a is not b is not c is not a:
                return f"{first}{a._name}{second}{b._name}{third}{c._name}{fourth}"
        return None

    def fill_four(op: Operation) -> str | None:
        if len(op._operands) == count:
            a, b, c, d = op._results + op._operands
            if (
                a.type is type_a
                and b.type is type_b
                and c.type is type_c
                and d.type is type_d
                and len({a, b, c, d}) == 4
            ):
                return f"{first}{a._name}{second}{b._name}{third}{c._name}{fourth}{d._name}{fifth}"
        return None

    return {1: fill_one, 2: fill_two, 3: fill_three, 4: fill_four}.get(len(texts) - 1)
