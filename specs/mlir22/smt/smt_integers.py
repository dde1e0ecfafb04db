"""Numbers as bits. A width may be huge, so nothing here makes a number that wide."""

from __future__ import annotations

from typing import TYPE_CHECKING

from opweave import Error, IntegerAttr, IntegerType, Value
from opweave.arguments import value_of, whole

if TYPE_CHECKING:
    from .smt import BVConstantOp, IntConstantOp, RepeatOp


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


def integer_of(cls: type[IntConstantOp], number: int) -> IntConstantOp:
    """The constant for a number of any size."""
    return cls(literal_attribute(whole(number, "number")))


def bits_of(cls: type[BVConstantOp], number: int, width: int) -> BVConstantOp:
    """The constant that has a signed or an unsigned number as its `width` bits."""
    from .smt import BitVectorAttr, BitVectorType

    type = BitVectorType(width)
    return cls(BitVectorAttr(as_signed(whole(number, "number"), type.width), type))


def repeated(cls: type[RepeatOp], count: int, bits: Value) -> RepeatOp:
    """`count` copies of a bit-vector."""
    from .smt import BitVectorType

    count, bits = whole(count, "count"), value_of(bits, "bits")
    if not isinstance(bits.type, BitVectorType):
        raise Error(f"expected a bit-vector, not {bits.type}")
    return cls(bits, BitVectorType(count * bits.type.width))
