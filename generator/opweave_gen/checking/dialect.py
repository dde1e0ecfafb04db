"""From a loaded spec to the model of its dialect."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from ..loading.spec import Spec
from ..loading.tree import Text, is_set, listed
from ..model.dialect import Annotation, Constraint, Definition, Dialect, Function, Interface, InterfaceMember, Trait
from ..model.expressions import Context, Expr
from ..model.kinds import Enum, Where
from ..model.values import ATTRIBUTE, TEXT, UNKNOWN, instance
from ..naming import MODULE_NAMES, escaped, function_name, is_name, predicate_name, snake_case
from ..problems import Code, Report
from .constraints import Constraints
from .definitions import check_definition
from .enums import docs_of
from .expressions.conditions import read_check
from .expressions.reader import read_expression, read_typed
from .expressions.scope import Scope, Typed
from .fields import Declarations
from .interfaces import member_options, member_types, methods_of
from .lookup import Entry
from .rules import read_rules
from .stated_types import parameters_of
from .surroundings import Surroundings

T = TypeVar("T")


def check_dialect(spec: Spec, report: Report) -> Dialect:
    """What has an error is reported, and left out."""
    return _Checker(spec, report).dialect()


class _Checker:
    def __init__(self, spec: Spec, report: Report) -> None:
        self.spec = spec
        self.report = report
        self.surroundings = Surroundings(spec, report)
        self.constraints = Constraints(self.surroundings, lambda text: self.expression(text, Scope({})))
        self.declarations = Declarations(self.constraints)
        self.conditions: dict[Where, Expr] = {}
        # The origin of each name that programs see.
        self.public: dict[str, Text] = {}
        self.codes: dict[tuple[str, int], Any] = {}

    def dialect(self) -> Dialect:
        spec, nested_types = self.spec, None
        enums, constraints = self.each("enums", self.enum), self.each("constraints", self.constraint)
        functions, traits = self.each("functions", self.function), self.each("traits", self.trait)
        interfaces = self.each("interfaces", self.interface)
        annotations = tuple(rule for rules in self.each("annotations", self.annotations) for rule in rules)
        types, attributes, ops = [self.each(section, self.definition) for section in ("types", "attributes", "ops")]
        with self.report.collecting():
            if "spelling" in spec.top and spec.name != "builtin":
                raise Code.SCHEMA.at(
                    spec.top["spelling"], "`spelling` has an effect only in the dialect builtin; remove it"
                )
            if "nested_types" in spec.top:
                nested_types = self.constraints.of_sort(spec.top["nested_types"], "type")
                self.read_conditions()
        return Dialect(
            name=str(spec.name),
            origin=spec.path.name,
            docs=docs_of(spec.top),
            release=self.surroundings.release,
            imports=tuple(
                sorted(str(name) for name, other in self.surroundings.reachable.items() if other is not spec)
            ),
            allow_unknown_ops=is_set(spec.top, "allow_unknown_ops"),
            allow_unknown_types=is_set(spec.top, "allow_unknown_types"),
            constants=tuple(map(self.constant_op, listed(spec.top.get("constants")))),
            nested_types=nested_types,
            enums=enums,
            constraints=constraints,
            conditions=self.conditions,
            functions=functions,
            traits=traits,
            interfaces=interfaces,
            annotations=annotations,
            types=types,
            attributes=attributes,
            ops=ops,
        )

    def constant_op(self, name: Text) -> str:
        if (dialect := name.partition(".")[0]) not in self.surroundings.reachable and "." in name:
            self.report.add(Code.UNKNOWN_OP.at(name, f"there is no op '{name}' here; add {dialect} to `imports`"))
            return str(name)
        return self.surroundings.op_name(name)

    def each(self, section: str, check: Callable[[Entry], T]) -> tuple[T, ...]:
        found = []
        for name, node in self.spec.sections[section].items():
            with self.report.collecting(f"{section}.{name}", name):
                try:
                    found.append(check(Entry(self.spec, section, name, node)))
                finally:
                    self.read_conditions()
        return tuple(found)

    def expression(self, text: Text, scope: Scope) -> Expr:
        return read_expression(self.declarations, text, scope)

    def read_conditions(self) -> None:
        while self.constraints.unread_conditions:
            test, text = self.constraints.unread_conditions.popitem()
            if test not in self.conditions:
                with self.report.collecting():
                    self.conditions[test] = read_check(
                        self.declarations, text, Scope.of_variables(self=test.base.value)
                    )

    def claim(self, name: str, origin: Text) -> None:
        if not is_name(name) or escaped(name, MODULE_NAMES) != name:
            raise Code.NAME.at(origin, f"'{name}' cannot be a name in Python here; choose another")
        if (other := self.public.setdefault(name, origin)) is not origin:
            place = f"{other.where.document.path.name}:{other.where.line}"
            message = f"this and '{other}' ({place}) are both {name} in Python; rename one, or add `class`"
            raise Code.NAME.at(origin, message)

    def enum(self, entry: Entry) -> Enum:
        self.claim(entry.name, entry.name)
        self.constraints.of_entry(entry)
        return self.constraints.enum(entry)

    def constraint(self, entry: Entry) -> Constraint:
        if not is_name(entry.name):
            raise Code.NAME.at(entry.name, "the name of a constraint is a letter followed by letters, digits and '_'")
        self.constraints.of_entry(entry)
        self.claim(predicate_name(entry.name), entry.name)
        docs = docs_of(entry.node if isinstance(entry.node, dict) else {})
        return Constraint(entry.ref, self.constraints.kind(entry.node), docs)

    def function(self, entry: Entry) -> Function:
        takes = entry.node.get("takes", ())
        if not all(map(is_name, takes)) or len(set(takes)) != len(takes):
            message = "a function takes different names, each a letter followed by letters, digits and '_'"
            raise Code.NAME.at(takes, message)
        parameters = parameters_of(entry)
        value, gives = read_typed(self.declarations, entry.node["value"], Scope.of_variables(**parameters))
        self.claim(function_name(entry.name), entry.name)
        return Function(entry.ref, docs_of(entry.node), parameters, value, gives)

    def trait(self, entry: Entry) -> Trait:
        if not is_name(entry.name) or snake_case(entry.name) != entry.name:
            message = f"the name of a trait is in snake_case, such as {snake_case(entry.name) or 'pure'}"
            raise Code.NAME.at(entry.name, message)
        return Trait(entry.ref, read_rules(self.declarations, entry.node, Scope.of_definition(None)))

    def interface(self, entry: Entry) -> Interface:
        self.claim(entry.name, entry.name)
        general = Scope.of_definition(None).general if entry.ref.implementers == "ops" else {}
        scope, types = Scope({**general, "self": Typed(Context("self"), instance(entry.ref))}), member_types(entry)
        members = [
            InterfaceMember(
                name, types[name], docs_of(node), self.expression(node["value"], scope) if "value" in node else None
            )
            for name, (_, node) in member_options(entry).items()
        ]
        return Interface(entry.ref, docs_of(entry.node), tuple(members), methods_of(entry))

    def annotations(self, entry: Entry) -> list[Annotation]:
        found: list[Annotation] = []
        for node in listed(entry.node):
            if any(place in earlier.places for earlier in found for place in node["placed"]):
                raise Code.SCHEMA.at(node["placed"], "two rules have the same place; merge them")
            found.append(self.annotation(str(entry.name), node))
        return found

    def annotation(self, name: str, node: Any) -> Annotation:
        kind = self.constraints.of_sort(node["type"], "attribute") if "type" in node else None
        scope = Scope.of_variables(
            value=kind.value if kind else ATTRIBUTE, op=UNKNOWN, key=TEXT, type=UNKNOWN, index=UNKNOWN
        )
        rules = read_rules(self.declarations, node, scope, hook_arguments=2)
        return Annotation(name, tuple(map(str, node["placed"])), docs_of(node), kind, rules)

    def definition(self, entry: Entry) -> Definition:
        self.claim(entry.class_name, entry.node.get("class", entry.name))
        if not entry.class_name[0].isupper():
            raise Code.NAME.at(entry.node["class"], "the name of a class starts with a capital letter")
        for node in listed(entry.node.get("bytecode")) if entry.section != "ops" else []:
            if (other := self.codes.setdefault((entry.section, int(node["code"])), node)) is not node:
                raise Code.NAME.at(node["code"], f"this code is also given on line {other.where.line}; change one")
        return check_definition(self.declarations, entry)
