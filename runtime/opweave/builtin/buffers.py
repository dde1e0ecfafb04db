"""Elements to and from numpy arrays and other buffers. numpy is imported only when an array is given or asked for."""

from __future__ import annotations

import struct
import sys
from importlib import import_module
from typing import Any, NamedTuple

from ..support.errors import Error
from ..support.interned import Type
from .types import ComplexType, FloatType, IndexType, IntegerType, f32, f64, i1

_FLOATS = {"f16": "float16", "f32": "float32", "f64": "float64", "bf16": "bfloat16"}
_SMALL_FLOATS = "f8E5M2 f8E4M3 f8E3M4 f8E4M3FN f8E5M2FNUZ f8E4M3FNUZ f8E4M3B11FNUZ f8E8M0FNU f6E2M3FN f6E3M2FN f4E2M1FN"
_FLOATS |= {name: f"float{name[1]}_{name[2:].lower()}" for name in _SMALL_FLOATS.split()}
_NATIVE_FLOATS = ("float16", "float32", "float64", "complex64", "complex128")
_OTHERS: dict[str, Type] = {"bool": i1, "complex64": ComplexType(f32), "complex128": ComplexType(f64)}
_STEMS = {"?": "bool", **dict.fromkeys("efd", "float"), **dict.fromkeys("bhilqn", "int")}
_STEMS |= dict.fromkeys("BHILQN", "uint")


class Buffer(NamedTuple):
    """`source` is an array or a memoryview, and `dtype` numpy's name for its items."""

    source: Any
    dtype: str
    shape: tuple[int, ...]

    @property
    def element_type(self) -> Type:
        for name in (name for name, dtype in _FLOATS.items() if dtype == self.dtype):
            return FloatType(name)
        stem, _, width = self.dtype.partition("int")
        if width:
            return IntegerType(int(width), "unsigned" if stem else "signless")
        if self.dtype not in _OTHERS:
            raise Error(f"no type of MLIR stands for items of {self.dtype}; give the type")
        return _OTHERS[self.dtype]

    def packed(self, element: Type) -> bytes | None:
        """None if its items have to be converted one by one."""
        wanted, source = dtype_name(element), self.source
        is_signless = isinstance(element, IntegerType) and element.is_signless
        is_same = self.dtype == wanted or (is_signless and self.dtype == f"u{wanted}")
        if is_same and wanted == "bool":
            return bytes(source.tobytes()).translate(b"\0" + b"\1" * 255)
        if isinstance(source, memoryview):
            is_little = source.format[0] == "<" or (source.format[0] not in ">!" and sys.byteorder == "little")
            return source.tobytes() if is_same and is_little else None
        if is_same and (width := getattr(element, "width", 8)) < 8:
            # The other bits of each byte may hold anything.
            return bytes(source.tobytes()).translate(bytes([byte % 2**width for byte in range(256)]))
        if is_same:
            return bytes(source.tobytes() if source.dtype.byteorder != ">" else source.byteswap().tobytes())
        kind, numpy = source.dtype.kind, sys.modules["numpy"]
        if wanted in _NATIVE_FLOATS and kind in ("biufc" if "complex" in wanted else "biuf"):
            with numpy.errstate(over="ignore"):
                return bytes(source.astype(numpy.dtype(wanted).newbyteorder("<")).tobytes())
        if not (wanted and "int" in wanted and hasattr(numpy, wanted) and kind in "biu"):
            return None
        narrow = source.astype(numpy.dtype(wanted).newbyteorder("<"))
        return bytes(narrow.tobytes()) if (narrow == source).all() else None

    def flat(self) -> list[Any]:
        if isinstance(self.source, memoryview):
            return [item for (item,) in struct.iter_unpack(self.source.format, self.source.tobytes())]
        return list(self.source.reshape(-1).tolist())


def as_buffer(values: Any) -> Buffer | None:
    if type(values) in (list, tuple):
        return None
    if hasattr(values, "__array__") and not isinstance(values, type):
        if hasattr(values, "mask") and import_module("numpy.ma").is_masked(values):
            raise Error("this array has masked items, which elements cannot hold; give them a value with `filled`")
        array = import_module("numpy").asarray(values)
        return Buffer(array, array.dtype.name, array.shape)
    try:
        view = memoryview(values)
    except TypeError:
        return None
    if (stem := _STEMS.get(view.format.lstrip("@=<>!"))) is None:
        raise Error(f"a buffer of the format {view.format!r} holds no numbers")
    return Buffer(view, stem if stem == "bool" else f"{stem}{8 * view.itemsize}", view.shape or ())


def dtype_name(element: Type) -> str | None:
    """That of the dtype whose items have the same bytes."""
    if isinstance(element, IndexType):
        return "int64"
    if isinstance(element, IntegerType) and element.width in (2, 4, 8, 16, 32, 64):
        return f"{'u' * element.is_unsigned}int{element.width}"
    if isinstance(element, FloatType):
        return _FLOATS.get(element.name)
    return next((name for name, type in _OTHERS.items() if type is element), None)


def as_array(data: Any, element: Type, shape: tuple[Any, ...], is_splat: bool) -> Any:
    """A view that cannot be written to. None if numpy has no such items."""
    if (name := dtype_name(element)) is None:
        return None
    numpy = import_module("numpy")
    if name != "bool" and not hasattr(numpy, name):
        try:
            if not hasattr(import_module("ml_dtypes"), name):
                return None
        except ImportError:
            raise Error(f"an array of {element} needs the package ml_dtypes; install it") from None
    flat = numpy.frombuffer(data, numpy.dtype(name) if sys.byteorder == "little" else numpy.dtype(name).newbyteorder())
    return numpy.broadcast_to(flat[0], shape) if is_splat else flat.reshape(shape)
