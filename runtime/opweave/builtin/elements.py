"""Attributes that hold the elements of a shaped type."""

from __future__ import annotations

import struct
from collections.abc import Callable, Iterable, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, Self

from ..support.arguments import items, real, require, shown, text, whole, wrong
from ..support.errors import Error
from ..support.interned import Attribute, Type
from ..support.shared_list import SharedList
from ..support.strings import integer_text, is_bare_word, quote, word_or_string
from .attributes import fit_integer, integer_width
from .buffers import as_array, as_buffer
from .types import ComplexType, FloatType, IndexType, IntegerType, RankedTensorType, ShapedType, i1

if TYPE_CHECKING:
    from ..text.printing.text import TextPrinter

_MOST_DECIMAL_ELEMENTS = 100
# Large data that is read from bytecode stays a view of that.
Bytes = bytes | memoryview
_UNSIGNED_CODES = {1: "B", 2: "H", 4: "I", 8: "Q"}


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
    masked = [number & mask for number in numbers]
    if size in _UNSIGNED_CODES:
        return struct.pack(f"<{len(masked)}{_UNSIGNED_CODES[size]}", *masked)
    return b"".join([number.to_bytes(size, "little") for number in masked])


def unpack(data: Bytes, size: int) -> Sequence[int]:
    if size in _UNSIGNED_CODES:
        return struct.unpack(f"<{len(data) // size}{_UNSIGNED_CODES[size]}", data)
    return [int.from_bytes(data[at : at + size], "little") for at in range(0, len(data), size or 1)]


def _flattened(values: Any, type: ShapedType) -> list[Any]:
    """Rows may be nested, down to the rank. Among complex numbers a tuple is a pair, and no row."""
    found = list(items(values, "values"))
    rows = list if isinstance(type.element_type, ComplexType) else (list, tuple)
    for size in type.shape[1:]:
        if not found or not all(isinstance(item, rows) or getattr(item, "ndim", 0) for item in found):
            break
        if any(len(row) != size for row in found) and [len(row) for row in found] != [1]:
            raise wrong("values", f"of the shape of {type}, or flat", values)
        found = [inner for row in found for inner in row]
    return found


def _complex_parts(item: Any) -> Sequence[Any]:
    parts = item if isinstance(item, tuple) else (item.real, item.imag) if hasattr(item, "imag") else ()
    if len(parts) != 2:
        raise wrong("values", "complex numbers, or pairs", item)
    return parts


def stored_data(values: Any, type: Type | None) -> tuple[bytes | tuple[str, ...], ShapedType]:
    """What stands for a sequence, a buffer or one number, with its type."""
    if (buffer := as_buffer(values)) is None and type is None:
        raise wrong("type", "given, unless the values are an array or a buffer", type)
    shaped = require_static(RankedTensorType(buffer.shape, buffer.element_type) if buffer and type is None else type)
    element = shaped.element_type
    if buffer is not None:
        if buffer.shape not in (shaped.shape, (shaped.element_count,), (1,), ()):
            raise wrong("values", f"of the shape of {shaped}, or flat", buffer.shape)
        if (data := buffer.packed(element)) is not None:
            return data, shaped
    given = (
        buffer.flat()
        if buffer
        else [values] if isinstance(values, int | float | complex) else _flattened(values, shaped)
    )
    if len(given) not in (1, shaped.element_count):
        raise Error(f"{shaped} has {shaped.element_count} elements, not {len(given)}")
    if not is_numeric(element):
        if not all(isinstance(item, str) for item in given):
            raise Error(f"elements of the type {element} are strings")
        return tuple([text(item, "values") for item in given]), shaped
    if isinstance(element, ComplexType):
        given = [part for item in given for part in _complex_parts(item)]
    if isinstance(scalar := scalar_of(element), FloatType):
        return pack([scalar._format.bits(real(item, "values")) for item in given], scalar), shaped
    return pack([fit_integer(whole(item, "values"), scalar) for item in given], scalar), shaped


def _named(type: object) -> str:
    return str(type) if isinstance(type, Type) else shown(type)


def require_static(type: Type | None) -> ShapedType:
    if not isinstance(type, ShapedType) or not type.has_static_shape:
        raise Error(f"elements need a shaped type with static sizes, not {_named(type)}")
    return type


def _nested(texts: Sequence[str], shape: Sequence[int | None]) -> str:
    for size in reversed(shape):
        step = size or 1
        texts = [f"[{', '.join(texts[start : start + step])}]" for start in range(0, len(texts), step)]
    return "".join(texts)


class ElementsAttr(Attribute):
    """The base of dense, sparse and resource elements."""

    __slots__ = ()
    TRAITS = frozenset({"typed"})
    type: ShapedType

    def __len__(self) -> int:
        return self.type.element_count

    def _spell(self, p: TextPrinter) -> str:
        return f"{self._spell_untyped(p)} : {p.text[self.type]}"

    def _listed(self, decode: Callable[[], list[Any]]) -> list[Any]:
        if (known := getattr(self, "_values", None)) is None:
            object.__setattr__(self, "_values", known := SharedList(decode()))
        return known.lend()


class DenseElementsAttr(ElementsAttr):
    """`dense<[1, 2]> : tensor<2xi32>`. `data` is little-endian bytes or a tuple of strings; a splat holds one."""

    __slots__ = ("data", "type", "_values")
    PARAMETERS = ("data", "type")
    data: Bytes | tuple[str, ...]

    def __new__(cls, values: Any, type: Type | None = None) -> Self:
        """Takes the elements in row-major order, or one for all. An array or a buffer needs no `type`."""
        return cls._of(*stored_data(values, type))

    @classmethod
    def _of(cls, data: Bytes | tuple[str, ...], type: ShapedType) -> Self:
        size, view = (1, data) if isinstance(data, tuple) else (element_bytes(type.element_type), memoryview(data))
        if len(data) > size and view[size:] == view[:-size]:
            data = data[:size] if isinstance(data, tuple) else bytes(data[:size])
        return cls._intern(data, type)

    def _with_parameters(self, parameters: tuple[Any, ...]) -> Attribute:
        return DenseElementsAttr(self.stored_values, parameters[1])

    @property
    def is_splat(self) -> bool:
        return len(self.data) == (1 if isinstance(self.data, tuple) else element_bytes(self.type.element_type))

    def _decode(self, of_floats: Callable[[FloatType, Sequence[int]], list[Any]]) -> list[Any]:
        """The stored elements; a complex one is a pair."""
        data, element = self.data, self.type.element_type
        if isinstance(data, tuple):
            return list(data)
        scalar = scalar_of(element)
        if not (size := scalar_bytes(scalar)):
            return [(0, 0) if scalar is not element else 0]
        numbers = unpack(data, size)
        width = scalar.width if isinstance(scalar, FloatType) else integer_width(scalar)
        mask = (1 << width) - 1
        if isinstance(scalar, FloatType):
            found = of_floats(scalar, [bits & mask for bits in numbers] if width % 8 else numbers)
        elif scalar is i1:
            found = list(map(bool, numbers))
        else:
            half = 0 if isinstance(scalar, IntegerType) and scalar.is_unsigned else 1 << width - 1
            found = [((bits + half) & mask) - half for bits in numbers]
        return found if scalar is element else list(zip(found[::2], found[1::2]))

    @property
    def stored_values(self) -> list[Any]:
        """Like `values`, but a splat gives its one element once."""
        return self._decode(lambda type, numbers: type._format.values(numbers))

    @property
    def values(self) -> list[Any]:
        """All elements in row-major order."""
        return self._listed(lambda: self.stored_values * (len(self) if self.is_splat else 1))

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        numpy, element = import_module("numpy"), self.type.element_type
        array = None if isinstance(self.data, tuple) else as_array(self.data, element, self.type.shape, self.is_splat)
        if array is None:
            array = self._widened(numpy).reshape(self.type.shape)
        return numpy.array(array, dtype) if copy else numpy.asarray(array, dtype)

    def _widened(self, numpy: Any) -> Any:
        """For elements that numpy lacks: a flat array of wider ones, which hold the same numbers."""
        values, element = self.values, self.type.element_type
        if isinstance(self.data, tuple):
            return numpy.array(values)
        if isinstance(scalar := scalar_of(element), FloatType):
            is_exact = scalar.width <= 64 or DenseElementsAttr(self.stored_values, self.type) is self
        elif scalar is element:
            return numpy.array(values, "int64" if integer_width(scalar) < 64 else object)
        else:
            is_exact = all(abs(part) <= 2**53 for pair in values for part in pair)
        if not is_exact:
            raise Error(f"numpy has no items that hold these elements of {element} exactly")
        if scalar is element:
            return numpy.array(values, "float64")
        return numpy.array([complex(*pair) for pair in values], "complex128")

    def _is_elided(self, p: TextPrinter) -> bool:
        return p.most_elements is not None and len(self) > p.most_elements and not self.is_splat

    def _literal(self, p: TextPrinter, allow_hex: bool = True) -> str:
        data, element = self.data, self.type.element_type
        if isinstance(data, tuple):
            texts = list(map(quote, data))
        elif allow_hex and not self.is_splat and len(self) > _MOST_DECIMAL_ELEMENTS:
            return f'"0x{p.hex(bit_packed(data) if is_bit(element) and p.audience.packs_bits else data)}"'
        else:
            texts = self._decode(lambda type, numbers: type._format.texts(numbers))
            if not isinstance(element, FloatType):
                texts = list(map(_item_text, map(bool, texts) if is_bit(element) else texts))
        return texts[0] if self.is_splat else _nested(texts, self.type.shape)

    def _spell_untyped(self, p: TextPrinter) -> str:
        return _elided(p) if self._is_elided(p) else f"dense<{self._literal(p)}>"


def _item_text(item: Any) -> str:
    if isinstance(item, tuple):
        return f"({_item_text(item[0])},{_item_text(item[1])})"
    return item if isinstance(item, str) else integer_text(item).lower()


def _elided(p: TextPrinter) -> str:
    if p.release.distinct_and_resources:
        return "dense_resource<__elided__>"
    return 'opaque<"elided_large_const", "0xDEADBEEF">'


def is_bit(element: Type) -> bool:
    return isinstance(element, IntegerType) and element.width == 1


def bit_packed(flags: Bytes) -> bytes:
    """Eight to a byte, as MLIR keeps elements of i1."""
    digits = bytes(flags)[::-1].translate(bytes.maketrans(b"\0\1", b"01"))
    return int(digits or b"0", 2).to_bytes((len(flags) + 7) // 8, "little")


def has_byte_bits(data: Bytes, type: ShapedType) -> bool:
    """Whether these are elements of i1 as LLVM keeps them after release 22."""
    is_whole = is_bit(type.element_type) and len(data) == type.element_count > 1
    return is_whole and not bytes(data).translate(None, b"\0\1\xff")


def from_raw(data: Bytes, type: ShapedType) -> DenseElementsAttr:
    """From the bytes that MLIR keeps."""
    count, size = type.element_count, element_bytes(type.element_type)
    if is_bit(type.element_type):
        if data in (b"\0", b"\xff"):
            return DenseElementsAttr._of(b"\1" if data[0] else b"\0", type)
        if has_byte_bits(data, type):
            return DenseElementsAttr._of(bytes(data).replace(b"\xff", b"\1"), type)
        if len(data) == (count + 7) // 8:
            digits = f"{int.from_bytes(data, 'little'):0{8 * len(data)}b}"[::-1][:count]
            return DenseElementsAttr._of(digits.encode().translate(bytes.maketrans(b"01", b"\0\1")), type)
    elif len(data) in (size, size * count):
        return DenseElementsAttr._of(data, type)
    raise Error(f"{len(data)} bytes are neither one element of {type} nor all of them")


class SparseElementsAttr(ElementsAttr):
    """`sparse<[[0, 1]], [5]> : tensor<2x2xi32>`."""

    __slots__ = PARAMETERS = ("indices", "values", "type")
    indices: DenseElementsAttr
    values: DenseElementsAttr

    def __new__(cls, indices: DenseElementsAttr, values: DenseElementsAttr, type: Type) -> Self:
        require(require(indices, DenseElementsAttr, "indices").type.element_type, IntegerType, "indices")
        return cls._intern(indices, require(values, DenseElementsAttr, "values"), require_static(type))

    def _storage(self) -> Attribute | None:
        return self.indices

    def _verify(self) -> None:
        rank, given = self.type.rank, self.indices.type.shape
        if self.values.type.element_type is not self.type.element_type:
            raise Error(f"the values of sparse elements of {self.type} cannot be {self.values.type.element_type}")
        if self.values.type.rank != 1:
            raise Error("the values of sparse elements are a flat list")
        if given != (len(self.values), rank) and (rank != 1 or given != (len(self.values),)):
            raise Error(f"sparse elements of {self.type} need one list of {rank} indices for each value")
        numbers = self.indices.stored_values
        for position, number in enumerate(numbers * rank if self.indices.is_splat else numbers):
            if not 0 <= number < (self.type.shape[position % rank] or 0):
                raise Error(f"the sparse index {number} lies outside {self.type}")

    def _spell_untyped(self, p: TextPrinter) -> str:
        if self.indices._is_elided(p) or self.values._is_elided(p):
            return _elided(p)
        if not len(self.indices):
            return "sparse<>"
        return f"sparse<{self.indices._literal(p, allow_hex=False)}, {self.values._literal(p)}>"


class Resource:
    """A named blob from the end of a file. Its `data` may be missing."""

    __slots__ = ("name", "data", "alignment", "__weakref__")

    def __init__(self, name: str, data: Bytes | None = None, alignment: int = 1) -> None:
        self.name = name
        self.data = data
        self.alignment = alignment

    def hex(self) -> str:
        """As the text has it, with its alignment first."""
        return f"0x{self.alignment.to_bytes(4, 'little').hex().upper()}{(self.data or b'').hex().upper()}"


class DenseResourceElementsAttr(ElementsAttr):
    """`dense_resource<name> : tensor<2xi32>`."""

    __slots__ = ("resource", "type", "_values")
    PARAMETERS = ("resource", "type")
    resource: Resource

    def __new__(cls, resource: Resource, type: Type) -> Self:
        if not isinstance(type, ShapedType):
            raise Error(f"elements need a shaped type, not {_named(type)}")
        if not isinstance(resource, Resource):
            raise wrong("resource", "that of another such attribute; make a new one with `from_values`", resource)
        return cls._intern(resource, type)._require_whole()

    @classmethod
    def from_values(cls, name: str, values: Any, type: Type | None = None) -> Self:
        """With a new resource. It takes what `DenseElementsAttr` does."""
        data, shaped = stored_data(values, type)
        if isinstance(data, tuple):
            raise wrong("type", "one whose elements are numbers", type)
        size = element_bytes(shaped.element_type)
        whole_data = data * shaped.element_count if len(data) == size else data
        return cls(Resource(text(name, "name"), whole_data, min(size & -size, 16) or 1), shaped)

    def _require_whole(self) -> Self:
        """mlir-opt reads a blob of any size, and so do we. Elements of less than a byte may be packed."""
        data, element = self.resource.data, self.type.element_type
        if data is not None and is_numeric(element) and self.type.has_static_shape:
            scalar = scalar_of(element)
            bits = len(self) * (scalar.width if isinstance(scalar, FloatType) else integer_width(scalar))
            size = element_bytes(element) * len(self)
            if len(data) != size and (scalar is not element or len(data) != (bits + 7) // 8):
                raise Error(f"the resource {self.name!r} has {len(data)} bytes, but {self.type} takes {size}")
        return self

    def _with_parameters(self, parameters: tuple[Any, ...]) -> Attribute:
        resource, type = parameters
        if resource.data is None or getattr(type, "element_type", None) is self.type.element_type:
            return DenseResourceElementsAttr(resource, type)
        return self.from_values(resource.name, self.values, type)

    @property
    def name(self) -> str:
        return self.resource.name

    @property
    def data(self) -> memoryview | None:
        """None if the file does not have it."""
        return None if self.resource.data is None else memoryview(self.resource.data)

    def _as_dense(self) -> DenseElementsAttr:
        data, element = self.resource.data, require_static(self.type).element_type
        if data is None or not is_numeric(element) or len(data) != element_bytes(element) * len(self):
            raise Error(f"the resource {self.name!r} does not hold the elements of {self.type}")
        return DenseElementsAttr._make((data, self.type))

    @property
    def values(self) -> list[Any]:
        return self._listed(lambda: self._as_dense().stored_values)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        return self._as_dense().__array__(dtype, copy)

    def _spell_untyped(self, p: TextPrinter) -> str:
        return f"dense_resource<{word_or_string(p.resource_name(self.resource))}>"


class OpaqueElementsAttr(ElementsAttr):
    """`opaque<"dialect", "0x01"> : tensor<1xi8>`, in releases without resources."""

    __slots__ = PARAMETERS = ("dialect", "data", "type")
    dialect: str
    data: bytes

    def __new__(cls, dialect: str, data: bytes, type: Type) -> Self:
        if not is_bare_word(text(dialect, "dialect")):
            raise wrong("dialect", "a name", dialect)
        return cls._intern(dialect, require(data, bytes, "data"), require_static(type))

    def _spell_untyped(self, p: TextPrinter) -> str:
        return f'opaque<{quote(self.dialect)}, "0x{self.data.hex().upper()}">'
