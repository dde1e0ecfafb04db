"""What names mean inside a method of an op, type or attribute that exists."""

from __future__ import annotations

from collections.abc import Iterable

from ..code import literal
from ..loading.tree import Text
from ..model.definitions import Definition, Field
from ..model.expressions import Scope
from ..model.kinds import AS_IS
from ..model.namespace import Namespace
from ..naming import Names, snake_case
from .steps import Assign, Function, Step

_OF_EVERY_OP = {
    "parent": "self.parent",
    "operands": "self._operands",
    "results": "self._results",
    "regions": "self._regions",
    "result_count": "len(self._results)",
}


def types_of(code: str, depth: int, optional: bool) -> str:
    return f"rt.types({code})" if depth == 1 else f"rt.type_of({code})" if depth or optional else f"{code}.type"


def arguments_method(region: Field) -> str:
    return f"_{region.py.rstrip('_')}_arguments"


class MethodScope(Scope):
    """A field becomes a local variable when it is first used. Without a definition, `self` is any op."""

    def __init__(self, namespace: Namespace, definition: Definition | None) -> None:
        super().__init__(namespace)
        self.definition = definition
        self.locals = Names(namespace.local_clashes)
        self.loaded: dict[Field, str] = {}
        self.temporaries: dict[str, Field] = {}
        # Inside `each`: the variable of one item, with its depth.
        self.items: dict[Field, tuple[str, int]] = {}
        self.general = {"self": "self"} | (_OF_EVERY_OP if definition is None or definition.is_op else {})

    def field(self, name: str) -> Field | None:
        return self.temporaries.get(name) or (self.definition.find(name) if self.definition else None)

    def local(self, field: Field) -> str:
        if field in self.items:
            return self.items[field][0]
        if field.role == "parameter":
            return f"self.{field.py}"
        if field not in self.loaded:
            self.loaded[field] = self.locals.fresh(field.py)
        return self.loaded[field]

    def depth(self, field: Field) -> int:
        return self.items[field][1] if field in self.items else field.depth

    def types(self, field: Field) -> str:
        return types_of(self.local(field), self.depth(field), field.optional)

    def value(self, name: str, origin: Text) -> str | None:
        if (field := self.field(name)) is not None:
            return self.local(field)
        for py in self.definition.derived if self.definition else ():
            if py.rstrip("_") == snake_case(name).rstrip("_"):
                return f"self.{py}"
        return self.general.get(name)

    def type_of(self, name: str, origin: Text) -> str | None:
        if (field := self.field(name)) is not None:
            return self.types(field)
        return f"rt.types({self.general[name]})" if name in ("operands", "results") and name in self.general else None

    def names(self) -> Iterable[str]:
        own = [name for f in self.definition.fields for name in (f.name, f.py)] if self.definition else []
        return [*own, *(self.definition.derived if self.definition else ()), *self.temporaries, *self.general]

    def has_local(self, name: str) -> bool:
        return name in self.locals or any(name == other for other in self.names())

    def method(self, name: str, returns: str, body: list[Step], *parameters: str, decorator: str = "") -> Function:
        """`self` is untyped, since only the spec's own checks say what an expression may assume."""
        return Function(name, ["self: Any", *parameters], returns, [*self.prelude(), *body], decorator)

    def prelude(self) -> list[Step]:
        definition, steps = self.definition, list[Step]()
        if definition is None:
            return steps
        for role in ("operand", "result", "region", "successor"):
            steps += self._positional(role, definition.of_role(role), definition.is_segmented(role))
        for region in definition.of_role("region"):
            steps += self._unpacked(definition.arguments_of(region), f"self.{arguments_method(region)}()")
        return steps + [Assign(self.loaded[f], _read(f)) for f in definition.of_role("attribute") if f in self.loaded]

    def _unpacked(self, fields: list[Field], source: str) -> list[Step]:
        used = [field for field in fields if field in self.loaded and field.depth < 2]
        if len(used) == 1:
            return [Assign(self.loaded[used[0]], f"{source}[{fields.index(used[0])}]")]
        return [Assign(", ".join(self.loaded[f] if f in used else "_" for f in fields), source)] if used else []

    def _positional(self, role: str, fields: list[Field], segmented: bool) -> list[Step]:
        items, open_fields = f"self._{role}s", [field for field in fields if field.arity != "1"]
        grouped: list[Step] = [
            Assign(self.loaded[f], f"self.{f.py}") for f in fields if f in self.loaded and f.depth > 1
        ]
        if not open_fields or segmented or len(open_fields) > 1:
            return self._unpacked(fields, f"self._{role}_fields()" if open_fields else items) + grouped
        steps, middle = grouped, fields.index(open_fields[0])
        for position, field in enumerate(fields):
            if field in self.loaded and field.depth < 2:
                value = f"{items}[{position if position <= middle else position - len(fields)}]"
                if field.depth:
                    value = f"{items}[{position or ''}:{position + 1 - len(fields) or ''}]".removesuffix("[:]")
                elif field.optional:
                    value += f" if len({items}) == {len(fields)} else None"
                steps.append(Assign(self.loaded[field], value))
        return steps


def _read(field: Field) -> str:
    key, kind = literal(field.key), field.kind
    if kind.form == "unit":
        return f"{key} in self.attributes"
    if field.optional and field.default is not None:
        return f"self.{field.py}"
    if kind.converter == AS_IS or kind.form == "symbol_path":
        return f"self.attributes.get({key})" if field.optional else f"self.attributes[{key}]"
    if kind.unwraps_by_value:
        return f"self.attributes.get({key}, rt.ABSENT).value" if field.optional else f"self.attributes[{key}].value"
    return f"self.{field.py}"
