"""Affine expressions, maps and sets, simplified as they are built in the way that MLIR does."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from ..ir.values import Value
from ..support.arguments import items, require, truth, whole, wrong
from ..support.errors import Error
from ..support.interned import Attribute, Interned, bottom_up
from ..support.limits import ATTRIBUTE_DEPTH

if TYPE_CHECKING:
    from ..text.printing.text import TextPrinter


_MOST_NAMES = 2**20
# For "dim" and for "symbol", the text of each.
Names = dict[str, list[str]] | None


class AffineExpr(Interned):
    """`kind` is "dim", "symbol" or "constant", with a `value`; or an operator, with `lhs` and `rhs`."""

    __slots__ = PARAMETERS = ("kind", "value", "lhs", "rhs", "is_symbolic", "_divisor", "_depth")
    kind: str
    value: int
    lhs: AffineExpr
    rhs: AffineExpr
    # It depends on no dimension.
    is_symbolic: bool
    # The largest number that is known to divide it.
    _divisor: int
    _depth: int

    @classmethod
    def dim(cls, position: int) -> Self:
        return cls._intern("dim", whole(position, "position", 0, _MOST_NAMES), None, None, False, 1, 0)

    @classmethod
    def symbol(cls, position: int) -> Self:
        return cls._intern("symbol", whole(position, "position", 0, _MOST_NAMES), None, None, True, 1, 0)

    @classmethod
    def constant(cls, value: int) -> Self:
        value = whole(value, "value", -(2**63), 2**63 - 1)
        return cls._intern("constant", value, None, None, True, abs(value), 0)

    def __add__(self, other: AffineExpr | int) -> AffineExpr:
        return _ORDERED.add(self, _expression(other))

    def __sub__(self, other: AffineExpr | int) -> AffineExpr:
        return self + _expression(other) * -1

    def __mul__(self, other: AffineExpr | int) -> AffineExpr:
        return _ORDERED.multiply(self, _expression(other))

    def __floordiv__(self, other: AffineExpr | int) -> AffineExpr:
        return _ORDERED.divide("floordiv", self, _expression(other))

    def __mod__(self, other: AffineExpr | int) -> AffineExpr:
        return _ORDERED.modulo(self, _expression(other))

    def ceildiv(self, other: AffineExpr | int) -> AffineExpr:
        return _ORDERED.divide("ceildiv", self, _expression(other))

    def __neg__(self) -> AffineExpr:
        return self * -1

    def __radd__(self, other: int) -> AffineExpr:
        return _expression(other) + self

    def __rsub__(self, other: int) -> AffineExpr:
        return _expression(other) - self

    def __rmul__(self, other: int) -> AffineExpr:
        return _expression(other) * self

    def __rfloordiv__(self, other: int) -> AffineExpr:
        return _expression(other) // self

    def __rmod__(self, other: int) -> AffineExpr:
        return _expression(other) % self

    def substitute(self, dims: Iterable[AffineExpr | int] = (), symbols: Iterable[AffineExpr | int] = ()) -> AffineExpr:
        """With these in place of its first dimensions and symbols, and simplified."""
        given = {"dim": items(dims, "dims"), "symbol": items(symbols, "symbols"), "constant": ()}
        done: dict[Any, AffineExpr] = {}
        for part in self._parts():
            if part._depth:
                done[part] = _ORDERED.binary(part.kind, done[part.lhs], done[part.rhs])
            else:
                known = given[part.kind]
                done[part] = _expression(known[part.value]) if 0 <= part.value < len(known) else part
        return done[self]

    @property
    def used_dims(self) -> frozenset[int]:
        """The positions of the dimensions in it."""
        return frozenset([part.value for part in self._parts() if part.kind == "dim"])

    def _parts(self) -> list[Any]:
        return list(bottom_up(self)) if self._depth else [self]

    def _constant_rhs(self, kind: str) -> int | None:
        return self.rhs.value if self.kind == kind and self.rhs.kind == "constant" else None

    def _spell(self, p: TextPrinter) -> str:
        return self._text(False)

    def _text(self, tight: bool, names: Names = None) -> str:
        if not self._depth:
            if names is not None and self.kind != "constant":
                return names[self.kind][self.value]
            return {"dim": "d", "symbol": "s", "constant": ""}[self.kind] + str(self.value)
        if self._constant_rhs("*") == -1:
            text = "-" + self.lhs._text(True, names)
        elif self.kind != "+":
            text = f"{self.lhs._text(True, names)} {self.kind} {self.rhs._text(True, names)}"
        else:
            text = self.lhs._text(False, names) + self.rhs._as_later_term(names)
        return f"({text})" if tight else text

    def _as_later_term(self, names: Names) -> str:
        factor = self._constant_rhs("*") or 0
        if factor == -1:
            return " - " + self.lhs._text(self.lhs.kind == "+", names)
        if factor < -1:
            return f" - {self.lhs._text(True, names)} * {-factor}"
        if self.kind == "constant" and self.value < 0:
            return f" - {-self.value}"
        return " + " + self._text(False, names)


def _expression(item: AffineExpr | int) -> AffineExpr:
    if not isinstance(item, AffineExpr) and not hasattr(type(item), "__index__"):
        raise wrong("expression", "an AffineExpr or an integer", item)
    return item if isinstance(item, AffineExpr) else AffineExpr.constant(item)


def _check_affine(expression: AffineExpr, dims: int, symbols: int) -> None:
    for part in expression._parts():
        if part.kind in ("dim", "symbol") and part.value >= (dims if part.kind == "dim" else symbols):
            raise Error(f"{part} is not among the {dims} dimensions and {symbols} symbols")
        if (
            part._depth
            and part.kind != "+"
            and not (part.rhs.is_symbolic or (part.kind == "*" and part.lhs.is_symbolic))
        ):
            raise Error(f"{part} is not affine: {part.kind} needs an operand without dimensions")


def _counts(dims: int, symbols: int) -> tuple[int, int]:
    return whole(dims, "dims", 0, _MOST_NAMES), whole(symbols, "symbols", 0, _MOST_NAMES)


def _binary(kind: str, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
    if kind == "*":
        divisor = lhs._divisor * rhs._divisor
    elif kind in ("+", "mod"):
        divisor = math.gcd(lhs._divisor, rhs._divisor)
    elif rhs.kind == "constant" and rhs.value and lhs._divisor % rhs.value == 0:
        divisor = lhs._divisor // abs(rhs.value)
    else:
        divisor = 1
    depth = max(lhs._depth, rhs._depth) + 1
    if depth > ATTRIBUTE_DEPTH:
        raise Error(f"an affine expression nests at most {ATTRIBUTE_DEPTH} deep")
    return AffineExpr._intern(kind, None, lhs, rhs, lhs.is_symbolic and rhs.is_symbolic, divisor, depth)


def _fits(value: int) -> bool:
    return -(2**63) <= value < 2**63


def _folded(kind: str, lhs: AffineExpr, rhs: AffineExpr, value: int) -> AffineExpr:
    return AffineExpr.constant(value) if _fits(value) else _binary(kind, lhs, rhs)


def _factored(term: AffineExpr) -> tuple[AffineExpr, int]:
    factor = term._constant_rhs("*")
    return (term, 1) if factor is None else (term.lhs, factor)


class AffineBuilder:
    """Builds simplified expressions. `ordered` sorts two plain operands of `+` and `*`."""

    def __init__(self, ordered: bool) -> None:
        self.ordered = ordered

    def _commuted(self, kind: str, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
        plain = {lhs.kind, rhs.kind} <= {"dim", "symbol"}
        if self.ordered and plain and (lhs.kind, lhs.value) > (rhs.kind, rhs.value):
            lhs, rhs = rhs, lhs
        return _binary(kind, lhs, rhs)

    def binary(self, kind: str, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
        if kind in ("floordiv", "ceildiv"):
            return self.divide(kind, lhs, rhs)
        return {"+": self.add, "*": self.multiply, "mod": self.modulo}[kind](lhs, rhs)

    def negate(self, operand: AffineExpr) -> AffineExpr:
        return self.multiply(operand, AffineExpr.constant(-1))

    def add(self, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
        if lhs.kind == rhs.kind == "constant":
            return _folded("+", lhs, rhs, lhs.value + rhs.value)
        if lhs.kind == "constant" or (lhs.is_symbolic and not rhs.is_symbolic):
            return self.add(rhs, lhs)
        trailing = lhs._constant_rhs("+")
        if rhs.kind == "constant":
            if not rhs.value:
                return lhs
            if trailing is not None and _fits(trailing + rhs.value):
                return self.add(lhs.lhs, AffineExpr.constant(trailing + rhs.value))
        (left, left_factor), (right, right_factor) = _factored(lhs), _factored(rhs)
        if left is right and _fits(left_factor + right_factor):
            return self.multiply(left, AffineExpr.constant(left_factor + right_factor))
        if trailing is not None and rhs.kind != "constant":
            return self.add(self.add(lhs.lhs, rhs), lhs.rhs)
        return self._as_remainder(lhs, rhs) or self._commuted("+", lhs, rhs)

    def _as_remainder(self, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr | None:
        """`x - (x floordiv q) * q` is `x mod q`."""
        if rhs.kind != "*":
            return None
        inner = rhs.lhs
        if rhs._constant_rhs("*") == -1 and inner.kind == "*":
            if inner.lhs.kind == "floordiv" and inner.lhs.rhs is inner.rhs and inner.lhs.lhs is lhs:
                return self.modulo(lhs, inner.rhs)
        elif inner.kind == "floordiv" and inner.lhs is lhs and inner.rhs is self.negate(rhs.rhs):
            return self.modulo(lhs, inner.rhs)
        return None

    def multiply(self, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
        if lhs.kind == rhs.kind == "constant":
            return _folded("*", lhs, rhs, lhs.value * rhs.value)
        if not lhs.is_symbolic and not rhs.is_symbolic:
            return self._commuted("*", lhs, rhs)
        if lhs.kind == "constant" or not rhs.is_symbolic:
            return self.multiply(rhs, lhs)
        trailing = lhs._constant_rhs("*")
        if rhs.kind == "constant":
            if rhs.value in (0, 1):
                return lhs if rhs.value else rhs
            if trailing is not None and _fits(trailing * rhs.value):
                return self.multiply(lhs.lhs, AffineExpr.constant(trailing * rhs.value))
        elif trailing is not None:
            return self.multiply(self.multiply(lhs.lhs, rhs), lhs.rhs)
        return self._commuted("*", lhs, rhs)

    def divide(self, kind: str, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
        """`kind` is "floordiv" or "ceildiv"."""
        if rhs.kind == "constant" and (rhs.value > 0 or (rhs.value and self.ordered)):
            by = rhs.value
            if lhs.kind == "constant":
                return _folded(kind, lhs, rhs, lhs.value // by if kind == "floordiv" else -(-lhs.value // by))
            if by == 1:
                return lhs
            factor = lhs._constant_rhs("*")
            if factor is not None and factor % by == 0:
                return self.multiply(lhs.lhs, AffineExpr.constant(factor // by))
            if kind == "floordiv" and lhs.kind == "+" and not (lhs.lhs._divisor % by and lhs.rhs._divisor % by):
                return self.add(self.divide(kind, lhs.lhs, rhs), self.divide(kind, lhs.rhs, rhs))
        return _binary(kind, lhs, rhs)

    def modulo(self, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
        if rhs.kind == "constant" and rhs.value > 0:
            by = rhs.value
            if lhs.kind == "constant":
                return AffineExpr.constant(lhs.value % by)
            if lhs._divisor % by == 0:
                return AffineExpr.constant(0)
            if lhs.kind == "+" and lhs.lhs._divisor % by == 0:
                return self.modulo(lhs.rhs, rhs)
            inner = lhs._constant_rhs("mod") or 0
            if (lhs.kind == "+" and lhs.rhs._divisor % by == 0) or (inner > 0 and inner % by == 0):
                return self.modulo(lhs.lhs, rhs)
        return _binary("mod", lhs, rhs)

    def strided_map(self, strides: Sequence[int | None], offset: int | None) -> AffineMapAttr:
        """The layout with these strides, in which each dynamic number is a symbol."""
        symbols = 0
        total = AffineExpr.constant(0)
        for position, number in enumerate([offset, *strides], -1):
            term = AffineExpr.symbol(symbols) if number is None else AffineExpr.constant(number)
            symbols += number is None
            total = term if position < 0 else self.add(total, self.multiply(AffineExpr.dim(position), term))
        return AffineMapAttr(len(strides), symbols, [total])


_ORDERED = AffineBuilder(ordered=True)


def _header(dims: int, symbols: int) -> str:
    text = f"({', '.join([f'd{n}' for n in range(dims)])})"
    return f"{text}[{', '.join([f's{n}' for n in range(symbols)])}]" if symbols else text


class AffineMapAttr(Attribute):
    """`affine_map<(d0)[s0] -> (d0 + s0)>`."""

    __slots__ = ("dims", "symbols", "results", "_picked")
    PARAMETERS = ("dims", "symbols", "results")
    TRAITS = frozenset({"memref_layout"})
    _picked: tuple[int | None, ...]
    dims: int
    symbols: int
    results: tuple[AffineExpr, ...]

    def __new__(cls, dims: int, symbols: int, results: Iterable[AffineExpr | int]) -> Self:
        return cls._intern(*_counts(dims, symbols), tuple(map(_expression, items(results, "results"))))

    @classmethod
    def identity(cls, dims: int) -> Self:
        return cls.permutation(range(_counts(dims, 0)[0]))

    @classmethod
    def permutation(cls, order: Iterable[int]) -> Self:
        """`[1, 0]` gives `(d0, d1) -> (d1, d0)`."""
        positions = [whole(position, "order") for position in items(order, "order")]
        if sorted(positions) != list(range(len(positions))):
            raise wrong("order", "the numbers from 0 on, each once", positions)
        return cls.projection(len(positions), positions)

    @classmethod
    def projection(cls, dims: int, picked: Iterable[int]) -> Self:
        """`projection(3, [2, 0])` gives `(d0, d1, d2) -> (d2, d0)`."""
        return cls(dims, 0, map(AffineExpr.dim, items(picked, "picked")))

    def compose(self, inner: AffineMapAttr) -> Self:
        """The map that applies `inner` first, and then this one. The symbols of `inner` come last."""
        if len(require(inner, AffineMapAttr, "inner").results) != self.dims:
            raise wrong("inner", f"a map with {self.dims} results", inner)
        later = [AffineExpr.symbol(self.symbols + position) for position in range(inner.symbols)]
        values = [result.substitute(symbols=later) for result in inner.results]
        return type(self)(inner.dims, self.symbols + inner.symbols, [item.substitute(values) for item in self.results])

    def _verify(self) -> None:
        for result in self.results:
            _check_affine(result, self.dims, self.symbols)

    @property
    def rank(self) -> int:
        return self.dims

    @property
    def is_identity(self) -> bool:
        return self.results == tuple(map(AffineExpr.dim, range(self.dims)))

    @property
    def picked_dims(self) -> tuple[int | None, ...]:
        """For each result, the dimension that it is; None where it is anything else."""
        if not hasattr(self, "_picked"):
            picked = tuple([result.value if result.kind == "dim" else None for result in self.results])
            object.__setattr__(self, "_picked", picked)
        return self._picked

    @property
    def constant_results(self) -> tuple[int | None, ...]:
        """For each result, the number that it is; None where it is anything else."""
        return tuple([result.value if result.kind == "constant" else None for result in self.results])

    @property
    def is_projection(self) -> bool:
        """Whether each result is a dimension, and none comes twice."""
        return len(set(self.picked_dims) - {None}) == len(self.results)

    @property
    def is_permutation(self) -> bool:
        return self.is_projection and len(self.results) == self.dims

    def _alias(self) -> str:
        return "map"

    def _spell_bare(self) -> str:
        return f"{_header(self.dims, self.symbols)} -> ({', '.join([item._text(False) for item in self.results])})"

    def _spell(self, p: TextPrinter) -> str:
        return f"affine_map<{self._spell_bare()}>"


class AppliedMap(NamedTuple):
    """A map with the values of its dimensions, and then of its symbols: `%i + symbol(%n), 3`."""

    map: AffineMapAttr
    operands: Sequence[Value[Any]]


class IntegerSetAttr(Attribute):
    """`affine_set<(d0) : (d0 >= 0)>`. A constraint is an expression, and whether it is `== 0` or `>= 0`."""

    __slots__ = PARAMETERS = ("dims", "symbols", "constraints")
    dims: int
    symbols: int
    constraints: tuple[tuple[AffineExpr, bool], ...]

    def __new__(cls, dims: int, symbols: int, constraints: Iterable[tuple[AffineExpr, bool]]) -> Self:
        given = [items(pair, "constraints") for pair in items(constraints, "constraints")] or [(0, True)]
        if any(len(pair) != 2 for pair in given):
            raise wrong("constraints", "pairs of an expression and a flag", given)
        pairs = [(_expression(expression), truth(is_equality, "constraints")) for expression, is_equality in given]
        return cls._intern(*_counts(dims, symbols), tuple(pairs))

    def _verify(self) -> None:
        for expression, _ in self.constraints:
            _check_affine(expression, self.dims, self.symbols)

    def _alias(self) -> str:
        return "set"

    def _spell(self, p: TextPrinter) -> str:
        parts = [f"{item._text(False)} {'==' if equal else '>='} 0" for item, equal in self.constraints]
        return f"affine_set<{_header(self.dims, self.symbols)} : ({', '.join(parts)})>"
