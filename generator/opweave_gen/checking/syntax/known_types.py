"""What a parser knows at one point of its syntax."""

from __future__ import annotations

from typing import Any

from ...model.expressions import AllTypes, Binary, Context, Expr, Logical, Member, builtin, listing, literal
from ...model.fields import TYPED_ROLES, Field, FieldType, FieldValue, Structure
from ...model.inference import Inference, Unavailable
from ...model.slots import Slot, View
from ...model.syntax import FromDictionary, Held, OrDefault, TrailingType, TypeForEach
from ...problems import Code, SpecError
from .lookahead import Lookahead


class Knowledge(Inference):
    def __init__(self, structure: Structure, lookahead: Lookahead, is_typed: bool) -> None:
        super().__init__(structure)
        self.trailing = structure.fields[-1] if is_typed else None
        self.lookahead = lookahead
        # Slots that some way to this point binds, and those that every way does.
        self.bound: set[Slot] = set()
        self.certain: set[Slot] = set()
        self.has_dictionary = False

    def plain(self, field: Field) -> Expr:
        slot = Slot(field)
        if field.role == "attribute" and slot not in self.bound and self.has_dictionary:
            return FromDictionary(field)
        if slot not in self.bound and field is self.trailing:
            return TrailingType()
        if slot not in self.bound and field.role != "temporary":
            raise Unavailable(FieldValue(field))
        if field.role == "attribute" and field.default is not None and slot not in self.lookahead.items:
            return OrDefault(field, Held(slot))
        return Held(slot)

    def meaning(self, reference: FieldValue | FieldType | AllTypes | Context) -> Expr:
        match reference:
            case FieldValue():
                return self.plain(reference.field)
            case FieldType(field=field):
                return self.exact_types(field) if field.role in TYPED_ROLES else builtin("type_of", self.plain(field))
            case AllTypes():
                types = listing(map(self.exact_types, self.structure.of_role(reference.role)))
                return builtin("present", builtin("flatten", types))
        if reference != Context("result_count"):
            raise Unavailable(reference)
        return reference

    def given_type(self, field: Field) -> Expr | None:
        slot = Slot(field, "type")
        if field.role == "attribute":
            if Slot(field) not in self.bound and not self.has_dictionary:
                return None
            value = self.plain(field)
            return field.kind.scalar or (builtin("type_of", value) if field.optional else Member(value, "type"))
        if slot not in self.bound:
            return None
        is_open_result = field.role == "result" and field.arity != "1" and field not in self.structure.equals
        if slot in self.certain or is_open_result:
            return Held(slot)
        if (fallback := self.inferred(field)) is None:
            return None if field.arity == "1" else Held(slot)
        return Logical("or", (Held(slot), fallback))

    def exact_types(self, field: Field) -> Expr:
        """One type; None or one for an optional field; a list for a variadic one."""
        view, found = self.lookahead.view(Slot(field, "type")), self.type_of(field)
        if found is None:
            raise Unavailable(FieldType(field))
        if (not view.depth and not view.optional) or found == Held(view.slot):
            return found
        if field.role == "result":
            others, count = self.structure.pattern("result").count("1"), Context("result_count")
            listed: Expr = builtin("as_list", found, Binary(count, "-", literal(others)) if others else count)
        else:
            values = self.plain(field)
            is_nested = self.lookahead.view(Slot(field)).depth > 1
            listed = TypeForEach(builtin("flatten", values) if is_nested else values, found)
        return listed if view.depth else builtin("first_type", listed)

    def require_shown(self, field: Field, origin: Any) -> None:
        slot = Slot(field)
        if slot not in self.bound:
            raise Code.BINDING.at(origin, f"the syntax leaves out the {field.role} '{field.name}'; add ${field.name}")
        if slot not in self.certain and View.whole(slot).initial is None:
            message = f"'{field.name}' is in a part that may be absent; make it optional, or move it"
            raise Code.BINDING.at(origin, message)

    def types_for_values(self, field: Field, origin: Any) -> Expr:
        """Of an operand or argument. For an optional or variadic one it is a list, or one for all."""
        self.require_shown(field, origin)
        return self.type_of(field) or self.exact_types(field)


def explained(error: Unavailable, origin: Any) -> SpecError:
    match error.needed:
        case FieldValue(field=field):
            return Code.BINDING.at(origin, f"'{field.name}' is not known at this point of the syntax; show it earlier")
        case FieldType(field=field):
            hint = "show it, or give it a fixed type, `same_type` or `equals`"
            return Code.INFERENCE.at(origin, f"the type of '{field.name}' is neither written nor derivable; {hint}")
    name = getattr(error.needed, "name")
    return Code.BINDING.at(origin, f"'{name}' does not exist while parsing; use the fields that came earlier")
