"""References to definitions, and the types of the values that expressions work with."""

from __future__ import annotations

from typing import Literal

from ..trees import Node


class Ref(Node):
    """A definition in a section of a dialect. Classes go by their class name; builtin ones have no dialect."""

    IS_LEAF = True
    dialect: str
    section: str
    name: str
    # For an interface, the section of what implements it.
    implementers: str = ""


class HookRef(Node):
    IS_LEAF = True
    dialect: str
    module: str
    name: str


# Anything may be done with an unknown value. A foreign one has a type that only a hook's annotation knows.
ValueSort = Literal[
    "unknown",
    "foreign",
    "nothing",
    "bool",
    "int",
    "float",
    "text",
    "list",
    "tuple",
    "set",
    "mapping",
    "instance",
    "enum",
]


class ValueType(Node):
    """`parts` are the item of a list or set, the items of a tuple, a mapping's key and value, or a value's type."""

    IS_LEAF = True
    sort: ValueSort
    parts: tuple[ValueType, ...] = ()
    ref: Ref | None = None
    optional: bool = False

    @property
    def builtin_class(self) -> str:
        return self.ref.name if self.ref is not None and not self.ref.dialect else ""

    def with_all_parts(self) -> list[ValueType]:
        return [self, *(inner for part in self.parts for inner in part.with_all_parts())]

    def or_nothing(self, optional: bool = True) -> ValueType:
        return self.changed(optional=optional) if self.sort not in ("unknown", "nothing") else self


def builtin_class(name: str) -> Ref:
    return Ref("", "classes", name)


def instance(ref: Ref | str, *parts: ValueType) -> ValueType:
    return ValueType("instance", parts, builtin_class(ref) if isinstance(ref, str) else ref)


def list_of(item: ValueType, depth: int = 1) -> ValueType:
    return list_of(ValueType("list", (item,)), depth - 1) if depth else item


UNKNOWN, FOREIGN, NOTHING = ValueType("unknown"), ValueType("foreign"), ValueType("nothing")
BOOL, INT, FLOAT, TEXT = ValueType("bool"), ValueType("int"), ValueType("float"), ValueType("text")
TYPE, ATTRIBUTE, OP = instance("Type"), instance("Attribute"), instance("Operation")
VALUE = instance("Value", TYPE)
