"""The builtin types."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal, Self

from ..support import above
from ..support.arguments import items, require, shown, sizes, text, truth, whole
from ..support.errors import Error, WrongArgument
from ..support.floats import FORMATS, FloatFormat
from ..support.interned import Attribute, Type
from ..support.limits import INTEGER_WIDTH

if TYPE_CHECKING:
    from ..text.printing.text import TextPrinter

Shape = tuple[int | None, ...]
Signedness = Literal["signless", "signed", "unsigned"]

_INTEGER_PREFIXES = {"signless": "i", "signed": "si", "unsigned": "ui"}
_SCALAR_TRAITS = frozenset({"memref_element", "vector_element"})
_LONGEST_UNALIASED_TUPLE = 16


def _element(type: Any) -> Any:
    return type if isinstance(type, Type) else require(type, Type, "element_type")


def _may_be(trait: str, item: Type | Attribute) -> bool:
    return trait in item.TRAITS or item._is_unknown


def shape_text(shape: Shape) -> str:
    return "".join(["?x" if size is None else f"{size}x" for size in shape])


class IntegerType(Type):
    """`i32`, `si8` or `ui64`."""

    __slots__ = PARAMETERS = ("width", "signedness")
    TRAITS = _SCALAR_TRAITS
    width: int
    signedness: Signedness

    def __new__(cls, width: int, signedness: Signedness = "signless") -> Self:
        return cls._intern(whole(width, "width"), text(signedness, "signedness"))

    def _verify(self) -> None:
        if not 0 <= self.width <= INTEGER_WIDTH:
            raise Error(f"an integer type has at most {INTEGER_WIDTH} bits")
        if self.signedness not in _INTEGER_PREFIXES:
            raise Error("signedness is 'signless', 'signed' or 'unsigned'")

    @property
    def is_signless(self) -> bool:
        return self.signedness == "signless"

    @property
    def is_signed(self) -> bool:
        return self.signedness == "signed"

    @property
    def is_unsigned(self) -> bool:
        return self.signedness == "unsigned"

    def _spell(self, p: TextPrinter) -> str:
        return str(self)

    def __str__(self) -> str:
        """Without a printer, since it is in the name of most constants."""
        return f"{_INTEGER_PREFIXES[self.signedness]}{self.width}"


class IndexType(Type):
    """`index`."""

    __slots__ = ()
    TRAITS = _SCALAR_TRAITS

    def __new__(cls) -> Self:
        return cls._intern()

    def _spell(self, p: TextPrinter) -> str:
        return "index"


class NoneType(Type):
    """`none`."""

    __slots__ = ()

    def __new__(cls) -> Self:
        return cls._intern()

    def _spell(self, p: TextPrinter) -> str:
        return "none"


class FloatType(Type):
    """A float by its name: `FloatType("f8E4M3FN")`."""

    __slots__ = ("name", "width", "_format")
    PARAMETERS = __slots__
    TRAITS = _SCALAR_TRAITS
    name: str
    width: int
    _format: FloatFormat

    def __new__(cls, name: str) -> Self:
        if text(name, "name") not in FORMATS:
            raise Error(f"{name!r} is no float type; choose from {', '.join(FORMATS)}")
        return cls._intern(str(name), FORMATS[name].width, FORMATS[name])

    def _spell(self, p: TextPrinter) -> str:
        return self.name


class ComplexType(Type):
    """`complex<f32>`."""

    __slots__ = PARAMETERS = ("element_type",)
    TRAITS = frozenset({"memref_element"})
    element_type: IntegerType | FloatType

    def __new__(cls, element_type: Type) -> Self:
        return cls._intern(_element(element_type))

    def _verify(self) -> None:
        if not isinstance(self.element_type, IntegerType | FloatType):
            raise Error(f"a complex number has integer or float parts, not {self.element_type}")

    def _spell(self, p: TextPrinter) -> str:
        return f"complex<{p.text[self.element_type]}>"


class TupleType(Type):
    """`tuple<i32, f32>`."""

    __slots__ = PARAMETERS = ("types",)
    types: tuple[Type, ...]

    def __new__(cls, types: Iterable[Type]) -> Self:
        return cls._intern(items(types, "types", Type))

    def _spell(self, p: TextPrinter) -> str:
        return f"tuple<{p.join(self.types)}>"

    def _alias(self) -> str | None:
        return "tuple" if len(self.types) > _LONGEST_UNALIASED_TUPLE else None


class FunctionType(Type):
    """`(i32, i32) -> f32`."""

    __slots__ = PARAMETERS = ("inputs", "results")
    inputs: tuple[Type, ...]
    results: tuple[Type, ...]

    def __new__(cls, inputs: Iterable[Type], results: Iterable[Type]) -> Self:
        return cls._intern(items(inputs, "inputs", Type), items(results, "results", Type))

    def _spell(self, p: TextPrinter) -> str:
        return f"({p.join(self.inputs)}) -> {p.wrapped(self.results)}"


class ShapedType(Type):
    """A vector, tensor or memref. A dynamic size is None, and an unranked type has no `shape`."""

    __slots__ = ()
    shape: Shape
    element_type: Type

    @property
    def has_rank(self) -> bool:
        return "shape" in self.PARAMETERS

    @property
    def rank(self) -> int:
        return len(self.shape)

    @property
    def has_static_shape(self) -> bool:
        return self.has_rank and None not in self.shape

    @property
    def element_count(self) -> int:
        if not self.has_static_shape:
            raise WrongArgument(f"{self} has no static shape")
        return math.prod([size or 0 for size in self.shape])

    def with_element_type(self, element_type: Type) -> Self:
        changed = dict(zip(self.PARAMETERS, self._parameters()), element_type=_element(element_type))
        return self._intern(*changed.values())

    def _verify_sizes(self, least: int = 0) -> None:
        for size in self.shape if self.has_rank else ():
            if size is not None and not least <= size < 2**63:
                raise Error(f"{shown(size)} cannot be a size of this type")


class VectorType(ShapedType):
    """`vector<2x[4]xf32>`. `scalable` has one flag for each size."""

    __slots__ = PARAMETERS = ("shape", "element_type", "scalable")
    TRAITS = frozenset({"memref_element"})
    scalable: tuple[bool, ...]

    def __new__(cls, shape: Iterable[int], element_type: Type, scalable: Iterable[bool] = ()) -> Self:
        own, flags = sizes(shape, "shape"), items(scalable, "scalable")
        flags = tuple([truth(flag, "scalable") for flag in flags]) if flags else (False,) * len(own)
        return cls._intern(own, _element(element_type), flags)

    @property
    def is_scalable(self) -> bool:
        return True in self.scalable

    def _verify(self) -> None:
        self._verify_sizes(least=1)
        if None in self.shape or len(self.scalable) != len(self.shape):
            raise Error("a vector has static sizes, each either fixed or scalable")
        if not _may_be("vector_element", self.element_type):
            raise Error(f"a vector cannot hold {self.element_type}")

    def _spell(self, p: TextPrinter) -> str:
        if self.is_scalable and not p.release.scalable_per_dimension:
            fixed = self.scalable.index(True)
            head = f"{shape_text(self.shape[:fixed])}[{shape_text(self.shape[fixed:])[:-1]}]x"
        else:
            head = "".join([f"[{n}]x" if scalable else f"{n}x" for n, scalable in zip(self.shape, self.scalable)])
        return f"vector<{head}{p.text[self.element_type]}>"


class TensorType(ShapedType):
    """A ranked or unranked tensor."""

    __slots__ = ()

    def _verify(self) -> None:
        self._verify_sizes()
        if isinstance(self.element_type, NoneType | TupleType | FunctionType | TensorType | BaseMemRefType):
            raise Error(f"a tensor cannot hold {self.element_type}")


class RankedTensorType(TensorType):
    """`tensor<4x?xf32>`."""

    __slots__ = PARAMETERS = ("shape", "element_type", "encoding")
    encoding: Attribute | None

    def __new__(cls, shape: Iterable[int | None], element_type: Type, encoding: Attribute | None = None) -> Self:
        encoding = encoding if encoding is None else require(encoding, Attribute, "encoding")
        return cls._intern(sizes(shape, "shape"), _element(element_type), encoding)

    def _verify(self) -> None:
        super()._verify()
        if self.encoding is not None and "tensor_encoding" in self.encoding.TRAITS:
            getattr(self.encoding, "verify_tensor")(self)

    def _spell(self, p: TextPrinter) -> str:
        head = f"tensor<{shape_text(self.shape)}{p.text[self.element_type]}"
        return f"{head}>" if self.encoding is None else f"{head}, {p.text[self.encoding]}>"


class UnrankedTensorType(TensorType):
    """`tensor<*xf32>`."""

    __slots__ = PARAMETERS = ("element_type",)

    def __new__(cls, element_type: Type) -> Self:
        return cls._intern(_element(element_type))

    def _spell(self, p: TextPrinter) -> str:
        return f"tensor<*x{p.text[self.element_type]}>"


class BaseMemRefType(ShapedType):
    """A ranked or unranked memref. The default memory space, 0, is None."""

    __slots__ = ()
    TRAITS = frozenset({"memref_element"})
    memory_space: Attribute | None

    @staticmethod
    def _normal_space(space: Attribute | int | None) -> Attribute | None:
        if space is None:
            return None
        attribute = space if isinstance(space, Attribute) else above.as_attribute(whole(space, "memory_space"))
        return None if attribute._is_zero() else attribute

    def _storage(self) -> Attribute | None:
        return self.memory_space if isinstance(getattr(self.memory_space, "value", None), int) else None

    def _verify(self) -> None:
        self._verify_sizes()
        if not _may_be("memref_element", self.element_type):
            raise Error(f"a memref cannot hold {self.element_type}")
        if self.memory_space is not None and not _may_be("memory_space", self.memory_space):
            raise Error(f"{self.memory_space} cannot be a memory space")

    def _spell_end(self, p: TextPrinter) -> str:
        return ">" if self.memory_space is None else f", {self.memory_space._spell_brief(p)}>"


class MemRefType(BaseMemRefType):
    """`memref<4x?xf32, strided<[?, 1]>, 3>`. The identity layout is None."""

    __slots__ = PARAMETERS = ("shape", "element_type", "layout", "memory_space")
    layout: Attribute | None

    def __new__(
        cls,
        shape: Iterable[int | None],
        element_type: Type,
        layout: Attribute | None = None,
        memory_space: Attribute | int | None = None,
    ) -> Self:
        own = sizes(shape, "shape")
        if layout is not None:
            if not _may_be("memref_layout", require(layout, Attribute, "layout")):
                raise Error(f"{layout} cannot be the layout of a memref")
            if getattr(layout, "rank", len(own)) != len(own):
                raise Error(f"the layout {layout} does not fit a memref of rank {len(own)}")
            if getattr(layout, "is_identity", False):
                layout = None
        return cls._intern(own, _element(element_type), layout, cls._normal_space(memory_space))

    def _with_parameters(self, parameters: tuple[Any, ...]) -> Self:
        return type(self)(*parameters)

    def _spell(self, p: TextPrinter) -> str:
        head = f"memref<{shape_text(self.shape)}{p.text[self.element_type]}"
        return head + ("" if self.layout is None else f", {p.text[self.layout]}") + self._spell_end(p)


class UnrankedMemRefType(BaseMemRefType):
    """`memref<*xf32>`."""

    __slots__ = PARAMETERS = ("element_type", "memory_space")

    def __new__(cls, element_type: Type, memory_space: Attribute | int | None = None) -> Self:
        return cls._intern(_element(element_type), cls._normal_space(memory_space))

    def _with_parameters(self, parameters: tuple[Any, ...]) -> Self:
        return type(self)(*parameters)

    def _spell(self, p: TextPrinter) -> str:
        return f"memref<*x{p.text[self.element_type]}{self._spell_end(p)}"


i1, i8, i16, i32, i64 = (IntegerType(width) for width in (1, 8, 16, 32, 64))
f16, bf16, f32, f64 = (FloatType(name) for name in ("f16", "bf16", "f32", "f64"))
index = IndexType()
none = NoneType()
