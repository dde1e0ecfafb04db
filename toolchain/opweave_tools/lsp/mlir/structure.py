"""The ops, regions and names of a text, as far as its tokens show them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from opweave import Operation

# Past the end of any text.
OPEN = 2**62


@dataclass(eq=False)
class Name:
    """One thing that has a name: a value, a block, a symbol or an alias."""

    # With its sigil, and without quotes.
    text: str
    # Where it is defined, and the op that it belongs to.
    span: tuple[int, int]
    op: Op | None
    # What holds the text that may use it.
    home: Region | Op
    # For a value that is a result: which of the op's results it stands for.
    results: range | None = None
    uses: list[tuple[int, int]] = field(default_factory=list)


@dataclass(eq=False)
class Op:
    name: str
    cls: type[Operation] | None
    # The offset of its name. Its results come before that.
    position: int
    start: int
    indent: int
    parent: Region
    end: int = OPEN
    regions: list[Region] = field(default_factory=list)
    results: list[Name] = field(default_factory=list)
    symbol: Name | None = None

    def has_trait(self, trait: str) -> bool:
        return self.cls is not None and trait in self.cls.TRAITS


@dataclass(eq=False)
class Region:
    """A part of a file is one too, and has no holder."""

    start: int
    holder: Op | None
    default_dialect: str
    end: int = OPEN
    ops: list[Op] = field(default_factory=list)
    # Its blocks, the symbols of its ops, and at the top level the aliases.
    names: dict[str, Name] = field(default_factory=dict)

    def outwards(self) -> Iterator[Region]:
        region: Region | None = self
        while region is not None:
            yield region
            region = region.holder.parent if region.holder else None


@dataclass
class Structure:
    top: Region
    names: list[Name] = field(default_factory=list)

    def name_at(self, offset: int) -> tuple[Name, tuple[int, int]] | None:
        """With the span in which it is written there."""
        found = [
            (name, span) for name in self.names for span in (name.span, *name.uses) if span[0] <= offset <= span[1]
        ]
        return max(found, key=lambda item: item[1], default=None)

    def place_of(self, offset: int) -> tuple[Region, Op | None]:
        """The innermost region at an offset, and the last op that starts before it there."""
        region = self.top
        while True:
            op = next((op for op in reversed(region.ops) if op.start <= offset), None)
            inner = next((inner for inner in (op.regions if op else ()) if inner.start <= offset <= inner.end), None)
            if inner is None:
                return region, op
            region = inner
