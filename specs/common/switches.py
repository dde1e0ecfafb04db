"""Builds the switch of cf or llvm from plain numbers."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from opweave import Block, DenseElementsAttr, Location, Operation, Value, VectorType
from opweave.arguments import items, require, value_of


def switch_from_cases(
    cls: Any,
    flag: Value | Operation,
    default_destination: Block,
    cases: Mapping[int, Block],
    default_operands: Sequence[Value | Operation] = (),
    case_operands: Sequence[Sequence[Value | Operation]] = (),
    *,
    location: Location | None = None,
) -> Any:
    """`cases` gives the block for each number. `case_operands` has a list for each of them, or is empty."""
    value, cases = value_of(flag, "flag"), require(cases, Mapping, "cases")
    numbers = DenseElementsAttr(list(cases), VectorType([len(cases)], value.type)) if cases else None
    passed, blocks = items(case_operands, "case_operands") or [()] * len(cases), list(cases.values())
    return cls(value, default_destination, default_operands, passed, blocks, case_values=numbers, location=location)
