"""Finds the syntaxes whose text may read as something else. The runtime tries what they print."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from ...loading.tree import listed
from ...model.syntax import Start, Token
from ...problems import WAIVABLE, Code
from ..fields import Declarations, Declared
from .drafts import Assignment, Branching, Choice, Each, HookCall, Node, Recursive, Require, Show, Words, inlined, walk
from .lookahead import NOTHING, Lookahead, matches

_NEXT_OP = {Token("prefix", "%"): "a value", Token("prefix", '"'): "a string", Token("word"): "a word"}
_NEXT_OP[Token("attribute")] = "a string"
_WORD_FORMS = ("value", "argument", "successor", "symbol", "symbol_path", "int", "float", "bool", "enum", "type")
# Those that print without their dialect in a module or a function.
_SHORT_NAMES = ("module", "return", "call", "call_indirect", "constant", "func", "unrealized_conversion_cast")
_SEPARATING = frozenset(" \n,:=<>()[]{}")
_TABLEGEN_WORDS = {"attr-dict": "{...}", "prop-dict": "{attributes: properties}", "functional-type": ".wrapped"}


def check_read_back(declarations: Declarations, declared: Declared, syntax: list[Node]) -> tuple[bool, bool]:
    """Says whether its text may be misread, and whether it may take the start of the next op. The likely slips are reported too."""
    lookahead, waived, report = Lookahead(declarations), declared.node.get("waive", {}), declarations.report
    is_terminator, faults = "terminator" in listed(declared.node.get("traits")), list(_glued(lookahead, syntax))
    ends = list(_open_ends(lookahead, syntax)) if declared.is_op else []
    for node, start, is_likely in ends:
        if is_likely and not is_terminator and start[0] in _NEXT_OP:
            taken = f"this may be absent, and would then take {_NEXT_OP[start[0]]} from the next op"
            faults.append((node, f"{taken}; put a keyword before it or brackets around it"))
    waiver = "or add `waive: {read_back: REASON}`"
    if Code.READ_BACK not in waived:
        for node in (node for node in walk(syntax) if isinstance(node, Words)):
            for word in (word for word in _TABLEGEN_WORDS if word in node.text):
                message = f"'{word}' is TableGen's, and is printed here as it stands; write `{_TABLEGEN_WORDS[word]}`"
                report.add(Code.READ_BACK.at(node.origin, f"{message}, {waiver}"))
        for node, message in faults[:1]:
            outcome = "such an op prints in generic form" if declared.is_op else "such parameters are refused"
            report.warn(Code.READ_BACK.at(node.origin, f"{message}, {waiver}; until then {outcome}"))
    may_take = any(_may_follow(declared, start[0], is_terminator) for _, start, _ in ends)
    if "round_trip" in waived:
        return False, may_take
    may_lose = not declared.is_op and any(map(_may_lose, walk(syntax)))
    is_doubtful = may_lose or may_take or faults or waived.keys() & set(WAIVABLE)
    return bool(is_doubtful) or _may_run_together(lookahead, syntax, declared), may_take


def _may_lose(node: Node) -> bool:
    """The printer of an op guards such a part. That of a type or attribute has no other form to turn to."""
    is_raw = isinstance(node, Show) and node.slot.field.kind.form == "raw"
    return is_raw or isinstance(node, Choice | Assignment | Require | HookCall)


def _may_follow(declared: Declared, token: Token, is_terminator: bool) -> bool:
    """Whether it may start what follows an op: its location, the next block, or the next op."""
    if token == Token("prefix", "^") or matches(token, "loc"):
        return True
    names = (*declared.entry.spec.sections["ops"], *_SHORT_NAMES) if token.sort in ("text", "enum") else ()
    return not is_terminator and (token in _NEXT_OP or any(matches(token, name) for name in names))


def _open_ends(lookahead: Lookahead, nodes: list[Node]) -> Iterator[tuple[Node, Start, bool]]:
    """What the parser still looks for when the text of the op may have ended, and whether that is likely."""
    for node in reversed(list(inlined(nodes))):
        starts = lookahead.of_node(node)
        is_decided = getattr(node, "by_fields", False) or (isinstance(node, Show) and node.slot.part == "type")
        if NOTHING in starts and not is_decided:
            yield from ((node, start, True) for start in starts if start)
        if isinstance(node, Each) and not node.separator.tokens:
            yield from ((node, start, False) for start in starts if start)
        for branch in node.branches if isinstance(node, Branching) else ():
            for inner, start, is_likely in _open_ends(lookahead, branch.body):
                if not isinstance(inner, Show) or inner.slot.field is not branch.anchor:
                    yield inner, start, is_likely and not isinstance(inner, Show)
        if NOTHING not in starts:
            return


def _edge(lookahead: Lookahead, nodes: list[Node], last: bool) -> tuple[list[Node], bool]:
    """The words and fields that may be printed first, or last; and whether nothing may be."""
    found: list[Node] = []
    for node in list(inlined(nodes))[:: -1 if last else 1]:
        if isinstance(node, Words):
            found, may_be_empty = [*found, node], not node.text
        else:
            found += [leaf for body in node.bodies() for leaf in _edge(lookahead, body, last)[0]] or [node]
            may_be_empty = isinstance(node, Branching | Each) or NOTHING in lookahead.of_node(node)
        if not may_be_empty:
            return found, False
    return found, True


def _may_run_together(lookahead: Lookahead, nodes: list[Node], declared: Declared) -> bool:
    """Also across the parts that may be absent, and from one round of a list to the next."""
    name = Words(None, declared.entry.name, [])
    sequences = [[name, *nodes], *(body for node in walk(nodes) for body in node.bodies())]
    sequences += [[*node.body, node.separator, *node.body] for node in walk(nodes) if isinstance(node, Each)]
    for flat in (list(inlined(sequence)) for sequence in sequences):
        for cut in range(1, len(flat)):
            if not (isinstance(following := flat[cut], Words) and following.text[:1] in _SEPARATING):
                before, after = _edge(lookahead, flat[:cut], True)[0], _edge(lookahead, flat[cut:], False)[0]
                if any(_runs_on(lookahead, first, second) for first in before for second in after):
                    return True
    return False


def _glued(lookahead: Lookahead, nodes: list[Node]) -> Iterator[tuple[Node, str]]:
    flat = list(inlined(nodes))
    for node in flat:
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
        starts_bare |= isinstance(second, Words) and second.text[:1].isalnum() and second.text != "x"
        return (is_word and starts_bare) or (last == "-" and after in ("int", "float"))
    if before and isinstance(second, Words):
        head, is_name = second.text[:1], before in ("value", "argument", "successor")
        return (head.isalnum() and second.text != "x") or head in ("_", ".", "$") or (head == "-" and is_name)
    return bool(before) and starts_bare
