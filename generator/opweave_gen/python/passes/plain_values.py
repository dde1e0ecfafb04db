"""A function that only prints values and their types takes values of any type."""

from __future__ import annotations

from ...model.expressions import Builtin, Comprehension, Member, MethodCall
from ...trees import Node, rewrite, walk
from ..plans import Function
from ..terms import PLAIN_VALUE, Global, Hint, Invoke, PrintItem, Tool


def with_plain_values(function: Function) -> Function:
    if any(map(_looks_at_types, walk(function.body))):
        return function
    return function.changed(parameters=rewrite(function.parameters, _as_plain_value))


def _looks_at_types(node: Node) -> bool:
    """Whether it may rely on the class that the checks have found a value's type to have."""
    match node:
        case Member():
            return node.name != "type"
        case Invoke():
            return Tool() not in node.arguments or (isinstance(node.callee, Global) and node.callee.home is not None)
        case Builtin():
            return node.name not in ("types", "type_of", "merge", "split")
        case PrintItem():
            return node.how in ("short", "hooked")
    return isinstance(node, MethodCall | Comprehension)


def _as_plain_value(node: Node) -> Hint | None:
    return PLAIN_VALUE.changed(optional=node.optional) if isinstance(node, Hint) and node.sort == "value" else None
