"""From a declared op, type or attribute to its model."""

from __future__ import annotations

from typing import Any

from ..loading.tree import Text, is_set, listed
from ..model.dialect import STAGES, Definition, TraitUse
from ..model.expressions import NONE, Conditional, Expr, Formula
from ..model.fields import Field, Structure
from ..model.syntax import Syntax
from ..problems import AlreadyReported, Code, SpecError
from .enums import docs_of
from .expressions.reader import read_expression, read_formula, read_message
from .expressions.scope import Scope
from .families import family_line
from .fields import Declarations
from .lookup import Entry, require
from .rules import read_rules
from .syntax.ambiguity import check_ambiguity
from .syntax.binding import bind_syntax
from .syntax.reader import read_syntax


def check_definition(declarations: Declarations, entry: Entry) -> Definition:
    return _Checker(declarations, entry).definition()


class _Checker:
    def __init__(self, declarations: Declarations, entry: Entry) -> None:
        self.declarations = declarations
        self.report = declarations.report
        self.entry = entry
        self.declared = declarations.of(entry)
        self.scope = Scope.of_definition(self.declared)

    def definition(self) -> Definition:
        declared, entry, errors = self.declared, self.entry, len(self.report.problems)
        node, surroundings = declared.node, self.declarations.surroundings
        structure = declared.structure.changed(equals=self.formulas("equals"), implied=self.formulas("implied"))
        syntax = None
        with self.report.collecting():
            syntax = self.syntax(structure)
        found = Definition(
            *(entry.ref, f"{entry.spec.name}.{entry.name}", docs_of(node), structure, syntax, self.traits()),
            rules=read_rules(self.declarations, node, self.scope),
            derived={name: self.expression(text) for name, text in declared.derived.items()},
            waived=frozenset(map(str, node.get("waive", ()))),
            families=family_line(entry.spec, entry.node) if declared.is_op else (),
            parents=tuple(map(surroundings.op_name, listed(node.get("parent")))),
            default_dialect=str(node["default_dialect"]) if "default_dialect" in node else None,
            names={field: self.chosen_name(cases) for field, cases in self.stated("name").items()},
            counts={field: self.expression(text) for field, text in self.stated("count").items()},
            passed={field: self.passed(field, name) for field, name in self.stated("operands").items()},
            alias=self.chosen_name(node["alias"]) if "alias" in node else None,
            is_typed=is_set(node, "typed"),
            identified_by=declared.require(node["identified_by"]) if "identified_by" in node else None,
        )
        if len(self.report.problems) != errors:
            raise AlreadyReported
        return found

    def expression(self, text: Text) -> Expr:
        with self.report.collecting():
            return read_expression(self.declarations, text, self.scope)
        return NONE

    def stated(self, key: str) -> dict[Field, Any]:
        return {field: options[key] for field, options in self.declared.options.items() if key in options}

    def formulas(self, key: str) -> dict[Field, Formula]:
        found = {}
        for field, text in self.stated(key).items():
            try:
                found[field] = read_formula(self.declarations, text, self.scope)
            except SpecError as error:
                # Format 1 reads `implied` only where it is needed.
                (self.report.add if key == "equals" else self.report.warn)(error)
        return found

    def traits(self) -> tuple[TraitUse, ...]:
        found = []
        for name in listed(self.declared.node.get("traits")):
            with self.report.collecting():
                trait = require(self.entry.spec, name, "traits", "trait")
                stages = tuple(stage for stage in STAGES if trait.node.get(stage))
                found.append(TraitUse(trait.ref, str(trait.node.get("summary", "")), stages))
        return tuple(found)

    def syntax(self, structure: Structure) -> Syntax | None:
        if (nodes := read_syntax(self.declarations, self.declared)) is None:
            return None
        syntax = bind_syntax(self.declarations, self.declared, structure, nodes)
        check_ambiguity(self.declarations, self.declared, nodes)
        return syntax

    def passed(self, successor: Field, name: Text) -> Field:
        operand = self.declared.require(name, "operand")
        if operand.depth != successor.depth + 1:
            hint = "give it `groups`" if successor.depth else "make it variadic"
            raise Code.FIELD.at(name, f"'{operand.name}' cannot hold the operands of '{successor.name}'; {hint}")
        return operand

    def chosen_name(self, cases: Any) -> Expr:
        chosen: Expr = NONE
        for case in reversed([{"name": cases}] if isinstance(cases, Text) else cases):
            test = self.expression(case["when"]) if "when" in case else None
            name = read_message(self.declarations, case["name"], self.scope.given(test or NONE), is_name=True)
            chosen = name if test is None else Conditional(test, name, chosen)
        return chosen
