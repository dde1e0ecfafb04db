"""What the type annotations of the runtime and of hooks say, as types of the expression language."""

from __future__ import annotations

import ast
import inspect
import re
from collections.abc import Callable, Iterable
from functools import cache

import opweave
from opweave.definitions.functions import Signature

from ..model.values import BOOL, FLOAT, FOREIGN, INT, NOTHING, TEXT, UNKNOWN, ValueType, instance, list_of
from .builtin_kinds import RUNTIME_CLASSES

CLASSES: dict[str, type] = RUNTIME_CLASSES | {
    cls.__name__: cls
    for cls in (
        opweave.Operation,
        opweave.Value,
        opweave.Block,
        opweave.Region,
        opweave.AffineExpr,
        opweave.Use,
        opweave.AppliedMap,
        Signature,
    )
}
_NAMED = {"int": INT, "bool": BOOL, "float": FLOAT, "str": TEXT, "Any": UNKNOWN, "object": UNKNOWN, "None": NOTHING}
_NAMED |= {"Signedness": TEXT, "Shape": list_of(INT.or_nothing()), "TypeT": instance("Type"), "T": UNKNOWN}
_SEQUENCES = ("Sequence", "Iterable", "Iterator", "list", "tuple")
_is_edit = re.compile(
    "_|set_|move_|erase|replace_|add_|append|prepend|detach|clone|verify|to_text|to_bytecode|error|from_|split_before|inline_before"
).match


def annotated(node: ast.expr | str | None, other: Callable[[str], ValueType | None] = lambda _: None) -> ValueType:
    """`other` gives the meaning of names that the runtime lacks."""
    match node:
        case str():
            return _of_text(node)
        case ast.Constant(value=None):
            return NOTHING
        case ast.Name(id=name):
            return _NAMED.get(name) or (instance(name) if name in CLASSES else other(name) or FOREIGN)
        case ast.Attribute():
            return other(ast.unparse(node)) or FOREIGN
        case ast.BinOp(left=left, right=ast.Constant(value=None)):
            return annotated(left, other).or_nothing()
        case ast.Subscript(value=ast.Name(id="Value"), slice=ast.Name(id="TypeT")):
            return instance("Value")
        case ast.Subscript(value=ast.Name(id="tuple"), slice=ast.Tuple(elts=[item, ast.Constant()])):
            return list_of(annotated(item, other))
        case ast.Subscript(value=ast.Name(id="tuple"), slice=ast.Tuple(elts=items)):
            return ValueType("tuple", tuple(annotated(item, other) for item in items))
        case ast.Subscript(value=ast.Name(id=name), slice=item) if name in _SEQUENCES:
            return list_of(annotated(item, other))
    return FOREIGN


def names_container(node: ast.expr | None) -> bool:
    """Whether it asks for a `list` or a `tuple`, so that not every sequence will do."""
    return node is not None and any(getattr(part, "id", "") in ("list", "tuple") for part in ast.walk(node))


@cache
def _of_text(text: str) -> ValueType:
    return annotated(ast.parse(text, mode="eval").body)


@cache
def members_of(class_name: str) -> dict[str, ValueType]:
    """Those that an expression may read."""
    found: dict[str, ValueType] = {}
    for cls in reversed(CLASSES[class_name].__mro__):
        for name, member in vars(cls).items():
            found[name] = annotated(member.fget.__annotations__["return"]) if isinstance(member, property) else FOREIGN
        for name, hint in vars(cls).get("__annotations__", {}).items():
            found[name] = annotated(getattr(hint, "__forward_arg__", hint))
    return {name: type for name, type in found.items() if not _is_edit(name)}


def is_method(class_name: str, member: str) -> bool:
    return inspect.isfunction(getattr(CLASSES[class_name], member, None))


def has_length(class_name: str) -> bool:
    """Whether it, or a class that derives from it, may be empty, and so false."""
    return any(hasattr(CLASSES[other], "__len__") for other in CLASSES if derives(other, class_name))


@cache
def possible_members(class_name: str) -> frozenset[str]:
    """Those of the class and of all that derive from it."""
    return frozenset(name for other in CLASSES if derives(other, class_name) for name in members_of(other))


@cache
def all_members() -> frozenset[str]:
    return frozenset({"argument_types", "result_types"}.union(*map(members_of, CLASSES)))


def derives(class_name: str, base: str) -> bool:
    return issubclass(CLASSES[class_name], CLASSES[base])


def parameter_types(parameters: Iterable[inspect.Parameter]) -> dict[str, ValueType]:
    return {parameter.name: annotated(parameter.annotation) for parameter in parameters}
