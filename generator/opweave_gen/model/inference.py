"""Working out the types that an op's text, or a call of its constructor, does not give."""

from __future__ import annotations

from ..trees import Node, rewrite, walk
from .expressions import AllTypes, Call, Context, Expr, Formula, Index, Member, builtin
from .fields import TYPED_ROLES, Field, FieldType, FieldValue, Structure
from .kinds import Meets, Required


class Unavailable(Exception):
    """An expression needs something that is not known at this point."""

    def __init__(self, needed: Node) -> None:
        self.needed = needed


def _is_constrained(field: Field) -> bool:
    return field.role in TYPED_ROLES and field.arity == "1" and not field.kind.is_any and not field.kind.fixed


class Inference:
    """A subclass says what is at hand. The results are in its terms, and name no field."""

    def __init__(self, structure: Structure) -> None:
        self.structure = structure
        self.pending: list[Field] = []
        # Fields whose type was assumed, which the verifier does not hold them to.
        self.assumed: set[Field] = set()
        self.used_formula = False

    def given_type(self, field: Field) -> Expr | None:
        """Of a field whose type is certainly at hand. For a variadic one it is a list."""
        raise NotImplementedError

    def meaning(self, reference: FieldValue | FieldType | AllTypes | Context) -> Expr:
        """Raises `Unavailable`."""
        raise NotImplementedError

    def resolved(self, expression: Expr) -> Expr:
        references = (FieldValue, FieldType, AllTypes, Context)
        may_fail = any(isinstance(node, Member | Index | Call) for node in walk(expression))

        def replacement(node: Node) -> Expr | None:
            if not isinstance(node, references):
                return None
            found = self.meaning(node)
            if may_fail and isinstance(node, FieldType) and _is_constrained(node.field) and node.field not in tested:
                return Required(found, node.field.kind, node.field.name)
            return found

        # An expression that tests a type is ready for any.
        subjects = [node.subject for node in walk(expression) if isinstance(node, Meets)]
        tested = [node.field for node in walk(subjects) if isinstance(node, FieldType)]
        return rewrite(expression, replacement)

    def type_of(self, field: Field) -> Expr | None:
        return self.given_type(field) or self.inferred(field)

    def inferred(self, field: Field, assume: bool = True) -> Expr | None:
        """For a variadic field, a list of types or one for all."""
        if field in self.pending or field.role == "attribute":
            return None
        self.pending.append(field)
        try:
            # Of a variadic field, only the formula knows the length.
            found = None if field.depth and field.role != "operand" else field.kind.fixed
            found = (
                found or self._formula(self.structure.equals.get(field)) or field.kind.fixed or self._from_peers(field)
            )
            if found is None and assume:
                found = self._formula(self.structure.implied.get(field)) or field.kind.implied
                self.assumed.update([field] if found else [])
            return found
        finally:
            self.pending.pop()

    def _formula(self, formula: Formula | None) -> Expr | None:
        if formula is None:
            return None
        try:
            found = self.resolved(formula.value)
        except Unavailable:
            return None
        self.used_formula = True
        return found

    def _from_peers(self, field: Field) -> Expr | None:
        peers = self.structure.peers(field)
        for source in (self.given_type, self.type_of):
            for peer in peers:
                if peer.arity == "1" and (found := source(peer)):
                    return found
            if others := [found for peer in peers if (found := self.given_type(peer))]:
                return builtin("first_type", *others)
        return None
