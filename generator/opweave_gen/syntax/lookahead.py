"""The tokens with which a part of a syntax can start, and the parser's test for them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from opweave.parsing.attributes import starts_attribute
from opweave.parsing.lexer import FUSING_KEYWORDS
from opweave.parsing.types import starts_type
from opweave.strings import is_bare_word

from .. import code
from ..model.definitions import definition_of
from ..model.namespace import Namespace
from ..problems import SpecError
from .reader import read_syntax
from .tree import (
    AnyOrder,
    Branch,
    Choice,
    Dictionary,
    Each,
    HookCall,
    Node,
    Properties,
    Recursive,
    Show,
    ShowAll,
    Slot,
    Words,
)
from .views import View


class Token(NamedTuple):
    """`sort` is "text", "prefix" (of one character), "enum", "number", "word", "type", "attribute" or "unknown"."""

    sort: str
    text: str = ""
    cases: frozenset[str] = frozenset()

    def __str__(self) -> str:
        return f"'{self.text}'" if self.sort in ("text", "prefix") else f"the start of the {self.sort}"

    def matches(self, text: str) -> bool:
        tests: Any = {"type": starts_type, "attribute": starts_attribute, "word": is_bare_word, "number": str.isdigit}
        if self.sort in tests:
            return bool(tests[self.sort](text))
        return text in self.cases if self.sort == "enum" else text[: 1 if self.sort == "prefix" else None] == self.text

    def overlaps(self, other: Token) -> bool:
        samples = {"type": ["i1", "(", "!a"], "attribute": ["i1", "#a"], "word": ["i1"], "number": ["0"], "unknown": []}
        return any(
            one.matches(text)
            for one, two in ((self, other), (other, self))
            for text in samples.get(two.sort, two.cases or [two.text])
        )

    def condition(self, ahead: int) -> str:
        offset = str(ahead or "")
        if self.sort == "text":
            peeked = f"p.peek({offset}).partition('<')[0]" if self.text in FUSING_KEYWORDS else f"p.peek({offset})"
            return f"{peeked} == {code.literal(self.text)}"
        if self.sort == "prefix":
            return f"p.peek({offset})[0] == {code.literal(self.text)}"
        arguments = [self.text] * (self.sort == "enum") + [offset] * bool(ahead)
        return f"p.at_{self.sort}({', '.join(arguments)})"


# One way to start: its first tokens. The empty one stands for reading nothing.
Start = tuple[Token, ...]
NOTHING: Start = ()
COMMA = Token("text", ",")
_BY_FORM = {
    **dict.fromkeys(("value", "argument"), [Token("prefix", "%")]),
    **dict.fromkeys(("symbol", "symbol_path"), [Token("prefix", "@")]),
    **dict.fromkeys(("int", "float", "dimension"), [Token("number")]),
    **dict.fromkeys(("array", "dense_array"), [Token("text", "[")]),
    **dict.fromkeys(("signature", "call_signature"), [Token("text", "(")]),
    "successor": [Token("prefix", "^")],
    "region": [Token("text", "{")],
    "string": [Token("prefix", '"')],
    "bool": [Token("text", "true"), Token("text", "false")],
    "shape": [Token("number"), Token("text", "?")],
    "mixed": [Token("prefix", "%"), Token("number")],
    "type": [Token("type")],
    "attribute": [Token("attribute")],
    "raw": [Token("unknown")],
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


def condition(starts: Iterable[Start], origin: Any, ahead: int = 0) -> str:
    options = [start for start in starts if start]
    if not options or any(token.sort == "unknown" for start in options for token in start):
        raise SpecError(origin, "the parser cannot tell where this starts; begin it with a keyword, or add `starts`")
    plain = [s[0].text for s in options if len(s) == 1 and s[0].sort == "text" and s[0].text not in FUSING_KEYWORDS]
    tests = []
    if len(plain) > 1:
        tests.append(f"p.peek({ahead or ''}) in {code.strings(plain)}")
        options = [
            start for start in options if len(start) > 1 or start[0].sort != "text" or start[0].text not in plain
        ]
    tests += [" and ".join(token.condition(ahead + n) for n, token in enumerate(start)) for start in options]
    return code.any_of(tests)


class Lookahead:
    def __init__(self, namespace: Namespace) -> None:
        self.namespace = namespace
        self.items: dict[Slot, View] = {}

    def view(self, slot: Slot) -> View:
        return self.items.get(slot) or View.whole(slot)

    @contextmanager
    def inside(self, each: Each) -> Iterator[None]:
        outer = self.items
        self.items = outer | {slot: self.view(slot).item(each.origin) for slot in each.lists()}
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
            case HookCall():
                return _stated(node.starts) if node.starts else [(Token("unknown"),)]
        return [NOTHING]

    def of_item(self, node: Show) -> list[Start]:
        """Of one item that is there."""
        view, spelling = self.view(node.slot), node.spelling
        kind = view.kind
        if spelling == "loc":
            return [NOTHING]
        if spelling == "short" and kind.entry is not None:
            definition = definition_of(self.namespace, kind.entry)
            own = Lookahead(self.namespace).of(read_syntax(self.namespace, definition) or [])
            return [(Token("prefix", "!" if kind.entry.section == "types" else "#"),), *filter(None, own)]
        if spelling == "bare":
            return [(Token("text", "("),)]
        if spelling == "nested":
            cases = frozenset(map(str, self.namespace.spec.sections["types"]))
            return [(Token("type"),), *((Token("text", word),) for word in sorted(cases))]
        if spelling in ("quoted", "symbol") or (spelling == "word" and kind.enum is None):
            return [(Token("word") if spelling == "word" else Token("prefix", '"' if spelling == "quoted" else "@"),)]
        if kind.entry is not None and kind.sort == "attribute" and kind.form != "type":
            if spelling in ("full", "untyped") or kind.enum is None:
                return [(Token("prefix", "#"),)]
        if spelling in ("full", "untyped") and kind.form not in ("int", "float", "string", "symbol", "symbol_path"):
            return [(Token("attribute"),)]
        if kind.enum is not None:
            return [(Token("enum", kind.enum.code, frozenset(kind.enum.cases)),)]
        if kind.annotation == "rt.DictionaryAttr":
            return [(Token("text", "{"),)]
        if kind.annotation in ("rt.IntegerAttr", "rt.FloatAttr"):
            return [(token,) for token in (Token("number"), *_BY_FORM["bool"])]
        return [(token,) for token in _BY_FORM[view.form]]
