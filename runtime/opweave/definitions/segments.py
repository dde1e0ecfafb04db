"""Segment sizes as the text shows them. In memory they are no attribute, and follow every edit."""

from __future__ import annotations

import re
from collections.abc import Iterable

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
    return {key: sizes_attribute(getattr(op, slot), release) for key, slot in segment_keys(type(op), release).items()}


def settle_counts(op: Operation, release: Release) -> str | None:
    """Takes the sizes out of the attributes of an op that was given flat lists. Says why those do not fit, if so.

    Every op of a generated class has counts that fit its fields, so that accessors work on invalid IR too.
    """
    cls = type(op)
    if cls._operand_layout.segmented or cls._result_layout.segmented:
        modernize(op._attributes, cls, release)
        for key, slot in segment_keys(cls, release).items():
            layout = op._operand_layout if slot == "_segments" else op._result_layout
            # As a property, the sizes start out as zeros.
            is_left_out = release.properties and key not in op._attributes
            sizes = (0,) * len(layout.pattern) if is_left_out else segment_sizes(op._attributes.pop(key, None), release)
            if sizes is None:
                return f"needs the attribute '{key}': a list of i32 with one size for each field"
            setattr(op, slot, sizes)
    return count_mismatch(op)


def count_mismatch(op: Operation) -> str | None:
    for noun, layout, count, segments in (
        ("operand", op._operand_layout, len(op._operands), getattr(op, "_segments", ())),
        ("result", op._result_layout, len(op._results), getattr(op, "_result_segments", ())),
        ("region", op._region_layout, len(op._regions), ()),
        ("successor", op._successor_layout, len(op._successors), ()),
    ):
        if (layout.open or count != layout.fixed) and (problem := layout.mismatch(noun, count, segments)):
            return problem
    return None


def sizes_attribute(sizes: Iterable[int], release: Release) -> Attribute:
    listed = tuple(map(int, sizes))
    if release.segments_are_arrays:
        return DenseArrayAttr._intern(listed, i32)
    return DenseElementsAttr(listed, VectorType([len(listed)], i32))
