"""Plans the methods that verify an op, type or attribute."""

from __future__ import annotations

from typing import Any

from .. import code
from ..code import literal
from ..loading.tree import Text, is_set, listed
from ..model.definitions import Definition, Field
from ..model.expressions import Scope, compile_expression, compile_message
from ..model.kinds import AS_IS
from ..model.lookup import Entry
from ..model.namespace import Namespace
from ..naming import snake_case
from ..problems import SpecError
from .scopes import MethodScope, arguments_method
from .steps import Do, For, Function, Raise, Step, when

_BLOCK_BOUNDS = {"1": "1, 1", "0..1": "0, 1", "1..": "1, None"}


def check_steps(
    checks: Any, scope: Scope, hook_arguments: tuple[str, ...] = ("self",), subject: str = ""
) -> list[Step]:
    """`subject` starts each message."""
    steps: list[Step] = []
    for check in checks or ():
        with scope.namespace.report.collecting():
            step = _check(check, scope, hook_arguments, subject)
            steps.append(when(compile_expression(check["when"], scope), step) if "when" in check else step)
    return steps


def _check(check: Any, scope: Scope, hook_arguments: tuple[str, ...], subject: str) -> Step:
    if check.keys() - {"when"} == {"hook"}:
        return Do(f"{scope.namespace.hook(check['hook'], len(hook_arguments))}({', '.join(hook_arguments)})")
    if "check" not in check or "hook" in check:
        raise SpecError(check, "a check has either `check` and `error`, or `hook`")
    failed = code.negated(compile_expression(check["check"], scope))
    error = check.get("error")
    message = (
        compile_message(Text.at(subject + error, error), scope)
        if error
        else literal(f"{subject}needs {check['check']}")
    )
    blamed = f"{code.operand(compile_expression(check['at'], scope))}.error" if "at" in check else "rt.Error"
    return when(failed, Raise(f"{blamed}({message})"))


def trait_function(trait: Entry, stage: str) -> str:
    return f"_{stage}_{snake_case(trait.name)}"


def verifiers(namespace: Namespace, definition: Definition) -> list[Function]:
    methods = []
    for stage in ("verify", "verify_regions", "verify_symbols"):
        scope = MethodScope(namespace, definition)
        declared = _Declared(scope, definition)
        steps = declared.own() if stage == "verify" else declared.terminators() if stage == "verify_regions" else []
        for trait in definition.traits:
            if trait.node.get(stage):
                steps.append(Do(f"{namespace.reference(trait.spec, trait_function(trait, stage))}(self)"))
        subject = (
            "" if definition.is_op else f"{'!' if definition.entry.section == 'types' else '#'}{definition.full_name}: "
        )
        steps += check_steps(definition.node.get(stage), scope, subject=subject)
        methods += [scope.method(f"_{stage}", "None", steps)] if steps else []
    return methods


class _Declared:
    """The checks that follow from the fields. The runtime has checked counts, and the attributes of ops."""

    def __init__(self, scope: MethodScope, definition: Definition) -> None:
        self.scope = scope
        self.namespace = scope.namespace
        self.definition = definition

    def own(self) -> list[Step]:
        definition, steps = self.definition, list[Step]()
        if parents := listed(definition.node.get("parent")):
            steps.append(Do(f"rt.check_parent(self, {', '.join(map(literal, parents))})"))
        for field in definition.fields:
            with self.namespace.report.collecting():
                steps += getattr(self, field.role)(field)
        for group in definition.same_type:
            steps += self.same_type(group)
        for field in definition.fields:
            if "equals" in field.options and not self.mirrors_operand(field):
                with self.namespace.report.collecting():
                    steps.append(self.equals(field, compile_expression(field.options["equals"], self.scope)))
        return steps

    def mirrors_operand(self, field: Field) -> bool:
        """Two fields may each say that they have the types of the other, and then one check is enough."""
        return field.role == "result" and any(
            (operand.options.get("equals"), field.options["equals"]) == (f"{field.name}.type", f"{operand.name}.type")
            for operand in self.definition.of_role("operand")
            if operand.arity == field.arity and not field.optional
        )

    def terminators(self) -> list[Step]:
        return [
            Do(
                f"rt.check_terminator({self.scope.local(f)}, {literal(f.name)}, {literal(f.options['implicit_terminator'])})"
            )
            for f in self.definition.of_role("region")
            if "implicit_terminator" in f.options
        ]

    def is_single(self, field: Field) -> bool:
        """It is one value whenever its check is reached."""
        has_block = field.role != "argument" or (field.owner and field.owner.options.get("blocks") in ("1", "1.."))
        return field.arity == "1" and bool(has_block)

    def equals(self, field: Field, expected: str) -> Step:
        value = self.scope.local(field)
        check = Do(f"rt.check_equals({value}, {expected}, {literal(field.name)})")
        if self.is_single(field):
            return when(f"{value}.type is not {code.operand(expected)}", check)
        if field.depth == 1 and expected == field.kind.fixed:
            item = self.scope.locals.fresh("item")
            return For(item, value, [when(f"{item}.type is not {expected}", check)])
        conditions = [f"{self.scope.local(field.owner)}._blocks"] if field.role == "argument" and field.owner else []
        conditions += (
            [f"{value} is not None"]
            if field.optional
            else [f"rt.types({value}) != {code.operand(expected)}"] * (field.depth == 1)
        )
        return when(code.all_of(conditions), check) if conditions else check

    def operand(self, field: Field) -> list[Step]:
        kind, fields = field.kind, self.definition.fields
        if kind.fixed:
            return [self.equals(field, kind.fixed)]
        earlier = [peer for peer in self.definition.peers(field) if fields.index(peer) < fields.index(field)]
        if kind.is_any or any(self.is_single(peer) and peer.kind.test("x") == kind.test("x") for peer in earlier):
            return [Do(f"rt.flatten({self.scope.local(field)})")] if field.depth > 1 else []
        value, predicate = self.scope.local(field), self.namespace.predicate(kind)
        arguments = f"{value}, {predicate}, {literal(field.name)}, {literal(kind.summary)}"
        if self.is_single(field):
            return [when(f"{predicate} not in {value}.type._met", Do(f"rt.check_type({arguments})"))]
        return [when(value, Do(f"rt.check_type{'s' * (field.depth == 1)}({arguments})"))]

    result = argument = operand

    def attribute(self, field: Field) -> list[Step]:
        return []

    def region(self, field: Field) -> list[Step]:
        steps: list[Step] = []
        if "blocks" in field.options:
            bounds = _BLOCK_BOUNDS[field.options["blocks"]]
            steps.append(Do(f"rt.check_blocks({self.scope.local(field)}, {literal(field.name)}, {bounds})"))
        if "arguments" in field.options and field.depth:
            steps.append(Do(f"rt.check_no_arguments({self.scope.local(field)}, {literal(field.name)})"))
        elif "arguments" in field.options and not any(
            a.kind.fixed or "equals" in a.options for a in self.definition.arguments_of(field)
        ):
            steps.append(Do(f"self.{arguments_method(field)}()"))
        return steps

    def successor(self, field: Field) -> list[Step]:
        if "operands" not in field.options:
            return []
        passed = self.definition.require(field.options["operands"], "operand")
        if passed.depth != field.depth + 1:
            hint = "give it `groups`" if field.depth else "make it variadic"
            raise SpecError(
                field.options["operands"], f"'{passed.name}' cannot hold the operands of '{field.name}'; {hint}"
            )
        return [Do(f"rt.check_successor({self.scope.local(field)}, {self.scope.local(passed)}, {literal(field.name)})")]

    def parameter(self, field: Field) -> list[Step]:
        kind, value = field.kind, self.scope.local(field)
        may_be_absent = field.optional or (field.depth > 1 and is_set(field.options, "optional"))
        if kind.test("x") == "True":
            return []
        if kind.converter != AS_IS:
            wrap = f"{self.namespace.converter(kind)}.wrap"
            value = f"rt.each_item({wrap}, {value}, {field.depth})" if field.depth else f"{wrap}({value})"
        owner = literal(f"{'!' if self.definition.entry.section == 'types' else '#'}{self.definition.full_name}")
        arguments = [value, self.namespace.predicate(kind), owner, literal(field.name), literal(kind.summary)]
        return [Do(f"rt.check_parameter({', '.join(arguments + ['True'] * may_be_absent)})")]

    def same_type(self, group: list[Field]) -> list[Step]:
        if len(group) < 2:
            return []
        values = [self.typed(field) for field in group]
        check = Do(f"rt.check_same_type({literal(', '.join(f.name for f in group))}, {', '.join(values)})")
        if not all(map(self.is_single, group)):
            return [check]
        return [when(code.negated(" is ".join(f"{value}.type" for value in values)), check)]

    def typed(self, field: Field) -> str:
        is_converted = field.role == "attribute" and field.kind.converter != AS_IS
        return f"self.attributes.get({literal(field.key)})" if is_converted else self.scope.local(field)
