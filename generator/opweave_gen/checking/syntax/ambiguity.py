"""Refuses a syntax in which one part could take the token that starts the next."""

from __future__ import annotations

from typing import Any

from opweave.support.hints import did_you_mean

from ...model.slots import Slot, View
from ...model.syntax import Start, Token
from ...problems import WAIVABLE, Code
from ..fields import Declarations, Declared
from .drafts import (
    AnyOrder,
    Branching,
    Choice,
    Dictionary,
    Each,
    Node,
    Recursive,
    Show,
    ShowAll,
    Words,
    inlined,
    slots_in,
)
from .lookahead import COMMA, NOTHING, Lookahead, overlap, then

CHECKS = (*WAIVABLE, "round_trip")
_COLON = Token("text", ":")
_BRACE = Token("text", "{")
# Attributes of these classes never have a type after them.
_WITHOUT_TYPE = ("DictionaryAttr", "AffineMapAttr", "IntegerSetAttr", "Location", "DenseArrayAttr")


def check_ambiguity(declarations: Declarations, declared: Declared, syntax: list[Node]) -> None:
    waived = declared.node.get("waive", {})
    for name, reason in waived.items():
        if name not in CHECKS or not reason.strip():
            hint = did_you_mean(name, CHECKS) if name not in CHECKS else "; give a reason"
            raise Code.SYNTAX.at(name, f"'{name}' cannot be waived{hint or '; choose from ' + ', '.join(CHECKS)}")
    first = next(inlined(syntax), None)
    if isinstance(first, Words) and (first.text[:1].isalnum() or first.text[:1] == "_"):
        raise Code.SYNTAX.at(first.origin, "this would run into the name before it; start the syntax with a space")
    _Checker(declarations, waived, syntax).sequence(syntax, [NOTHING])


def _clash(ours: list[Start], theirs: list[Start]) -> Token | None:
    for one in filter(None, ours):
        for other in filter(None, theirs):
            if all(overlap(a, b) for a, b in zip(one, other)):
                return one[0] if one[0].sort == "text" else other[0]
    return None


class _Checker:
    def __init__(self, declarations: Declarations, waived: Any, syntax: list[Node]) -> None:
        self.report = declarations.report
        self.waived = waived
        self.lookahead = Lookahead(declarations)
        self.order = slots_in(syntax)

    def refuse(self, check: Code, origin: Any, message: str) -> None:
        if check not in self.waived:
            self.report.add(check.at(origin, f"{message}, or add `waive: {{{check}: REASON}}`"))

    def opener(self, node: Node, starts: list[Start], follow: list[Start]) -> None:
        if (token := _clash(starts, follow)) is not None:
            check = Code.BRACE if token == _BRACE else Code.COMMA if token == COMMA else Code.OPENER
            fix = "write ` attributes {...}`" if check == Code.BRACE else "put a keyword between them"
            self.refuse(check, node.origin, f"{token} could start this part or another; {fix}")

    def sequence(self, nodes: list[Node], follow: list[Start]) -> None:
        for node in reversed(list(inlined(nodes))):
            self.node(node, follow)
            follow = then(self.lookahead.of_node(node), follow)

    def node(self, node: Node, follow: list[Start]) -> None:
        lookahead = self.lookahead
        starts = lookahead.of_node(node)
        if isinstance(node, Branching):
            self.branches(node, starts, follow)
        elif isinstance(node, Each):
            again = then(lookahead.of_node(node.separator), lookahead.of_round(node))
            self.opener(node, again + starts * (not node.least), follow)
            with lookahead.inside(node):
                self.sequence(node.body, again + follow)
        elif isinstance(node, Recursive):
            self.opener(node, starts, follow)
            self.sequence(node.body, follow)
        elif isinstance(node, Show | ShowAll | Dictionary):
            if NOTHING in starts and not (isinstance(node, Show) and self.follows_its_values(node)):
                self.opener(node, starts, follow)
            if isinstance(node, Show):
                self.shown(node, lookahead.view(node.slot), follow)

    def follows_its_values(self, node: Show) -> bool:
        """Then the parser knows whether there is a type."""
        values = Slot(node.slot.field)
        return node.slot.part == "type" and values in self.order[: self.order.index(node.slot)]

    def shown(self, node: Show, view: View, follow: list[Start]) -> None:
        if view.depth and node.spelling != "wrapped" and view.field.role != "parameter":
            if any(start[:1] == (COMMA,) for start in follow):
                self.refuse(Code.COMMA, node.origin, f"a comma follows the list '{node.slot}'; put brackets around it")
        takes_type = view.form == "attribute" or (node.spelling == "full" and view.form in ("int", "float", "string"))
        if takes_type and node.spelling in ("", "full") and view.kind.value.builtin_class not in _WITHOUT_TYPE:
            if any(start[:1] == (_COLON,) for start in follow):
                self.refuse(
                    Code.COLON, node.origin, f"'{node.slot}' could read the ':' after it as its own; reorder them"
                )

    def branches(self, node: Choice | AnyOrder, starts: list[Start], follow: list[Start]) -> None:
        lookahead = self.lookahead
        if not (isinstance(node, Choice) and node.by_fields):
            earlier: list[Start] = []
            for branch in node.branches:
                own = lookahead.of_branch(branch)
                self.opener(node, earlier, own)
                earlier += own
            if NOTHING in starts:
                self.opener(node, starts, follow)
        for branch in node.branches:
            after = follow
            if isinstance(node, AnyOrder):
                others = [s for other in node.branches if other is not branch for s in lookahead.of_branch(other)]
                after = then(lookahead.of_node(node.separator) if node.separator else [NOTHING], others) + follow
            self.sequence(branch.body, after)
