"""What the schema says about a place in a spec."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import Any

from opweave_gen.loading.schema import json_schema

from .scanning import ITEM

Node = dict[str, Any]
_schema = cache(json_schema)


def _forms(node: Any) -> Iterator[Node]:
    """The node, and all that it refers to or chooses from."""
    if isinstance(node, dict):
        yield node
        if "$ref" in node:
            yield from _forms(_schema()["$defs"][node["$ref"].rpartition("/")[2]])
        for choice in (*node.get("oneOf", ()), *node.get("anyOf", ())):
            yield from _forms(choice)


def _inside(node: Node, step: str) -> Any:
    if step == ITEM:
        return node.get("items")
    return node.get("properties", {}).get(step, node.get("additionalProperties"))


def _forms_at(path: tuple[str, ...]) -> list[Node]:
    forms = list(_forms(_schema()))
    for step in path:
        forms = [form for node in forms for form in _forms(_inside(node, step))]
    return forms


def keys_at(path: tuple[str, ...]) -> dict[str, str]:
    """Those that a mapping may have there, with their descriptions."""
    properties = (item for form in _forms_at(path) for item in form.get("properties", {}).items())
    return {key: node.get("description", "") for key, node in properties}


def words_at(path: tuple[str, ...]) -> list[str]:
    """The values of a key that has a fixed choice."""
    forms = _forms_at(path)
    flags = ["true", "false"] * any(form.get("type") == "boolean" for form in forms)
    return flags + [str(word) for form in forms for word in form.get("enum", ())]


def takes_constraint(path: tuple[str, ...]) -> bool:
    """A field's constraint may also stand in place of its mapping."""
    return any(
        form.get("$ref") == "#/$defs/Constraint" for place in (path, (*path, "type")) for form in _forms_at(place)
    ) and not any(form.get("$ref") == "#/$defs/Syntax" for form in _forms_at(path))
