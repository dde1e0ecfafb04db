"""Replacing the names that a family or fragment `takes`."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from ..loading.merging import FIELD_SECTIONS
from ..loading.tree import Text, located
from ..problems import Code

# Under these keys, keys are names. Elsewhere they are words of the language.
_NAMED = {*FIELD_SECTIONS, "derived", "set", "assume"}
_PROSE = {"error", "summary", "description"}
# What is no word of a sentence: a value that is shown, a name in quotes, and a name such as `T` or `max_size`.
_NO_PROSE = re.compile(r"\$\{[^{}]*\}|(?<!\w)['`][\w.]+['`]|\w*[A-Z_]\w*")
_LONGEST_TEXT = 20_000


def bind(name: Text, template: Any, arguments: list[Any]) -> dict[str, Any]:
    takes = template.get("takes", [])
    if len(takes) != len(arguments):
        raise Code.ARGUMENTS.at(
            name, f"{name} takes {len(takes)} arguments ({', '.join(takes)}); give as many in `with`"
        )
    return dict(zip(takes, arguments))


def substitute(node: Any, bindings: Mapping[str, Any]) -> Any:
    if not bindings:
        return node
    names = "|".join(map(re.escape, bindings))
    word = re.compile(rf"(?<![\w.])(?:{names})(?!\w)")

    def inside_text(match: re.Match[str]) -> str:
        argument = bindings[match[0]]
        if not isinstance(argument, str):
            raise Code.ARGUMENTS.at(
                argument, f"{match[0]} stands inside a text, so this argument must be text; give it a name"
            )
        return argument

    def visit(part: Any, keys_are_names: bool = False, is_prose: bool = False) -> Any:
        if isinstance(part, str):
            if part in bindings:
                return bindings[part]
            text = (
                _NO_PROSE.sub(lambda m: word.sub(inside_text, m[0]), part) if is_prose else word.sub(inside_text, part)
            )
            if len(text) > max(_LONGEST_TEXT, len(part)):
                raise Code.LIMIT.at(part, "this text grows too long as its arguments are filled in")
            return part if text == part else Text.at(text, part)
        if isinstance(part, list):
            return located([visit(item) for item in part], part)
        items = {}
        for key, value in part.items():
            if keys_are_names and not isinstance(key := visit(key), str):
                raise Code.ARGUMENTS.at(key, "this argument names a field, so it must be text")
            items[key] = visit(value, key in _NAMED and not keys_are_names, key in _PROSE and not keys_are_names)
        return located(items, part)

    return visit(node)
