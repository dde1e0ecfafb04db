"""Works out the tests on literals, such as those on a temporary that only the parser or only the printer sets."""

from __future__ import annotations

from ...model.expressions import FALSE, NONE, TRUE, Compare, Expr, Literal, Logical, Unary, literal
from ...trees import Node, rewrite


def folded(expression: Expr) -> Expr:
    return rewrite(expression, _folded)


def _folded(node: Node) -> Expr | None:
    match node:
        case Compare(parts=(Literal() as subject, other), operators=("is" | "is not" as operator,)) if other == NONE:
            return literal((subject == NONE) == (operator == "is"))
        case Unary(operator="not") if isinstance(operand := folded(node.operand), Literal):
            return literal(not operand.value)
        case Logical() if (first := folded(node.parts[0])) in (TRUE, FALSE):
            if (first == TRUE) == (node.operator == "or"):
                return first
            return folded(node.changed(parts=node.parts[1:]) if node.parts[2:] else node.parts[1])
    return None
