"""Annotations for what a spec's expressions give, from the types that the checker has found."""

from __future__ import annotations

from ..model import expressions as tree
from ..model.expressions import Expr
from ..model.values import BOOL, ValueType
from .method_locals import Frame
from .namespace import Namespace
from .steps import Give, Keep, Steps
from .terms import ANY, Hint, Invoke, IsInstance, Local, Own, Text

_SORTS_WITH_HINTS = ("bool", "int", "float", "text", "enum", "instance", "list", "tuple")
_ALWAYS_TRUTHS = {"is", "is not", "in", "not in"}
# What these give depends on their arguments, for a type checker.
_OPEN_PRIMITIVES = ("sum", "min", "max", "abs")


def stated_hint(namespace: Namespace, type: ValueType) -> Hint:
    """An expression's lists may be any sequence."""
    if type.sort not in ("list", "tuple"):
        return namespace.hint(type)
    parts = tuple(stated_hint(namespace, part) for part in type.parts)
    return Hint("sequence" if type.sort == "list" else "row", parts, optional=type.optional)


def found_hint(namespace: Namespace, type: ValueType) -> Hint:
    """Open unless all of the type is known."""
    parts = type.with_all_parts()
    is_known = all(part.sort in _SORTS_WITH_HINTS and (part.parts or part.sort != "tuple") for part in parts)
    return stated_hint(namespace, type) if is_known else ANY


def giving(frame: Frame, value: Expr, type: ValueType) -> tuple[Steps, Hint]:
    """The body of a function that gives a lowered value, and the annotation of its result."""
    hint = found_hint(frame.namespace, type)
    if hint == ANY or _is_never_any(value):
        return frame.finished([Give(value)]), hint
    if type == BOOL and _is_test(value):
        return frame.finished([Give(tree.Primitive("bool", (value,)))]), hint
    # A type checker refuses to return `Any`, and lets it be assigned.
    found = frame.fresh("found", hint)
    return frame.finished([Keep(found, value, hint), Give(found)]), hint


def _is_test(value: Expr) -> bool:
    """Then `bool` changes nothing of it."""
    if isinstance(value, tree.Logical):
        return all(_is_test(part) or _is_never_any(part) for part in value.parts)
    return isinstance(value, tree.Compare)


def _is_never_any(value: Expr) -> bool:
    """For a type checker, given that the spec's checker knows the type."""
    match value:
        case tree.Logical():
            return all(map(_is_never_any, value.parts))
        case tree.Conditional():
            return _is_never_any(value.then) and _is_never_any(value.otherwise)
        case tree.Compare():
            return _ALWAYS_TRUTHS.issuperset(value.operators) or all(map(_is_plain, value.parts))
        case tree.Unary():
            return value.operator == "not" or _is_plain(value.operand)
        case tree.Binary():
            return _is_plain(value)
        case tree.Primitive():
            return value.name not in _OPEN_PRIMITIVES
    return _is_plain(value) or isinstance(
        value, tree.Display | tree.Comprehension | tree.Builtin | Invoke | IsInstance | Text | Own
    )


def _is_plain(value: Expr) -> bool:
    """Made of literals, lengths and locals that hold a number or a text."""
    match value:
        case tree.Binary():
            return value.operator != "**" and _is_plain(value.left) and _is_plain(value.right)
        case tree.Primitive():
            return value.name == "len"
        case Local():
            return value.hint.sort in ("bool", "int", "text")
    return isinstance(value, tree.Literal)
