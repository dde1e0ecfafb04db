"""Which tools will read a text, going by the IR. Those on a later LLVM do not read all that ours writes."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, Any

from ...ir.operation import Operation
from ...support.release import Release

if TYPE_CHECKING:
    from ..parsing.source import Source


class Audience:
    """Each answer takes a walk, and few texts need one."""

    def __init__(self, op: Operation | None, release: Release) -> None:
        self.op, self.release = op, release

    @cached_property
    def found(self) -> tuple[set[str], set[Source]]:
        """The dialects of all ops and attribute names, and the sources. This walk is the plainest, for its speed."""
        names, sources = set[str](), set[Any]()
        firsts: list[Operation | None] = [] if self.op is None else [[*self.op._ancestry()][-1]]
        while firsts:
            op = firsts.pop()
            while op is not None:
                names.add(op.NAME or op.name)
                names.update(op._attributes)
                sources.add(op._source)
                if op._regions:
                    firsts += [block._first for region in op._regions for block in region._blocks]
                op = op._next
        return {name.partition(".")[0] for name in names if "." in name}, sources - {None}

    def holds(self, dialects: tuple[str, ...]) -> bool:
        return not self.found[0].isdisjoint(dialects)

    @cached_property
    def packs_bits(self) -> bool:
        """Ours packs eight elements of i1 into a byte. Later ones give each its own, and neither reads the other's."""
        came_in_bytes = any(source.has_byte_bits for source in self.found[1])
        return not came_in_bytes and not self.holds(self.release.later_dialects + self.release.strict_dialects)

    @cached_property
    def is_strict(self) -> bool:
        """Whether it may refuse an op's own attributes in the `{...}` of a custom form."""
        has_misfits = any(source.has_misfits for source in self.found[1])
        return has_misfits or self.holds(self.release.strict_dialects)
