"""The arguments of a call."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import takewhile, zip_longest

from ...model.expressions import Context, Expr, Named, Spread
from ...model.values import FOREIGN, UNKNOWN, ValueType
from .scope import Typed
from .typing import Typing, passed


@dataclass
class Arguments:
    plain: list[Typed]
    # Without a name, a mapping that is spread.
    named: list[tuple[str | None, Typed]]

    @property
    def count(self) -> int | None:
        is_open = any(isinstance(argument.value, Spread) for argument in self.plain)
        return None if is_open else len(self.plain) + len(self.named)

    def require(self, typing: Typing, wanted: Mapping[str, ValueType], taker: str) -> None:
        for item, type in zip(takewhile(lambda item: not isinstance(item.value, Spread), self.plain), wanted.values()):
            typing.require(item, type, taker)
        for name, item in self.named:
            typing.require(item, wanted.get(name or "", UNKNOWN), taker)

    def values(self, wanted: Mapping[str, ValueType] | None = None) -> tuple[Expr, ...]:
        """`wanted` has the parameters in their order. Without it, anything is taken."""
        types, other = wanted or {}, UNKNOWN if wanted is None else FOREIGN
        found = [_passed(item, type or other) for item, type in zip_longest(self.plain, types.values()) if item]
        for name, item in self.named:
            found.append(Named(name, _passed(item, types.get(name, other))) if name else Spread(item.value, True))
        return tuple(found)


def _passed(item: Typed, wanted: ValueType) -> Expr:
    return item.value if isinstance(item.value, Spread) or item.value == Context("self") else passed(item, wanted)
