"""The builtin attributes, apart from elements, affine maps and locations."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Self, TypeAlias

from ..support.errors import Error
from ..support.interned import Attribute, Type
from ..support.strings import integer_text, quote, symbol_text
from .types import FloatType, IndexType, IntegerType, f64, i1, i64, none

if TYPE_CHECKING:
    from ..text.printing.text import TextPrinter

AttributeLike: TypeAlias = (
    "Attribute | Type | int | float | str | Sequence[AttributeLike] | Mapping[str, AttributeLike]"
)

_MEMORY_SPACE = frozenset({"memory_space"})
_TYPED = frozenset({"typed"})


def integer_width(type: Type) -> int:
    if isinstance(type, IntegerType):
        return type.width
    if isinstance(type, IndexType):
        return 64
    raise Error(f"an integer cannot have the type {type}")


def fit_integer(value: int, type: Type) -> int:
    """The number as `type` reads it. A signless type takes the unsigned range too, and reads as signed."""
    width = integer_width(type)
    signedness = type.signedness if isinstance(type, IntegerType) else "signed"
    if value < 0:
        if signedness != "unsigned" and (~value).bit_length() < width:
            return value
    elif value.bit_length() < width or not value:
        return value
    elif value.bit_length() == width and signedness != "signed":
        return value if signedness == "unsigned" else value - (1 << width)
    raise Error(f"{integer_text(value)} does not fit in {type}")


def _require_attributes(items: Iterable[object]) -> None:
    for item in items:
        if not isinstance(item, Attribute):
            raise Error(f"expected an attribute, not {item!r}")


class UnitAttr(Attribute):
    """An attribute whose presence is all that it says."""

    __slots__ = ()

    def __new__(cls) -> Self:
        return cls._intern()

    def _spell(self, p: TextPrinter) -> str:
        return "unit"


class IntegerAttr(Attribute):
    """`4 : i32`. With the type `i1` it is a `BoolAttr`."""

    __slots__ = PARAMETERS = ("value", "type")
    TRAITS = _MEMORY_SPACE | _TYPED
    value: int
    type: Type

    def __new__(cls, value: int, type: Type = i64) -> IntegerAttr:
        if not isinstance(value, int):
            raise Error(f"expected an integer, not {value!r}")
        value = fit_integer(int(value), type)
        return BoolAttr(bool(value)) if type is i1 else IntegerAttr._intern(value, type)

    def _is_zero(self) -> bool:
        return not self.value

    def _spell(self, p: TextPrinter) -> str:
        return f"{integer_text(self.value)} : {p.text[self.type]}"

    def _spell_untyped(self, p: TextPrinter) -> str:
        return integer_text(self.value)

    def _spell_brief(self, p: TextPrinter) -> str:
        return self._spell_untyped(p) if self.type is i64 else p.text[self]


class BoolAttr(IntegerAttr):
    """`true` or `false`."""

    __slots__ = ()
    value: bool

    def __new__(cls, value: bool) -> Self:
        return cls._intern(bool(value), i1)

    def _spell(self, p: TextPrinter) -> str:
        return "true" if self.value else "false"

    _spell_untyped = _spell


class FloatAttr(Attribute):
    """`1.5 : f32`. It keeps the exact `bits`; `value` is the nearest Python float."""

    __slots__ = PARAMETERS = ("bits", "type")
    TRAITS = _TYPED
    bits: int
    type: FloatType

    def __new__(cls, value: float, type: Type = f64) -> Self:
        if not isinstance(type, FloatType):
            raise Error(f"a float cannot have the type {type}")
        return cls._intern(type._format.bits(float(value)), type)

    @classmethod
    def from_bits(cls, bits: int, type: FloatType) -> Self:
        if bits >> type.width:
            raise Error(f"0x{bits:X} has more bits than {type}")
        return cls._intern(bits, type)

    @property
    def value(self) -> float:
        return self.type._format.value(self.bits)

    def _spell(self, p: TextPrinter) -> str:
        return f"{self._spell_untyped(p)} : {self.type.name}"

    def _spell_untyped(self, p: TextPrinter) -> str:
        return self.type._format.text(self.bits)

    def _spell_brief(self, p: TextPrinter) -> str:
        text = p.text[self]
        return text.removesuffix(" : f64") if "." in text else text


class StringAttr(Attribute):
    """`"text"`. Bytes that are not UTF-8 appear in `value` as with Python's `surrogateescape`."""

    __slots__ = PARAMETERS = ("value", "type")
    TRAITS = _MEMORY_SPACE | _TYPED
    value: str
    type: Type

    def __new__(cls, value: str, type: Type = none) -> Self:
        if not isinstance(value, str):
            raise Error(f"expected a string, not {value!r}")
        return cls._intern(value, type)

    def _as_name(self) -> str:
        return self.value

    def _spell(self, p: TextPrinter) -> str:
        return quote(self.value) + p.type_suffix(self.type)

    def _spell_untyped(self, p: TextPrinter) -> str:
        return quote(self.value)


class TypeAttr(Attribute):
    """A type as an attribute."""

    __slots__ = PARAMETERS = ("value",)
    value: Type

    def __new__(cls, value: Type) -> Self:
        if not isinstance(value, Type):
            raise Error(f"expected a type, not {value!r}")
        return cls._intern(value)

    def _spell(self, p: TextPrinter) -> str:
        return p.text[self.value]


class SymbolRefAttr(Attribute):
    """`@outer::@inner`, as `SymbolRefAttr("outer", "inner")`."""

    __slots__ = PARAMETERS = ("value", "nested")
    value: str
    nested: tuple[str, ...]

    def __new__(cls, root: str, *nested: str) -> Self:
        return cls._intern(root, nested)

    @property
    def root(self) -> str:
        return self.value

    @property
    def leaf(self) -> str:
        return self.nested[-1] if self.nested else self.value

    def _spell(self, p: TextPrinter) -> str:
        return "::".join([symbol_text(name) for name in (self.value, *self.nested)])


class ArrayAttr(Attribute):
    """`[1, "a"]`: a sequence of attributes."""

    __slots__ = PARAMETERS = ("value",)
    value: tuple[Attribute, ...]

    def __new__(cls, value: Iterable[Attribute]) -> Self:
        return cls._intern(tuple(value))

    def _verify(self) -> None:
        _require_attributes(self.value)

    def __len__(self) -> int:
        return len(self.value)

    def __iter__(self) -> Iterator[Attribute]:
        return iter(self.value)

    def __getitem__(self, position: int) -> Attribute:
        return self.value[position]

    def _spell(self, p: TextPrinter) -> str:
        return f"[{', '.join([item._spell_brief(p) for item in self.value])}]"


class DictionaryAttr(Attribute):
    """`{a = 1, b}`: attributes by name, sorted."""

    __slots__ = PARAMETERS = ("entries",)
    TRAITS = _MEMORY_SPACE
    entries: tuple[tuple[str, Attribute], ...]

    def __new__(cls, value: Mapping[str, Attribute]) -> Self:
        return cls._intern(tuple(sorted(value.items())))

    def _verify(self) -> None:
        _require_attributes(self.values())

    @property
    def value(self) -> dict[str, Attribute]:
        return dict(self.entries)

    def get(self, name: str) -> Attribute | None:
        return self.value.get(name)

    def keys(self) -> list[str]:
        return [name for name, _ in self.entries]

    def values(self) -> list[Attribute]:
        return [value for _, value in self.entries]

    def items(self) -> tuple[tuple[str, Attribute], ...]:
        return self.entries

    def __len__(self) -> int:
        return len(self.entries)

    def __iter__(self) -> Iterator[str]:
        return iter(self.keys())

    def __getitem__(self, name: str) -> Attribute:
        return self.value[name]

    def _spell(self, p: TextPrinter) -> str:
        return p.dictionary(self.entries)


class DenseArrayAttr(Attribute):
    """`array<i32: 1, 2>`. Floats are held as bits in `raw`, and as numbers in `value`."""

    __slots__ = PARAMETERS = ("raw", "element_type")
    raw: tuple[int, ...]
    element_type: IntegerType | FloatType

    def __new__(cls, value: Iterable[Any], element_type: Type = i64) -> Self:
        if isinstance(element_type, FloatType):
            return cls._intern(tuple([element_type._format.bits(float(item)) for item in value]), element_type)
        if element_type is i1:
            return cls._intern(tuple([bool(item) for item in value]), i1)
        return cls._intern(tuple([fit_integer(int(item), element_type) for item in value]), element_type)

    def _verify(self) -> None:
        element = self.element_type
        if not isinstance(element, IntegerType | FloatType) or (element.width % 8 and element is not i1):
            raise Error(f"a dense array holds i1, or integers or floats of whole bytes, not {element}")

    @property
    def value(self) -> tuple[Any, ...]:
        if isinstance(self.element_type, FloatType):
            return tuple(map(self.element_type._format.value, self.raw))
        return self.raw

    def __len__(self) -> int:
        return len(self.raw)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.value)

    def _items(self) -> str:
        if isinstance(self.element_type, FloatType):
            return ", ".join(map(self.element_type._format.text, self.raw))
        return ", ".join(map(integer_text, self.raw)).lower()

    def _spell(self, p: TextPrinter) -> str:
        element, items = p.text[self.element_type], self._items()
        if p.release.array_keyword:
            return f"array<{element}: {items}>" if items else f"array<{element}>"
        return f"[:{element} {items}]" if items else f"[:{element}]"


class StridedLayoutAttr(Attribute):
    """`strided<[?, 1], offset: 4>`. A dynamic stride or offset is None."""

    __slots__ = PARAMETERS = ("strides", "offset")
    TRAITS = frozenset({"memref_layout"})
    strides: tuple[int | None, ...]
    offset: int | None

    def __new__(cls, strides: Iterable[int | None], offset: int | None = 0) -> Self:
        return cls._intern(tuple(strides), offset)

    @property
    def rank(self) -> int:
        return len(self.strides)

    def _spell(self, p: TextPrinter) -> str:
        offset, *strides = ["?" if number is None else str(number) for number in (self.offset, *self.strides)]
        return f"strided<[{', '.join(strides)}]{'' if self.offset == 0 else ', offset: ' + offset}>"


class DistinctAttr(Attribute):
    """`distinct[0]<value>`: each one differs from every other."""

    __slots__ = PARAMETERS = ("value",)
    value: Attribute

    def __new__(cls, value: Attribute | None = None) -> Self:
        return cls._make((unit if value is None else value,))

    def _alias(self) -> str | None:
        return None if self.value is unit else "distinct"

    def _spell(self, p: TextPrinter) -> str:
        return f"distinct[{p.distinct_number(self)}]<{'' if self.value is unit else p.text[self.value]}>"


class OpaqueAttr(Attribute):
    """An attribute of an unregistered dialect, kept as text."""

    __slots__ = PARAMETERS = ("dialect", "body", "type")
    TRAITS = _TYPED
    dialect: str
    body: str
    type: Type

    def __new__(cls, dialect: str, body: str, type: Type = none) -> Self:
        return cls._intern(dialect, body, type)

    def _spell(self, p: TextPrinter) -> str:
        return self._spell_untyped(p) + p.type_suffix(self.type)

    def _spell_untyped(self, p: TextPrinter) -> str:
        return p.qualified("#", self.dialect, self.body)


unit = UnitAttr()
