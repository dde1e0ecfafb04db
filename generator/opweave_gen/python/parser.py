"""Plans `_parse` from a syntax."""

from __future__ import annotations

from collections import Counter
from typing import assert_never

from opweave.text.parsing.lexer import FUSING_KEYWORDS

from ..model import kinds, syntax
from ..model.dialect import Definition
from ..model.expressions import (
    FALSE,
    NONE,
    TRUE,
    Assumed,
    Conditional,
    Display,
    Expr,
    Logical,
    Named,
    all_of,
    builtin,
    literal,
    negated,
    texts,
)
from ..model.slots import Slot
from ..model.syntax import Branch, Elements, Starts, Syntax, bound_by
from ..naming import snake_case
from ..trees import Node, rewrite, walk
from . import steps as plan
from .item_forms import Spelling, hook_tool
from .namespace import Namespace
from .parser_ending import Finisher, sizes_of, values_and_types
from .parser_hints import NAMED_FORMS, is_new_list
from .passes.assumptions import without_needless_assumptions
from .passes.flow import assigned_in, declared_hint, read_unset, with_presets, with_unread_marked
from .passes.fragments import outlined, private_temporaries, runs_of
from .passes.fusing import fused
from .plans import DataParser, Method, OpParser, Parameter
from .steps import Choose, Expect, Give, Keep, Separator, Step, Steps, Way
from .terms import ANY, Divided, Hint, Invoke, Local, ReadItem, Takes, TakesClause, ThisClass, Tool
from .variables import Variables

# Of the keywords that a parser tries in turn.
_MOST_TRIED = 5


def _gather(targets: list[Local], value: Expr) -> Step:
    if len(targets) == 1:
        return Keep(targets[0], value)
    return plan.Unpack(tuple(targets), value) if targets else plan.Call(value)


class ParserPlanner:
    def __init__(self, namespace: Namespace, definition: Definition, whole: Syntax) -> None:
        self.namespace = namespace
        self.definition = definition
        self.whole = whole
        self.variables = Variables(namespace, definition, whole)
        self.lower = self.variables.lower
        self.finisher = Finisher(self.variables, definition, whole)
        shown = (node.view.form for node in walk(whole.elements) if isinstance(node, syntax.Show))
        # Then an `x` may be the start of a longer token.
        self.has_sizes = not definition.is_op or "dimension" in shown
        # Inside a loop or a function of its own, a step cannot store an attribute.
        self.is_enclosed = False
        # The locals that may have been set when the current step runs.
        self.earlier: set[Local] = set()

    def plan(self) -> Method:
        steps = self.finisher.around(self.sequence(self.whole.elements))
        own = {*assigned_in(steps), *self.variables.by_slot.values(), *self.variables.others.values()}
        steps = with_unread_marked(with_presets(steps, own))
        return (OpParser if self.definition.is_op else DataParser)("parse", without_needless_assumptions(steps))

    def elements(self, elements: Elements) -> list[Step]:
        steps: list[Step] = []
        for element in elements:
            own = self.element(element)
            self.earlier.update(assigned_in(tuple(own)))
            steps += own
        return steps

    def sequence(self, elements: Elements) -> Steps:
        return fused(self.elements(elements))

    def enclosed(self, elements: Elements) -> Steps:
        outer, self.is_enclosed = self.is_enclosed, True
        steps = self.sequence(elements)
        self.is_enclosed = outer
        return steps

    def element(self, element: syntax.Element) -> list[Step]:
        match element:
            case syntax.Words():
                return self.plan_words(element)
            case syntax.Show():
                return self.plan_show(element)
            case syntax.ShowLocation():
                return self.plan_show_location(element)
            case syntax.ShowRegion():
                return self.plan_show_region(element)
            case syntax.ShowAll():
                return self.plan_show_all(element)
            case syntax.Dictionary():
                return self.plan_dictionary(element)
            case syntax.Properties():
                return self.plan_properties(element)
            case syntax.Choice():
                return self.plan_choice(element)
            case syntax.AnyOrder():
                return self.plan_any_order(element)
            case syntax.Each():
                return self.plan_each(element)
            case syntax.Recursive():
                return self.plan_recursive(element)
            case syntax.Require():
                return self.plan_require(element)
            case syntax.Let():
                return self.plan_let(element)
            case syntax.Assignment():
                return self.plan_assignment(element)
            case syntax.HookCall():
                return self.plan_hook_call(element)
            case syntax.Fragment():
                return self.plan_fragment(element)
        assert_never(element)

    def plan_words(self, node: syntax.Words) -> list[Step]:
        steps: list[Step] = []
        for token in node.tokens:
            steps += [plan.Unfuse()] if token in FUSING_KEYWORDS else []
            steps.append(plan.ExpectTimes() if token == "x" and self.has_sizes else Expect((token,)))
        return steps

    def plan_show(self, node: syntax.Show) -> list[Step]:
        view, values = node.view, node.values and self.lower(node.values)
        there = values or (self.variables.sees(node.starts) if node.starts else None)
        if node.spelling == "wrapped":
            how, optional = "wrapped_list" if view.depth else "wrapped", (Named("optional", TRUE),)
            value: Expr = ReadItem(how, optional if view.optional else ())
        elif view.depth:
            value = ReadItem(f"{view.form}_list")
            value = Conditional(values, value, Display("list")) if values else value
        else:
            spelling = Spelling(self.namespace, node)
            value = spelling.read(self.lower(node.implied.reading) if node.implied else None)
            is_optional = there is not None and view.optional and not node.anchored
            if not self.is_enclosed and self.finisher.stores_at_once(view.slot):
                attribute = value if spelling.of_attribute else self.finisher.wrapped(view.field, value)
                store = self.finisher.store(view.field, attribute)
                return [plan.when(there, store) if there and is_optional else store]
            value = self.namespace.unwrapped(view.kind, value) if spelling.of_attribute else value
            value = Conditional(there, value, self.lower(view.initial or NONE)) if there and is_optional else value
        if view.field.role == "temporary" and _needs_check(view.kind):
            value = ReadItem("checked", (value, self.namespace.predicate(view.kind)))
        return [Keep(self.variables[view.slot], value)]

    def plan_show_location(self, node: syntax.ShowLocation) -> list[Step]:
        return [plan.ReadLocation(self.variables[Slot(node.field)])]

    def plan_show_region(self, node: syntax.ShowRegion) -> list[Step]:
        if node.shadowed is not None:
            given = self.variables[Slot(node.shadowed)], self.variables[Slot(node.shadowed, "type")]
            return [Keep(self.variables[node.view.slot], ReadItem("shadowing_region", given))]
        named = values_and_types(self.variables, node.arguments) if node.arguments else ()
        value = ReadItem("region", (*named, *[Named("filled", TRUE)] * node.view.field.filled))
        return [Keep(self.variables[node.view.slot], value)]

    def plan_show_all(self, node: syntax.ShowAll) -> list[Step]:
        items = ReadItem("wrapped_list" if node.is_wrapped else "type_list" if node.is_type else "value_list")
        arguments: list[Expr] = [items, literal(node.role + " type" * node.is_type)]
        if node.is_type and node.role == "operand" and "operand" in self.definition.structure.segmented:
            fields = [(slot.field, self.variables[Slot(slot.field)]) for slot in node.slots]
            arguments.append(Display("tuple", sizes_of(fields)))
        divided, targets = Divided(node.role, tuple(arguments)), tuple(self.variables[slot] for slot in node.slots)
        return [plan.Unpack(targets, divided) if targets else plan.Call(divided)]

    def plan_dictionary(self, node: syntax.Dictionary) -> list[Step]:
        also = self.lower(node.also.reading) if node.also else None
        target = self.variables.other("dictionary")
        words = tuple(
            (field.key, self.namespace.reference(enum.ref)) for field in node.words if (enum := field.kind.enum)
        )
        return [plan.ReadDictionary(target, node.keyword, node.refuse, node.drop_default, words, also)]

    def plan_properties(self, node: syntax.Properties) -> list[Step]:
        elements = self.definition.syntax.elements if self.definition.syntax else ()
        slots = {slot for part in walk(elements) for slot in bound_by(part)}
        shown = [field.key for field in self.definition.structure.of_role("attribute") if Slot(field) in slots]
        arguments = (ThisClass(), texts(shown)) if shown else (ThisClass(),)
        return [Keep(self.variables.other("properties"), ReadItem("properties", arguments))]

    def branch(self, branch: Branch) -> list[Step]:
        steps = self.elements(branch.body)
        if branch.sets is not None:
            slot, value = branch.slots[0], self.lower(branch.sets)
            if not self.is_enclosed and self.finisher.stores_at_once(slot):
                steps.append(self.finisher.store(slot.field, self.finisher.wrapped(slot.field, value)))
            else:
                steps.append(Keep(self.variables[slot], value))
        return steps

    def tried(self, branch: Branch) -> Way:
        """A single keyword is taken by the test itself."""
        options, body = [start for start in branch.starts if start], self.branch(branch)
        if len(options) == 1 and len(options[0]) == 1 and body[:1] == [Expect((options[0][0].text,))]:
            return Way(Takes(options[0][0].text), fused(body[1:]))
        return Way(self.variables.sees(branch.starts), fused(body))

    def plan_choice(self, node: syntax.Choice) -> list[Step]:
        *others, last = node.branches
        if node.test is None:
            return [Choose(tuple(map(self.tried, others)), fused(self.branch(last)))]
        test, then, otherwise = self.lower(node.test), fused(self.branch(others[0])), fused(self.branch(last))
        if test in (TRUE, FALSE):
            return [*(then if test == TRUE else otherwise)]
        if not then:
            return [plan.when(negated(test), *otherwise)] if otherwise else []
        return [Choose((Way(test, then),), otherwise)]

    def plan_any_order(self, node: syntax.AnyOrder) -> list[Step]:
        seen, ways, required = self.variables.fresh("seen"), [], []
        shared = Counter(slot for branch in node.branches for slot in branch.slots)
        self.earlier.update(self.variables[slot] for slot, count in shared.items() if count > 1)
        for number, branch in enumerate(node.branches):
            way, label = self.tried(branch), str(next(filter(None, branch.starts))[0])
            if isinstance(way.test, Takes):
                ways.append(Way(TakesClause(way.test.token, seen, number), way.body))
            else:
                ways.append(Way(way.test, (plan.OnlyOnce(seen, number, label), *way.body)))
            required += [(number, label)] * branch.required
        starts = tuple(start for branch in node.branches for start in branch.starts)
        by_keyword = len(ways) > _MOST_TRIED and all(isinstance(way.test, TakesClause) for way in ways)
        return [plan.AnyOrder(seen, tuple(ways), self.separator(node.separator, starts), tuple(required), by_keyword)]

    def separator(self, words: syntax.Words | None, starts: Starts) -> Separator | None:
        if words is None or not words.tokens:
            return None
        if words.tokens != (",",) or any(not start or start[0].sort == "unknown" for start in starts):
            return Separator(None if words.tokens == ("x",) and self.has_sizes else Takes(words.tokens[0]))
        # A comma that no item follows belongs to what comes next.
        return Separator(all_of([self.variables.sees(starts, ahead=1), Takes(",")]))

    def plan_each(self, node: syntax.Each) -> list[Step]:
        variables = self.variables
        lists = [variables[view.slot] for view in node.lists]
        items = {view.slot: variables.for_view(view.item() or view) for view in node.lists}
        outer, variables.by_slot = variables.by_slot, variables.by_slot | items
        body = (*self.enclosed(node.body), *map(plan.Append, lists, items.values()))
        inner = {Slot(part.temporary) for part in walk(node.body) if isinstance(part, syntax.Let)}
        body = with_presets(
            body, [local for slot, local in variables.by_slot.items() if slot in items or slot in inner]
        )
        variables.by_slot = {s: local for s, local in variables.by_slot.items() if s not in inner} | outer
        separator = self.separator(node.separator, node.starts)
        steps: list[Step] = [Keep(local, Display("list"), local.hint) for local in lists]
        steps.append(plan.Repeat(None if node.least and separator else variables.sees(node.starts), body, separator))
        steps += [plan.RequireItems(lists[0], node.least)] if node.least > (separator is not None) else []
        # An optional list that is empty is absent.
        optional = [local for local, view in zip(lists, node.lists) if view.optional and view.field is not node.anchor]
        return steps + [Keep(local, Logical("or", (local, NONE))) for local in optional]

    def plan_recursive(self, node: syntax.Recursive) -> list[Step]:
        test, name = self.variables.sees(node.starts), self.variables[Slot(node.name)]
        return [plan.ReadBody(self.variables.other("has_body"), test, name, self.sequence(node.body))]

    def plan_require(self, node: syntax.Require) -> list[Step]:
        holds = self.lower(node.condition.reading)
        return [] if holds == TRUE else [plan.Refuse(negated(holds), self.lower(node.message))]

    def plan_let(self, node: syntax.Let) -> list[Step]:
        return []

    def plan_assignment(self, node: syntax.Assignment) -> list[Step]:
        view, value = node.view, self.lower(node.value.reading)
        if view.depth == 1 and view.form in NAMED_FORMS and not is_new_list(value):
            value = builtin("as_list", value)
        steps: list[Step] = [Keep(local := self.variables[view.slot], value, local.hint)]
        if node.brings_type:
            steps.append(Keep(self.variables[Slot(view.field, "type")], builtin("type_of", self.variables[view.slot])))
        return steps

    def plan_hook_call(self, node: syntax.HookCall) -> list[Step]:
        call = Invoke(
            self.namespace.reference(node.parser),
            (hook_tool(self.definition), *(self.lower(value) for _, value in node.reads)),
        )
        return [_gather([self.variables[slot] for slot in node.binds], Assumed(call) if node.binds else call)]

    def plan_fragment(self, node: syntax.Fragment) -> list[Step]:
        steps: list[Step] = []
        for is_function, run in runs_of(node):
            steps += self.as_function(node, run) if is_function else self.elements(run)
        return steps

    def as_function(self, fragment: syntax.Fragment, run: Elements) -> list[Step]:
        earlier, private = set(self.earlier), private_temporaries(run, self.whole.elements)
        body = self.enclosed(run)
        assigned, by_slot = set(assigned_in(body)), self.variables.by_slot
        slots = dict.fromkeys(slot for node in walk(run) for slot in bound_by(node) if slot.field not in private)
        slots |= {Slot(slot.field, "type"): None for slot in slots}
        outputs = [by_slot[slot] for slot in slots if by_slot.get(slot) in assigned]
        body += (Give(outputs[0] if len(outputs) == 1 else Display("tuple", tuple(outputs))),) if outputs else ()
        unset = read_unset(body)
        inputs = [local for local in unset if local in earlier or local not in assigned]
        body = _declaring(body, outputs[0]) if len(outputs) == 1 else body
        body = with_unread_marked(with_presets(body, assigned.difference(inputs), inputs))
        name, taken = f"_parse_{snake_case(fragment.name)}", self.namespace.local_clashes
        function, arguments = outlined(name, fragment, without_needless_assumptions(body), inputs, taken)
        parser = Parameter("p", Hint("op_parser" if self.definition.is_op else "data_parser"))
        function = function.changed(parameters=(parser, *function.parameters), gives=_given_hint(body, outputs))
        self.earlier.update(outputs)
        return [_gather(outputs, Invoke(self.namespace.fragment(function), (Tool(), *arguments)))]


def _declaring(body: Steps, output: Local) -> Steps:
    """Many items are read as `Any`, which a function with an annotation may not just return."""

    def declared(node: Node) -> Node | None:
        return node.changed(declares=output.hint) if isinstance(node, Keep) and node.target == output else None

    return body if output.hint == ANY else rewrite(body, declared)


def _given_hint(body: Steps, outputs: list[Local]) -> Hint:
    if len(outputs) < 2:
        return declared_hint(body, outputs[0]) if outputs else Hint("nothing")
    parts = tuple(local.hint for local in outputs)
    return Hint("row", parts) if parts.count(ANY) < 2 else ANY


def _needs_check(kind: kinds.Kind) -> bool:
    """Whether reading a temporary of this kind may give what it does not allow."""
    is_narrowed = any(isinstance(node, kinds.NamedTest | kinds.Where) for node in walk(kind.test))
    return kind.sort != "attribute" and not kind.is_any and (kind.sort == "type" or is_narrowed)
