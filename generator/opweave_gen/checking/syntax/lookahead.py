"""The tokens with which a part of a syntax can start."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from opweave.support.strings import is_bare_word
from opweave.text.parsing.attributes import starts_attribute
from opweave.text.parsing.types import starts_type

from ...model.slots import Slot, View
from ...model.syntax import Start, Token
from ...problems import Code
from ..fields import Declarations
from .drafts import (
    AnyOrder,
    Branch,
    Choice,
    Dictionary,
    Each,
    Fragment,
    HookCall,
    Node,
    Properties,
    Recursive,
    Show,
    ShowAll,
    Words,
)
from .elements import read_syntax

_TESTS: dict[str, Any] = {
    "type": starts_type,
    "attribute": starts_attribute,
    "word": is_bare_word,
    "number": str.isdigit,
}
_SAMPLES = {"type": ["i1", "(", "!a"], "attribute": ["i1", "#a"], "word": ["i1"], "number": ["0"], "unknown": []}


def matches(token: Token, text: str) -> bool:
    if token.sort in _TESTS:
        return bool(_TESTS[token.sort](text))
    return text in token.enum.words if token.enum else text[: 1 if token.sort == "prefix" else None] == token.text


def overlap(first: Token, second: Token) -> bool:
    return any(
        matches(one, text)
        for one, two in ((first, second), (second, first))
        for text in _SAMPLES.get(two.sort, two.enum.words if two.enum else [two.text])
    )


NOTHING: Start = ()
COMMA = Token("text", ",")
_BY_FORM = {
    **dict.fromkeys(("value", "argument"), [Token("prefix", "%")]),
    **dict.fromkeys(("symbol", "symbol_path"), [Token("prefix", "@")]),
    **dict.fromkeys(("int", "float", "dimension"), [Token("number")]),
    **dict.fromkeys(("array", "dense_array"), [Token("text", "[")]),
    **dict.fromkeys(("signature", "call_signature"), [Token("text", "(")]),
    "applied_map": [Token("prefix", "%"), Token("number"), Token("text", "("), Token("text", "symbol")],
    "successor": [Token("prefix", "^")],
    "region": [Token("text", "{")],
    "string": [Token("prefix", '"')],
    "bool": [Token("text", "true"), Token("text", "false")],
    "shape": [Token("number"), Token("text", "?")],
    "mixed": [Token("prefix", "%"), Token("number")],
    "type": [Token("type")],
    "attribute": [Token("attribute")],
    "raw": [Token("unknown")],
    "sizes": [Token("attribute")],
    "unit": [Token("text", "unit")],
}


def _stated(starts: list[list[str]]) -> list[Start]:
    def token(text: str) -> Token:
        return Token("number") if text == "0" else Token("prefix" if text in tuple('%^@#!"') else "text", text)

    return [tuple(map(token, tokens)) for tokens in starts]


def then(heads: Iterable[Start], tails: Iterable[Start]) -> list[Start]:
    """The starts of one part followed by another. Only after a comma does a second token count."""
    tails = list(tails)
    found: list[Start] = []
    for head in heads:
        found += tails if not head else [head + tail[:1] for tail in tails] if head == (COMMA,) else [head]
    return list(dict.fromkeys(found))


def testable(starts: list[Start], origin: Any) -> tuple[Start, ...]:
    """For a part that the parser has to recognise."""
    options = [start for start in starts if start]
    if not options or any(token.sort == "unknown" for start in options for token in start):
        message = "the parser cannot tell where this starts; begin it with a keyword, or add `starts`"
        raise Code.SYNTAX.at(origin, message)
    return tuple(starts)


class Lookahead:
    def __init__(self, declarations: Declarations) -> None:
        self.declarations = declarations
        self.surroundings = declarations.surroundings
        self.items: dict[Slot, View] = {}

    def view(self, slot: Slot) -> View:
        return self.items.get(slot) or View.whole(slot)

    def item(self, slot: Slot, origin: Any) -> View:
        if (item := self.view(slot).item()) is None:
            raise Code.SYNTAX.at(origin, f"'{slot}' is inside `each`, but is no list; make it variadic, or move it out")
        return item

    @contextmanager
    def inside(self, each: Each) -> Iterator[None]:
        outer = self.items
        self.items = outer | {slot: self.item(slot, each.origin) for slot in each.lists()}
        try:
            yield
        finally:
            self.items = outer

    def of(self, nodes: list[Node]) -> list[Start]:
        starts = [NOTHING]
        for node in nodes:
            if NOTHING not in starts and (COMMA,) not in starts:
                break
            starts = then(starts, self.of_node(node))
        return starts

    def of_branch(self, branch: Branch) -> list[Start]:
        return _stated(branch.starts) if branch.starts else self.of(branch.body)

    def of_round(self, node: Each) -> list[Start]:
        with self.inside(node):
            return _stated(node.starts) if node.starts else self.of(node.body)

    def of_node(self, node: Node) -> list[Start]:
        match node:
            case Words():
                return [tuple(Token("text", text) for text in node.tokens[: 1 + (node.tokens[:1] == [","])])]
            case Show():
                view = self.view(node.slot)
                may_be_empty = view.depth or view.form == "shape" or (view.optional and not node.anchored)
                return self.of_item(node) + [NOTHING] * bool(may_be_empty and node.spelling != "wrapped")
            case ShowAll():
                may_be_empty = node.spelling != "wrapped" and all(field.arity != "1" for field in node.fields)
                return [(Token("type") if node.part == "type" else Token("prefix", "%"),)] + [NOTHING] * may_be_empty
            case Dictionary():
                return [(Token("text", "attributes" if node.keyword else "{"),), NOTHING]
            case Properties():
                return [(Token("text", "<"),), NOTHING]
            case Choice():
                starts = [s for branch in node.branches[:-1] for s in self.of_branch(branch) if s or node.by_fields]
                return starts + self.of_branch(node.branches[-1])
            case AnyOrder():
                starts = [start for branch in node.branches for start in self.of_branch(branch) if start]
                return starts + [NOTHING] * (not any(branch.required for branch in node.branches))
            case Each():
                return self.of_round(node) + [NOTHING] * (not node.least)
            case Recursive():
                return [*(_stated(node.starts) if node.starts else self.of(node.body)), NOTHING]
            case Fragment():
                return self.of(node.body)
            case HookCall():
                return _stated(node.starts) if node.starts else [(Token("unknown"),)]
        return [NOTHING]

    def of_item(self, node: Show) -> list[Start]:
        """Of one item that is there."""
        view, spelling = self.view(node.slot), node.spelling
        kind = view.kind
        if spelling == "loc":
            return [NOTHING]
        if spelling == "short" and kind.definition is not None:
            declared = self.declarations.of(self.surroundings.entry(kind.definition))
            own = Lookahead(self.declarations).of(read_syntax(self.declarations, declared) or [])
            return [(Token("prefix", "!" if kind.definition.section == "types" else "#"),), *filter(None, own)]
        if spelling == "bare":
            return [(Token("text", "("),)]
        if spelling == "nested":
            cases = frozenset(map(str, self.surroundings.spec.sections["types"]))
            return [(Token("type"),), *((Token("text", word),) for word in sorted(cases))]
        if spelling in ("quoted", "symbol") or (spelling == "word" and kind.enum is None):
            return [(Token("word") if spelling == "word" else Token("prefix", '"' if spelling == "quoted" else "@"),)]
        if kind.definition is not None and kind.sort == "attribute" and kind.form != "type":
            if spelling in ("full", "untyped") or kind.enum is None:
                return [(Token("prefix", "#"),)]
        if spelling in ("full", "untyped") and kind.form not in ("int", "float", "string", "symbol", "symbol_path"):
            return [(Token("attribute"),)]
        if kind.enum is not None:
            return [(Token("enum", enum=kind.enum),)]
        if kind.value.builtin_class == "DictionaryAttr":
            return [(Token("text", "{"),)]
        if kind.value.builtin_class in ("IntegerAttr", "FloatAttr"):
            return [(token,) for token in (Token("number"), *_BY_FORM["bool"])]
        return [(token,) for token in _BY_FORM[view.form]]
