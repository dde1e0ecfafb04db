"""A spec as YAML in the style of hand-written ones: on one line where that fits.

PyYAML's emitter cannot tell whether a collection fits, and breaks a line only once it is too long.
"""

from __future__ import annotations

import json
import re
import textwrap
from typing import Any

WIDTH = 120
_is_plain = re.compile(r"[A-Za-z0-9_][\w .|()+*/<>='-]*(?<! )|-\d+", re.ASCII).fullmatch


def _flow(item: Any) -> str:
    if isinstance(item, dict):
        return f"{{{', '.join(f'{_flow(key)}: {_flow(value)}' for key, value in item.items())}}}"
    if isinstance(item, list):
        return f"[{', '.join(map(_flow, item))}]"
    if isinstance(item, str):
        quoted = "".join(c if c.isprintable() else f"\\U{ord(c):08x}" for c in json.dumps(item, ensure_ascii=False))
        return item if _is_plain(item) else quoted
    return json.dumps(item)


def _lines(head: str, item: Any, indent: str, may_flow: bool = True) -> list[str]:
    """`head` is `key:` or `-`."""
    line = f"{indent}{head} {_flow(item)}"
    if not item or not isinstance(item, dict | list) or (may_flow and len(line) <= WIDTH):
        return [line]
    values = item.values() if isinstance(item, dict) else item
    if head == "cases:" or (may_flow and len(item) > 8 and all(re.fullmatch(r"\w+", str(value)) for value in values)):
        text = _flow(item)
        rows = textwrap.wrap(
            text[1:-1].replace(": ", ":\0"), WIDTH - len(indent) - 2, break_long_words=False, break_on_hyphens=False
        )
        if '"' not in text:
            return [
                f"{indent}{head} {text[0]}",
                *(f"{indent}  {row}".replace("\0", " ") for row in rows),
                indent + text[-1],
            ]
    if isinstance(item, list):
        inner = [text for part in item for text in _lines("-", part, indent + "  ")]
    else:
        inner = [text for key, value in item.items() for text in _lines(f"{_flow(key)}:", value, indent + "  ")]
    return [f"{indent}- {inner[0].lstrip()}", *inner[1:]] if head == "-" else [indent + head, *inner]


def yaml_text(spec: dict[str, Any]) -> str:
    lines: list[str] = []
    for key, value in spec.items():
        if isinstance(value, dict) and value:
            lines += ["", f"{key}:"]
            was_long = False
            for name, node in value.items():
                own = _lines(f"{_flow(name)}:", node, "  ", may_flow=not isinstance(node, dict) or "syntax" not in node)
                lines += [""] * (lines[-1] != f"{key}:" and (was_long or len(own) > 1)) + own
                was_long = len(own) > 1
        elif value:
            lines += _lines(f"{key}:", value, "")
    return "\n".join(lines) + "\n"
