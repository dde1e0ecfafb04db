"""The bounds of loops: their text in `affine.parallel`, and constructors that take them as numbers and values."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, Any

from opweave import (
    AffineExpr,
    AffineMapAttr,
    AppliedMap,
    DenseElementsAttr,
    Error,
    Location,
    Operation,
    Parser,
    Printer,
    RankedTensorType,
    Type,
    Value,
    ValueLike,
    i32,
)
from opweave.arguments import items

from .affine_scopes import varies

if TYPE_CHECKING:
    from .affine import AffineForOp, AffineParallelOp
    from .arith import AtomicRMWKind

Bound = int | ValueLike


def symbol_map() -> AffineMapAttr:
    return AffineMapAttr(0, 1, [AffineExpr.symbol(0)])


def _group_sizes(sizes: Sequence[int]) -> DenseElementsAttr:
    return DenseElementsAttr(sizes, RankedTensorType([len(sizes)], i32))


def single_groups(bounds: AffineMapAttr) -> DenseElementsAttr:
    return _group_sizes([1] * len(bounds.results))


def _parse_groups(parser: Parser, keyword: str) -> tuple[AffineMapAttr, DenseElementsAttr, list[Value]]:
    """Reads `(4, max(%i, %n))`. All groups share one map, which takes a value at most once in each role."""
    dims: dict[Value, AffineExpr] = {}
    symbols: dict[Value, AffineExpr] = {}

    def group() -> list[AffineExpr]:
        if is_list := parser.accept(keyword):
            parser.expect("(")
        read = parser.applied_map(single=not is_list)
        if is_list:
            parser.expect(")")
        count = read.map.dims
        own_dims = [dims.setdefault(value, AffineExpr.dim(len(dims))) for value in read.operands[:count]]
        own_symbols = [symbols.setdefault(value, AffineExpr.symbol(len(symbols))) for value in read.operands[count:]]
        return [result.substitute(own_dims, own_symbols) for result in read.map.results]

    groups = parser.after("(").listed(group, ")")
    bounds = AffineMapAttr(len(dims), len(symbols), [result for results in groups for result in results])
    return bounds, _group_sizes([len(results) for results in groups]), [*dims, *symbols]


def parse_grid_bounds(
    parser: Parser,
) -> tuple[AffineMapAttr, DenseElementsAttr, AffineMapAttr, DenseElementsAttr, list[Value]]:
    lower, lower_groups, lower_operands = _parse_groups(parser, "max")
    parser.expect("to")
    upper, upper_groups, upper_operands = _parse_groups(parser, "min")
    return lower, lower_groups, upper, upper_groups, lower_operands + upper_operands


def _print_groups(printer: Printer, keyword: str, bounds: AffineMapAttr, sizes: Any, operands: Sequence[Value]) -> str:
    texts = []
    for start, end in pairwise(accumulate(sizes.values, initial=0)):
        group = AffineMapAttr(bounds.dims, bounds.symbols, bounds.results[start:end])
        text = printer.applied_map(AppliedMap(group, list(operands)))
        texts.append(text if end - start == 1 else f"{keyword}({text})")
    return f"({', '.join(texts)})"


def print_grid_bounds(
    printer: Printer,
    lower: AffineMapAttr,
    lower_groups: DenseElementsAttr,
    upper: AffineMapAttr,
    upper_groups: DenseElementsAttr,
    operands: Sequence[Value],
) -> str:
    count = lower.dims + lower.symbols
    first = _print_groups(printer, "max", lower, lower_groups, operands[:count])
    return f"{first} to {_print_groups(printer, 'min', upper, upper_groups, operands[count:])}"


def _applied(bounds: Sequence[Bound]) -> tuple[AffineMapAttr, list[Value]]:
    """A map with one result for each. What changes from round to round of a loop is a dimension, all else a symbol."""
    dims: dict[Value, AffineExpr] = {}
    symbols: dict[Value, AffineExpr] = {}
    results = []
    for bound in bounds:
        if isinstance(bound, Operation) and len(bound.results) == 1:
            bound = bound.results[0]
        if isinstance(bound, int):
            results.append(AffineExpr.constant(bound))
        elif not isinstance(bound, Value):
            raise Error(f"a bound must be an integer or a value, not {type(bound).__name__}")
        elif varies(bound):
            results.append(dims.setdefault(bound, AffineExpr.dim(len(dims))))
        else:
            results.append(symbols.setdefault(bound, AffineExpr.symbol(len(symbols))))
    return AffineMapAttr(len(dims), len(symbols), results), [*dims, *symbols]


def loop_between(
    cls: type[AffineForOp],
    lower: Bound,
    upper: Bound,
    step: int = 1,
    inits: Sequence[ValueLike] = (),
    *,
    location: Location | None = None,
) -> AffineForOp:
    """A loop whose bounds are numbers or values."""
    (lower_map, lower_operands), (upper_map, upper_operands) = _applied([lower]), _applied([upper])
    return cls(lower_map, upper_map, step, lower_operands, upper_operands, inits, location=location)


def grid_between(
    cls: type[AffineParallelOp],
    lower: Sequence[Bound],
    upper: Sequence[Bound],
    steps: Sequence[int] | None = None,
    reductions: Sequence[AtomicRMWKind] = (),
    result_types: Sequence[Type] = (),
    *,
    location: Location | None = None,
) -> AffineParallelOp:
    """A grid whose bounds are numbers or values, one for each dimension."""
    lower_map, lower_operands = _applied(items(lower, "lower"))
    upper_map, upper_operands = _applied(items(upper, "upper"))
    operands = lower_operands + upper_operands
    return cls(reductions, lower_map, None, upper_map, None, steps, operands, result_types, location=location)
