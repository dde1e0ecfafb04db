"""From plans to Python text."""

from __future__ import annotations

import html
import re
from functools import cache
from typing import Any

import jinja2

from .output import MARKER
from .resources import TEMPLATES


def _docstring(text: str, pad: str) -> str:
    def escape(match: re.Match[str]) -> str:
        return '\\"' if match[0] == '"' else ascii(match[0])[1:-1]

    lines = [
        "".join(c if c.isprintable() else ascii(c)[1:-1] for c in re.sub(r'[\\"]', escape, line))
        for line in text.split("\n")
    ]
    return f"\n{pad}".join(lines) + f"\n{pad}" * (len(lines) > 1)


def _comment(text: str) -> str:
    # Without ':' and '=' it cannot declare an encoding either.
    return re.sub(r"[^\w .+-]", "_", text, flags=re.ASCII)


def _prose(text: str) -> str:
    """One line of Markdown that shows exactly this text."""
    line = html.escape(" ".join(text.split()), quote=False)
    return re.sub(r"[\\`*\[\]|~]|\b_|_\b|^[-+#=]|(?<=^\d)[.)]|\{(?=[{%#])", lambda match: "\\" + match[0], line)


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(docstring=_docstring, comment=_comment, prose=_prose)
    environment.globals["marker"] = MARKER
    return environment


def render(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(values)
