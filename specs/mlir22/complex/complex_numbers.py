"""Constants from Python's complex numbers."""

from __future__ import annotations

from numbers import Complex
from typing import TYPE_CHECKING

from opweave import ComplexType, FloatAttr, FloatType, f64
from opweave.arguments import require

if TYPE_CHECKING:
    from .complex import ConstantOp, NumberAttr


def _parts(value: complex, element_type: FloatType) -> list[FloatAttr]:
    number = require(value, Complex, "value")
    return [FloatAttr(number.real, element_type), FloatAttr(number.imag, element_type)]


def number_of(cls: type[NumberAttr], value: complex, element_type: FloatType = f64) -> NumberAttr:
    """The attribute for a Python number."""
    real, imaginary = _parts(value, element_type)
    return cls(real, imaginary, ComplexType(element_type))


def constant_of(cls: type[ConstantOp], value: complex, element_type: FloatType = f64) -> ConstantOp:
    """The constant for a Python number."""
    return cls(_parts(value, element_type))
