"""The text of an encoding, whose map has names of its own and a type beside each result."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from opweave import AffineExpr, AffineMapAttr, Attribute, Error, IntegerAttr, Parser, Printer

from .sparse_tensor_levels import Level
from .sparse_tensor_maps import inverse, or_identity

_KEYS = ("map", "posWidth", "crdWidth", "explicitVal", "implicitVal")


def _level_type(parser: Parser) -> int:
    format, n, m = parser.word(), 0, 0
    if format == "structured":
        n = parser.after("[").integer()
        m = parser.after(",").integer()
        parser.expect("]")
    properties = parser.listed(parser.word, ")") if parser.accept("(") else []
    try:
        return Level(format, tuple(properties), n, m).bits()
    except Error as error:
        raise parser.error(error.message) from None


class _MapReader:
    """Reads `[s]{l}(d = l : slice) -> (l = d : dense)`, in which only the dimensions and the levels are needed."""

    def __init__(self, parser: Parser) -> None:
        self.parser = parser
        self.symbols: dict[str, AffineExpr] = {}
        self.levels: dict[str, AffineExpr] = {}
        self.dims: dict[str, AffineExpr] = {}
        self.to_dims: list[AffineExpr] = []
        self.to_levels: list[AffineExpr] = []
        self.slices: list[Attribute | None] = []
        if parser.accept("["):
            parser.listed(lambda: self.declare(self.symbols, AffineExpr.symbol(len(self.symbols))), "]")
        if parser.accept("{"):
            parser.listed(lambda: self.declare(self.levels, AffineExpr.dim(len(self.levels))), "}")
        parser.after("(").listed(self.dimension, ")")
        parser.expect("->")
        self.lvl_types = parser.after("(").listed(self.level, ")")
        if len(self.lvl_types) < len(self.levels):
            raise parser.error(f"this map declares {len(self.levels)} levels, but has {len(self.lvl_types)}")

    def declare(self, names: dict[str, AffineExpr], meaning: AffineExpr) -> None:
        if any(self.parser.peek() in known for known in (self.symbols, self.levels, self.dims)):
            raise self.parser.error(f"{self.parser.peek()} is declared twice")
        names[self.parser.word()] = meaning

    def dimension(self) -> None:
        self.declare(self.dims, AffineExpr.dim(len(self.dims)))
        if self.parser.accept("="):
            self.to_dims.append(self.parser.affine_expr(self.levels | self.symbols))
        self.slices.append(self.parser.attribute() if self.parser.accept(":") else None)

    def level(self) -> int:
        if self.levels:
            if self.levels.get(self.parser.peek()) is not AffineExpr.dim(len(self.to_levels)):
                raise self.parser.error("expected the levels that were declared, in their order")
            self.parser.word()
            self.parser.expect("=")
        self.to_levels.append(self.parser.affine_expr(self.dims | self.symbols))
        self.parser.expect(":")
        return _level_type(self.parser)

    def maps(self) -> tuple[AffineMapAttr, AffineMapAttr | None]:
        to_levels = AffineMapAttr(len(self.dims), len(self.symbols), self.to_levels)
        if self.to_dims:
            return to_levels, AffineMapAttr(len(self.to_levels), len(self.symbols), self.to_dims)
        return to_levels, inverse(to_levels)

    def dim_slices(self) -> list[Attribute]:
        """One for each dimension, or none at all."""
        from .sparse_tensor import SparseTensorDimSliceAttr

        if self.slices.count(None) == len(self.slices):
            return []
        return [SparseTensorDimSliceAttr(0, -1, 1) if part is None else part for part in self.slices]


def _width(parser: Parser) -> int:
    width = parser.attribute()
    if not isinstance(width, IntegerAttr):
        raise parser.error(f"expected a number of bits, not {width}")
    return width.value


def parse_encoding(parser: Parser) -> tuple[Any, ...]:
    found: dict[str, Any] = {}
    parser.expect("<")
    parser.expect("{")
    while parser.peek() != "}":
        if parser.peek() not in _KEYS:
            raise parser.error(f"expected one of {', '.join(_KEYS)}")
        key = parser.word()
        if key == "map" and key in found:
            raise parser.error("an encoding has only one map")
        parser.expect("=")
        found[key] = _MapReader(parser) if key == "map" else _width(parser) if "Width" in key else parser.attribute()
        if not parser.accept(","):
            break
    parser.expect("}")
    parser.expect(">")
    if "map" not in found:
        raise parser.error("an encoding needs a map")
    reader, widths = found["map"], [found.get("posWidth", 0), found.get("crdWidth", 0)]
    numbers = found.get("explicitVal"), found.get("implicitVal")
    return reader.lvl_types, *reader.maps(), *widths, *numbers, reader.dim_slices()


def print_encoding(
    printer: Printer,
    lvl_types: Sequence[int],
    dim_to_lvl: AffineMapAttr | None,
    lvl_to_dim: AffineMapAttr | None,
    pos_width: int,
    crd_width: int,
    explicit_val: Attribute | None,
    implicit_val: Attribute | None,
    dim_slices: Sequence[Attribute],
) -> str:
    to_levels = or_identity(dim_to_lvl, len(lvl_types))
    symbols = f"[{', '.join(f's{n}' for n in range(to_levels.symbols))}]" if to_levels.symbols else ""
    dims = [f"d{n} : {printer.text[dim_slices[n]]}" if dim_slices else f"d{n}" for n in range(to_levels.dims)]
    levels = [f"{level} : {Level.from_bits(bits)}" for level, bits in zip(to_levels.results, lvl_types)]
    numbers = [None if number is None else printer.text[number] for number in (explicit_val, implicit_val)]
    values = [f"{symbols}({', '.join(dims)}) -> ({', '.join(levels)})", pos_width, crd_width, *numbers]
    return "<{ " + ", ".join(f"{key} = {value}" for key, value in zip(_KEYS, values) if value) + " }>"
