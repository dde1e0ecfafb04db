"""A field as one place in a syntax sees it: whole, or inside `each` as one item."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from ..model.definitions import Field
from ..model.kinds import ANY_TYPE, VALUE, Kind
from ..problems import SpecError
from .tree import Slot

_NON_EMPTY_FORMS = ("array", "dense_array", "string", "shape")


@dataclass(frozen=True)
class View:
    slot: Slot
    kind: Kind
    depth: int
    optional: bool
    default: str | None
    is_item: bool = False

    @classmethod
    def whole(cls, slot: Slot) -> View:
        field = slot.field
        kind = field.kind
        if field.role in ("operand", "argument", "result") and slot.part == "value":
            kind = VALUE
        elif field.role == "attribute" and slot.part == "type":
            kind = ANY_TYPE
        return cls(slot, kind, field.depth, field.optional and not field.depth, field.default)

    @property
    def field(self) -> Field:
        return self.slot.field

    @property
    def form(self) -> str:
        role = self.field.role
        return role if role in ("region", "successor", "argument") and self.slot.part == "value" else self.kind.form

    def item(self, origin: Any) -> View:
        if self.depth:
            optional = self.depth == 1 and self.field.optional
            return replace(self, depth=self.depth - 1, optional=optional, default=None, is_item=True)
        if self.kind.item is None:
            message = f"'{self.slot}' is inside `each`, but is no list; make it variadic, or move it out"
            raise SpecError(origin, message)
        return replace(self, kind=self.kind.item, optional=False, default=None, is_item=True)

    def presence(self, code: str) -> str:
        """The condition under which it is present."""
        if self.depth or self.form == "unit":
            return code
        if self.form == "region":
            return f"{code}._blocks"
        if self.default is not None:
            return {"False": code, "True": f"not {code}"}.get(self.default, f"{code} != {self.default}")
        if self.optional or (self.is_item and self.form not in ("bool", *_NON_EMPTY_FORMS)):
            return f"{code} is not None"
        return code if self.form in ("bool", *_NON_EMPTY_FORMS) else "True"
