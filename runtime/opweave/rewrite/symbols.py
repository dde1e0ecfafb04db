"""The uses of symbols, and their names."""

from __future__ import annotations

from collections import defaultdict
from typing import Any

from ..builtin.attributes import DictionaryAttr, DistinctAttr, StringAttr, SymbolRefAttr
from ..ir import edits
from ..ir.dominance import place_in_text
from ..ir.edits import symbol_name
from ..ir.kept import KeptOp
from ..ir.operation import Operation, UnregisteredOp
from ..ir.symbols import LIKELY, certainty, find_from, find_in, table_at
from ..support.arguments import require, text, wrong
from ..support.interned import Interned
from .mapping import Mapper, put_contents
from .references import Path, References, Slot, contents, is_definition, mentioning


def _require_symbol(symbol: Operation) -> str:
    name = symbol_name(require(symbol, Operation, "symbol"))
    if name is None or (symbol._keeps_syntax and not is_definition(symbol)):
        raise wrong("symbol", "an op that has a sym_name", symbol)
    return name


def symbol_uses(symbol: Operation) -> list[Operation]:
    """The ops whose attributes, types or kept text refer to this op, or to a symbol inside it."""
    references, candidates = References(), mentioning(_require_symbol(symbol), symbol)
    users = [op for op in candidates if any(symbol in reference.passed() for reference in references.of(op))]
    return sorted(users, key=place_in_text)


def fresh_symbol_name(op: Operation, stem: str) -> str:
    """`stem`, or that with a number, which the nearest symbol table at or above `op` does not have."""
    name, tables = text(stem, "stem"), _tables_at(require(op, Operation, "op"))

    def is_taken(candidate: str) -> bool:
        return any(find_in(table, candidate) is not None for table in tables)

    if not is_taken(name):
        return name
    # Doubling the number first keeps a run of calls with one stem from being quadratic.
    taken, free = -1, 0
    while is_taken(f"{name}_{free}"):
        taken, free = free, 2 * free + 1
    while free - taken > 1:
        middle = (taken + free) // 2
        taken, free = (middle, free) if is_taken(f"{name}_{middle}") else (taken, middle)
    return f"{name}_{free}"


def _tables_at(op: Operation | None) -> list[Operation]:
    """Any unknown op on the way may be the nearest."""
    table = table_at(op)
    return [] if table is None else [table] if table.NAME else [table, *_tables_at(table.parent)]


def rename_symbol(symbol: Operation, name: str) -> None:
    """Gives it another name, and changes all references to match. If one cannot be changed, nothing is."""
    old, new, table = _require_symbol(symbol), text(name, "name"), table_at(symbol.parent)
    if table is not None and find_in(table, new) not in (None, symbol):
        raise wrong("name", "one that its symbol table does not have yet", name)
    for op in mentioning(old, symbol):
        if op is not symbol and symbol_name(op) == old and certainty(op) == LIKELY and is_definition(op):
            if op.parent is not None and not op.parent.NAME and find_from(op.parent.parent, old) is symbol:
                raise op.error(f"may define @{old} or refer to it, so that symbol cannot be renamed")
    renamer = _Renamer(symbol, new)
    changes = {user: renamer.changes(user) for user in symbol_uses(symbol)}
    for user, own in changes.items():
        put_contents(user, own)
    renamer.follow_in_locations()
    _put_name(symbol, new)


def _put_name(symbol: Operation, name: str) -> None:
    if isinstance(symbol, KeptOp):
        pieces, *others = (syntax := symbol._properties)._parameters()
        renamed = [SymbolRefAttr(name) if at == syntax.symbol_at else piece for at, piece in enumerate(pieces)]
        edits.set_properties(symbol, syntax._intern(tuple(renamed), *others))
    elif (
        isinstance(symbol, UnregisteredOp)
        and isinstance(own := symbol._properties, DictionaryAttr)
        and "sym_name" in own
    ):
        edits.set_properties(symbol, DictionaryAttr(own.value | {"sym_name": StringAttr(name)}))
    if "sym_name" in symbol._attributes:
        edits.set_attribute(symbol, "sym_name", StringAttr(name))


class _Renamer:
    def __init__(self, symbol: Operation, name: str) -> None:
        self.symbol = symbol
        self.name = name
        self.references = References()
        # A distinct attribute cannot change, so one other takes its place everywhere.
        self.twins: dict[Interned, DistinctAttr] = {}

    def changes(self, user: Operation) -> dict[Slot, Any]:
        renamed: defaultdict[Slot, dict[Path, Path]] = defaultdict(dict)
        for reference in self.references.of(user):
            for position, op in enumerate(reference.passed()):
                if op is self.symbol:
                    path = reference.path
                    renamed[reference.slot][path] = (*path[:position], self.name, *path[position + 1 :])
        held = contents(user)
        return {slot: self.renamed(held[slot], paths, user) for slot, paths in renamed.items()}

    def renamed(self, root: Interned, paths: dict[Path, Path], user: Operation) -> Any:
        def plain(names: Any) -> Any:
            return tuple(map(plain, names)) if isinstance(names, tuple) else paths.get((names,), (names,))[0]

        def replace(item: Any) -> Any:
            if isinstance(item, SymbolRefAttr):
                return SymbolRefAttr(*paths.get(path := (item.value, *item.nested), path))
            if item._is_unique() and not paths.keys().isdisjoint(self.references[item]):
                if not isinstance(item, DistinctAttr):
                    raise user.error(f"refers to the symbol inside {item}, which has a name and so cannot change")
                return self.twins.get(item) or self.twins.setdefault(item, DistinctAttr(Mapper(replace)(item.value)))
            if not item._symbol_parameters or item._is_unique():
                return None
            pairs = zip(item.PARAMETERS, item._parameters())
            return item._intern(*(plain(part) if key in item._symbol_parameters else part for key, part in pairs))

        return StringAttr(plain(root.value)) if isinstance(root, StringAttr) else Mapper(replace)(root)

    def follow_in_locations(self) -> None:
        *_, root = self.symbol._ancestry()
        mapper = Mapper(self.twins.get)
        for op in root.walk() if self.twins else ():
            op._location = op._location and mapper(op._location)
