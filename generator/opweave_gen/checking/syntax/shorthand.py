"""The elements that stand for others."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ...loading.tree import Text, is_set, listed, located
from ...model.fields import Field
from ...problems import Code
from ..fields import Declared


def _written_parameters(definition: Declared) -> list[Field]:
    parameters = definition.structure.of_role("parameter")
    return parameters[:-1] if is_set(definition.node, "typed") else parameters


def default_syntax(definition: Declared) -> Any:
    parts: list[Any] = []
    for field in _written_parameters(definition):
        shown = f"${field.name}.short" if field.kind.enum and field.kind.definition else f"${field.name}"
        text = ", " * bool(parts) + (f"[{shown}]" if field.depth else shown)
        parts.append({"optional": text} if parts and (field.optional or field.default) else text)
    return located(["<", *parts, ">"] if parts else [], definition.entry.name)


def struct(definition: Declared, names: Any) -> Any:
    if names == "all":
        fields = definition.structure.of_role("attribute") if definition.is_op else _written_parameters(definition)
        names = [definition.origins[field] for field in fields]
    parts = []
    for path in listed(names):
        name, dot, _ = path.partition(".")
        field = definition.require(Text.at(name, path), "attribute", "parameter")
        is_short = not dot and field.kind.definition is not None
        part = {"syntax": f"{field.key} = ${path}{'.short' * is_short}"}
        may_be_absent = field.optional or field.default is not None or field.has_gaps
        parts.append(located(part if may_be_absent else part | {"required": "true"}, path))
    return located({"any_order": parts, "separator": ", "}, names if hasattr(names, "where") else definition.node)


def clauses(definition: Declared, order: Text) -> Any:
    parts = []
    for field in definition.structure.of_role("operand"):
        if (keyword := definition.options[field].get("keyword")) is not None:
            item = f"${field.name}" if field.kind.fixed else f"${field.name}: ${field.name}.type"
            body = [f" {keyword}(", {"each": item} if field.depth else item, ")"]
            if order == "any-order":
                parts.append(located({"syntax": body, "required": str(field.arity == "1").lower()}, keyword))
            else:
                parts.append(located(body if field.arity == "1" else {"optional": body}, keyword))
    if not parts:
        raise Code.SYNTAX.at(order, "no operand has a `keyword`; give one to each operand that is a clause")
    return located({"any_order": parts} if order == "any-order" else parts, order)


def temporaries_in(syntax: Any) -> Iterator[Text]:
    if isinstance(syntax, dict) and isinstance(syntax.get("let"), Text):
        yield syntax["let"]
    elif not isinstance(syntax, str):
        for part in syntax.values() if isinstance(syntax, dict) else syntax:
            yield from temporaries_in(part)
