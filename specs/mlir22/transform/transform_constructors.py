"""Constructors for the ops whose regions need arguments that the spec cannot name."""

from __future__ import annotations

from collections.abc import Sequence

from opweave import Type, Value
from opweave.arguments import value_of

from . import transform


def alternatives_of(
    cls: type[transform.AlternativesOp], scope: Value, count: int, results_types: Sequence[Type] = ()
) -> transform.AlternativesOp:
    """Makes `count` regions, each of which takes a handle to its copy of the scope."""
    scope = value_of(scope, "scope")
    op = cls(results_types, scope=scope, alternatives=count)
    for region in op.regions:
        region.entry.add_argument(scope.type)
    return op
