"""Attributes that hold the elements of a shaped type."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Self

from ..support.errors import Error
from ..support.interned import Attribute, Type
from ..support.strings import integer_text, quote, word_or_string
from .attributes import fit_integer, integer_width
from .types import ComplexType, FloatType, IndexType, IntegerType, ShapedType, i1

if TYPE_CHECKING:
    from ..text.printing.text import TextPrinter

_MOST_DECIMAL_ELEMENTS = 100


def is_numeric(element: Type) -> bool:
    return isinstance(element, IntegerType | IndexType | FloatType | ComplexType)


def scalar_of(element: Type) -> Type:
    return element.element_type if isinstance(element, ComplexType) else element


def scalar_bytes(scalar: Type) -> int:
    return ((scalar.width if isinstance(scalar, FloatType) else integer_width(scalar)) + 7) // 8


def element_bytes(element: Type) -> int:
    return scalar_bytes(scalar_of(element)) * (2 if isinstance(element, ComplexType) else 1)


def pack(numbers: Iterable[int], scalar: Type) -> bytes:
    """Integers, or the bits of floats, as little-endian bytes."""
    size = scalar_bytes(scalar)
    mask = (1 << (scalar.width if isinstance(scalar, FloatType) else integer_width(scalar))) - 1
    data = bytearray()
    for number in numbers:
        data += (number & mask).to_bytes(size, "little")
    return bytes(data)


def require_static(type: Type) -> ShapedType:
    if not isinstance(type, ShapedType) or not type.has_static_shape:
        raise Error(f"elements need a shaped type with static sizes, not {type}")
    return type


def _nested(items: Sequence[str], shape: Sequence[int | None]) -> str:
    for size in reversed(shape):
        step = size or 1
        items = [f"[{', '.join(items[start : start + step])}]" for start in range(0, len(items), step)]
    return "".join(items)


class ElementsAttr(Attribute):
    """The base of dense, sparse and resource elements."""

    __slots__ = ()
    TRAITS = frozenset({"typed"})
    type: ShapedType

    def __len__(self) -> int:
        return self.type.element_count

    def _spell(self, p: TextPrinter) -> str:
        return f"{self._spell_untyped(p)} : {p.text[self.type]}"


class DenseElementsAttr(ElementsAttr):
    """`dense<[1, 2]> : tensor<2xi32>`. `data` is little-endian bytes or a tuple of strings; a splat holds one."""

    __slots__ = PARAMETERS = ("data", "type")
    data: bytes | tuple[str, ...]

    def __new__(cls, values: Iterable[Any], type: Type) -> Self:
        """Takes the elements in row-major order, or one for all."""
        shaped, items = require_static(type), list(values)
        if len(items) not in (1, shaped.element_count):
            raise Error(f"{type} has {shaped.element_count} elements, not {len(items)}")
        if not is_numeric(shaped.element_type):
            if not all(isinstance(item, str) for item in items):
                raise Error(f"elements of the type {shaped.element_type} are strings")
            return cls._of(tuple(items), shaped)
        if isinstance(shaped.element_type, ComplexType):
            items = [part for item in items for part in (item if isinstance(item, tuple) else (item.real, item.imag))]
        scalar = scalar_of(shaped.element_type)
        if isinstance(scalar, FloatType):
            return cls._of(pack([scalar._format.bits(float(item)) for item in items], scalar), shaped)
        return cls._of(pack([fit_integer(item, scalar) for item in items], scalar), shaped)

    @classmethod
    def _of(cls, data: bytes | tuple[str, ...], type: ShapedType) -> Self:
        size = element_bytes(type.element_type) if isinstance(data, bytes) else 1
        return cls._intern(
            data[:size] if data[size : 2 * size] == data[:size] and data[size:] == data[:-size] else data, type
        )

    @property
    def is_splat(self) -> bool:
        return len(self.data) == (element_bytes(self.type.element_type) if isinstance(self.data, bytes) else 1)

    def _decode(self, of_float: Callable[[int], Any]) -> list[Any]:
        """The stored elements; a complex one is a pair."""
        data, element = self.data, self.type.element_type
        if not isinstance(data, bytes):
            return list(data)
        scalar = scalar_of(element)
        size = scalar_bytes(scalar)
        items: list[Any] = [int.from_bytes(data[at : at + size], "little") for at in range(0, len(data), size or 1)]
        if not size:
            return [(0, 0) if scalar is not element else 0]
        if isinstance(scalar, FloatType):
            items = [of_float(bits & ((1 << scalar.width) - 1)) for bits in items]
        elif integer_width(scalar) == 1:
            items = [bool(bits) for bits in items]
        else:
            width = integer_width(scalar)
            half = 0 if isinstance(scalar, IntegerType) and scalar.is_unsigned else 1 << width - 1
            items = [((bits + half) & ((1 << width) - 1)) - half for bits in items]
        return items if scalar is element else list(zip(items[::2], items[1::2]))

    @property
    def stored_values(self) -> list[Any]:
        """Like `values`, but a splat gives its one element once."""
        scalar = scalar_of(self.type.element_type)
        return self._decode(scalar._format.value if isinstance(scalar, FloatType) else int)

    @property
    def values(self) -> list[Any]:
        """All elements in row-major order."""
        return self.stored_values * self.type.element_count if self.is_splat else self.stored_values

    def _literal(self, allow_hex: bool = True) -> str:
        data, element = self.data, self.type.element_type
        if allow_hex and isinstance(data, bytes) and not self.is_splat and len(self) > _MOST_DECIMAL_ELEMENTS:
            if element is i1:
                digits = data[::-1].translate(bytes.maketrans(b"\0\1", b"01"))
                data = int(digits, 2).to_bytes((len(data) + 7) // 8, "little")
            return f'"0x{data.hex().upper()}"'
        scalar = scalar_of(element)
        items = self._decode(scalar._format.text if isinstance(scalar, FloatType) else str)

        def spell(item: Any) -> str:
            if isinstance(item, tuple):
                return f"({spell(item[0])},{spell(item[1])})"
            return item if isinstance(item, str) else integer_text(item).lower()

        texts = [spell(item) if isinstance(data, bytes) else quote(item) for item in items]
        return texts[0] if self.is_splat else _nested(texts, self.type.shape)

    def _spell_untyped(self, p: TextPrinter) -> str:
        return f"dense<{self._literal()}>"


class SparseElementsAttr(ElementsAttr):
    """`sparse<[[0, 1]], [5]> : tensor<2x2xi32>`."""

    __slots__ = PARAMETERS = ("indices", "values", "type")
    indices: DenseElementsAttr
    values: DenseElementsAttr

    def __new__(cls, indices: DenseElementsAttr, values: DenseElementsAttr, type: Type) -> Self:
        return cls._intern(indices, values, require_static(type))

    def _verify(self) -> None:
        rank, given = self.type.rank, self.indices.type.shape
        if self.values.type.rank != 1:
            raise Error("the values of sparse elements are a flat list")
        if given != (len(self.values), rank) and (rank != 1 or given != (len(self.values),)):
            raise Error(f"sparse elements of {self.type} need one list of {rank} indices for each value")
        numbers = self.indices.stored_values
        for position, number in enumerate(numbers * rank if self.indices.is_splat else numbers):
            if not 0 <= number < (self.type.shape[position % rank] or 0):
                raise Error(f"the sparse index {number} lies outside {self.type}")

    def _spell_untyped(self, p: TextPrinter) -> str:
        if not len(self.indices):
            return "sparse<>"
        return f"sparse<{self.indices._literal(allow_hex=False)}, {self.values._literal()}>"


class Resource:
    """A named blob from the end of a file. `data` starts with its alignment in four bytes, and may be missing."""

    __slots__ = ("name", "data")

    def __init__(self, name: str, data: bytes | None = None) -> None:
        self.name = name
        self.data = data


class DenseResourceElementsAttr(ElementsAttr):
    """`dense_resource<name> : tensor<2xi32>`."""

    __slots__ = PARAMETERS = ("resource", "type")
    resource: Resource

    def __new__(cls, resource: Resource, type: Type) -> Self:
        if not isinstance(type, ShapedType):
            raise Error(f"elements need a shaped type, not {type}")
        return cls._intern(resource, type)

    def _spell_untyped(self, p: TextPrinter) -> str:
        return f"dense_resource<{word_or_string(p.resource_name(self.resource))}>"


class OpaqueElementsAttr(ElementsAttr):
    """`opaque<"dialect", "0x01"> : tensor<1xi8>`, in releases without resources."""

    __slots__ = PARAMETERS = ("dialect", "data", "type")
    dialect: str
    data: bytes

    def __new__(cls, dialect: str, data: bytes, type: Type) -> Self:
        return cls._intern(dialect, data, require_static(type))

    def _spell_untyped(self, p: TextPrinter) -> str:
        return f'opaque<{quote(self.dialect)}, "0x{self.data.hex().upper()}">'
