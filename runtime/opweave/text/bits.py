"""Elements of i1. LLVM 22 packs eight to a byte; later releases give each its own, and neither reads the other's."""

from __future__ import annotations

from ..ir.operation import Operation
from ..support.release import Release


def is_for_packed_bits(root: Operation, release: Release) -> bool:
    """Not if any of it came with a byte for each, or is of a dialect that only later tools have."""
    *_, top = root._ancestry()
    for op in top.walk():
        if op.name.partition(".")[0] in release.later_dialects or (op._source and op._source.has_byte_bits):
            return False
    return True
