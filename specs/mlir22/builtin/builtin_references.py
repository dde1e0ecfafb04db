"""The references that a module holds to symbols inside itself."""

from __future__ import annotations

from opweave import Operation


def shape_libraries(module: Operation) -> dict[str, Operation | None]:
    """The key is spelled out here, since the shape dialect cannot add a method to an op of another."""
    return {"shape.lib": module}
