"""Working out the types that an op's text, or a call of its constructor, does not give."""

from __future__ import annotations

from ..trees import Node, rewrite
from .expressions import AllTypes, Context, Expr, Formula, builtin
from .fields import Field, FieldType, FieldValue, Structure


class Unavailable(Exception):
    """An expression needs something that is not known at this point."""

    def __init__(self, needed: Node) -> None:
        self.needed = needed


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
        return rewrite(expression, lambda node: self.meaning(node) if isinstance(node, references) else None)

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
