"""Plans the typed constructors."""

from __future__ import annotations

from contextlib import suppress
from enum import IntEnum

from ..model.dialect import Definition
from ..model.expressions import (
    FALSE,
    NONE,
    TRUE,
    AllTypes,
    Builtin,
    Conditional,
    Context,
    Display,
    Expr,
    Index,
    Logical,
    Primitive,
    Spread,
    Variable,
    builtin,
    compare,
    listing,
    literal,
)
from ..model.fields import TYPED_ROLES, Field, FieldType, FieldValue
from ..model.inference import Inference, Unavailable
from ..model.kinds import Kind
from ..naming import Names
from ..trees import Node, rewrite, walk
from .namespace import Namespace
from .passes.assumptions import without_needless_assumptions
from .plans import DataConstructor, Inferrer, Method, OpConstructor, Parameter
from .steps import Build, FillIn, Give, Infer, Intern, Step, Unmix
from .terms import Accessor, Convert, Global, Hint, HintSort, Invoke, Later, Local, Normalizer, Own, RuntimeClass

_TYPE, _BOOL, _EMPTY = Hint("instance", cls=RuntimeClass("Type")), Hint("bool"), Display("tuple")
_PLAIN_STAND_INS: dict[str, HintSort] = {
    "Attribute": "attribute_like",
    "IntegerAttr": "int",
    "FloatAttr": "float",
    "DictionaryAttr": "entries",
    "DenseElementsAttr": "attribute_like",
}


class _Rank(IntEnum):
    """Parameters are sorted by this."""

    REQUIRED = 0
    REQUIRED_TYPE = 1
    LIST = 2
    OPTIONAL_TYPE = 3
    NAMED = 4


def _lists(item: Hint, depth: int) -> Hint:
    return _lists(Hint("sequence", (item,)), depth - 1) if depth else item


def _accepted(namespace: Namespace, kind: Kind) -> Hint:
    """What a program may pass."""
    if kind.item is not None:
        return _lists(_accepted(namespace, kind.item), 1)
    if kind.form == "shape":
        return _lists(Hint("int", optional=True), 1)
    if kind.conversion is not None and kind.conversion.name == "symbol":
        return Hint("symbol_name")
    if kind.conversion is not None and kind.conversion.name == "permutation":
        return Hint("union", (namespace.hint(kind.value), _lists(Hint("int"), 1)))
    if kind.form == "symbol_path":
        return Hint("symbol_like")
    if kind.sort == "attribute" and kind.conversion is None and kind.value.builtin_class in _PLAIN_STAND_INS:
        own, plain = namespace.hint(kind.value), Hint(_PLAIN_STAND_INS[kind.value.builtin_class])
        return plain if plain.sort == "attribute_like" else Hint("union", (own, plain))
    if kind.enum is not None:
        return Hint("union", (namespace.hint(kind.value), Hint("text")))
    return _TYPE if kind.form == "type" else namespace.hint(kind.value)


def _passed(operand: Field) -> Expr:
    return builtin("as_list", Local(operand.identifier)) if operand.depth == 1 else Local(operand.identifier)


def _split(parameters: list[tuple[_Rank, Parameter]]) -> tuple[tuple[Parameter, ...], tuple[Parameter, ...]]:
    ordered = sorted(parameters, key=lambda pair: pair[0])
    return tuple(p for rank, p in ordered if rank < _Rank.NAMED), tuple(p for rank, p in ordered if rank == _Rank.NAMED)


def _normalizer(namespace: Namespace, field: Field) -> Expr | None:
    """What turns an argument into the one form in which it is interned."""
    kind = field.kind
    if kind.form == "unit" or (kind.sort == "plain" and kind.form == "bool" and not field.optional):
        return Normalizer("bool")
    if kind.sort == "attribute" and kind.form != "float" and (kind.conversion or kind.definition is None):
        return Convert("normal", namespace.converter(kind.conversion), None)
    if kind.enum is not None:
        return builtin("case_of", namespace.reference(kind.enum.ref))
    if kind.form in ("float", "shape", "int", "dimension"):
        return Normalizer(kind.form)
    return None if field.depth else Normalizer("item")


def data_constructor(namespace: Namespace, definition: Definition) -> Method:
    parameters, values = list[tuple[_Rank, Parameter]](), list[Expr]()
    for field in definition.structure.fields:
        default = _EMPTY if field.depth else NONE if field.optional or field.default else None
        hint = _lists(_accepted(namespace, field.kind), field.depth).changed(optional=default == NONE)
        follows_default = any(earlier.default for _, earlier in parameters)
        is_named = follows_default and (default is None or parameters[-1][0] == _Rank.NAMED)
        parameters.append((_Rank.NAMED if is_named else _Rank.REQUIRED, Parameter(field.identifier, hint, default)))
        value: Expr = Local(field.identifier)
        if field.default is not None:
            value = Conditional(compare(value, "is", NONE), namespace.lower(field.default.value), value)
        normal = _normalizer(namespace, field)
        if field.depth:
            values.append(builtin("each_item", normal or NONE, value, literal(field.depth)))
        else:
            values.append(Invoke(normal, (value,)) if normal else value)
    if in_context := definition.identified_by is not None:
        parameters.append(
            (_Rank.NAMED, Parameter("context", Hint("instance", (), RuntimeClass("Context"), True), NONE))
        )
    return DataConstructor("new", (Intern(tuple(values), in_context),), *_split(parameters))


def _listed_once(node: Node) -> Expr | None:
    """The types of a list are a list already."""
    match node:
        case Builtin(name="as_list", arguments=(Builtin(name="types_given") as types,)):
            return types
    return None


class OpConstructorPlanner(Inference):
    def __init__(self, namespace: Namespace, definition: Definition) -> None:
        super().__init__(definition.structure)
        self.namespace = namespace
        self.taken = Names({"attributes", "location", *(field.identifier for field in self.structure.fields)})
        self.parameters: list[tuple[_Rank, Parameter]] = []
        self.type_parameters: dict[Field, Local] = {}
        self.usual = definition.usual
        self.mixing = definition.mixing
        # The parameters that have a usual value, with their fields and defaults.
        self.fillable: dict[Local, tuple[Field, Expr]] = {}
        self.helpers: list[Method] = []

    def meaning(self, reference: FieldValue | FieldType | AllTypes | Context) -> Expr:
        match reference:
            case FieldValue(field=field) if field.role == "attribute" and field.owner is None:
                return Convert("normal", Accessor(field.identifier, False), Local(field.identifier))
            case FieldValue(field=field) if field.role == "operand":
                return builtin("as_values", _passed(field))
            case FieldType(field=field) if field.role not in TYPED_ROLES:
                return builtin("type_of", self.meaning(FieldValue(field)))
            case FieldType() if (found := self.type_of(reference.field)) is not None:
                return found
        raise Unavailable(reference)

    def given_type(self, field: Field) -> Expr | None:
        if field.role == "operand":
            return builtin("types_given" if field.depth == 1 else "type_of", Local(field.identifier))
        if field.role == "attribute":
            attribute = Convert("wrap", self.namespace.converter(field.kind.conversion), Local(field.identifier))
            self.used_formula |= field.kind.scalar is None
            return field.kind.scalar or builtin("type_of", attribute)
        return self.type_parameters.get(field)

    def add(self, rank: _Rank, name: str, hint: Hint, default: Expr | None = None, field: Field | None = None) -> Local:
        if field is not None and field in self.usual:
            default = NONE if default in (None, TRUE) else default
            self.fillable[Local(name)] = field, default or NONE
        self.parameters.append((rank, Parameter(name, hint.changed(optional=default == NONE), default)))
        return Local(name)

    def add_field(self, field: Field, hint: Hint) -> Expr:
        if field.depth:
            listed = Hint("operands") if (hint.sort, field.depth) == ("operand", 1) else _lists(hint, field.depth)
            return self.add(_Rank.LIST, field.identifier, listed, _EMPTY)
        if field.kind.form == "unit":
            return self.add(_Rank.NAMED, field.identifier, _BOOL, FALSE, field)
        if field.optional or field.default is not None:
            return self.add(_Rank.NAMED, field.identifier, hint, NONE, field)
        return self.add(_Rank.REQUIRED, field.identifier, hint, None, field)

    def typed_constants(self, field: Field) -> list[Field]:
        """The attributes that take this result's type when they are given as plain numbers."""
        tied = [other for other, formula in self.structure.implied.items() if formula.value == FieldType(field)]
        tied += self.structure.peers(field)
        return [other for other in self.structure.of_role("attribute") if other in tied and not other.kind.conversion]

    def type_argument(self, field: Field) -> Expr:
        """The types of a result or region argument. Adds a parameter where they cannot be inferred."""
        self.assumed.clear()
        verified, has_formula = self.inferred(field, assume=False), field in self.structure.equals
        is_assumed = field.role == "result" and bool(self.assumed) and not has_formula
        found = verified or self.inferred(field)
        if field.optional and verified and not has_formula:
            return Conditional(self.add(_Rank.NAMED, field.identifier, _BOOL, FALSE, field), verified, NONE)
        is_inferred = verified and (not field.depth or has_formula) and not self.typed_constants(field)
        # The operands that it has its type from may be absent.
        may_lack_peer = isinstance(verified, Builtin) and verified.name == "first_type" and not has_formula
        if verified and is_inferred and not (may_lack_peer or (is_assumed and field.arity == "1")):
            return builtin("as_list", verified) if field.depth else verified
        name = self.taken.fresh(f"{field.identifier.rstrip('_')}_type{'s' * field.depth}")
        rank = _Rank.OPTIONAL_TYPE if field.role == "result" and not is_inferred else _Rank.NAMED
        if verified and is_inferred and (assumed := self._formula(self.structure.implied.get(field))):
            found = Logical("or", (verified, assumed))
        if field.depth:
            given = self.add(rank, name, _lists(_TYPE, 1), _EMPTY, field)
        else:
            given = (
                self.add(rank, name, _TYPE, NONE, field)
                if found or field.optional
                else self.add(_Rank.REQUIRED_TYPE, name, _TYPE, None, field)
            )
        if found and not field.optional and (not field.depth or field in self.structure.implied):
            return Logical("or", (given, builtin("as_list", found) if field.depth else found))
        self.type_parameters[field] = given
        return given

    def region(self, field: Field) -> Expr:
        """As part of the list of regions."""
        arguments = self.structure.arguments_of(field)
        types: Expr = listing(map(self.type_argument, arguments))
        if any(argument.arity != "1" for argument in arguments):
            types = builtin("present", builtin("flatten", types))
        if field.depth:
            count = self.add(_Rank.NAMED, field.identifier, Hint("int"), literal(0), field)
            return Spread(builtin("repeated", types, count, literal(field.identifier)))
        if field.has_block and field in self.usual:
            self.used_formula = True
            return self.usual_value(field)
        if field.has_block:
            return types
        is_usual = bool(arguments or field.terminator or field.filled) and field is self.structure.of_role("region")[0]
        return Conditional(self.add(_Rank.NAMED, field.identifier, _BOOL, literal(is_usual), field), types, NONE)

    def attribute(self, field: Field) -> Expr:
        if field.owner is not None:
            return builtin("lengths", Local(field.owner.identifier))
        if field in self.mixing:
            return self.add_field(field, _lists(Hint("union", (Hint("int"), Hint("operand"))), 1))
        return self.add_field(field, _accepted(self.namespace, field.kind))

    def usual_value(self, field: Field) -> Expr:
        def given_symbol(node: Node) -> Expr | None:
            if isinstance(node, Builtin) and node.name == "lookup" and isinstance(node.arguments[0], FieldValue):
                return builtin("given_symbol", Local(node.arguments[0].field.identifier))
            return None

        return self.resolved(rewrite(self.usual[field], given_symbol))

    def fill_ins(self) -> list[Step]:
        """Each comes after those that it needs."""
        steps: list[Step] = []
        pending = dict(self.fillable)

        def fill(target: Local) -> None:
            if target in pending:
                field, default = pending.pop(target)
                value = self.lower(self.usual_value(field))
                for needed in (node for node in walk(value) if isinstance(node, Local)):
                    fill(needed)
                steps.append(FillIn(target, default, self.unshadowed(value, f"_usual_{target.name}")))

        for target in self.fillable:
            fill(target)
        return steps

    def signature(self) -> tuple[tuple[Parameter, ...], tuple[Parameter, ...]]:
        positional, named = _split(self.parameters)
        if not positional:
            count = len(self.structure.of_role("operand"))
            return named[:count], named[count:]
        # No parameter may move, so those after one with a usual value get a default, which the runtime refuses.
        first = next((n for n, parameter in enumerate(positional) if parameter.default), len(positional))
        later = [p if p.default else Parameter(p.name, p.hint.changed(optional=True), NONE) for p in positional[first:]]
        return (*positional[:first], *later), named

    def lower(self, expression: Expr) -> Expr:
        def meaning(node: Node) -> Expr | None:
            return self.namespace.variable(node.name, self.taken) if isinstance(node, Variable) else None

        return rewrite(without_needless_assumptions(self.namespace.lower(expression, meaning)), _listed_once)

    def plan(self) -> list[Method]:
        structure, steps = self.structure, list[Step]()
        operands = [(f, self.add_field(f, Hint("operand"))) for f in structure.of_role("operand")]
        attributes = {field: self.attribute(field) for field in structure.of_role("attribute")}
        successors = [self.add_field(field, Hint("successor")) for field in structure.of_role("successor")]
        results = self.lower(listing(map(self.type_argument, structure.of_role("result"))))
        regions = self.lower(listing(map(self.region, structure.of_role("region"))))
        has_regions, used_formula = bool(structure.of_role("region")), self.used_formula
        for field, mixing in self.mixing.items():
            steps.append(Unmix((Local(field.identifier), Local(mixing.operand.identifier)), mixing.mark))
        steps += self.fill_ins()
        if used_formula:
            names = ("result_types", "region_arguments")[: 1 + has_regions]
            targets = tuple(Local(self.taken.fresh(name)) for name in names)
            value = self.unshadowed(Display("tuple", (results, regions)) if has_regions else results, "_infer")
            steps.append(Infer(targets, value))
            results, regions = targets[0], targets[-1] if has_regions else regions
        for field, formula in structure.implied.items():
            if field.role == "attribute" and field.kind.conversion is None:
                with suppress(Unavailable):
                    implied = self.unshadowed(self.lower(self.resolved(formula.value)), f"_implied_{field.identifier}")
                    attributes[field] = builtin("as_implied", Local(field.identifier), Later(implied))
        for position, result in enumerate(structure.of_role("result")):
            for constant in self.typed_constants(result) if result.arity == "1" else ():
                attributes[constant] = builtin(
                    "as_typed", Local(constant.identifier), Index(results, literal(position))
                )
        self.parameters.append((_Rank.NAMED, Parameter("attributes", Hint("further_attributes"), NONE)))
        self.add(_Rank.NAMED, "location", Hint("instance", cls=RuntimeClass("Location")), NONE)
        flat = listing(builtin("ungrouped", value) if field.depth > 1 else value for field, value in operands)
        rest = regions if has_regions or successors else None, listing(successors) if successors else None
        steps.append(Build(flat, results, listing(attributes.values()), *rest))
        return [OpConstructor("init", tuple(steps), *self.signature()), *self.helpers]

    def unshadowed(self, value: Expr, name: str) -> Expr:
        """Where a parameter hides a function that inference calls, inference is a method with other names."""
        nodes = walk(value)
        called = {node.name for node in nodes if isinstance(node, Primitive | Global)}
        if called.isdisjoint(parameter.name for _, parameter in self.parameters):
            return value
        names = Names(self.namespace.local_clashes)
        renamed: dict[Node, Local] = {
            n: Local(names.fresh(n.name)) for n in dict.fromkeys(nodes) if isinstance(n, Local)
        }
        parameters = tuple(Parameter(local.name) for local in renamed.values())
        self.helpers.append(Inferrer(name, (Give(rewrite(value, renamed.get)),), parameters))
        return Invoke(Own(name), tuple(node for node in renamed if isinstance(node, Local)))
