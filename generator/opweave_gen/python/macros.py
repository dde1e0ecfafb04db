"""Spells plans with the macros of templates/python: that of a node has the name of its class, in snake case."""

from __future__ import annotations

import math
import re
import textwrap
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Any

from ..naming import snake_case
from ..rendering import environment
from ..trees import Node
from . import layout

_TEMPLATES = "expression statement parse print verify construct bytecode op data enum module".split()
_NEEDS_ESCAPE = re.compile(r"[^ !#-\[\]-~]")


def _escaped(text: str) -> str:
    return _NEEDS_ESCAPE.sub(lambda match: '\\"' if match[0] == '"' else ascii(match[0])[1:-1], text)


def _quoted(text: str) -> str:
    return f'"{_escaped(text)}"'


def _constant(value: object) -> str:
    if isinstance(value, tuple):
        return f"({', '.join(map(_constant, value))}{',' * (len(value) == 1)})"
    if isinstance(value, float) and math.isinf(value):
        return repr(value).replace("inf", "1e999")
    return _quoted(value) if isinstance(value, str) else ascii(value)


def _in_format(text: str) -> str:
    return _escaped(text).replace("{", "{{").replace("}", "}}")


def _docstring(text: str, pad: str = "    ") -> str:
    first, *rest = [
        "".join(c if c.isprintable() and c not in '"\\' else _escaped(c) for c in line) for line in text.split("\n")
    ]
    return "\n".join([first, textwrap.indent(textwrap.dedent("\n".join(rest)), pad), pad]) if rest else first


def _operand(part: Node, whole: Node, leads: bool = False) -> str:
    return f"({spell(part)})" if layout.needs_brackets(part, whole, leads) else spell(part)


def _atom(part: Node) -> str:
    return spell(part) if layout.strength(part) == layout.ATOM else f"({spell(part)})"


def _commas(nodes: Iterable[Node]) -> str:
    return ", ".join(map(spell, nodes))


def _steps(nodes: Iterable[Node]) -> str:
    return "\n".join(map(spell, nodes)) or _macros()["nothing"]().strip()


@cache
def _macros() -> dict[str, Any]:
    jinja = environment().overlay()
    jinja.filters = jinja.filters | {"quoted": _quoted, "constant": _constant, "in_format": _in_format, "spell": spell}
    jinja.filters |= {"docstring": _docstring, "rows": layout.rows, "runs": layout.runs}
    jinja.filters |= {"is_one_test": layout.is_one_test, "is_tuple": layout.is_tuple}
    helpers = {"spell": spell, "operand": _operand, "atom": _atom, "commas": _commas, "steps": _steps}
    modules = [jinja.get_template(f"python/{name}.j2", globals=helpers).module for name in _TEMPLATES]
    return {name: macro for module in modules for name, macro in vars(module).items() if not name.startswith("_")}


@cache
def _macro_for(cls: type) -> Callable[[Node], str]:
    macro: Callable[[Node], str] = _macros()[snake_case(cls.__name__)]
    return macro


@lru_cache(maxsize=2**16)
def spell(node: Node) -> str:
    cls: type = type(node)
    return _macro_for(cls)(node).strip()
