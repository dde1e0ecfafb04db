"""How an op's flat lists of operands, results, regions and successors divide into fields."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ..support import arguments
from ..support.errors import Error


def _listed(field: Any, noun: str) -> Sequence[Any]:
    """One value, or an op, stands for a list of itself."""
    if field is None:
        return ()
    return (field,) if hasattr(field, "owner") or hasattr(field, "_results") else arguments.items(field, noun)


class Layout:
    """One character a field: `1` for one item, `?` for an optional one, `*` for any number."""

    __slots__ = ("pattern", "segmented", "fixed", "open")

    def __init__(self, pattern: str, segmented: bool = False) -> None:
        self.pattern = pattern
        # The op stores the sizes; otherwise the open fields share equally.
        self.segmented = segmented
        self.fixed = pattern.count("1")
        self.open = len(pattern) - self.fixed

    def sizes(self, count: int, segments: Sequence[int]) -> Sequence[int]:
        if self.segmented:
            return segments
        share = (count - self.fixed) // self.open if self.open else 0
        return [1 if arity == "1" else share for arity in self.pattern]

    def split(self, items: Sequence[Any], segments: Sequence[int]) -> list[Any]:
        if self.pattern == "**" and segments:
            return [items[: segments[0]], items[segments[0] :]]
        fields: list[Any] = []
        start = 0
        for arity, size in zip(self.pattern, segments or self.sizes(len(items), segments)):
            if arity == "*":
                fields.append(items[start : start + size])
            else:
                fields.append(items[start] if size else None)
            start += size
        return fields

    def join(self, fields: Sequence[Any], noun: str) -> tuple[list[Any], tuple[int, ...]]:
        """The reverse of `split`: the flat list and the sizes."""
        items: list[Any] = []
        sizes = []
        for arity, field in zip(self.pattern, fields):
            start = len(items)
            if arity == "*":
                items += field if type(field) is list else _listed(field, noun)
            elif field is not None or arity == "1":
                items.append(field)
            sizes.append(len(items) - start)
        if self.open > 1 and not self.segmented and self.sizes(len(items), ()) != sizes:
            raise Error("the optional and variadic fields of this op must have equal lengths")
        return items, tuple(sizes)

    def mismatch(self, noun: str, count: int, segments: Sequence[int]) -> str | None:
        """Why `count` items do not fit, if they do not."""
        if self.segmented:
            if len(segments) != len(self.pattern):
                return f"needs {len(self.pattern)} {noun} segment sizes, not {len(segments)}"
            if min(segments) < 0 or sum(segments) != count:
                return f"has {count} {noun}s, which its segment sizes {list(segments)} do not add up to"
        elif count < self.fixed or (count > self.fixed and not self.open):
            return f"takes {'at least ' * bool(self.open)}{self.fixed} {noun}{'s' * (self.fixed != 1)}, not {count}"
        elif self.open and (count - self.fixed) % self.open:
            return f"cannot share {count - self.fixed} {noun}s equally among {self.open} fields"
        elif "?" not in self.pattern:
            return None
        for position, (arity, size) in enumerate(zip(self.pattern, self.sizes(count, segments))):
            if arity != "*" and (size > 1 or (arity == "1" and not size)):
                return f"takes {'at most ' * (arity == '?')}one value in {noun} field {position}, not {size}"
        return None


NONE = Layout("")
ANY_NUMBER = Layout("*")
