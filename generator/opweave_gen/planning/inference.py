"""Working out the types that an op's text, or a call of its constructor, does not give."""

from __future__ import annotations

from ..code import operand
from ..loading.tree import Text
from ..model.definitions import Definition, Field
from ..model.expressions import Scope, compile_expression
from ..model.namespace import Namespace
from ..problems import SpecError


class Unavailable(SpecError):
    """An expression needs something that is not known at this point."""


class InferringScope(Scope):
    def __init__(self, namespace: Namespace, definition: Definition) -> None:
        super().__init__(namespace)
        self.definition = definition
        self.pending: list[Field] = []
        # Fields whose type was assumed, which the verifier does not hold them to.
        self.assumed: set[Field] = set()
        self.used_expression = False

    def given_type(self, field: Field) -> str | None:
        """Of a field whose type is certainly at hand. For a variadic one it is a list."""
        raise NotImplementedError

    def type_code(self, field: Field) -> str | None:
        return self.given_type(field) or self.inferred(field)

    def inferred(self, field: Field, assume: bool = True) -> str | None:
        """For a variadic field, a list of types or one for all."""
        if field in self.pending or field.role == "attribute":
            return None
        self.pending.append(field)
        try:
            found = field.kind.fixed or self._expression(field.options.get("equals")) or self._from_peers(field)
            if found is None and assume:
                found = self._expression(field.options.get("implied")) or field.kind.implied
                self.assumed.update([field] if found else [])
            return found
        finally:
            self.pending.pop()

    def _expression(self, text: Text | None) -> str | None:
        if text is None:
            return None
        try:
            found = compile_expression(text, self)
        except Unavailable:
            return None
        self.used_expression = True
        return found

    def _from_peers(self, field: Field) -> str | None:
        peers = self.definition.peers(field)
        for source in (self.given_type, self.type_code):
            for peer in peers:
                if peer.arity == "1" and (found := source(peer)):
                    return found
            if others := [found for peer in peers if (found := self.given_type(peer))]:
                return f"rt.first_type({', '.join(others)})"
        return None

    def type_of_attribute(self, field: Field, value: str) -> str:
        if field.kind.scalar is not None:
            return field.kind.scalar
        return f"rt.type_of({value})" if field.optional else f"{operand(value)}.type"
