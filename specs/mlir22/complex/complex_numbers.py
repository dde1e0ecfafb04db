"""Constants from Python's complex numbers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from opweave import ComplexType, FloatAttr, FloatType, f64

if TYPE_CHECKING:
    from .complex import ConstantOp, NumberAttr


def number_of(cls: type[NumberAttr], value: complex, element_type: FloatType = f64) -> NumberAttr:
    """The attribute for a Python number."""
    return cls(FloatAttr(value.real, element_type), FloatAttr(value.imag, element_type), ComplexType(element_type))


def constant_of(cls: type[ConstantOp], value: complex, element_type: FloatType = f64) -> ConstantOp:
    """The constant for a Python number."""
    return cls([FloatAttr(value.real, element_type), FloatAttr(value.imag, element_type)])
