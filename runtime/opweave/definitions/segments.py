"""Segment sizes as the text shows them. In memory they are no attribute, and follow every edit."""

from __future__ import annotations

import re

from ..builtin.attributes import DenseArrayAttr
from ..builtin.elements import DenseElementsAttr
from ..builtin.types import VectorType, i32
from ..ir.operation import Operation
from ..support.interned import Attribute
from ..support.release import Release

_MOST_SEGMENTS = 2**16


def segment_keys(cls: type[Operation], release: Release) -> dict[str, str]:
    """The slot of `Operation` for each attribute name that gives sizes."""
    keys = {release.operand_segments: "_segments"} if cls._operand_layout.segmented else {}
    return keys | {release.result_segments: "_result_segments"} if cls._result_layout.segmented else keys


def modernize(attributes: dict[str, Attribute], cls: type[Operation], release: Release) -> None:
    """Releases that spell these names in camel case still read them in snake case."""
    for key in segment_keys(cls, release):
        old = re.sub("[A-Z]", lambda capital: "_" + capital[0].lower(), key)
        if old in attributes:
            attributes.setdefault(key, attributes.pop(old))


def segment_sizes(attribute: Attribute | None, release: Release) -> tuple[int, ...] | None:
    if release.segments_are_arrays:
        return attribute.raw if isinstance(attribute, DenseArrayAttr) and attribute.element_type is i32 else None
    if isinstance(attribute, DenseElementsAttr) and attribute.type.element_type is i32 and attribute.type.rank == 1:
        return tuple(attribute.values) if len(attribute) < _MOST_SEGMENTS else None
    return None


def segment_attributes(op: Operation, release: Release) -> dict[str, Attribute]:
    found: dict[str, Attribute] = {}
    for key, slot in segment_keys(type(op), release).items():
        sizes = getattr(op, slot)
        if release.segments_are_arrays:
            found[key] = DenseArrayAttr._intern(tuple(map(int, sizes)), i32)
        else:
            found[key] = DenseElementsAttr(map(int, sizes), VectorType([len(sizes)], i32))
    return found
