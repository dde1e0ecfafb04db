"""Builds an op again from its parts, through its public constructor."""

import inspect
from functools import cache

from opweave import Error, Region, UnregisteredOp, Value, rt

_FIELDS = (rt.Operand, rt.Result, rt.Attr, rt.RegionField, rt.Successor, rt.Argument)


@cache
def _parameters(cls):
    named = list(inspect.signature(cls.__init__).parameters.values())[1:]
    return [parameter for parameter in named if parameter.name not in ("attributes", "location")]


def _types(values):
    return [value.type for value in values] if isinstance(values, tuple) else values and values.type


def _argument(op, parameter):
    name, annotation = parameter.name, str(parameter.annotation)
    if not isinstance(inspect.getattr_static(op, name, None), _FIELDS):
        stem = name.rstrip("_").rpartition("_type")[0]
        return _types(getattr(op, f"{stem}_" if hasattr(op, f"{stem}_") else stem))
    part = getattr(op, name)
    if annotation.startswith("bool") and isinstance(part, Region | Value):
        return isinstance(part, Value) or bool(part.blocks)
    return len(part) if annotation.startswith("int") and isinstance(part, tuple) else part


def _outline(op):
    """Of a block's arguments, only those that the spec declares are the constructor's to make."""
    arguments = [_types(getattr(op, name)) for name in _declared_arguments(type(op))]
    return op.operands, _types(op.results), op.successors, len(op.regions), arguments


@cache
def _declared_arguments(cls):
    return [name for name in dir(cls) if isinstance(inspect.getattr_static(cls, name), rt.Argument)]


def rebuilding_faults(module):
    """One line for each op of a valid module that its constructor does not give back."""
    for op in list(module.walk()):
        if isinstance(op, UnregisteredOp):
            continue
        own = {field.key for field in op._attribute_fields}
        further = {key: value for key, value in op.attributes.items() if key not in own}
        try:
            again = type(op)(**{p.name: _argument(op, p) for p in _parameters(type(op))}, attributes=further)
        except Error as error:
            yield f"{op.name}: {error.message}"
            continue
        # It may add an attribute that has a usual value.
        if _outline(again) != _outline(op) or not op.attributes.items() <= (op._defaults | again.attributes).items():
            yield f"{op.name} comes back as {again.to_text(generic=True, assume_verified=True)}"
        again.erase()
