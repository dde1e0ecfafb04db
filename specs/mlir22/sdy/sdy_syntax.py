"""The parts of sdy's attributes in which words carry numbers: priorities (`p1`) and factors (`ij`, `z_2`)."""

from __future__ import annotations

import re
from collections.abc import Sequence

from opweave import Attribute, Parser, Printer, SymbolRefAttr

from . import sdy

Numbers = Sequence[int]
_LETTERS = "ijklmnopqrstuvwxyz"
_FACTOR = "z_[1-9][0-9]{0,17}|[i-z]"
_FACTOR_LISTS = ("reduction", "need_replication", "permutation", "blocked_propagation")


def parse_mesh(parser: Parser) -> Attribute:
    mesh: Attribute = parser.short(sdy.MeshAttr) if parser.accept("mesh") else SymbolRefAttr(parser.symbol())
    return mesh


def print_mesh(printer: Printer, mesh: Attribute) -> str:
    return f"mesh{printer.short(mesh)}" if isinstance(mesh, sdy.MeshAttr) else str(mesh)


def parse_dimension(parser: Parser) -> tuple[list[sdy.AxisRefAttr], bool, int | None]:
    items = parser.after("{").listed(lambda: None if parser.accept("?") else parser.short(sdy.AxisRefAttr), "}")
    if None in items[:-1]:
        raise parser.error("'?' can only come after all axes")
    priority = None
    if parser.at_word():
        if not re.fullmatch("p(0|[1-9][0-9]{0,18})", parser.peek()):
            raise parser.error("expected a priority such as p0")
        priority = int(parser.word()[1:])
    return [item for item in items if item is not None], None not in items, priority


def print_dimension(printer: Printer, axes: Sequence[sdy.AxisRefAttr], is_closed: bool, priority: int | None) -> str:
    items = [*map(printer.short, axes), *([] if is_closed else ["?"])]
    return "{" + ", ".join(items) + "}" + ("" if priority is None else f"p{priority}")


def factor_name(factor: int) -> str:
    return _LETTERS[factor] if factor < len(_LETTERS) else f"z_{factor - len(_LETTERS) + 1}"


def parse_product(parser: Parser) -> list[int]:
    if not re.fullmatch(f"(?:{_FACTOR})+", parser.peek()):
        raise parser.error("expected factors, which are named i to z and then z_1, z_2 and so on")
    return [_LETTERS.index(name[0]) + int(name[2:] or 0) for name in re.findall(_FACTOR, parser.word())]


def print_product(printer: Printer, factors: Numbers) -> str:
    return "".join(map(factor_name, factors))


def parse_mappings(parser: Parser) -> list[sdy.DimMappingAttr]:
    return parser.after("[").listed(lambda: sdy.DimMappingAttr(parse_product(parser)), "]")


def print_mappings(printer: Printer, mappings: Sequence[sdy.DimMappingAttr]) -> str:
    return f"[{', '.join(print_product(printer, mapping.factor_indices) for mapping in mappings)}]"


def parse_sizes(parser: Parser) -> list[int]:
    sizes: list[int] = []

    def size() -> None:
        parser.expect(factor_name(len(sizes)))
        parser.expect("=")
        sizes.append(parser.integer(32))

    if parser.accept("{"):
        parser.listed(size, "}")
    return sizes


def print_sizes(printer: Printer, sizes: Numbers) -> str:
    items = ", ".join(f"{factor_name(factor)}={size}" for factor, size in enumerate(sizes))
    return items and f" {{{items}}}"


def _factor_list(parser: Parser, keyword: str) -> list[int]:
    if not parser.accept(keyword):
        return []
    parser.expect("=")
    return parser.listed(lambda: parse_product(parser)[0], "}") if parser.accept("{") else []


def parse_factor_lists(parser: Parser) -> tuple[list[int], list[int], list[int], list[int]]:
    reduced, replicated, permuted, blocked = (_factor_list(parser, keyword) for keyword in _FACTOR_LISTS)
    return reduced, replicated, permuted, blocked


def print_factor_lists(
    printer: Printer, reduced: Numbers, replicated: Numbers, permuted: Numbers, blocked: Numbers
) -> str:
    lists = zip(_FACTOR_LISTS, (reduced, replicated, permuted, blocked))
    return "".join(f" {keyword}={{{', '.join(map(factor_name, factors))}}}" for keyword, factors in lists if factors)
