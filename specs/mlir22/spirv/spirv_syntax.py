"""The parts of the spirv dialect's text that its spec cannot state."""

from __future__ import annotations

from collections.abc import Sequence

from opweave import (
    Attribute,
    DenseElementsAttr,
    Error,
    IntegerType,
    Parser,
    Printer,
    Region,
    Type,
    UnitAttr,
    VectorType,
)

from . import spirv
from .spirv_wrapping import read_wrapped_op


def parse_decoration_value(p: Parser) -> Attribute:
    return p.attribute() if p.accept("=") else UnitAttr()


def print_decoration_value(p: Printer, value: Attribute) -> str:
    return "" if isinstance(value, UnitAttr) else f"={p.untyped(value)}"


def switch_literals(keys: Sequence[int], type: Type) -> DenseElementsAttr | None:
    """The keys of a switch, cut to the width of its selector."""
    if not keys:
        return None
    if not isinstance(type, IntegerType) or not type.width:
        raise Error(f"a switch selects by an integer, not by {type}")
    count = 1 << type.width
    least = 0 if type.is_unsigned else -count // 2
    return DenseElementsAttr([(key - least) % count + least for key in keys], VectorType([len(keys)], type))


def parse_wrapped_op(p: Parser) -> tuple[Region, Type]:
    return read_wrapped_op(p, spirv.YieldOp)
