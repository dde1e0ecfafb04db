"""The methods and further constructors that a spec gives its classes."""

from __future__ import annotations

from collections.abc import Callable
from types import MethodType
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")


class Method(Generic[P, R]):
    """`find` gives the hook. That is imported at its first use, since it may import the class."""

    def __init__(self, find: Callable[[], Callable[Concatenate[Any, P], R]]) -> None:
        self.find = find

    def __get__(self, instance: object, owner: type) -> Callable[P, R]:
        hook: Any = self.find()
        bound: Callable[P, R] = hook if instance is None else MethodType(hook, instance)
        return bound


class ClassMethod(Method[P, R]):
    def __get__(self, instance: object, owner: type) -> Callable[P, R]:
        return super().__get__(owner, owner)


def as_promised(value: object) -> R:  # type: ignore[type-var]
    """For a member of an interface, whose expression the generator has checked against its type."""
    promised: Any = tuple(value) if isinstance(value, list) else value
    found: R = promised
    return found
