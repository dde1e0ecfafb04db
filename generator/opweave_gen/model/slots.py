"""The places that a syntax fills, and how one point of a syntax sees them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal

from ..trees import Node
from .expressions import FALSE, NONE, TRUE, Display, Expr, HasBlocks, builtin, compare, literal, negated
from .fields import TYPED_ROLES, Field, Role
from .kinds import ANY_VALUE, Form, Kind
from .values import ValueType, list_of

_NON_EMPTY_FORMS = ("array", "dense_array", "string", "shape")
_EMPTY: dict[str, Expr] = {"string": literal(""), "bool": FALSE, "unit": FALSE}
_EMPTY |= dict.fromkeys(("array", "dense_array", "shape"), Display("tuple"))


class Slot(Node):
    """A field's value, or its type."""

    field: Field
    part: Literal["value", "type"] = "value"

    def __str__(self) -> str:
        return self.field.name + (".type" if self.part == "type" else "")


class EmptyRegion(Expr):
    pass


class View(Node):
    """A slot whole, or inside `each` as one item."""

    slot: Slot
    kind: Kind
    depth: int
    optional: bool
    default: Expr | None
    is_item: bool = False

    @classmethod
    def whole(cls, slot: Slot) -> View:
        field = slot.field
        kind = ANY_VALUE if field.role in TYPED_ROLES and slot.part == "value" else field.kind
        default = None if field.default is None else field.default.value
        return cls(slot, kind, field.depth, field.optional and not field.depth, default)

    @property
    def field(self) -> Field:
        return self.slot.field

    @property
    def form(self) -> Form | Role:
        role = self.field.role
        return role if role in ("region", "successor", "argument") and self.slot.part == "value" else self.kind.form

    @property
    def value_type(self) -> ValueType:
        """As expressions see it, once it has been checked."""
        is_named = self.form in ("region", "successor") or (
            self.field.role in TYPED_ROLES and self.slot.part == "value"
        )
        item = self.field.item_type if is_named else self.kind.value
        return list_of(item, self.depth).or_nothing(self.optional and self.default is None and self.form != "unit")

    def item(self) -> View | None:
        if self.depth:
            optional = self.depth == 1 and self.field.optional
            return self.changed(depth=self.depth - 1, optional=optional, default=None, is_item=True)
        item = self.kind.item
        return self.changed(kind=item, optional=False, default=None, is_item=True) if item else None

    def presence(self, value: Expr) -> Expr:
        """The condition under which it is present."""
        if self.depth or self.form == "unit":
            return value
        if self.form == "region":
            return HasBlocks(value)
        if self.default in (TRUE, FALSE):
            return value if self.default == FALSE else negated(value)
        if self.default is not None and self.form == "float":
            return builtin("is_other_float", value, self.default, self.kind.scalar or NONE)
        if self.default is not None:
            return compare(value, "!=", self.default)
        if self.optional or (self.is_item and self.form not in ("bool", *_NON_EMPTY_FORMS)):
            return compare(value, "is not", NONE)
        return value if self.form in ("bool", *_NON_EMPTY_FORMS) else TRUE

    @property
    def is_always_present(self) -> bool:
        return self.presence(NONE) is TRUE

    @property
    def initial(self) -> Expr | None:
        """What it holds when the text does not show it; None if that would be an error."""
        if self.depth:
            return Display("list")
        if self.form == "region":
            return EmptyRegion()
        if self.default is not None:
            return self.default if self.field.role == "parameter" else NONE
        return NONE if self.optional and self.form != "unit" else _EMPTY.get(self.form)


def presence(field: Field, items: Mapping[Slot, View], value: Expr) -> Expr:
    """The condition under which a field is present, where `items` are the slots that an `each` goes through."""
    return (items.get(Slot(field)) or items.get(Slot(field, "type")) or View.whole(Slot(field))).presence(value)
