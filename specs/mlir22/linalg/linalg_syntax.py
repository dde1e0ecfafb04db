"""The dictionaries of loop nests, and the two forms of the bodies of `linalg.map` and `linalg.reduce`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from opweave import (
    ArrayAttr,
    Attribute,
    Builder,
    DictionaryAttr,
    Error,
    Operation,
    Parser,
    Printer,
    Region,
    StringAttr,
    Type,
    UnregisteredOp,
    Value,
)
from opweave.queries import element_of

from .linalg import IteratorType, IteratorTypeAttr, YieldOp
from .linalg_maps import MEMOIZED

_IN_HEADER = ("doc", "indexing_maps", "library_call")


def other_attributes(
    attributes: Mapping[str, Attribute] | DictionaryAttr | None, shown: Iterable[str]
) -> DictionaryAttr | None:
    hidden = {MEMOIZED, *shown}
    others = {key: value for key, value in (attributes or {}).items() if key not in hidden}
    return DictionaryAttr(others) if others else None


def joined_entries(dictionaries: Sequence[DictionaryAttr | None]) -> dict[str, Attribute]:
    entries: dict[str, Attribute] = {}
    for dictionary in dictionaries:
        for key, value in () if dictionary is None else dictionary.items():
            if key in entries:
                raise Error(f"the attribute '{key}' is given twice")
            entries[key] = value
    return entries


def generic_header(attributes: Mapping[str, Attribute], iterators: Sequence[object]) -> DictionaryAttr:
    """The first dictionary of a `linalg.generic`, in which the iterator types are strings."""
    return _header(tuple(map(attributes.get, _IN_HEADER)), tuple(iterators))


@lru_cache(maxsize=256)
def _header(stated: tuple[Attribute | None, ...], iterators: tuple[object, ...]) -> DictionaryAttr:
    entries = {key: value for key, value in zip(_IN_HEADER, stated) if value is not None}
    return DictionaryAttr(entries | {"iterator_types": ArrayAttr([StringAttr(str(item)) for item in iterators])})


@lru_cache(maxsize=256)
def with_iterators(header: DictionaryAttr) -> DictionaryAttr:
    """The same with the iterator types as they are stored."""
    stored: dict[Attribute, Attribute] = {StringAttr(case.name): IteratorTypeAttr(case) for case in IteratorType}
    names = header.get("iterator_types")
    if not isinstance(names, ArrayAttr) or not all(name in stored for name in names):
        raise Error('expected iterator_types, with "parallel" or "reduction" for each loop')
    return DictionaryAttr(dict(header.items()) | {"iterator_types": ArrayAttr([stored[name] for name in names])})


def _passed(arguments: Sequence[Value], reduces: bool) -> tuple[Value, ...]:
    """The operands of the op in the short form. Only a reduction passes its output, and does so first."""
    return (*arguments[-1:], *arguments[:-1]) if reduces else tuple(arguments[:-1])


def sole_op(body: Region, reduces: bool) -> Operation | None:
    """The op that the short form names, if that gives the whole body back."""
    if len(ops := body.operations) != 2:
        return None
    op, last = ops
    if not op.operands or op.operands != _passed(body.arguments, reduces) or op.regions or last.attributes:
        return None
    is_word = op.name.isascii() and op.name.replace(".", "_").isidentifier() and op.name.find(".") > 0
    has_properties = isinstance(op, UnregisteredOp) and op.properties is not None
    return op if len(op.results) == 1 and last.operands == op.results and is_word and not has_properties else None


def parse_op_name(parser: Parser) -> str:
    """Unlike `.word` in a syntax, this takes no quotes."""
    return parser.word()


def print_op_name(printer: Printer, name: str | None) -> str | None:
    return name


def entries_of(op: Operation | None) -> DictionaryAttr | None:
    if op is None:
        return None
    is_plain = str(op.attributes.get("fastmath")) == "#arith.fastmath<none>"
    return other_attributes(op.attributes, ["fastmath"] if is_plain else [])


def _parse_body(parser: Parser, name: str | None, entries: Any, types: Sequence[Type], reduces: bool) -> Region:
    def argument() -> Value:
        value: Value = parser.argument()
        value.type = parser.after(":").type()
        parser.attribute_dict()
        parser.trailing_location(value)
        return value

    if name is None:
        return parser.region(parser.after("(").listed(argument, ")"))
    if not types:
        raise parser.error("expected operands for the op of the body")
    region = Region()
    block = region.add_block(list(map(element_of, types)))
    operands, attributes = _passed(block.arguments, reduces), dict(entries.items()) if entries else None
    with Builder(block):
        try:
            op = parser.context.create(name, operands, [block.arguments[-1].type], attributes=attributes)
        except Error as error:
            raise parser.refuse(error.message) from None
        parser.implicit(YieldOp(parser.implicit(op).results))
    return region


def print_mapper(printer: Printer, body: Region, name: str | None, entries: Any, inputs: Any, init: Any) -> str:
    if name is not None:
        return ""
    arguments = [f"{printer.names([a])}: {printer.text[a.type]}{printer.location_of(a)}" for a in body.arguments]
    return f"{printer.newline()}({', '.join(arguments)}) {printer.region(body, False)}".replace("\n", "\n  ")


def parse_mapper(parser: Parser, name: str | None, entries: Any, inputs: Sequence[Type], init: Type) -> Region:
    return _parse_body(parser, name, entries, [*inputs, init], False)


def parse_combiner(
    parser: Parser, name: str | None, entries: Any, inputs: Sequence[Type], inits: Sequence[Type]
) -> Region:
    return _parse_body(parser, name, entries, [*inputs, *inits], True)


def print_combiner(printer: Printer, body: Region, name: str | None, entries: Any, inputs: Any, inits: Any) -> str:
    return print_mapper(printer, body, name, entries, inputs, inits)
