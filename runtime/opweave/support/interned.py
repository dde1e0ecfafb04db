"""The bases of types and attributes: immutable values of which only one copy exists."""

from __future__ import annotations

from _thread import RLock
from collections.abc import Callable, Container, Iterable, Iterator
from typing import TYPE_CHECKING, Any, ClassVar, NoReturn, Self
from weakref import ref

from . import above
from .arguments import wrong
from .errors import Error, WrongArgument
from .evaluation import EVALUATION_ERRORS, why_unworkable
from .questions import NoAnswer

if TYPE_CHECKING:
    from ..text.printing.text import TextPrinter

Predicate = Callable[[Any], bool]


class _Entry(ref[Any]):
    """Unlike `KeyedRef`, it is made without a call of Python code."""

    __slots__ = ("key",)
    key: tuple[Any, ...]


_table: dict[tuple[Any, ...], _Entry] = {}
# Taken to remove entries. The collector may ask for it while its own thread has it.
_lock = RLock()
_new = object.__new__
_NONE_MET: frozenset[Predicate] = frozenset()


def wanted_by(test: Predicate) -> str:
    wanted: str = getattr(test, "wanted")
    return wanted


def may_accept(test: Predicate, item: object) -> bool:
    """Also where that depends on something unknown."""
    try:
        return test(item)
    except NoAnswer:
        return True


def _forget(reference: _Entry, table: dict[Any, Any] = _table, lock: RLock = _lock) -> None:
    """Has its globals as defaults, since it may run while Python shuts down."""
    with lock:
        if table.get(reference.key) is reference:
            del table[reference.key]


def has_trait(item: Any, name: str) -> bool:
    if not isinstance(name, str) or not name.islower():
        raise wrong("name", "a trait's name in snake_case, such as 'pure' or 'symbol_table'", name)
    return name in item.TRAITS


class Interned:
    """Equal values are the same object, so `is` and `==` agree."""

    __slots__ = ("__weakref__", "_met")
    PARAMETERS: ClassVar[tuple[str, ...]] = ()
    TRAITS: ClassVar[frozenset[str]] = frozenset()
    # The parameters whose plain text refers to a symbol.
    _symbol_parameters: ClassVar[tuple[str, ...]] = ()
    # No loaded spec defines it, so it may have any trait or interface.
    _is_unknown: ClassVar[bool] = False
    # It is a part of unknown text, which programs do not get to see.
    _is_private: ClassVar[bool] = False
    # Constraints that are known to accept this value.
    _met: frozenset[Predicate]
    # For each parameter, what sets its slot.
    _stores: ClassVar[list[Callable[[Any, Any], None]]] = []

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._stores = [getattr(cls, name).__set__ for name in cls.PARAMETERS]

    @classmethod
    def _intern(cls, *parameters: Any) -> Self:
        key = (cls,) + parameters
        try:
            reference = _table.get(key)
        except TypeError as error:
            raise WrongArgument(f"an argument of {cls.__name__} is no plain value ({error})") from None
        if reference is not None:
            known: Self | None = reference()
            if known is not None:
                return known
        self = cls._make(parameters)
        if cls._verify is not Interned._verify or cls._check is not Interned._check:
            self._check()
        return self._enter(key)

    def _enter(self, key: tuple[Any, ...]) -> Self:
        """Gives an equal one instead, if that came first."""
        entry = _Entry(self, _forget)
        entry.key = key
        while (earlier := _table.setdefault(key, entry)) is not entry:
            rival: Self | None = earlier()
            if rival is not None:
                return rival
            _forget(earlier)
        return self

    @classmethod
    def _make(cls, parameters: tuple[Any, ...]) -> Self:
        self = _new(cls)
        _store_met(self, _NONE_MET)
        self._fill(parameters)
        return self

    def _fill(self, parameters: tuple[Any, ...]) -> None:
        position = 0
        for value in parameters:
            self._stores[position](self, value)
            position += 1  # Faster than `zip` on so few items

    def _check(self) -> None:
        try:
            try:
                self._verify()
            except EVALUATION_ERRORS as error:
                reason = why_unworkable(error)
                raise Error(f"the parameters of this {type(self).__name__} do not fit it ({reason})") from None
        except NoAnswer:
            pass

    def _verify(self) -> None:
        """Raise `Error` unless the parameters are valid."""

    def _meets(self, constraint: Predicate) -> bool:
        if constraint in self._met:
            return True
        if met := constraint(self):
            _store_met(self, self._met | {constraint})
        return met

    def _may_meet(self, constraint: Predicate) -> bool:
        try:
            return self._meets(constraint)
        except NoAnswer:
            return True

    def _parameters(self) -> tuple[Any, ...]:
        return tuple([getattr(self, name) for name in self.PARAMETERS])

    def _children(self) -> list[Interned]:
        found: list[Interned] = []
        for name in self.PARAMETERS:
            if isinstance(part := getattr(self, name), Interned):
                found.append(part)
            elif type(part) is tuple:
                _add_interned(part, found)
        return found

    def _is_unique(self) -> bool:
        """Whether it differs from all others, whatever its parameters."""
        return False

    def _storage(self) -> Attribute | None:
        """The parameter whose type only says how numbers are stored, and is no type of the program."""
        return None

    def _with_parameters(self, parameters: tuple[Any, ...]) -> Interned:
        return self._intern(*parameters)

    def _spell(self, p: TextPrinter) -> str:
        raise NotImplementedError

    def _alias(self) -> str | None:
        """The name under which this prints at the top of a file."""
        return None

    def has_trait(self, name: str) -> bool:
        return has_trait(self, name)

    def __setattr__(self, name: str, value: NoReturn) -> None:
        raise AttributeError(f"a {type(self).__name__} cannot be changed; make a new one")

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return above.pickled(self)

    def __str__(self) -> str:
        return above.text_of(self)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self}>"


_store_met = vars(Interned)["_met"].__set__


def _add_interned(parts: Iterable[Any], found: list[Interned]) -> None:
    for part in parts:
        if isinstance(part, Interned):
            found.append(part)
        elif type(part) is tuple:
            _add_interned(part, found)


def bottom_up(
    root: Interned,
    known: Container[Interned] = (),
    children: Callable[[Interned], Iterable[Interned]] = Interned._children,
) -> Iterator[Interned]:
    """Each once and after its parts, without recursion, since real programs have long chains."""
    seen, path = {root}, [] if root in known else [(root, iter(children(root)))]
    while path:
        for child in path[-1][1]:
            if child not in seen and child not in known:
                seen.add(child)
                path.append((child, iter(children(child))))
                break
        else:
            yield path.pop()[0]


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

    def _as_name(self) -> str | None:
        """Its text, if it can name a symbol."""
        return None

    def _is_zero(self) -> bool:
        return False
