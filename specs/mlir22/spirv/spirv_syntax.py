"""The parts of the spirv dialect's text that its spec cannot state."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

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


def parse_decoration_value(p: Any) -> Any:
    return p.attribute() if p.accept("=") else UnitAttr()


def print_decoration_value(p: Any, value: Attribute) -> str:
    return "" if isinstance(value, UnitAttr) else f"={p.untyped(value)}"


def parse_wrapped_op(p: Parser) -> tuple[Region, Type]:
    """One op in generic form, which becomes a region that yields its result."""
    wrapped = p.generic_op()
    if len(wrapped.results) != 1:
        raise wrapped.error("needs exactly one result to be wrapped")
    body = Region()
    block = body.add_block()
    block.append(wrapped)
    block.append(spirv.YieldOp(wrapped.results[0], location=wrapped.location))
    return body, wrapped.results[0].type


def print_wrapped_op(p: Printer, body: Region, result_type: Type) -> str | None:
    wrapped, end = body.operations
    if body.arguments or end.attributes or end.operands != wrapped.results or end.operands[0].type != result_type:
        return None
    return f'"{wrapped.name}"{p.generic(wrapped)}'


def switch_literals(keys: Sequence[int], type: Type) -> DenseElementsAttr | None:
    """The keys of a switch, each of which may be written as signed or as unsigned."""
    if not keys:
        return None
    if not isinstance(type, IntegerType) or not type.width:
        raise Error(f"a switch selects by an integer, not by {type}")
    count = 1 << type.width
    if not all(-count // 2 <= key < count for key in keys):
        raise Error(f"the keys of this switch do not all fit in {type}")
    least = 0 if type.is_unsigned else -count // 2
    return DenseElementsAttr([(key - least) % count + least for key in keys], VectorType([len(keys)], type))
