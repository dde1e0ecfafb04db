"""Replacing types and attributes wherever they are nested."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, overload

from ..ir import edits
from ..ir.operation import Operation, UnregisteredOp
from ..support.arguments import wrong
from ..support.interned import Attribute, Interned, Type, bottom_up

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
    mapper, ops = Mapper(replace), list(item.walk())
    values = [value for op in ops for region in op._regions for block in region._blocks for value in block._arguments]
    values += [value for op in ops for value in op._results]
    # A replacement that is refused leaves all as it was.
    for part in (*(value.type for value in values), *(part for op in ops for part in attributes_of(op))):
        mapper(part)
    for value in values:
        value.set_type(mapper(value.type))
    for op in ops:
        map_attributes(op, mapper)
    return item


def attributes_of(op: Operation) -> list[Attribute]:
    properties = op._properties if isinstance(op, UnregisteredOp) else None
    return [*op._attributes.values(), *([] if properties is None else [properties])]


def map_attributes(op: Operation, mapper: Mapper) -> None:
    for key, attribute in list(op._attributes.items()):
        edits.set_attribute(op, key, mapper(attribute))
    if isinstance(op, UnregisteredOp) and op._properties is not None and mapper(op._properties) is not op._properties:
        op.properties = mapper(op._properties)


def _parts(item: Interned) -> list[Interned]:
    return [] if item._is_unique() else [part for part in item._children() if isinstance(part, Type | Attribute)]


class Mapper:
    def __init__(self, replace: Replacement) -> None:
        self.replace = replace
        self.done: dict[Interned, Interned] = {}

    def __call__(self, root: Interned) -> Any:
        for item in bottom_up(root, self.done, _parts):
            old = item._parameters()
            new = old if item._is_unique() else self.parameters(old)
            rebuilt = item if new == old else item._with_parameters(new)
            given, sort = self.replace(rebuilt), Type if isinstance(item, Type) else Attribute
            if given is not None and not isinstance(given, sort):
                raise wrong("replace", f"a function that gives None or another {sort.__name__} for {rebuilt}", given)
            self.done[item] = rebuilt if given is None else given
        return self.done[root]

    def parameters(self, part: Any) -> Any:
        if type(part) is tuple:
            return tuple(map(self.parameters, part))
        return self.done.get(part, part) if isinstance(part, Interned) else part
