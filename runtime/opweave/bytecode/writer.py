"""From ops to bytecode of the newest version."""

from __future__ import annotations

from typing import Any

from ..builtin.attributes import DictionaryAttr
from ..definitions.segments import segment_attributes
from ..ir.blocks import Block, Region
from ..ir.location import unknown
from ..ir.operation import Operation, UnregisteredOp
from ..support import above
from ..support.bulk import in_bulk
from ..support.errors import Error
from ..text.parsing.source import BYTECODE_MARK
from ..text.printing.audience import Audience
from . import wire
from .encoder import PRODUCER, Encoder, Tables
from .properties import PropertyWriter
from .wire import Output, Piece, Section


def write_bytecode(root: Operation) -> list[Piece]:
    """In pieces, so that large data is not copied. The op has to be valid."""
    if not (release := above.context_of(root).release).properties:
        raise Error(f"MLIR {release.number} has no bytecode")
    if root._results or root._operands or root._successors:
        raise root.error("cannot be a file of bytecode: it has results, operands or successors")
    ir, tables = Output(), Tables(release)
    tables.printer.audience = Audience(root, release)
    ir.flagged(1, False)
    in_bulk(_Writer(tables).op, ir, root)
    external = root._source.external_resources if root._source is not None and root.parent is None else {}
    sections = [(Section.IR, [ir]), *in_bulk(list, tables.entry_sections())]
    sections += [*tables.resource_sections(external), *tables.name_sections()]
    (start := Output(BYTECODE_MARK)).varint(wire.NEWEST)
    pieces: list[Piece] = [start + PRODUCER + b"\0"]
    for kind, own in sections:
        alignment = tables.alignment if kind == Section.RESOURCES else 1
        pieces += [wire.section_header(kind, sum(map(len, own)), sum(map(len, pieces)), alignment), *own]
    return pieces


class _Writer:
    def __init__(self, tables: Tables) -> None:
        self.tables, self.release = tables, tables.printer.release
        # Of values and of blocks.
        self.numbers: dict[Any, int] = {}
        self.next_value = 0
        # The numbers of the dictionary and of the properties, for ops that are alike.
        self.known: dict[Any, tuple[int | None, int | None]] = {}

    def attributes(self, op: Operation) -> tuple[int | None, int | None]:
        tables, fields, w = self.tables, op._fields_by_key, Encoder(self.tables)
        written = op._written_attributes()
        others = {key: item for key, item in written.items() if key not in fields or fields[key].discardable}
        if not isinstance(op, UnregisteredOp):
            (writer := PropertyWriter(w, op)).write()
            others.update({key: op._attributes[key] for key in writer.left_out if key in op._attributes})
            # A reader that lacks the dialect would take the first property for all. Any reader keeps a dictionary,
            # and one that knows the op finds its properties there, unless some are no attributes in C++.
            if op._dialect is not None and op._dialect.name not in self.release.own_dialects and not writer.has_natives:
                others = written | segment_attributes(op, self.release)
                w.clear()
        elif op._properties is not None:
            w.attribute(op._properties)
        return tables.attributes[DictionaryAttr(others)] if others else None, tables.properties[bytes(w)] if w else None

    def op(self, out: Output, op: Operation) -> None:
        tables, varint = self.tables, out.varint
        if op._keeps_syntax:
            raise op._refusal("be written as bytecode")
        extra = getattr(op, "_segments", ()), getattr(op, "_result_segments", ()), getattr(op, "_properties", None)
        if (key := (type(op), extra, *op._written_attributes().items())) not in self.known:
            self.known[key] = self.attributes(op)
        dictionary, properties = self.known[key]
        flags = wire.HAS_ATTRIBUTES * (dictionary is not None) | wire.HAS_PROPERTIES * (properties is not None)
        flags |= wire.HAS_RESULTS * bool(op._results) | wire.HAS_OPERANDS * bool(op._operands)
        varint(tables.op_names[op.name, bool(op.NAME)])
        out.append(flags | wire.HAS_SUCCESSORS * bool(op._successors) | wire.HAS_REGIONS * bool(op._regions))
        for number in (tables.attributes[op.location], dictionary, properties):
            if number is not None:
                varint(number)
        if op._results:
            out.list([tables.types[result.type] for result in op._results], varint)
        for used in filter(None, (op._operands, op._successors)):
            if not all(map(self.numbers.__contains__, used)):
                raise op.error("uses a value from outside the op that is written as bytecode")
            out.list([self.numbers[item] for item in used], varint)
        if op._regions:
            self.regions(out, op)

    def regions(self, out: Output, op: Operation) -> None:
        is_isolated, outer = "isolated" in op.TRAITS, self.next_value
        out.flagged(len(op._regions), is_isolated)
        inner = Output() if is_isolated else out
        for region in op._regions:
            self.next_value = 0 if is_isolated else outer
            self.region(inner, region)
        self.next_value = outer
        if is_isolated:
            out += wire.section_header(Section.IR, len(inner))
            out += inner

    def region(self, out: Output, region: Region) -> None:
        out.varint(len(region._blocks))
        if not region._blocks:
            return
        ops = [block.operations for block in region._blocks]
        values = []
        for block, own in zip(region._blocks, ops):
            values += block._arguments + [result for op in own for result in op._results]
        self.numbers.update(zip(region._blocks, range(len(ops))))
        self.numbers.update(zip(values, range(self.next_value, self.next_value + len(values))))
        self.next_value += len(values)
        out.varint(len(values))
        for block, own in zip(region._blocks, ops):
            out.flagged(len(own), block._arguments)
            if block._arguments:
                self.arguments(out, block)
            for op in own:
                self.op(out, op)

    def arguments(self, out: Output, block: Block) -> None:
        out.varint(len(block._arguments))
        for argument in block._arguments:
            out.flagged(self.tables.types[argument.type], (location := argument.location) is not unknown)
            if location is not unknown:
                out.varint(self.tables.attributes[location])
        # No order of uses follows.
        out.boolean(False)
