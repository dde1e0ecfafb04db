"""What the fields are inside a method of an op, type or attribute that exists."""

from __future__ import annotations

from collections import Counter

from ..model.dialect import Definition
from ..model.expressions import (
    NONE,
    AllTypes,
    Conditional,
    Context,
    Derived,
    Display,
    Expr,
    Index,
    Literal,
    Member,
    Slice,
    Variable,
    builtin,
    compare,
    length,
    literal,
)
from ..model.fields import TYPED_ROLES, Field, FieldType, FieldValue, Role
from ..naming import Names
from ..trees import Node, rewrite, walk
from .namespace import Namespace
from .passes.assumptions import without_needless_assumptions
from .passes.sharing import with_shared_values
from .steps import Keep, Step, Steps, Unpack
from .terms import ANY, Convert, Hint, Local, Own, RegionArguments, Stored, StoredAttribute

_MOST_IN_A_LINE = 3
SELF = Context("self")
POSITIONAL_ROLES: tuple[Role, ...] = ("operand", "result", "region", "successor")
_OF_EVERY_OP: dict[str, Expr] = {
    "self": SELF,
    "parent": Member(SELF, "parent"),
    "result_count": length(Stored("result")),
}
_OF_EVERY_OP |= {f"{role}s": Stored(role) for role in POSITIONAL_ROLES}


def local_hint(field: Field, depth: int) -> Hint:
    """Which types a value may have is for the checks to find out, so its hint leaves that open."""
    if field.role not in (*TYPED_ROLES, "region", "successor") or depth > 1:
        return ANY
    item = Hint(field.role if field.role in ("region", "successor") else "value", optional=field.optional)
    return Hint("sequence", (item,)) if depth else item


class Frame:
    """A field becomes a local when it is first used. Without a definition, `self` is any op."""

    def __init__(self, namespace: Namespace, definition: Definition | None) -> None:
        self.namespace = namespace
        self.definition = definition
        self.names = Names(namespace.local_clashes)
        self.loaded: dict[Field, Local] = {}
        # Inside `each`: the local of one item, with its depth.
        self.items: dict[Field, tuple[Local, int]] = {}
        # The temporaries that are always the same.
        self.literals: dict[Field, Literal] = {}
        # A variable keeps its name, whichever locals are made between two of its uses.
        self.spellings: dict[str, Variable] = {}
        self.identifiers = {field.identifier for field in definition.structure.fields} if definition else set()

    def fresh(self, wish: str, hint: Hint = ANY) -> Local:
        return Local(self.names.fresh(wish), hint=hint, stem=wish)

    def local(self, field: Field) -> Expr:
        if field in self.items:
            return self.items[field][0]
        if field.role == "parameter":
            return Own(field.identifier)
        if field not in self.loaded:
            is_typed = field.role == "attribute" and isinstance(attribute_source(field), Own)
            hint = self.namespace.hint(field.value_type) if is_typed else local_hint(field, field.depth)
            self.loaded[field] = self.fresh(field.identifier, hint)
        return self.loaded[field]

    def depth(self, field: Field) -> int:
        return self.items[field][1] if field in self.items else field.depth

    def types(self, field: Field) -> Expr:
        value, depth = self.local(field), self.depth(field)
        if depth or field.optional:
            return builtin("types" if depth == 1 else "type_of", value)
        return Member(value, "type")

    def meaning(self, node: Node) -> Expr | None:
        match node:
            case FieldValue():
                return self.literals.get(node.field) or self.local(node.field)
            case FieldType():
                return self.types(node.field)
            case AllTypes():
                return builtin("types", Stored(node.role))
            case Derived():
                return Own(node.name)
            case Context():
                return _OF_EVERY_OP[node.name]
            case Variable():
                free = self.namespace.variable(node.name, self.identifiers | self.names.given)
                return self.spellings.setdefault(node.name, free)
        return None

    def lower(self, expression: Expr) -> Expr:
        return self.namespace.lower(expression, self.meaning)

    def finished(self, body: list[Step]) -> Steps:
        """With the steps that load the fields which it uses. An attribute that is used once needs none."""
        steps, definition = without_needless_assumptions(tuple(body)), self.definition
        steps = with_shared_values(steps, definition.derived if definition else (), self.namespace.local_clashes)
        if definition is None:
            return steps
        uses = Counter(node for node in walk(steps) if isinstance(node, Local))
        self.loaded = {field: local for field, local in self.loaded.items() if uses[local]}
        structure, loads = definition.structure, list[Step]()
        for role in POSITIONAL_ROLES:
            loads += self._positional(role, structure.of_role(role), role in structure.segmented)
        loads = _together(loads)
        for region in structure.of_role("region"):
            loads += self._unpacked(structure.arguments_of(region), RegionArguments(region.identifier))
        attributes = {self.loaded[f]: attribute_source(f) for f in structure.of_role("attribute") if f in self.loaded}
        once: dict[Node, Expr] = {local: source for local, source in attributes.items() if uses[local] == 1}
        loads += [Keep(local, source) for local, source in attributes.items() if local not in once]
        return (*loads, *(rewrite(steps, (once | self._wrapped_again(once)).get) if once else steps))

    def _wrapped_again(self, sources: dict[Node, Expr]) -> dict[Node, Expr]:
        """An attribute's plain value, wrapped as its own field wraps it, is that attribute."""
        found: dict[Node, Expr] = {}
        for field, local in self.loaded.items():
            if local in sources and field.kind.unwraps_by_value and not isinstance(sources[local], Own):
                wrapped = Convert("wrap", self.namespace.converter(field.kind.conversion), local)
                found[wrapped] = StoredAttribute(field.key, "optional" if field.optional else "required")
        return found

    def _unpacked(self, fields: list[Field], source: Expr) -> list[Step]:
        used = [field for field in fields if field in self.loaded and field.depth < 2]
        if len(used) == 1:
            return [Keep(self.loaded[used[0]], Index(source, literal(fields.index(used[0]))))]
        if len(fields) > 2 * len(used) > 0 and isinstance(source, Stored) and not source.by_field:
            return [Keep(self.loaded[field], Index(source, literal(fields.index(field)))) for field in used]
        return [Unpack(tuple(self.loaded[f] if f in used else None for f in fields), source)] if used else []

    def _positional(self, role: Role, fields: list[Field], segmented: bool) -> list[Step]:
        items, open_fields = Stored(role), [field for field in fields if field.arity != "1"]
        steps: list[Step] = [
            Keep(self.loaded[f], Own(f.identifier)) for f in fields if f in self.loaded and f.depth > 1
        ]
        if not open_fields or segmented or len(open_fields) > 1:
            return self._unpacked(fields, Stored(role, by_field=bool(open_fields))) + steps
        middle = fields.index(open_fields[0])
        for position, field in enumerate(fields):
            if field in self.loaded and field.depth < 2:
                value: Expr = Index(items, literal(position if position <= middle else position - len(fields)))
                if field.depth:
                    bounds = [literal(bound) if bound else None for bound in (position, position + 1 - len(fields))]
                    value = Index(items, Slice(*bounds)) if any(bounds) else items
                elif field.optional:
                    value = Conditional(compare(length(items), "==", literal(len(fields))), value, NONE)
                steps.append(Keep(self.loaded[field], value))
        return steps


def _together(loads: list[Step]) -> list[Step]:
    """Plain loads share a line."""
    plain = [load for load in loads if isinstance(load, Keep) and isinstance(load.value, Index | Stored)]
    rows = [plain[start : start + _MOST_IN_A_LINE] for start in range(0, len(plain), _MOST_IN_A_LINE)]
    joined = [
        (
            Unpack(tuple(load.target for load in row), Display("tuple", tuple(load.value for load in row)))
            if row[1:]
            else row[0]
        )
        for row in rows
    ]
    return [*(load for load in loads if load not in plain), *joined]


def attribute_source(field: Field) -> Expr:
    """The quickest way to an attribute's plain value."""
    kind = field.kind
    if kind.form == "unit":
        return StoredAttribute(field.key, "presence")
    if not (field.optional and field.default is not None):
        if kind.conversion is None or kind.form == "symbol_path":
            return StoredAttribute(field.key, "optional" if field.optional else "required")
        if kind.unwraps_by_value and field.optional:
            return StoredAttribute(field.key, "optional_value")
        if kind.unwraps_by_value:
            return Member(StoredAttribute(field.key, "required"), "value")
    return Own(field.identifier)
