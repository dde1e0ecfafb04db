"""The references to symbols that an op holds, and where they lead."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from ..builtin.attributes import StringAttr, SymbolRefAttr
from ..builtin.unknown import holds_unknown
from ..definitions.functions import flatten
from ..ir.edits import symbol_name
from ..ir.kept import KeptOp
from ..ir.operation import Operation
from ..ir.symbols import find_from, find_in, table_at
from ..ir.values import Value
from ..ir.walking import watch
from ..support.interned import Interned, bottom_up

Path = tuple[str, ...]
# What holds a type or attribute in an op: the key of an attribute, a value, or None for the properties.
Slot = str | Value | None


class Reference(NamedTuple):
    slot: Slot
    path: Path
    # The op at which its lookup starts.
    start: Operation | None
    # It stands in unknown text, whose dialect may look beyond the nearest symbol table.
    is_open: bool

    def passed(self) -> Iterator[Operation]:
        """The ops that it leads through, as far as it leads."""
        found, table = find_from(self.start, self.path[0]), self.start
        while found is None and self.is_open and (table := table_at(table)) is not None:
            found = find_from(table := table.parent, self.path[0])
        for name in self.path[1:]:
            if found is None:
                return
            yield found
            found = find_in(found, name)
        if found is not None:
            yield found


def values_of(op: Operation) -> list[Value]:
    """Those that it defines."""
    return [*op._results, *(value for region in op._regions for block in region._blocks for value in block._arguments)]


def contents(op: Operation) -> dict[Slot, Any]:
    found: dict[Slot, Any] = dict([*op._attributes.items(), *((value, value.type) for value in values_of(op))])
    return found if (properties := getattr(op, "_properties", None)) is None else found | {None: properties}


def stated_starts(op: Operation) -> dict[Slot, Operation | None]:
    """By key, for the references that a spec's method says are plain strings, or are looked up from elsewhere."""
    starts: dict[Slot, Operation | None] = dict.fromkeys(op._symbol_keys, op.parent)
    return starts | stated() if callable(stated := getattr(op, "symbol_references", None)) else starts


def is_definition(op: Operation) -> bool:
    """For a kept op: whether its first symbol names it, and is no reference."""
    return (
        (name := symbol_name(op)) is not None and find_from(op.parent, name) is op and table_at(op.parent) is op.parent
    )


class References(dict[Interned, tuple[Path, ...]]):
    """For each type or attribute, the references in it."""

    def __missing__(self, root: Interned) -> tuple[Path, ...]:
        for item in bottom_up(root, self):
            own: list[Path] = [(item.value, *item.nested)] if isinstance(item, SymbolRefAttr) else []
            own += [(name,) for key in item._symbol_parameters for name in flatten([getattr(item, key)]) if name]
            inner = [path for part in item._children() for path in self.get(part, ())]
            self[item] = tuple(dict.fromkeys(own + inner))
        return self[root]

    def of(self, op: Operation) -> list[Reference]:
        found, starts = [], stated_starts(op)
        for slot, item in contents(op).items():
            paths = ((item.value,),) if slot in starts and isinstance(item, StringAttr) else self[item]
            if paths and slot is None and isinstance(op, KeptOp) and is_definition(op):
                pieces = item.pieces[item.symbol_at + 1 :]
                paths = tuple([path for piece in pieces if isinstance(piece, Interned) for path in self[piece]])
            if paths:
                start, is_open = starts.get(slot, op.parent), not op.NAME or holds_unknown(item)
                for path in paths:
                    reference = Reference(slot, path, start, is_open)
                    # What a table says of a name that only it has can mean nothing else.
                    if op._regions and slot not in starts and find_in(op, path[0]) and not [*reference.passed()]:
                        reference = Reference(slot, path, op, is_open)
                    found.append(reference)
        return found


class Mentions:
    """By name, the ops inside one op that may refer to it. `edits` tells it of those that may be new."""

    def __init__(self, root: Operation) -> None:
        self.by_name: dict[str, dict[Operation, None]] = {}
        self.unread: dict[Operation, None] = {root: None}
        self.most_unread = 0

    def note(self, op: Operation) -> bool:
        """False once it is less work to start again, which also lets go of erased ops."""
        self.unread[op] = None
        return len(self.unread) <= self.most_unread

    def read(self) -> None:
        references, pending = References(), list(self.unread)[::-1]
        self.unread.clear()
        while pending:
            op = pending.pop()
            plain = [getattr(op._attributes.get(str(key)), "value", None) for key in stated_starts(op)]
            for name in flatten([references[item] for item in contents(op).values()]) + plain:
                if isinstance(name, str):
                    self.by_name.setdefault(name, {})[op] = None
            watch(op)
            blocks = [block for region in op._regions for block in region._blocks]
            pending += reversed([inner for block in blocks for inner in block.operations])
            self.most_unread += 1


def mentioning(name: str, near: Operation) -> list[Operation]:
    """The ops that may refer to this name, in all the IR that `near` is a part of."""
    *_, root = near._ancestry()
    index: Mentions = (root._regions[0]._mentions if root._regions else None) or Mentions(root)
    if root._regions:
        root._regions[0]._mentions = index
    index.read()
    return list(index.by_name.get(name, ()))
