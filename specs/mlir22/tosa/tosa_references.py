"""Where the name of a variable is looked up."""

from __future__ import annotations

from opweave import Operation


def variable_name(op: Operation) -> dict[str, Operation | None]:
    """It is a plain string, and unregistered ops around it do not hide the variable."""
    table = op.parent
    while table is not None and not table.has_trait("symbol_table"):
        table = table.parent
    return {"name": table}
