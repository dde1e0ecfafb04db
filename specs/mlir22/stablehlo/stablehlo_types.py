"""Which types stablehlo takes for one another, and the bounds of dynamic sizes.

A program has few types and many ops, so the functions that depend only on types and attributes are cached.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from typing import NamedTuple

from opweave import (
    ComplexType,
    DenseElementsAttr,
    Error,
    FloatType,
    IndexType,
    IntegerType,
    Operation,
    RankedTensorType,
    Region,
    ShapedType,
    Type,
    Value,
    shapes,
)
from opweave.queries import constant, element_of, types_of
from opweave.shapes import Size

from . import quant, stablehlo

MOST_NUMBERS = 1 << 20
cached = lru_cache(maxsize=4096)


class Extent(NamedTuple):
    """One dimension. Only a dynamic size has a bound."""

    size: Size
    bound: Size = None

    @property
    def most(self) -> Size:
        return self.bound if self.size is None else self.size

    def resized(self, most: Size) -> Extent:
        return Extent(None, most) if self.size is None else Extent(most)


def ranked(type: Type) -> RankedTensorType:
    if not isinstance(type, RankedTensorType):
        raise Error(f"needs a ranked tensor, not {type}")
    return type


def scalar_of(type: Type) -> RankedTensorType:
    return RankedTensorType([], element_of(type))


def extents_of(type: Type) -> list[Extent]:
    tensor = ranked(type)
    if isinstance(tensor.encoding, stablehlo.TypeExtensionsAttr) and len(tensor.encoding.bounds) == tensor.rank:
        return list(map(Extent, tensor.shape, tensor.encoding.bounds))
    return list(map(Extent, tensor.shape))


def extents_having(type: Type, dimension: int) -> list[Extent]:
    """The extents of a tensor that must have this dimension."""
    extents = extents_of(type)
    if not 0 <= dimension < len(extents):
        raise Error(f"has no dimension {dimension}")
    return extents


def tensor_of(extents: Sequence[Extent], element: Type) -> RankedTensorType:
    bounds = [extent.bound for extent in extents]
    encoding = stablehlo.TypeExtensionsAttr(bounds) if any(bound is not None for bound in bounds) else None
    return RankedTensorType([extent.size for extent in extents], element, encoding)


def check_bounds(attribute: stablehlo.TypeExtensionsAttr, tensor: RankedTensorType) -> None:
    if len(attribute.bounds) != len(tensor.shape):
        raise Error("a tensor needs a bound or '?' for each dimension")
    if any(size is not None and bound is not None for size, bound in zip(tensor.shape, attribute.bounds)):
        raise Error("only a dynamic size can have a bound")


def has_one_bound(type: Type) -> bool:
    dynamic = [extent for extent in extents_of(type) if extent.size is None]
    return len(dynamic) == 1 and dynamic[0].bound is not None


def bits_of(element: Type) -> int:
    if isinstance(element, ComplexType):
        return 2 * bits_of(element.element_type)
    if isinstance(element, quant.UniformQuantizedType):
        return bits_of(element.storage_type)
    return element.width if isinstance(element, IntegerType | FloatType) else 0


def _without_scales(element: Type) -> object:
    if not isinstance(element, quant.UniformQuantizedType):
        return element
    has_axis = element.quantized_dimension is not None
    return element.storage_type, element.storage_min, element.storage_max, element.expressed_type, has_axis


@cached
def elements_compatible(*types: Type) -> bool:
    return len({_without_scales(element_of(type)) for type in types}) < 2


def _within_bounds(a: RankedTensorType, b: RankedTensorType) -> bool:
    return all(size is None or bound is None or size <= bound for size, (_, bound) in zip(a.shape, extents_of(b)))


@cached
def compatible(a: Type, b: Type) -> bool:
    """Whether a value may have both types. Dynamic sizes, encodings and scales may differ."""
    if not (isinstance(a, ShapedType) and isinstance(b, ShapedType)):
        return a is b
    if a.has_rank and b.has_rank and not shapes.match(a.shape, b.shape):
        return False
    if isinstance(a, RankedTensorType) and isinstance(b, RankedTensorType):
        if not (_within_bounds(a, b) and _within_bounds(b, a)):
            return False
    return elements_compatible(a, b)


def all_compatible(first: Sequence[Type], second: Sequence[Type]) -> bool:
    return first == second or (len(first) == len(second) and all(map(compatible, first, second)))


def tighter(a: Extent, b: Extent) -> Extent:
    """What is known of a dimension that is both."""
    size = shapes.first_known(a.size, b.size)
    bound = min((extent.bound for extent in (a, b) if extent.bound is not None), default=None)
    if not shapes.agree(a.size, b.size) or (size is not None and bound is not None and size > bound):
        raise Error(f"has sizes that do not match: {a.most} and {b.most}")
    return Extent(None, bound) if size is None else Extent(size)


def _looser(a: Extent, b: Extent) -> Extent:
    """What is known of a dimension that is either."""
    if a.size is not None and b.size is not None:
        return tighter(a, b)
    return Extent(None, None if a.most is None or b.most is None else max(a.most, b.most))


def _columns(types: Iterable[Type]) -> Iterable[tuple[Extent, ...]]:
    rows = list(map(extents_of, types))
    if len(set(map(len, rows))) > 1:
        raise Error("needs tensors of one rank")
    return zip(*rows)


@cached
def most_static(*types: Type) -> Type:
    tensors = [type for type in types if isinstance(type, RankedTensorType)]
    if len(set(tensors)) < 2:
        return (tensors or types)[0]
    return tensor_of([reduce(tighter, column) for column in _columns(tensors)], tensors[0].element_type)


@cached
def least_static(*types: Type) -> Type:
    if len(set(types)) < 2 or not all(isinstance(type, RankedTensorType) for type in types):
        return types[0]
    return tensor_of([reduce(_looser, column) for column in _columns(types)], element_of(types[0]))


def check_compatible(op: Operation) -> None:
    given, made = types_of(op.operands), op.results[0].type
    if not all(compatible(type, given[0]) for type in (*given, made)) or not compatible(made, most_static(*given)):
        raise Error("needs operands and a result of compatible types")


def integers(elements: DenseElementsAttr) -> list[int]:
    if elements.is_splat and elements.type.element_count > MOST_NUMBERS:
        raise Error(f"cannot repeat one number as often as {elements.type} asks")
    return list(elements.values)


def known_elements(value: Value) -> DenseElementsAttr | None:
    elements = constant(value)
    if isinstance(elements, DenseElementsAttr) and isinstance(elements.type.element_type, IntegerType | IndexType):
        return elements
    return None


def known(value: Value) -> tuple[int, ...] | None:
    """The integers in a constant tensor."""
    elements = known_elements(value)
    return None if elements is None else tuple(integers(elements))


def sizes_in(value: Value) -> tuple[Size, ...]:
    """The shape that a tensor of sizes holds, which is dynamic unless that is a constant."""
    shape = ranked(value.type).shape
    if len(shape) != 1 or shape[0] is None or shape[0] > MOST_NUMBERS:
        raise Error(f"cannot take a shape from {value.type}")
    return known(value) or (None,) * shape[0]


def returned(region: Region) -> list[Type]:
    end = region.entry.last_op
    if end is None:
        raise Error("needs each region to end with a terminator")
    return types_of(end.operands)
