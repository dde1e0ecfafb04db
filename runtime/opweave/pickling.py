"""IR as flat tables, so that `pickle` does not recurse however deep or long it is."""

from __future__ import annotations

import os
from operator import getitem
from typing import Any
from weakref import WeakKeyDictionary, WeakValueDictionary, ref

from .builtin.elements import Resource
from .ir import edits
from .ir.blocks import Block, Region
from .ir.cloning import OPTIONAL_SLOTS
from .ir.creation import set_up
from .ir.operation import Operation
from .ir.values import Value
from .ir.walking import watch
from .support.bulk import in_bulk
from .support.errors import Error
from .support.interned import Interned, bottom_up
from .support.memo import Memo
from .text.parsing.file import MODULE
from .text.parsing.places import Places

# Named types, distinct attributes and resources equal only themselves. A token brings each back as itself.
_tokens: WeakKeyDictionary[Any, bytes] = WeakKeyDictionary()
_by_token: WeakValueDictionary[bytes, Any] = WeakValueDictionary()


def reduced(item: Any) -> tuple[Any, ...]:
    """What `__reduce__` gives. A part of some IR is pickled as its place in the whole."""
    if isinstance(item, Interned):
        table = _Table()
        return _restore_interned, (table.encoded(item), table.rows)
    if isinstance(item, Value):
        return _value_at, (item.owner, item.index)
    if isinstance(item, Block) and item.parent is not None:
        return _listed(item, item.parent)
    if isinstance(item, Region) and item._parent is not None:
        return _region_at, (item._parent, item._parent._regions.index(item))
    if not isinstance(item, Operation):
        raise Error(f"cannot pickle {item!r}: it is in no op")
    if item.parent is None:
        return _restore_op, in_bulk(_flattened, item)
    return _listed(item, item)


class _Listing:
    """The ops and blocks in an op. A pickler holds it, and so all parts that it meets share one walk."""

    def __init__(self, root: Operation) -> None:
        self.root = root
        self.numbers = {part: number for number, part in enumerate(_parts_of(root))}

    def __reduce__(self) -> tuple[Any, ...]:
        return _parts_of, (self.root,)


def _parts_of(root: Operation) -> list[Operation | Block]:
    ops = list(root.walk())
    return [*ops, *(block for op in ops for region in op._regions for block in region._blocks)]


def _listed(item: Operation | Block, holder: Operation) -> tuple[Any, ...]:
    *_, root = holder._ancestry()
    first = root._regions[0]
    if (listing := first._listing and first._listing()) is None:
        first._listing = ref(listing := _Listing(root))
        for op in root.walk():
            watch(op)
    return getitem, (listing, listing.numbers[item])


def _value_at(owner: Operation | Block, position: int) -> Value:
    return owner._defined()[position]


def _region_at(op: Operation, position: int) -> Region:
    return op._regions[position]


def _token(item: Any) -> bytes:
    token = _tokens.setdefault(item, os.urandom(16))
    _by_token[token] = item
    return token


def _known_as(token: bytes, new: Any) -> Any:
    _tokens[found := _by_token.setdefault(token, new)] = token
    return found


class _Table:
    """A row has a class, parameters and maybe a token. In parameters, which hold no lists, `[n]` stands for row n."""

    def __init__(self) -> None:
        self.numbers: dict[Any, int] = {}
        self.rows: list[tuple[Any, ...]] = []
        self.unfilled: list[Interned] = []

    def encoded(self, part: Any) -> Any:
        if isinstance(part, Interned):
            if part not in self.numbers:
                self.add(part)
            return [self.numbers[part]]
        if isinstance(part, Resource):
            if part not in self.numbers:
                self.numbers[part] = len(self.rows)
                self.rows.append((Resource, self.encoded((part.name, part.data, part.alignment)), _token(part)))
            return [self.numbers[part]]
        if type(part) is tuple:
            return tuple(map(self.encoded, part))
        return bytes(part) if type(part) is memoryview else part

    def add(self, root: Interned) -> None:
        """Only what has a token can be part of a cycle, and that is made before the others."""
        pending = [root]
        while pending:
            for item in bottom_up(
                pending.pop(), self.numbers, lambda item: [] if item._is_unique() else item._children()
            ):
                parameters = None if item._is_unique() else self.encoded(item._parameters())
                self.numbers[item] = len(self.rows)
                self.rows.append((type(item), parameters, _token(item) if item._is_unique() else None))
                if item._is_unique():
                    self.unfilled.append(item)
                    pending += item._children()
        while self.unfilled:
            item = self.unfilled.pop()
            cls, _, token = self.rows[self.numbers[item]]
            self.rows[self.numbers[item]] = cls, self.encoded(item._parameters()), token


def _decoded(part: Any, made: list[Any]) -> Any:
    if type(part) is list:
        return made[part[0]]
    return tuple([_decoded(inner, made) for inner in part]) if type(part) is tuple else part


def _restored(rows: list[tuple[Any, ...]]) -> list[Any]:
    made: list[Any] = []
    unfilled: list[tuple[Any, Any]] = []
    for cls, parameters, token in rows:
        if token is None:
            # They were checked when they were first made, and a named type in them may have no body yet.
            made.append(cls._make(own := _decoded(parameters, made))._enter((cls, *own)))
        else:
            made.append(_known_as(token, new := Resource(*parameters) if cls is Resource else cls._make(())))
            unfilled += [(new, parameters)] * (made[-1] is new and cls is not Resource)
    for item, parameters in unfilled:
        item._fill(_decoded(parameters, made))
    return made


def _restore_interned(root: Any, rows: list[tuple[Any, ...]]) -> Any:
    return _decoded(root, _restored(rows))


def _flattened(root: Operation) -> tuple[Any, ...]:
    """Rows for the ops, parents first. Values and blocks are numbered in that order too."""
    table, ops = _Table(), list(root.walk())
    blocks = [block for op in ops for region in op._regions for block in region._blocks]
    values = _values(*ops, *blocks)
    numbers: dict[Any, int] = {item: number for group in (blocks, values) for number, item in enumerate(group)}
    rows, places = [], Memo[Places](lambda source: Places(source, root.name == MODULE))
    for op in ops:
        if any(used not in numbers for used in (*op._operands, *op._successors)):
            raise op.error("cannot be pickled: it uses a value or a block from outside the outermost op")
        slots = tuple([(slot, getattr(op, slot)) for slot in OPTIONAL_SLOTS if hasattr(op, slot)])
        source = op._source and places[op._source]
        has_line = op._source is not None and places[op._source].add(op._source, op._position)
        slots += (("_location", op._location if has_line or source is None else op.location),)
        shape = tuple([tuple([_types(block) for block in region._blocks]) for region in op._regions])
        uses = [numbers[value] for value in op._operands], [numbers[block] for block in op._successors]
        data = table.encoded((_types(op), tuple(op._attributes.items()), shape, slots))
        rows.append((type(op), numbers.get(op._block), source, op._position, data, uses))
    extras = [
        (number, slot, table.encoded(value.location if slot == "_origin" else value.name))
        for number, value in enumerate(values)
        for slot in ("_origin", "_own_name")
        if hasattr(value, slot)
    ]
    return table.rows, rows, extras


def _values(*owners: Operation | Block) -> list[Value]:
    return [value for owner in owners for value in owner._defined()]


def _types(owner: Operation | Block) -> tuple[Any, ...]:
    return tuple([value.type for value in owner._defined()])


def _restore_op(table: list[tuple[Any, ...]], rows: list[tuple[Any, ...]], extras: list[Any]) -> Operation:
    return in_bulk(_rebuilt, _restored(table), rows, extras)


def _rebuilt(made: list[Any], rows: list[tuple[Any, ...]], extras: list[Any]) -> Operation:
    ops, blocks = list[Operation](), list[Block]()
    for cls, home, source, position, data, _ in rows:
        types, attributes, shape, slots = _decoded(data, made)
        regions = [Region() for _ in shape]
        blocks += [region._add(Block(arguments)) for region, own in zip(regions, shape) for arguments in own]
        if cls._prepared is not cls:
            cls._prepare()
        ops.append(op := object.__new__(cls))
        set_up(op, [], types, dict(attributes), regions, (), source, position, None if home is None else blocks[home])
        for slot, value in slots:
            setattr(op, slot, value)
    values = _values(*ops, *blocks)
    for op, (*_, (operands, successors)) in zip(ops, rows):
        edits.set_operands(op, [values[number] for number in operands])
        edits.set_successors(op, tuple([blocks[number] for number in successors]))
    for number, slot, value in extras:
        setattr(values[number], slot, _decoded(value, made))
    return ops[0]
