"""Tries whether a text reads back, for the few syntaxes that the generator cannot vouch for."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from ..definitions.dialect import DialectDefined
from ..definitions.functions import frozen
from ..ir.blocks import Block, Region
from ..ir.builder import entered
from ..ir.operation import Operation
from ..ir.values import Value
from ..support import above
from ..support.errors import Error
from ..support.interned import bottom_up
from ..support.release import Release
from .parsing.lexer import END, tokenize
from .parsing.parser import Parser
from .parsing.source import Source
from .printing.printer import Printer
from .printing.text import TextPrinter


class _Outliner(Printer):
    """What a region holds has no bearing on the text around it."""

    # The keys that the syntax leaves out on purpose.
    hidden: Collection[str] = ()

    def attribute_dict(self, op: Operation, shown: Collection[str] = (), *others: Any, **named: Any) -> str:
        self.hidden = {*shown} - {*op._shown}
        return super().attribute_dict(op, shown, *others, **named)

    def _region(self, region: Region, default_dialect: str, arguments: bool, filled: bool, implicit: str) -> str:
        return '{ "x.y"() : () -> () }' if region._blocks else "{}"


def op_reads_back(op: Operation, following: str, release: Release) -> bool:
    """Whether its custom form gives this op again, and leaves alone the text that follows it."""
    printer = _Outliner(release, generic=False, debuginfo=False, use_aliases=False)
    text = "".join(printer.with_data(printer.complete(op.NAME + (op._print(printer) or ""))))
    if "<outside>" in text:
        return True
    p = Parser(Source(f"{text}\n{following}", "", above.context_beside(op)))
    twins = {value: Value(value.type, Block()) for value in op._operands}
    p.values.update({value._name.removesuffix("#0"): twin for value, twin in twins.items()})
    p.op_class, p.position, p.result_count, builder = type(op), 1, len(op._results), entered.set(None)
    rest = len(tokenize(following))

    def read(p: Parser) -> Any:
        found = op._parse(p)
        is_in_step = p.tokens[0] == op.NAME and p.tokens.index(END) - p.position == rest
        p.position = p.tokens.index(END)
        return found if is_in_step else None

    try:
        again = p.whole(read)
    except Error:
        return False
    finally:
        entered.reset(builder)
    if again is None or again._operands != [twins[value] for value in op._operands]:
        return False
    kept = again._defaults | again._attributes
    # Any other is one that the syntax, or its hook, leaves out on purpose.
    keys = [key for key in op._attributes if key in text or (key in op._fields_by_key and key not in printer.hidden)]
    wanted = {key: op._attributes[key] for key in keys}
    return _sizes(again) == _sizes(op) and all(_is_same(kept.get(key), held) for key, held in wanted.items())


def _sizes(op: Operation) -> list[int]:
    return [*(op._segments if op._operand_layout.segmented else ()), len(op._results), len(op._successors)]


def _is_same(first: Any, second: Any) -> bool:
    """Distinct attributes, resources and named types are made anew by each reading."""
    if isinstance(first, tuple) and isinstance(second, tuple):
        return len(first) == len(second) and all(map(_is_same, first, second))
    return bool(first == second) or (type(first) is type(second) and str(first) == str(second))


def require_read_back(item: DialectDefined) -> None:
    """A type or attribute has no generic form to fall back on, so one that its syntax cannot give does not exist."""
    dialects = {part._dialect: None for part in bottom_up(item) if isinstance(part, DialectDefined)}
    context = above.context_for_dialects(dialects)
    text = TextPrinter(context.release).text[item]
    try:
        again = context.parse_type(text) if item.SIGIL == "!" else context.parse_attribute(text)
    except Error as error:
        raise Error(
            f"{item.SIGIL}{item.NAME} cannot have these parameters: {text} is refused ({error.message})"
        ) from None
    if not isinstance(again, type(item)) or not _is_same(frozen(again._parameters()), frozen(item._parameters())):
        raise Error(f"{item.SIGIL}{item.NAME} cannot have these parameters: {text} is read with others")
