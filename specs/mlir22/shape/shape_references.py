"""Where the functions that a library names are looked up."""

from __future__ import annotations

from opweave import Operation


def own_functions(library: Operation) -> dict[str, Operation | None]:
    return {"mapping": library}
