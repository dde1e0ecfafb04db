"""The op that stands between a value and a use that needs another type."""

from __future__ import annotations

from ..ir.operation import Operation
from ..ir.values import Value
from ..support import above
from ..support.interned import Type

CAST = "builtin.unrealized_conversion_cast"


def cast(value: Value, type: Type, near: Operation) -> Value:
    """It goes to the current builder. `near` gives the release."""
    return above.context_of(near).create(CAST, [value], [type])._results[0]
