"""Builtin types."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any

from ...builtin.affine import AffineBuilder
from ...builtin.attributes import StridedLayoutAttr
from ...builtin.types import (
    ComplexType,
    FloatType,
    FunctionType,
    IntegerType,
    MemRefType,
    RankedTensorType,
    Signedness,
    TupleType,
    UnrankedMemRefType,
    UnrankedTensorType,
    VectorType,
    index,
    none,
)
from ...support.floats import COMMON_FORMATS, FORMATS
from ...support.interned import Attribute, Type
from .cursor import DIGITS
from .symbols import parse_dialect_type

if TYPE_CHECKING:
    from .data import DataParser

_INTEGER = re.compile(r"([su]?)i([0-9]{1,12})").fullmatch
_SIGNEDNESS: dict[str, Signedness] = {"": "signless", "s": "signed", "u": "unsigned"}


def scalar_type(word: str, small_floats: bool = True) -> Type | None:
    if match := _INTEGER(word):
        return IntegerType(int(match[2]), _SIGNEDNESS[match[1]])
    if word in (FORMATS if small_floats else COMMON_FORMATS):
        return FloatType(word)
    return index if word == "index" else none if word == "none" else None


@cache
def scalar(word: str) -> Any:
    """For the names of types in a spec."""
    return scalar_type(word)


def starts_type(token: str) -> bool:
    word = token.partition("<")[0]
    return token[0] in "!(" or word in _BODIES or word in FORMATS or word in ("index", "none") or bool(_INTEGER(word))


def parse_type(p: DataParser) -> Type:
    """A type that is not in the parser's cache."""
    token = p.peek()
    if token[0] == "!":
        return parse_dialect_type(p)
    if token == "(":
        inputs = p.parenthesized_types()
        p.expect("->")
        return FunctionType(inputs, p.wrapped_types())
    keyword, bracket, _ = token.partition("<")
    if keyword in _BODIES:
        body = _BODIES[keyword]
        p.position += 1
        if not bracket:
            return body(p)
        return p.remember(token, p.within(token[len(keyword) :], p.position - 1, len(keyword), body))
    found = scalar_type(token, p.release.small_floats)
    if found is None:
        raise p.expected("a type")
    p.position += 1
    return p.remember(token, found)


def _complex(p: DataParser) -> Type:
    p.expect("<")
    element = p.type()
    p.expect(">")
    return ComplexType(element)


def _tuple(p: DataParser) -> Type:
    p.expect("<")
    return TupleType(p.listed(p.type, ">"))


def _vector(p: DataParser) -> Type:
    p.expect("<")
    sizes: list[int] = []
    scalable: list[bool] = []
    while p.peek()[0] in DIGITS or p.peek() == "[":
        bracketed = p.accept("[")
        sizes.append(p.dimension())
        while bracketed and not p.accept("]"):
            if p.release.scalable_per_dimension:
                raise p.expected("']'")
            p.times()
            sizes.append(p.dimension())
        scalable += [bracketed] * (len(sizes) - len(scalable))
        p.times()
        if bracketed and not p.release.scalable_per_dimension:
            break
    element = p.type()
    p.expect(">")
    return VectorType(sizes, element, scalable)


def _shape_or_unranked(p: DataParser) -> tuple[int | None, ...] | None:
    p.expect("<")
    if p.accept("*"):
        p.times()
        return None
    return p.shape()


def _tensor(p: DataParser) -> Type:
    shape, element = _shape_or_unranked(p), p.type()
    encoding = p.attribute() if shape is not None and p.accept(",") else None
    p.expect(">")
    return UnrankedTensorType(element) if shape is None else RankedTensorType(shape, element, encoding)


def _memref(p: DataParser) -> Type:
    shape, element = _shape_or_unranked(p), p.type()
    layout = space = None
    while p.accept(","):
        part = _stride_map(p) if p.peek() == "offset" and not p.release.strided_attribute else p.attribute()
        if space is not None and space._is_unknown and layout is None and shape is not None:
            layout, space = space, None
        if space is not None:
            raise p.error("the memory space comes last in a memref, and only once", p.position - 1)
        if "memref_layout" not in part.TRAITS:
            space = part
        elif shape is None:
            raise p.error("an unranked memref has no layout", p.position - 1)
        else:
            layout = part
    p.expect(">")
    return UnrankedMemRefType(element, space) if shape is None else MemRefType(shape, element, layout, space)


def _stride(p: DataParser) -> int | None:
    if p.accept("?"):
        return None
    if (number := p.integer(64)) == -(2**63):
        raise p.error("MLIR keeps this number for '?'", p.position - 1)
    return number


def _stride_map(p: DataParser) -> Attribute:
    p.expect("offset")
    p.expect(":")
    offset = None if p.accept("?") else p.dimension()
    for token in (",", "strides", ":", "["):
        p.expect(token)
    strides = p.listed(lambda: None if p.accept("?") else p.dimension(), "]")
    if 0 in strides:
        raise p.error("a stride cannot be 0", p.position - 1)
    return AffineBuilder(p.release.ordered_affine_terms).strided_map(strides, offset)


def parse_strided(p: DataParser) -> Attribute:
    p.expect("<")
    p.expect("[")
    strides, offset = p.listed(lambda: _stride(p), "]"), None
    if not p.accept(","):
        offset = 0
    else:
        p.expect("offset")
        p.expect(":")
        offset = _stride(p)
    p.expect(">")
    return StridedLayoutAttr(strides, offset)


_BODIES: dict[str, Callable[[DataParser], Type]] = {
    "complex": _complex,
    "tuple": _tuple,
    "vector": _vector,
    "tensor": _tensor,
    "memref": _memref,
}
