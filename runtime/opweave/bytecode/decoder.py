"""The tables of a bytecode file. Its types and attributes are decoded when they are first needed."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ..builtin.elements import Resource
from ..ir.location import Location, unknown
from ..support.errors import Error, Notice
from ..support.evaluation import EVALUATION_ERRORS, why_unworkable
from ..support.interned import Interned
from ..support.limits import ALIAS_PARTS
from ..support.memo import Memo
from ..text.hints import unknown_dialect
from ..text.parsing.parser import Parser
from ..text.parsing.source import BYTECODE_MARK, Source
from . import wire
from .builtin import ATTRIBUTE_READERS, FILE_LOCATION, TYPE_READERS
from .encoder import PRODUCER
from .wire import Damaged, Input, Section

if TYPE_CHECKING:
    from ..context import Context

WRITE_TEXT = "; have the tool that wrote it write text"
_DEEPEST_RECURSION = 64
_FILE_LOCATION = "builtin", FILE_LOCATION << 1 | 1
_NEEDED = (Section.STRINGS, Section.DIALECTS, Section.ENTRIES, Section.ENTRY_SIZES, Section.IR)


class _DecodeFirst(Exception):
    """An entry lies too deep for recursion. Its argument is that entry."""


class Decoder(Input):
    """What generated classes read their encodings with."""

    def __init__(self, file: File, at: int, end: int) -> None:
        self.data, self.at, self.end, self.file = file.data, at, end, file
        self.context = file.context

    def string(self) -> str:
        return self.file.strings[self.varint()]

    def attribute(self) -> Any:
        return self.file.nested(self.file.attribute_number(self.varint()))

    def optional_attribute(self) -> Any:
        number = self.varint()
        return self.file.nested(self.file.attribute_number(number >> 1)) if number & 1 else None

    def optional_flagged_attribute(self) -> Any:
        return self.attribute() if self.boolean() else None

    def attribute_of(self, cls: Any) -> Any:
        if not isinstance(found := self.attribute(), cls):
            raise Damaged(f"a {type(found).__name__} stands where a {cls.__name__} belongs")
        return found

    def type(self) -> Any:
        return self.file.nested(self.file.attribute_count + self.varint())


class File(Source):
    """As the source of ops it gives their locations, whose numbers are the positions."""

    def __init__(self, data: bytes, name: str, context: Context) -> None:
        super().__init__("", name, context)
        self.data, self.most_parts = data, max(ALIAS_PARTS, len(data))
        self.sections = self.read_header(Input(data, len(BYTECODE_MARK), len(data)))
        # 0 unless the producer is a release of MLIR.
        self.producer_release = int(match[1]) if (match := re.match(rb"MLIR(\d{1,4})\.", self.producer)) else 0
        self.has_byte_bits = self.producer_release > context.release.number
        self.strings = self.read_strings(self.sections[Section.STRINGS])
        self.dialects: list[str] = []
        # Each with whether its writer knew the op.
        self.op_names: list[tuple[str, bool]] = []
        self.read_dialects(self.sections[Section.DIALECTS])
        self.dialects_by_name = Memo(context.dialect)
        # Attributes, then types: where each starts, and its dialect if it is not text.
        self.starts: list[int] = []
        self.owners: list[str | None] = []
        self.attribute_count = self.read_sizes(self.sections[Section.ENTRY_SIZES], self.sections[Section.ENTRIES])
        # Most ops have a location of their own in a file, which is decoded only if it is asked for.
        first_bytes = bytes(map(data.__getitem__, self.starts[: self.attribute_count]))
        self.is_file_location = [*map(_FILE_LOCATION.__eq__, zip(self.owners, first_bytes))]
        self.entries: list[Any] = [None] * len(self.owners)
        # How many parts each entry has when it is printed, and the sum for the one that is being decoded.
        self.weights, self.weight, self.depth = [1] * len(self.owners), 0, 0
        self.resources: list[Resource] = []
        self.by_name: dict[str, Resource] = {}
        self.distinct: dict[int, Any] = {}
        if Section.RESOURCE_SIZES in self.sections:
            self.read_resources(self.sections[Section.RESOURCE_SIZES], self.sections[Section.RESOURCES])

    def read_header(self, rest: Input) -> dict[int, Input]:
        self.version = rest.varint()
        if self.version > wire.NEWEST:
            raise Error(f"this is bytecode of version {self.version}, and opweave reads up to version {wire.NEWEST}")
        self.producer = bytes(rest.take((self.data.find(b"\0", rest.at) + 1 or rest.end + 1) - rest.at))[:-1]
        sections: dict[int, Input] = {}
        while rest.at < rest.end:
            kind, part = rest.section()
            if kind > max(Section) or sections.setdefault(kind, part) is not part:
                raise Damaged(f"the section {kind} is unknown, or is there twice")
        needed = [*_NEEDED, *[Section.PROPERTIES] * (self.version >= wire.PROPERTIES)]
        for kind in needed + [Section.RESOURCES] * (Section.RESOURCE_SIZES in sections):
            if kind not in sections:
                raise Damaged(f"it has no section of {kind.name.lower().replace('_', ' ')}")
        return sections

    def read_strings(self, part: Input) -> list[str]:
        sizes = reversed(part.list(part.varint))
        return [str(part.take(size)[:-1], "utf-8", "surrogateescape") for size in sizes]

    def read_dialects(self, part: Input) -> None:
        for _ in range(part.count()):
            number, has_version = part.flagged() if self.version >= wire.DIALECT_VERSIONS else (part.varint(), False)
            self.dialects.append(self.strings[number])
            if has_version:
                part.section()
        if self.version >= wire.BRIEF_ARGUMENTS:
            part.varint()
        while part.at < part.end:
            dialect = self.dialects[part.varint()]
            for _ in range(part.count()):
                number, is_known = part.flagged() if self.version >= wire.PROPERTIES else (part.varint(), True)
                self.op_names.append((f"{dialect}.{self.strings[number]}".removesuffix("."), is_known))

    def read_sizes(self, part: Input, entries: Input) -> int:
        attributes, types, at = part.count(), part.count(), entries.at
        starts, owners = self.starts, self.owners
        while len(owners) < attributes + types:
            dialect = self.dialects[part.varint()]
            for size in part.numbers(part.count()):
                starts.append(at)
                owners.append(dialect if size & 1 else None)
                at += size >> 1
        entries.skip(at - entries.at)
        starts.append(at)
        return attributes

    def read_resources(self, sizes: Input, data: Input) -> None:
        def entry() -> tuple[str, Any]:
            name, part, kind = self.strings[sizes.varint()], data.part(sizes.varint()), sizes.byte()
            if kind or part.at == part.end:
                return name, part.boolean() if kind == 1 else self.strings[part.varint()] if kind else Resource(name)
            alignment, size = part.varint(), part.varint()
            part.align(alignment)
            if alignment >= 2**32:
                raise Damaged(f"a resource has the alignment {alignment}")
            return name, Resource(name, part.take(size), alignment)

        for _ in range(sizes.count()):
            group = self.external_resources.setdefault(self.strings[sizes.varint()], {})
            group.update((key, item.hex() if isinstance(item, Resource) else item) for key, item in sizes.list(entry))
        while sizes.at < sizes.end:
            dialect, entries = self.dialects[sizes.varint()], sizes.list(entry)
            if entries and (dialect != "builtin" or not all(isinstance(item, Resource) for _, item in entries)):
                raise Error(f"this bytecode has resources of the dialect '{dialect}', which opweave cannot read")
            self.resources += [item for _, item in entries]
            self.by_name.update(entries)

    def note_kept(self, name: str, reason: str) -> None:
        self.has_misfits = True
        self.warnings[len(self.warnings)] = Notice(f"{self.name}: {name} is kept as it is written: {reason}")

    def attribute_number(self, number: int) -> int:
        if number >= self.attribute_count:
            raise Damaged(f"there is no attribute {number}")
        return number

    def entry(self, number: int) -> Any:
        found = self.entries[number]
        return self.without_recursion(lambda: self.nested(number)) if found is None else found

    def without_recursion(self, read: Callable[[], Any]) -> Any:
        """What lies too deep is decoded first, and then all is tried again."""
        pending: dict[int, None] = {}
        while True:
            self.depth = 0
            try:
                if not pending:
                    return read()
                self.nested(next(reversed(pending)))
                pending.popitem()
            except _DecodeFirst as deeper:
                if deeper.args[0] in pending:
                    raise Damaged("a type or an attribute holds itself") from None
                pending[deeper.args[0]] = None

    def nested(self, number: int) -> Any:
        if (found := self.entries[number]) is None:
            if self.depth == _DEEPEST_RECURSION:
                raise _DecodeFirst(number)
            outer, self.weight, self.depth = self.weight, 1, self.depth + 1
            found = self.decode(number)
            if self.weight > self.most_parts:
                raise Error(f"an attribute or a type of this bytecode expands to more than {ALIAS_PARTS} parts")
            self.entries[number], self.weights[number] = found, 1 if found._alias() else self.weight
            self.weight, self.depth = outer, self.depth - 1
        self.weight += self.weights[number]
        return found

    def decode(self, number: int) -> Interned:
        part, owner = Decoder(self, self.starts[number], self.starts[number + 1]), self.owners[number]
        is_type = number >= self.attribute_count
        found: Interned | None = None
        if owner is None:
            return self.parse(str(part.take(part.end - part.at)[:-1], "utf-8", "surrogateescape"), is_type)
        code, dialect = part.varint(), self.dialects_by_name[owner]
        if owner == "builtin":
            readers = TYPE_READERS if is_type else ATTRIBUTE_READERS
            found = readers[code](part) if code < len(readers) else None
        elif dialect is not None and (cls := dialect.by_code.get((is_type, code))) is not None:
            found = cls._decode(part, code)
        if found is None:
            what = f"{'a type' if is_type else 'an attribute'} in an encoding of the dialect '{owner}'"
            why = (
                f"its spec declares no code {code}"
                if dialect
                else unknown_dialect(owner, self.context).partition(";")[0]
            )
            raise Error(f"this bytecode has {what}, and {why}{WRITE_TEXT}")
        if part.at != part.end:
            raise Damaged(f"{part.end - part.at} bytes follow a {type(found).__name__}")
        return found

    def parse(self, text: str, is_type: bool) -> Interned:
        parser = Parser(
            Source(text, f"{self.name}, in the text of {'a type' if is_type else 'an attribute'}", self.context)
        )
        parser.resources = self.by_name
        # MLIR numbers distinct attributes anew in each text.
        parser.distinct = self.distinct if self.producer == PRODUCER else {}
        found: Interned = parser.whole(Parser.type if is_type else Parser.attribute)
        for notice in parser.source.take_warnings():
            self.warnings[len(self.warnings)] = notice
        return found

    def location(self, position: int) -> Location:
        try:
            found = unknown if position < 0 else self.entry(self.attribute_number(position))
        except EVALUATION_ERRORS as error:
            raise Damaged(why_unworkable(error)) from None
        if not isinstance(found, Location):
            raise Damaged(f"a {type(found).__name__} stands where a location belongs")
        return found
