"""Finding ops by their symbol names."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .edits import symbol_name

if TYPE_CHECKING:
    from .operation import Operation


def _find_in(table: Operation, name: str) -> Operation | None:
    if "symbol_table" not in table.TRAITS or not table._regions or not table._regions[0]._blocks:
        return None
    block = table._regions[0]._blocks[0]
    if block._symbols is None:
        index: dict[str, list[Operation]] = {}
        for op in block.operations:
            if (key := symbol_name(op)) is not None:
                index.setdefault(key, []).append(op)
        block._symbols = index
    namesakes = block._symbols.get(name)
    if not namesakes:
        return None
    return namesakes[0] if len(namesakes) == 1 else next(op for op in block if op in namesakes)


def lookup(symbol: Any, start: Operation | None) -> Operation | None:
    """`symbol` is a name, a string attribute, a reference or None."""
    if symbol is None:
        return None
    found = start
    while found is not None and "symbol_table" not in found.TRAITS:
        if not found.NAME and len(found._regions) == 1:
            return None  # An unregistered op may be a symbol table of its own.
        found = found.parent
    path = [symbol] if isinstance(symbol, str) else [symbol.value, *getattr(symbol, "nested", ())]
    for name in path:
        found = found and _find_in(found, name)
    return found
