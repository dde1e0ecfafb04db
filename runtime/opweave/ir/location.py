"""The base of locations, which every op and block argument has."""

from __future__ import annotations

from typing import TYPE_CHECKING, Self

from ..support.interned import Attribute

if TYPE_CHECKING:
    from ..text.printing.text import TextPrinter


class Location(Attribute):
    """Where an op or a block argument came from."""

    __slots__ = ()

    def _alias(self) -> str:
        return "loc"

    def _spell(self, p: TextPrinter) -> str:
        return f"loc({self._spell_inner(p)})"

    def _spell_inner(self, p: TextPrinter) -> str:
        raise NotImplementedError


class UnknownLoc(Location):
    """`loc(unknown)`."""

    __slots__ = ()

    def __new__(cls) -> Self:
        return cls._intern()

    def _spell_inner(self, p: TextPrinter) -> str:
        return "unknown"


unknown = UnknownLoc()
