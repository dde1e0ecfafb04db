"""The type of a value that an op in unknown syntax defines."""

from __future__ import annotations

from typing import TYPE_CHECKING, Self

from ..support.errors import Error
from ..support.interned import Type

if TYPE_CHECKING:
    from ..text.printing.text import TextPrinter


class UnknownType(Type):
    """No text has stated it. The first known op that uses the value does."""

    __slots__ = ()
    _is_unknown = True

    def __new__(cls) -> Self:
        return cls._intern()

    def _spell(self, p: TextPrinter) -> str:
        if p.must_read_back:
            raise Error("the text needs the type of a value, which nothing has stated; give it with `set_type`")
        return "<unknown>"


unknown_type = UnknownType()
