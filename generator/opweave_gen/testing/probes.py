"""Adds to a module what the example builder needs to know: each field's test, and the types that fields must have."""

from __future__ import annotations

from ..model.dialect import Definition
from ..model.expressions import NONE, Display, Expr, listing
from ..model.fields import TYPED_ROLES
from ..python.method_locals import Frame
from ..python.module import ModulePlanner
from ..python.plans import Function, Parameter, Part
from ..python.steps import Give
from ..python.terms import Later


class ProbingPlanner(ModulePlanner):
    """Each class gets two functions. They give, for each field, its converter and test, and its expected type."""

    def extra_parts(self) -> list[Part]:
        return [part for item in self.dialect.definitions for part in (self.probes(item), self.expected_types(item))]

    def probes(self, definition: Definition) -> Part:
        namespace, kinds = self.namespace, [field.kind for field in definition.structure.fields]
        pairs = [Display("tuple", (namespace.converter(kind.conversion), namespace.predicate(kind))) for kind in kinds]
        return Function(f"_probes_{definition.ref.name}", (), (Give(listing(pairs)),))

    def expected_types(self, definition: Definition) -> Part:
        """Each is None, or a function that works it out from the op."""
        frame, structure, items = Frame(self.namespace, definition), definition.structure, list[Expr]()
        for field in structure.fields:
            stated = structure.equals.get(field) or structure.implied.get(field)
            found = stated.value if stated else field.kind.fixed or field.kind.implied
            items.append(Later(frame.lower(found)) if found and field.role in TYPED_ROLES else NONE)
        return Function(
            f"_expected_{definition.ref.name}", (Parameter("self"),), frame.finished([Give(listing(items))])
        )
