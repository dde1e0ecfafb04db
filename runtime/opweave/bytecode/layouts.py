"""The properties of an op as a later release writes them. Its spec says how they differ."""

from __future__ import annotations

from collections.abc import Mapping

from ..definitions.segments import segment_keys, sizes_attribute
from ..ir.operation import Operation
from ..support.errors import Error
from ..support.interned import Attribute
from .decoder import Decoder
from .properties import PropertyReader

_AS_ATTRIBUTE = ("required", "optional")


class Lacking(Error):
    """The op uses something that our release has no place for."""


class _Forms(dict[str, str]):
    """A codec that only notes the form of each property."""

    def required(self, *keys: str) -> None:
        self.update(dict.fromkeys(keys, "required"))

    def optional(self, *keys: str) -> None:
        self.update(dict.fromkeys(keys, "optional"))

    def apart(self, *keys: str) -> None:
        pass

    def native(self, key: str, encoding: str) -> None:
        self[key] = encoding

    def old_segments(self, role: str) -> None:
        pass


def read_later(r: Decoder, cls: type[Operation], differences: Mapping[str, str]) -> dict[str, Attribute]:
    """A property that our release lacks is kept among the op's attributes, where later tools find it again."""
    forms, reader, release = _Forms(), PropertyReader(r, cls), r.context.release
    cls._transfer(forms)
    forms.update(differences)
    for key in sorted(key for key, form in forms.items() if form in _AS_ATTRIBUTE):
        (reader.required if forms[key] == "required" else reader.optional)(key)
    for key, form in forms.items():
        if form in ("varint", "boolean", "string") and key in cls._fields_by_key:
            reader.native(key, form)
        elif form in ("varint", "boolean", "string") and getattr(r, form)():
            raise Lacking(f"{cls.NAME} has the property '{key}', which MLIR {release.number} lacks")
    added = {int(form.split()[1]): name for name, form in forms.items() if form.startswith("operand")}
    for key, slot in segment_keys(cls, release).items():
        layout, new = (cls._operand_layout, added) if slot == "_segments" else (cls._result_layout, {})
        sizes = r.sparse(len(layout.pattern) + len(new))
        for position in (position for position in new if sizes[position]):
            raise Lacking(f"{cls.NAME} has the operand '{new[position]}', which MLIR {release.number} lacks")
        reader.found[key] = sizes_attribute([size for at, size in enumerate(sizes) if at not in new], release)
    return reader.found
