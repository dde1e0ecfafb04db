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


def _line(text: str) -> str:
    """One line that stays a comment in MLIR, TableGen and C++, where a last backslash would join the next line."""
    return re.sub(r"\\$", r"\\.", "".join(filter(str.isprintable, " ".join(text.split()))))


def _quoted(text: str) -> str:
    """A string of MLIR, TableGen or C++."""
    return '"' + re.sub(r'[\\"]', r"\\\g<0>", _line(text)) + '"'


def _message(text: str) -> str:
    """A string that mlir-tblgen pastes into one of C++, and in which it would read `{{` as the start of code."""
    return _quoted(re.sub(r"\{(?=\{)", "{ ", text).translate(str.maketrans('"\\', "'/")))


@cache
def environment() -> jinja2.Environment:
    jinja = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    jinja.filters.update(comment=_comment, prose=_prose, line=_line, quoted=_quoted, message=_message)
    jinja.globals["marker"] = MARKER
    return jinja


def render(template: str, **values: Any) -> str:
    return environment().get_template(template).render(values)
