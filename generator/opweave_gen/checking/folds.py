"""The cases under an op's `fold`. In `when` and `compute` an operand stands for its constant number."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ..loading.tree import Text, listed
from ..model.expressions import (
    NONE,
    Call,
    Clause,
    Comprehension,
    Conditional,
    Context,
    Display,
    Expr,
    Member,
    Variable,
    builtin,
)
from ..model.fields import FieldValue
from ..model.values import UNKNOWN
from ..problems import Code
from ..trees import walk
from .expressions.conditions import read_check
from .expressions.reader import read_typed
from .expressions.relations import described
from .expressions.scope import Scope
from .fields import Declarations, Declared

_SELF = Context("self")


def read_folds(declarations: Declarations, declared: Declared) -> tuple[Expr, ...]:
    found = []
    for case in listed(declared.node.get("fold")):
        with declarations.report.collecting():
            found.append(_Reader(declarations, declared).case(case))
    return tuple(found)


class _Reader:
    def __init__(self, declarations: Declarations, declared: Declared) -> None:
        self.declarations, self.declared = declarations, declared
        self.scope = Scope.of_definition(declared)
        single = [field for field in declared.structure.of_role("operand") if field.arity == "1"]
        self.operands = {name: field for field in single for name in (field.name, field.identifier)}
        self.numbers = replace(self.scope, variables=dict.fromkeys(self.operands, UNKNOWN))

    def case(self, case: Any) -> Expr:
        if len(case.keys() - {"when"}) != 1:
            raise Code.SCHEMA.at(case, "a fold has one of `compute`, `value` and `hook`")
        if not self.declared.structure.of_role("result"):
            raise Code.SCHEMA.at(case, "an op without results has nothing to fold to; name a hook under `patterns`")
        when = read_check(self.declarations, case["when"], self.numbers) if "when" in case else None
        if when is not None:
            self.require_numbers(when, case["when"])
        if "compute" in case:
            number = self.number(case["compute"])
            item = number if when is None else Conditional(when, number, NONE)
            return builtin("computed", _SELF, self.for_each_element(item))
        if "hook" in case:
            value: Expr = Call(self.declarations.surroundings.hook(case["hook"], 1), (_SELF,))
        else:
            value = self.value(case["value"])
        if when is not None:
            value = Conditional(builtin("holds_for_all", self.for_each_element(when)), value, NONE)
        return builtin("as_folded", _SELF, value)

    def number(self, text: Text) -> Expr:
        found = read_typed(self.declarations, text, self.numbers)
        if found.type.sort in ("text", "instance"):
            raise Code.EXPRESSION_TYPE.at(text, f"`compute` gives a number, not {described(found.type)}; use `value`")
        self.require_numbers(found.value, text)
        self.require_constants(text)
        return found.value

    def value(self, text: Text) -> Expr:
        found = read_typed(self.declarations, text, self.scope)
        if found.type.sort == "text" or found.type.builtin_class.endswith(("Type", "Region", "Operation")):
            message = f"a fold gives a value, an attribute or a number, not {described(found.type)}"
            raise Code.EXPRESSION_TYPE.at(text, message)
        if found.type.sort in ("int", "float", "bool"):
            self.require_constants(text)
        return found.value

    def require_constants(self, text: Text) -> None:
        if "constants" not in self.declared.entry.spec.top:
            message = "this fold gives a constant; name the op that makes those, as in `constants: arith.constant`"
            raise Code.SCHEMA.at(text, message)

    def require_numbers(self, expression: Expr, text: Text) -> None:
        for node in walk(expression):
            if isinstance(node, Member) and (used := self.used(node.owner)) and isinstance(node.owner, Variable):
                name = used[0]
                message = f"here '{name}' is a number, which has no '{node.name}'; write self.{name}.{node.name}"
                raise Code.EXPRESSION_TYPE.at(text, message)

    def used(self, expression: Expr) -> list[str]:
        names = {node.name for node in walk(expression) if isinstance(node, Variable)}
        return [name for name in self.operands if name in names]

    def for_each_element(self, item: Expr) -> Expr:
        used = self.used(item)
        target = Display("tuple", tuple(map(Variable, used))) if used else Variable("_")
        rows = builtin("constant_rows", *(FieldValue(self.operands[name]) for name in used))
        return Comprehension("list", (Clause(target, rows),), item)
