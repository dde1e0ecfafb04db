"""The top level of one generated module: what it may refer to, and the helpers that it needs."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from opweave.hints import did_you_mean
from opweave.release import Release

from ..loading.spec import Spec
from ..loading.tree import Text, listed
from ..naming import DATA_MEMBERS, LOCAL_CLASHES, OP_MEMBERS, Names, escaped, snake_case
from ..problems import Report, SpecError
from .constraints import Constraints, predicate_name
from .enums import whole_number
from .kinds import Kind
from .substitution import FIELD_SECTIONS

_LONGEST_NAME = 40


def function_name(name: str) -> str:
    return escaped(snake_case(name), LOCAL_CLASHES)


class Namespace:
    def __init__(self, spec: Spec, report: Report) -> None:
        self.spec = spec
        self.report = report
        self.reachable = spec.reachable()
        self.constraints = Constraints(self)
        self.private_names = Names({"_TYPES", "_ATTRIBUTES"})
        # The alias of each module that the code uses: a dialect, or the name of a file of hooks and its dialect.
        self.dialect_aliases: dict[Spec, str] = {}
        self.hook_aliases: dict[tuple[Spec, str], str] = {}
        # By their code: the name, and for tests whether they may raise.
        self.tests: dict[str, tuple[str, bool]] = {}
        self.converters: dict[str, str] = {}
        self.definitions: dict[Any, Any] = {}

    @cached_property
    def release(self) -> Release:
        values: dict[str, Any] = {"number": self.spec.release}
        defaults = Release._field_defaults
        for key, text in self.reachable.get("builtin", self.spec).top.get("spelling", {}).items():
            if key not in defaults:
                raise SpecError(key, f"a release has no '{key}'{did_you_mean(key, defaults)}")
            convert: Any = {bool: "true".__eq__, str: str, int: whole_number}.get(type(defaults[key]))
            values[key] = convert(text) if convert else tuple(map(str, listed(text)))
        return Release(**values)

    @cached_property
    def local_clashes(self) -> frozenset[str]:
        """What a local variable must not hide."""
        sections = self.spec.sections
        return LOCAL_CLASHES | {
            *map(predicate_name, sections["constraints"]),
            *map(function_name, sections["functions"]),
        }

    @cached_property
    def members(self) -> frozenset[str]:
        """The Python names of all fields of the classes in reach."""
        names = [
            snake_case(name)
            for spec in self.reachable.values()
            for section in ("ops", "families", "types", "attributes")
            for node in spec.sections[section].values()
            for name in _field_names(node)
        ]
        return frozenset(escaped(name, taken) for name in names for taken in (OP_MEMBERS, DATA_MEMBERS))

    def reference(self, spec: Spec, name: str) -> str:
        if spec is self.spec:
            return str(name)
        if spec not in self.dialect_aliases:
            self.dialect_aliases[spec] = self.private_names.fresh(f"_{spec.module}")
        return f"{self.dialect_aliases[spec]}.{name}"

    def hook(self, name: Text, arguments: int, prefix: str = "") -> str:
        """The code for a hook that is called with so many arguments."""
        full = prefix + name
        for spec in (name.where.document.spec or self.spec, self.spec, *self.reachable.values()):
            if (hook := spec.hooks.get(full)) is not None:
                break
        else:
            hint = did_you_mean(full, self.spec.hooks) or "; define it in a file listed under `hooks`"
            raise SpecError(name, f"there is no hook '{full}'{hint}")
        given = hook.function.args
        plain = [*given.posonlyargs, *given.args]
        if arguments < len(plain) - len(given.defaults) or (arguments > len(plain) and not given.vararg):
            raise SpecError(name, f"{full} is called with {arguments} arguments here, but takes {len(plain)}")
        if hook.function.returns is None or any(parameter.annotation is None for parameter in plain):
            raise SpecError(name, f"give {full} type annotations on its parameters and its result")
        if (spec, hook.module) not in self.hook_aliases:
            self.hook_aliases[spec, hook.module] = self.private_names.fresh(f"_{hook.module}")
        return f"{self.hook_aliases[spec, hook.module]}.{full}"

    def has_hook(self, name: str) -> bool:
        return any(name in spec.hooks for spec in self.reachable.values())

    def test_function(self, condition: str, summary: str, guarded: bool = False) -> str:
        """The name of a function of `it`. A guarded one is false where its condition cannot be worked out."""
        if match := re.fullmatch(r"(\w+)\(it\)", condition):
            return match[1]
        if condition not in self.tests:
            self.tests[condition] = self.private_names.fresh("_is_" + _slug(summary)), guarded
        return self.tests[condition][0]

    def predicate(self, kind: Kind, local: bool = False) -> str:
        """A `local` one can be named without importing another dialect."""
        if kind.predicate is not None and not (local and "." in kind.predicate):
            return kind.predicate
        return self.test_function(kind.test("it"), kind.summary)

    def converter(self, kind: Kind) -> str:
        if "(" not in kind.converter:
            return kind.converter
        if kind.converter not in self.converters:
            words = re.sub(r"\b(rt|_\w+)\.|_kind|enum_\w+|scalar|AS_IS", " ", kind.converter)
            self.converters[kind.converter] = self.private_names.fresh("_" + _slug(words).upper())
        return self.converters[kind.converter]


def _slug(text: str) -> str:
    return snake_case(re.sub(r"\b(an?|of|type|for|which|self)\b", " ", text))[:_LONGEST_NAME].strip("_") or "any"


def _field_names(node: Any) -> Iterator[str]:
    yield from (argument for argument in node.get("with", ()) if isinstance(argument, str))
    for section in FIELD_SECTIONS:
        yield from node.get(section, ())
    if isinstance(node.get("regions"), dict):
        for region in node["regions"].values():
            yield from region.get("arguments", ())
