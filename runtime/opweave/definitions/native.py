"""Properties that MLIR keeps as C++ values. The generic form always shows them, in a spelling of their own."""

from __future__ import annotations

from ..builtin.attributes import ArrayAttr, BoolAttr, IntegerAttr, UnitAttr
from ..ir.operation import Operation
from ..support.errors import Error
from ..support.interned import Attribute
from .kinds import BOOL, UNIT


def native_properties(op: Operation) -> dict[str, Attribute]:
    """An absent flag is `false`. Any other is a list that holds the attribute, if there is one."""
    found: dict[str, Attribute] = {}
    for field in op._attribute_fields:
        if field.native and field.optional:
            held = [op._attributes[field.key]] if field.key in op._attributes else []
            found[field.key] = ArrayAttr(held) if field.kind is not UNIT else held[0] if held else BoolAttr(False)
    return found


def unpack_native(properties: dict[str, Attribute], cls: type[Operation]) -> None:
    for field in cls._attribute_fields:
        if not field.native or (given := properties.pop(field.key, None)) is None:
            continue
        if field.kind is UNIT:
            if given is not BoolAttr(False):
                properties[field.key] = UnitAttr() if given is BoolAttr(True) else given
            continue
        held = given.value if isinstance(given, ArrayAttr) and field.optional else [given]
        if field.optional and (not isinstance(given, ArrayAttr) or len(held) > 1):
            raise Error(f"'{cls.NAME}' needs the property '{field.key}' to be a list of at most one item")
        for item in held:
            is_number = type(item) is IntegerAttr and field.kind is not BOOL
            properties[field.key] = field.kind.wrap(getattr(item, "value")) if is_number else item
