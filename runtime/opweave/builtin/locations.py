"""Source locations. They are attributes."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Self

from ..ir.location import Location, unknown
from ..support.arguments import items, require, text, whole, wrong
from ..support.interned import Attribute, Interned
from ..support.strings import quote

if TYPE_CHECKING:
    from ..text.printing.text import TextPrinter


_LAST = 2**32 - 1


class FileLoc(Location):
    """`loc("a.c":1:2)`, or with an end, `loc("a.c":1:2 to 3:4)`."""

    __slots__ = PARAMETERS = ("file", "line", "column", "end")
    file: str
    line: int
    column: int
    end: tuple[int, int] | None

    def __new__(cls, file: str, line: int, column: int = 0, end: tuple[int, int] | None = None) -> Self:
        last = None if end is None else tuple([whole(number, "end", 0, _LAST) for number in items(end, "end")])
        if last is not None and len(last) != 2:
            raise wrong("end", "a line and a column", end)
        return cls._intern(text(file, "file"), whole(line, "line", 0, _LAST), whole(column, "column", 0, _LAST), last)

    def _spell_inner(self, p: TextPrinter) -> str:
        start = f"{quote(self.file)}:{self.line}:{self.column}"
        if self.end is None or self.end == (self.line, self.column):
            return start
        line, column = self.end
        return f"{start} to {'' if line == self.line else line}:{column}"


class NameLoc(Location):
    """`loc("name"("a.c":1:2))`."""

    __slots__ = PARAMETERS = ("name", "child")
    name: str
    child: Location | None

    def __new__(cls, name: str, child: Location | None = None) -> Self:
        child = None if child is unknown else require(child, Location, "child", optional=True)
        return cls._intern(text(name, "name"), child)

    def _spell_inner(self, p: TextPrinter) -> str:
        return quote(self.name) + ("" if self.child is None else f"({p.inner_location(self.child)})")


class CallSiteLoc(Location):
    """`loc(callsite("f" at "a.c":1:2))`."""

    __slots__ = PARAMETERS = ("callee", "caller")
    callee: Location
    caller: Location

    def __new__(cls, callee: Location, caller: Location) -> Self:
        return cls._intern(require(callee, Location, "callee"), require(caller, Location, "caller"))

    def _children(self) -> list[Interned]:
        return [self.callee, self.caller]

    def _spell_inner(self, p: TextPrinter) -> str:
        return f"callsite({p.inner_location(self.callee)} at {p.inner_location(self.caller)})"


class FusedLoc(Location):
    """`loc(fused<metadata>["a", "b"])`."""

    __slots__ = PARAMETERS = ("locations", "metadata")
    locations: tuple[Location, ...]
    metadata: Attribute | None

    def __new__(cls, locations: Iterable[Location], metadata: Attribute | None = None) -> Any:
        """As when its text is read: each location counts once, and a single one without metadata stands for itself."""
        metadata = require(metadata, Attribute, "metadata", optional=True)
        return fuse(items(locations, "locations", Location), metadata)

    def _with_parameters(self, parameters: tuple[Any, ...]) -> Location:
        return fuse(*parameters)

    def _spell_inner(self, p: TextPrinter) -> str:
        metadata = "" if self.metadata is None else f"<{p.text[self.metadata]}>"
        return f"fused{metadata}[{', '.join([p.inner_location(part) for part in self.locations])}]"


def fuse(locations: Iterable[Location], metadata: Attribute | None) -> Location:
    """The simplest location that stands for all of these."""
    parts: dict[Location, None] = {}
    for location in locations:
        if isinstance(location, FusedLoc) and location.metadata is metadata:
            parts.update(dict.fromkeys(location.locations))
        elif location is not unknown:
            parts[location] = None
    if metadata is None and len(parts) < 2:
        return next(iter(parts), unknown)
    return FusedLoc._intern(tuple(parts) or (unknown,), metadata)
