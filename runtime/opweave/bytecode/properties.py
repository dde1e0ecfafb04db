"""An op's properties. Its generated `_transfer` names them in their order, to a codec of either direction."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Protocol

from ..definitions.segments import segment_keys, sizes_attribute
from ..ir.operation import Operation
from ..support.interned import Attribute
from . import wire
from .decoder import Decoder
from .encoder import Encoder


class Codec(Protocol):
    def required(self, *keys: str) -> None: ...
    def optional(self, *keys: str) -> None: ...
    def apart(self, *keys: str) -> None:
        """They go with the op's other attributes, since the C++ tools do not know them yet."""

    def native(self, key: str, encoding: str) -> None:
        """One that is no attribute in C++. `encoding` names a method of the decoder and the encoder."""

    def old_segments(self, role: str) -> None:
        """Where versions before 6 have the sizes. Later ones have them after all else."""


class PropertyReader:
    def __init__(self, r: Decoder, cls: type[Operation]) -> None:
        self.r = r
        self.cls = cls
        self.found: dict[str, Attribute] = {}

    def read(self) -> dict[str, Attribute]:
        cls, release = self.cls, self.r.context.release
        cls._transfer(self)
        for key, slot in segment_keys(cls, release).items() if self.r.file.version >= wire.SPARSE_SEGMENTS else ():
            layout = cls._operand_layout if slot == "_segments" else cls._result_layout
            self.found[key] = sizes_attribute(self.r.sparse(len(layout.pattern)), release)
        return self.found

    def required(self, *keys: str) -> None:
        for key in keys:
            self.found[key] = self.r.attribute()

    def optional(self, *keys: str) -> None:
        for key in keys:
            if (found := self.r.optional_attribute()) is not None:
                self.found[key] = found

    def apart(self, *keys: str) -> None:
        pass

    def native(self, key: str, encoding: str) -> None:
        field = self.cls._fields_by_key[key]
        if encoding == "boolean" or not field.optional or self.r.boolean():
            value = getattr(self.r, encoding)()
            is_negative = encoding == "varint" and value >= 2**63
            field.put(self.found, value - 2**64 if is_negative else value)

    def old_segments(self, role: str) -> None:
        if self.r.file.version < wire.SPARSE_SEGMENTS:
            self.required(getattr(self.r.context.release, f"{role}_segments"))


class PropertyWriter:
    def __init__(self, w: Encoder, op: Operation) -> None:
        self.w = w
        self.op = op
        self.left_out: list[str] = []
        self.has_natives = False

    def write(self) -> None:
        op, w = self.op, self.w
        op._transfer(self)
        for layout, slot in ((op._operand_layout, "_segments"), (op._result_layout, "_result_segments")):
            if layout.segmented:
                w.flagged(len(layout.pattern), False)
                for size in getattr(op, slot):
                    w.varint(size)

    def required(self, *keys: str) -> None:
        for key in keys:
            self.w.attribute(self.op._attributes.get(key, self.op._defaults.get(key)))

    def optional(self, *keys: str) -> None:
        for key in keys:
            self.w.optional_attribute(self.op._attributes.get(key))

    def apart(self, *keys: str) -> None:
        self.left_out += keys

    def native(self, key: str, encoding: str) -> None:
        field, self.has_natives = self.op._fields_by_key[key], True
        value, has_flag = field.__get__(self.op), field.optional and encoding != "boolean"
        if has_flag:
            self.w.boolean(value is not None)
        if value is not None or not has_flag:
            write: Callable[[Any], None] = getattr(self.w, encoding)
            write(value)

    def old_segments(self, role: str) -> None:
        pass
