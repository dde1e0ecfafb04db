"""The op that a SpecConstantOperation of spv (15) or spirv (22) wraps."""

from __future__ import annotations

from collections.abc import Callable

from opweave import Operation, Parser, Printer, Region, Type, Value
from opweave.queries import types_of


def read_wrapped_op(p: Parser, make_yield: Callable[[Value], Operation]) -> tuple[Region, Type]:
    """One op in generic form, which becomes a region that yields its result."""
    wrapped = p.generic_op()
    if len(wrapped.results) != 1:
        raise wrapped.error("needs exactly one result to be wrapped")
    body = Region()
    block = body.add_block()
    block.append(wrapped)
    block.append(make_yield(wrapped.results[0]))
    p.share_location(wrapped)
    return body, wrapped.results[0].type


def print_wrapped_op(p: Printer, body: Region, result_type: Type) -> str | None:
    if len(body.operations) != 2 or body.arguments:
        return None
    wrapped, end = body.operations
    if end.attributes or end.operands != wrapped.results or types_of(end.operands) != [result_type]:
        return None
    return p.operation(wrapped, generic=True)
