"""The maps between dimensions and levels: permutations, and those that cut dimensions into blocks."""

from __future__ import annotations

from collections.abc import Sequence

from opweave import AffineExpr, AffineMapAttr


def or_identity(to_levels: AffineMapAttr | None, rank: int) -> AffineMapAttr:
    return AffineMapAttr.identity(rank) if to_levels is None else to_levels


def has_blocks(to_levels: AffineMapAttr) -> bool:
    """Whether each level is a dimension, `d floordiv n`, or after that `d mod n`, and one is of the last sort."""
    divisors: dict[AffineExpr, AffineExpr | None] = {}
    for level in to_levels.results:
        if level.kind == "dim" and level not in divisors:
            divisors[level] = None
        elif level.kind not in ("floordiv", "mod") or level.lhs.kind != "dim" or level.rhs.kind != "constant":
            return False
        elif level.kind == "floordiv" and level.lhs not in divisors and level.rhs.value > 0:
            divisors[level.lhs] = level.rhs
        elif level.kind == "floordiv" or divisors.get(level.lhs) is not level.rhs:
            return False
    return any(level.kind == "mod" for level in to_levels.results)


def inverse(to_levels: AffineMapAttr) -> AffineMapAttr | None:
    """As MLIR infers it, which lists the dimensions that are whole before those that are in blocks."""
    levels, rank = to_levels.results, len(to_levels.results)
    if to_levels.symbols:
        return None
    if to_levels.is_permutation:
        return AffineMapAttr.permutation(map(to_levels.picked_dims.index, range(rank)))
    if not has_blocks(to_levels):
        return None
    dimensions = [AffineExpr.dim(position) for position, dim in enumerate(to_levels.picked_dims) if dim is not None]
    for outer in sorted((level for level in levels if level.kind == "floordiv"), key=lambda level: level.lhs.value):
        if (inner := outer.lhs % outer.rhs) not in levels:
            return None
        dimensions.append(AffineExpr.dim(levels.index(outer)) * outer.rhs + AffineExpr.dim(levels.index(inner)))
    return AffineMapAttr(rank, 0, dimensions)


def mapped_shape(to_levels: AffineMapAttr, shape: Sequence[int | None]) -> list[int | None]:
    """Each size is one more than the coordinate of the last element."""
    last = [AffineExpr.dim(n) if size is None else AffineExpr.constant(size - 1) for n, size in enumerate(shape)]
    sizes: list[int | None] = []
    for level in to_levels.results:
        end = level.substitute(last, [AffineExpr.symbol(n) for n in range(to_levels.symbols)])
        if end.kind == "constant":
            sizes.append(end.value + 1)
        else:
            sizes.append(end.rhs.value if end.kind == "mod" and end.rhs.kind == "constant" else None)
    return sizes
