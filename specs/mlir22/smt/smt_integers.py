"""Numbers as bits. A width may be huge, so nothing here makes a number that wide."""

from __future__ import annotations

from opweave import IntegerAttr, IntegerType


def fits_in(number: int, width: int) -> bool:
    """Whether it does as a signed or as an unsigned number."""
    return number.bit_length() <= width if number >= 0 else (~number).bit_length() < width


def as_signed(number: int, width: int) -> int:
    return number - (1 << width) if number > 0 and number.bit_length() == width else number


def literal_number(literal: IntegerAttr) -> int:
    """Its bits are those of a signed number, whatever its type."""
    return as_signed(int(literal.value), literal.type.width if isinstance(literal.type, IntegerType) else 64)


def literal_attribute(number: int) -> IntegerAttr:
    """MLIR gives a literal an unsigned type, with four bits for each decimal digit and room for the sign."""
    magnitude = abs(number)
    digits = magnitude.bit_length() * 3 // 10
    while 10**digits <= magnitude:
        digits += 1
    width = max(4 * digits, magnitude.bit_length() + 1) if number else 64
    return IntegerAttr(number % (1 << width), IntegerType(width, "unsigned"))
