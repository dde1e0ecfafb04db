"""Ops whose custom syntax no loaded spec can read."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, NoReturn

from ..support.errors import Error
from ..support.interned import Attribute
from .operation import UnregisteredOp
from .values import NameWish, Value

if TYPE_CHECKING:
    from ..text.printing.text import TextPrinter

# As the default dialect of a region: any may be meant.
UNKNOWN_DIALECT = "?"
_MADE_UP = r"(arg)?\d+"


class Hole(NamedTuple):
    """A part of the op, by its position. An argument, and its location, belong to the region of number `region`."""

    role: Literal["operand", "successor", "region", "argument", "location"]
    position: int
    region: int = 0


class WrittenName(str):
    """The name that a value had in unknown syntax, where it may mean something, such as the name of a port."""


class KeptSyntax(Attribute):
    """All that follows the op's name. A line break in a piece stands for one with the op's indentation."""

    __slots__ = PARAMETERS = ("pieces", "argument_counts", "symbol_at")
    _is_private = True
    pieces: tuple[Any, ...]
    # For each region, how many arguments the pieces name.
    argument_counts: tuple[int, ...]
    # The piece with the symbol that the op may define: one that only words precede.
    symbol_at: int | None

    def _spell(self, p: TextPrinter) -> str:
        return "".join([piece if isinstance(piece, str) else "..." for piece in self.pieces])


class KeptOp(UnregisteredOp):
    """It has a name, results, operands, successors and regions, and keeps the rest as it was written."""

    __slots__ = ()
    _keeps_syntax = True
    _default_dialect = UNKNOWN_DIALECT
    _properties: KeptSyntax

    def __init__(self) -> None:
        raise Error("a KeptOp comes from text; parse one, or clone one")

    @property
    def properties(self) -> None:
        return None

    @properties.setter
    def properties(self, properties: object) -> NoReturn:
        raise self._refusal("take properties")

    def _refusal(self, wish: str) -> Error:
        return self.error(f"is kept as it was written, in a syntax that no loaded spec reads, and so cannot {wish}")

    def _verify(self) -> None:
        for region, count in zip(self._regions, self._properties.argument_counts):
            if count and len(region.arguments) != count:
                raise self._refusal(f"have {len(region.arguments)} arguments where its text names {count}")

    def _unregistered_name(self) -> str | None:
        syntax = self._properties
        return None if syntax.symbol_at is None else str(syntax.pieces[syntax.symbol_at].value)

    def _states_visibility(self) -> bool:
        """Only a definition does. Without that, its symbol may as well be a reference."""
        words = self._properties.pieces[: self._properties.symbol_at or 0]
        return not {"public", "private", "nested"}.isdisjoint("".join(words).split())

    def _result_names(self) -> Sequence[NameWish]:
        return _written_names(self._results)

    def _argument_names(self) -> Sequence[NameWish]:
        counts = self._properties.argument_counts
        return _written_names([value for region, n in zip(self._regions, counts) for value in region.arguments[:n]])


def _written_names(values: Sequence[Value]) -> list[NameWish]:
    return [(value, WrittenName(name)) for value in values if (name := value.name) and not re.fullmatch(_MADE_UP, name)]


KeptOp._prepare()
