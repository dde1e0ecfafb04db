"""The indexing maps of loop nests: those that the spec declares, and whether any fit their operands."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, cast

from opweave import (
    AffineExpr,
    AffineMapAttr,
    ArrayAttr,
    Attribute,
    DenseElementsAttr,
    Error,
    MemRefType,
    RankedTensorType,
    Type,
)

from .linalg import IteratorType

MEMOIZED = "linalg.memoized_indexing_maps"
_Maps = tuple[AffineMapAttr, ...]


def selecting(loops: int, selected: Iterable[int]) -> AffineMapAttr:
    return AffineMapAttr.projection(loops, selected)


def spelled(indexing: AffineMapAttr, letters: str) -> str | None:
    """Its results, if they are distinct loops, with one of `letters` for each."""
    if indexing.dims != len(letters) or indexing.symbols or not indexing.is_projection:
        return None
    return "".join(letters[loop.value] for loop in indexing.results)


@lru_cache(maxsize=256)
def iterators_for(maps: _Maps, outputs: int) -> tuple[IteratorType, ...]:
    """A loop is a reduction unless it indexes one of the last `outputs` operands."""
    written = {loop for indexing in maps[len(maps) - outputs :] for item in indexing.results for loop in item.used_dims}
    loops = range(maps[0].dims if maps else 0)
    return tuple(IteratorType.parallel if n in written or not outputs else IteratorType.reduction for n in loops)


def _factors(given: DenseElementsAttr | None, count: int, noun: str) -> list[int]:
    if given is None:
        return [1] * count
    if not isinstance(given, DenseElementsAttr) or given.type.shape != (count,):
        raise Error(f"needs its {noun} to have the length {count}: the rank of its window")
    factors: list[Any] = given.values
    if not all(isinstance(factor, int) and factor for factor in factors):
        raise Error(f"needs its {noun} to be integers other than zero")
    return factors


@lru_cache(maxsize=1024)
def strided(maps: ArrayAttr, strides: DenseElementsAttr | None, dilations: DenseElementsAttr | None) -> _Maps:
    """Each sum in the first map is a position and a place in the window, which take the next stride and dilation."""
    first, *others = cast(_Maps, maps.value)
    sums = [subscript for subscript in first.results if subscript.kind == "+"]
    factors = zip(sums, _factors(strides, len(sums), "strides"), _factors(dilations, len(sums), "dilations"))
    scaled = {plain: plain.lhs * stride + plain.rhs * dilation for plain, stride, dilation in factors}
    return AffineMapAttr(first.dims, 0, [scaled.get(subscript, subscript) for subscript in first.results]), *others


def _unstrided(subscript: AffineExpr) -> AffineExpr:
    if subscript.kind != "+":
        return subscript
    first, second = (term.lhs if term.kind == "*" else term for term in (subscript.lhs, subscript.rhs))
    return first + second


@lru_cache(maxsize=256)
def can_overwrite(stored: Attribute | None, plain_maps: ArrayAttr) -> bool:
    """Whether the `MEMOIZED` that an op was read with is its own, if need be from before its strides changed."""
    return not isinstance(stored, ArrayAttr) or plain_maps.value == tuple(
        isinstance(item, AffineMapAttr) and AffineMapAttr(item.dims, item.symbols, map(_unstrided, item.results))
        for item in stored
    )


def memoized_maps(op: Any) -> dict[str, Attribute | None]:
    """MLIR's verifier leaves the maps in an attribute, which the generic form shows, and which its passes trust."""
    try:
        is_own = can_overwrite(op.attributes.get(MEMOIZED), op.plain_maps)
        return {MEMOIZED: ArrayAttr(op.indexing_maps)} if is_own else {}
    except Error:  # An op with invalid strides is printed too.
        return {MEMOIZED: None}


def _value(expression: AffineExpr, point: Sequence[int]) -> int:
    if expression.kind in ("dim", "constant"):
        return point[expression.value] if expression.kind == "dim" else expression.value
    lhs, rhs = _value(expression.lhs, point), _value(expression.rhs, point)
    if expression.kind in ("+", "*"):
        return lhs + rhs if expression.kind == "+" else lhs * rhs
    if not rhs:
        raise Error("has an indexing map that divides by zero")
    return {"mod": lhs % rhs, "floordiv": lhs // rhs, "ceildiv": -(-lhs // rhs)}[expression.kind]


@lru_cache(maxsize=1024)
def fits_loops(maps: _Maps, loops: int, types: tuple[Type, ...]) -> bool:
    """Raises an `Error` that says why not."""
    if len(maps) != len(types):
        raise Error(f"needs one indexing map for each operand: {len(types)}, not {len(maps)}")
    # The first dimension that a loop indexes by itself gives its extent.
    extents: dict[int, int | None] = {}
    dimensions = []
    for operand, (indexing, type) in enumerate(zip(maps, types)):
        shape = type.shape if isinstance(type, MemRefType | RankedTensorType) else ()
        if indexing.symbols or indexing.dims != loops:
            raise Error(
                f"needs the map of operand {operand} to have {loops} dimensions, one for each loop, and no symbols"
            )
        if len(indexing.results) != len(shape):
            raise Error(f"needs the map of operand {operand} to have as many results as its rank, {len(shape)}")
        for dimension, (subscript, loop, size) in enumerate(zip(indexing.results, indexing.picked_dims, shape)):
            if loop is not None:
                extents.setdefault(loop, size)
            if size:
                dimensions.append((f"dimension {dimension} of operand {operand}", subscript, loop, size))
    if maps and len(extents) < loops:
        raise Error("needs each loop to index some dimension by itself, which gives its extent")
    last = [extent - 1 for _, extent in sorted(extents.items()) if extent is not None]
    for place, subscript, loop, size in dimensions if len(last) == loops else ():
        lowest, highest = sorted([_value(subscript, [0] * loops), _value(subscript, last)])
        if lowest < 0 or highest >= size or (loop is not None and highest != size - 1):
            raise Error(f"runs from {lowest} to {highest} in {place}, whose size is {size}")
    return True
