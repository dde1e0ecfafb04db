"""The fields of an op, type or attribute, and the rules that tie their types."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal

from ..trees import Node, Unique
from .expressions import Expr, Formula
from .kinds import Kind
from .values import ValueType, instance, list_of

Role = Literal["operand", "result", "argument", "attribute", "region", "successor", "parameter", "temporary"]
TYPED_ROLES = ("operand", "result", "argument")


class Field(Unique):
    name: str
    # The name under which programs and expressions know it.
    identifier: str
    role: Role
    kind: Kind
    optional: bool = False
    # How many lists deep its items lie.
    depth: int = 0
    # As a plain value.
    default: Formula | None = None
    # For an argument, its region; for the sizes of groups, their operand.
    owner: Field | None = None
    summary: str = ""
    # The innermost items of lists within lists may be absent.
    has_gaps: bool = False
    # Attributes: the name in the IR, and whether it stays out of the properties.
    key: str = ""
    discardable: bool = False
    native: bool = False
    # How bytecode has it: "required" or "optional" for an attribute, or as a plain value.
    encoded: str = ""
    # Operands: the attribute with the sizes of its groups.
    groups: str = ""
    # Results and arguments: its printed name is that of each of its values.
    names_each: bool = False
    # Regions.
    blocks: Literal["", "1", "0..1", "1.."] = ""
    filled: bool = False
    terminator: str = ""
    usual_terminator: str = ""
    declares_arguments: bool = False

    @property
    def arity(self) -> str:
        return "*" if self.depth else "?" if self.optional else "1"

    @property
    def has_block(self) -> bool:
        return self.blocks in ("1", "1..")

    @property
    def item_type(self) -> ValueType:
        if self.role in TYPED_ROLES:
            return instance("Value", self.kind.value)
        return {"region": instance("Region"), "successor": instance("Block")}.get(self.role, self.kind.value)

    @property
    def value_type(self) -> ValueType:
        may_be_absent = self.optional and self.default is None and self.kind.form != "unit"
        return list_of(self.item_type, self.depth).or_nothing(may_be_absent)


class FieldValue(Expr):
    field: Field


class FieldType(Expr):
    """Of an operand, result or argument: nothing if it is absent, and a list if it is variadic."""

    field: Field


class Structure(Node):
    IS_LEAF = True
    fields: tuple[Field, ...]
    # The roles whose fields have their sizes stored.
    segmented: frozenset[str]
    same_type: tuple[tuple[Field, ...], ...]
    equals: Mapping[Field, Formula]
    implied: Mapping[Field, Formula]

    def of_role(self, role: Role) -> list[Field]:
        return [item for item in self.fields if item.role == role]

    def arguments_of(self, region: Field) -> list[Field]:
        return [item for item in self.fields if item.role == "argument" and item.owner is region]

    def find(self, name: str) -> Field | None:
        return next((item for item in self.fields if name in (item.name, item.identifier)), None)

    def pattern(self, role: Role) -> str:
        return "".join(item.arity for item in self.of_role(role))

    def peers(self, member: Field) -> list[Field]:
        """The other fields that have its type."""
        found = [member]
        for known in found:
            found += {item: None for group in self.same_type if known in group for item in group if item not in found}
        return found[1:]
