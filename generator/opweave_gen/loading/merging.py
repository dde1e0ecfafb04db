"""Puts one part of a definition on top of another, as families and overlays do."""

from __future__ import annotations

from typing import Any

from opweave.support.hints import did_you_mean

from ..problems import Code
from .tree import Text, is_set, listed, located

FIELD_SECTIONS = ("operands", "results", "attributes", "regions", "successors", "arguments", "parameters")
_JOINED = ("verify", "verify_regions", "verify_symbols", "traits", "unfinished", "fold", "patterns")
_BY_NAME = ("derived", "waive", "methods", "constructors")
_AMENDING = ("add", "drop", "done", "use_draft")


def field_options(fields: Any) -> dict[Any, Any]:
    """Fields by name, each as a mapping."""
    if isinstance(fields, list):
        for position, name in enumerate(fields):
            if name in fields[:position]:
                raise Code.NAME.at(name, f"'{name}' is listed twice; remove one")
        return {name: located({}, name) for name in fields}
    return {name: located({"type": n}, n) if isinstance(n, str) else n for name, n in (fields or {}).items()}


def type_groups(node: Any) -> list[list[Any]]:
    groups = node.get("same_type", [])
    names = [item for item in groups if isinstance(item, str)]
    return [names] * bool(names) + [item for item in groups if not isinstance(item, str)]


def implemented(node: Any) -> dict[Any, Any]:
    """By interface, the expressions that it is given for its members."""
    stated = node.get("implements")
    return stated if isinstance(stated, dict) else {name: {} for name in listed(stated)}


def _by_name(base: dict[Any, Any], own: dict[Any, Any]) -> dict[Any, Any]:
    return base | {name: base.get(name, {}) | options for name, options in own.items()}


def merged(base: dict[Any, Any], own: dict[Any, Any]) -> dict[Any, Any]:
    result = base | own
    for key in base.keys() & own.keys():
        if key in _JOINED:
            result[key] = listed(base[key]) + listed(own[key])
        elif key == "same_type":
            result[key] = type_groups(base) + type_groups(own)
        elif key == "implements":
            result[key] = _by_name(implemented(base), implemented(own))
        elif key in _BY_NAME:
            result[key] = base[key] | own[key]
        elif key in FIELD_SECTIONS:
            result[key] = _by_name(field_options(base[key]), field_options(own[key]))
    return result


def overlaid(base: Any, overlay: Any) -> Any:
    """Raises `SpecError` where the overlay names something that the definition does not have."""
    result = {key: field_options(part) if key in FIELD_SECTIONS else part for key, part in base.items()}
    for path in listed(overlay.get("drop")):
        result = _without(result, path.split("."), path)
    for gap in listed(overlay.get("done")):
        result = _without(result, ["unfinished", gap], gap)
    if is_set(overlay, "use_draft"):
        draft = result.get("draft_syntax")
        result = _without(result, ["draft_syntax"], overlay["use_draft"]) | {"syntax": draft}
    added = overlay.get("add", {})
    for section in FIELD_SECTIONS:
        known = result.get(section, {})
        for name in (name for name in overlay.get(section, ()) if name not in known):
            hint = did_you_mean(name, known) or "; a new one goes under `add`"
            raise Code.OVERLAY.at(name, f"there is no '{name}' among its {section}{hint}")
        for name in (name for name in added.get(section, ()) if name in known):
            raise Code.OVERLAY.at(name, f"it has '{name}' already; change that outside `add`")
    changes = {key: part for key, part in overlay.items() if key not in _AMENDING}
    return located(merged(merged(result, changes), added), base)


def _without(node: Any, path: list[str], origin: Text) -> Any:
    """A step of the path is a key, or an item of a list."""
    step, *rest = path
    known = list(node) if isinstance(node, dict) else [item for item in listed(node) if isinstance(item, str)]
    if step not in known or (rest and not isinstance(node, dict)):
        hint = did_you_mean(step, known) or "; remove this"
        raise Code.OVERLAY.at(origin, f"the definition has no '{step}', so '{origin}' no longer fits{hint}")
    if not isinstance(node, dict):
        return [item for item in listed(node) if item != step]
    if rest:
        return node | {step: _without(node[step], rest, origin)}
    return {key: part for key, part in node.items() if key != step}
