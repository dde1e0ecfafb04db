"""Counts ops by name, and the bytes of constants."""

from __future__ import annotations

import re
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from opweave import (
    ComplexType,
    Context,
    DenseElementsAttr,
    DenseResourceElementsAttr,
    ElementsAttr,
    Error,
    KeptOp,
    Operation,
    SparseElementsAttr,
    Type,
    map_nested,
)

from .display import counted, printable
from .history import Change
from .reading import text_of

_ELEMENTS_IN_TEXT = re.compile(r"\b(?:dense|dense_resource|sparse)<[^<>]*> *: *\w+<(?:[^<>]|<[^<>]*>)*>")


def _element_bytes(type: Type) -> int:
    if isinstance(type, ComplexType):
        return 2 * _element_bytes(type.element_type)
    return (int(getattr(type, "width", 64)) + 7) // 8


def _stored_bytes(elements: ElementsAttr) -> int:
    if isinstance(elements, SparseElementsAttr):
        return _stored_bytes(elements.indices) + _stored_bytes(elements.values)
    if isinstance(elements, DenseResourceElementsAttr):
        return len(elements.data or b"")
    count = 1 if isinstance(elements, DenseElementsAttr) and elements.is_splat else len(elements)
    return count * _element_bytes(elements.type.element_type)


def _constant_bytes(op: Operation, context: Context) -> int:
    if not isinstance(op, KeptOp):
        found = [*op.attributes.values()]
        if (properties := getattr(op, "properties", None)) is not None:
            map_nested(properties, found.append)
        return sum(_stored_bytes(item) for item in found if isinstance(item, ElementsAttr))
    total = 0
    for written in _ELEMENTS_IN_TEXT.findall(text_of(op)):
        with suppress(Error), warnings.catch_warnings(action="ignore"):
            elements = context.parse_attribute(written)
            # Apart from its file a resource has no data, so its type has to tell.
            if isinstance(elements, DenseResourceElementsAttr) and "<__elided__>" not in written:
                total += len(elements) * _element_bytes(elements.type.element_type)
            elif isinstance(elements, ElementsAttr):
                total += _stored_bytes(elements)
    return total


def measure(root: Operation, context: Context) -> tuple[Counter[str], Counter[str]]:
    """By name: how many ops there are, and the bytes of elements in those that are constants or globals."""
    ops, sizes = list(root.walk()), Counter[str]()
    for op in ops:
        if not op.operands and not any(region.blocks for region in op.regions):
            sizes[op.name] += _constant_bytes(op, context)
    return Counter(op.name for op in ops), +sizes


def _largest_first(counts: Counter[str]) -> dict[str, int]:
    return {name: counts[name] for name in sorted(counts, key=lambda name: (-abs(counts[name]), name)) if counts[name]}


def summary(counts: Counter[str], sizes: Counter[str]) -> dict[str, Any]:
    totals = {"total_ops": counts.total(), "total_constant_bytes": sizes.total()}
    return {**totals, "ops": _largest_first(counts), "constant_bytes": _largest_first(sizes)}


def table(data: dict[str, Any]) -> Iterator[str]:
    rows = [(count, data["constant_bytes"].get(name, 0), name) for name, count in data["ops"].items()]
    rows.append((data["total_ops"], data["total_constant_bytes"], "in all"))
    cells = [
        ("ops", "bytes", "name"),
        *((f"{count:,}", f"{size:,}" if size else "", name) for count, size, name in rows),
    ]
    first, second = (max(len(row[column]) for row in cells) for column in (0, 1))
    for count, size, name in cells:
        yield f"{count:>{first}}  {size:>{second}}  {printable(name)}\n"


def stage_summary(change: Change, context: Context) -> dict[str, Any]:
    counts, sizes = measure(change.after, context)
    data = {"stage": change.stage.number, "title": change.stage.title, "on": change.subject, **summary(counts, sizes)}
    if change.before is None:
        return data | {"change": None}
    old_counts, old_sizes = measure(change.before, context)
    counts.subtract(old_counts)
    sizes.subtract(old_sizes)
    return data | {"change": summary(counts, sizes)}


def log_table(changes: Iterable[Change], context: Context) -> Iterator[str]:
    unchanged = 0
    for change in changes:
        data = stage_summary(change, context)
        size, delta = counted(data["total_ops"], "op"), data["change"]
        if delta is None:
            yield f"{change.heading}: {size}, first shown\n"
        elif delta["ops"] or delta["total_constant_bytes"]:
            yield f"{change.heading}: {size} ({delta['total_ops']:+,})\n"
            yield from (f"{count:>+8,}  {printable(name)}\n" for name, count in delta["ops"].items())
            if delta["total_constant_bytes"]:
                yield f"{delta['total_constant_bytes']:>+8,}  bytes of constants\n"
        else:
            unchanged += 1
    if unchanged:
        yield f"{counted(unchanged, 'stage')} changed no count\n"
