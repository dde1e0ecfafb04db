"""Giving an interface to classes that were generated without it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from ..ir.operation import Operation
from ..support.arguments import wrong
from ..support.errors import Error

T = TypeVar("T", bound=type)
_OF_EVERY_CLASS = ("__dict__", "__weakref__")


def attach_interface(*classes: type[Operation]) -> Callable[[T], T]:
    """Decorates a class that derives from an interface of ops and gives its members. These ops then have them too."""
    if not classes or not all(isinstance(cls, type) and issubclass(cls, Operation) and cls.NAME for cls in classes):
        raise wrong("classes", "classes of ops", classes)

    def attach(model: T) -> T:
        if not (isinstance(model, type) and issubclass(model, Operation)) or model.NAME:
            raise wrong("the decorated class", "one that derives from an interface of ops", model)
        members = {name: member for name, member in vars(model).items() if name not in _OF_EVERY_CLASS}
        # Each interface has its own list, under a name that Python makes private to it.
        lists = [names for base in model.__mro__ for key, names in vars(base).items() if key.endswith("__open_members")]
        required = {name for names in lists for name in names}
        for cls in classes:
            for name in (name for name in members if not name.startswith("__") and hasattr(cls, name)):
                raise Error(f"{cls.NAME} has a member '{name}' already")
            for name in sorted(name for name in required if name not in members and not hasattr(cls, name)):
                raise Error(f"{model.__name__} lacks '{name}', which its interface needs")
        # Only a class without an instance dictionary can become a base of one that exists.
        base = type(model.__name__, model.__bases__, members | {"__slots__": ()})
        for cls in classes:
            cls.__bases__ = (*(other for other in cls.__bases__ if not issubclass(base, other)), base)
        return model

    return attach
