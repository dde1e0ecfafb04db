"""Plans `_parse` from a syntax."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from opweave.parsing.lexer import FUSING_KEYWORDS

from .. import code
from ..code import literal
from ..loading.tree import Text, is_set
from ..model.definitions import Definition, Field
from ..model.expressions import compile_expression, compile_message
from ..model.namespace import Namespace
from ..problems import SpecError
from ..syntax import tree
from ..syntax.lookahead import NOTHING, Start, condition
from ..syntax.reader import words
from ..syntax.tree import Branch, Node, Slot
from ..syntax.views import View
from .finishing import Finisher
from .parser_scope import ParserScope, initial_value
from .spellings import Spelling
from .steps import Assign, Break, Do, Function, If, Raise, Step, While, when

# The commonest items are read in one call with the token before them.
_AFTER_A_TOKEN = {"p.operand()": "p.operand_after", "p.type()": "p.type_after"}


def _reads_one(step: Step) -> bool:
    return isinstance(step, Assign) and step.value in _AFTER_A_TOKEN


def _expect(token: str) -> Step:
    return Do(f"p.expect({literal(token)})")


def as_each(node: tree.Show, view: View) -> tree.Each:
    """A list that is shown outside `each`."""
    if view.depth > 1:
        raise SpecError(node.origin, f"'{node.slot}' is a list of lists; show it inside `each`")
    anchor = node.slot.field if node.anchored else None
    return tree.Each(node.origin, [replace(node, anchored=False)], None, words(", ", node.origin), anchor=anchor)


class ParserPlanner:
    def __init__(self, namespace: Namespace, definition: Definition) -> None:
        self.namespace = namespace
        self.definition = definition
        self.scope = ParserScope(namespace, definition)
        self.lookahead = self.scope.lookahead
        self.conditional = 0
        self.is_reference: str | None = None

    def plan(self, syntax: list[Node]) -> Function:
        scope = self.scope
        steps = self.sequence(syntax)
        steps += Finisher(scope, syntax, self.is_reference).steps()
        if not scope.unread and (unread := set(scope.temporaries.values()) - scope.read):
            again = ParserPlanner(self.namespace, self.definition)
            again.scope.unread = unread
            return again.plan(syntax)
        presets = self.presets(scope.variables)
        if scope.dictionary in scope.preset:
            presets.append(Assign(scope.dictionary, "None", "Any"))
        parser = "rt.Parser" if self.definition.is_op else "rt.DataParser"
        return Function("_parse", ["cls: Any", f"p: {parser}"], "Any", presets + steps, "classmethod")

    def presets(self, variables: dict[Slot, str]) -> list[Step]:
        return [
            Assign(name, initial_value(self.lookahead.view(slot)) or "None", "Any")
            for slot, name in variables.items()
            if name in self.scope.preset
        ]

    def sequence(self, nodes: list[Node]) -> list[Step]:
        steps: list[Step] = []
        token = None
        for node in nodes:
            own = getattr(self, f"plan_{type(node).__name__.lower()}")(node)
            # The first step stays as it is, for `tried`.
            if token and len(steps) > 1 and steps[-1] == _expect(token) and own and _reads_one(own[0]):
                read = own.pop(0)
                steps[-1] = replace(read, value=f"{_AFTER_A_TOKEN[read.value]}({literal(token)})")
            steps += own
            token = node.tokens[-1] if isinstance(node, tree.Words) and node.tokens else None
        return steps

    def bind(self, slot: Slot, origin: Text, may_repeat: bool = False) -> str:
        scope = self.scope
        if slot in scope.bound and not may_repeat:
            raise SpecError(origin, f"'{slot}' is shown twice; remove one")
        scope.bound.add(slot)
        scope.certain.add(slot)
        if self.conditional:
            scope.preset.add(scope.variable(slot))
        return scope.variable(slot)

    def expression(self, text: Text) -> str:
        return compile_expression(text, self.scope)

    def plan_words(self, node: tree.Words) -> list[Step]:
        steps: list[Step] = []
        for token in node.tokens:
            steps += [Do("p.unfuse()")] if token in FUSING_KEYWORDS else []
            steps.append(Do("p.times()") if token == "x" and not self.definition.is_op else _expect(token))
        return steps

    def plan_show(self, node: tree.Show) -> list[Step]:
        view, scope = self.lookahead.view(node.slot), self.scope
        spelling = Spelling(self.namespace, node, view)
        if node.spelling == "loc":
            return [Do(f"p.trailing_location({scope.plain(view.field, node.origin)})")]
        values = Slot(view.field, "value")
        after_values = scope.held(values) if view.slot.part == "type" and values in scope.certain else None
        if node.spelling == "wrapped":
            value = "p.wrapped_types()" if view.depth else f"p.wrapped_type({'optional=True' * view.optional})"
        elif view.depth == 1 and not node.spelling and view.form in ("value", "type"):
            value = "p.operands()" if view.form == "value" else "p.types()"
            value += f" if {after_values} else []" if after_values else ""
        elif view.depth:
            return self.plan_each(as_each(node, view))
        else:
            implied = view.field.options.get("implied") if node.spelling == "untyped" else None
            value = self.region(node) if view.form == "region" else spelling.read(implied and self.expression(implied))
            if view.optional and not node.anchored:
                there = after_values or condition(self.lookahead.of_item(node), node.origin)
                value = f"{value} if {there} else {initial_value(view)}"
                scope.preset.add(scope.variable(node.slot))
        if view.field.role == "temporary" and view.kind.sort != "attribute" and view.kind.test("x") != "True":
            if not view.kind.is_any and (
                view.kind.sort == "type" or view.kind.predicate or "_is_" in view.kind.test("x")
            ):
                value = f"p.checked({value}, {self.namespace.predicate(view.kind)}, {literal(view.kind.summary)})"
        return [Assign(self.bind(node.slot, node.origin), value)]

    def region(self, node: tree.Show) -> str:
        region, scope = node.slot.field, self.scope
        arguments = self.definition.arguments_of(region)
        filled = ["filled=True"] * is_set(region.options, "filled")
        if not any(Slot(argument, "value") in scope.bound for argument in arguments):
            return f"p.region({', '.join(filled)})"
        names, types = Finisher(scope, [], None).values_and_types(arguments, node.origin)
        return f"p.region({', '.join([names, types, *filled])})"

    def plan_showall(self, node: tree.ShowAll) -> list[Step]:
        scope = self.scope
        items = "p.operands()" if node.part == "value" else "p.wrapped_types()" if node.spelling else "p.types()"
        arguments = [
            f"cls._{node.role}_layout",
            items,
            literal(node.role if node.part == "value" else f"{node.role} type"),
        ]
        if node.part == "type" and node.role == "operand" and self.definition.is_segmented("operand"):
            arguments.append(Finisher(scope, [], None).sizes([(f, scope.plain(f, node.origin)) for f in node.fields]))
        targets = [self.bind(slot, node.origin) for slot in node.own_slots()]
        divided = f"p.divide({', '.join(arguments)})"
        return [Assign(", ".join(targets) + "," * (len(targets) == 1), divided) if targets else Do(divided)]

    def plan_dictionary(self, node: tree.Dictionary) -> list[Step]:
        scope = self.scope
        if scope.dictionary is not None and not (self.conditional and scope.dictionary in scope.preset):
            raise SpecError(node.origin, "{...} is shown twice; remove one")
        scope.dictionary = scope.dictionary or scope.locals.fresh("dictionary")
        scope.preset.update([scope.dictionary] if self.conditional else [])
        steps: list[Step] = [Assign(scope.dictionary, f"p.{'keyword_' * node.keyword}attribute_dict()")]
        if node.also is not None:
            steps.append(Assign(scope.dictionary, f"dict({self.expression(node.also)}) | ({scope.dictionary} or {{}})"))
        if node.refuse or node.drop_default:
            options = f"{code.strings(node.refuse)}, {code.strings(node.drop_default)}"
            steps.append(when(scope.dictionary, Do(f"p.screen(cls, {scope.dictionary}, {options})")))
        return steps

    def plan_properties(self, node: tree.Properties) -> list[Step]:
        self.scope.properties = self.scope.locals.fresh("properties")
        return [Assign(self.scope.properties, "p.properties(cls)")]

    def branch_body(self, branch: Branch) -> list[Step]:
        steps = self.sequence(branch.body)
        if branch.sets_anchor and (anchor := branch.anchor) is not None:
            value = self.scope.inferred(anchor) if anchor.role == "result" else "True"
            if value is None:
                raise SpecError(branch.origin, f"reading this adds the result '{anchor.name}'; give it a fixed type")
            steps.append(Assign(self.bind(branch.slots()[0], branch.origin, may_repeat=True), value))
        return steps

    def tried(self, starts: list[Start], origin: Text, body: list[Step]) -> tuple[str, list[Step]]:
        """The test for a part, and its steps. A single keyword is taken by the test itself."""
        options = [start for start in starts if start]
        if len(options) == 1 and len(options[0]) == 1 and body[:1] == [_expect(options[0][0].text)]:
            return f"p.accept({literal(options[0][0].text)})", body[1:]
        return condition(starts, origin), body

    def alternatives(self, plans: list[Callable[[], list[Step]]], exclusive: bool = True) -> list[list[Step]]:
        scope = self.scope
        bound, certain, bodies, outcomes = set(scope.bound), set(scope.certain), [], []
        self.conditional += 1
        for plan in plans:
            scope.bound, scope.certain = set(bound) if exclusive else scope.bound, set(certain)
            bodies.append(plan())
            outcomes.append((scope.bound, scope.certain))
        self.conditional -= 1
        scope.bound = set().union(*(outcome[0] for outcome in outcomes))
        scope.certain = set.intersection(*(outcome[1] for outcome in outcomes))
        return bodies

    def planner(self, branch: Branch) -> Callable[[], list[Step]]:
        return lambda: self.branch_body(branch)

    def plan_choice(self, node: tree.Choice) -> list[Step]:
        held = self.holds(node.branches[0]) if node.by_fields else None
        *bodies, last = self.alternatives([self.planner(branch) for branch in node.branches])
        if held is not None:
            return [If([(held, bodies[0])], last)] if bodies[0] or last else []
        pairs = zip(node.branches, bodies)
        return [If([self.tried(self.lookahead.of_branch(b), b.origin, body) for b, body in pairs], last)]

    def holds(self, branch: Branch) -> str:
        if (anchor := branch.anchor) is None:
            return self.expression(branch.when or branch.origin)
        if anchor.role == "result":
            return self.lookahead.view(Slot(anchor, "type")).presence(self.scope.exact_types(anchor, branch.origin))
        return self.lookahead.view(Slot(anchor, "value")).presence(self.scope.plain(anchor, branch.origin))

    def plan_anyorder(self, node: tree.AnyOrder) -> list[Step]:
        seen = self.scope.locals.fresh("seen")
        bodies = self.alternatives([*map(self.planner, node.branches), lambda: []], exclusive=False)
        starts = [self.lookahead.of_branch(branch) for branch in node.branches]
        cases, missing = [], list[Step]()
        for number, (branch, own, body) in enumerate(zip(node.branches, starts, bodies)):
            test, rest = self.tried(own, branch.origin, body)
            label = literal(str(next(filter(None, own))[0]))
            cases.append((test, [Do(f"p.once({seen}, {number}, {label})"), *rest]))
            if branch.required:
                missing.append(when(f"{number} not in {seen}", Raise(f"p.expected({label})")))
                self.scope.certain.update(branch.slots())
        loop: list[Step] = [If(cases, [Break()])]
        if node.separator is not None and node.separator.tokens:
            loop += self.separated(node.separator, [start for own in starts for start in own], node.origin)
        return [Assign(seen, "set()", "set[int]"), While("True", loop), *missing]

    def separated(self, separator: tree.Words, starts: list[Start], origin: Text) -> list[Step]:
        """Ends the loop unless a separator and another item follow."""
        token = literal(separator.tokens[0])
        if separator.tokens != [","] or NOTHING in starts or any(start[0].sort == "unknown" for start in starts):
            if separator.tokens == ["x"] and not self.definition.is_op:
                return [when("p.peek()[0] != 'x'", Break()), Do("p.times()")]
            return [when(f"not p.accept({token})", Break())]
        follows = code.all_of([f"p.peek() == {token}", condition(starts, origin, ahead=1)])
        return [when(f"not ({follows})", Break()), Do(f"p.expect({token})")]

    def plan_each(self, node: tree.Each) -> list[Step]:
        scope, slots = self.scope, node.lists()
        starts = self.lookahead.of_round(node)
        wholes = {slot: (scope.variable(slot), self.lookahead.view(slot)) for slot in slots}
        for slot in slots:
            self.bind(slot, node.origin)
        outer = scope.variables, set(scope.bound), set(scope.certain), self.conditional
        scope.variables = scope.variables | {slot: scope.fresh(slot, "_item") for slot in slots}
        scope.bound, scope.certain, self.conditional = scope.bound - set(slots), scope.certain - set(slots), 0
        with self.lookahead.inside(node):
            body = self.sequence(node.body)
            body += [Do(f"{wholes[slot][0]}.append({scope.held(slot)})") for slot in slots]
            inner = [item.temporary for item in tree.walk(node.body) if isinstance(item, tree.Let)]
            own = {slot: name for slot, name in scope.variables.items() if slot in slots or slot.field in inner}
            body = self.presets(own) + body
        scope.variables = {slot: name for slot, name in scope.variables.items() if slot not in own} | outer[0]
        scope.bound, scope.certain, self.conditional = outer[1:]
        steps: list[Step] = [Assign(name, "[]") for name, _ in wholes.values()]
        scope.preset.update(name for name, _ in wholes.values())
        if not node.separator.tokens:
            steps.append(While(condition(starts, node.origin), body))
        else:
            loop = While("True", body + self.separated(node.separator, starts, node.origin))
            steps.append(loop if node.least else when(condition(starts, node.origin), loop))
        if node.least > bool(node.separator.tokens):
            steps.append(
                when(f"len({wholes[slots[0]][0]}) < {node.least}", Raise(f"p.expected('{node.least} or more items')"))
            )
        absent_when_empty = [name for name, v in wholes.values() if v.optional and v.field is not node.anchor]
        return steps + [Assign(name, f"{name} or None") for name in absent_when_empty]

    def plan_recursive(self, node: tree.Recursive) -> list[Step]:
        name = self.scope.plain(node.name, node.origin)
        self.is_reference = self.scope.locals.fresh("is_reference")
        test = condition(self.lookahead.of_node(node), node.origin)
        [body] = self.alternatives([lambda: self.sequence(node.body)])
        steps = [Do(f"p.begin_body(cls, {name})"), *body, Do(f"p.end_body({name})")]
        return [Assign(self.is_reference, code.negated(test)), when(f"not {self.is_reference}", *steps)]

    def plan_require(self, node: tree.Require) -> list[Step]:
        error = f"p.error({compile_message(node.message, self.scope)}, p.position - 1)"
        return [when(code.negated(self.expression(node.condition)), Raise(error))]

    def plan_let(self, node: tree.Let) -> list[Step]:
        self.scope.temporaries[node.temporary.name] = node.temporary
        return []

    def plan_assignment(self, node: tree.Assignment) -> list[Step]:
        value, view = self.expression(node.value), self.lookahead.view(node.slot)
        field: Field = view.field
        if view.depth == 1 and view.form in ("value", "argument", "successor"):
            value = f"rt.as_list({value})"
        target = self.bind(node.slot, node.origin, may_repeat=True)
        self.scope.preset.add(target)
        steps: list[Step] = [Assign(target, value)]
        if field.role == "argument" and node.slot.part == "value" and Slot(field, "type") not in self.scope.bound:
            steps.append(Assign(self.bind(Slot(field, "type"), node.origin), f"rt.type_of({target})"))
        return steps

    def plan_hookcall(self, node: tree.HookCall) -> list[Step]:
        scope = self.scope
        reads = [
            scope.plain(slot.field, node.origin) if slot.part == "value" else scope.exact_types(slot.field, node.origin)
            for slot in node.reads
        ]
        call = f"{self.namespace.hook(node.name, 1 + len(reads), 'parse_')}({', '.join(['p', *reads])})"
        targets = [self.bind(slot, node.origin) for slot in node.binds]
        scope.preset.update(targets)
        return [Assign(", ".join(targets), call) if targets else Do(call)]
