"""From bytecode to ops."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ..builtin.types import none
from ..definitions.dialect import is_reading
from ..definitions.normal_form import drop_empty_annotations
from ..ir import edits
from ..ir.blocks import Block, Region
from ..ir.creation import set_up
from ..ir.location import unknown
from ..ir.operation import Operation, UnregisteredOp
from ..ir.values import Value
from ..support.errors import Error
from ..support.evaluation import EVALUATION_ERRORS, why_unworkable
from ..support.interned import Type
from ..support.limits import REGION_DEPTH
from ..support.memo import Memo
from ..support.questions import KEEP_ADVICE
from ..support.strings import quote
from ..text.parsing.file import top_level_op
from ..text.parsing.source import BYTECODE_MARK
from ..verify.verifier import verify
from . import wire
from .decoder import WRITE_TEXT, File
from .moulds import ABSENT, Key, Mould, Moulds
from .wire import HAS_ATTRIBUTES, HAS_OPERANDS, HAS_PROPERTIES, HAS_RESULTS, Damaged, Section

if TYPE_CHECKING:
    from ..context import Context

_RARE = wire.HAS_SUCCESSORS | wire.HAS_USE_ORDERS | wire.HAS_REGIONS
# Numbers, and whether they are pairs.
_Order = tuple[Sequence[int], bool]
# What an op has between its location and its operands. Its mould is None if that depends on the rest.
_Head = tuple[Key, list[Type], Mould | None]
# What follows an op's operands: successors, regions, whether those are isolated, and the orders of its results' uses.
_Tail = tuple[Sequence[Block], Sequence[Region], bool, Sequence[tuple[int, _Order]]]
_NO_TAIL: _Tail = (), (), False, ()
# Owns the values that are used before they are defined.
_NOWHERE = Block()


def read_bytecode(data: bytes, name: str, context: Context, implicit_module: bool, verified: bool) -> Operation:
    if not data.startswith(BYTECODE_MARK):
        raise Error(f"{name} is no MLIR bytecode: it does not start with its mark")
    if not context.release.properties:
        raise Error(f"{name} is MLIR bytecode, which MLIR {context.release.number} does not have")
    file, outer = None, is_reading.set(True)
    try:
        file = File(data, name, context)
        module = top_level_op(_Reader(file).top(), file, implicit_module)
    except (Error, *EVALUATION_ERRORS) as error:
        fault = error if isinstance(error, Error) and not isinstance(error, EVALUATION_ERRORS) else _damage(error)
        fault = fault if file is None else _with_producer(fault, file)
        raise fault if fault.line is not None else Error(f"{name}: {fault.message}") from None
    finally:
        is_reading.reset(outer)
    try:
        if verified:
            verify(module, context)
    except Error as error:
        raise _with_producer(error, file) from None
    return module


def _damage(error: BaseException) -> Error:
    is_index = isinstance(error, LookupError) and not isinstance(error, Error)
    return Damaged("it refers to something that it does not have" if is_index else why_unworkable(error))


def _with_producer(error: Error, file: File) -> Error:
    """Its sections are sound, so if another version wrote it, that is the likely cause."""
    producer, own = quote(file.producer.decode("utf-8", "replace")[:80]), file.context.release.number
    if file.producer.startswith(b"StableHLO"):
        way = "deserialize it, as JAX's `Exported.mlir_module()` does, and give that text"
        return Error(f"this is a portable artifact of {producer}, whose versioned ops opweave does not read; {way}")
    if file.producer_release not in (0, own):
        cause = f"this bytecode cannot be read: {error.what}" if isinstance(error, Damaged) else error.message
        way = "have that tool write text, and read it with --keep-unknown-syntax"
        cause = cause.removesuffix(KEEP_ADVICE).removesuffix(WRITE_TEXT)
        error.message = f"{cause}; it was written by {producer}, and our dialects are those of MLIR {own}: {way}"
    return error


class _Heads(dict[bytes, _Head]):
    """Those of the ops with one name and the same flags, by their bytes, which mean the same wherever they stand."""

    __slots__ = ("usual_size",)

    def __init__(self) -> None:
        self.usual_size = 0


class _Reader:
    def __init__(self, file: File) -> None:
        self.file = file
        self.input = file.sections[Section.IR]
        self.moulds = Moulds(file)
        self.heads = [defaultdict[int, _Heads](_Heads) for _ in file.op_names]
        self.types = Memo[Type](lambda number: file.entry(file.attribute_count + number))
        # Of the isolated op that is being read: its values so far. Each region reserves its numbers as it starts.
        self.values: list[Any] = []
        self.next_value = self.depth = self.undefined = 0
        # Each block, value and region takes a byte, so a file cannot announce more than it has.
        self.budget = len(file.data)
        self.orders: list[tuple[Value, _Order]] = []

    def top(self) -> Block:
        self.block(top := Block(), [])
        if self.undefined or top._arguments or self.input.at != self.input.end:
            raise Damaged("it uses a value that it does not define, or has more than its ops")
        for value, order in self.orders:
            _reorder(value, *order)
        return top

    def reserve(self, count: int) -> int:
        self.budget -= count
        if self.budget < 0:
            raise Damaged(f"it announces {count} blocks, values or regions, for which it has no room")
        return count

    def define(self, new: list[Value]) -> None:
        values, number = self.values, self.next_value
        for value in new:
            if (stand_in := values[number]) is not None:
                edits.replace_uses(stand_in, value)
                self.undefined -= 1
            values[number] = value
            number += 1
        self.next_value = number

    def stand_in(self, number: int) -> Value:
        self.undefined += 1
        value = Value(none, _NOWHERE)
        self.values[number] = value
        return value

    def regions(self, op: Operation, is_isolated: bool) -> None:
        outer = self.input, self.values, self.next_value
        if self.depth == REGION_DEPTH:
            raise Error(f"regions nest at most {REGION_DEPTH} deep")
        if is_isolated:
            self.values = []
            if self.file.version >= wire.NESTED_SECTIONS:
                self.input = self.input.section()[1]
        self.depth += 1
        for region in op._regions:
            if count := self.input.varint():
                start, reserved = len(self.values), self.input.varint()
                self.reserve(count + reserved)
                self.next_value = start
                self.values += [None] * reserved
                for _ in range(count):
                    region._add(Block())
                for block in region._blocks:
                    self.block(block, region._blocks)
                del self.values[start:]
        self.depth -= 1
        self.input, self.values, self.next_value = outer

    def arguments(self, block: Block) -> None:
        part, file, arguments = self.input, self.file, block._arguments
        for _ in range(part.count()):
            flagged = part.varint() if file.version >= wire.BRIEF_ARGUMENTS else part.varint() << 1 | 1
            arguments.append(value := Value(self.types[flagged >> 1], block))
            if not flagged & 1:
                value._origin = unknown
            else:
                value._origin = (file, place) if file.is_file_location[place := part.varint()] else file.location(place)
        self.define(arguments)
        if file.version >= wire.USE_ORDERS and part.byte():
            for position, order in self.use_orders(len(arguments)):
                self.orders.append((arguments[position], order))

    def use_orders(self, values: int) -> list[tuple[int, _Order]]:
        part, found = self.input, []
        for _ in range(part.count() if values > 1 else 1):
            position, (count, are_pairs) = part.varint() if values > 1 else 0, part.flagged()
            found.append((position, (part.numbers(count), are_pairs)))
        return found

    def head(self, name: int, flags: int, start: int) -> _Head:
        part, known = self.input, self.heads[name][flags]
        part.at = start
        attributes = part.varint() if flags & HAS_ATTRIBUTES else ABSENT
        properties = part.varint() if flags & HAS_PROPERTIES else ABSENT
        types = [*map(self.types.__getitem__, part.numbers(part.count()))] if flags & HAS_RESULTS else []
        key = name, attributes, properties, part.count() if flags & HAS_OPERANDS else 0, len(types), 0, 0
        head = known[part.data[start : part.at]] = key, types, None if flags & _RARE else self.moulds[key]
        known.usual_size = part.at - start
        return head

    def block(self, block: Block, blocks: list[Block]) -> None:
        part, file, heads, values = self.input, self.file, self.heads, self.values
        data, flagged = part.data, part.varint()
        if flagged & 1:
            self.arguments(block)
        for _ in range(flagged >> 1):
            name = part.varint()
            flags = data[part.at]
            part.at += 1
            place = part.varint()
            known, start = heads[name][flags], part.at
            part.at = end = start + known.usual_size
            key, result_types, mould = known.get(data[start:end]) or self.head(name, flags, start)
            operands = []
            for number in part.numbers(key[3]) if key[3] else ():
                operands.append(values[number] or self.stand_in(number))
            tail = _NO_TAIL
            if mould is None:
                tail = self.tail(flags, len(result_types), blocks)
                mould = self.moulds[(*key[:5], len(tail[0]), len(tail[1]))]
            cls, attributes, slots = mould
            successors, regions, is_isolated, orders = tail
            # As in the parser, the op gets its class last.
            op: Any = object.__new__(cls) if cls is UnregisteredOp else Operation()
            set_up(op, operands, result_types, attributes, regions, successors, file, place, block)
            if not file.is_file_location[place]:
                op._location = file.location(place)
            if len(results := op._results) == 1 and values[self.next_value] is None:
                values[self.next_value] = results[0]
                self.next_value += 1
            elif results:
                self.define(results)
            op.__class__ = cls
            if slots or tail is not _NO_TAIL:
                for slot, value in slots:
                    setattr(op, slot, value)
                for position, order in orders:
                    self.orders.append((results[position], order))
                if regions:
                    if "function" in cls.TRAITS:
                        drop_empty_annotations(op)
                    self.regions(op, is_isolated)

    def tail(self, flags: int, results: int, blocks: list[Block]) -> _Tail:
        part, regions = self.input, []
        successors = [*map(blocks.__getitem__, part.numbers(part.count()))] if flags & wire.HAS_SUCCESSORS else []
        orders = self.use_orders(results) if flags & wire.HAS_USE_ORDERS else []
        flagged = part.varint() if flags & wire.HAS_REGIONS else 0
        for _ in range(self.reserve(flagged >> 1)):
            regions.append(Region())
        return successors, regions, flagged & 1 == 1, orders


def _reorder(value: Value, numbers: Sequence[int], are_pairs: bool) -> None:
    """For each use, from the last in the file to the first, `numbers` has its place in MLIR's list of them."""
    users = list(value._users)
    places = list(range(len(users)) if are_pairs else numbers)
    if are_pairs and max(numbers, default=0) < len(users):
        for use, place in zip(numbers[1::2], numbers[::2]):
            places[use] = place
    if len(places) == len(users) == len(set(places)) > max(places, default=0):
        value._users = reordered = users.copy()
        for place in places:
            reordered[~place] = users.pop()
