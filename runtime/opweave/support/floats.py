"""Binary floating-point formats: bits from numbers, numbers from bits, and MLIR's decimal text."""

from __future__ import annotations

import math
import struct
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Literal, NamedTuple

_pack_single, _pack_double = struct.Struct("<f").pack, struct.Struct("<d").pack
_power: Callable[[int, int], int] = lru_cache(2**10)(pow)
_LARGEST_SINGLE = 2.0**128 - 2.0**104


class FloatFormat(NamedTuple):
    exponent_bits: int
    fraction_bits: int
    bias: int
    # Which patterns are no numbers: IEEE's, only all ones, only "negative zero", or none.
    specials: Literal["ieee", "ones", "minus zero", "none"] = "ieee"
    # Without a sign the format has no zero either.
    signed: bool = True
    explicit_one: bool = False

    @property
    def width(self) -> int:
        return self.signed + self.exponent_bits + self.explicit_one + self.fraction_bits

    def _split(self, bits: int) -> tuple[bool, int, int] | float:
        """Sign, significand and power of two; or an infinity or NaN."""
        low = self.fraction_bits + self.explicit_one
        top = (1 << self.exponent_bits) - 1
        negative = bool(bits >> (low + self.exponent_bits))
        exponent, fraction = bits >> low & top, bits & ((1 << self.fraction_bits) - 1)
        if self.explicit_one and exponent and not bits >> self.fraction_bits & 1:
            return math.nan
        if self.specials == "ieee" and exponent == top:
            return math.nan if fraction else -math.inf if negative else math.inf
        if self.specials == "ones" and exponent == top and fraction == (1 << self.fraction_bits) - 1:
            return math.nan
        if self.specials == "minus zero" and negative and not exponent and not fraction:
            return math.nan
        if exponent or not self.signed:
            return negative, fraction | 1 << self.fraction_bits, exponent - self.bias - self.fraction_bits
        return negative, bits & ((1 << low) - 1), 1 - self.bias - self.fraction_bits

    def value(self, bits: int) -> float:
        """The nearest Python float."""
        parts = self._split(bits)
        if isinstance(parts, float):
            return parts
        negative, significand, power = parts
        try:
            magnitude = math.ldexp(significand, power)
        except OverflowError:
            magnitude = math.inf
        return -magnitude if negative else magnitude

    def values(self, numbers: Sequence[int]) -> list[float]:
        if (codes := _STRUCT_CODES.get(self)) is None:
            known = {bits: self.value(bits) for bits in set(numbers)}
            return list(map(known.__getitem__, numbers))
        count = len(numbers)
        return list(struct.unpack(f"<{count}{codes[0]}", struct.pack(f"<{count}{codes[1]}", *numbers)))

    def texts(self, numbers: Sequence[int]) -> list[str]:
        if self not in _STRUCT_CODES:
            return list(map(self.text, numbers))
        found, fraction_bits, frexp = [], self.fraction_bits, math.frexp
        precision, scale = 2 + (fraction_bits + 1) * 59 // 196, 2.0 ** (fraction_bits + 1)
        style, short_scale = f"%.{precision}g", 2.0 ** (precision + 3)
        for bits, value in zip(numbers, self.values(numbers)):
            size, text = abs(value), style % value
            digits = text.lstrip("-0.").replace(".", "")
            # Most weights are too far from any number of six digits to be worth the exact test for that.
            if not ("07" <= digits[6:] < "93" and 1e-3 < size < 1e5):
                text = self.text(bits)
            # Python rounds as `_decimal` does, unless the estimate there cuts off too much or the value is a tie.
            elif digits >= "53" or (size * short_scale).is_integer():
                fraction, exponent = frexp(size)
                exact = _decimal(int(fraction * scale), exponent - fraction_bits - 1, precision)
                text = f"{'-' * (value < 0)}{_with_point(*exact, precision)}"
            found.append(text)
        return found

    def packed(self, decimals: Sequence[str]) -> bytes | None:
        """Their bits in little-endian order; None where that takes `bits` for each."""
        if (codes := _STRUCT_CODES.get(self)) is not None:
            with suppress(OverflowError):
                return struct.pack(f"<{len(decimals)}{codes[0]}", *map(float, decimals))
        return None

    def bits(self, value: float) -> int:
        """The nearest value of this format; ties go to the even one."""
        if self.fraction_bits == 52:
            return int.from_bytes(_pack_double(value), "little")
        if self.fraction_bits == 23 and abs(value) <= _LARGEST_SINGLE:
            return int.from_bytes(_pack_single(value), "little")
        negative = math.copysign(1, value) < 0
        if math.isfinite(value):
            return self.nearest(negative, *abs(value).as_integer_ratio())
        return self._beyond(negative, math.isnan(value))

    def _encode(self, negative: bool, magnitude: int) -> int:
        if self.explicit_one:
            exponent, fraction = divmod(magnitude, 1 << self.fraction_bits)
            magnitude = (exponent << 1 | bool(exponent)) << self.fraction_bits | fraction
        return magnitude | (negative and self.signed) << (self.width - 1)

    def _beyond(self, negative: bool, nan: bool) -> int:
        """What stands for a NaN, or for a number that is too large."""
        if self.specials == "minus zero":
            return self._encode(True, 0)
        if self.specials == "ieee":
            return self._encode(negative, self._largest() + 1 | nan << (self.fraction_bits - 1))
        return self._encode(negative, (1 << self.exponent_bits + self.fraction_bits) - 1)

    def _largest(self) -> int:
        reserved = {"ieee": 1 << self.fraction_bits, "ones": 1}.get(self.specials, 0)
        return (1 << self.exponent_bits + self.fraction_bits) - 1 - reserved

    def nearest(self, negative: bool, numerator: int, denominator: int) -> int:
        magnitude = 0
        if numerator:
            power = numerator.bit_length() - denominator.bit_length()
            power -= numerator << max(0, -power) < denominator << max(0, power)
            exponent = max(power + self.bias, int(self.signed))
            shift = self.fraction_bits + self.bias - exponent
            denominator <<= max(0, -shift)
            significand, rest = divmod(numerator << max(0, shift), denominator)
            significand += 2 * rest + (significand & 1) > denominator
            magnitude = max(0, ((exponent - 1) << self.fraction_bits) + significand)
        if magnitude > self._largest():
            return self._beyond(negative, False)
        return self._encode(negative and (magnitude > 0 or self.specials != "minus zero"), magnitude)

    def text(self, bits: int) -> str:
        """Six digits if they give the bits back, else all digits that matter, else hexadecimal."""
        if self.fraction_bits == 23 and 0 < abs(value := self.value(bits)) < 1e6 and (value * 1024).is_integer():
            # Its decimal is short and exact, and so no rounding can differ.
            if float(short := f"{value:.5e}") == value:
                return f"{short[:-4]}0{short[-4:]}"
        parts = self._split(bits)
        # Decimals are read through f64, so wider values would lose bits.
        if not isinstance(parts, float) and (self.width <= 64 or self.bits(self.value(bits)) == bits):
            negative, significand, power = parts
            sign = "-" * negative
            if not significand:
                return f"{sign}0.000000e+00"
            digits, tens = _decimal(significand, power, 6)
            if self.nearest(negative, int(digits) * 10 ** max(0, tens), 10 ** max(0, -tens)) == bits:
                return f"{sign}{digits[0]}.{digits[1:]:0<6}e{tens + len(digits) - 1:+03}"
            precision = 2 + (self.fraction_bits + 1) * 59 // 196
            if text := _with_point(*_decimal(significand, power, precision), precision):
                return sign + text
        return f"0x{bits:X}"


def _decimal(significand: int, power: int, precision: int) -> tuple[str, int]:
    """Digits and a power of ten. Like MLIR, cut off surplus digits by an estimate and then round half up."""
    zeros = (significand & -significand).bit_length() - 1
    significand, power = significand >> zeros, power + zeros
    number, tens = (significand << power, 0) if power >= 0 else (significand * _power(5, -power), power)
    if (surplus := (number.bit_length() - (precision * 196 + 58) // 59) * 59 // 196) > 0:
        number, tens = number // _power(10, surplus), tens + surplus
    digits = str(number)
    if (extra := len(digits) - precision) > 0:
        tens += extra
        digits = str(int(digits[:precision]) + (digits[precision] >= "5"))
    kept = digits.rstrip("0")
    return kept, tens + len(digits) - len(kept)


def _with_point(digits: str, tens: int, precision: int) -> str | None:
    """None for a whole number that would be written without a decimal point."""
    leading = tens + len(digits) - 1
    if (tens > 3 or leading >= precision) if tens >= 0 else leading < -3:
        return f"{digits[0]}.{digits[1:] or '0'}E{leading:+}"
    if tens >= 0:
        return None
    return f"{digits[:tens]}.{digits[tens:]}" if leading >= 0 else f"0.{'0' * (-leading - 1)}{digits}"


COMMON_FORMATS = {
    "f16": FloatFormat(5, 10, 15),
    "bf16": FloatFormat(8, 7, 127),
    "f32": FloatFormat(8, 23, 127),
    "f64": FloatFormat(11, 52, 1023),
    "f80": FloatFormat(15, 63, 16383, explicit_one=True),
    "f128": FloatFormat(15, 112, 16383),
}
# Of the float, and of an integer of its size.
_STRUCT_CODES = {COMMON_FORMATS["f32"]: "fI", COMMON_FORMATS["f64"]: "dQ"}
FORMATS = COMMON_FORMATS | {
    "tf32": FloatFormat(8, 10, 127),
    "f8E5M2": FloatFormat(5, 2, 15),
    "f8E4M3": FloatFormat(4, 3, 7),
    "f8E3M4": FloatFormat(3, 4, 3),
    "f8E4M3FN": FloatFormat(4, 3, 7, "ones"),
    "f8E5M2FNUZ": FloatFormat(5, 2, 16, "minus zero"),
    "f8E4M3FNUZ": FloatFormat(4, 3, 8, "minus zero"),
    "f8E4M3B11FNUZ": FloatFormat(4, 3, 11, "minus zero"),
    "f8E8M0FNU": FloatFormat(8, 0, 127, "ones", signed=False),
    "f6E2M3FN": FloatFormat(2, 3, 1, "none"),
    "f6E3M2FN": FloatFormat(3, 2, 3, "none"),
    "f4E2M1FN": FloatFormat(2, 1, 1, "none"),
}


class ExactFloat(float):
    """A float that equals only the same bits, so that interning keeps `-0.0` apart from `0.0`."""

    def __eq__(self, other: object) -> bool:
        if isinstance(other, ExactFloat):
            return _pack_double(self) == _pack_double(other)
        return float(self) == other

    def __hash__(self) -> int:
        return 0 if math.isnan(self) else hash(float(self))
