"""Whether two ops are the same but for their places and the names of their values."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from itertools import zip_longest
from typing import Any

from ..ir.operation import Operation
from ..support.arguments import require


def outline_of(op: Operation) -> Hashable:
    """All of an op but its operands, its successors and what is in its regions."""
    sizes = op._segments if op._operand_layout.segmented else ()
    result_sizes = op._result_segments if op._result_layout.segmented else ()
    types, properties = tuple([result.type for result in op._results]), getattr(op, "_properties", None)
    return (
        op.name,
        frozenset(op._written_attributes().items()),
        properties,
        types,
        sizes,
        result_sizes,
        len(op._regions),
    )


def is_equivalent(first: Operation, second: Operation) -> bool:
    """Compares names, attributes, types, regions and how values are used. Those from outside have to be the same."""
    return match(require(first, Operation, "first"), require(second, Operation, "second"), commutes=False)


def match(first: Operation, second: Operation, commutes: bool) -> bool:
    twins: dict[Any, Any] = {}
    pairs: list[tuple[Any, Any]] = list(zip_longest(first.walk(), second.walk()))
    for one, other in pairs:
        if one is None or other is None or outline_of(one) != outline_of(other) or not _match_blocks(one, other, twins):
            return False
        twins.update(zip(one._results, other._results))
    for one, other in pairs:
        operands = [twins.get(value, value) for value in one._operands]
        may_commute = commutes and "commutative" in one.TRAITS
        if operands != other._operands and not (may_commute and Counter(operands) == Counter(other._operands)):
            return False
        if tuple([twins.get(block, block) for block in one._successors]) != other._successors:
            return False
    return True


def _match_blocks(first: Operation, second: Operation, twins: dict[Any, Any]) -> bool:
    for regions in zip(first._regions, second._regions):
        for one, other in zip_longest(*(region._blocks for region in regions)):
            if one is None or other is None or len(one.operations) != len(other.operations):
                return False
            if [value.type for value in one._arguments] != [value.type for value in other._arguments]:
                return False
            twins.update(zip([one, *one._arguments], [other, *other._arguments]))
    return True
