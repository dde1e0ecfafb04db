"""Where the name of a variable is looked up."""

from __future__ import annotations

from opweave import Operation
from opweave.queries import nearest


def variable_name(op: Operation) -> dict[str, Operation | None]:
    """It is a plain string, and unregistered ops around it do not hide the variable."""
    return {"name": nearest(op, lambda outer: outer.has_trait("symbol_table"))}
