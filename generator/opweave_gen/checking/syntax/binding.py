"""From a draft to the checked syntax: each field is bound once, and each expression uses only what came before."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, assert_never

from ...loading.tree import Text, is_set
from ...model import syntax as model
from ...model.expressions import FALSE, TRUE, Expr, any_of, builtin
from ...model.fields import Field, FieldValue, Structure
from ...model.inference import Unavailable
from ...model.slots import Slot, presence
from ...model.syntax import Element, Elements, Held, Syntax, Term
from ...model.values import TYPE, list_of
from ...problems import Code
from ..expressions.conditions import with_presence
from ..expressions.reader import read_expression, read_message, read_typed
from ..expressions.relations import fits
from ..expressions.scope import Scope
from ..expressions.truth import require_deciding
from ..expressions.typing import Typing
from ..fields import Declarations, Declared
from . import drafts
from .elements import words
from .known_types import Knowledge, explained
from .lookahead import Lookahead, testable
from .spellings import check_spelling


def bind_syntax(
    declarations: Declarations, declared: Declared, structure: Structure, nodes: list[drafts.Node]
) -> Syntax:
    return _Binder(declarations, declared, structure).syntax(nodes)


@contextmanager
def _at(origin: Any) -> Iterator[None]:
    try:
        yield
    except Unavailable as error:
        raise explained(error, origin) from None


def _words(node: drafts.Words) -> model.Words:
    return model.Words(str(node.text), tuple(node.tokens))


class _Binder:
    def __init__(self, declarations: Declarations, declared: Declared, structure: Structure) -> None:
        self.declarations = declarations
        self.declared = declared
        self.structure = structure
        self.lookahead = Lookahead(declarations)
        self.known = Knowledge(structure, self.lookahead, is_set(declared.node, "typed"))
        self.scope = Scope.of_definition(declared)
        self.is_conditional = False
        self.has_certain_dictionary = False

    def syntax(self, nodes: list[drafts.Node]) -> Syntax:
        elements, known, structure = self.sequence(nodes), self.known, self.structure
        origin, everything = self.declared.node.get("syntax", self.declared.entry.name), list(drafts.walk(nodes))
        shown = {node.slot for node in everything if isinstance(node, drafts.Show)}
        has_rest = known.has_dictionary or any(isinstance(node, drafts.Properties) for node in everything)
        with _at(origin):
            types = {field: known.types_for_values(field, origin) for field in structure.of_role("operand")}
            for field in structure.of_role("result"):
                types[field] = found = known.exact_types(field)
                # A `set` or a hook may have given one type in place of a list.
                if field.depth and found == Held(slot := Slot(field, "type")) and slot not in shown:
                    types[field] = builtin("as_list", found)
        for field in structure.fields:
            if self.must_be_shown(field, has_rest):
                known.require_shown(field, origin)
        assume = [pair for node in everything if isinstance(node, drafts.Dictionary) for pair in node.assume.items()]
        assumptions = {field: self.term(text).reading for field, text in assume}
        bound, certain, assumed = frozenset(known.bound), frozenset(known.certain), frozenset(known.assumed)
        return Syntax(elements, bound, certain, types, assumptions, assumed)

    def must_be_shown(self, field: Field, has_rest: bool) -> bool:
        if field.role == "attribute":
            is_required = not (has_rest or field.optional or field.default or field.owner)
            return is_required or Slot(field) in self.known.bound
        is_trailing_type = is_set(self.declared.node, "typed") and field is self.structure.fields[-1]
        return field.role in ("region", "successor", "parameter") and not is_trailing_type

    def expression(self, text: Text) -> Expr:
        return read_expression(self.declarations, text, self.scope)

    def term(self, text: Text) -> Term:
        value = self.expression(text)
        with _at(text):
            return Term(str(text), value, self.known.resolved(value))

    def bind(self, slot: Slot, origin: Any, may_repeat: bool = False) -> None:
        if slot in self.known.bound and not may_repeat:
            raise Code.BINDING.at(origin, f"'{slot}' is shown twice; remove one")
        self.known.bound.add(slot)
        self.known.certain.add(slot)

    def sequence(self, nodes: list[drafts.Node]) -> Elements:
        return tuple(map(self.element, nodes))

    def element(self, node: drafts.Node) -> Element:
        with _at(node.origin):
            return self.bound(node)

    def bound(self, node: drafts.Node) -> Element:
        match node:
            case drafts.Words():
                return _words(node)
            case drafts.Show():
                return self.bind_show(node)
            case drafts.ShowAll():
                return self.bind_showall(node)
            case drafts.Dictionary():
                return self.bind_dictionary(node)
            case drafts.Properties():
                return self.bind_properties(node)
            case drafts.Choice():
                return self.bind_choice(node)
            case drafts.AnyOrder():
                return self.bind_anyorder(node)
            case drafts.Each():
                return self.bind_each(node)
            case drafts.Recursive():
                return self.bind_recursive(node)
            case drafts.Require():
                return self.bind_require(node)
            case drafts.Let():
                return self.bind_let(node)
            case drafts.Assignment():
                return self.bind_assignment(node)
            case drafts.HookCall():
                return self.bind_hookcall(node)
            case drafts.Fragment():
                return self.bind_fragment(node)
        assert_never(node)

    def bind_show(self, node: drafts.Show) -> Element:
        view, known = self.lookahead.view(node.slot), self.known
        check_spelling(view, node.spelling, node.origin)
        if node.spelling == "loc":
            known.plain(view.field)
            return model.ShowLocation(view.field)
        is_plain_list = view.depth == 1 and not node.spelling and view.form in ("value", "type")
        if view.depth and not is_plain_list and node.spelling != "wrapped":
            if view.depth > 1:
                raise Code.SYNTAX.at(node.origin, f"'{node.slot}' is a list of lists; show it inside `each`")
            body, anchor = [replace(node, anchored=False)], view.field if node.anchored else None
            return self.bind_each(drafts.Each(node.origin, [*body], None, words(", ", node.origin), anchor=anchor))
        values = Held(Slot(view.field)) if view.slot.part == "type" and Slot(view.field) in known.certain else None
        needs_look = view.optional and not node.anchored and values is None and node.spelling != "wrapped"
        starts = testable(self.lookahead.of_item(node), node.origin) if needs_look else ()
        implied = self.declared.options.get(view.field, {}).get("implied") if node.spelling == "untyped" else None
        shown = model.Show(view, node.spelling, node.anchored, values, starts, implied and self.term(implied))
        found = self.region(shown, node.origin) if view.form == "region" else shown
        self.bind(node.slot, node.origin)
        return found

    def region(self, shown: model.Show, origin: Any) -> Element:
        region = shown.view.field
        arguments = self.structure.arguments_of(region)
        is_named = any(Slot(argument) in self.known.bound for argument in arguments)
        typed = tuple((field, self.known.types_for_values(field, origin)) for field in arguments if is_named)
        stated: Any = self.declared.options[region].get("print_terminator", "false") if region.terminator else "true"
        prints = {"true": TRUE, "false": FALSE}.get(stated) or self.expression(stated)
        return model.ShowRegion(shown.view, shown.anchored, shown.starts, typed, prints, self.shadowed(region))

    def shadowed(self, region: Field) -> Field | None:
        if (name := self.declared.options[region].get("shadows")) is None:
            return None
        operands = self.declared.require(name, "operand")
        if operands.depth != 1 or not {Slot(operands), Slot(operands, "type")} <= set(self.known.certain):
            raise Code.BINDING.at(name, f"'{name}' has to be variadic, and shown with its types before the region")
        return operands

    def bind_showall(self, node: drafts.ShowAll) -> Element:
        if node.part == "type" and node.role == "operand" and "operand" in self.structure.segmented:
            for field in node.fields:
                self.known.plain(field)
        for slot in node.own_slots():
            self.bind(slot, node.origin)
        return model.ShowAll(node.role, tuple(node.own_slots()), node.part == "type", bool(node.spelling))

    def bind_dictionary(self, node: drafts.Dictionary) -> Element:
        if self.known.has_dictionary and (self.has_certain_dictionary or not self.is_conditional):
            raise Code.BINDING.at(node.origin, "{...} is shown twice; remove one")
        self.known.has_dictionary, self.has_certain_dictionary = True, not self.is_conditional
        keep, hide, refuse, dropped = map(tuple, (node.keep, node.hide, node.refuse, node.drop_default))
        also = None if node.also is None else self.term(node.also)
        assume = tuple((field, self.expression(text)) for field, text in node.assume.items())
        return model.Dictionary(node.keyword, keep, hide, refuse, dropped, also, assume, tuple(node.words))

    def bind_properties(self, node: drafts.Properties) -> Element:
        return model.Properties(tuple(node.drop_default))

    def holds(self, branch: drafts.Branch) -> Expr:
        if fields := [branch.anchor] if branch.anchor else branch.any_of:
            return any_of(presence(field, self.lookahead.items, FieldValue(field)) for field in fields)
        return TRUE if branch.when is None else with_presence(self.expression(branch.when))

    def branch(self, branch: drafts.Branch, is_tried: bool) -> model.Branch:
        holds, starts = self.holds(branch), self.lookahead.of_branch(branch)
        body, sets = self.sequence(branch.body), None
        if branch.sets_anchor and (anchor := branch.anchor) is not None:
            if (sets := self.known.inferred(anchor) if anchor.role == "result" else TRUE) is None:
                message = f"reading this adds the result '{anchor.name}'; give it a fixed type"
                raise Code.INFERENCE.at(branch.origin, message)
            self.bind(branch.slots()[0], branch.origin, may_repeat=True)
        tried = testable(starts, branch.origin) if is_tried else ()
        return model.Branch(body, tried, tuple(branch.slots()), holds, branch.anchor, sets, branch.required)

    def alternatives(
        self, branches: list[drafts.Branch], tried: int, exclusive: bool = True
    ) -> tuple[model.Branch, ...]:
        """The parser has to recognise the first `tried` of them."""
        known, found, outcomes = self.known, [], []
        bound, certain, was_conditional = set(known.bound), set(known.certain), self.is_conditional
        self.is_conditional = True
        for number, branch in enumerate(branches):
            known.bound, known.certain = set(bound) if exclusive else known.bound, set(certain)
            found.append(self.branch(branch, number < tried))
            outcomes.append((known.bound, known.certain))
        self.is_conditional = was_conditional
        known.bound = set().union(*(outcome[0] for outcome in outcomes))
        known.certain = set.intersection(*(outcome[1] for outcome in outcomes)) if exclusive else certain
        return tuple(found)

    def bind_choice(self, node: drafts.Choice) -> Element:
        if not node.by_fields:
            return model.Choice(self.alternatives(node.branches, len(node.branches) - 1))
        first = node.branches[0]
        if first.anchor is None:
            test = self.known.resolved(self.holds(first)) if first.when else self.term(first.origin).reading
        elif first.anchor.role == "result":
            test = self.lookahead.view(Slot(first.anchor, "type")).presence(self.known.exact_types(first.anchor))
        else:
            test = self.lookahead.view(Slot(first.anchor)).presence(self.known.plain(first.anchor))
        return model.Choice(self.alternatives(node.branches, 0), test)

    def bind_anyorder(self, node: drafts.AnyOrder) -> Element:
        branches = self.alternatives(node.branches, len(node.branches), exclusive=False)
        self.known.certain.update(slot for branch in branches if branch.required for slot in branch.slots)
        return model.AnyOrder(branches, _words(node.separator) if node.separator else None)

    def bind_each(self, node: drafts.Each) -> Element:
        known, slots, starts = self.known, node.lists(), self.lookahead.of_round(node)
        lists = tuple(map(self.lookahead.view, slots))
        for slot in slots:
            self.bind(slot, node.origin)
        outer = set(known.bound), set(known.certain), self.is_conditional, self.scope.rounds
        known.bound, known.certain, self.is_conditional = known.bound - set(slots), known.certain - set(slots), False
        rounds = {slot.field: self.scope.rounds.get(slot.field, 0) + 1 for slot in slots}
        self.scope = replace(self.scope, rounds={**self.scope.rounds, **rounds})
        with self.lookahead.inside(node):
            body = self.sequence(node.body)
        known.bound, known.certain, self.is_conditional, _ = outer
        self.scope = replace(self.scope, rounds=outer[3])
        if not (node.least and node.separator.tokens):
            testable(starts, node.origin)
        return model.Each(body, tuple(starts), lists, _words(node.separator), node.least, node.anchor)

    def bind_recursive(self, node: drafts.Recursive) -> Element:
        self.known.plain(node.name)
        starts = testable(self.lookahead.of_node(node), node.origin)
        [branch] = self.alternatives([drafts.Branch(node.origin, node.body)], 0)
        return model.Recursive(branch.body, starts, node.name)

    def bind_require(self, node: drafts.Require) -> Element:
        message = read_message(self.declarations, node.message, self.scope)
        require_deciding(
            Typing(self.declarations, node.condition), read_typed(self.declarations, node.condition, self.scope)
        )
        return model.Require(self.term(node.condition), self.known.resolved(message))

    def bind_let(self, node: drafts.Let) -> Element:
        value, type = read_typed(self.declarations, node.value, self.scope)
        self.scope = replace(self.scope, temporaries={**self.scope.temporaries, node.temporary.name: node.temporary})
        return model.Let(node.temporary, value, fits(type, node.temporary.value_type))

    def bind_assignment(self, node: drafts.Assignment) -> Element:
        value, view = self.term(node.value), self.lookahead.view(node.slot)
        found = read_typed(self.declarations, node.value, self.scope)
        if node.slot.part == "type":
            is_list = found.type.sort in ("list", "tuple")
            Typing(self.declarations, node.value).require(found, list_of(TYPE, is_list * max(1, view.depth)), "`set`")
        self.bind(node.slot, node.origin, may_repeat=True)
        own_type = Slot(view.field, "type")
        brings_type = view.form == "argument" and own_type not in self.known.bound
        if brings_type:
            self.bind(own_type, node.origin)
        return model.Assignment(view, value, node.checked, brings_type, fits(found.type, view.value_type))

    def bind_hookcall(self, node: drafts.HookCall) -> Element:
        known, hook = self.known, self.declarations.surroundings.hook
        reads = tuple(
            (s, known.plain(s.field) if s.part == "value" else known.exact_types(s.field)) for s in node.reads
        )
        parser = hook(node.name, 1 + len(reads), "parse_")
        for slot in node.binds:
            self.bind(slot, node.origin)
        printer = hook(node.name, 1 + len(node.binds) + len(reads), "print_")
        return model.HookCall(str(node.name), parser, printer, tuple(node.binds), reads)

    def bind_fragment(self, node: drafts.Fragment) -> Element:
        return model.Fragment(node.name, tuple(node.arguments.items()), self.sequence(node.body))
