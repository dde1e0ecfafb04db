"""The type of a level, which MLIR keeps in the bits of one number."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from opweave import Error

_FORMATS = {
    "dense": 1 << 16,
    "batch": 1 << 17,
    "compressed": 1 << 18,
    "singleton": 1 << 19,
    "loose_compressed": 1 << 20,
    "structured": 1 << 21,
}
_PROPERTIES = {"nonunique": 1, "nonordered": 2, "soa": 4}
_WITH_POSITIONS = ("compressed", "loose_compressed")
_N_SHIFT, _M_SHIFT = 32, 40


class Level(NamedTuple):
    """A structured level stores `n` of every `m` elements."""

    format: str
    properties: tuple[str, ...] = ()
    n: int = 0
    m: int = 0

    @classmethod
    def from_bits(cls, bits: int) -> Level:
        format = next((name for name, bit in _FORMATS.items() if bits & bit), "")
        properties = tuple(name for name, bit in _PROPERTIES.items() if bits & bit)
        level = cls(format, properties, bits >> _N_SHIFT & 255, bits >> _M_SHIFT & 255)
        if not format or level.bits() != bits:
            raise Error(f"0x{bits:X} is not the type of a level")
        return level

    @classmethod
    def from_text(cls, text: str) -> Level:
        found = re.fullmatch(r"(\w+)(?:\[(\d{1,3}), *(\d{1,3})\])?(?:\((.*)\))?", text)
        if found is None:
            raise Error(f"{text!r} is not the type of a level")
        return cls(found[1], tuple(re.findall(r"[^, ]+", found[4] or "")), int(found[2] or 0), int(found[3] or 0))

    def bits(self) -> int:
        if self.format not in _FORMATS:
            raise Error(f"the format of a level is one of {', '.join(_FORMATS)}, not {self.format}")
        for name in set(self.properties) - _PROPERTIES.keys():
            raise Error(f"the properties of a level are {', '.join(_PROPERTIES)}, not {name}")
        if self.properties and self.format not in (*_WITH_POSITIONS, "singleton"):
            raise Error(f"a {self.format} level has no properties")
        if not 0 <= self.n <= self.m <= (255 if self.format == "structured" else 0):
            raise Error(f"a {self.format} level cannot store {self.n} of every {self.m} elements")
        properties = sum(_PROPERTIES[name] for name in set(self.properties))
        return _FORMATS[self.format] | properties | self.n << _N_SHIFT | self.m << _M_SHIFT

    def __str__(self) -> str:
        text = f"structured[{self.n}, {self.m}]" if self.format == "structured" else self.format
        return f"{text}({', '.join(self.properties)})" if self.properties else text


def levels_of(lvl_types: Sequence[int]) -> list[Level]:
    return [Level.from_bits(bits) for bits in lvl_types]


def level_formats(lvl_types: Sequence[int]) -> list[str]:
    return [level.format for level in levels_of(lvl_types)]


def storage_levels(lvl_types: Sequence[int]) -> list[int]:
    """Without the properties that make no difference to the buffers."""
    return [bits & ~(_PROPERTIES["nonunique"] | _PROPERTIES["nonordered"]) for bits in lvl_types]


def check_order(levels: Sequence[Level]) -> None:
    if levels[0].format == "singleton":
        raise Error("the first level cannot be a singleton")
    if any("soa" in level.properties and level.format != "singleton" for level in levels):
        raise Error("only a singleton level can be 'soa'")
    for outer, inner in pairwise(levels):
        if inner.format == "singleton" and outer.format not in (*_WITH_POSITIONS, "singleton"):
            raise Error(f"a singleton level cannot follow a {outer.format} one")
        if inner.format == outer.format == "singleton" and ("soa" in inner.properties) != ("soa" in outer.properties):
            raise Error("of singleton levels in a row, all are 'soa' or none")
        if inner.format == "batch" and outer.format != "batch":
            raise Error("batch levels come first")
    formats = [level.format for level in levels]
    if "structured" in formats and set(formats[:-1]) - {"dense"}:
        raise Error("a structured level comes last, and after dense ones only")


def is_coordinate_list(lvl_types: Sequence[int]) -> bool:
    levels = levels_of(lvl_types)
    is_list = levels[0].format in _WITH_POSITIONS and all(level.format == "singleton" for level in levels[1:])
    return is_list and "nonunique" not in levels[-1].properties


def _is_interleaved(level: Level) -> bool:
    return level.format == "singleton" and "soa" not in level.properties


def interleaved_start(lvl_types: Sequence[int]) -> int:
    """The first of the levels that share one buffer of coordinates; the number of levels if none do."""
    for position, level in enumerate(levels_of(lvl_types)):
        if level.format == "singleton":
            return position - 1 if _is_interleaved(level) else len(lvl_types)
    return len(lvl_types)


def level_buffers(lvl_types: Sequence[int]) -> list[str]:
    """What each buffer of the levels holds: "positions" or "coordinates"."""
    buffers = []
    for level in levels_of(lvl_types):
        if level.format in _WITH_POSITIONS:
            buffers.append("positions")
        if level.format not in ("dense", "batch") and not _is_interleaved(level):
            buffers.append("coordinates")
    return buffers
