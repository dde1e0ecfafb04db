"""The end of a `_parse`, which makes the op, type or attribute."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from ..model import syntax
from ..model.dialect import Definition
from ..model.expressions import (
    NONE,
    TRUE,
    Binary,
    Display,
    Expr,
    Logical,
    Named,
    Pair,
    Primitive,
    Spread,
    builtin,
    compare,
    length,
    listing,
    literal,
)
from ..model.fields import Field, Role
from ..model.slots import Slot
from ..model.syntax import Held, Syntax, TypeForEach, bound_by
from ..trees import walk
from . import steps as plan
from .steps import Step, Steps
from .terms import Convert, ReadItem, Unit
from .variables import Variables

# With more optional and variadic operands than this, one call joins them.
_MOST_SPREAD = 2
# So many neighbours of one type are listed together.
_LEAST_RUN = 5


def _flat(field: Field, value: Expr) -> Expr:
    return builtin("flatten", value) if field.depth > 1 else value


def _spread(field: Field, value: Expr) -> Expr:
    """As part of a list."""
    return (
        Spread(_flat(field, value)) if field.depth else Spread(builtin("as_list", value)) if field.optional else value
    )


def _list(items: list[Expr]) -> Expr:
    return items[0].value if len(items) == 1 and isinstance(items[0], Spread) else listing(items)


def sizes_of(fields: Sequence[tuple[Field, Expr]]) -> tuple[Expr, ...]:
    def size(field: Field, value: Expr) -> Expr:
        if field.optional:
            return Primitive("int", (compare(value, "is not", NONE),))
        return length(_flat(field, value)) if field.depth else literal(1)

    return tuple(size(field, value) for field, value in fields)


def _types(field: Field, value: Expr, found: Expr, lowered: Expr) -> Expr:
    """As part of a list."""
    if field.arity == "1":
        return lowered
    if field.depth == 1 and found == field.kind.fixed:
        return Spread(Binary(listing([lowered]), "*", length(value)))
    if isinstance(found, TypeForEach) and found.values == Held(Slot(field)):
        return Spread(lowered)
    pair = (builtin("flatten", value), builtin("flat", lowered)) if field.depth > 1 else (value, lowered)
    return Spread(ReadItem("type_for_each", pair))


def values_and_types(variables: Variables, fields: Sequence[tuple[Field, Expr]]) -> tuple[Expr, Expr]:
    values, types = list[Expr](), list[Expr]()
    for (arity, found), group in groupby(fields, lambda pair: (pair[0].arity, pair[1])):
        run, lowered = {field: variables[Slot(field)] for field, _ in group}, variables.lower(found)
        if len(run) < _LEAST_RUN or arity == "*":
            values += [_spread(field, value) for field, value in run.items()]
            types += [_types(field, value, found, lowered) for field, value in run.items()]
        elif arity == "1":
            values.append(Spread(listing(run.values())))
            types.append(Spread(Binary(listing([lowered]), "*", literal(len(run)))))
        else:
            values.append(Spread(present := builtin("present", listing(run.values()))))
            types.append(Spread(ReadItem("type_for_each", (present, lowered))))
    return _list(values), _list(types)


class Finisher:
    def __init__(self, variables: Variables, definition: Definition, whole: Syntax) -> None:
        self.variables = variables
        self.definition = definition
        self.structure = definition.structure
        self.whole = whole
        nodes = walk([whole.elements, *whole.types.values(), *whole.assumptions.values()])
        self.binders = Counter(slot for node in nodes for slot in bound_by(node))
        self.shown = {node.view.slot for node in nodes if isinstance(node, syntax.Show)}
        self.worked_out = {
            s for node in nodes if isinstance(node, syntax.Assignment | syntax.HookCall) for s in bound_by(node)
        }
        self.read_later = {node.slot for node in nodes if isinstance(node, Held)}
        self.stored: set[Field] = set()
        # Otherwise the attributes are one display at the end.
        self.collects = bool(whole.assumptions) or any(map(self.may_be_left_out, self.structure.of_role("attribute")))

    def may_be_left_out(self, field: Field) -> bool:
        slot = Slot(field)
        is_certain = slot in self.whole.always_shown and slot not in self.worked_out
        return slot in self.whole.bound and (field.optional or (field.default is not None and not is_certain))

    def stores_at_once(self, slot: Slot) -> bool:
        """Whether an attribute needs no local."""
        field = slot.field
        is_settled = field.role == "attribute" and (self.may_be_left_out(field) or slot in self.whole.always_shown)
        return self.collects and is_settled and self.binders[slot] == 1 and slot not in self.read_later

    def wrapped(self, field: Field, value: Expr) -> Expr:
        if field.kind.form == "unit" and value == TRUE:
            return Unit()
        if field.kind.conversion is None and Slot(field) in self.shown:
            return value
        return Convert("wrap", self.variables.namespace.converter(field.kind.conversion), value)

    def store(self, field: Field, attribute: Expr) -> Step:
        self.stored.add(field)
        return plan.StoreAttribute(self.variables.other("attributes"), field.key, attribute)

    def around(self, body: Steps) -> Steps:
        if not self.definition.is_op:
            return (*body, *self.data())
        start = [plan.StartAttributes(self.variables.other("attributes"))] if self.collects else []
        return (*start, *body, *self.op())

    def data(self) -> list[Step]:
        definition, variables, arguments = self.definition, self.variables, []
        for field in self.structure.fields:
            is_trailing = (
                definition.is_typed and field is self.structure.fields[-1] and Slot(field) not in self.worked_out
            )
            arguments.append(
                Named(field.identifier, ReadItem("trailing_type") if is_trailing else variables[Slot(field)])
            )
        steps: list[Step] = []
        if definition.identified_by is not None and "has_body" in variables.others:
            steps.append(plan.FinishReference(variables.other("has_body"), variables[Slot(definition.identified_by)]))
        return [*steps, plan.FinishData(tuple(arguments), definition.identified_by is not None)]

    def attributes(self) -> tuple[list[Step], Expr]:
        variables, always, steps = self.variables, dict[Field, Expr](), list[Step]()
        for field in (field for field in self.structure.of_role("attribute") if field not in self.stored):
            if self.may_be_left_out(field):
                steps.append(
                    plan.StoreIfGiven(variables.other("attributes"), variables.accessor(field), variables[Slot(field)])
                )
            elif Slot(field) in self.whole.bound:
                always[field] = self.wrapped(field, variables[Slot(field)])
            elif field.owner is not None:
                always[field] = self.wrapped(field, builtin("lengths", variables[Slot(field.owner)]))
        if not self.collects:
            return [], Display("mapping", tuple(Pair(literal(field.key), value) for field, value in always.items()))
        steps += [self.store(field, attribute) for field, attribute in always.items()]
        for field, value in self.whole.assumptions.items():
            place = variables.other("attributes"), variables.accessor(field), field.key
            steps.append(plan.AssumeAttribute(*place, variables.other("dictionary"), variables.lower(value)))
        return steps, variables.other("attributes")

    def operands(self) -> tuple[list[Step], list[Expr], Expr | None]:
        """The steps that come first; the values and their types; the sizes."""
        variables, fields = self.variables, self.structure.of_role("operand")
        typed = [(field, self.whole.types[field]) for field in fields]
        if "operand" in self.structure.segmented and sum(field.arity != "1" for field in fields) > _MOST_SPREAD:
            pairs = []
            for field, found in typed:
                types = builtin("flat", variables.lower(found)) if field.depth > 1 else variables.lower(found)
                pairs.append(Display("tuple", (_flat(field, variables[Slot(field)]), types)))
            values, all_types, sizes = map(variables.fresh, ("all_operands", "operand_types", "segments"))
            return (
                [plan.Unpack((values, all_types, sizes), ReadItem("joined", tuple(pairs)))],
                [values, all_types],
                sizes,
            )
        steps, segments = self.sizes("operand", [(field, variables[Slot(field)]) for field in fields])
        return steps, list(values_and_types(variables, typed)), segments

    def sizes(self, role: Role, fields: list[tuple[Field, Expr]]) -> tuple[list[Step], Expr | None]:
        if role in self.structure.segmented:
            return [], Display("tuple", sizes_of(fields))
        shared = [pair for pair in fields if pair[0].arity != "1"]
        return [plan.RequireEqualSizes(sizes_of(shared))] if len(shared) > 1 else [], None

    def op(self) -> list[Step]:
        variables = self.variables
        results = [(field, variables.lower(self.whole.types[field])) for field in self.structure.of_role("result")]
        steps, attributes = self.attributes()
        joining, arguments, segments = self.operands()
        checks, result_segments = self.sizes("result", results)
        arguments += [_list([_spread(*pair) for pair in results]), attributes]
        dictionary, properties = variables.others.get("dictionary"), variables.others.get("properties")
        if properties and dictionary:
            arguments.append(Binary(properties, "|", Logical("or", (dictionary, Display("mapping")))))
        else:
            arguments += filter(None, [properties or dictionary])
        for role in ("region", "successor"):
            if fields := self.structure.of_role(role):
                arguments.append(Named(f"{role}s", _list([_spread(field, variables[Slot(field)]) for field in fields])))
        sizes = {"segments": segments, "result_segments": result_segments}
        arguments += [Named(name, value) for name, value in sizes.items() if value is not None]
        return [*steps, *joining, *checks, plan.FinishOp(tuple(arguments))]
