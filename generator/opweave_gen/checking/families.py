"""Merging the families that an op is `like` into it."""

from __future__ import annotations

from typing import Any

from ..loading.schema import op_violations
from ..loading.spec import Spec
from ..loading.tree import listed, located
from ..model.dialect import Family
from ..problems import Code
from .lookup import require
from .substitution import FIELD_SECTIONS, bind, substitute

_JOINED = ("verify", "verify_regions", "verify_symbols", "traits", "unfinished")
_NOT_INHERITED = ("like", "with", "takes", "class")
_MOST_FAMILIES = 200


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


def _merged(base: dict[Any, Any], own: dict[Any, Any]) -> dict[Any, Any]:
    merged = base | own
    for key in base.keys() & own.keys():
        if key in _JOINED:
            merged[key] = listed(base[key]) + listed(own[key])
        elif key == "same_type":
            merged[key] = type_groups(base) + type_groups(own)
        elif key in ("derived", "waive"):
            merged[key] = base[key] | own[key]
        elif key in FIELD_SECTIONS:
            inherited, stated = field_options(base[key]), field_options(own[key])
            merged[key] = inherited | {name: inherited.get(name, {}) | options for name, options in stated.items()}
    return merged


def family_line(spec: Spec, node: Any) -> tuple[Family, ...]:
    """The first family that an op is like, after the first that this is like in turn. They are known to be valid."""
    for name in listed(node.get("like"))[:1]:
        family, given = require(spec, name, "families", "family"), node.get("with", [])
        own = {key: family.node[key] for key in ("like", "with") if key in family.node}
        earlier = family_line(spec, substitute(located(own, family.node), bind(name, family.node, given)))
        arguments = tuple(str(argument) for argument in given if isinstance(argument, str))
        return (*earlier, Family(str(family.name), str(family.node.get("summary", "")), arguments))
    return ()


def with_families(spec: Spec, op: Any) -> Any:
    uses = 0

    def expand(node: Any, chain: tuple[Any, ...]) -> dict[Any, Any]:
        nonlocal uses
        merged: dict[Any, Any] = {}
        if "with" in node and "like" not in node:
            raise Code.ARGUMENTS.at(node["with"], "`with` gives the arguments of a family; add `like`")
        for position, name in enumerate(listed(node.get("like"))):
            family = require(spec, name, "families", "family")
            if family.identity in chain or (uses := uses + 1) > _MOST_FAMILIES:
                raise Code.LIMIT.at(name, f"the family {name} is like itself, or like too many others; remove this")
            bindings = bind(name, family.node, [] if position else node.get("with", []))
            filled = substitute(located({k: v for k, v in family.node.items() if k != "takes"}, family.node), bindings)
            if not all(isinstance(argument, str) for argument in bindings.values()):
                for error in op_violations(filled):
                    raise error
            part = expand(filled, (*chain, family.identity))
            merged = _merged(merged, {key: value for key, value in part.items() if key not in _NOT_INHERITED})
        return _merged(merged, node)

    return located(expand(op, ()), op)
