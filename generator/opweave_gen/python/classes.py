"""Plans the class of one op, type, attribute or enum."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from functools import reduce

from opweave import Operation, ShapedType

from ..model.dialect import Definition, Effects, Interface, InterfaceMethod
from ..model.expressions import (
    NONE,
    Binary,
    Clause,
    Comprehension,
    Conditional,
    Display,
    Expr,
    Logical,
    Named,
    Spread,
    Variable,
    builtin,
    listing,
    literal,
    texts,
)
from ..model.fields import Field, FieldValue
from ..model.kinds import Conversion, Docs, Enum, Kind
from ..model.outline import outline
from ..model.values import UNKNOWN, HookRef
from ..naming import case_name
from . import plans
from .annotating import giving, stated_hint
from .bytecode import encodings, property_transfer
from .constructor import OpConstructorPlanner, data_constructor
from .method_locals import POSITIONAL_ROLES, SELF, Frame
from .namespace import Namespace
from .parser import ParserPlanner
from .plans import DataClass, EnumClass, Member, OpClass
from .printer import PrinterPlanner, shown_keys
from .steps import Give, Steps
from .terms import ANY, Anywhere, Invoke, Local
from .verifier import verifiers

_OUTLINE_WIDTH = 112


def describe(docs: Docs, *more: str) -> str:
    unfinished = [f"Not fully checked: {'; '.join(docs.unfinished)}."] if docs.unfinished else []
    return "\n\n".join(filter(None, [docs.summary.strip(), docs.description.strip(), *more, *unfinished]))


def enum_class(enum: Enum) -> EnumClass:
    cases = tuple((case_name(word), word, number) for word, number in enum.cases)
    return EnumClass(enum.ref.name, describe(enum.docs), enum, cases)


def _promised_value(frame: Frame, value: Expr) -> Steps:
    return frame.finished([Give(builtin("as_promised", frame.lower(value)))])


def _promised_method(namespace: Namespace, method: InterfaceMethod, hook: HookRef | None) -> Member:
    parameters = tuple(plans.Parameter(name, stated_hint(namespace, type)) for name, type in method.parameters)
    arguments = (SELF, *(Local(parameter.name) for parameter in parameters))
    body = () if hook is None else (Give(Invoke(namespace.reference(hook), arguments)),)
    doc = describe(method.docs) if hook is None else ""
    return plans.PromisedMethod(method.identifier, body, parameters, stated_hint(namespace, method.type), doc)


def interface_class(namespace: Namespace, interface: Interface) -> plans.InterfaceClass:
    members: list[Member] = []
    names = [item.identifier for item in interface.members if item.value is None]
    if (names := names + [method.identifier for method in interface.methods]) and interface.ref.implementers == "ops":
        members.append(plans.OpenMembers(texts(names)))
    for member in interface.members:
        body = () if member.value is None else _promised_value(Frame(namespace, None), member.value)
        members.append(
            plans.DerivedValue(member.identifier, body, stated_hint(namespace, member.type), describe(member.docs))
        )
    members += [_promised_method(namespace, method, None) for method in interface.methods]
    doc = describe(interface.docs) or f"An interface of {interface.ref.implementers}."
    return plans.InterfaceClass(interface.ref.name, doc, tuple(members), (), interface.ref.implementers)


def _holds_symbols(kind: Kind) -> bool:
    return _holds_symbols(kind.item) if kind.item else kind.conversion == Conversion("symbol")


def _named(field: Field, name: Expr) -> Expr:
    if not (field.names_each and field.depth):
        return Display("tuple", (FieldValue(field), name))
    each = Variable("value")
    return Spread(Comprehension("lazy", (Clause(each, FieldValue(field)),), Display("tuple", (each, name))))


def _effects(group: Effects) -> Expr:
    def target(values: tuple[Expr, ...]) -> Expr:
        return listing(values) if values[1:] else values[0] if values else Anywhere()

    listed = builtin("effects", *(Named(kind, target(values)) for kind, values in group.targets))
    return listed if group.when is None else Conditional(group.when, listed, listing([]))


class ClassPlanner:
    def __init__(self, namespace: Namespace, definition: Definition) -> None:
        self.namespace = namespace
        self.definition = definition
        self.structure = definition.structure
        self.interfaces = tuple(map(namespace.reference, definition.interfaces))

    def doc(self) -> str:
        text = outline(self.definition) or f"{self.definition.title} (generic form only)"
        lines = textwrap.wrap(
            text,
            _OUTLINE_WIDTH,
            initial_indent=" " * 4,
            subsequent_indent=" " * 8,
            break_long_words=False,
            break_on_hyphens=False,
        )
        return describe(self.definition.docs, "\n".join(lines))

    def op_class(self) -> OpClass:
        definition = self.definition
        members = (*self.op_members(), *OpConstructorPlanner(self.namespace, definition).plan(), *self.methods())
        return OpClass(definition.ref.name, self.doc(), members, self.interfaces, definition.full_name)

    def data_class(self) -> DataClass:
        definition, is_type = self.definition, self.definition.ref.section == "types"
        members = (*self.data_members(is_type), data_constructor(self.namespace, definition), *self.methods())
        names, is_shaped = texts(field.identifier for field in self.structure.fields), definition.has_trait("shaped")
        return DataClass(
            definition.ref.name, self.doc(), members, self.interfaces, definition.full_name, is_type, is_shaped, names
        )

    def traits(self, *implied: str) -> Iterator[Member]:
        if names := sorted({*(trait.ref.name for trait in self.definition.traits), *implied}):
            yield plans.Traits(tuple(names))

    def data_members(self, is_type: bool) -> Iterator[Member]:
        definition = self.definition
        yield from self.traits(*["memory_space"] * (not is_type), *["typed"] * definition.is_typed)
        if definition.identified_by is not None:
            yield plans.IdentifiedBy(definition.identified_by.identifier)
        if symbols := [field.identifier for field in self.structure.fields if _holds_symbols(field.kind)]:
            yield plans.SymbolParameters(texts(symbols))
        inherited = ("shape", "element_type") if definition.has_trait("shaped") else ()
        for field in (field for field in self.structure.fields if field.identifier not in inherited):
            yield plans.ParameterField(field.identifier, self.namespace.hint(field.value_type))

    def op_members(self) -> Iterator[Member]:
        definition, structure, hint = self.definition, self.structure, self.namespace.hint
        yield from self.traits()
        for role in POSITIONAL_ROLES:
            for position, field in enumerate(structure.of_role(role)):
                yield plans.PositionalField(field.identifier, hint(field.value_type), role, position, field.groups)
        if structure.pattern("result") == "1" and not structure.find("result") and "result" not in definition.derived:
            yield plans.PositionalField("result", hint(structure.of_role("result")[0].value_type), "result", 0)
        for region in structure.of_role("region"):
            for position, field in enumerate(structure.arguments_of(region)):
                yield plans.ArgumentField(field.identifier, hint(field.value_type), region.identifier, position)
        yield from map(self.attribute_field, structure.of_role("attribute"))
        for role in filter(structure.pattern, POSITIONAL_ROLES):
            yield plans.Layout(role, structure.pattern(role), role in structure.segmented)
        if definition.syntax is not None and (keys := shown_keys(definition)):
            yield plans.ShownKeys(texts(keys))
        if keys := [field.key for field in definition.referring if not _holds_symbols(field.kind)]:
            yield plans.SymbolKeys(texts(keys))
        if definition.later_layouts and self.namespace.dialect.release.properties:
            yield plans.LaterLayouts(definition.later_layouts)
        if definition.default_dialect is not None:
            yield plans.DefaultDialect(definition.default_dialect)
        regions = structure.of_role("region")
        if ends := tuple((n, region.terminator) for n, region in enumerate(regions) if region.terminator):
            yield plans.Terminators("implicit", ends)
        if ends := tuple((n, region.usual_terminator) for n, region in enumerate(regions) if region.usual_terminator):
            yield plans.Terminators("usual", ends)

    def attribute_field(self, field: Field) -> Member:
        namespace, key = self.namespace, "" if field.key == field.identifier else field.key
        optional = field.optional and field.kind.form != "unit"
        default = namespace.lower(field.default.value) if field.default else None
        hint, holding = namespace.hint(field.value_type), namespace.holding(field.kind)
        placed = field.discardable, field.native
        return plans.AttributeField(field.identifier, hint, holding, key, optional, default, *placed)

    def methods(self) -> Iterator[Member]:
        namespace, definition, syntax = self.namespace, self.definition, self.definition.syntax
        if syntax is not None and syntax.may_misread:
            yield plans.MayMisread()
        if syntax is not None and syntax.has_open_end:
            yield plans.HasOpenEnd()
        yield from map(self.derived_value, definition.derived)
        for hooks in (definition.methods, definition.constructors):
            for name, hook in hooks.items():
                if hooks is definition.methods and name in definition.promised_methods:
                    yield _promised_method(namespace, definition.promised_methods[name], hook)
                else:
                    yield plans.HookedMember(name, namespace.reference(hook), hooks is definition.constructors)
        for region in self.structure.of_role("region"):
            if region.declares_arguments and not region.depth:
                yield plans.ArgumentSplitter(region.identifier, self.giving(self.split_arguments(region)))
        if syntax is not None and (syntax.elements or definition.is_op or self.structure.fields):
            yield ParserPlanner(namespace, definition, syntax).plan()
            yield PrinterPlanner(namespace, definition, syntax).plan()
        yield from verifiers(namespace, definition)
        if namespace.dialect.release.properties:
            yield from property_transfer(definition) if definition.is_op else encodings(namespace, definition)
        if definition.effects is not None:
            groups = list(map(_effects, definition.effects)) or [listing([])]
            yield plans.EffectLister("effects", self.giving(reduce(lambda a, b: Binary(a, "+", b), groups)))
        if folds := definition.folds:
            yield plans.Folder("fold", self.giving(Logical("or", folds) if folds[1:] else folds[0]))
        if definition.patterns:
            yield plans.PatternLister("patterns", (Give(listing(map(namespace.reference, definition.patterns))),))
        if definition.alias is not None:
            yield plans.Aliaser("alias", self.giving(definition.alias))
        for role in ("result", "argument"):
            if pairs := [_named(field, name) for field, name in definition.names.items() if field.role == role]:
                yield plans.Namer(role, self.giving(listing(pairs)))

    def derived_value(self, name: str) -> Member:
        definition, frame = self.definition, Frame(self.namespace, self.definition)
        value = definition.derived[name]
        if (hint := stated_hint(self.namespace, definition.promised.get(name, UNKNOWN))) != ANY:
            return plans.DerivedValue(name, _promised_value(frame, value), hint)
        # Where it takes the place of an inherited member, that has a type of its own.
        is_inherited = hasattr(Operation if definition.is_op else ShapedType, name)
        type = UNKNOWN if is_inherited else definition.derived_types[name]
        return plans.DerivedValue(name, *giving(frame, frame.lower(value), type))

    def giving(self, value: Expr) -> Steps:
        frame = Frame(self.namespace, self.definition)
        return frame.finished([Give(frame.lower(value))])

    def split_arguments(self, region: Field) -> Expr:
        fields = self.structure.arguments_of(region)
        counts = [self.definition.counts.get(field, NONE) for field in fields if field.arity != "1"]
        pattern = literal("".join(field.arity for field in fields))
        return builtin(
            "split_arguments", FieldValue(region), literal(region.name), pattern, *[listing(counts)] * bool(counts)
        )
