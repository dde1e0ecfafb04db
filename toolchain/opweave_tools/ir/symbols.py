"""The symbols of a module, also those that unknown ops define."""

from __future__ import annotations

from collections.abc import Iterator

from opweave import (
    DictionaryAttr,
    Error,
    KeptOp,
    Operation,
    StringAttr,
    SymbolRefAttr,
    UnregisteredOp,
    map_nested,
    symbol_uses,
)

from .display import printable


class _Found(Exception):
    """Ends a search through an op's text before it enters the regions."""


def symbol_name(op: Operation) -> str | None:
    if isinstance(op, KeptOp):
        return _kept_name(op)
    name = op.attributes.get("sym_name")
    if name is None and isinstance(op, UnregisteredOp) and isinstance(op.properties, DictionaryAttr):
        name = op.properties.get("sym_name")
    return name.value if isinstance(name, StringAttr) else None


def _kept_name(op: KeptOp) -> str | None:
    """The symbol in its text that leads back to it."""
    if op.results or (parent := op.parent) is None:
        return None

    def look(item: object) -> None:
        if isinstance(item, SymbolRefAttr) and item.leaf == item.value and parent.lookup(item) is op:
            raise _Found(item.value)

    try:
        map_nested(op, look)
    except _Found as found:
        return str(found.args[0])
    return None


def users_of(symbol: Operation) -> list[Operation]:
    """With the op that holds it, if that names it in an attribute, as IREE's module does its device."""
    users, parts = symbol_uses(symbol), list[object]()
    if (parent := symbol.parent) is None:
        return users
    for attribute in parent.attributes.values():
        map_nested(attribute, parts.append)
    is_named = any(isinstance(part, SymbolRefAttr) and parent.lookup(part.value) is symbol for part in parts)
    return [*users, parent] if is_named else users


def children(op: Operation) -> list[Operation]:
    return [inner for region in op.regions for inner in region.operations]


def ancestors(op: Operation | None) -> Iterator[Operation]:
    """From the op itself outwards."""
    while op is not None:
        yield op
        op = op.parent


def is_table(op: Operation) -> bool:
    return not isinstance(op, UnregisteredOp) and op.has_trait("symbol_table")


def members(table: Operation) -> Iterator[Operation]:
    """The ops in a symbol table, and in those inside it. An unknown op may be one."""
    for op in children(table):
        yield op
        if is_table(op) or (isinstance(op, UnregisteredOp) and not op.results):
            yield from members(op)


def symbols_in(module: Operation) -> dict[Operation, str]:
    return {op: name for op in members(module) if (name := symbol_name(op)) is not None}


def find_symbol(symbols: dict[Operation, str], wanted: str) -> Operation:
    """By its name, or by a path such as `@outer::@inner`. Of several, the outermost is meant."""
    paths = {op: [symbols[outer] for outer in ancestors(op) if outer in symbols][::-1] for op in symbols}
    parts = [part.removeprefix("@") for part in wanted.split("::")]
    found = [op for op, path in paths.items() if path[-1] == wanted.removeprefix("@") or path[-len(parts) :] == parts]
    if not found:
        from difflib import get_close_matches

        hint = "".join(f"; did you mean {name!r}?" for name in get_close_matches(parts[-1], symbols.values(), 1))
        raise Error(f"there is no symbol {wanted!r}{hint}")
    depths = {op: len(list(ancestors(op))) for op in found}
    first, *rivals = [op for op in found if depths[op] == min(depths.values())]
    if rivals and paths[rivals[0]] != paths[first]:
        choices = ", ".join(printable("::".join(paths[op])) for op in (first, *rivals))
        raise Error(f"{wanted!r} may mean any of {choices}")
    return first
