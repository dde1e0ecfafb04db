"""Affine maps and integer sets."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...builtin.affine import AffineBuilder, AffineExpr, AffineMapAttr, IntegerSetAttr
from .cursor import DIGITS

if TYPE_CHECKING:
    from .data import DataParser


class _AffineParser:
    """Reads the dimensions and symbols as it is made."""

    def __init__(self, p: DataParser) -> None:
        self.p = p
        self.build = AffineBuilder(p.release.ordered_affine_terms)
        self.names: dict[str, AffineExpr] = {}
        p.expect("(")
        self.dims = len(p.listed(lambda: self.declare(AffineExpr.dim(len(self.names))), ")"))
        if p.accept("["):
            p.listed(lambda: self.declare(AffineExpr.symbol(len(self.names) - self.dims)), "]")
        self.symbols = len(self.names) - self.dims

    def declare(self, meaning: AffineExpr) -> None:
        name = self.p.word()
        if self.names.setdefault(name, meaning) is not meaning:
            raise self.p.error(f"{name} is declared twice", self.p.position - 1)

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
            if operator == "*":
                lhs = self.build.multiply(lhs, rhs)
            else:
                lhs = self.build.modulo(lhs, rhs) if operator == "mod" else self.build.divide(operator, lhs, rhs)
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
        elif p.peek() in self.names:
            found = self.names[p.word()]
        else:
            raise p.expected("a number, or a declared dimension or symbol")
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


def parse_bare_map(p: DataParser) -> AffineMapAttr:
    reader = _AffineParser(p)
    p.expect("->")
    p.expect("(")
    return AffineMapAttr(reader.dims, reader.symbols, p.listed(reader.sum, ")"))


def parse_affine_map(p: DataParser) -> AffineMapAttr:
    p.expect("<")
    found = parse_bare_map(p)
    p.expect(">")
    return found


def parse_integer_set(p: DataParser) -> IntegerSetAttr:
    p.expect("<")
    reader = _AffineParser(p)
    p.expect(":")
    p.expect("(")
    constraints = p.listed(reader.constraint, ")")
    p.expect(">")
    return IntegerSetAttr(reader.dims, reader.symbols, constraints)
