"""Warns of a syntax that prints text which reads as something else."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from ...model.syntax import Start, Token
from ...problems import Code
from ..fields import Declarations, Declared
from .drafts import Branching, Each, Node, Recursive, Show, Words, inlined
from .lookahead import NOTHING, Lookahead

_NEXT_OP = {Token("prefix", "%"): "a value", Token("prefix", '"'): "a string", Token("word"): "a word"}
_NEXT_OP[Token("attribute")] = "a string"
_WORD_FORMS = ("value", "argument", "successor", "symbol", "symbol_path", "int", "float", "bool", "enum", "type")
_TABLEGEN_WORDS = {"attr-dict": "{...}", "prop-dict": "{attributes: properties}", "functional-type": ".wrapped"}


def check_read_back(declarations: Declarations, declared: Declared, syntax: list[Node], may_go_on: bool) -> None:
    """`may_go_on` says that another op can follow."""
    if Code.READ_BACK in declared.node.get("waive", {}):
        return
    lookahead = Lookahead(declarations)
    faults = list(_glued(lookahead, syntax))
    for node, start in _open_ends(lookahead, syntax) if may_go_on else ():
        if start and start[0] in _NEXT_OP:
            taken = f"this may be absent, and would then take {_NEXT_OP[start[0]]} from the next op"
            faults.append((node, f"{taken}; put a keyword before it or brackets around it"))
    for node, message in faults[:1]:
        declarations.report.warn(Code.READ_BACK.at(node.origin, f"{message}, or add `waive: {{read_back: REASON}}`"))


def _open_ends(lookahead: Lookahead, nodes: list[Node]) -> Iterator[tuple[Node, Start]]:
    """What the parser still looks for when the text of the op may have ended."""
    for node in reversed(list(inlined(nodes))):
        starts = lookahead.of_node(node)
        is_decided = getattr(node, "by_fields", False) or (isinstance(node, Show) and node.slot.part == "type")
        if NOTHING in starts and not is_decided:
            yield from ((node, start) for start in starts)
        for branch in node.branches if isinstance(node, Branching) else ():
            yield from (end for end in _open_ends(lookahead, branch.body) if not isinstance(end[0], Show))
        if NOTHING not in starts:
            return


def _glued(lookahead: Lookahead, nodes: list[Node]) -> Iterator[tuple[Node, str]]:
    flat = list(inlined(nodes))
    for node in flat:
        for word, ours in _TABLEGEN_WORDS.items() if isinstance(node, Words) else ():
            if word in getattr(node, "text"):
                yield node, f"'{word}' is TableGen's, and is printed here as it stands; write `{ours}`"
        if isinstance(node, Each):
            with lookahead.inside(node):
                yield from _glued(lookahead, node.body)
        for part in node.branches if isinstance(node, Branching) else [node] if isinstance(node, Recursive) else ():
            yield from _glued(lookahead, part.body)
    for first, second in pairwise(flat):
        if _runs_on(lookahead, first, second):
            yield second, "this is printed right after the token before it, and they would read as one; add a space"


def _word_form(lookahead: Lookahead, node: Node) -> str:
    """Of a field whose text may start or end in a letter or a digit."""
    if isinstance(node, Show) and node.spelling in ("", "word", "name"):
        form = lookahead.view(node.slot).form
        return form if form in _WORD_FORMS else "enum" * (node.spelling == "word")
    return ""


def _runs_on(lookahead: Lookahead, first: Node, second: Node) -> bool:
    before, after = _word_form(lookahead, first), _word_form(lookahead, second)
    starts_bare = after in ("int", "float", "bool", "enum", "type")
    if isinstance(first, Words):
        last = first.text[-1:]
        # A list of sizes has its `x` cut off.
        is_word = (last.isalnum() or last == "_") and first.text != "x"
        return (is_word and starts_bare) or (last == "-" and after in ("int", "float"))
    if before and isinstance(second, Words):
        head, is_name = second.text[:1], before in ("value", "argument", "successor")
        return (head.isalnum() and second.text != "x") or head in ("_", ".", "$") or (head == "-" and is_name)
    return bool(before) and starts_bare
