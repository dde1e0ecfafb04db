"""The Jinja environment that all templates share."""

from __future__ import annotations

import html
import re
from functools import cache
from typing import Any

import jinja2

from .output import MARKER
from .resources import TEMPLATES


def _comment(text: str) -> str:
    # Without ':' and '=' it cannot declare an encoding either.
    return re.sub(r"[^\w .+-]", "_", text, flags=re.ASCII)


def _prose(text: str) -> str:
    """One line of Markdown that shows exactly this text."""
    line = html.escape(" ".join(text.split()), quote=False)
    return re.sub(r"[\\`*\[\]|~]|\b_|_\b|^[-+#=]|(?<=^\d)[.)]|\{(?=[{%#])", lambda match: "\\" + match[0], line)


@cache
def environment() -> jinja2.Environment:
    jinja = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    jinja.filters.update(comment=_comment, prose=_prose)
    jinja.globals["marker"] = MARKER
    return jinja


def render(template: str, **values: Any) -> str:
    return environment().get_template(template).render(values)
