"""Finding ops by their symbol names."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..support.questions import note_unknown_op
from .edits import symbol_name

if TYPE_CHECKING:
    from .operation import Operation

# How sure it is that an op defines the symbol that it names, and does not just refer to it.
SURE, LIKELY, POSSIBLE = range(3)


def certainty(op: Any) -> int:
    return SURE if not op._keeps_syntax or op._states_visibility() else LIKELY if op._regions else POSSIBLE


def may_be_table(op: Operation) -> bool:
    return not op.NAME and len(op._regions) == 1


def find_in(table: Operation, name: str) -> Operation | None:
    if (
        not (may_be_table(table) or "symbol_table" in table.TRAITS)
        or not table._regions[:1]
        or not table._regions[0]._blocks
    ):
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
    if len(namesakes) == 1:
        return namesakes[0]
    best = min(map(certainty, namesakes))
    rivals = [op for op in namesakes if certainty(op) == best]
    return rivals[0] if len(rivals) == 1 else next(op for op in block if op in rivals)


def table_at(op: Operation | None) -> Operation | None:
    """The nearest op at or above this one that is a symbol table, or may be one."""
    while op is not None and not may_be_table(op) and "symbol_table" not in op.TRAITS:
        op = op.parent
    return op


def find_from(start: Operation | None, name: str) -> Operation | None:
    """An unknown op counts as the table if it holds a definition of the name, and is passed if not."""
    table = table_at(start)
    while table is not None and not table.NAME:
        if (found := find_in(table, name)) is not None and certainty(found) != POSSIBLE:
            return found
        table = table_at(table.parent)
    return table and find_in(table, name)


def lookup(symbol: Any, start: Operation | None, is_open: bool = True) -> Operation | None:
    """`symbol` is a name, a string attribute, a reference or None. Unless `is_open`, no unknown op is looked into."""
    if symbol is None:
        return None
    first, *nested = [symbol] if isinstance(symbol, str) else [symbol.value, *getattr(symbol, "nested", ())]
    table = table_at(start)
    passed = [table, found := find_from(start, first)]
    for name in nested:
        passed.append(found := found and find_in(found, name))
    if any(op is not None and not op.NAME for op in passed):
        note_unknown_op()
        if not is_open and any(op is not None and not op.NAME for op in passed[:1] + passed[1:-1]):
            return None
    return found
