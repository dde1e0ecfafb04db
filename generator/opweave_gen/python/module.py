"""Plans the module of one dialect."""

from __future__ import annotations

from collections.abc import Iterator

from opweave.definitions.dialect import INTERFACE

from ..model import dialect as model
from ..model.expressions import (
    Builtin,
    Compare,
    Constant,
    Expr,
    Logical,
    Named,
    Unary,
    Variable,
    listing,
    literal,
    negated,
    texts,
)
from ..naming import function_name, module_name, predicate_name, snake_case
from ..trees import Node, walk
from . import plans
from .annotating import giving, stated_hint
from .classes import ClassPlanner, describe, enum_class, interface_class
from .method_locals import Frame
from .namespace import Namespace, PackageOf
from .passes.families import lineage, with_bases
from .plans import Function, Parameter, Part
from .steps import Check, Step
from .terms import ANY, Global, Hint, Import, Invoke, IsInstance, Local, RuntimeClass, Shown, Text
from .verifier import rule_steps, trait_function

_NOTHING, _OP, _OBJECT = Hint("nothing"), Hint("instance", cls=RuntimeClass("Operation")), Hint("object")
_ANNOTATION_PARAMETERS = {"op": "op", "key": "key", "value": "attribute", "type": "type_", "index": "index"}
# The hints that templates write for these nodes.
_IMPLIED_SORTS: dict[type, tuple[str, ...]] = {
    **dict.fromkeys((plans.OpParser, plans.DataParser, plans.DataConstructor, plans.Decoder), ("self",)),
    **dict.fromkeys((plans.ArgumentSplitter, plans.Inferrer), ("unknown",)),
}
_TESTS_OF_ANYTHING = (
    "implements",
    "is_case",
    "is_stored_case",
    "is_typed",
    "is_flat_symbol",
    "is_size_elements",
    "fits",
)
_TABLES: dict[model.Stage, str] = {"verify": "annotations", "verify_symbols": "symbol_annotations"}


def _shortest(predicate: plans.Predicate) -> Part:
    """A constant names its classes as the module is imported, so they cannot be those of another dialect."""
    test = predicate.condition
    if isinstance(test, IsInstance) and not any(isinstance(cls, Global) and cls.home for cls in test.classes):
        return plans.ClassTest(predicate.name, predicate.wanted, test.classes)
    return _typed(predicate)


def _typed(predicate: plans.Predicate) -> plans.Predicate:
    """The condition of a `where` may give its subject to a hook, and so needs a test of its class first."""
    test = predicate.condition
    first = test.parts[0] if isinstance(test, Logical) and test.operator == "and" else test
    is_typed = isinstance(first, IsInstance) if predicate.guarded else _takes_anything(test)
    return predicate.changed(is_typed=is_typed or predicate.is_typed)


def _takes_anything(test: Expr) -> bool:
    """Whether a type checker accepts it for any object."""
    match test:
        case Logical(operator="and", parts=(IsInstance(subject=Variable()), *_)) | IsInstance(subject=Variable()):
            return True
        case Logical():
            return all(map(_takes_anything, test.parts))
        case Unary(operator="not"):
            return _takes_anything(test.operand)
        case Invoke(arguments=(Variable() | Builtin(name="element_of", arguments=(Variable(),)),)):
            return True
        case Builtin(arguments=(Variable(), *_)):
            return test.name in _TESTS_OF_ANYTHING
        case Compare(parts=(Variable(), _), operators=("is" | "is not",)):
            return True
    return False


class ModulePlanner:
    def __init__(self, dialect: model.Dialect, package_of: PackageOf) -> None:
        self.dialect = dialect
        self.namespace = Namespace(dialect, package_of)
        self.tables: dict[str, list[tuple[str, str, str]]] = {table: [] for table in _TABLES.values()}

    def plan(self) -> list[Part]:
        """In an order in which each part can run."""
        dialect, namespace = self.dialect, self.namespace
        parts: list[Part] = [*map(enum_class, dialect.enums), *map(self.constraint, dialect.constraints)]
        parts += [*map(self.function, dialect.functions), *self.trait_functions(), *self.annotation_functions()]
        parts += [interface_class(namespace, interface) for interface in dialect.interfaces]
        data = [ClassPlanner(namespace, item).data_class() for item in (*dialect.types, *dialect.attributes)]
        ops = [(ClassPlanner(namespace, op).op_class(), lineage(op.families)) for op in dialect.ops]
        last = [*with_bases(ops, namespace.private_names), *self.extra_parts(), self.registration()]
        tests = list(map(_shortest, namespace.predicates.values()))
        parts += [*(test for test in tests if isinstance(test, plans.Predicate)), *namespace.fragments.values(), *data]
        parts += [test for test in tests if isinstance(test, plans.ClassTest)]
        parts += [*namespace.converters.values(), *namespace.holdings.values(), *last]
        return [self.header(parts), *parts]

    def extra_parts(self) -> list[Part]:
        """For subclasses."""
        return []

    def header(self, parts: list[Part]) -> Part:
        dialect, sorts, imports = self.dialect, set[str](), set()
        for node in walk(parts):
            if isinstance(node, Global) and node.home is not None:
                imports.add(node.home)
            elif isinstance(node, Hint | Constant):
                sorts.add("unknown" if node.sort == "value" else node.sort)
            sorts.update(_IMPLIED_SORTS.get(type(node), ()))
            sorts.update(["unknown"] * (isinstance(node, plans.Predicate) and not node.is_typed))
        classes = [
            item.ref.name for group in (dialect.enums, dialect.interfaces, dialect.definitions) for item in group
        ]
        public = tuple(map(literal, [*sorted(name for name in classes if name[0].isupper()), "DIALECT"]))
        ordered = tuple(sorted(imports, key=lambda item: (item.package == ".", item.package, item.module)))
        doc = describe(dialect.docs) or f"The {dialect.name} dialect."
        return plans.Header(dialect.name, dialect.origin, doc, INTERFACE, frozenset(sorts), ordered, public)

    def constraint(self, constraint: model.Constraint) -> Part:
        kind = constraint.kind
        plan = self.namespace.predicate_plan(predicate_name(constraint.ref.name), kind.test, kind.summary)
        return _typed(plan).changed(ensures=self.namespace.ensured(kind))

    def function(self, function: model.Function) -> Part:
        frame, stated = Frame(self.namespace, None), function.parameters.items()
        taken = {name: frame.fresh(name, stated_hint(self.namespace, type)) for name, type in stated}
        body, gives = giving(frame, self.lower(function.value, dict(taken)), function.gives)
        parameters = tuple(Parameter(local.name, local.hint) for local in taken.values())
        return Function(function_name(function.ref.name), parameters, body, describe(function.docs), gives)

    def lower(self, expression: Expr, given: dict[str, Expr]) -> Expr:
        taken = {node.name for node in walk(list(given.values())) if isinstance(node, Local)}

        def meaning(node: Node) -> Expr | None:
            return (
                given.get(node.name) or self.namespace.variable(node.name, taken)
                if isinstance(node, Variable)
                else None
            )

        return self.namespace.lower(expression, meaning)

    def trait_functions(self) -> Iterator[Part]:
        for trait in self.dialect.traits:
            for stage, rules in trait.rules.items():
                frame = Frame(self.namespace, None)
                body = frame.finished(rule_steps(rules, self.namespace, frame.lower))
                yield Function(trait_function(trait.ref, stage), (Parameter("self", _OP),), body, gives=_NOTHING)

    def annotation_steps(self, annotation: model.Annotation, stage: model.Stage) -> list[Step]:
        namespace, steps = self.namespace, list[Step]()
        given: dict[str, Expr] = {name: Local(parameter) for name, parameter in _ANNOTATION_PARAMETERS.items()}
        if (kind := annotation.kind) is not None:
            attribute = given["value"]
            message = Text(("needs '", Shown(given["key"]), f"' to be {kind.summary}, not ", Shown(attribute)))
            steps.append(Check(negated(Invoke(namespace.predicate(kind), (attribute,))), message))
            given["value"] = namespace.convert("unwrap", kind, attribute)
        rules = annotation.rules.get(stage, ())
        return steps + rule_steps(
            rules, namespace, lambda value: self.lower(value, given), (given["op"], given["value"])
        )

    def annotation_functions(self) -> Iterator[Part]:
        for annotation in self.dialect.annotations:
            for stage, table in _TABLES.items():
                if stage == "verify" or stage in annotation.rules:
                    name = self.namespace.private_names.fresh(f"_check_{snake_case(annotation.name) or 'any'}")
                    self.tables[table] += [(place, annotation.name, name) for place in annotation.places]
                    body = Frame(self.namespace, None).finished(self.annotation_steps(annotation, stage))
                    used = {node.name for node in walk(body) if isinstance(node, Local)}
                    hints = {own: ANY if own in used else _OBJECT for own in _ANNOTATION_PARAMETERS.values()}
                    hints["key"] = Hint("text")
                    yield Function(name, tuple(map(Parameter, hints, hints.values())), body, gives=_NOTHING)

    def registration(self) -> Part:
        dialect, release = self.dialect, None
        imports = tuple(
            (name, Import("", self.namespace.package_of(name), module_name(name))) for name in dialect.imports
        )
        groups = {"ops": dialect.ops, "types": dialect.types, "attributes": dialect.attributes}
        classes = tuple(
            (key, listing(Global(item.ref.name) for item in group)) for key, group in groups.items() if group
        )
        switches = tuple(key for key in ("allow_unknown_ops", "allow_unknown_types") if getattr(dialect, key))
        if dialect.name == "builtin":
            stated = [
                item
                for item in dialect.release._asdict().items()
                if item not in dialect.release._field_defaults.items()
            ]
            release = tuple(
                Named(key, texts(value) if isinstance(value, tuple) else literal(value)) for key, value in stated
            )
        tables = tuple((key, tuple(rows)) for key, rows in self.tables.items() if rows)
        constants = texts(dialect.constants) if dialect.constants else None
        return plans.Registration(dialect.name, imports, classes, tables, constants, switches, release)
