"""Replacing types and attributes wherever they are nested."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, overload

from ..builtin.attributes import TypeAttr
from ..definitions.fields import Attr
from ..definitions.functions import flatten
from ..ir import edits
from ..ir.operation import Operation
from ..ir.values import Value
from ..support.arguments import wrong
from ..support.errors import Error
from ..support.interned import Attribute, Interned, Type, bottom_up
from .references import Slot, contents

Replacement = Callable[[Any], "Type | Attribute | None"]


@overload
def map_nested(item: Type, replace: Replacement) -> Type: ...
@overload
def map_nested(item: Attribute, replace: Replacement) -> Attribute: ...
@overload
def map_nested(item: Operation, replace: Replacement) -> Operation: ...
def map_nested(item: Type | Attribute | Operation, replace: Replacement) -> Any:
    """Puts in what `replace` gives for each type and attribute, innermost first. None keeps it.

    An op is changed in place, with all inside it. Named types and distinct attributes are not entered.
    """
    if isinstance(replace, type) or not callable(replace):
        raise wrong("replace", "a function of a type or attribute", replace)
    if isinstance(item, Type | Attribute):
        return Mapper(replace)(item)
    if not isinstance(item, Operation):
        raise wrong("item", "a type, an attribute or an op", item)
    mapper = Mapper(replace)
    # A replacement that is refused leaves all as it was.
    changes = {op: _changes(op, mapper) for op in item.walk()}
    for op, own in changes.items():
        put_contents(op, own)
    return item


def _changes(op: Operation, mapper: Mapper) -> dict[Slot, Any]:
    found = {}
    for slot, old in contents(op).items():
        field = op._fields_by_key.get(slot) if isinstance(slot, str) else None
        if (new := mapper(old) if field is None else _for_field(field, old, mapper)) is not old:
            found[slot] = new
            if isinstance(slot, Value):
                slot._require_retypable(new)
    return found


def _for_field(field: Attr[Any], old: Attribute, mapper: Mapper) -> Any:
    """The type in which a spec has numbers stored, such as an enum or an alignment, is no type of the program."""
    if not old._may_meet(field.accepts) or any(isinstance(part, TypeAttr) for part in bottom_up(old)):
        return mapper(old)
    try:
        new = mapper(old)
    except Error:
        if any(isinstance(part, Interned) for part in flatten([field.plain(old)])):
            raise
        return old
    return new if new._may_meet(field.accepts) else old


def put_contents(op: Any, changes: dict[Slot, Any]) -> None:
    for slot, item in changes.items():
        if isinstance(slot, str):
            edits.set_attribute(op, slot, item)
        elif slot is None:
            edits.set_properties(op, item)
        else:
            edits.set_type(slot, item)


def _parts(item: Interned) -> list[Interned]:
    parts = [] if item._is_unique() else item._children()
    if (stored := item._storage()) is not None:
        parts.remove(stored)
    return [part for part in parts if isinstance(part, Type | Attribute)]


class Mapper:
    def __init__(self, replace: Replacement) -> None:
        self.replace = replace
        self.done: dict[Interned, Interned] = {}

    def __call__(self, root: Interned) -> Any:
        for item in bottom_up(root, self.done, _parts):
            old = item._parameters()
            new = old if item._is_unique() else self.parameters(old)
            if (stored := item._storage()) is not None:
                at = old.index(stored)
                new = (*new[:at], self.replaced(stored), *new[at + 1 :])
            self.done[item] = self.replaced(item if new == old else item._with_parameters(new))
        return self.done[root]

    def replaced(self, item: Interned) -> Interned:
        given = None if item._is_private else self.replace(item)
        if given is not None and not isinstance(given, sort := Type if isinstance(item, Type) else Attribute):
            raise wrong("replace", f"a function that gives None or another {sort.__name__} for {item}", given)
        return item if given is None else given

    def parameters(self, part: Any) -> Any:
        if type(part) is tuple:
            return tuple(map(self.parameters, part))
        return self.done.get(part, part) if isinstance(part, Interned) else part
