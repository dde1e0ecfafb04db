"""Adds to a module what the example builder needs to know: each field's test, and the types that fields must have."""

from __future__ import annotations

from typing import Any

from .. import code
from ..model.definitions import TYPED_ROLES, Definition, definition_of
from ..model.expressions import compile_expression
from ..model.lookup import Entry
from ..planning.module import ModulePlanner, Part
from ..planning.scopes import MethodScope
from ..planning.steps import Assign, Function, Return


class ProbingPlanner(ModulePlanner):
    """The module gets `_PROBES`: by class name, the converter and test of each field, and the function `expected`."""

    definitions: list[Definition]

    def extra_parts(self) -> list[Part]:
        def load(entry: Entry) -> Any:
            return definition_of(self.namespace, entry)

        self.definitions = [item for section in ("types", "attributes", "ops") for item in self.each(section, load)]
        if self.report.problems:
            return []
        namespace, functions, rows = self.namespace, list[Part](), []
        for definition in self.definitions:
            probes = [f"({namespace.converter(f.kind)}, {namespace.predicate(f.kind)})" for f in definition.fields]
            functions.append(expected := self.expected_types(definition))
            rows.append(f"{code.literal(definition.entry.class_name)}: ({code.list_of(probes)}, {expected.name})")
        return [*functions, Assign("_PROBES", f"{{{', '.join(rows)}}}")]

    def expected_types(self, definition: Definition) -> Function:
        """Gives, for each field, None or a function that works out its type from the op."""
        scope, items = MethodScope(self.namespace, definition), []
        for field in definition.fields:
            stated = field.options.get("equals") or field.options.get("implied")
            found = compile_expression(stated, scope) if stated else field.kind.fixed or field.kind.implied
            items.append(f"lambda: {found}" if found and field.role in TYPED_ROLES else "None")
        return scope.method(f"_expected_{definition.entry.class_name}", "Any", [Return(code.list_of(items))])
