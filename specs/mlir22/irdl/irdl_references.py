"""Where the definition that a constraint names is looked up."""

from __future__ import annotations

from opweave import Operation
from opweave.queries import nearest


def beside_dialect(op: Operation) -> dict[str, Operation | None]:
    """A reference starts with the name of a dialect, even from inside that dialect."""
    dialect = nearest(op, lambda outer: outer.name == "irdl.dialect")
    return dict.fromkeys(("base_ref", "base_type"), op.parent if dialect is None else dialect.parent)
