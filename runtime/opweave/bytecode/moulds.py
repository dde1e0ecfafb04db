"""What the ops of a bytecode file share when they have one name, the same attributes and as many parts."""

from __future__ import annotations

from typing import Any

from ..builtin.attributes import DictionaryAttr
from ..definitions.native import unpack_native
from ..definitions.segments import settle_counts
from ..ir.operation import Operation, UnregisteredOp
from ..support.errors import Error
from ..support.interned import Attribute
from ..text.hints import unknown_op
from .decoder import Decoder, File
from .properties import PropertyReader
from .wire import Damaged, Input, Section

# Stands for the attributes, or the properties, of an op that has none.
ABSENT = -1
# The numbers of its name, attributes and properties; how many operands, results, successors and regions it has.
Key = tuple[int, int, int, int, int, int, int]
# Its class, its attributes, and further slots with their values. Plain tuples are the fastest to take apart.
Mould = tuple[type[Operation], dict[str, Attribute], list[tuple[str, Any]]]


class Moulds(dict[Key, Mould]):
    def __init__(self, file: File) -> None:
        self.file = file
        part = file.sections.get(Section.PROPERTIES)
        self.properties = part.list(lambda: part.part(part.varint())) if part and part.at < part.end else []
        self.classes: dict[str, type[Operation] | None] = {}
        # Of the classes that have no segments: the numbers of parts that are known to fit.
        self.fitting: set[tuple[type[Operation], tuple[int, ...]]] = set()

    def __missing__(self, key: Key) -> Mould:
        name, was_known = self.file.op_names[key[0]]
        attributes = {} if key[1] == ABSENT else self.dictionary(key[1], name)
        cls = self.classes[name] if name in self.classes else self.op_class(name)
        own = (
            None if key[2] == ABSENT else self.own(self.properties[key[2]], name, cls if was_known else UnregisteredOp)
        )
        if cls is None:
            mould: Mould = (UnregisteredOp, attributes, [("_op_name", name), ("_properties", own)])
        else:
            if isinstance(own, Attribute):
                unpack_native(own := own.value if isinstance(own, DictionaryAttr) else {}, cls)
            attributes = cls._stored_defaults | attributes | (own or {})
            mould = (cls, attributes, [] if (cls, key[3:]) in self.fitting else self.fit(cls, attributes, key[3:]))
        self[key] = mould
        return mould

    def dictionary(self, number: int, name: str) -> dict[str, Attribute]:
        found = self.file.entry(self.file.attribute_number(number))
        if not isinstance(found, DictionaryAttr):
            raise Damaged(f"the attributes of {name} are no dictionary")
        return found.value

    def op_class(self, name: str) -> type[Operation] | None:
        context = self.file.context
        if (cls := context.op_class(name)) is None and (not name or "\0" in name or not context._allows_unknown(name)):
            raise Error(unknown_op(name, context))
        return self.classes.setdefault(name, cls)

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

    def fit(self, cls: type[Operation], attributes: dict[str, Attribute], counts: tuple[int, ...]) -> list[Any]:
        """Tries the numbers of parts on a sample. Gives the segment sizes, which leave the attributes."""
        sample: Any = object.__new__(cls)
        sample._attributes = attributes
        sample._operands, sample._results, sample._successors, sample._regions = map(range, counts)
        if (problem := settle_counts(sample, self.file.context.release)) is not None:
            raise Error(f"'{cls.NAME}' {problem}")
        slots = [(slot, getattr(sample, slot)) for slot in ("_segments", "_result_segments") if hasattr(sample, slot)]
        if not slots:
            self.fitting.add((cls, counts))
        return slots
