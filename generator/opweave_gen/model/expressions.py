"""The trees of a spec's expressions."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal as OneOf

from ..trees import Node
from .values import HookRef, Ref


class Expr(Node):
    pass


class Literal(Expr):
    """`sort` keeps 1, 1.0 and True apart."""

    IS_LEAF = True
    value: object
    sort: str


class Constant(Expr):
    """A type or attribute, as the IR writes it. A scalar is a builtin type of one word, such as `i32`."""

    IS_LEAF = True
    sort: OneOf["scalar", "type", "attribute"]
    text: str


class Case(Expr):
    IS_LEAF = True
    enum: Ref
    word: str


class Variable(Expr):
    """Of a comprehension, a function, a constraint or an annotation."""

    IS_LEAF = True
    name: str


class Context(Expr):
    """What every op has."""

    IS_LEAF = True
    # self, parent, operands, results, regions or result_count.
    name: str


class Derived(Context):
    """By its identifier."""


class HasBlocks(Expr):
    region: Expr


class AllTypes(Expr):
    """`operands.type` or `results.type`."""

    role: OneOf["operand", "result"]


class Member(Expr):
    owner: Expr
    name: str


class Assumed(Expr):
    """The operation on this value needs more than its type ensures, and so may turn out to be unworkable."""

    value: Expr


class Index(Expr):
    owner: Expr
    index: Expr


class Slice(Expr):
    start: Expr | None
    stop: Expr | None
    step: Expr | None = None


class Unary(Expr):
    operator: str
    operand: Expr


class Binary(Expr):
    left: Expr
    operator: str
    right: Expr


class Logical(Expr):
    operator: OneOf["and", "or"]
    parts: tuple[Expr, ...]


class Compare(Expr):
    """A chain: there is one operator fewer than there are parts."""

    parts: tuple[Expr, ...]
    operators: tuple[str, ...]


class Conditional(Expr):
    test: Expr
    then: Expr
    otherwise: Expr


class Display(Expr):
    """The items of a mapping are `Pair`s."""

    sort: OneOf["list", "tuple", "set", "mapping"]
    items: tuple[Expr, ...] = ()


class Pair(Expr):
    key: Expr
    value: Expr


class Spread(Expr):
    """The items of a sequence, or the pairs of a mapping, as items of a display or as arguments."""

    value: Expr
    is_mapping: bool = False


class Named(Expr):
    """An argument that is given by name."""

    name: str
    value: Expr


class Clause(Node):
    target: Expr
    source: Expr
    conditions: tuple[Expr, ...] = ()


class Comprehension(Expr):
    sort: OneOf["list", "lazy", "set", "mapping"]
    clauses: tuple[Clause, ...]
    item: Expr
    # The spec has it without brackets, so it needs to be a list only if it is kept or compared.
    was_lazy: bool = False


class Primitive(Expr):
    """A call of one of the general functions, such as `len`."""

    name: str
    arguments: tuple[Expr, ...]


class Builtin(Expr):
    """A call of one of the functions on IR, such as `element`."""

    name: str
    arguments: tuple[Expr, ...]


class Call(Expr):
    """Of a spec's function, a hook, or the constructor of a class."""

    callee: Ref | HookRef
    arguments: tuple[Expr, ...]


class MethodCall(Expr):
    owner: Expr
    name: str
    arguments: tuple[Expr, ...]


class Message(Expr):
    """Text, in which each part that is no `str` shows a value. In a name that is its plain text."""

    parts: tuple[str | Expr, ...]
    is_name: bool = False


class Formula(Node):
    """An expression, with its text for people."""

    text: str
    value: Expr


def literal(value: object) -> Literal:
    return Literal(str(value), "str") if isinstance(value, str) else Literal(value, type(value).__name__)


TRUE, FALSE, NONE = literal(True), literal(False), literal(None)
_OPPOSITES = {"is": "is not", "==": "!=", "in": "not in", "is not": "is", "!=": "==", "not in": "in"}


def builtin(name: str, *arguments: Expr) -> Builtin:
    return Builtin(name, arguments)


def length(value: Expr) -> Primitive:
    return Primitive("len", (value,))


def compare(left: Expr, operator: str, right: Expr) -> Compare:
    return Compare((left, right), (operator,))


def listing(items: Iterable[Expr]) -> Display:
    return Display("list", tuple(items))


def texts(items: Iterable[str]) -> Display:
    return Display("tuple", tuple(map(literal, items)))


def negated(test: Expr) -> Expr:
    """As a condition: what comes back need not be a truth value."""
    if isinstance(test, Unary) and test.operator == "not":
        return test.operand
    if isinstance(test, Compare) and len(test.operators) == 1 and test.operators[0] in _OPPOSITES:
        return test.changed(operators=(_OPPOSITES[test.operators[0]],))
    return Unary("not", test)


def _joined(operator: OneOf["and", "or"], tests: Iterable[Expr], neutral: Expr) -> Expr:
    nested = (test.parts if isinstance(test, Logical) and test.operator == operator else (test,) for test in tests)
    parts = tuple(part for group in nested for part in group if part != neutral)
    return Logical(operator, parts) if len(parts) > 1 else parts[0] if parts else neutral


def all_of(tests: Iterable[Expr]) -> Expr:
    return _joined("and", tests, TRUE)


def any_of(tests: Iterable[Expr]) -> Expr:
    return _joined("or", tests, FALSE)
