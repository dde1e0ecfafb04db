"""The indexing maps of loop nests: those that the spec declares, and whether any fit their operands."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from typing import Any

from opweave import (
    AffineExpr,
    AffineMapAttr,
    ArrayAttr,
    DenseElementsAttr,
    Error,
    MemRefType,
    RankedTensorType,
    Type,
)

MEMOIZED = "linalg.memoized_indexing_maps"
_OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "*": operator.mul,
    "mod": operator.mod,
    "floordiv": operator.floordiv,
    "ceildiv": lambda a, b: -(-a // b),
}


def selecting(loops: int, selected: Iterable[int]) -> AffineMapAttr:
    return AffineMapAttr(loops, 0, [AffineExpr.dim(loop) for loop in selected])


def loops_of(indexing: AffineMapAttr) -> list[int]:
    """Its results that are just a loop."""
    return [result.value for result in indexing.results if result.kind == "dim"]


def picks_loops(indexing: AffineMapAttr) -> bool:
    return not indexing.symbols and len(set(loops_of(indexing))) == len(indexing.results)


def spelled(indexing: AffineMapAttr, letters: str) -> str | None:
    """Its results, if they are distinct loops, with one of `letters` for each."""
    if indexing.dims != len(letters) or not picks_loops(indexing):
        return None
    return "".join(letters[loop] for loop in loops_of(indexing))


def iterators_for(maps: Sequence[AffineMapAttr], outputs: int) -> list[Any]:
    """A loop is a reduction unless it indexes one of the last `outputs` operands."""
    return list(_iterators_for(tuple(maps), outputs))


@lru_cache(maxsize=256)
def _iterators_for(maps: tuple[AffineMapAttr, ...], outputs: int) -> list[Any]:
    from .linalg import IteratorType

    written = {loop for indexing in maps[len(maps) - outputs :] for loop in _loops_in(indexing.results)}
    loops = range(maps[0].dims if maps else 0)
    return [IteratorType.parallel if loop in written or not outputs else IteratorType.reduction for loop in loops]


def _loops_in(expressions: Iterable[AffineExpr]) -> Iterable[int]:
    for expression in expressions:
        if expression.kind == "dim":
            yield expression.value
        elif expression.kind in _OPERATORS:
            yield from _loops_in((expression.lhs, expression.rhs))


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
def declared_maps(
    declaration: str, strides: DenseElementsAttr | None = None, dilations: DenseElementsAttr | None = None
) -> tuple[AffineMapAttr, ...]:
    """Those that "(w, x) -> [w + x] [x] [w]" stands for. Each sum takes the next stride and dilation."""
    header, _, elements = declaration.partition("->")
    loops = {name: AffineExpr.dim(position) for position, name in enumerate(re.findall(r"\w+", header))}
    sums = elements.count("+")
    factors = zip(_factors(strides, sums, "strides"), _factors(dilations, sums, "dilations"))

    def subscript(first: str, second: str) -> AffineExpr:
        if not second:
            return loops[first]
        stride, dilation = next(factors)
        return loops[first] * stride + loops[second] * dilation

    return tuple(
        AffineMapAttr(len(loops), 0, [subscript(*terms) for terms in re.findall(r"(\w+)(?: \+ (\w+))?", element)])
        for element in re.findall(r"\[.*?\]", elements)
    )


@cache
def declared_iterators(declaration: str) -> tuple[Any, ...]:
    return tuple(iterators_for(declared_maps(declaration), 1))


def _without_factors(maps: object) -> str:
    return re.sub(r" \* \d+", "", str(maps))


def memoize_maps(op: Any) -> None:
    """MLIR's verifier leaves the maps in an attribute, which the generic form shows, and which its passes trust."""
    own, found = ArrayAttr(op.indexing_maps), op.attributes.get(MEMOIZED)
    if found is own:
        return
    # Other factors are left from before the strides or dilations were changed.
    if isinstance(found, ArrayAttr) and _without_factors(found) != _without_factors(own):
        raise Error(f"has other maps in '{MEMOIZED}' than its own")
    op.attributes[MEMOIZED] = own


def _value(expression: AffineExpr, point: Sequence[int]) -> int:
    if expression.kind in ("dim", "constant"):
        return point[expression.value] if expression.kind == "dim" else expression.value
    lhs, rhs = _value(expression.lhs, point), _value(expression.rhs, point)
    if not rhs and expression.kind not in ("+", "*"):
        raise Error("has an indexing map that divides by zero")
    return _OPERATORS[expression.kind](lhs, rhs)


def fits_loops(maps: Sequence[AffineMapAttr], loops: int, types: Sequence[Type]) -> bool:
    """Raises an `Error` that says why not."""
    return _fits_loops(tuple(maps), loops, tuple(types))


@lru_cache(maxsize=1024)
def _fits_loops(maps: tuple[AffineMapAttr, ...], loops: int, types: tuple[Type, ...]) -> bool:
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
        for dimension, (subscript, size) in enumerate(zip(indexing.results, shape)):
            if subscript.kind == "dim":
                extents.setdefault(subscript.value, size)
            if size:
                dimensions.append((f"dimension {dimension} of operand {operand}", subscript, size))
    if maps and len(extents) < loops:
        raise Error("needs each loop to index some dimension by itself, which gives its extent")
    last = [extent - 1 for _, extent in sorted(extents.items()) if extent is not None]
    for place, subscript, size in dimensions if len(last) == loops else ():
        lowest, highest = sorted([_value(subscript, [0] * loops), _value(subscript, last)])
        if lowest < 0 or highest >= size or (subscript.kind == "dim" and highest != size - 1):
            raise Error(f"runs from {lowest} to {highest} in {place}, whose size is {size}")
    return True
