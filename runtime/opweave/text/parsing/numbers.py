"""Number literals, whose meaning depends on a type that comes after them."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from ...builtin.attributes import fit_integer
from ...builtin.types import FloatType
from ...support.errors import Error
from ...support.interned import Type
from ...support.strings import decimal_integer
from .cursor import DIGITS

if TYPE_CHECKING:
    from .cursor import Cursor

_HEXADECIMAL = re.compile(r"-?0x[0-9a-fA-F]+").fullmatch


def take_number(p: Cursor) -> str:
    sign, token = "", p.tokens[p.position]
    if token == "-":
        p.position += 1
        sign, token = token, p.tokens[p.position]
    if token[0] not in DIGITS or ("x" in token and token[1] == "x" and not _HEXADECIMAL(token)):
        raise p.expected("a number")
    p.position += 1
    return sign + token


def integer_value(literal: str, type: Type) -> int:
    if "." in literal:
        raise Error(f"{literal} is a float, which cannot have the type {type}")
    if "x" in literal:
        value = int(literal, 16)
    else:
        value = decimal_integer(literal)
    if not value and literal[0] == "-":
        raise Error("an integer cannot be -0")
    return fit_integer(value, type)


def float_bits(literal: str, type: FloatType) -> int:
    if "." in literal:
        if literal[0] == "-" and not type._format.signed:
            raise Error(f"{type} has no negative numbers")
        # As in MLIR, a decimal is rounded to f64 first.
        return type._format.bits(float(literal))
    if not literal.startswith("0x"):
        raise Error(f"a float has a decimal point, or is its bits in hexadecimal; {literal} is neither")
    if (bits := int(literal, 16)) >> type.width:
        raise Error(f"{literal} has more bits than {type}")
    return bits
