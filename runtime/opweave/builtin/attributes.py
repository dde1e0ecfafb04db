"""The builtin attributes, apart from elements, affine maps and locations."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Protocol, Self, SupportsFloat, SupportsIndex, TypeAlias

from ..support import above
from ..support.arguments import items, position_in, real, require, shown, sizes, text, truth, whole, wrong
from ..support.errors import Error
from ..support.interned import Attribute, Type
from ..support.strings import integer_text, quote, symbol_text
from .types import FloatType, IndexType, IntegerType, f64, i1, i64, none

if TYPE_CHECKING:
    from ..text.printing.text import TextPrinter


class _Array(Protocol):
    def __array__(self) -> Any: ...


AttributeLike: TypeAlias = (
    "Attribute | Type | int | float | str | _Array | Sequence[AttributeLike] | Mapping[str, AttributeLike]"
)

_MEMORY_SPACE = frozenset({"memory_space"})
_TYPED = frozenset({"typed"})


def integer_width(type: Type) -> int:
    if isinstance(type, IntegerType):
        return type.width
    if isinstance(type, IndexType):
        return 64
    raise Error(f"an integer cannot have the type {require(type, Type, 'type')}")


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
    raise Error(f"{shown(value)} does not fit in {type}")


def _attribute(item: Any, name: str) -> Attribute:
    try:
        return item if isinstance(item, Attribute) else above.as_attribute(item)
    except Error:
        raise wrong(name, "an attribute, or a plain value that stands for one", item) from None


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

    def __new__(cls, value: SupportsIndex, type: Type = i64) -> IntegerAttr:
        value = fit_integer(value if isinstance(value, int) and value.__class__ is int else whole(value, "value"), type)
        return BoolAttr._intern(bool(value), i1) if type is i1 else IntegerAttr._intern(value, type)

    def _with_parameters(self, parameters: tuple[Any, ...]) -> Attribute:
        return IntegerAttr(*parameters)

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
        return cls._intern(value if type(value) is bool else bool(whole(value, "value")), i1)

    def _spell(self, p: TextPrinter) -> str:
        return "true" if self.value else "false"

    _spell_untyped = _spell


class _Rounded(float):
    """A value that a float cannot hold exactly, such as a NaN's payload. It gives its attribute back."""

    origin: FloatAttr


class FloatAttr(Attribute):
    """`1.5 : f32`. It keeps the exact `bits`; `value` is the nearest Python float."""

    __slots__ = PARAMETERS = ("bits", "type")
    TRAITS = _TYPED
    bits: int
    type: FloatType

    def __new__(cls, value: SupportsFloat, type: Type = f64) -> Self:
        if not isinstance(type, FloatType):
            raise Error(f"a float cannot have the type {require(type, Type, 'type')}")
        if isinstance(value, _Rounded) and value.origin.type is type:
            return cls._intern(value.origin.bits, type)
        return cls._intern(type._format.bits(real(value, "value")), type)

    def _with_parameters(self, parameters: tuple[Any, ...]) -> Attribute:
        return FloatAttr(self.value, parameters[1])

    @classmethod
    def from_bits(cls, bits: int, type: FloatType) -> Self:
        if (bits := whole(bits, "bits", 0)) >> require(type, FloatType, "type").width:
            raise Error(f"{f'0x{bits:X}'[:120]} has more bits than {type}")
        return cls._intern(bits, type)

    @property
    def value(self) -> float:
        number = self.type._format.value(self.bits)
        if number == number and self.type.width <= 64:
            return number
        rounded = _Rounded(number)
        rounded.origin = self
        return rounded

    def _spell(self, p: TextPrinter) -> str:
        return f"{self._spell_untyped(p)} : {self.type.name}"

    def _spell_untyped(self, p: TextPrinter) -> str:
        return self.type._format.text(self.bits)

    def _spell_brief(self, p: TextPrinter) -> str:
        spelled = p.text[self]
        return spelled.removesuffix(" : f64") if "." in spelled else spelled


class StringAttr(Attribute):
    """`"text"`. Bytes that are not UTF-8 appear in `value` as with Python's `surrogateescape`."""

    __slots__ = PARAMETERS = ("value", "type")
    TRAITS = _MEMORY_SPACE | _TYPED
    value: str
    type: Type

    def __new__(cls, value: str, type: Type = none) -> Self:
        return cls._intern(text(value, "value"), type if type is none else require(type, Type, "type"))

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
        return cls._intern(require(value, Type, "value"))

    def _spell(self, p: TextPrinter) -> str:
        return p.text[self.value]


class SymbolRefAttr(Attribute):
    """`@outer::@inner`, as `SymbolRefAttr("outer", "inner")`."""

    __slots__ = PARAMETERS = ("value", "nested")
    value: str
    nested: tuple[str, ...]

    def __new__(cls, root: str, *nested: str) -> Self:
        return cls._intern(text(root, "root"), nested and tuple([text(name, "nested") for name in nested]))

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

    def __new__(cls, value: Iterable[AttributeLike]) -> Self:
        return cls._intern(tuple([_attribute(item, "value") for item in items(value, "value")]))

    def __len__(self) -> int:
        return len(self.value)

    def __iter__(self) -> Iterator[Attribute]:
        return iter(self.value)

    def __getitem__(self, position: int) -> Attribute:
        return self.value[position if isinstance(position, slice) else position_in(len(self), position, "items")]

    def _spell(self, p: TextPrinter) -> str:
        return f"[{', '.join([item._spell_brief(p) for item in self.value])}]"


class DictionaryAttr(Attribute):
    """`{a = 1, b}`: attributes by name, sorted."""

    __slots__ = PARAMETERS = ("entries",)
    TRAITS = _MEMORY_SPACE
    entries: tuple[tuple[str, Attribute], ...]

    def __new__(cls, value: Mapping[str, AttributeLike]) -> Self:
        given = value.items() if hasattr(value, "items") else require(value, Mapping, "value")
        entries = [(text(name, "name"), _attribute(item, name)) for name, item in given]
        if not all(name for name, _ in entries):
            raise wrong("name", "one that is not empty", "")
        return cls._intern(tuple(sorted(entries)))

    @property
    def value(self) -> dict[str, Attribute]:
        return dict(self.entries)

    def get(self, name: str) -> Attribute | None:
        place = bisect_left(self.entries, (text(name, "name"),))
        return self.entries[place][1] if place < len(self.entries) and self.entries[place][0] == name else None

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
        if (found := self.get(name)) is None:
            raise KeyError(name)
        return found

    def _spell(self, p: TextPrinter) -> str:
        return p.dictionary(self.entries)


class DenseArrayAttr(Attribute):
    """`array<i32: 1, 2>`. Floats are held as bits in `raw`, and as numbers in `value`."""

    __slots__ = ("raw", "element_type", "_floats")
    PARAMETERS = ("raw", "element_type")
    raw: tuple[int, ...]
    _floats: tuple[float, ...]
    element_type: IntegerType | FloatType

    def __new__(cls, value: Iterable[Any], element_type: Type = i64) -> Self:
        given = items(value, "value")
        if isinstance(require(element_type, Type, "element_type"), FloatType):
            raw = [getattr(element_type, "_format").bits(real(item, "value")) for item in given]
        elif element_type is i1:
            raw = [truth(item, "value") for item in given]
        else:
            raw = [fit_integer(whole(item, "value"), element_type) for item in given]
        return cls._intern(tuple(raw), element_type)

    def _with_parameters(self, parameters: tuple[Any, ...]) -> Attribute:
        return DenseArrayAttr(self.value, parameters[1])

    def _verify(self) -> None:
        element = self.element_type
        if not isinstance(element, IntegerType | FloatType) or (element.width % 8 and element.width != 1):
            raise Error(f"a dense array holds i1, or integers or floats of whole bytes, not {element}")

    @property
    def value(self) -> tuple[Any, ...]:
        if not isinstance(self.element_type, FloatType):
            return self.raw
        if not hasattr(self, "_floats"):
            object.__setattr__(self, "_floats", tuple(map(self.element_type._format.value, self.raw)))
        return self._floats

    def __len__(self) -> int:
        return len(self.raw)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.value)

    def _items(self) -> str:
        if isinstance(self.element_type, FloatType):
            return ", ".join(map(self.element_type._format.text, self.raw))
        if self.element_type.width == 1:
            return ", ".join(["true" if bit else "false" for bit in self.raw])
        return ", ".join(map(integer_text, self.raw))

    def _spell(self, p: TextPrinter) -> str:
        element, listed = p.text[self.element_type], self._items()
        if p.release.array_keyword:
            return f"array<{element}: {listed}>" if listed else f"array<{element}>"
        return f"[:{element} {listed}]" if listed else f"[:{element}]"


class StridedLayoutAttr(Attribute):
    """`strided<[?, 1], offset: 4>`. A dynamic stride or offset is None."""

    __slots__ = PARAMETERS = ("strides", "offset")
    TRAITS = frozenset({"memref_layout"})
    strides: tuple[int | None, ...]
    offset: int | None

    def __new__(cls, strides: Iterable[int | None], offset: int | None = 0) -> Self:
        return cls._intern(sizes(strides, "strides"), None if offset is None else whole(offset, "offset"))

    def _verify(self) -> None:
        for name, numbers in (("strides", self.strides), ("offset", [self.offset])):
            for number in numbers:
                whole(number or 0, name, 1 - 2**63, 2**63 - 1)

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
        return cls._make((unit if value is None else _attribute(value, "value"),))

    def _is_unique(self) -> bool:
        return True

    def _alias(self) -> str | None:
        return None if self.value is unit else "distinct"

    def _spell(self, p: TextPrinter) -> str:
        return f"distinct[{p.distinct_number(self)}]<{'' if self.value is unit else p.text[self.value]}>"


unit = UnitAttr()
