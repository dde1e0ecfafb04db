"""The region of `vector.mask`, which shows one op without its result names or the yield after it."""

from __future__ import annotations

from opweave import Parser, Printer, Region


def parse_masked_op(parser: Parser) -> Region:
    from .vector import YieldOp

    region = parser.region(filled=True)
    ops = region.entry.operations
    if len(ops) == 1 and not isinstance(ops[0], YieldOp):
        region.entry.append(parser.implicit(YieldOp(ops[0].results)))
    return region


def print_masked_op(printer: Printer, region: Region) -> str | None:
    first = region.entry.first_op if region.blocks else None
    return None if first is None else f"{{ {printer.operation(first)} }}"
