"""Finding ops by their symbol names."""

from __future__ import annotations

from .attributes import StringAttr, SymbolRefAttr
from .operation import Operation, UnregisteredOp


def symbol_name(op: Operation) -> str | None:
    name = op.attributes.get("sym_name")
    return name.value if isinstance(name, StringAttr) else None


def _find_in(table: Operation, name: str) -> Operation | None:
    if "symbol_table" not in table.TRAITS or not table._regions or not table._regions[0]._blocks:
        return None
    block = table._regions[0]._blocks[0]
    found = (block._symbols or {}).get(name)
    # Edits do not maintain the index, so only a hit that still holds is trusted.
    if found is None or found._block is not block or symbol_name(found) != name:
        block._symbols = {key: op for op in reversed(block.operations) if (key := symbol_name(op)) is not None}
        found = block._symbols.get(name)
    return found


def lookup(symbol: str | StringAttr | SymbolRefAttr | None, start: Operation | None) -> Operation | None:
    if symbol is None:
        return None
    found = start
    while found is not None and "symbol_table" not in found.TRAITS:
        if isinstance(found, UnregisteredOp) and len(found._regions) == 1:
            return None  # It may be a symbol table of its own.
        found = found.parent
    path = [symbol] if isinstance(symbol, str) else [symbol.value, *getattr(symbol, "nested", ())]
    for name in path:
        found = found and _find_in(found, name)
    return found


def verify_unique_symbols(table: Operation) -> None:
    seen = set()
    for op in table._regions[0].operations if table._regions else ():
        if (name := symbol_name(op)) is not None:
            if name in seen:
                raise op.error(f"defines the symbol @{name} a second time")
            seen.add(name)
