"""Plans the module of one dialect."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from opweave.dialect import INTERFACE

from .. import code
from ..code import literal
from ..loading.spec import Spec
from ..loading.tree import is_set, listed
from ..model.constraints import predicate_name
from ..model.definitions import definition_of
from ..model.expressions import PlainScope, compile_expression
from ..model.lookup import Entry
from ..model.namespace import Namespace, function_name
from ..naming import MODULE_NAMES, Names, escaped, is_name, snake_case
from ..problems import Report, SpecError
from .classes import ClassPlanner, describe, enum_parts
from .scopes import MethodScope
from .steps import Assign, Class, Do, Function, Guarded, Import, Module, Raise, Return, Step, when
from .verifier import check_steps, trait_function

Part = Assign | Do | Function | Class
# Gives the package of a dialect as this module's code writes it: "." for its own.
PackageOf = Callable[[Spec], str]


class ModulePlanner:
    def __init__(self, spec: Spec, report: Report, package_of: PackageOf) -> None:
        self.spec = spec
        self.report = report
        self.package_of = package_of
        self.namespace = Namespace(spec, report)
        self.public: dict[str, Any] = {}
        self.tables: dict[str, list[str]] = {"annotations": [], "symbol_annotations": []}

    def each(self, section: str, plan: Callable[[Entry], Any]) -> list[Any]:
        planned = []
        for name, node in self.spec.sections[section].items():
            with self.report.collecting(f"{section}.{name}", name):
                planned.append(plan(Entry(self.spec, section, name, node)))
        return planned

    def claim(self, name: str, origin: Any) -> str:
        if not is_name(name) or escaped(name, MODULE_NAMES) != name:
            raise SpecError(origin, f"'{name}' cannot be a name in Python here; choose another")
        if (other := self.public.setdefault(name, origin)) is not origin:
            place = f"{other.where.document.path.name}:{other.where.line}"
            raise SpecError(
                origin, f"this and '{other}' ({place}) are both {name} in Python; rename one, or add `class`"
            )
        return name

    def plan(self) -> Module:
        namespace = self.namespace
        enums = self.each("enums", self.enum)
        helpers = [*self.each("constraints", self.constraint), *self.each("functions", self.function)]
        helpers += [function for group in self.each("traits", self.traits) for function in group]
        helpers += [
            f for group in self.each("annotations", lambda e: list(self.annotation_functions(e))) for f in group
        ]
        types, attributes, ops = (self.each(section, self.definition) for section in ("types", "attributes", "ops"))
        extra = self.extra_parts()
        parts: list[Part] = [part for pair in enums for part in pair]
        parts += helpers
        for condition, (name, guarded) in namespace.tests.items():
            parts.append(
                Function(name, ["it: Any"], "bool", [Guarded(condition) if guarded else Return(f"bool({condition})")])
            )
        parts += [*types, *attributes, *(Assign(name, value) for value, name in namespace.converters.items())]
        parts += [*self.with_shared_bases(ops), *extra]
        with self.report.collecting():
            parts.append(self.dialect({"ops": ops, "types": types, "attributes": attributes}))
        imports = [Import(alias, self.package_of(s), s.module) for s, alias in namespace.dialect_aliases.items()]
        imports += [Import(alias, self.package_of(s), module) for (s, module), alias in namespace.hook_aliases.items()]
        used = set(re.findall(r"\b(?:Any|Self|Mapping|Sequence|_TYPES|_ATTRIBUTES)\b", repr(parts)))
        constants = [
            Assign(n, f"rt.Constants(__name__, of_types={n == '_TYPES'})")
            for n in ("_TYPES", "_ATTRIBUTES")
            if n in used
        ]
        return Module(
            origin=self.spec.path.name,
            doc=describe(self.spec.top) or f"The {self.spec.name} dialect.",
            interface=INTERFACE,
            typing_names=["TYPE_CHECKING"] * bool(imports) + sorted(used & {"Any", "Self"}),
            abc_names=sorted(used & {"Mapping", "Sequence"}),
            imports=sorted(imports, key=lambda item: (item.package == ".", item.path)),
            public=[literal(name) for name in sorted(self.public) if name[0].isupper()] + [literal("DIALECT")],
            parts=[*constants, *parts],
        )

    def extra_parts(self) -> list[Part]:
        """For subclasses."""
        return []

    def enum(self, entry: Entry) -> tuple[Class, Do]:
        self.claim(entry.name, entry.name)
        self.namespace.constraints.of_entry(entry)
        return enum_parts(self.namespace, entry)

    def constraint(self, entry: Entry) -> Function:
        if not is_name(entry.name):
            raise SpecError(entry.name, "the name of a constraint is a letter followed by letters, digits and '_'")
        self.namespace.constraints.of_entry(entry)
        kind, name = self.namespace.constraints.kind(entry.node), self.claim(predicate_name(entry.name), entry.name)
        return Function(name, ["it: Any"], "bool", [Return(f"bool({kind.test('it')})")])

    def function(self, entry: Entry) -> Function:
        names, takes = Names(self.namespace.local_clashes), entry.node.get("takes", ())
        if not all(map(is_name, takes)) or len(set(takes)) != len(takes):
            raise SpecError(
                takes, "a function takes different names, each a letter followed by letters, digits and '_'"
            )
        scope = PlainScope(self.namespace, {name: names.fresh(name) for name in takes})
        body = [Return(compile_expression(entry.node["value"], scope))]
        parameters = [f"{name}: Any" for name in scope.values.values()]
        return Function(
            self.claim(function_name(entry.name), entry.name), parameters, "Any", body, doc=describe(entry.node)
        )

    def traits(self, entry: Entry) -> list[Function]:
        if not is_name(entry.name) or snake_case(entry.name) != entry.name:
            raise SpecError(
                entry.name, f"the name of a trait is in snake_case, such as {snake_case(entry.name) or 'pure'}"
            )
        functions = []
        for stage in filter(entry.node.get, ("verify", "verify_regions")):
            scope = MethodScope(self.namespace, None)
            functions.append(scope.method(trait_function(entry, stage), "None", check_steps(entry.node[stage], scope)))
        return functions

    def annotations_of(self, rule: Any, stage: str) -> list[Step]:
        namespace, steps, plain = self.namespace, list[Step](), "attribute"
        if "type" in rule:
            kind = namespace.constraints.of_sort(rule["type"], "attribute")
            message = code.joined(
                ["needs '", code.Code("key"), f"' to be {kind.summary}, not ", code.Code("attribute")]
            )
            steps.append(when(f"not {namespace.predicate(kind)}(attribute)", Raise(f"rt.Error({message})")))
            plain = f"{namespace.converter(kind)}.unwrap(attribute)"
        scope = PlainScope(namespace, {"value": plain, "op": "op", "key": "key", "type": "type_", "index": "index"})
        return steps + check_steps(rule.get(stage), scope, ("op", plain))

    def annotation_functions(self, entry: Entry) -> Iterator[Function]:
        parameters = ["op: Any", "key: str", "attribute: Any", "type_: Any", "index: Any"]
        places: set[str] = set()
        for rule in listed(entry.node):
            if not places.isdisjoint(rule["placed"]):
                raise SpecError(rule["placed"], "two rules have the same place; merge them")
            places.update(rule["placed"])
            for stage, table in (("verify", "annotations"), ("verify_symbols", "symbol_annotations")):
                if stage == "verify" or stage in rule:
                    name = self.namespace.private_names.fresh(f"_check_{snake_case(entry.name) or 'any'}")
                    self.tables[table] += [f"({literal(at)}, {literal(entry.name)}): {name}" for at in rule["placed"]]
                    yield Function(name, parameters, "None", self.annotations_of(rule, stage))

    def definition(self, entry: Entry) -> Class:
        self.claim(entry.class_name, entry.node.get("class", entry.name))
        if not entry.class_name[0].isupper():
            raise SpecError(entry.node["class"], "the name of a class starts with a capital letter")
        return ClassPlanner(self.namespace, definition_of(self.namespace, entry)).plan()

    def with_shared_bases(self, ops: list[Class]) -> Iterator[Class]:
        shapes = defaultdict(list)
        for op in ops:
            shapes[repr((op.members[1:], op.methods))].append(op)
        for first, *others in shapes.values():
            if not others:
                yield first
                continue
            base = self.namespace.private_names.fresh(f"_Like{first.name}")
            yield replace(first, name=base, doc="", members=first.members[1:])
            yield from (replace(op, base=base, members=op.members[:2], methods=()) for op in (first, *others))

    def dialect(self, classes: dict[str, list[Class]]) -> Assign:
        spec = self.spec
        others = sorted(spec.reachable().items())
        paths = [
            f"{literal(n)}: {literal(Import('', self.package_of(s), s.module).path)}"
            for n, s in others
            if s is not spec
        ]
        arguments = [literal(spec.name), "__name__", f"{{{', '.join(paths)}}}"]
        arguments += [f"{key}={code.list_of(c.name for c in group)}" for key, group in classes.items() if group]
        arguments += [f"{key}={{{', '.join(table)}}}" for key, table in self.tables.items() if table]
        arguments += [f"{key}=True" for key in ("allow_unknown_ops", "allow_unknown_types") if is_set(spec.top, key)]
        if spec.name == "builtin":
            release = self.namespace.release
            stated = [
                f"{key}={value!a}" for key, value in release._asdict().items() if value != release._field_defaults[key]
            ]
            arguments.append(f"release=rt.Release({', '.join(stated)})")
        return Assign("DIALECT", f"rt.Dialect({', '.join(arguments)})")
