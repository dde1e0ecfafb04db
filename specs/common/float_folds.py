"""The arithmetic of arith's folds on floats, where Python's own differs from IEEE 754. None stands for no fold."""

from __future__ import annotations

import math

from opweave import FloatAttr, FloatType, Type


def is_nan(x: float) -> bool:
    return x != x


def is_zero(x: float, sign: int) -> bool:
    """Whether it is 0.0, for the sign 1, or -0.0, for the sign -1."""
    return x == 0 and math.copysign(1, x) == sign


def divide(a: float, b: float) -> float:
    return a / b if b else a * math.copysign(math.inf, b)


def remainder(a: float, b: float) -> float:
    return math.fmod(a, b) if b and math.isfinite(a) else math.nan


def _rank(x: float) -> tuple[float, float]:
    """It puts -0.0 before 0.0."""
    return x, math.copysign(1, x)


def maximum(a: float, b: float) -> float:
    return math.nan if is_nan(a) or is_nan(b) else max(a, b, key=_rank)


def minimum(a: float, b: float) -> float:
    return math.nan if is_nan(a) or is_nan(b) else min(a, b, key=_rank)


def compare_floats(predicate: str, a: float, b: float) -> bool:
    """The predicate is a word such as `oeq`, `ult` or `ord`. Those with `u` hold if either is NaN."""
    if is_nan(a) or is_nan(b):
        return predicate == "true" or predicate.startswith("u")
    relations = {"eq": a == b, "ne": a != b, "lt": a < b, "le": a <= b, "gt": a > b, "ge": a >= b}
    return relations.get(predicate[1:], predicate in ("ord", "true"))


def whole_part(x: float, low: int, limit: int) -> int | None:
    return int(x) if math.isfinite(x) and low <= int(x) < limit else None


def exactly(x: float, type: Type) -> float | None:
    """The number, if the type holds it without rounding, so that no rounding mode matters."""
    assert isinstance(type, FloatType)
    held = FloatAttr(x, type).value
    return x if _rank(held) == _rank(x) or (is_nan(held) and is_nan(x)) else None


def reinterpreted(x: float, source: Type, target: Type) -> float | None:
    """The number of the target type that has the same bits. A Python float does not keep those of a NaN."""
    bits = FloatAttr(x, source).bits if isinstance(source, FloatType) else int(x)
    if isinstance(target, FloatType):
        found = FloatAttr.from_bits(bits % (1 << target.width), target).value
        return None if is_nan(x) or is_nan(found) or target.width > 64 else found
    return None if is_nan(x) else bits
