"""The base of the model's and the plans' nodes, and the ways to go through them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, ClassVar, Self, TypeVar, dataclass_transform

T = TypeVar("T")
# For each class of nodes.
_is_leaf: dict[type, bool] = {}


@dataclass_transform(frozen_default=True)
class Node:
    """Each subclass is a frozen dataclass. `walk` and `rewrite` do not enter a leaf."""

    # The hash and the nodes inside are kept, since whole trees are looked at from each of their levels.
    __slots__ = ("_hash", "_inside", "__dict__")
    IS_LEAF: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, eq=False)(cls)
        _is_leaf[cls] = cls.IS_LEAF

    def __eq__(self, other: object) -> bool:
        return self is other or (type(self) is type(other) and self.__dict__ == other.__dict__)

    def __hash__(self) -> int:
        found: int | None = getattr(self, "_hash", None)
        if found is None:
            object.__setattr__(self, "_hash", found := hash((type(self), *self.__dict__.values())))
        return found

    def changed(self, **parts: Any) -> Self:
        made = object.__new__(type(self))
        made.__dict__.update(self.__dict__, **parts)
        return made


class Unique(Node):
    """A leaf that equals only itself."""

    IS_LEAF = True
    __eq__ = object.__eq__
    __hash__ = object.__hash__


def walk(tree: object) -> list[Node]:
    """The nodes in a node or a sequence, parents first and from left to right."""
    found: list[Node] = []
    _collect((tree,), found)
    return found


def _collect(items: Iterable[Any], found: list[Node]) -> None:
    for item in items:
        if (is_leaf := _is_leaf.get(type(item))) is not None:
            found.append(item)
            if not is_leaf:
                if (inside := getattr(item, "_inside", None)) is None:
                    _collect(item.__dict__.values(), inside := [])
                    object.__setattr__(item, "_inside", inside)
                found += inside
        elif type(item) is tuple or type(item) is list:
            _collect(item, found)


def rewrite(tree: T, replacement: Callable[[Any], Any]) -> T:
    """Puts in what `replacement` gives for a node. Where that is None, the node's parts are rewritten."""

    def visit(item: Any) -> Any:
        if isinstance(item, Node):
            if (found := replacement(item)) is not None:
                return found
            if item.IS_LEAF:
                return item
            parts = {name: new for name, part in item.__dict__.items() if (new := visit(part)) is not part}
            return item.changed(**parts) if parts else item
        if type(item) is tuple and item:
            items = tuple(map(visit, item))
            return item if items == item else items
        return item

    result: T = visit(tree)
    return result
