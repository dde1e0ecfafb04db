"""The uses of symbols, their names, and the removal of those that nothing uses."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ..builtin.attributes import StringAttr, SymbolRefAttr
from ..definitions.functions import flatten
from ..ir import edits
from ..ir.edits import symbol_name
from ..ir.operation import Operation
from ..ir.symbols import find_in, table_at
from ..support.arguments import require, text, wrong
from ..support.errors import Error
from ..support.interned import Interned, bottom_up
from .mapping import Mapper, attributes_of, map_attributes

Path = tuple[str, ...]


class _References(dict[Interned, tuple[Path, ...]]):
    """For each type or attribute, the references in it."""

    def __missing__(self, root: Interned) -> tuple[Path, ...]:
        for item in bottom_up(root, self):
            own: list[Path] = [(item.value, *item.nested)] if isinstance(item, SymbolRefAttr) else []
            own += [(name,) for key in item._symbol_parameters for name in flatten([getattr(item, key)]) if name]
            inner = [path for part in item._children() for path in self.get(part, ())]
            self[item] = tuple(dict.fromkeys(own + inner))
        return self[root]

    def of(self, op: Operation) -> list[tuple[Path, Operation | None]]:
        """Each with the op at which its lookup starts."""
        starts, parent = _starts(op), op.parent
        found = [(path, parent) for part in attributes_of(op)[len(op._attributes) :] for path in self[part]]
        for key, attribute in op._attributes.items():
            paths = ((attribute.value,),) if key in starts and isinstance(attribute, StringAttr) else self[attribute]
            found += [(path, starts.get(key, parent)) for path in paths]
        return found


def _starts(op: Operation) -> dict[str, Operation | None]:
    """By key, for the references that a spec's method says are plain strings, or are looked up from elsewhere."""
    return dict(stated()) if callable(stated := getattr(op, "symbol_references", None)) else {}


def _along(path: Path, start: Operation | None) -> Iterator[Operation]:
    """The ops that a reference leads through, as far as it leads."""
    found = table_at(start)
    for name in path:
        if found is None or (found := find_in(found, name)) is None:
            return
        yield found


def _require_symbol(symbol: Operation) -> str:
    if (name := symbol_name(require(symbol, Operation, "symbol"))) is None:
        raise wrong("symbol", "an op that has a sym_name", symbol)
    return name


def _mentions(symbol: Operation) -> dict[str, dict[Operation, None]]:
    """By name, the ops that may refer to it. It is kept until an edit could have added one."""
    *_, outermost, root = symbol, *symbol._ancestry()
    holder, token = outermost._block, edits.mention_epoch.current()
    known: Any = getattr(holder, "_mentions", None)
    if known is None or known[0] is not token:
        references, known = _References(), (token, {})
        for op in root.walk():
            for name in flatten([path for path, _ in references.of(op)]):
                known[1].setdefault(name, {})[op] = None
        if holder is not None:
            holder._mentions = known
    found: dict[str, dict[Operation, None]] = known[1]
    return found


def symbol_uses(symbol: Operation) -> list[Operation]:
    """The ops whose attributes refer to this op, or to a symbol inside it."""
    name, references = _require_symbol(symbol), _References()
    candidates = _mentions(symbol).get(name, ())
    return [op for op in candidates if any(symbol in _along(*reference) for reference in references.of(op))]


def fresh_symbol_name(op: Operation, stem: str) -> str:
    """`stem`, or that with a number, which the nearest symbol table at or above `op` does not have."""
    name, table = text(stem, "stem"), table_at(require(op, Operation, "op"))
    # Doubling the number first keeps a run of calls with one stem from being quadratic.
    if table is None or find_in(table, name) is None:
        return name
    taken, free = -1, 0
    while find_in(table, f"{name}_{free}") is not None:
        taken, free = free, 2 * free + 1
    while free - taken > 1:
        middle = (taken + free) // 2
        taken, free = (taken, middle) if find_in(table, f"{name}_{middle}") is None else (middle, free)
    return f"{name}_{free}"


def rename_symbol(symbol: Operation, name: str) -> None:
    """Gives it another name, and changes all references to match."""
    old, new, table = _require_symbol(symbol), text(name, "name"), table_at(symbol.parent)
    if table is not None and find_in(table, new) not in (None, symbol):
        raise wrong("name", "one that its symbol table does not have yet", name)
    users, mentions, token = symbol_uses(symbol), _mentions(symbol), edits.mention_epoch.current()
    for user in users:
        starts, before = _starts(user), dict(user._attributes)
        map_attributes(user, Mapper(_Renamer(symbol, new, user.parent)))
        for key in starts.keys() & before.keys():
            renamer, held = _Renamer(symbol, new, starts[key]), before[key]
            is_plain = isinstance(held, StringAttr)
            edits.set_attribute(user, key, StringAttr(renamer.plain(held.value)) if is_plain else Mapper(renamer)(held))
    edits.set_attribute(symbol, "sym_name", StringAttr(new))
    if old != new:
        mentions.setdefault(new, {}).update(dict.fromkeys(users))
    edits.mention_epoch.token = token


class _Renamer:
    def __init__(self, symbol: Operation, name: str, start: Operation | None) -> None:
        self.symbol = symbol
        self.name = name
        self.start = start

    def path(self, path: Path) -> list[str]:
        passed = [self.name if op is self.symbol else name for name, op in zip(path, _along(path, self.start))]
        return [*passed, *path[len(passed) :]]

    def plain(self, names: Any) -> Any:
        return tuple(map(self.plain, names)) if isinstance(names, tuple) else names and self.path((names,))[0]

    def __call__(self, item: Any) -> Any:
        if isinstance(item, SymbolRefAttr):
            return SymbolRefAttr(*self.path((item.value, *item.nested)))
        if not item._symbol_parameters:
            return None
        pairs = zip(item.PARAMETERS, item._parameters())
        return item._intern(*(self.plain(part) if key in item._symbol_parameters else part for key, part in pairs))


def _is_symbol(op: Operation) -> bool:
    return "symbol" in op.TRAITS or ("symbol_table" in op.TRAITS and "sym_name" in op._attributes)


def _visibility(op: Operation) -> str:
    """A spec may derive `symbol_visibility`."""
    stated: str = getattr(op._attributes.get("sym_visibility"), "value", "public")
    return getattr(op, "symbol_visibility", stated)


def symbol_dce(table: Operation) -> bool:
    """Erase the symbols in this table, and in those inside it, that nothing can reach. Says whether any went."""
    if "symbol_table" not in require(table, Operation, "table").TRAITS:
        raise wrong("table", "a symbol table, such as a module", table)
    liveness = _Liveness()
    liveness.enter(table, table.parent is None or not _is_symbol(table) or _visibility(table) == "private")
    tables = [op for op in table.walk(post_order=True) if "symbol_table" in op.TRAITS]
    symbols = [op for holder in tables for region in holder._regions for op in region.operations if _is_symbol(op)]
    dead = [op for op in symbols if op not in liveness.live and not any(result._users for result in op._results)]
    for op in dead:
        op.erase()
    return bool(dead)


class _Liveness:
    def __init__(self) -> None:
        self.live: set[Operation] = set()
        self.references = _References()

    def enter(self, root: Operation, is_hidden: bool) -> None:
        """In a hidden table no symbol is used from outside, unless it is public."""
        pending = self.kept(root, is_hidden)
        while pending:
            op, is_hidden = pending.pop()
            if op in self.live:
                continue
            self.live.add(op)
            for user in op.walk(skip=lambda inner: "symbol_table" in inner.TRAITS):
                if not user.NAME and len(user._regions) == 1:
                    raise _unknown_table(op, user)
                if "symbol_table" in user.TRAITS:
                    pending += self.kept(user, is_hidden or not _is_symbol(user) or _visibility(user) == "private")
                for path, start in self.references.of(user):
                    if len(passed := list(_along(path, start))) == len(path):
                        pending += [(found, is_hidden) for found in passed]

    @staticmethod
    def kept(table: Operation, is_hidden: bool) -> list[tuple[Operation, bool]]:
        visible = ("public",) if is_hidden else ("public", "nested")
        ops = [op for region in table._regions for op in region.operations]
        return [(op, is_hidden) for op in ops if not _is_symbol(op) or _visibility(op) in visible]


def _unknown_table(op: Operation, unregistered: Operation) -> Error:
    return op.error(f"may use any symbol, since the unregistered '{unregistered.name}' may be a symbol table")
