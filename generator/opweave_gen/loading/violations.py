"""Where a spec does not have the shape of the schema, in words."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError

from opweave.support.hints import did_you_mean

from ..problems import Code, SpecError
from .schema import KEYS, adapter


def violations(tree: Any) -> Iterator[tuple[tuple[str, ...], SpecError]]:
    """Each with the keys that lead to it."""
    try:
        adapter().validate_python(tree)
    except ValidationError as failure:
        for error in failure.errors():
            node, path = tree, list[str]()
            for step in error["loc"]:
                if isinstance(node, dict) and step in node:
                    key = next(key for key in node if key == step)
                    node = node[step]
                    path.append(key)
                elif isinstance(node, list) and isinstance(step, int):
                    node = node[step]
            yield tuple(path), _explained(error["type"], error["msg"], node, path, str(error["loc"][-1]))


def _explained(kind: str, message: str, node: Any, path: list[str], last: str) -> SpecError:
    if kind == "missing":
        return Code.SCHEMA.at(node, f"the key '{last}' is missing; add it")
    if kind == "extra_forbidden":
        if last in ("is", "of", "where", "any_of", "all_of", "not"):
            return Code.SCHEMA.at(path[-1], f"the key '{last}' belongs to a constraint; write `type: {{{last}: ...}}`")
        hint = "; it belongs elsewhere" if last in KEYS else did_you_mean(last, KEYS)
        return Code.SCHEMA.at(
            path[-1], f"the key '{last}' is unknown here{hint or '; if it is part of a text, put this in quotes'}"
        )
    wanted = {"string_type": "text; put this in quotes", "string_pattern_mismatch": "a whole number"}
    wanted |= {"dict_type": "a mapping", "list_type": "a list"}
    text = f"expected {wanted[kind]}" if kind in wanted else message.replace("Input should be", "expected")
    return Code.SCHEMA.at(node, f"for '{path[-1]}', {text}" if path else text)


def op_violations(op: Any) -> Iterator[SpecError]:
    """For an op or a fragment whose arguments were filled in."""
    return (error for _, error in violations({"ops": {"": op}}))
