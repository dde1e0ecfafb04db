"""Finds the variable that a symbol means."""

from __future__ import annotations

from opweave import Operation, SymbolRefAttr


def visible_global(op: Operation, symbol: SymbolRefAttr) -> Operation | None:
    """Unlike `lookup`, it goes on to the tables further out."""
    holder = op.parent
    while holder is not None:
        found = holder.lookup(symbol)
        if found is not None and found.name == "ml_program.global":
            return found
        holder = holder.parent
    return None
