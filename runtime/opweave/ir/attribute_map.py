"""The dictionary that `op.attributes` gives."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Self

from ..support import above, arguments
from ..support.errors import Error
from ..support.interned import Attribute
from . import edits

if TYPE_CHECKING:
    from .operation import Operation


def checked_entry(op: Operation, key: object, value: object) -> tuple[str, Attribute]:
    """A plain value becomes what the op's field of this key would make of it."""
    if op._keeps_syntax:
        raise op._refusal("take attributes")
    if not (name := arguments.text(key, "key")):
        raise arguments.wrong("key", "a name that is not empty", key)
    if isinstance(value, Attribute):
        return name, value
    if (field := op._fields_by_key.get(name)) is not None and (made := field.checked(value, op.name)) is not None:
        return name, made
    try:
        return name, above.as_attribute(value)
    except Error:
        raise arguments.wrong(name, "an attribute, or a plain value that stands for one", value) from None


class AttributeMap(dict[str, Attribute]):
    """It takes the place of an op's plain dictionary when a program first asks, and routes changes to `edits`."""

    __slots__ = ("op",)
    op: Operation

    def __setitem__(self, key: str, value: Any) -> None:
        edits.set_attribute(self.op, *checked_entry(self.op, key, value))

    def __delitem__(self, key: str) -> None:
        self[key]
        edits.set_attribute(self.op, key, None)

    def pop(self, key: str, /, *default: Any) -> Any:
        found = self.get(key, *default) if default else self[key]
        edits.set_attribute(self.op, key, None)
        return found

    def popitem(self) -> tuple[str, Attribute]:
        key = dict(self).popitem()[0]
        return key, self.pop(key)

    def clear(self) -> None:
        for key in list(self):
            del self[key]

    def setdefault(self, key: str, default: Any = None, /) -> Attribute:
        if key not in self:
            self[key] = default
        return self[key]

    def update(self, *mapping: Any, **more: Any) -> None:
        for entry in [checked_entry(self.op, *item) for item in dict(*mapping, **more).items()]:
            edits.set_attribute(self.op, *entry)

    def __ior__(self, other: Any) -> Self:  # type: ignore[override, misc]
        self.update(other)
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy belongs to no op."""
        return dict, (dict(self),)
