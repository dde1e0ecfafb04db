"""Finds the variable that a symbol means."""

from __future__ import annotations

from opweave import Operation, SymbolRefAttr
from opweave.queries import nearest


def _holder_of(op: Operation, symbol: SymbolRefAttr) -> Operation | None:
    """The nearest op around `op` from which the symbol means a variable."""
    return nearest(op, lambda outer: getattr(outer.lookup(symbol), "name", "") == "ml_program.global")


def visible_global(op: Operation, symbol: SymbolRefAttr) -> Operation | None:
    """Unlike `lookup`, it goes on to the tables further out."""
    holder = _holder_of(op, symbol)
    return None if holder is None else holder.lookup(symbol)


def global_reference(op: Operation) -> dict[str, Operation | None]:
    """Its lookup starts at the first table that has the variable."""
    symbol = op.attributes.get("global")
    return {"global": _holder_of(op, symbol)} if isinstance(symbol, SymbolRefAttr) else {}
