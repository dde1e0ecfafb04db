"""Where the definition that a constraint names is looked up."""

from __future__ import annotations

from opweave import Operation


def beside_dialect(op: Operation) -> dict[str, Operation | None]:
    """A reference starts with the name of a dialect, even from inside that dialect."""
    dialect = op.parent
    while dialect is not None and dialect.name != "irdl.dialect":
        dialect = dialect.parent
    return dict.fromkeys(("base_ref", "base_type"), op.parent if dialect is None else dialect.parent)
