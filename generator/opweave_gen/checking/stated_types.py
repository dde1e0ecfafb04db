"""The types that a spec states: for the members of an interface, and for parameters."""

from __future__ import annotations

import ast

from ..loading.spec import Spec
from ..loading.tree import Text
from ..model.values import UNKNOWN, ValueType, instance
from ..problems import Code
from .annotations import annotated
from .lookup import Entry, find

_EXAMPLES = "int, str, Type, Value, Region, list[Value] or Attribute | None"


def stated_type(spec: Spec, text: Text, code: Code = Code.INTERFACE, holder: str = "member") -> ValueType:
    """As an annotation of Python, which may name the classes of the spec."""

    def own_class(name: str) -> ValueType | None:
        entry = find(spec, text, name, "types", "attributes", "enums", "interfaces")
        return entry and (ValueType("enum", ref=entry.ref) if entry.section == "enums" else instance(entry.ref))

    try:
        type = annotated(ast.parse(text.strip(), mode="eval").body, own_class)
        if all(map(_may_be_stated, type.with_all_parts())):
            return type
    except (SyntaxError, ValueError):
        pass
    raise code.at(text, f"'{text}' is no type for a {holder}; write one such as {_EXAMPLES}")


def _may_be_stated(type: ValueType) -> bool:
    return type.sort not in ("foreign", "tuple") and type.builtin_class not in ("Use", "Signature", "AppliedMap")


def parameters_of(function: Entry) -> dict[str, ValueType]:
    """`takes` is a list of names, or gives each name a type."""
    takes = function.node.get("takes", ())
    if not isinstance(takes, dict):
        return dict.fromkeys(map(str, takes), UNKNOWN)
    return {str(name): stated_type(function.spec, text, Code.SCHEMA, "parameter") for name, text in takes.items()}
