"""What the templates need to know of a tree to lay it out: where brackets go, and what fits in a row or an f-string."""

from __future__ import annotations

from collections.abc import Sequence

from ..model import expressions as model
from ..model.expressions import Constant, Display, Expr, Literal
from ..trees import Node, walk
from . import terms
from .steps import Check, Choose, GiveUp, Refuse, Steps
from .terms import Shown, Text

_LOOSEST_FIRST = (
    "lambda",
    "if",
    "or",
    "and",
    "not",
    "==",
    "|",
    "^",
    "&",
    "<< >>",
    "+ -",
    "* / // %",
    "sign",
    "**",
    "atom",
)
_STRENGTH = {operator: level for level, operators in enumerate(_LOOSEST_FIRST) for operator in operators.split()}
ATOM = _STRENGTH["atom"]
_ROW_WIDTH = 96
# Black cannot break a call inside an f-string.
_MOST_ARGUMENTS = 4
_IN_BRACES = (
    *(
        terms.Place,
        terms.Global,
        terms.Invoke,
        terms.Convert,
        terms.Converter,
        terms.Stored,
        terms.Tool,
        terms.PrintItem,
    ),
    *(model.Member, model.Builtin, model.Primitive, model.Variable, model.Index, model.Assumed, model.Context, Shown),
)

Run = str | Expr | list[str | Expr]


def strength(node: Node) -> int:
    """How tightly its text holds together."""
    match node:
        case model.Binary() | model.Logical():
            return _STRENGTH[node.operator]
        case model.Unary():
            return _STRENGTH["not" if node.operator == "not" else "sign"]
        case model.Compare() | terms.SeesOneOf() | terms.Sees(sort="text" | "fused" | "prefix"):
            return _STRENGTH["=="]
        case terms.StoredAttribute(how="presence"):
            return _STRENGTH["=="]
        case model.Conditional() | model.Clause() | terms.PrintDictionary(least=int()):
            return _STRENGTH["if"]
        case model.Spread():
            return _STRENGTH["=="]
        case Text():
            parts = runs(node)
            return _STRENGTH["+"] if len(parts) != 1 or isinstance(parts[0], Expr) else ATOM
        case Literal(sort="int" | "float"):
            return _STRENGTH["**"] - (str(node.value)[0] == "-")
    return _STRENGTH["lambda"] if isinstance(node, terms.Later) else ATOM


def needs_brackets(part: Node, whole: Node, leads: bool) -> bool:
    """A part that `leads` is worked out first anyway."""
    if isinstance(whole, Text):
        return strength(part) <= _STRENGTH["+"] and runs(whole) != [part]
    if isinstance(part, Literal) and strength(part) == _STRENGTH["**"]:
        return False
    own, outer = strength(part), strength(whole)
    return own < outer or (own == outer and not (leads and outer != _STRENGTH["**"]))


def _fits_in_braces(part: Expr) -> bool:
    for node in walk(part):
        is_plain = isinstance(node, Literal) and node.sort in ("int", "bool", "NoneType")
        is_plain |= isinstance(node, Constant) and node.text in ("i1", "i32", "i64", "f32", "index", "none")
        is_plain |= isinstance(node, Display) and node.sort in ("list", "tuple")
        is_plain |= isinstance(node, terms.PrintRegion) and node.implicit is None
        is_long = len(getattr(node, "arguments", ())) > _MOST_ARGUMENTS
        if is_long or not (is_plain or isinstance(node, _IN_BRACES)):
            return False
    return True


def _flat(text: Text) -> list[str | Expr]:
    return [inner for part in text.parts for inner in (_flat(part) if isinstance(part, Text) else [part]) if inner]


def runs(text: Text) -> list[Run]:
    """Each is a literal, an expression that gives text, or the parts of an f-string."""
    run: list[str | Expr] = []
    groups: list[Expr | list[str | Expr]] = [run]
    for part in _flat(text):
        if isinstance(part, str) or _fits_in_braces(part):
            run.append(part)
        else:
            groups += [part, run := []]
    return [_run(group) if isinstance(group, list) else group for group in groups if group]


def _run(group: list[str | Expr]) -> Run:
    if all(isinstance(part, str) for part in group):
        return "".join(map(str, group))
    if len(group) == 1 and not isinstance(group[0], Shown):
        return group[0]
    return [part.value if isinstance(part, Shown) else part for part in group]


def rows(items: Sequence[Node], width: int = _ROW_WIDTH) -> list[list[Node]]:
    """Many names or words, in rows of this width. Gives none for other items, or for few."""
    names = [getattr(item, "name", None) or getattr(item, "value", None) for item in items if item.IS_LEAF]
    if len(names) < max(len(items), 7) or not all(isinstance(name, str) for name in names):
        return []
    found: list[list[Node]] = []
    used = width
    for item, name in zip(items, names):
        size = len(str(name)) + (4 if isinstance(item, Literal) else 2)
        if (used := used + size) > width:
            found.append([])
            used = size
        found[-1].append(item)
    return found if len(found) > 1 else []


def is_one_test(steps: Steps) -> bool:
    """Then an `else` around them can be an `elif`."""
    return len(steps) == 1 and isinstance(steps[0], Choose | GiveUp | Check | Refuse)


def is_tuple(node: Node) -> bool:
    return isinstance(node, Display) and node.sort == "tuple" and len(node.items) > 1 and not rows(node.items)
