"""The encodings of builtin types and attributes. Those that have none here are kept as text."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ..builtin import attributes as attrs
from ..builtin import elements, locations, types
from ..builtin.affine import AffineBuilder, AffineExpr, AffineMapAttr, IntegerSetAttr
from ..ir.location import UnknownLoc, unknown
from ..support.interned import Attribute, Interned, Type
from .wire import Damaged

if TYPE_CHECKING:
    from .decoder import Decoder
    from .encoder import Encoder

FILE_LOCATION, DISTINCT = 11, 21
_DYNAMIC = -(2**63)
_SIGNEDNESS: tuple[types.Signedness, ...] = ("signless", "signed", "unsigned")
_AFFINE_OPERATORS = ("+", "*", "mod", "floordiv", "ceildiv")
_FLOAT_CODES = {"bf16": 3, "f16": 4, "f32": 5, "f64": 6, "f80": 7, "f128": 8}
# MLIR 22 has these as text. Later releases, such as that in jaxlib, number them from 21 on.
_LATER_FLOATS = "tf32 f8E5M2 f8E4M3 f8E4M3FN f8E5M2FNUZ f8E4M3FNUZ f8E4M3B11FNUZ f8E3M4".split()
_LATER_FLOATS += "f4E2M1FN f6E2M3FN f6E3M2FN f8E8M0FNU".split()


def _name(r: Decoder) -> str:
    name: str = r.attribute_of(attrs.StringAttr).value
    return name


def _width(type: Any) -> int:
    return type.width if isinstance(type, types.FloatType) else attrs.integer_width(type)


def _number(bits: int, type: Type) -> int:
    width = attrs.integer_width(type)
    return bits if getattr(type, "is_unsigned", False) or not width else bits - ((bits >> width - 1) << width)


def _integer(r: Decoder) -> Attribute:
    type = r.type()
    return attrs.IntegerAttr(_number(r.bits(_width(type)), type), type)


def _float(r: Decoder) -> Attribute:
    type = r.type()
    return attrs.FloatAttr.from_bits(r.bits(_width(type)), type)


def _dictionary(r: Decoder) -> Attribute:
    pairs = r.list(lambda: (_name(r), r.attribute()))
    if len(entries := dict(pairs)) != len(pairs):
        raise Damaged("a dictionary has a name twice")
    return attrs.DictionaryAttr(entries)


def _range(r: Decoder) -> Attribute:
    file, numbers = _name(r), r.list(r.varint)
    line, column, *end = [*numbers, 0, 0][: max(2, len(numbers))]
    return locations.FileLoc(file, line, column, ([line, *end][-2], end[-1]) if end else None)


def _resource(r: Decoder) -> Attribute:
    if not isinstance(type := r.type(), types.ShapedType):
        raise Damaged(f"a resource has the type {type}")
    return elements.DenseResourceElementsAttr._intern(r.file.resources[r.varint()], type)


def _dense_array(r: Decoder) -> Attribute:
    type, count, data = attrs.DenseArrayAttr((), r.type()).element_type, r.varint(), r.blob()
    if len(data) != count * (size := elements.scalar_bytes(type)) or (count and not size):
        raise Damaged(f"{len(data)} bytes are not {count} items of {type}")
    raw = elements.unpack(data, size)
    if type.width == 1 or isinstance(type, types.FloatType):
        return attrs.DenseArrayAttr._intern(tuple(map(bool, raw) if type.width == 1 else raw), type)
    return attrs.DenseArrayAttr._intern(tuple([_number(bits, type) for bits in raw]), type)


def _dense(r: Decoder) -> Attribute:
    type = elements.require_static(r.type())
    return elements.from_raw(r.blob(), type)


def _strings(r: Decoder) -> Attribute:
    type = elements.require_static(r.type())
    return elements.DenseElementsAttr([r.string() for _ in range(1 if r.varint() else type.element_count)], type)


def _sparse(r: Decoder) -> Attribute:
    type = r.type()
    return elements.SparseElementsAttr(r.attribute(), r.attribute(), type)


def _affine_expr(r: Decoder) -> AffineExpr:
    code = r.varint()
    if code < 3:
        return AffineExpr.constant(r.signed()) if code == 2 else (AffineExpr.dim, AffineExpr.symbol)[code](r.varint())
    return AffineBuilder(True).binary(_AFFINE_OPERATORS[code - 3], _affine_expr(r), _affine_expr(r))


def _affine_map(r: Decoder) -> Attribute:
    """The identity, a permutation, a selection of dimensions, or any other."""
    dims, form = divmod(r.varint(), 4)
    if dims > r.file.most_parts:
        raise Damaged(f"an affine map has {dims} dimensions")
    if form == 3:
        return AffineMapAttr(dims, r.varint(), r.list(lambda: _affine_expr(r)))
    picked = range(dims) if form == 0 else r.numbers(dims if form == 1 else r.count())
    return AffineMapAttr(dims, 0, list(map(AffineExpr.dim, picked)))


def _integer_set(r: Decoder) -> Attribute:
    dims, symbols, sides = r.varint(), r.varint(), r.list(lambda: _affine_expr(r))
    return IntegerSetAttr(dims, symbols, [(side, r.boolean()) for side in sides])


def _strided(r: Decoder) -> Attribute:
    offset = r.signed()
    return attrs.StridedLayoutAttr(_shape(r), None if offset == _DYNAMIC else offset)


ATTRIBUTE_READERS: tuple[Callable[[Decoder], Attribute], ...] = (
    lambda r: attrs.ArrayAttr._intern(tuple(r.list(r.attribute))),
    _dictionary,
    lambda r: attrs.StringAttr(r.string()),
    lambda r: attrs.StringAttr(r.string(), r.type()),
    lambda r: attrs.SymbolRefAttr(_name(r)),
    lambda r: attrs.SymbolRefAttr(_name(r), *r.list(lambda: r.attribute_of(attrs.SymbolRefAttr).value)),
    lambda r: attrs.TypeAttr(r.type()),
    lambda r: attrs.unit,
    _integer,
    _float,
    lambda r: locations.CallSiteLoc(r.attribute(), r.attribute()),
    lambda r: locations.FileLoc(_name(r), r.varint(), r.varint()),
    lambda r: locations.FusedLoc(r.list(r.attribute)),
    lambda r: locations.FusedLoc(r.list(r.attribute), r.attribute()),
    lambda r: locations.NameLoc(_name(r), r.attribute()),
    lambda r: unknown,
    _resource,
    _dense_array,
    _dense,
    _strings,
    _sparse,
    lambda r: attrs.DistinctAttr(r.attribute()),
    _range,
    # MLIR 22 has these as text.
    _affine_map,
    _integer_set,
    _strided,
)


def _shape(r: Decoder) -> list[Any]:
    return [None if size == _DYNAMIC else size for size in r.list(r.signed)]


def _integer_type(r: Decoder) -> Type:
    number = r.varint()
    return types.IntegerType(number >> 2, _SIGNEDNESS[number & 3])


def _float_type(name: str) -> Callable[[Decoder], Type]:
    return lambda r: types.FloatType(name)


# Arguments are read from left to right, so a part that comes first in the file is named first.
TYPE_READERS: tuple[Callable[[Decoder], Type], ...] = (
    _integer_type,
    lambda r: types.index,
    lambda r: types.FunctionType(r.list(r.type), r.list(r.type)),
    *map(_float_type, _FLOAT_CODES),
    lambda r: types.ComplexType(r.type()),
    lambda r: types.MemRefType(_shape(r), r.type(), r.attribute()),
    lambda r: types.MemRefType(
        memory_space=r.attribute(), shape=_shape(r), element_type=r.type(), layout=r.attribute()
    ),
    lambda r: types.none,
    lambda r: types.RankedTensorType(_shape(r), r.type()),
    lambda r: types.RankedTensorType(encoding=r.attribute(), shape=_shape(r), element_type=r.type()),
    lambda r: types.TupleType(r.list(r.type)),
    lambda r: types.UnrankedMemRefType(r.type()),
    lambda r: types.UnrankedMemRefType(memory_space=r.attribute(), element_type=r.type()),
    lambda r: types.UnrankedTensorType(r.type()),
    lambda r: types.VectorType(_shape(r), r.type()),
    lambda r: types.VectorType(scalable=r.list(r.boolean), shape=_shape(r), element_type=r.type()),
    *map(_float_type, _LATER_FLOATS),
)


def _start(w: Encoder, code: int, *parts: Interned | str | None) -> None:
    """A text stands for its attribute, and None for nothing."""
    w.varint(code)
    for part in (part for part in parts if part is not None):
        w.reference(attrs.StringAttr(part) if isinstance(part, str) else part)


def write_attribute(w: Encoder, item: Interned) -> bool:
    match item:
        case locations.FileLoc():
            _start(w, FILE_LOCATION if item.end is None else 22, item.file)
            for number in (item.line, item.column) if item.end is None else (4, item.line, item.column, *item.end):
                w.varint(number)
        case attrs.StringAttr():
            _start(w, 2 if item.type is types.none else 3)
            w.string(item.value)
            if item.type is not types.none:
                w.reference(item.type)
        case attrs.IntegerAttr() | attrs.FloatAttr():
            _start(w, 9 if isinstance(item, attrs.FloatAttr) else 8, item.type)
            w.bits(item.bits if isinstance(item, attrs.FloatAttr) else item.value, _width(item.type))
        case attrs.ArrayAttr():
            _start(w, 0)
            w.list(item.value, w.reference)
        case attrs.DictionaryAttr():
            _start(w, 1)
            w.varint(len(item))
            for name, value in item.entries:
                w.reference(attrs.StringAttr(name))
                w.reference(value)
        case attrs.SymbolRefAttr():
            _start(w, 5 if item.nested else 4, item.value)
            if item.nested:
                w.list(list(map(attrs.SymbolRefAttr, item.nested)), w.reference)
        case attrs.TypeAttr():
            _start(w, 6, item.value)
        case attrs.UnitAttr() | UnknownLoc():
            _start(w, 7 if item is attrs.unit else 15)
        case locations.CallSiteLoc():
            _start(w, 10, item.callee, item.caller)
        case locations.NameLoc():
            _start(w, 14, item.name, item.child or unknown)
        case locations.FusedLoc():
            _start(w, 12 if item.metadata is None else 13)
            w.list(item.locations, w.reference)
            if item.metadata is not None:
                w.reference(item.metadata)
        case attrs.DenseArrayAttr():
            _start(w, 17, item.element_type)
            w.varint(len(item))
            w.blob(elements.pack(item.raw, item.element_type))
        case _:
            return _write_elements(w, item)
    return True


def _write_elements(w: Encoder, item: Interned) -> bool:
    match item:
        case elements.DenseResourceElementsAttr():
            _start(w, 16, item.type)
            w.varint(w.tables.resource(item.resource))
        case elements.SparseElementsAttr():
            _start(w, 20, item.type, item.indices, item.values)
        case elements.DenseElementsAttr(data=tuple() as strings):
            _start(w, 19, item.type)
            w.varint(item.is_splat)
            for string in strings:
                w.string(string)
        case elements.DenseElementsAttr(data=bytes() | memoryview() as data):
            _start(w, 18, item.type)
            if elements.is_bit(item.type.element_type):
                data = bytes([0xFF * data[0]]) if item.is_splat else elements.bit_packed(data)
            w.blob(data)
        case _:
            return False
    return True


def _write_shaped(w: Encoder, type: types.ShapedType) -> None:
    if type.has_rank:
        w.list([_DYNAMIC if size is None else size for size in type.shape], w.signed)
    w.reference(type.element_type)


def write_type(w: Encoder, item: Interned) -> bool:
    match item:
        case types.IntegerType():
            _start(w, 0)
            w.varint(item.width << 2 | _SIGNEDNESS.index(item.signedness))
        case types.FloatType() if item.name in _FLOAT_CODES:
            _start(w, _FLOAT_CODES[item.name])
        case types.IndexType() | types.NoneType():
            _start(w, 1 if item is types.index else 12)
        case types.FunctionType():
            _start(w, 2)
            w.list(item.inputs, w.reference)
            w.list(item.results, w.reference)
        case types.ComplexType() | types.UnrankedTensorType():
            _start(w, 9 if isinstance(item, types.ComplexType) else 18, item.element_type)
        case types.TupleType():
            _start(w, 15)
            w.list(item.types, w.reference)
        case types.BaseMemRefType():
            _start(w, (10 if item.has_rank else 16) + (item.memory_space is not None), item.memory_space)
            _write_shaped(w, item)
            if isinstance(item, types.MemRefType):
                w.reference(AffineMapAttr.identity(item.rank) if item.layout is None else item.layout)
        case types.RankedTensorType():
            _start(w, 13 + (item.encoding is not None), item.encoding)
            _write_shaped(w, item)
        case types.VectorType():
            _start(w, 19 + item.is_scalable)
            if item.is_scalable:
                w.list(item.scalable, w.boolean)
            _write_shaped(w, item)
        case _:
            return False
    return True
