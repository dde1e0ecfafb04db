"""Finding a definition by the name that a spec uses for it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from opweave.support.hints import did_you_mean

from ..loading.spec import Spec
from ..loading.tree import Text
from ..model.values import Ref
from ..naming import class_name
from ..problems import AlreadyReported, Code, SpecError
from .builtin_kinds import RUNTIME_CLASSES

CLASS_SUFFIXES = {"ops": "Op", "types": "Type", "attributes": "Attr"}


class Entry(NamedTuple):
    spec: Spec
    section: str
    name: Text
    node: Any

    @property
    def class_name(self) -> str:
        return str(self.node.get("class") or class_name(self.name, CLASS_SUFFIXES[self.section]))

    @property
    def ref(self) -> Ref:
        name = self.class_name if self.section in CLASS_SUFFIXES else str(self.name)
        implementers = str(self.node.get("of", "ops")) if self.section == "interfaces" else ""
        return Ref(str(self.spec.name), self.section, name, implementers)

    @property
    def identity(self) -> tuple[Spec, str, str]:
        return self.spec, self.section, self.name


@lru_cache(maxsize=1024)
def entries(spec: Spec, section: str) -> dict[str, Entry]:
    """By the name that refers to them: that of the class for types and attributes."""
    found = [Entry(spec, section, name, node) for name, node in spec.sections[section].items()]
    return {entry.class_name if section in ("types", "attributes") else entry.name: entry for entry in found}


@lru_cache(maxsize=1024)
def by_reference(spec: Spec, section: str) -> dict[Ref, Entry]:
    return {entry.ref: entry for entry in entries(spec, section).values()}


def _homes(current: Spec, origin: Text, name: str) -> Iterator[tuple[Spec, str]]:
    """A name in a family or fragment means what it does in that one's dialect."""
    prefix, dot, rest = name.partition(".")
    for spec in dict.fromkeys([origin.where.document.spec or current, current]):
        if not dot:
            yield spec, name
        elif prefix == spec.name or prefix in spec.imports:
            yield (named := spec.imports.get(prefix, spec)), rest
            # As in that dialect itself, a name that it does not define is the prelude's.
            if "builtin" in named.imports:
                yield named.imports["builtin"], rest
    if not dot and "builtin" in current.imports:
        yield current.imports["builtin"], name


def find(current: Spec, origin: Text, name: str, *sections: str) -> Entry | None:
    for spec, local in _homes(current, origin, name):
        for section in sections:
            if local in entries(spec, section):
                return entries(spec, section)[local]
            spellings = (lambda key: key, lambda key: class_name(key, CLASS_SUFFIXES.get(section, "")))  # noqa: B023
            if any(where == section and local in [spell(key) for spell in spellings] for where, key in spec.broken):
                raise AlreadyReported
    return None


def hidden_builtin(entry: Entry, written: Text) -> SpecError | None:
    """For a name that means the spec's own class, though its author never chose that name: `tensor` is `TensorType`."""
    if entry.section in CLASS_SUFFIXES and "class" not in entry.node and written in RUNTIME_CLASSES:
        choices = f"write {entry.spec.name}.{written} for that, or builtin.{written} for MLIR's"
        return Code.NAME.at(written, f"{written} means this dialect's '{entry.name}', not the builtin class; {choices}")
    return None


def visible_names(current: Spec, *sections: str) -> list[str]:
    return [
        name if spec is current or spec.name == "builtin" else f"{spec.name}.{name}"
        for spec in (current, *current.imports.values())
        for section in sections
        for name in entries(spec, section)
    ]


def unknown(current: Spec, origin: Text, name: str, noun: str, choices: list[str]) -> SpecError:
    prefix, dot, _ = name.partition(".")
    if dot and prefix != current.name and prefix not in current.imports:
        return Code.UNKNOWN_NAME.at(origin, f"there is no {noun} '{name}'; add {prefix} to `imports`")
    return Code.UNKNOWN_NAME.at(origin, f"there is no {noun} '{name}'{did_you_mean(name, choices)}")


def require(current: Spec, name: Text, section: str, noun: str) -> Entry:
    if not isinstance(name, str):
        raise Code.UNKNOWN_NAME.at(name, f"expected the name of a {noun}")
    if (entry := find(current, name, name, section)) is None:
        raise unknown(current, name, name, noun, visible_names(current, section))
    return entry
