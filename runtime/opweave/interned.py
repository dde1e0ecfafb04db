"""The bases of types and attributes: immutable values of which only one copy exists."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, ClassVar, NoReturn, Self
from weakref import KeyedRef

from .errors import EVALUATION_ERRORS, Error

if TYPE_CHECKING:
    from .printing.text import TextPrinter

Predicate = Callable[[Any], bool]

_table: dict[tuple[Any, ...], KeyedRef[Any, Any]] = {}
_store = object.__setattr__
_NONE_MET: frozenset[Predicate] = frozenset()


def _forget(reference: KeyedRef[Any, Any], table: dict[tuple[Any, ...], KeyedRef[Any, Any]] = _table) -> None:
    if table.get(reference.key) is reference:
        del table[reference.key]


class Interned:
    """Equal values are the same object, so `is` and `==` agree."""

    __slots__ = ("__weakref__", "_met")
    PARAMETERS: ClassVar[tuple[str, ...]] = ()
    TRAITS: ClassVar[frozenset[str]] = frozenset()
    # Constraints that are known to accept this value.
    _met: frozenset[Predicate]

    @classmethod
    def _intern(cls, *parameters: Any) -> Self:
        key = (cls, *parameters)
        reference = _table.get(key)
        if reference is not None:
            known: Self | None = reference()
            if known is not None:
                return known
        self = cls._make(parameters)
        self._check()
        _table[key] = KeyedRef(self, _forget, key)
        return self

    @classmethod
    def _make(cls, parameters: tuple[Any, ...]) -> Self:
        self = object.__new__(cls)
        _store(self, "_met", _NONE_MET)
        self._fill(parameters)
        return self

    def _fill(self, parameters: tuple[Any, ...]) -> None:
        for name, value in zip(self.PARAMETERS, parameters):
            _store(self, name, value)

    def _check(self) -> None:
        try:
            self._verify()
        except EVALUATION_ERRORS as error:
            raise Error(f"the parameters of this {type(self).__name__} do not fit it ({error})") from None

    def _verify(self) -> None:
        """Raise `Error` unless the parameters are valid."""

    def _meets(self, constraint: Predicate) -> bool:
        if constraint in self._met:
            return True
        if met := constraint(self):
            _store(self, "_met", self._met | {constraint})
        return met

    def _parameters(self) -> tuple[Any, ...]:
        return tuple([getattr(self, name) for name in self.PARAMETERS])

    def _children(self) -> Iterator[Interned]:
        pending = list(self._parameters())
        while pending:
            part = pending.pop()
            if isinstance(part, Interned):
                yield part
            elif isinstance(part, tuple):
                pending.extend(part)

    def _spell(self, p: TextPrinter) -> str:
        raise NotImplementedError

    def _alias(self) -> str | None:
        """The name under which this prints at the top of a file."""
        return None

    def has_trait(self, name: str) -> bool:
        return name in self.TRAITS

    def __setattr__(self, name: str, value: NoReturn) -> None:
        raise AttributeError(f"a {type(self).__name__} cannot be changed; make a new one")

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __str__(self) -> str:
        from .printing.text import standalone_text

        return standalone_text(self)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self}>"


class Type(Interned):
    """The type of a value."""

    __slots__ = ()


class Attribute(Interned):
    """Constant data on an op."""

    __slots__ = ()

    def _spell_untyped(self, p: TextPrinter) -> str:
        """The text without its ` : type`."""
        return p.text[self]

    def _spell_brief(self, p: TextPrinter) -> str:
        """The text without a type that the parser would assume."""
        return p.text[self]
