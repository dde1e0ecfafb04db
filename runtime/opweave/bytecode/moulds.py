"""What the ops of a bytecode file share when they have one name, the same attributes and as many parts."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import Any

from ..builtin.attributes import DictionaryAttr
from ..definitions.native import unpack_native
from ..definitions.segments import segment_keys, settle_counts
from ..ir.operation import Operation, UnregisteredOp
from ..support.errors import Error
from ..support.evaluation import EVALUATION_ERRORS
from ..support.interned import Attribute
from ..text.hints import is_of_known_dialect, unknown_op
from ..verify.checks import attribute_fault
from .decoder import Decoder, File
from .layouts import Lacking, read_later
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
        mould = None if cls is None else self.registered(cls, attributes, own, key[3:])
        properties = (DictionaryAttr(own) if own and mould is None else None) if isinstance(own, dict) else own
        self[key] = mould = mould or (UnregisteredOp, attributes, [("_op_name", name), ("_properties", properties)])
        return mould

    def registered(
        self, cls: type[Operation], others: dict[str, Attribute], own: Any, counts: tuple[int, ...]
    ) -> Mould | None:
        """None if it does not fit its class, and is to be kept as it is."""
        context = self.file.context
        try:
            if isinstance(own, Attribute):
                own = own.value if isinstance(own, DictionaryAttr) else {}
                if context.keep_unknown_syntax and (
                    odd := own.keys() - {*cls._fields_by_key, *segment_keys(cls, context.release)}
                ):
                    raise Error(f"it has no property '{min(odd)}'")
                unpack_native(own, cls)
            attributes = cls._stored_defaults | others | (own or {})
            slots = [] if (cls, counts) in self.fitting else self.fit(cls, attributes, counts)
            if context.keep_unknown_syntax and (fault := attribute_fault(cls, attributes)) is not None:
                raise Error(f"it {fault}")
        except Error as error:
            if not context.keep_unknown_syntax:
                raise
            self.file.note_kept(cls.NAME, error.message)
            return None
        return cls, attributes, slots

    def dictionary(self, number: int, name: str) -> dict[str, Attribute]:
        found = self.file.entry(self.file.attribute_number(number))
        if not isinstance(found, DictionaryAttr):
            raise Damaged(f"the attributes of {name} are no dictionary")
        return found.value

    def op_class(self, name: str) -> type[Operation] | None:
        context = self.file.context
        if (cls := context.op_class(name)) is None and (not name or "\0" in name or not context._allows_unknown(name)):
            message = unknown_op(name, context, may_be_older=False)
            if not (context.keep_unknown_syntax and is_of_known_dialect(name, context)):
                raise Error(message)
            self.file.note_kept(name, message)
        return self.classes.setdefault(name, cls)

    def own(self, part: Input, name: str, cls: type[Operation] | None) -> Any:
        """The properties by their keys; or one attribute, if the writer did not know the op."""
        if cls is None:
            raise Error(f"this bytecode has the properties of {name} in an encoding of its own; load its dialect")

        def read(differences: Mapping[str, str] | None) -> Any:
            r = Decoder(self.file, part.at, part.end)
            if cls is UnregisteredOp:
                found: Any = r.attribute()
            else:
                found = PropertyReader(r, cls).read() if differences is None else read_later(r, cls, differences)
            if r.at != r.end:
                raise Error(f"the properties of {name} in this bytecode are not those of its spec")
            return found

        if not cls._later_layouts or self.file.producer_release <= self.file.context.release.number:
            return self.file.without_recursion(partial(read, None))
        # Builds of one version differ, so each layout is tried.
        readings: list[dict[str, Attribute]] = []
        failures: list[Exception] = []
        for differences in (None, *cls._later_layouts):
            try:
                readings.append(self.file.without_recursion(partial(read, differences)))
            except (Error, *EVALUATION_ERRORS) as error:
                failures.append(error)
        fitting = [
            found for found in readings if attribute_fault(cls, cls._stored_defaults | found) is None
        ] or readings
        if any(found != fitting[0] for found in fitting):
            raise Error(f"the properties of {name} in this bytecode can be read in more than one way")
        if not fitting:
            raise next((error for error in failures if isinstance(error, Lacking)), failures[0])
        return fitting[0]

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
