"""An assumption is spelled out only where a type checker would otherwise object."""

from __future__ import annotations

from typing import TypeVar

from ...model.expressions import Assumed, Builtin, Clause, Expr, Index, Member, Variable
from ...trees import Node, rewrite, walk
from ..terms import ANY, Convert, GivenIn, IsInstance, Local, StoredAttribute

T = TypeVar("T")


def without_needless_assumptions(tree: T, *narrowed: Expr) -> T:
    """`narrowed` are those whose class a type checker has learnt, apart from what the tree tests itself."""
    nodes = walk(tree)
    if not any(isinstance(node, Assumed) for node in nodes):
        return tree
    tested = {node.subject for node in nodes if isinstance(node, IsInstance)}.union(narrowed)
    sources = {part: node.source for node in nodes if isinstance(node, Clause) for part in walk(node.target)}

    def is_untyped(value: Expr, depth: int = len(sources)) -> bool:
        match value:
            case _ if value in tested:
                return False
            case Variable():
                return value not in sources or (depth > 0 and is_untyped(sources[value], depth - 1))
            case Local():
                return value.hint == ANY
            case Member(owner=Local(hint=hint), name="type") if hint.sort == "value":
                return True
            case Member() | Index():
                return is_untyped(value.owner, depth)
            case Builtin():
                return value.name in (
                    "type_of",
                    "types_given",
                    "first_type",
                    "as_values",
                    "given_symbol",
                    "required_type",
                )
        return isinstance(value, Assumed | Convert | GivenIn) or (
            isinstance(value, StoredAttribute) and value.how != "presence"
        )

    def replacement(node: Node) -> Expr | None:
        if not isinstance(node, Assumed):
            return None
        value = rewrite(node.value, replacement)
        return value if is_untyped(value) else Assumed(value)

    return rewrite(tree, replacement)
