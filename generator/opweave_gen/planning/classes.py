"""Plans the class of one op, type, attribute or enum."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from .. import code
from ..code import literal
from ..loading.tree import Text, is_set, listed
from ..model.definitions import Definition, Field, Role
from ..model.expressions import compile_expression, compile_message
from ..model.lookup import Entry
from ..model.namespace import Namespace
from ..naming import case_name
from ..syntax.ambiguity import check_ambiguity
from ..syntax.outline import outline
from ..syntax.reader import read_syntax
from .constructor import OpConstructor, data_constructor
from .parser import ParserPlanner
from .printer import PrinterPlanner
from .scopes import MethodScope, arguments_method
from .steps import Assign, Class, Do, Function, Return
from .verifier import verifiers

_ACCESSORS: dict[Role, tuple[str, str]] = {
    "operand": ("rt.Operand", "rt.Value"),
    "result": ("rt.Result", "rt.Value"),
    "region": ("rt.RegionField", "rt.Region"),
    "successor": ("rt.Successor", "rt.Block"),
}


def describe(node: Any, *more: str) -> str:
    unfinished = ["Not fully checked: " + "; ".join(listed(node["unfinished"])) + "."] if node.get("unfinished") else []
    return "\n\n".join(
        filter(None, [node.get("summary", "").strip(), node.get("description", "").strip(), *more, *unfinished])
    )


def _annotation(field: Field, item: str) -> str:
    absent = field.optional and field.default is None and field.kind.form != "unit"
    return "tuple[" * field.depth + item + ", ...]" * field.depth + " | None" * absent


def enum_parts(namespace: Namespace, entry: Entry) -> tuple[Class, Do]:
    enum, node = namespace.constraints.enum_of(entry), entry.node
    members = [Assign(case_name(word), str(number)) for word, number in enum.cases.items()]
    renamed = [f"{literal(case_name(word))}: {literal(word)}" for word in enum.cases if case_name(word) != word]
    options = [f"{{{', '.join(renamed)}}}"] * bool(renamed) + [f"separator={literal(enum.separator)}"] * enum.is_flags
    options += [f"{key}=True" for key in ("prefer_groups", "quote_combinations") if is_set(node, key)]
    made = Class(entry.name, "rt.Flags" if enum.is_flags else "rt.Enum", describe(node), members)
    return made, Do(f"rt.EnumSpelling({', '.join([entry.name, *options])})")


class ClassPlanner:
    def __init__(self, namespace: Namespace, definition: Definition) -> None:
        self.namespace = namespace
        self.definition = definition
        self.node = definition.node
        self.outline = ""

    def plan(self) -> Class:
        """`NAME` is the first member, and the only one in which ops of one shape differ."""
        definition, report = self.definition, self.namespace.report
        members = [Assign("NAME", literal(definition.full_name))]
        members += self.op_members() if definition.is_op else self.data_members()
        methods: list[Function] = []
        for part in (self.constructors, self.properties, self.syntax_methods, self.verifiers, self.namers):
            with report.collecting():
                methods += part()
        base = "rt.Operation" if definition.is_op else f"rt.Dialect{definition.entry.section.title()[:-1]}"
        if any(trait.name == "shaped" for trait in definition.traits):
            base += ", rt.ShapedType"
        return Class(definition.entry.class_name, base, describe(self.node, self.outline), members, methods)

    def traits(self, *implied: str) -> Iterator[Assign]:
        if names := sorted({*(trait.name for trait in self.definition.traits), *implied}):
            yield Assign("TRAITS", f"frozenset({{{', '.join(map(literal, names))}}})")

    def data_members(self) -> Iterator[Assign]:
        parameters = self.definition.of_role("parameter")
        yield Assign("__slots__ = PARAMETERS", code.strings(field.py for field in parameters))
        is_attribute = self.definition.entry.section == "attributes"
        yield from self.traits(*["memory_space"] * is_attribute, *["typed"] * is_set(self.node, "typed"))
        if "identified_by" in self.node:
            yield Assign("_identified_by", literal(self.definition.require(self.node["identified_by"]).py))
        inherited = ("shape", "element_type") if any(trait.name == "shaped" for trait in self.definition.traits) else ()
        for field in parameters:
            if field.py not in inherited:
                yield Assign(field.py, annotation=_annotation(field, field.kind.annotation))

    def op_members(self) -> Iterator[Assign]:
        definition = self.definition
        yield Assign("__slots__", "()")
        yield from self.traits()
        for role, (accessor, item) in _ACCESSORS.items():
            for position, field in enumerate(definition.of_role(role)):
                arguments = [str(position), *([literal(field.options["groups"])] if "groups" in field.options else [])]
                yield Assign(field.py, f"{accessor}({', '.join(arguments)})", f"{accessor}[{_annotation(field, item)}]")
        if (
            definition.pattern("result") == "1"
            and definition.find("result") is None
            and "result" not in definition.derived
        ):
            yield Assign("result", definition.of_role("result")[0].py)
        for region in definition.of_role("region"):
            for position, field in enumerate(definition.arguments_of(region)):
                value = f"rt.Argument({literal(arguments_method(region))}, {position})"
                yield Assign(field.py, value, f"rt.Argument[{_annotation(field, 'rt.Value')}]")
        yield from map(self.attribute_accessor, definition.of_role("attribute"))
        for role in _ACCESSORS:
            if pattern := definition.pattern(role):
                segmented = ", segmented=True" * definition.is_segmented(role)
                yield Assign(f"_{role}_layout", f"rt.Layout({literal(pattern)}{segmented})")
        if attributes := definition.of_role("attribute"):
            yield Assign("_attribute_fields", code.tuple_of([field.py for field in attributes]))
        if "default_dialect" in self.node:
            yield Assign("_default_dialect", literal(self.node["default_dialect"]))
        regions = enumerate(definition.of_role("region"))
        if ends := [
            f"{n}: {literal(f.options['implicit_terminator'])}"
            for n, f in regions
            if "implicit_terminator" in f.options
        ]:
            yield Assign("_implicit_terminators", f"{{{', '.join(ends)}}}")

    def attribute_accessor(self, field: Field) -> Assign:
        namespace, kind = self.namespace, field.kind
        arguments = [
            literal(field.key),
            namespace.converter(kind),
            namespace.predicate(kind, local=True),
            literal(kind.summary),
        ]
        arguments += ["optional=True"] * field.optional + [f"default=lambda: {field.default}"] * (
            field.default is not None
        )
        arguments += ["discardable=True"] * is_set(field.options, "discardable")
        return Assign(field.py, f"rt.Attr({', '.join(arguments)})", f"rt.Attr[{_annotation(field, kind.annotation)}]")

    def constructors(self) -> list[Function]:
        if self.definition.is_op:
            return OpConstructor(self.namespace, self.definition).plan()
        return [data_constructor(self.namespace, self.definition)]

    def scope(self) -> MethodScope:
        return MethodScope(self.namespace, self.definition)

    def properties(self) -> Iterator[Function]:
        for name, expression in self.definition.derived.items():
            scope = self.scope()
            yield scope.method(name, "Any", [Return(compile_expression(expression, scope))], decorator="property")
        for region in self.definition.of_role("region"):
            if "arguments" in region.options and not region.depth:
                scope, fields = self.scope(), self.definition.arguments_of(region)
                counts = [f.options.get("count") for f in fields if f.arity != "1"]
                arguments = [scope.local(region), literal(region.name), literal("".join(f.arity for f in fields))]
                arguments += [code.list_of(compile_expression(c, scope) if c else "None" for c in counts)] * bool(
                    counts
                )
                yield scope.method(
                    arguments_method(region), "Any", [Return(f"rt.split_arguments({', '.join(arguments)})")]
                )

    def syntax_methods(self) -> list[Function]:
        syntax = read_syntax(self.namespace, self.definition)
        sigil = {"ops": "", "types": "!", "attributes": "#"}[self.definition.entry.section]
        self.outline = (
            f"    {sigil}{self.definition.full_name}{' (generic form only)' if syntax is None else outline(syntax)}"
        )
        if syntax is None or not (syntax or self.definition.is_op or self.definition.fields):
            return []
        parser = ParserPlanner(self.namespace, self.definition)
        parse = parser.plan(syntax)
        check_ambiguity(self.namespace, self.definition, syntax)
        return [parse, PrinterPlanner(self.namespace, self.definition, parser.scope.assumed).plan(syntax)]

    def verifiers(self) -> list[Function]:
        return verifiers(self.namespace, self.definition)

    def namers(self) -> Iterator[Function]:
        if "alias" in self.node:
            scope = self.scope()
            yield scope.method("_alias", "str | None", [Return(_chosen_name(self.node["alias"], scope))])
        for role in ("result", "argument"):
            if named := [field for field in self.definition.of_role(role) if "name" in field.options]:
                scope = self.scope()
                pairs = [f"({scope.local(field)}, {_chosen_name(field.options['name'], scope)})" for field in named]
                yield scope.method(f"_{role}_names", "Any", [Return(code.list_of(pairs))])


def _chosen_name(cases: Any, scope: MethodScope) -> str:
    if isinstance(cases, Text):
        return compile_message(cases, scope, "")
    chosen = "None"
    for case in reversed(cases):
        name = compile_message(case["name"], scope, "")
        chosen = (
            f"{name} if {code.operand(compile_expression(case['when'], scope))} else {chosen}"
            if "when" in case
            else name
        )
    return chosen
