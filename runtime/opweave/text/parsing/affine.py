"""Affine maps and integer sets."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from ...builtin.affine import AffineBuilder, AffineExpr, AffineMapAttr, AppliedMap, IntegerSetAttr
from ...ir.values import Value
from .cursor import DIGITS

if TYPE_CHECKING:
    from .data import DataParser
    from .parser import Parser


class _AffineParser:
    def __init__(self, p: DataParser, names: Mapping[str, AffineExpr]) -> None:
        self.p = p
        self.build = AffineBuilder(p.release.ordered_affine_terms)
        self.names = dict(names)

    def header(self) -> tuple[int, int]:
        """Declares the dimensions and the symbols, and gives their numbers."""
        p = self.p
        p.expect("(")
        dims = len(p.listed(lambda: self.declare(AffineExpr.dim(len(self.names))), ")"))
        if p.accept("["):
            p.listed(lambda: self.declare(AffineExpr.symbol(len(self.names) - dims)), "]")
        return dims, len(self.names) - dims

    def declare(self, meaning: AffineExpr) -> None:
        name = self.p.word()
        if self.names.setdefault(name, meaning) is not meaning:
            raise self.p.error(f"{name} is declared twice", self.p.position - 1)

    def name(self) -> AffineExpr:
        if self.p.peek() not in self.names:
            raise self.p.expected("a number, or a declared dimension or symbol")
        return self.names[self.p.word()]

    def sum(self) -> AffineExpr:
        total = self.product()
        while (sign := self.p.peek()) in ("+", "-"):
            self.p.position += 1
            term = self.product()
            total = self.build.add(total, term if sign == "+" else self.build.negate(term))
        return total

    def product(self) -> AffineExpr:
        p, lhs = self.p, self.operand()
        while (operator := p.peek()) in ("*", "floordiv", "ceildiv", "mod"):
            start = p.position
            p.position += 1
            rhs = self.operand()
            if not rhs.is_symbolic and (operator != "*" or not lhs.is_symbolic):
                raise p.error(f"this is not affine: {operator} needs an operand without dimensions", start)
            lhs = self.build.binary(operator, lhs, rhs)
        return lhs

    def operand(self) -> AffineExpr:
        p = self.p
        p.deeper()
        if p.accept("("):
            found = self.sum()
            p.expect(")")
        elif p.accept("-"):
            found = self.build.negate(self.operand())
        elif p.peek()[0] in DIGITS:
            found = AffineExpr.constant(p.integer(64))
        else:
            found = self.name()
        p.depth -= 1
        return found

    def constraint(self) -> tuple[AffineExpr, bool]:
        p, lhs = self.p, self.sum()
        relation = p.peek()
        if relation not in (">", "=", "<") or p.peek(1) != "=":
            raise p.expected("'>=', '<=' or '=='")
        p.position += 2
        rhs = self.sum()
        if relation == "<":
            lhs, rhs = rhs, lhs
        return self.build.add(lhs, self.build.negate(rhs)), relation == "="


class _OverValues(_AffineParser):
    """A value is a dimension, unless it first stands in `symbol(...)`."""

    p: Parser

    def __init__(self, p: Parser) -> None:
        super().__init__(p, {})
        self.dims: list[Value] = []
        self.symbols: list[Value] = []

    def name(self) -> AffineExpr:
        p = self.p
        if is_symbol := p.accept("symbol"):
            p.expect("(")
        token, value = p.peek(), p.operand()
        if is_symbol:
            p.expect(")")
        if token not in self.names:
            values, make = (self.symbols, AffineExpr.symbol) if is_symbol else (self.dims, AffineExpr.dim)
            self.names[token] = make(len(values))
            values.append(value)
        return self.names[token]


def parse_applied_map(p: Parser, single: bool) -> AppliedMap:
    reader = _OverValues(p)
    results = [] if not single and p.peek() in ("]", ")") else [reader.sum()]
    while results and not single and p.accept(","):
        results.append(reader.sum())
    return AppliedMap(AffineMapAttr(len(reader.dims), len(reader.symbols), results), reader.dims + reader.symbols)


def parse_expression(p: DataParser, names: Mapping[str, AffineExpr]) -> AffineExpr:
    return _AffineParser(p, names).sum()


def parse_bare_map(p: DataParser) -> AffineMapAttr:
    counts = (reader := _AffineParser(p, {})).header()
    p.expect("->")
    p.expect("(")
    return AffineMapAttr(*counts, p.listed(reader.sum, ")"))


def parse_affine_map(p: DataParser) -> AffineMapAttr:
    p.expect("<")
    found = parse_bare_map(p)
    p.expect(">")
    return found


def parse_integer_set(p: DataParser) -> IntegerSetAttr:
    p.expect("<")
    counts = (reader := _AffineParser(p, {})).header()
    p.expect(":")
    p.expect("(")
    constraints = p.listed(reader.constraint, ")")
    p.expect(">")
    return IntegerSetAttr(*counts, constraints)
