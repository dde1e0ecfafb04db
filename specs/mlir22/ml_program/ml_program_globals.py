"""Finds the variable that a symbol means."""

from __future__ import annotations

from opweave import Operation, SymbolRefAttr


def _holder_of(op: Operation, symbol: SymbolRefAttr) -> Operation | None:
    """The nearest op around `op` from which the symbol means a variable."""
    holder = op.parent
    while holder is not None:
        found = holder.lookup(symbol)
        if found is not None and found.name == "ml_program.global":
            return holder
        holder = holder.parent
    return None


def visible_global(op: Operation, symbol: SymbolRefAttr) -> Operation | None:
    """Unlike `lookup`, it goes on to the tables further out."""
    holder = _holder_of(op, symbol)
    return None if holder is None else holder.lookup(symbol)


def global_reference(op: Operation) -> dict[str, Operation | None]:
    """Its lookup starts at the first table that has the variable."""
    symbol = op.attributes.get("global")
    return {"global": _holder_of(op, symbol)} if isinstance(symbol, SymbolRefAttr) else {}
