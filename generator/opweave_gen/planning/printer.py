"""Plans `_print` from a syntax, with the guards that ask for the generic form where meaning would be lost."""

from __future__ import annotations

import re

from .. import code
from ..code import Code, literal
from ..loading.tree import Text, is_set
from ..model.definitions import TYPED_ROLES, Definition, Field
from ..model.expressions import compile_expression
from ..model.namespace import Namespace
from ..syntax import tree
from ..syntax.lookahead import Lookahead
from ..syntax.tree import Branch, Node, Slot
from .parser import as_each
from .scopes import MethodScope
from .spellings import Spelling
from .steps import Assign, Do, Extend, For, Function, If, Return, Step, when


class _Output:
    """Steps that add to one text variable. Consecutive pieces become one expression."""

    def __init__(self, variable: str, started: bool = False) -> None:
        self.variable = variable
        self.started = started
        self.steps: list[Step] = []
        self.pieces: list[str] = []

    def show(self, expression: str) -> None:
        bare = re.fullmatch(r"str\(([\w.]+)\)", expression)
        self.pieces.append(Code(bare[1] if bare else expression))

    def flushed(self) -> list[Step]:
        if self.pieces or not self.started:
            self.steps.append((Extend if self.started else Assign)(self.variable, code.joined(self.pieces)))
        self.started, self.pieces = True, []
        return self.steps

    def text(self) -> str:
        """All of the text, after `steps`."""
        return (
            code.joined([Code(self.variable)] * self.started + self.pieces)
            if self.pieces or not self.started
            else self.variable
        )


class PrinterPlanner:
    def __init__(self, namespace: Namespace, definition: Definition, assumed: set[Field]) -> None:
        self.namespace = namespace
        self.definition = definition
        self.assumed = assumed
        self.scope = MethodScope(namespace, definition)
        self.lookahead = Lookahead(namespace)
        self.out = _Output(self.scope.locals.fresh("text"))
        self.slots: list[Slot] = []
        self.has_properties = False
        # What the nodes around the current one bind.
        self.elsewhere: set[Slot] = set()

    def plan(self, syntax: list[Node]) -> Function:
        self.slots = tree.slots_in(syntax)
        self.has_properties = any(isinstance(node, tree.Properties) for node in tree.walk(syntax))
        if self.definition.is_op:
            if not any(isinstance(node, tree.Dictionary) for node in tree.walk(syntax)):
                self.give_up(f"p.attribute_dict(self, {self.shown_keys([])})")
            for field in self.definition.fields:
                if field in self.assumed and Slot(field, "type") not in self.slots:
                    self.require_assumed_type(field)
        self.sequence(syntax)
        body = [*self.out.steps, Return(self.out.text())]
        if self.definition.is_op:
            return self.scope.method("_print", "str | None", body, "p: rt.Printer")
        return self.scope.method("_print", "str", body, "p: rt.TextPrinter")

    def give_up(self, condition: str) -> None:
        """A type or attribute has no other form, so for them the verifier has to rule this out."""
        if self.definition.is_op:
            self.out.steps.append(when(condition, Return("None")))

    def expression(self, text: Text) -> str:
        return compile_expression(text, self.scope)

    def require_assumed_type(self, field: Field) -> None:
        implied = self.expression(field.options["implied"]) if "implied" in field.options else field.kind.implied
        value = self.scope.local(field)
        self.give_up(
            f"{value}.type is not {code.operand(implied or '')}"
            if field.arity == "1"
            else f"not rt.has_types({value}, {implied})"
        )

    def shown_keys(self, hidden: list[str], all_own: bool | None = None) -> str:
        all_own = self.has_properties if all_own is None else all_own
        fields = self.definition.of_role("attribute")
        return code.strings([*(f.key for f in fields if all_own or Slot(f, "value") in self.slots or f.owner), *hidden])

    def sequence(self, nodes: list[Node]) -> None:
        outer = self.elsewhere
        for node in nodes:
            if node.bodies():
                self.elsewhere = outer | set(tree.slots_in([other for other in nodes if other is not node]))
            getattr(self, f"plan_{type(node).__name__.lower()}")(node)
        self.elsewhere = outer

    def nested(self, output: _Output, nodes: list[Node], unshown: list[Slot] | None = None) -> _Output:
        outer, self.out = self.out, output
        for slot in unshown or ():
            self.require_absent(slot, unshown or [])
        self.sequence(nodes)
        self.out = outer
        return output

    def continued(self, nodes: list[Node], unshown: list[Slot] | None = None) -> list[Step]:
        return self.nested(_Output(self.out.variable, started=True), nodes, unshown).flushed()

    def held(self, slot: Slot) -> str:
        return self.scope.types(slot.field) if slot.part == "type" else self.scope.local(slot.field)

    def presence(self, field: Field) -> str:
        slots = [Slot(field, "value"), Slot(field, "type")]
        view = self.lookahead.view(next((slot for slot in slots if slot in self.lookahead.items), slots[0]))
        return "True" if view.presence("x") == "True" else view.presence(self.scope.local(field))

    def require_absent(self, slot: Slot, unshown: list[Slot]) -> None:
        field = slot.field
        if slot.part == "type" and field in self.assumed:
            self.require_assumed_type(field)
        elif slot.part == "value" or (field.role == "result" and "equals" not in field.options):
            if (present := self.presence(field)) != "True":
                self.give_up(present)
        elif not (field.kind.fixed or "equals" in field.options or self.definition.peers(field)):
            if Slot(field, "value") not in unshown:
                self.give_up(self.presence(field))

    def plan_words(self, node: tree.Words) -> None:
        for number, line in enumerate(node.text.split("\n")):
            self.out.pieces += [Code("p.newline()")] * (number > 0 and self.definition.is_op) + [line]

    def plan_show(self, node: tree.Show) -> None:
        view = self.lookahead.view(node.slot)
        value = self.held(node.slot)
        if node.spelling == "wrapped":
            listed = value if view.depth else f"rt.as_list({value})" if view.optional else f"[{value}]"
            self.out.show(f"p.wrapped({listed})")
        elif view.depth == 1 and not node.spelling and view.form in ("value", "argument", "successor"):
            self.out.show(f"p.names({value})")
        elif view.depth == 1 and not node.spelling and view.form == "type":
            self.out.show(
                f"p.types({self.scope.local(view.field)})" if view.slot.part == "type" else f"p.join({value})"
            )
        elif view.depth:
            self.plan_each(as_each(node, view))
        elif view.form == "region":
            self.out.show(self.region(view.field, value, node.anchored))
        elif view.optional and (not node.anchored and view.default is None):
            text = Spelling(self.namespace, node, view).printed(value)
            self.out.show(f"'' if {self.scope.local(view.field)} is None else {text}")
        else:
            self.out.show(Spelling(self.namespace, node, view).printed(value))
        if node.spelling == "untyped" and "implied" in view.field.options:
            implied = self.expression(view.field.options["implied"])
            self.give_up(f"not rt.reads_back_as({value}, {implied})")

    def region(self, region: Field, value: str, anchored: bool) -> str:
        options, arguments = region.options, [value]
        if is_set(options, "filled") and options.get("blocks") not in ("1", "1..") and not anchored:
            self.give_up(f"not {value}._blocks")
        if any(Slot(argument, "value") in self.slots for argument in self.definition.arguments_of(region)):
            arguments.append("arguments=False")
            arguments.append("filled=True")
        elif is_set(options, "filled"):
            arguments.append("filled=True")
        if "implicit_terminator" in options and not is_set(options, "print_terminator"):
            shown = options.get("print_terminator", "false")
            unless = "" if shown == "false" else f"'' if {code.operand(self.expression(shown))} else "
            arguments.append(f"implicit={unless}{literal(options['implicit_terminator'])}")
        return f"p.region({', '.join(arguments)})"

    def plan_showall(self, node: tree.ShowAll) -> None:
        items = f"self._{node.role}s"
        self.out.show(
            f"p.wrapped(rt.types({items}))"
            if node.spelling
            else f"p.{'types' if node.part == 'type' else 'names'}({items})"
        )

    def plan_dictionary(self, node: tree.Dictionary) -> None:
        arguments = ["self", self.shown_keys(node.hide)]
        for field, text in node.assume.items():
            key, assumed = literal(field.key), self.scope.locals.fresh(f"assumed_{field.py}")
            self.out.steps.append(
                Assign(assumed, f"{self.namespace.converter(field.kind)}.wrap({self.expression(text)})")
            )
            self.give_up(f"{assumed} is not None and {key} not in self.attributes")
            arguments[1] += f" + ({key},) * (self.attributes.get({key}) is {assumed})"
        arguments += [literal(" attributes" * node.keyword)] * bool(node.keyword or node.keep)
        arguments += [code.strings(node.keep)] * bool(node.keep)
        call = f"p.attribute_dict({', '.join(arguments)})"
        # Most ops hold only the attributes that they must, which their syntax shows.
        required = [field for field in self.definition.of_role("attribute") if not field.optional]
        if not node.keep and all(Slot(field, "value") in self.slots for field in required):
            call += f" if len(self.attributes) > {len(required)} else ''" if required else " if self.attributes else ''"
        self.out.show(call)

    def plan_properties(self, node: tree.Properties) -> None:
        self.out.show(f"p.properties(self, {self.shown_keys([], all_own=False)})")

    def holds(self, branch: Branch) -> str:
        if branch.anchor is not None:
            return self.presence(branch.anchor)
        if branch.any_of:
            return code.any_of(map(self.presence, branch.any_of))
        return "True" if branch.when is None else self.expression(branch.when)

    def unshown(self, slots: list[Slot], node: Node, known_absent: list[Field | None]) -> list[Slot]:
        inner = [item.temporary for item in tree.walk([node]) if isinstance(item, tree.Let)]
        return [s for s in slots if s not in self.elsewhere and s.field not in inner and s.field not in known_absent]

    def plan_choice(self, node: tree.Choice) -> None:
        self.out.flushed()
        cases, everything = [], tree.slots_in([node])
        for number, branch in enumerate(node.branches):
            others = [slot for slot in everything if slot not in branch.slots()]
            unshown = self.unshown(others, node, [earlier.anchor for earlier in node.branches[:number]])
            is_last = branch is node.branches[-1]
            body = self.continued(branch.body, unshown)
            if is_last and (branch.anchor or branch.when) and self.definition.is_op:
                body.insert(0, when(code.negated(self.holds(branch)), Return("None")))
            cases.append(("True" if is_last else self.holds(branch), body))
        # A branch that is never taken, or follows one that always is, is only read.
        cases = [case for case in cases if case[0] != "False"]
        cases = cases[: [condition for condition, _ in cases].index("True") + 1]
        if len(cases) == 1:
            self.out.steps += cases[0][1]
        elif any(body for _, body in cases):
            self.out.steps.append(If(cases[:-1], cases[-1][1]))

    def plan_anyorder(self, node: tree.AnyOrder) -> None:
        parts = self.scope.locals.fresh("parts") if node.separator else None
        self.out.flushed().extend([Assign(parts, "[]", "list[str]")] if parts else [])
        for branch in node.branches:
            if parts is None:
                body = self.continued(branch.body)
            else:
                part = self.nested(_Output(self.scope.locals.fresh("part")), branch.body)
                body = [*part.steps, Do(f"{parts}.append({part.text()})")]
            if (holds := self.holds(branch)) == "True":
                self.out.steps += body
            else:
                self.out.steps.append(
                    If([(holds, body)], self.continued([], self.unshown(branch.slots(), node, [branch.anchor])))
                )
        if node.separator is not None:
            self.out.show(f"{literal(node.separator.text)}.join({parts})")

    def plan_each(self, node: tree.Each) -> None:
        scope, sources = self.scope, {}
        for slot in node.lists():
            view, whole = self.lookahead.view(slot), scope.local(slot.field)
            sources[slot.field] = f"{whole} or ()" if view.optional else whole
            if view.optional and slot.field is not node.anchor and slot.field.role == "attribute":
                self.give_up(f"{whole} == ()")
        if node.least:
            self.give_up(f"len({next(iter(sources.values()))}) < {node.least}")
        outer, parts = scope.items, scope.locals.fresh("items")
        scope.items = outer | {
            f: (scope.locals.fresh(f"{f.py.rstrip('_')}_item"), max(0, scope.depth(f) - 1)) for f in sources
        }
        targets = ", ".join(scope.local(field) for field in sources)
        with self.lookahead.inside(node):
            item = self.nested(_Output(scope.locals.fresh("item")), node.body)
        scope.items = outer
        listed = ", ".join(sources.values())
        source = f"zip({listed}, strict=True)" if len(sources) > 1 else listed
        steps = self.out.flushed()
        if item.steps:
            steps += [
                Assign(parts, "[]", "list[str]"),
                For(targets, source, [*item.steps, Do(f"{parts}.append({item.text()})")]),
            ]
        else:
            parts = f"[{item.text()} for {targets} in {source}]"
        self.out.show(f"{literal(node.separator.text)}.join({parts})")

    def plan_recursive(self, node: tree.Recursive) -> None:
        name, steps = self.scope.local(node.name), self.out.flushed()
        body = [*self.continued(node.body), when(f"{name} is not None", Do("p.end_body()"))]
        steps.append(when(f"{name} is None or p.begin_body(self)", *body))

    def plan_require(self, node: tree.Require) -> None:
        if self.definition.is_op:
            self.give_up(code.negated(self.expression(node.condition)))

    def plan_let(self, node: tree.Let) -> None:
        value = self.expression(node.value)
        self.scope.temporaries[node.temporary.name] = node.temporary
        self.out.steps.append(Assign(self.scope.local(node.temporary), value, "Any"))

    def plan_assignment(self, node: tree.Assignment) -> None:
        if not node.checked or not self.definition.is_op:
            return
        field, value = node.slot.field, self.expression(node.value)
        own = self.scope.local(field)
        if node.slot.part == "type":
            self.give_up(f"not rt.has_types({own}, {value})")
        elif field.role == "attribute" and field not in self.scope.items:
            self.give_up(f"type(self).{field.py}.normal({value}) != {own}")
        else:
            is_list = field.role in TYPED_ROLES and self.scope.depth(field) == 1
            self.give_up(f"not rt.same({f'rt.as_list({value})' if is_list else value}, {own})")

    def plan_hookcall(self, node: tree.HookCall) -> None:
        arguments = ["p", *map(self.held, [*node.binds, *node.reads])]
        text = self.scope.locals.fresh(node.name)
        call = f"{self.namespace.hook(node.name, len(arguments), 'print_')}({', '.join(arguments)})"
        self.out.flushed().append(Assign(text, call))
        self.give_up(f"{text} is None")
        self.out.show(text)
