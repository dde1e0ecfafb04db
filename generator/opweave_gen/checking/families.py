"""Merging the families that an op is `like` into it."""

from __future__ import annotations

from typing import Any

from ..loading.merging import merged, overlaid
from ..loading.spec import Spec
from ..loading.tree import listed, located
from ..loading.violations import op_violations
from ..model.dialect import Family
from ..problems import Code
from .lookup import require
from .substitution import bind, substitute

_NOT_INHERITED = ("like", "with", "takes", "class")
_MOST_FAMILIES = 200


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
        found: dict[Any, Any] = {}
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
            found = merged(found, {key: value for key, value in part.items() if key not in _NOT_INHERITED})
        return merged(found, node)

    whole = located(expand(op, ()), op)
    for overlay in whole.pop("overlays", ()):
        # The fields of a further family are new, and so are no part of what must fit.
        further = {key: overlay[key] for key in ("like", "with") if key in overlay}
        inherited = {key: part for key, part in expand(further, ()).items() if key not in _NOT_INHERITED}
        changes = {key: part for key, part in overlay.items() if key not in further}
        whole = overlaid(located(merged(whole, inherited), op), changes)
    return whole
