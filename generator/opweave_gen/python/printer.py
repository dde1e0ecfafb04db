"""Plans `_print` from a syntax, with the guards that ask for the generic form where meaning would be lost."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from typing import assert_never

from ..model import syntax
from ..model.dialect import Definition
from ..model.expressions import (
    FALSE,
    NONE,
    TRUE,
    Assumed,
    Conditional,
    Display,
    Expr,
    HasBlocks,
    Literal,
    Logical,
    Member,
    Named,
    Primitive,
    any_of,
    builtin,
    compare,
    length,
    listing,
    literal,
    negated,
    texts,
)
from ..model.fields import TYPED_ROLES, Field, FieldValue
from ..model.slots import Slot, View, presence
from ..model.syntax import Elements, Syntax, bound_by
from ..naming import snake_case
from ..trees import walk
from . import steps as plan
from .annotating import found_hint
from .item_forms import Spelling, hook_tool
from .method_locals import SELF, Frame, local_hint
from .namespace import Namespace
from .parser_hints import is_new_list
from .passes.assumptions import without_needless_assumptions
from .passes.constants import folded
from .passes.flow import read_unset, without_unread_literals
from .passes.fragments import outlined, private_temporaries, runs_of
from .passes.plain_values import with_plain_values
from .passes.sharing import with_shared_values
from .plans import DataPrinter, Method, OpPrinter, Parameter
from .steps import Choose, Give, Keep, Step, Steps, Way
from .terms import (
    ANY,
    Accessor,
    Convert,
    FieldName,
    Hint,
    Invoke,
    Joined,
    JoinedEach,
    Local,
    PrintDictionary,
    PrintItem,
    PrintRegion,
    Shown,
    Stored,
    StoredAttribute,
    Text,
    Tool,
)

_TEXT = Hint("text")
_NAMED = ("value", "argument", "successor")


def slots_in(tree: object) -> list[Slot]:
    return list(dict.fromkeys(slot for node in walk(tree) for slot in bound_by(node)))


def shown_keys(definition: Definition) -> list[str]:
    """Those of the attributes that stand outside `{...}`."""
    elements = definition.syntax.elements if definition.syntax else ()
    slots, has_properties = slots_in(elements), any(isinstance(part, syntax.Properties) for part in walk(elements))
    return [f.key for f in definition.structure.of_role("attribute") if has_properties or Slot(f) in slots or f.owner]


class _Output:
    """Steps that add to one local. Consecutive pieces become one text."""

    def __init__(self, local: Local, started: bool = False) -> None:
        self.local = local
        self.started = started
        self.steps: list[Step] = []
        self.pieces: list[str | Expr] = []

    def flushed(self) -> list[Step]:
        if any(self.pieces) or not self.started:
            self.steps.append((plan.Write if self.started else Keep)(self.local, Text(tuple(self.pieces))))
        self.started, self.pieces = True, []
        return self.steps

    def text(self) -> Expr:
        """All of the text, after `steps`."""
        return Text((*[self.local] * self.started, *self.pieces))


class PrinterPlanner:
    def __init__(self, namespace: Namespace, definition: Definition, whole: Syntax) -> None:
        self.namespace = namespace
        self.definition = definition
        self.structure = definition.structure
        self.whole = whole
        self.frame = Frame(namespace, definition)
        self.out = _Output(self.frame.fresh("text", _TEXT))
        self.slots = slots_in(whole.elements)
        self.has_shown = bool(shown_keys(definition))
        # The slots that an `each` goes through, and those that the elements around the current one bind.
        self.items: dict[Slot, View] = {}
        self.elsewhere: set[Slot] = set()
        # What the branches around the current element rule out, so that it needs no guard.
        self.untrue: frozenset[Expr] = frozenset()

    def plan(self) -> Method:
        if not any(isinstance(node, syntax.Dictionary) for node in walk(self.whole.elements)):
            self.give_up(PrintDictionary(self.has_shown, least=self.least_attributes()), "attributes")
        assumed = [
            f for f in self.structure.fields if f in self.whole.assumed_types and Slot(f, "type") not in self.slots
        ]
        for (_, arity), group in groupby(assumed, lambda field: (self.implied(field), field.arity)):
            fields = list(group)
            for run in [fields] if arity == "1" else [[field] for field in fields]:
                self.require_assumed_type(*run)
        self.sequence(self.whole.elements)
        body = self.frame.finished([*without_unread_literals((*self.out.steps, Give(self.out.text())))])
        return (OpPrinter if self.definition.is_op else DataPrinter)("print", body)

    def lower(self, expression: Expr) -> Expr:
        return folded(self.frame.lower(expression))

    def give_up(self, test: Expr, reason: str, *fields: Field) -> None:
        """A type or attribute has no other form, so for them the verifier has to rule this out."""
        if not self.definition.is_op or test in self.untrue or folded(test) == FALSE:
            return
        step, steps = plan.GiveUp(test, reason, tuple(FieldName(field.identifier) for field in fields)), self.out.steps
        if reason == "unshown" and steps and isinstance(last := steps[-1], plan.GiveUp) and last.reason == reason:
            steps[-1] = plan.GiveUp(any_of([last.test, test]), reason, last.about + step.about)
        else:
            steps.append(step)

    @contextmanager
    def knowing(self, *untrue: Expr) -> Iterator[None]:
        outer = self.untrue
        parts = [part for test in untrue if isinstance(test, Logical) and test.operator == "or" for part in test.parts]
        self.untrue = outer.union(untrue, parts)
        yield
        self.untrue = outer

    def show(self, text: Expr) -> None:
        self.out.pieces.append(text)

    def implied(self, field: Field) -> Expr:
        stated = self.structure.implied.get(field)
        return self.lower(stated.value if stated else field.kind.implied or NONE)

    def require_assumed_type(self, field: Field, *alike: Field) -> None:
        implied, value = self.implied(field), self.frame.local(field)
        if field.arity == "1" and not alike:
            test: Expr = compare(Member(value, "type"), "is", implied)
        else:
            test = builtin("has_types", listing(map(self.frame.local, (field, *alike))) if alike else value, implied)
        self.give_up(negated(test), "type", field, *alike)

    def sequence(self, elements: Elements) -> None:
        outer = self.elsewhere
        for position, element in enumerate(elements):
            if isinstance(element, syntax.Choice | syntax.AnyOrder | syntax.Each | syntax.Recursive | syntax.Fragment):
                self.elsewhere = outer.union(slots_in(elements[:position] + elements[position + 1 :]))
            self.element(element)
        self.elsewhere = outer

    def nested(self, output: _Output, elements: Elements, unshown: Sequence[Slot] = ()) -> _Output:
        outer, self.out = self.out, output
        for slot in unshown:
            self.require_absent(slot, unshown)
        self.sequence(elements)
        self.out = outer
        return output

    def continued(self, elements: Elements, unshown: Sequence[Slot] = ()) -> Steps:
        return tuple(self.nested(_Output(self.out.local, started=True), elements, unshown).flushed())

    def held(self, slot: Slot) -> Expr:
        return self.frame.types(slot.field) if slot.part == "type" else self.frame.local(slot.field)

    def presence(self, field: Field) -> Expr:
        return self.lower(presence(field, self.items, FieldValue(field)))

    def require_absent(self, slot: Slot, unshown: Sequence[Slot]) -> None:
        field, has_formula = slot.field, slot.field in self.structure.equals
        if slot.part == "type" and field in self.whole.assumed_types:
            self.require_assumed_type(field)
        elif slot.part == "value" or (field.role == "result" and not has_formula):
            if (present := self.presence(field)) != TRUE:
                self.give_up(present, "unshown", field)
        elif not (field.kind.fixed or has_formula or self.structure.peers(field) or Slot(field) in unshown):
            self.give_up(self.presence(field), "type", field)

    def element(self, element: syntax.Element) -> None:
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

    def plan_words(self, node: syntax.Words) -> None:
        for number, line in enumerate(node.text.split("\n")):
            self.out.pieces += [*[PrintItem("newline", ())] * (number > 0 and self.definition.is_op), line]

    def plan_show(self, node: syntax.Show) -> None:
        view = node.view
        value = self.held(view.slot)
        if node.spelling == "wrapped":
            listed = value if view.depth else builtin("as_list", value) if view.optional else listing([value])
            self.show(PrintItem("wrapped", (listed,)))
        elif view.depth and view.slot.part == "type":
            self.show(PrintItem("types_of", (self.frame.local(view.field),)))
        elif view.depth:
            self.show(PrintItem(f"{view.form}_list", (value,)))
        else:
            text = Spelling(self.namespace, node).printed(value)
            if view.optional and not node.anchored and view.default is None:
                text = Conditional(compare(self.frame.local(view.field), "is", NONE), literal(""), Text((text,)))
            self.show(text)
        if view.field.role == "attribute" and view.form == "string" and node.spelling != "full" and not view.is_item:
            self.give_up(builtin("is_typed_string", StoredAttribute(view.field.key, "optional")), "type", view.field)
        if node.implied is not None:
            test = builtin("reads_back_as", value, self.lower(node.implied.printing))
            self.give_up(negated(test), "type", view.field)

    def plan_show_location(self, node: syntax.ShowLocation) -> None:
        self.show(PrintItem("loc", (self.frame.local(node.field),)))

    def plan_show_region(self, node: syntax.ShowRegion) -> None:
        region = node.view.field
        value, implicit = self.frame.local(region), None
        if region.filled and not region.has_block and not node.anchored:
            self.give_up(negated(HasBlocks(value)), "empty", region)
        is_named = any(Slot(argument) in self.slots for argument in self.structure.arguments_of(region))
        if node.prints_terminator != TRUE:
            name, test = literal(region.terminator), self.lower(node.prints_terminator)
            implicit = name if test == FALSE else Conditional(test, literal(""), name)
        shadowed = None if node.shadowed is None else self.frame.local(node.shadowed)
        self.show(PrintRegion(value, is_named, is_named or region.filled, implicit, shadowed))

    def plan_show_all(self, node: syntax.ShowAll) -> None:
        items = Stored(node.role)
        how = "wrapped" if node.is_wrapped else "types_of" if node.is_type else "value_list"
        self.show(PrintItem(how, (builtin("types", items) if node.is_wrapped else items,)))

    def least_attributes(self) -> int | None:
        """Most ops hold only the attributes that they must. This is their number, if the syntax shows them all."""
        required = [field for field in self.structure.of_role("attribute") if not field.optional]
        return len(required) if all(Slot(field) in self.slots for field in required) else None

    def plan_dictionary(self, node: syntax.Dictionary) -> None:
        assumed = []
        for field, value in node.assume:
            local, converter = self.frame.fresh(f"assumed_{field.identifier}"), self.namespace.converter(
                field.kind.conversion
            )
            self.out.steps.append(Keep(local, Convert("wrap", converter, self.lower(value))))
            is_missing = negated(StoredAttribute(field.key, "presence"))
            self.give_up(Logical("and", (compare(local, "is not", NONE), is_missing)), "assumed", field)
            assumed.append((field.key, local))
        least = None if node.keep else self.least_attributes()
        words = tuple(field.key for field in node.words)
        self.show(PrintDictionary(self.has_shown, node.hide, tuple(assumed), node.keyword, node.keep, least, words))

    def plan_properties(self, node: syntax.Properties) -> None:
        keys = [field.key for field in self.structure.of_role("attribute") if Slot(field) in self.slots or field.owner]
        dropped = (texts(node.drop_default),) if node.drop_default else ()
        self.show(PrintItem("properties", (SELF, texts(keys), *dropped)))

    def unshown(self, slots: Iterable[Slot], node: syntax.Element, known_absent: list[Field | None]) -> list[Slot]:
        inner = [part.temporary for part in walk(node) if isinstance(part, syntax.Let)]
        return [s for s in slots if s not in self.elsewhere and s.field not in inner and s.field not in known_absent]

    def plan_choice(self, node: syntax.Choice) -> None:
        self.out.flushed()
        ways, everything = list[Way](), slots_in(node)
        for number, branch in enumerate(node.branches):
            others = [slot for slot in everything if slot not in branch.slots]
            unshown = self.unshown(others, node, [earlier.anchor for earlier in node.branches[:number]])
            holds = self.lower(branch.holds)
            with self.knowing(negated(holds), *(way.test for way in ways)):
                body = self.continued(branch.body, unshown)
            if number == len(node.branches) - 1:
                guard = [plan.GiveUp(negated(holds), "choice")] * (holds != TRUE and self.definition.is_op)
                holds, body = TRUE, (*guard, *body)
            # A branch that is never taken, or follows one that always is, is only read.
            ways += [Way(holds, body)] * (holds != FALSE)
            if holds == TRUE:
                break
        if len(ways) == 1:
            self.out.steps += ways[0].body
        elif any(way.body for way in ways):
            self.out.steps.append(Choose(tuple(ways[:-1]), ways[-1].body))

    def plan_any_order(self, node: syntax.AnyOrder) -> None:
        parts = self.frame.fresh("parts") if node.separator else None
        self.out.flushed().extend([plan.StartParts(parts)] if parts else [])
        for branch in node.branches:
            with self.knowing(negated(holds := self.lower(branch.holds))):
                if parts is None:
                    body = self.continued(branch.body)
                else:
                    part = self.nested(_Output(self.frame.fresh("part", _TEXT)), branch.body)
                    body = (*part.steps, plan.Append(parts, part.text()))
            if holds == TRUE:
                self.out.steps += body
            else:
                with self.knowing(holds):
                    otherwise = self.continued((), self.unshown(branch.slots, node, [branch.anchor]))
                self.out.steps.append(Choose((Way(holds, body),), otherwise))
        if node.separator and parts:
            self.show(Joined(node.separator.text, parts))

    def plan_each(self, node: syntax.Each) -> None:
        frame, sources = self.frame, dict[Field, Expr]()
        for view in node.lists:
            whole = frame.local(view.field)
            sources[view.field] = Logical("or", (whole, Display("tuple"))) if view.optional else whole
            if view.optional and view.field is not node.anchor and view.field.role == "attribute":
                self.give_up(compare(whole, "==", Display("tuple")), "empty", view.field)
        first, *others = sources.values()
        if node.least:
            too_few = negated(first) if node.least == 1 else compare(length(first), "<", literal(node.least))
            self.give_up(too_few, "few", node.lists[0].field)
        outer = frame.items, self.items
        depths = {field: max(0, frame.depth(field) - 1) for field in sources}
        items = {f: (frame.fresh(f"{f.identifier.rstrip('_')}_item", local_hint(f, n)), n) for f, n in depths.items()}
        frame.items, self.items = frame.items | items, self.items | {
            view.slot: view.item() or view for view in node.lists
        }
        item = self.nested(_Output(frame.fresh("item", _TEXT)), node.body)
        frame.items, self.items = outer
        source = Primitive("zip", (first, *others, Named("strict", TRUE))) if others else first
        self.show(self.joined(node.separator.text, tuple(local for local, _ in items.values()), source, item))

    def joined(self, separator: str, targets: tuple[Local, ...], source: Expr, item: _Output) -> Expr:
        if item.steps:
            parts = self.frame.fresh("items")
            loop = plan.WriteEach(targets, source, (*item.steps, plan.Append(parts, item.text())))
            self.out.flushed().extend([plan.StartParts(parts), loop])
            return Joined(separator, parts)
        if separator == ", " and any(item.pieces == [Shown(PrintItem(how, targets))] for how in _NAMED):
            return PrintItem("value_list", (source,))
        return JoinedEach(separator, targets, source, item.text())

    def plan_recursive(self, node: syntax.Recursive) -> None:
        self.out.flushed().append(plan.WriteBody(self.frame.local(node.name), self.continued(node.body)))

    def plan_require(self, node: syntax.Require) -> None:
        if self.definition.is_op:
            self.give_up(negated(self.lower(node.condition.printing)), "requirement")

    def plan_let(self, node: syntax.Let) -> None:
        if node.value in (TRUE, FALSE, NONE) and isinstance(node.value, Literal) and not node.temporary.depth:
            self.frame.literals[node.temporary] = node.value
        is_known = node.fits and not (node.temporary.optional and node.temporary.depth)
        hint = found_hint(self.namespace, node.temporary.value_type) if is_known else ANY
        value, local = self.lower(node.value), self.frame.fresh(node.temporary.identifier.rstrip("_"), hint)
        self.frame.loaded[node.temporary] = local
        self.out.steps.append(Keep(local, value, None if value in (TRUE, FALSE) else hint))

    def plan_assignment(self, node: syntax.Assignment) -> None:
        if not node.checked or not self.definition.is_op:
            return
        field, value = node.view.field, self.lower(node.value.printing)
        own = self.frame.local(field)
        if node.view.slot.part == "type":
            test: Expr = builtin("has_types", own, value)
        elif field.role == "attribute" and field not in self.frame.items:
            has_default = field.default is not None or field.kind.form == "unit"
            normal = (
                Accessor(field.identifier, False) if has_default else self.namespace.converter(field.kind.conversion)
            )
            test = compare(Convert("normal", normal, value), "==", own)
        else:
            needs_list = field.role in TYPED_ROLES and self.frame.depth(field) == 1 and not is_new_list(value)
            test = builtin("same", builtin("as_list", value) if needs_list else value, own)
        self.give_up(negated(test), "set", field)

    def plan_hook_call(self, node: syntax.HookCall) -> None:
        values = [Assumed(self.held(slot)) for slot in (*node.binds, *(slot for slot, _ in node.reads))]
        call = Invoke(self.namespace.reference(node.printer), (hook_tool(self.definition), *values))
        self.show(PrintItem("hooked", (call, literal(node.printer.name))))

    def plan_fragment(self, node: syntax.Fragment) -> None:
        outer, runs = self.elsewhere, runs_of(node)
        for is_function, run in runs:
            self.elsewhere = outer.union(slots_in([other for _, other in runs if other is not run]))
            declared = {part.temporary for part in walk(run) if isinstance(part, syntax.Let)}
            if is_function and declared == private_temporaries(run, self.whole.elements):
                self.as_function(node, run)
            else:
                self.sequence(run)
        self.elsewhere = outer

    def as_function(self, fragment: syntax.Fragment, run: Elements) -> None:
        output = self.nested(_Output(self.frame.fresh("text", _TEXT)), run)
        body = without_needless_assumptions(without_unread_literals((*output.steps, Give(output.text()))))
        body = with_shared_values(body, self.definition.derived, self.namespace.local_clashes)
        name = f"_print_{snake_case(fragment.name)}"
        function, arguments = outlined(name, fragment, body, read_unset(body), self.namespace.local_clashes)
        printer = Parameter("p", Hint("op_printer" if self.definition.is_op else "data_printer"))
        parameters = [
            (
                taken.changed(hint=taken.hint.changed(optional=False))
                if compare(given, "is", NONE) in self.untrue
                else taken
            )
            for taken, given in zip(function.parameters, arguments)
        ]
        function = with_plain_values(function.changed(parameters=(printer, *parameters), gives=_TEXT))
        self.show(Invoke(self.namespace.fragment(function), (Tool(), *arguments)))
