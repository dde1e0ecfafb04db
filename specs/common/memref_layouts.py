"""The strides and the offset that the layout of a memref stands for."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from opweave import AffineExpr, AffineMapAttr, MemRefType, StridedLayoutAttr

# None is a number that is known only at run time.
Number = int | None
# A sum of products of dimensions, symbols and divisions, each product with its factor.
_Terms = dict[tuple[AffineExpr, ...], int]


class Strides(NamedTuple):
    """Element `(i, j, ...)` lies at `offset + i * strides[0] + j * strides[1] + ...`."""

    strides: tuple[Number, ...]
    offset: Number


def _sum(left: _Terms, right: _Terms) -> _Terms:
    total = Counter(left)
    total.update(right)
    return {term: factor for term, factor in total.items() if factor}


def _product(left: _Terms, right: _Terms) -> _Terms:
    total: _Terms = {}
    for term, factor in left.items():
        total = _sum(total, {tuple(sorted(term + other, key=id)): factor * n for other, n in right.items()})
    return total


def _expanded(expression: AffineExpr) -> _Terms:
    kind = expression.kind
    if kind == "constant":
        return {(): expression.value} if expression.value else {}
    if kind in ("dim", "symbol"):
        return {(expression,): 1}
    left, right = _expanded(expression.lhs), _expanded(expression.rhs)
    if kind == "+":
        return _sum(left, right)
    if kind == "*":
        return _product(left, right)
    if set(right) != {()} or right[()] < 0:
        return {(expression,): 1}
    divisor = right[()]
    if all(factor % divisor == 0 for factor in left.values()):
        return {} if kind == "mod" else {term: factor // divisor for term, factor in left.items()}
    if kind == "mod":
        return _sum(left, {(expression.lhs // divisor,): -divisor})
    return {(expression,): 1}


def _map_strides(layout: AffineMapAttr) -> Strides | None:
    if len(layout.results) != 1:
        return None
    # The last entry is the offset.
    numbers: list[Number] = [0] * (layout.dims + 1)
    for term, factor in _expanded(layout.results[0]).items():
        varying = [part for part in term if part.used_dims]
        if len(varying) > 1 or any(part.kind not in ("dim", "symbol") for part in varying or term):
            return None
        place = varying[0].value if varying else -1
        numbers[place] = None if numbers[place] is None or len(term) > len(varying) else factor
    return Strides(tuple(numbers[:-1]), numbers[-1])


def packed_strides(shape: Sequence[Number]) -> tuple[Number, ...]:
    """The strides of the identity layout."""
    strides: list[Number] = []
    step: Number = 1
    for size in reversed(shape):
        strides.append(step)
        step = step * size if step and size else None
    return tuple(reversed(strides))


@lru_cache(maxsize=1024)
def strides_and_offset(buffer: MemRefType) -> Strides | None:
    """None if the layout is not strided."""
    layout = buffer.layout
    if layout is None:
        return Strides(packed_strides(buffer.shape), 0)
    if isinstance(layout, StridedLayoutAttr):
        return Strides(layout.strides, layout.offset)
    return _map_strides(layout) if isinstance(layout, AffineMapAttr) else None


def is_strided(buffer: MemRefType) -> bool:
    return strides_and_offset(buffer) is not None


def has_unit_last_stride(buffer: MemRefType) -> bool:
    """Whether it is strided, with neighbours in the last dimension next to each other."""
    found = strides_and_offset(buffer)
    return found is not None and found.strides[-1:] in ((), (1,))


def has_plain_layout(buffer: MemRefType) -> bool:
    """Whether the layout, as an affine map, is the identity."""
    return buffer.layout is None or buffer.layout is StridedLayoutAttr([1])


def layout_symbols(buffer: MemRefType) -> int:
    """The number of symbols in the layout, as an affine map."""
    layout = buffer.layout
    if isinstance(layout, StridedLayoutAttr):
        return (layout.offset, *layout.strides).count(None)
    return layout.symbols if isinstance(layout, AffineMapAttr) else 0


def strided_map(layout: Strides) -> AffineMapAttr:
    """The same layout as an affine map, in which each dynamic number is a symbol."""
    numbers = (layout.offset, *layout.strides)
    symbols = map(AffineExpr.symbol, count())
    total, *strides = [next(symbols) if number is None else AffineExpr.constant(number) for number in numbers]
    for position, stride in enumerate(strides):
        total += AffineExpr.dim(position) * stride
    return AffineMapAttr(len(strides), numbers.count(None), [total])


def has_plain_offset(buffer: MemRefType) -> bool:
    """Whether the offset in the layout's affine map is a number or just the first symbol."""
    layout = buffer.layout
    if not isinstance(layout, AffineMapAttr):
        return True
    offset = {term: n for term, n in _expanded(layout.results[0]).items() if not any(part.used_dims for part in term)}
    return not any(offset) or offset == {(AffineExpr.symbol(0),): 1}


def _normal_layout(buffer: MemRefType) -> object:
    """A value that is equal for layouts that differ only in spelling, and None for the identity."""
    layout = buffer.layout
    if isinstance(layout, StridedLayoutAttr):
        layout = strided_map(Strides(layout.strides, layout.offset))
    if not isinstance(layout, AffineMapAttr) or len(layout.results) != 1:
        return layout
    packed = packed_strides(buffer.shape)
    if None not in packed and _map_strides(layout) == (packed, 0):
        return None
    return _expanded(layout.results[0]), layout.symbols


def is_packed(buffer: MemRefType) -> bool:
    """Whether the layout simplifies to the identity."""
    return _normal_layout(buffer) is None


def equivalent(left: MemRefType, right: MemRefType) -> bool:
    """Whether two types are the same once their layouts are simplified."""
    first, second = [(t.shape, t.element_type, t.memory_space, _normal_layout(t)) for t in (left, right)]
    return first == second
