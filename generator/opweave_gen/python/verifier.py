"""Plans the methods that verify an op, type or attribute."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import assert_never

from ..model import kinds
from ..model.dialect import STAGES, Definition, Rule
from ..model.expressions import NONE, Expr, HasBlocks, Member, all_of, builtin, compare, literal, negated
from ..model.fields import Field, FieldType
from ..model.values import Ref
from ..trees import walk
from . import steps as plan
from .method_locals import SELF, Frame
from .namespace import Namespace
from .plans import Verifier
from .steps import Call, Check, Step, when
from .terms import Convert, Invoke, RegionArguments, StoredAttribute, Text

_BLOCK_BOUNDS = {"1": (1, 1), "0..1": (0, 1), "1..": (1, None)}


def trait_function(trait: Ref, stage: str) -> str:
    return f"_{stage}_{trait.name}"


def rule_steps(
    rules: Sequence[Rule],
    namespace: Namespace,
    lower: Callable[[Expr], Expr],
    hook_arguments: tuple[Expr, ...] = (SELF,),
    subject: str = "",
) -> list[Step]:
    """`subject` starts each message."""

    def step(rule: Rule) -> Step:
        if rule.hook is not None:
            return Call(Invoke(namespace.reference(rule.hook), hook_arguments))
        failed, message = negated(lower(rule.holds or NONE)), lower(rule.message or NONE)
        text, blamed = Text((subject, message)), rule.at and lower(rule.at)
        return plan.Fail(text, blamed) if failed == negated(literal(False)) else Check(failed, text, blamed)

    steps: list[Step] = []
    for condition, group in groupby(rules, lambda rule: rule.when and rule.when.value):
        test, body = condition and lower(condition), list(map(step, group))
        if test is not None and len(body) == 1 and isinstance(body[0], Check):
            steps.append(body[0].changed(failed=all_of([test, body[0].failed])))
        else:
            steps += body if test is None else [when(test, *body)]
    return steps


def verifiers(namespace: Namespace, definition: Definition) -> Iterator[Verifier]:
    for stage in STAGES:
        frame = Frame(namespace, definition)
        declared = _Declared(frame, definition)
        steps = declared.own() if stage == "verify" else declared.terminators() if stage == "verify_regions" else []
        for trait in (trait for trait in definition.traits if stage in trait.stages):
            steps.append(Call(Invoke(namespace.reference(trait.ref, trait_function(trait.ref, stage)), (SELF,))))
        subject = "" if definition.is_op else f"{definition.title}: "
        steps += rule_steps(definition.rules.get(stage, ()), namespace, frame.lower, subject=subject)
        if steps:
            yield Verifier(stage, frame.finished(steps))


def _is_single(field: Field) -> bool:
    """It is one value whenever its check is reached."""
    return field.arity == "1" and (field.role != "argument" or (field.owner is not None and field.owner.has_block))


class _Declared:
    """The checks that follow from the fields. The runtime has checked counts, and the attributes of ops."""

    def __init__(self, frame: Frame, definition: Definition) -> None:
        self.frame = frame
        self.namespace = frame.namespace
        self.definition = definition
        self.structure = definition.structure

    def own(self) -> list[Step]:
        structure = self.structure
        steps: list[Step] = [plan.CheckParent(self.definition.parents)] if self.definition.parents else []
        for field in structure.fields:
            steps += self.of_field(field)
        steps += [self.same_type(group) for group in structure.same_type if len(group) > 1]
        for field, formula in structure.equals.items():
            if not self.mirrors_operand(field):
                steps.append(self.equals(field, self.frame.lower(formula.value)))
        return steps

    def mirrors_operand(self, field: Field) -> bool:
        """Two fields may each say that they have the types of the other, and then one check is enough."""
        equals = {other: formula.value for other, formula in self.structure.equals.items()}
        return field.role == "result" and any(
            (equals.get(operand), equals[field]) == (FieldType(field), FieldType(operand))
            for operand in self.structure.of_role("operand")
            if operand.arity == field.arity and not field.optional
        )

    def terminators(self) -> list[Step]:
        regions = [region for region in self.structure.of_role("region") if region.terminator]
        return [plan.CheckTerminator(self.frame.local(region), region.name, region.terminator) for region in regions]

    def equals(self, field: Field, expected: Expr) -> Step:
        value = self.frame.local(field)
        is_cheap = all(isinstance(node, Member) or node.IS_LEAF for node in walk(expected))
        if _is_single(field):
            return plan.CheckEquals(value, expected, field.name, "one" if is_cheap else "any")
        if field.depth == 1 and expected == field.kind.fixed:
            return plan.CheckEquals(value, expected, field.name, "list")
        tests: list[Expr] = (
            [HasBlocks(self.frame.local(field.owner))] if field.role == "argument" and field.owner else []
        )
        tests += [compare(value, "is not", NONE)] * field.optional
        check = plan.CheckEquals(value, expected, field.name, "any")
        return when(all_of(tests), check) if tests else check

    def of_field(self, field: Field) -> list[Step]:
        match field.role:
            case "operand" | "result" | "argument":
                return self.value(field)
            case "region":
                return self.region(field)
            case "successor":
                return self.successor(field)
            case "parameter":
                return self.parameter(field)
            case "attribute" | "temporary":
                return []
        assert_never(field.role)

    def value(self, field: Field) -> list[Step]:
        kind, fields = field.kind, self.structure.fields
        if kind.fixed:
            return [self.equals(field, kind.fixed)]
        earlier = [peer for peer in self.structure.peers(field) if fields.index(peer) < fields.index(field)]
        if kind.is_any or any(_is_single(peer) and peer.kind.test == kind.test for peer in earlier):
            # Reading a list of lists checks its sizes.
            return [Call(builtin("flatten", self.frame.local(field)))] if field.depth > 1 else []
        count: plan.Count = "one" if _is_single(field) else "list" if field.depth == 1 else "any"
        return [plan.CheckType(self.frame.local(field), self.namespace.predicate(kind), field.name, count)]

    def region(self, field: Field) -> list[Step]:
        steps: list[Step] = []
        if field.blocks:
            steps.append(plan.CheckBlocks(self.frame.local(field), field.name, *_BLOCK_BOUNDS[field.blocks]))
        arguments = self.structure.arguments_of(field)
        if field.declares_arguments and field.depth:
            steps.append(plan.CheckNoArguments(self.frame.local(field), field.name))
        elif field.declares_arguments and not any(a.kind.fixed or a in self.structure.equals for a in arguments):
            steps.append(Call(RegionArguments(field.identifier)))
        return steps

    def successor(self, field: Field) -> list[Step]:
        if (passed := self.definition.passed.get(field)) is None:
            return []
        return [plan.CheckSuccessor(self.frame.local(field), self.frame.local(passed), field.name)]

    def parameter(self, field: Field) -> list[Step]:
        kind, value = field.kind, self.frame.local(field)
        if isinstance(kind.test, kinds.Always):
            return []
        if kind.conversion == kinds.Conversion("string") and isinstance(kind.test, kinds.InstanceOf):
            # No attribute has to be made to see that it is a string.
            kind = kind.changed(test=kinds.InstanceOf(Ref("", "plain", "text")))
        elif kind.conversion is not None:
            wrap = Convert("wrap", self.namespace.converter(kind.conversion), None if field.depth else value)
            value = builtin("each_item", wrap, value, literal(field.depth)) if field.depth else wrap
        optional = field.optional or (field.depth > 1 and field.has_gaps)
        return [plan.CheckParameter(value, self.namespace.predicate(kind), self.definition.title, field.name, optional)]

    def same_type(self, group: tuple[Field, ...]) -> Step:
        values = [
            (
                StoredAttribute(f.key, "optional" if f.optional else "required")
                if f.role == "attribute" and f.kind.conversion
                else self.frame.local(f)
            )
            for f in group
        ]
        return plan.CheckSameType(", ".join(field.name for field in group), tuple(values), all(map(_is_single, group)))
