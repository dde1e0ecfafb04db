"""Small pieces of Python. All text from a spec enters code through `literal` or `joined`."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable, Sequence


class Code(str):
    """In a list of pieces: an expression, and not plain text."""


_fits_in_braces = re.compile(r"[\w.,()\[\] =+*-]+", re.ASCII).fullmatch
_ATOMS = (ast.Name, ast.Attribute, ast.Call, ast.Subscript, ast.Constant, ast.List, ast.ListComp)
_OPPOSITES: dict[type, type] = {ast.Is: ast.IsNot, ast.Eq: ast.NotEq, ast.In: ast.NotIn}
_OPPOSITES |= {negative: positive for positive, negative in _OPPOSITES.items()}


def literal(text: str) -> str:
    return ascii(str(text))


def parsed(code: str) -> ast.expr:
    return ast.parse(code, mode="eval").body


class _Tidier(ast.NodeTransformer):
    """Writes `not a is b` as `a is not b`."""

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.AST:
        self.generic_visit(node)
        inner = node.operand
        if isinstance(node.op, ast.Not) and isinstance(inner, ast.Compare) and len(inner.ops) == 1:
            if type(inner.ops[0]) in _OPPOSITES:
                return ast.Compare(inner.left, [_OPPOSITES[type(inner.ops[0])]()], inner.comparators)
        return node


def unparsed(tree: ast.AST) -> str:
    """Unlike `ast.unparse`, this writes `all(x for ...)` with one pair of brackets."""
    tree = _Tidier().visit(tree)
    for node in reversed(list(ast.walk(tree))):
        if isinstance(node, ast.Call) and not node.keywords and [type(a) for a in node.args] == [ast.GeneratorExp]:
            node.args = [ast.Name(ast.unparse(node.args[0])[1:-1])]
    return ast.unparse(tree)


def operand(code: str) -> str:
    """Safe to use inside any larger expression."""
    return code if isinstance(parsed(code), _ATOMS) else f"({code})"


def negated(code: str) -> str:
    tree = parsed(code)
    if isinstance(tree, ast.UnaryOp) and isinstance(tree.op, ast.Not):
        return unparsed(tree.operand)
    return unparsed(ast.UnaryOp(ast.Not(), tree))


def any_of(conditions: Iterable[str]) -> str:
    return " or ".join(f"({part})" if " if " in part else part for part in conditions) or "False"


def all_of(conditions: Iterable[str]) -> str:
    parts = [part for part in conditions if part != "True"]
    return " and ".join(f"({p})" if len(parts) > 1 and (" or " in p or " if " in p) else p for p in parts) or "True"


def tuple_of(items: Sequence[str]) -> str:
    return f"({items[0]},)" if len(items) == 1 else f"({', '.join(items)})"


def list_of(items: Iterable[str]) -> str:
    return f"[{', '.join(items)}]"


def strings(texts: Iterable[str]) -> str:
    return tuple_of([literal(text) for text in texts])


def joined(pieces: Iterable[str]) -> str:
    """An expression for the concatenation of texts and of `Code` that gives text."""
    terms: list[str] = []
    run: list[str] = []

    def flush() -> None:
        if not any(isinstance(piece, Code) for piece in run):
            terms.extend([literal("".join(run))] if "".join(run) else [])
        elif run == ["text"]:
            terms.append("text")
        else:
            parts = [f"{{{p}}}" if isinstance(p, Code) else p.replace("{", "{{").replace("}", "}}") for p in run]
            terms.append("f" + literal("".join(parts)))
        run.clear()

    for piece in pieces:
        if isinstance(piece, Code) and not _fits_in_braces(piece):
            flush()
            terms.append(f"({piece})" if " if " in piece else piece)
        else:
            run.append(piece)
    flush()
    return " + ".join(terms) or '""'
