"""The tables of a bytecode file that is being written."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from ..builtin.attributes import DistinctAttr
from ..builtin.elements import Resource
from ..definitions.dialect import DialectDefined
from ..support.interned import Interned, Type
from ..support.release import Release
from ..support.strings import to_bytes
from ..text.printing.text import TextPrinter
from .builtin import DISTINCT, write_attribute, write_type
from .wire import Output, Piece, Section, padding

PRODUCER = b"opweave"


class Numbers(dict[Any, int]):
    """In the order in which they are first asked for."""

    def __init__(self) -> None:
        self.order: list[Any] = []

    def __missing__(self, key: Any) -> int:
        self[key] = len(self.order)
        self.order.append(key)
        return self[key]


class Encoder(Output):
    """What generated classes write their encodings with."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        # A blob ends an entry, and is not copied.
        self.tail: Piece = b""

    def string(self, text: Any) -> None:
        self.varint(self.tables.strings[text])

    def reference(self, item: Any) -> None:
        self.varint((self.tables.types if isinstance(item, Type) else self.tables.attributes)[item])

    attribute = type = reference

    def optional_attribute(self, item: Any) -> None:
        self.optional_varint(None if item is None else self.tables.attributes[item])

    def optional_flagged_attribute(self, item: Any) -> None:
        self.boolean(item is not None)
        if item is not None:
            self.reference(item)

    def blob(self, data: Piece) -> None:
        self.varint(len(data))
        self.tail = data


class Tables:
    def __init__(self, release: Release) -> None:
        self.strings, self.dialects, self.op_names = Numbers(), Numbers(), Numbers()
        self.attributes, self.types, self.properties, self.resources = Numbers(), Numbers(), Numbers(), Numbers()
        # One for all that is kept as text, so that distinct attributes and resources have one name.
        self.printer = TextPrinter(release)
        # That of the section of resources.
        self.alignment = 1

    def resource(self, resource: Resource) -> int:
        self.printer.resource_name(resource)
        self.alignment = max(self.alignment, resource.alignment)
        return self.resources[resource]

    def encoded(self, item: Interned) -> tuple[str, bool, Encoder]:
        """Its dialect, whether it has an encoding of its own, and its bytes."""
        w = Encoder(self)
        if isinstance(item, DistinctAttr) and item not in self.printer.distinct:
            w.varint(DISTINCT)
            w.reference(item.value)
            return "builtin", True, w
        if isinstance(item, DialectDefined):
            dialect, is_encoded = item._dialect.name, item._encode(w)
        else:
            dialect, is_encoded = getattr(item, "dialect", "builtin"), (
                write_type if isinstance(item, Type) else write_attribute
            )(w, item)
        if not is_encoded:
            w += to_bytes(self.printer.text[item]) + b"\0"
        return dialect, is_encoded, w

    def entry_sections(self) -> Iterator[tuple[Section, Sequence[Piece]]]:
        attributes, types = done = list[tuple[str, bool, Encoder]](), list[tuple[str, bool, Encoder]]()
        # Encoding one may ask for others.
        while len(attributes) < len(self.attributes) or len(types) < len(self.types):
            for entries, numbers in zip(done, (self.attributes, self.types)):
                entries += map(self.encoded, numbers.order[len(entries) :])
        # One that also stands in the text of another entry is the same only if its own entry is text too.
        for number, item in enumerate(self.attributes.order):
            if item in self.printer.distinct:
                attributes[number] = self.encoded(item)
        sizes = Output()
        sizes.varint(len(attributes))
        sizes.varint(len(types))
        for dialect, run in (group for entries in done for group in groupby(entries, lambda entry: entry[0])):
            sizes.varint(self.dialects[dialect])
            sizes.list(list(run), lambda entry: sizes.flagged(len(entry[2]) + len(entry[2].tail), entry[1]))
        yield Section.ENTRY_SIZES, [sizes]
        yield Section.ENTRIES, [piece for _, _, w in (*attributes, *types) for piece in (w, w.tail) if len(piece)]

    def external(self, name: str, item: str | bool) -> Resource | str | bool:
        """As in text, a string of hexadecimal digits that start with an alignment is a blob."""
        if not isinstance(item, str) or not re.fullmatch(r"0x(?:[0-9a-fA-F]{2}){4,}", item):
            return item
        data = bytes.fromhex(item[2:])
        if (alignment := int.from_bytes(data[:4], "little")).bit_count() != 1:
            return item
        self.alignment = max(self.alignment, alignment)
        return Resource(name, data[4:], alignment)

    def resource_sections(
        self, external: Mapping[str, Mapping[str, str | bool]]
    ) -> Iterator[tuple[Section, Sequence[Piece]]]:
        sizes, pieces, offset = Encoder(self), list[Piece](), 0

        def entry(pair: tuple[str, Any]) -> None:
            nonlocal offset
            (name, item), w = pair, Encoder(self)
            if not isinstance(item, Resource):
                (w.string if isinstance(item, str) else w.boolean)(item)
            elif item.data is not None:
                w.varint(alignment := item.alignment or 1)
                w.blob(item.data)
                w += padding(offset + len(w), alignment)
            sizes.string(name)
            sizes.varint(len(w) + len(w.tail))
            sizes.append(0 if isinstance(item, Resource) else 2 if isinstance(item, str) else 1)
            pieces.extend((w, w.tail))
            offset += len(w) + len(w.tail)

        sizes.varint(len(external))
        for owner, group in external.items():
            sizes.string(owner)
            sizes.list([(name, self.external(name, item)) for name, item in group.items()], entry)
        for resource in self.printer.resources:
            self.resource(resource)
        if self.resources:
            sizes.varint(self.dialects["builtin"])
            sizes.list([(self.printer.resources[resource], resource) for resource in self.resources], entry)
        yield Section.RESOURCE_SIZES, [sizes]
        yield Section.RESOURCES, pieces

    def name_sections(self) -> Iterator[tuple[Section, Sequence[Piece]]]:
        """They come last, since all others add to them."""
        ops, dialects, properties, strings = Output(), Output(), Output(), Output()
        for dialect, run in groupby(self.op_names, lambda op: op[0].partition(".")[0]):
            ops.varint(self.dialects[dialect])
            ops.list(list(run), lambda op: ops.flagged(self.strings[op[0].partition(".")[2]], op[1]))
        dialects.list(self.dialects, lambda name: dialects.flagged(self.strings[name], False))
        dialects.varint(len(self.op_names))
        yield Section.DIALECTS, [dialects, ops]
        properties.list(self.properties, lambda data: properties.list(data, properties.append))
        yield Section.PROPERTIES, [properties]
        texts = [to_bytes(text) + b"\0" for text in self.strings]
        strings.list([len(text) for text in reversed(texts)], strings.varint)
        yield Section.STRINGS, [strings, b"".join(texts)]
