"""The locals in which a parser holds what it has read."""

from __future__ import annotations

from opweave.text.parsing.lexer import FUSING_KEYWORDS

from ..model.dialect import Definition
from ..model.expressions import FALSE, NONE, Context, Expr, Variable, all_of, any_of
from ..model.fields import Field
from ..model.slots import Slot, View
from ..model.syntax import FromDictionary, Held, OrDefault, Starts, Syntax, Token, TrailingType, TypeForEach, bound_by
from ..naming import Names
from ..trees import Node, walk
from .namespace import Namespace
from .parser_hints import ParserHints
from .passes.constants import folded
from .terms import ANY, Accessor, Convert, GivenIn, Hint, Local, ReadItem, ResultCount, Sees, SeesOneOf

_DICTIONARY = Hint("dictionary", optional=True)


class Variables:
    def __init__(self, namespace: Namespace, definition: Definition, whole: Syntax) -> None:
        self.namespace = namespace
        self.hints = ParserHints(namespace, whole)
        self.names = Names(namespace.local_clashes)
        self.identifiers = {field.identifier for field in definition.structure.fields}
        self.bound = {slot for node in walk(whole.elements) for slot in bound_by(node)}
        self.by_slot: dict[Slot, Local] = {}
        self.others: dict[str, Local] = {}

    def fresh(self, wish: str, initial: Expr = NONE, hint: Hint = ANY) -> Local:
        return Local(self.names.fresh(wish), initial, hint, stem=wish)

    def for_view(self, view: View) -> Local:
        stem = view.field.identifier.rstrip("_") + "_item" * view.is_item
        stem += ("_type" + "s" * bool(view.depth)) * (view.slot.part == "type")
        return self.fresh(stem, self.namespace.lower(view.initial or NONE), self.hints.of(view))

    def __getitem__(self, slot: Slot) -> Local:
        if slot not in self.by_slot:
            self.by_slot[slot] = self.for_view(View.whole(slot))
        return self.by_slot[slot]

    def other(self, name: str) -> Local:
        """One that a parser has at most once, such as that of its dictionary."""
        if name not in self.others:
            self.others[name] = self.fresh(name, hint=_DICTIONARY if name == "dictionary" else ANY)
        return self.others[name]

    @staticmethod
    def accessor(field: Field) -> Accessor:
        return Accessor(field.identifier, in_class_method=True)

    def lower(self, expression: Expr) -> Expr:
        return folded(self.namespace.lower(expression, self.meaning))

    def meaning(self, node: Node) -> Expr | None:
        match node:
            case Held() if node.slot not in self.bound and View.whole(node.slot).initial == FALSE:
                return FALSE
            case Held():
                return self[node.slot]
            case FromDictionary():
                return GivenIn(self.accessor(node.field), self.other("dictionary"))
            case OrDefault():
                return Convert("normal", self.accessor(node.field), self.lower(node.value))
            case TrailingType():
                return ReadItem("trailing_type")
            case TypeForEach():
                return ReadItem("type_for_each", (self.lower(node.values), self.lower(node.types)))
            case Context():
                return ResultCount()
            case Variable():
                return self.namespace.variable(node.name, self.identifiers | self.names.given)
        return None

    def sees(self, starts: Starts, ahead: int = 0) -> Expr:
        tests: list[Expr] = []
        is_keyword = [len(s) == 1 and s[0].sort == "text" and s[0].text not in FUSING_KEYWORDS for s in starts]
        if sum(is_keyword) > 1:
            tests.append(SeesOneOf(tuple(s[0].text for s, plain in zip(starts, is_keyword) if plain), ahead))
            starts = tuple(start for start, plain in zip(starts, is_keyword) if not plain)
        for start in filter(None, starts):
            tests.append(all_of(self._sees_token(token, ahead + n) for n, token in enumerate(start)))
        return any_of(tests)

    def _sees_token(self, token: Token, ahead: int) -> Sees:
        sort = "fused" if token.sort == "text" and token.text in FUSING_KEYWORDS else token.sort
        return Sees(sort, token.text, self.namespace.reference(token.enum.ref) if token.enum else None, ahead)
