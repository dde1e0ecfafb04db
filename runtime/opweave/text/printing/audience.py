"""Which tools will read a text, going by the IR. Those on a later LLVM do not read all that ours writes."""

from __future__ import annotations

from functools import cached_property

from ...ir.operation import Operation
from ...support.release import Release


class Audience:
    """Each answer takes a walk, and few texts need one."""

    def __init__(self, op: Operation | None, release: Release) -> None:
        self.op, self.release = op, release

    @cached_property
    def ops(self) -> list[Operation]:
        return [] if self.op is None else list([*self.op._ancestry()][-1].walk())

    def holds(self, dialects: tuple[str, ...]) -> bool:
        names = {name for op in self.ops for name in (op.name, *op._attributes) if "." in name}
        return any(name.partition(".")[0] in dialects for name in names)

    @cached_property
    def packs_bits(self) -> bool:
        """Ours packs eight elements of i1 into a byte. Later ones give each its own, and neither reads the other's."""
        came_in_bytes = any(op._source is not None and op._source.has_byte_bits for op in self.ops)
        return not came_in_bytes and not self.holds(self.release.later_dialects + self.release.strict_dialects)

    @cached_property
    def is_strict(self) -> bool:
        """Whether it may refuse an op's own attributes in the `{...}` of a custom form."""
        has_misfits = any(op._source is not None and op._source.has_misfits for op in self.ops)
        return has_misfits or self.holds(self.release.strict_dialects)
