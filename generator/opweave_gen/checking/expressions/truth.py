"""Refuses a condition that can never fail, since the rule that its author meant is then not checked."""

from __future__ import annotations

from ...model.expressions import (
    NONE,
    Builtin,
    Compare,
    Comprehension,
    Constant,
    Display,
    Expr,
    Literal,
    Logical,
    Primitive,
    Spread,
    Unary,
)
from ...model.fields import FieldType, FieldValue
from ...model.kinds import Meets
from ..annotations import has_length
from .relations import base_class, described
from .scope import Typed
from .typing import Typing


def require_doubtful(typing: Typing, test: Typed, subject: str = "this") -> None:
    """For a condition of the verifier, which comes after the constraints."""
    require_deciding(typing, test, subject)
    if (reason := _why_always_true(test.value)) is not None:
        typing.refuse(f"{subject} is always true, since {reason}")


def require_deciding(typing: Typing, test: Typed, subject: str = "this") -> None:
    """Goes by its type alone."""
    type = test.type
    if type.sort in ("list", "set") and type.parts[0].sort == "bool":
        typing.refuse(f"{subject} is a list of truth values, which holds if it has any item; put all(...) around it")
    for part in _tested_parts(test.value):
        which = subject if part is test.value else f"a part of {subject}"
        if isinstance(part, Comprehension) and not any(clause.conditions for clause in part.clauses):
            typing.refuse(f"{which} is a list, which holds if it has any item; put all(...) around it")
        if part is not test.value and isinstance(part, Constant):
            typing.refuse(f"{which} is always true; compare it, or test it with isa(...)")
    if type.sort == "instance" and not type.optional and not has_length(base_class(type)):
        typing.refuse(f"{subject} is {described(type)}, which is always true; compare it, or test it with isa(...)")
    if type.sort == "nothing" and test.value != NONE:
        typing.refuse(f"{subject} gives None, and so is never true; name a hook that raises errors under `hook`")


def _tested_parts(test: Expr) -> list[Expr]:
    if isinstance(test, Unary) and test.operator == "not":
        return _tested_parts(test.operand)
    return [inner for part in test.parts for inner in _tested_parts(part)] if isinstance(test, Logical) else [test]


def _why_always_true(test: Expr) -> str | None:
    match test:
        case Literal() if test.value:
            return f"{test.value!r} is; compare it with something"
        case Display() if any(not isinstance(item, Spread) for item in test.items):
            return "it lists something; join the conditions with `and`"
        case Logical(operator="or"):
            return next(filter(None, map(_why_always_true, test.parts)), None)
        case Logical():
            reasons = list(map(_why_always_true, test.parts))
            return reasons[0] if all(reasons) else None
        case Compare(parts=(left, right), operators=("==" | "<=" | ">=" | "is",)) | Builtin(
            name="same", arguments=(left, right)
        ) if (left == right):
            return "it compares something with itself"
        case Compare(parts=(FieldValue(field=field), other), operators=("is not" | "!=",)) if other == NONE:
            is_always_there = not field.value_type.optional and field.role not in ("argument", "temporary")
            return f"'{field.name}' is never None" if is_always_there else None
        case Compare(parts=(Primitive(name="len"), Literal(value=0)), operators=(">=",)):
            return "no length is negative"
        case Meets(subject=FieldType(field=field)) if field.arity == "1" and field.role != "argument":
            return f"the constraint of '{field.name}' says so" if test.kind.test == field.kind.test else None
    return None
