"""The hooks of interfaces.yaml."""

from __future__ import annotations

from . import t


def word_of_bytes(cls: type[t.WordType], count: int) -> t.WordType:
    return cls(8 * count)


def spare_bits(op: t.ViewOp, reserved: int = 0) -> int:
    return op.source.type.bits - op.result.type.bits - reserved
