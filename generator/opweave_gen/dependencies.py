"""What other dialects can see of a spec, and which of its definitions an edit reaches."""

from __future__ import annotations

import ast
import json
import re
from collections.abc import Iterable

from .checking.lookup import entries
from .checking.surroundings import field_names
from .loading.spec import Spec
from .stamp import digest

# Whoever depends on one of these names it.
_NAMED_SECTIONS = ("constraints", "functions", "families", "fragments", "enums", "types", "attributes")
_DEFINITION_DIGEST = 8


def surface(spec: Spec) -> str:
    """All but the bodies of ops and of definitions that go by name."""
    hooks = [
        (name, hook.module, ast.dump(hook.function.args), ast.dump(hook.function.returns or ast.Pass()))
        for name, hook in spec.hooks.items()
    ]
    names = {section: [*spec.sections[section], *entries(spec, section)] for section in (*_NAMED_SECTIONS, "ops")}
    top = {key: value for key, value in spec.top.items() if key not in spec.sections}
    seen = [top, spec.import_names, spec.sections | names, sorted(set(field_names(spec))), hooks]
    return digest(json.dumps(seen).encode())


def _texts(spec: Spec) -> dict[str, str]:
    """By each name that a definition goes by: a type has its own, and that of its class."""
    found: dict[str, str] = {}
    for section in _NAMED_SECTIONS:
        for class_name, entry in entries(spec, section).items():
            for name in dict.fromkeys((str(class_name), str(entry.name))):
                found[name] = found.get(name, "") + json.dumps(entry.node, ensure_ascii=False).replace("\\n", " ")
    return found


def definition_digests(spec: Spec) -> dict[str, str]:
    return {name: digest(text.encode(errors="replace"), _DEFINITION_DIGEST) for name, text in _texts(spec).items()}


def as_others_write(dialect: str, names: Iterable[str]) -> set[str]:
    return {name if dialect == "builtin" else f"{dialect}.{name}" for name in names}


def mentions(text: str, names: Iterable[str]) -> bool:
    return any(name in text and re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text) for name in names)


def reached(spec: Spec, changed: set[str]) -> set[str]:
    """The definitions of this spec that use one of these, directly or not."""
    texts, found = _texts(spec), set[str]()
    while changed := {name for name, text in texts.items() if name not in found and mentions(text, changed)}:
        found |= changed
    return found


def reaches_surface(spec: Spec, changed: set[str]) -> bool:
    """Whether a trait, an interface or the like uses one of these. Those take effect without being named in full."""
    others = [nodes for section, nodes in spec.sections.items() if section not in (*_NAMED_SECTIONS, "ops")]
    return mentions(json.dumps(others, ensure_ascii=False).replace("\\n", " "), changed)
