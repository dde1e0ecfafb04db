"""What names mean in one place of a spec, and what is known there of values."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ...model.expressions import (
    NONE,
    AllTypes,
    Assumed,
    Builtin,
    Call,
    Compare,
    Context,
    Derived,
    Expr,
    Logical,
    MethodCall,
    Unary,
    Variable,
)
from ...model.fields import TYPED_ROLES, Field, FieldType, FieldValue
from ...model.kinds import InstanceOf, Meets
from ...model.values import INT, OP, TYPE, UNKNOWN, VALUE, ValueType, instance, list_of
from ...naming import snake_case
from ...trees import rewrite, walk
from ..fields import Declared
from .relations import item_of

_OF_EVERY_OP = {"parent": OP.or_nothing(), "operands": list_of(VALUE), "results": list_of(VALUE)}
_OF_EVERY_OP |= {"regions": list_of(instance("Region")), "result_count": INT}


class Typed(NamedTuple):
    value: Expr
    type: ValueType


@dataclass(frozen=True)
class Scope:
    general: Mapping[str, Typed]
    declared: Declared | None = None
    temporaries: Mapping[str, Field] = field(default_factory=dict)
    # For each field, how many `each` around this place go through it.
    rounds: Mapping[Field, int] = field(default_factory=dict)
    variables: Mapping[str, ValueType] = field(default_factory=dict)
    # What tests have shown of a value: its class, or with None only that it is there.
    facts: Mapping[Expr, ValueType | None] = field(default_factory=dict)

    @classmethod
    def of_variables(cls, /, **types: ValueType) -> Scope:
        return cls({name: Typed(Variable(name), type) for name, type in types.items()})

    @classmethod
    def of_definition(cls, declared: Declared | None) -> Scope:
        """Without one, `self` is any op."""
        own = {"self": OP if declared is None else instance(declared.entry.ref)}
        own |= _OF_EVERY_OP if declared is None or declared.is_op else {}
        return cls({name: Typed(Context(name), type) for name, type in own.items()}, declared)

    def find_field(self, name: str) -> Field | None:
        return self.temporaries.get(name) or (self.declared.structure.find(name) if self.declared else None)

    def field_type(self, found: Field) -> ValueType:
        type = found.value_type
        for _ in range(self.rounds.get(found, 0)):
            type = (item_of(type) or UNKNOWN).or_nothing(found.role == "temporary" and found.optional)
        return type

    def value(self, name: str) -> Typed | None:
        if name in self.variables:
            return Typed(Variable(name), self.variables[name])
        if (found := self.find_field(name)) is not None:
            return Typed(FieldValue(found), self.field_type(found))
        for identifier in self.declared.derived if self.declared else ():
            if identifier.rstrip("_") == snake_case(name).rstrip("_"):
                return Typed(Derived(identifier), UNKNOWN)
        return self.general.get(name)

    def type_of(self, name: str) -> Typed | None:
        """For `name.type`, where that is not simply a member of the value."""
        if name in self.variables:
            return None
        if (found := self.find_field(name)) is not None:
            depth = found.depth - self.rounds.get(found, 0)
            if found.role in TYPED_ROLES:
                return Typed(FieldType(found), list_of(found.kind.value, depth).or_nothing(found.optional))
            return Typed(FieldType(found), UNKNOWN) if depth > 0 or found.optional else None
        if name in ("operands", "results") and name in self.general:
            return Typed(AllTypes("operand" if name == "operands" else "result"), list_of(TYPE))
        return None

    def names(self) -> list[str]:
        own = [n for f in self.declared.structure.fields for n in (f.name, f.identifier)] if self.declared else []
        derived = self.declared.derived if self.declared else ()
        return [*own, *derived, *self.temporaries, *self.general, *self.variables]

    def refined(self, found: Typed) -> Typed:
        if not self.facts or (subject := _bare(found.value)) not in self.facts:
            return found
        # A type checker learns nothing from a test of what a call gives.
        is_narrowed = found.type != UNKNOWN and (self.facts[subject] is not None or found.type.optional)
        is_called = is_narrowed and any(isinstance(part, Call | Builtin | MethodCall) for part in walk(subject))
        value = Assumed(found.value) if is_called and not isinstance(found.value, Assumed) else found.value
        return Typed(value, self.facts[subject] or found.type.or_nothing(False))

    def given(self, test: Expr, holds: bool = True) -> Scope:
        learnt = {_bare(subject): type for subject, type in _facts(test, holds)}
        classes = {subject: type for subject, type in learnt.items() if type}
        return replace(self, facts={**learnt, **self.facts, **classes}) if learnt else self


def _bare(expression: Expr) -> Expr:
    return rewrite(expression, lambda node: _bare(node.value) if isinstance(node, Assumed) else None)


def _facts(test: Expr, holds: bool) -> Iterator[tuple[Expr, ValueType | None]]:
    match test:
        case Unary(operator="not"):
            yield from _facts(test.operand, not holds)
        case Logical():
            for part in test.parts if (test.operator == "and") == holds else ():
                yield from _facts(part, holds)
        case Compare(parts=(subject, other), operators=(operator,)) if other == NONE:
            if operator == ("is not" if holds else "is") and not isinstance(subject, Assumed):
                yield subject, None
        case Meets() if holds:
            if isinstance(inner := test.kind.test, InstanceOf) and inner.ref.section != "plain":
                yield test.subject, instance(inner.ref)
        case _ if holds:
            yield test, None
