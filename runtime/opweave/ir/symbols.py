"""Finding ops by their symbol names."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .edits import symbol_name

if TYPE_CHECKING:
    from .operation import Operation


def find_in(table: Operation, name: str) -> Operation | None:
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


def table_at(op: Operation | None) -> Operation | None:
    """The nearest symbol table at or above an op."""
    while op is not None and "symbol_table" not in op.TRAITS:
        if not op.NAME and len(op._regions) == 1:
            return None  # An unregistered op may be a symbol table of its own.
        op = op.parent
    return op


def lookup(symbol: Any, start: Operation | None) -> Operation | None:
    """`symbol` is a name, a string attribute, a reference or None."""
    if symbol is None:
        return None
    found = table_at(start)
    path = [symbol] if isinstance(symbol, str) else [symbol.value, *getattr(symbol, "nested", ())]
    for name in path:
        found = found and find_in(found, name)
    return found
