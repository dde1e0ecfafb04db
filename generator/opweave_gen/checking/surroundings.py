"""What the definitions of one dialect can refer to: its release, other dialects, hooks and ops."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from opweave.support.hints import did_you_mean
from opweave.support.release import Release

from ..loading.library import traits_near
from ..loading.merging import FIELD_SECTIONS
from ..loading.spec import Spec
from ..loading.tree import Text, listed
from ..model.values import OP, HookRef, Ref, ValueType, instance
from ..naming import DATA_MEMBERS, OP_MEMBERS, escaped, snake_case
from ..problems import Code, Report
from .enums import whole_number
from .lookup import Entry, by_reference, entries

_IMPLIED_TRAITS = ("typed", "memory_space")


class Surroundings:
    def __init__(self, spec: Spec, report: Report) -> None:
        self.spec = spec
        self.report = report
        self.reachable = spec.reachable()

    @cached_property
    def release(self) -> Release:
        values: dict[str, Any] = {"number": self.spec.release}
        defaults = Release._field_defaults
        for key, text in self.reachable.get("builtin", self.spec).top.get("spelling", {}).items():
            if key not in defaults:
                raise Code.SCHEMA.at(key, f"a release has no '{key}'{did_you_mean(key, defaults)}")
            convert: Any = {bool: "true".__eq__, str: str, int: whole_number}.get(type(defaults[key]))
            values[key] = convert(text) if convert else tuple(map(str, listed(text)))
        return Release(**values)

    @cached_property
    def members(self) -> frozenset[str]:
        """The identifiers of all fields of the classes in reach."""
        names = {snake_case(name) for spec in self.reachable.values() for name in field_names(spec)}
        return frozenset(escaped(name, taken) for name in names for taken in (OP_MEMBERS, DATA_MEMBERS))

    def entry(self, ref: Ref) -> Entry:
        return by_reference(self.reachable[ref.dialect], ref.section)[ref]

    def has_hook(self, name: str) -> bool:
        return any(name in spec.hooks for spec in self.reachable.values())

    def hook(self, name: Text, arguments: int | None, prefix: str = "") -> HookRef:
        """A hook that is called with so many arguments. None is for a method."""
        full = prefix + name
        for spec in (name.where.document.spec or self.spec, self.spec, *self.reachable.values()):
            if (hook := spec.hooks.get(full)) is not None:
                break
        else:
            hint = did_you_mean(full, self.spec.hooks) or "; define it in a file listed under `hooks`"
            raise Code.HOOK.at(name, f"there is no hook '{full}'{hint}")
        given = hook.function.args
        plain = [*given.posonlyargs, *given.args]
        if arguments is None:
            if not plain:
                raise Code.HOOK.at(name, f"give {full} a first parameter, for the instance or the class")
        elif arguments < len(plain) - len(given.defaults) or (arguments > len(plain) and not given.vararg):
            raise Code.HOOK.at(name, f"{full} is called with {arguments} arguments here, but takes {len(plain)}")
        if hook.function.returns is None or any(parameter.annotation is None for parameter in plain):
            raise Code.HOOK.at(name, f"give {full} type annotations on its parameters and its result")
        return HookRef(str(spec.name), hook.module, full)

    def hook_function(self, hook: HookRef) -> ast.FunctionDef:
        return self.reachable[hook.dialect].hooks[hook.name].function

    def op_name(self, name: Text) -> str:
        """Refuses one that its dialect lacks. An op of a dialect that is neither in reach nor shipped is taken on trust."""
        prefix, dot, mnemonic = name.partition(".")
        spec = (self.reachable.get(prefix) or self.spec.find_other(prefix)) if dot else self.spec
        if spec is None or spec.top.get("allow_unknown_ops") == "true" or ("ops", mnemonic) in spec.broken:
            return str(name)
        if not dot or mnemonic not in spec.sections["ops"]:
            known = [f"{spec.name}.{op}" for op in spec.sections["ops"]]
            hint = did_you_mean(name if dot else f"{spec.name}.{name}", known) or "; give the full name of an op"
            self.report.add(Code.UNKNOWN_OP.at(name, f"there is no op '{name}'{hint}"))
        return str(name)

    def op_type(self, names: list[Text]) -> ValueType:
        """That of one of these ops."""
        prefix, _, mnemonic = names[0].partition(".")
        found = entries(self.reachable[prefix], "ops").get(mnemonic) if prefix in self.reachable else None
        return OP if found is None or names[1:] else instance(found.ref)

    def require_trait(self, name: Text) -> None:
        """Any dialect may have given it to an op, imported or not."""
        known = {*_IMPLIED_TRAITS, *(trait for spec in self.reachable.values() for trait in spec.sections["traits"])}
        if name not in known and name not in traits_near(self.spec) and not self.spec.broken:
            hint = did_you_mean(name, known) or "; define it under `traits`, or import its dialect"
            self.report.add(Code.UNKNOWN_NAME.at(name, f"there is no trait '{name}'{hint}"))


def field_names(spec: Spec) -> Iterator[str]:
    nodes = [node for name in ("ops", "families", "types", "attributes") for node in spec.sections[name].values()]
    overlays = [overlay for section, _, overlay in spec.overlays if section == "ops"]
    for node in (*nodes, *overlays, *(overlay.get("add", {}) for overlay in overlays)):
        yield from (argument for argument in node.get("with", ()) if isinstance(argument, str))
        for key in (*FIELD_SECTIONS, "derived"):
            yield from node.get(key, ())
        for key in (key for key in ("regions", "attributes") if isinstance(node.get(key), dict)):
            for options in (options for options in node[key].values() if isinstance(options, dict)):
                yield from options.get("arguments", ())
                yield from [f"mixed_{options['mixes']}"] if "mixes" in options else ()
        fields = node["attributes"].items() if isinstance(node.get("attributes"), dict) else ()
        yield from (f"{name}_op" for name, options in fields if isinstance(options, dict) and "refers_to" in options)
    for interface in spec.sections["interfaces"].values():
        yield from interface.get("members", ())
