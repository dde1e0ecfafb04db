"""Moves what several ops have in common into families."""

from __future__ import annotations

import json
import re
from collections import Counter, defaultdict
from typing import Any

from ..naming import Names, class_name
from .records import Record

_OWN_KEYS = ("class", "summary", "description")
_PARAMETER = "T"


def _with_parameter(body: dict[str, Any]) -> tuple[dict[str, Any], str | None]:
    """The body with its most frequent type constraint replaced, and that constraint."""
    sections = {key: body[key] for key in ("operands", "results") if isinstance(body.get(key), dict)}
    counts = Counter(f for fields in sections.values() for f in fields.values() if isinstance(f, str))
    if not counts or re.search(rf"\b{_PARAMETER}\b", json.dumps(body)):
        return body, None
    chosen = counts.most_common(1)[0][0]
    return (
        body | {k: {n: _PARAMETER if f == chosen else f for n, f in fields.items()} for k, fields in sections.items()},
        chosen,
    )


def _family_name(records: list[Record], first_class: str) -> str:
    shared = [name for name in records[0].classes if all(name in record.classes for record in records)]
    name = class_name(re.sub(r"Op(Base)?|Base$", "", shared[-1].partition("_")[2]), "") if shared else "N"
    return f"Like{first_class.removesuffix('Op')}" if re.fullmatch(r"N\d*", name) else name


def extract_families(ops: dict[str, dict[str, Any]], records: dict[str, Record], taken: Names) -> dict[str, Any]:
    groups = defaultdict(list)
    for name, op in ops.items():
        body = {key: value for key, value in op.items() if key not in _OWN_KEYS}
        general, argument = _with_parameter(body)
        if body:
            groups[json.dumps(general)].append((name, body, general, argument))
    families = {}
    for members in groups.values():
        if len(members) < 2:
            continue
        first, body, general, _ = members[0]
        wish = _family_name([records[member[0]] for member in members], ops[first].get("class", class_name(first, "")))
        family = taken.fresh(f"Like{class_name(first, '')}" if wish in taken else wish)
        varies = len({member[3] for member in members}) > 1
        families[family] = {"takes": [_PARAMETER]} | general if varies else body
        for name, _, _, argument in members:
            own = {key: ops[name][key] for key in _OWN_KEYS if key in ops[name]}
            ops[name] = {"like": family} | ({"with": [argument]} if varies else {}) | own
    return families
