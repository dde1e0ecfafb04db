"""From bytecode to ops."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from ..builtin.attributes import DictionaryAttr
from ..builtin.types import none
from ..definitions.native import unpack_native
from ..definitions.segments import settle_counts
from ..ir import edits
from ..ir.blocks import Block, Region
from ..ir.creation import set_up
from ..ir.location import unknown
from ..ir.operation import Operation, UnregisteredOp
from ..ir.values import Value
from ..support.errors import Error
from ..support.evaluation import EVALUATION_ERRORS, why_unworkable
from ..support.interned import Attribute, Type
from ..support.limits import REGION_DEPTH
from ..text.hints import unknown_op
from ..text.parsing.file import top_level_op
from ..text.parsing.source import BYTECODE_MARK
from . import wire
from .decoder import Decoder, File
from .properties import PropertyReader
from .wire import HAS_ATTRIBUTES, HAS_OPERANDS, HAS_PROPERTIES, HAS_RESULTS, Damaged, Input, Section

if TYPE_CHECKING:
    from ..context import Context

_RARE = wire.HAS_SUCCESSORS | wire.HAS_USE_ORDERS | wire.HAS_REGIONS
# Numbers, and whether they are pairs.
_Order = tuple[list[int], bool]
# Owns the values that are used before they are defined.
_NOWHERE = Block()


def read_bytecode(data: bytes, name: str, context: Context, implicit_module: bool) -> Operation:
    if not data.startswith(BYTECODE_MARK):
        raise Error(f"{name} is no MLIR bytecode: it does not start with its mark")
    if not context.release.properties:
        raise Error(f"{name} is MLIR bytecode, which MLIR {context.release.number} does not have")
    try:
        file = File(data, name, context)
        return top_level_op(_Reader(file).top(), file, implicit_module)
    except (Error, *EVALUATION_ERRORS) as error:
        if isinstance(error, EVALUATION_ERRORS):
            is_index = isinstance(error, LookupError) and not isinstance(error, Error)
            error = Damaged("it refers to something that it does not have" if is_index else why_unworkable(error))
        raise error if error.line is not None else Error(f"{name}: {error.message}") from None


class _Mould(NamedTuple):
    """What the ops with one name, attributes and numbers of parts share."""

    cls: type[Operation]
    attributes: dict[str, Attribute]
    slots: list[tuple[str, Any]]


class _Reader:
    def __init__(self, file: File) -> None:
        self.file = file
        self.input = file.sections[Section.IR]
        self.moulds: dict[tuple[int, ...], _Mould] = {}
        self.types: dict[int, Type] = {}
        part = file.sections.get(Section.PROPERTIES)
        self.properties = part.list(lambda: part.part(part.varint())) if part and part.at < part.end else []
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

    def new_type(self, number: int) -> Type:
        found: Type = self.file.entry(self.file.attribute_count + number)
        return self.types.setdefault(number, found)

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
            if count := self.reserve(self.input.count()):
                start = self.next_value = len(self.values)
                self.values += [None] * self.reserve(self.input.count())
                for block in (blocks := [region._add(Block()) for _ in range(count)]):
                    self.block(block, blocks)
                del self.values[start:]
        self.depth -= 1
        self.input, self.values, self.next_value = outer

    def arguments(self, block: Block) -> None:
        part, version = self.input, self.file.version
        for _ in range(part.count()):
            number, has_location = part.flagged() if version >= wire.BRIEF_ARGUMENTS else (part.varint(), True)
            block._arguments.append(value := Value(self.types.get(number) or self.new_type(number), block))
            value._origin = self.origin(part.varint()) if has_location else unknown
        self.define(block._arguments)
        if version >= wire.USE_ORDERS and part.byte():
            self.orders += [(block._arguments[at], order) for at, order in self.use_orders(len(block._arguments))]

    def origin(self, number: int) -> Any:
        return (self.file, number) if self.file.is_file_location(number) else self.file.location(number)

    def use_orders(self, values: int) -> list[tuple[int, _Order]]:
        part, found = self.input, []
        for _ in range(part.count() if values > 1 else 1):
            position, (count, are_pairs) = part.varint() if values > 1 else 0, part.flagged()
            found.append((position, ([part.varint() for _ in range(count)], are_pairs)))
        return found

    def block(self, block: Block, blocks: list[Block]) -> None:
        part, file, types, moulds, values = self.input, self.file, self.types, self.moulds, self.values
        varint, data, is_file_location = part.varint, part.data, file.is_file_location
        count, has_arguments = part.flagged()
        if has_arguments:
            self.arguments(block)
        for _ in range(count):
            name = varint()
            flags = data[part.at]
            part.at += 1
            place = varint()
            attributes = varint() if flags & HAS_ATTRIBUTES else -1
            properties = varint() if flags & HAS_PROPERTIES else -1
            result_types, operands = [], []
            for _ in range(varint() if flags & HAS_RESULTS else 0):
                result_types.append(types.get(number := varint()) or self.new_type(number))
            for _ in range(varint() if flags & HAS_OPERANDS else 0):
                operands.append(values[number := varint()] or self.stand_in(number))
            key: tuple[int, ...] = name, attributes, properties, len(operands), len(result_types)
            if flags & _RARE:
                self.rare_op(flags, key, operands, result_types, place, block, blocks)
                continue
            cls, own, slots = moulds.get(key) or self.mould(key)
            # As in the parser, the op gets its class last.
            op: Any = Operation() if cls.NAME else object.__new__(cls)
            set_up(op, operands, result_types, own.copy(), (), (), file, place, block)
            op.__class__ = cls
            for slot, value in slots:
                setattr(op, slot, value)
            if not is_file_location(place):
                op._location = file.location(place)
            if len(result_types) == 1 and values[self.next_value] is None:
                values[self.next_value] = op._results[0]
                self.next_value += 1
            elif result_types:
                self.define(op._results)

    def rare_op(
        self,
        flags: int,
        key: tuple[int, ...],
        operands: list[Value],
        result_types: list[Type],
        place: int,
        block: Block,
        blocks: list[Block],
    ) -> None:
        """One that has successors, regions or an order of uses."""
        part = self.input
        successors = [blocks[number] for number in part.list(part.varint)] if flags & wire.HAS_SUCCESSORS else []
        orders = self.use_orders(len(result_types)) if flags & wire.HAS_USE_ORDERS else []
        count, is_isolated = part.flagged() if flags & wire.HAS_REGIONS else (0, False)
        key += (len(successors), self.reserve(count))
        cls, own, slots = self.moulds.get(key) or self.mould(key)
        op, regions = object.__new__(cls), [Region() for _ in range(count)]
        set_up(op, operands, result_types, own.copy(), regions, successors, self.file, place, block)
        for slot, value in slots:
            setattr(op, slot, value)
        if not self.file.is_file_location(place):
            op._location = self.file.location(place)
        self.orders += [(op._results[position], order) for position, order in orders]
        self.define(op._results)
        if count:
            self.regions(op, is_isolated)

    def mould(self, key: tuple[int, ...]) -> _Mould:
        file, (name_number, dictionary, properties, operands, results, successors, regions) = (
            self.file,
            (*key, 0, 0)[:7],
        )
        name, was_known = file.op_names[name_number]
        attributes = file.entry(file.attribute_number(dictionary)) if dictionary >= 0 else DictionaryAttr({})
        if not isinstance(attributes, DictionaryAttr):
            raise Damaged(f"the attributes of {name} are no dictionary")
        if (cls := file.context.op_class(name)) is None and (
            not name or "\0" in name or not file.context._allows_unknown(name)
        ):
            raise Error(unknown_op(name, file.context))
        own = (
            self.own(self.properties[properties], name, cls if was_known else UnregisteredOp)
            if properties >= 0
            else None
        )
        if cls is None:
            return self.moulds.setdefault(
                key, _Mould(UnregisteredOp, attributes.value, [("_op_name", name), ("_properties", own)])
            )
        if isinstance(own, Attribute):
            unpack_native(own := own.value if isinstance(own, DictionaryAttr) else {}, cls)
        # A sample with the same numbers of parts finds out whether they fit.
        sample: Any = object.__new__(cls)
        sample._attributes = cls._stored_defaults | attributes.value | (own or {})
        sample._operands, sample._results, sample._successors, sample._regions = map(
            range, (operands, results, successors, regions)
        )
        if (problem := settle_counts(sample, file.context.release)) is not None:
            raise Error(f"'{name}' {problem}")
        slots = [(slot, getattr(sample, slot)) for slot in ("_segments", "_result_segments") if hasattr(sample, slot)]
        return self.moulds.setdefault(key, _Mould(cls, sample._attributes, slots))

    def own(self, part: Input, name: str, cls: type[Operation] | None) -> Any:
        """The properties by their keys; or one attribute, if the writer did not know the op."""
        if cls is None:
            raise Error(f"this bytecode has the properties of {name} in an encoding of its own; load its dialect")

        def read() -> Any:
            r = Decoder(self.file, part.at, part.end)
            found = r.attribute() if cls is UnregisteredOp else PropertyReader(r, cls).read()
            if r.at != r.end:
                raise Error(f"the properties of {name} in this bytecode are not those of its spec")
            return found

        return self.file.without_recursion(read)


def _reorder(value: Value, numbers: list[int], are_pairs: bool) -> None:
    """For each use, from the last in the file to the first, `numbers` has its place in MLIR's list of them."""
    users = list(value._users)[::-1]
    places = dict(enumerate(range(len(users)) if are_pairs else numbers))
    if are_pairs:
        places.update(zip(numbers[1::2], numbers[::2]))
    if sorted(places.values()) == list(range(len(users))) == sorted(places):
        value._users = [users[use] for use in sorted(places, key=places.__getitem__, reverse=True)]
