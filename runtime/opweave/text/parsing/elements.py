"""Dense, sparse and resource elements, and dense arrays."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any

from ...builtin.attributes import DenseArrayAttr
from ...builtin.elements import (
    DenseElementsAttr,
    DenseResourceElementsAttr,
    OpaqueElementsAttr,
    Resource,
    SparseElementsAttr,
    from_raw,
    has_byte_bits,
    is_numeric,
    pack,
    require_static,
    scalar_of,
)
from ...builtin.types import BaseMemRefType, ComplexType, FloatType, IntegerType, RankedTensorType, ShapedType, i64
from ...support.errors import Error
from ...support.interned import Attribute, Type
from ...support.strings import is_bare_word, unquote
from .cursor import DIGITS
from .numbers import float_bits, integer_value, take_number

if TYPE_CHECKING:
    from .data import DataParser

_BRACKETED_ELEMENTS = (*map(IntegerType, (8, 16, 32, 64)), FloatType("f32"), FloatType("f64"))


def hex_bytes(literal: str) -> bytes:
    """`literal` is a token with its quotes. Escapes do not count as digits."""
    try:
        if literal.startswith('"0x') and 2 * len(data := bytes.fromhex(literal[3:-1])) == len(literal) - 4:
            return data
    except ValueError:
        pass
    raise Error("expected a string of 0x and pairs of hexadecimal digits")


_DECIMAL = r"(?:- )?\d++(?:\.[\deE+-]*+)?"
_DECIMALS = rf"(?a){_DECIMAL}(?: , {_DECIMAL})*+"


def _scalar_value(literal: str, scalar: Type) -> int:
    """An integer, or the bits of a float."""
    if literal in ("true", "false"):
        if not isinstance(scalar, IntegerType) or scalar.width != 1:
            raise Error(f"{literal} cannot have the type {scalar}")
        return literal == "true"
    if literal[0] == '"':
        raise Error(f"a string cannot have the type {scalar}")
    return float_bits(literal, scalar) if isinstance(scalar, FloatType) else integer_value(literal, scalar)


def _take_scalar(p: DataParser) -> str:
    token = p.tokens[p.position]
    if token[0] == '"' or token in ("true", "false"):
        p.position += 1
        return token
    return take_number(p)


class _Literal:
    """The elements as they are written. `shape` is None for one that stands for all."""

    def __init__(self, p: DataParser) -> None:
        self.scalars: list[str] = []
        # How many of them are in rows of plain numbers, and have a decimal point.
        self.decimals = 0
        self.pairs = 0
        self.source = p.source
        self.shape = None if p.peek() == ">" else self.read(p) or None

    def read(self, p: DataParser) -> tuple[int, ...]:
        if p.accept("["):
            if count := self.read_decimals(p):
                return (count,)
            p.deeper()
            shapes = p.listed(lambda: self.read(p), "]")
            p.depth -= 1
            if len(set(shapes)) > 1:
                raise p.error("the items of this list differ in shape", p.position - 1)
            return (len(shapes), *(shapes[0] if shapes else ()))
        if p.accept("("):
            self.scalars.append(_take_scalar(p))
            p.expect(",")
            self.scalars.append(_take_scalar(p))
            p.expect(")")
            self.pairs += 1
        else:
            self.scalars.append(_take_scalar(p))
        return ()

    def read_decimals(self, p: DataParser) -> int:
        """The quick way through a row of plain numbers, with its `]`. It reads nothing of any other list."""
        tokens, start = p.tokens, p.position
        if tokens[start][0] not in DIGITS and tokens[start] != "-":
            return 0
        try:
            end = tokens.index("]", start)
        except ValueError:
            return 0
        if not re.fullmatch(_DECIMALS, row := " ".join(tokens[start:end])):
            return 0
        numbers = row.replace("- ", "-").split(" , ")
        self.scalars += numbers
        self.decimals += row.count(".")
        p.position = end + 1
        return len(numbers)

    def attribute(self, type: ShapedType, allow_hex: bool = True) -> DenseElementsAttr:
        element, scalars = type.element_type, self.scalars
        if self.shape is not None and self.shape != type.shape:
            raise Error(f"the elements have the shape {list(self.shape)}, which is not that of {type}")
        if not scalars and type.element_count:
            raise Error(f"{type} has {type.element_count} elements, but none is given")
        if not is_numeric(element):
            if any(scalar[0] != '"' for scalar in scalars) or self.pairs:
                raise Error(f"elements of the type {element} are written as strings")
            return DenseElementsAttr._of(tuple(map(unquote, scalars)), type)
        if allow_hex and self.shape is None and len(scalars) == 1 and scalars[0][0] == '"':
            self.source.has_byte_bits |= has_byte_bits(raw := hex_bytes(scalars[0]), type)
            return from_raw(raw, type)
        if 2 * self.pairs != (len(scalars) if isinstance(element, ComplexType) else 0):
            raise Error("complex elements, and no others, are written as (real, imaginary)")
        scalar = scalar_of(element)
        data = (
            scalar._format.packed(scalars) if isinstance(scalar, FloatType) and self.decimals == len(scalars) else None
        )
        return DenseElementsAttr._of(data or pack([_scalar_value(item, scalar) for item in scalars], scalar), type)


def _trailing_type(p: DataParser, type: Type | None) -> Any:
    p.expect(">")
    if type is not None:
        return type
    p.expect(":")
    return p.type()


def parse_dense(p: DataParser, type: Type | None) -> Attribute:
    start = p.position
    p.expect("<")
    literal = _Literal(p)
    shaped = require_static(_trailing_type(p, type))
    try:
        if isinstance(shaped, BaseMemRefType) and not p.release.elements_of_memrefs:
            raise Error(f"elements have a tensor or vector type, not {shaped}")
        return literal.attribute(shaped)
    except Error as error:
        raise p.error(error.message, start) from None


def parse_sparse(p: DataParser, type: Type | None) -> Attribute:
    p.expect("<")
    indices = _Literal(p)
    if p.peek() != ">" or indices.scalars or indices.shape:
        p.expect(",")
    values = _Literal(p)
    shaped = require_static(_trailing_type(p, type))
    index_shape = indices.shape or (len(indices.scalars), shaped.rank)
    return SparseElementsAttr(
        indices.attribute(RankedTensorType(index_shape, i64), allow_hex=False),
        values.attribute(RankedTensorType(values.shape or index_shape[:1], shaped.element_type)),
        shaped,
    )


def parse_resource(p: DataParser, type: Type | None) -> Attribute:
    p.expect("<")
    name = p.word_or_string()
    shaped = DenseResourceElementsAttr(Resource(name), _trailing_type(p, type)).type
    return DenseResourceElementsAttr._intern(p.resources.setdefault(name, Resource(name)), shaped)


def parse_opaque(p: DataParser, type: Type | None) -> Attribute:
    p.expect("<")
    if not is_bare_word(dialect := p.string()):
        raise p.error(f"{dialect!r} cannot be the name of a dialect", p.position - 1)
    p.expect(",")
    data = hex_bytes(p.string_literal())
    return OpaqueElementsAttr(dialect, data, _trailing_type(p, type))


def parse_dense_array(p: DataParser, _: Type | None) -> Attribute:
    """What follows the word in `array<i32: 1, 2>`."""
    p.expect("<")
    empty = DenseArrayAttr((), p.type())
    if p.accept(">"):
        return empty
    p.expect(":")
    if p.peek() == ">":
        raise p.expected("a number")
    return parse_array_items(p, empty.element_type, ">")


def parse_bracketed_array(p: DataParser) -> Attribute:
    """What follows the colon in `[:i32 1, 2]`. This form drops the signedness of its type."""
    element = p.type()
    if isinstance(element, IntegerType):
        element = IntegerType(element.width)
    if element not in _BRACKETED_ELEMENTS:
        raise Error(f"the items of an array are i8, i16, i32, i64, f32 or f64, not {element}")
    return parse_array_items(p, element, "]")


def parse_array_items(p: DataParser, element: Type, closer: str) -> DenseArrayAttr:
    literals = p.listed(lambda: _take_scalar(p), closer)
    if getattr(element, "width", 0) == 1 and not {"true", "false"}.issuperset(literals):
        raise Error("the items of an array of i1 are true or false")
    return DenseArrayAttr._intern(tuple([_scalar_value(literal, element) for literal in literals]), element)
