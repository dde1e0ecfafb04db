"""The arithmetic of arith's and index's folds, on integers of `bits` bits. None stands for undefined behaviour."""

from __future__ import annotations

import operator

_RELATIONS = {name: getattr(operator, name) for name in ("eq", "ne", "lt", "le", "gt", "ge")}


def unsigned(n: int, bits: int) -> int:
    return n % (1 << bits)


def signed(n: int, bits: int) -> int:
    half = (1 << bits) // 2
    return unsigned(n + half, bits) - half


def _can_divide(a: int, b: int, bits: int) -> bool:
    """The lowest number over -1 is the one quotient that overflows."""
    return b != 0 and (b != -1 or signed(-a, bits) == -a)


def floor_divs(a: int, b: int, bits: int) -> int | None:
    a, b = signed(a, bits), signed(b, bits)
    return a // b if _can_divide(a, b, bits) else None


def ceil_divs(a: int, b: int, bits: int) -> int | None:
    a, b = signed(a, bits), signed(b, bits)
    return -(-a // b) if _can_divide(a, b, bits) else None


def divs(a: int, b: int, bits: int) -> int | None:
    """It rounds toward zero."""
    return (floor_divs if (signed(a, bits) < 0) == (signed(b, bits) < 0) else ceil_divs)(a, b, bits)


def rems(a: int, b: int, bits: int) -> int | None:
    return None if (quotient := divs(a, b, bits)) is None else signed(a - quotient * b, bits)


def divu(a: int, b: int, bits: int) -> int | None:
    return unsigned(a, bits) // divisor if (divisor := unsigned(b, bits)) else None


def ceil_divu(a: int, b: int, bits: int) -> int | None:
    return -(-unsigned(a, bits) // divisor) if (divisor := unsigned(b, bits)) else None


def remu(a: int, b: int, bits: int) -> int | None:
    return unsigned(a, bits) % divisor if (divisor := unsigned(b, bits)) else None


def maxs(a: int, b: int, bits: int) -> int:
    return max(signed(a, bits), signed(b, bits))


def mins(a: int, b: int, bits: int) -> int:
    return min(signed(a, bits), signed(b, bits))


def maxu(a: int, b: int, bits: int) -> int:
    return max(unsigned(a, bits), unsigned(b, bits))


def minu(a: int, b: int, bits: int) -> int:
    return min(unsigned(a, bits), unsigned(b, bits))


def shl(a: int, b: int, bits: int) -> int | None:
    return a << count if (count := unsigned(b, bits)) < bits else None


def shrs(a: int, b: int, bits: int) -> int | None:
    return signed(a, bits) >> count if (count := unsigned(b, bits)) < bits else None


def shru(a: int, b: int, bits: int) -> int | None:
    return unsigned(a, bits) >> count if (count := unsigned(b, bits)) < bits else None


def compare_integers(predicate: str, a: int, b: int, bits: int) -> bool:
    """The predicate is a word such as `eq`, `slt` or `uge`."""
    read = unsigned if predicate.startswith("u") else signed
    return bool(_RELATIONS[predicate[-2:]](read(a, bits), read(b, bits)))


def agreed(wide: int | None, narrow: int | None) -> int | None:
    """A result for indices of 64 bits, if its low half is also the result for those of 32."""
    return wide if wide is not None and narrow is not None and unsigned(wide - narrow, 32) == 0 else None
