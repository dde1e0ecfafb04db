"""What a parser knows at one point of its syntax, and the variables that hold it."""

from __future__ import annotations

from collections.abc import Iterable

from ..code import list_of
from ..loading.tree import Text
from ..model.definitions import TYPED_ROLES, Definition, Field
from ..model.namespace import Namespace
from ..naming import Names
from ..syntax.lookahead import Lookahead
from ..syntax.tree import Slot
from ..syntax.views import View
from .inference import InferringScope, Unavailable

_EMPTY = {"array": "()", "dense_array": "()", "shape": "()", "string": '""', "bool": "False", "unit": "False"}


def initial_value(view: View) -> str | None:
    """What a slot holds when the text does not show it; None if that would be an error."""
    if view.depth:
        return "[]"
    if view.form == "region":
        return "rt.Region()"
    if view.default is not None:
        return view.default if view.field.role == "parameter" else "None"
    return "None" if view.optional and view.form != "unit" else _EMPTY.get(view.form)


class ParserScope(InferringScope):
    def __init__(self, namespace: Namespace, definition: Definition) -> None:
        super().__init__(namespace, definition)
        self.lookahead = Lookahead(namespace)
        self.locals = Names(namespace.local_clashes)
        self.variables: dict[Slot, str] = {}
        self.temporaries: dict[str, Field] = {}
        # Slots that some way to this point binds, and those that every way does.
        self.bound: set[Slot] = set()
        self.certain: set[Slot] = set()
        # Variables that need a value before the text gives one.
        self.preset: set[str] = set()
        # Temporaries that an expression has read, and those that none will.
        self.read: set[Field] = set()
        self.unread: set[Field] = set()
        self.dictionary: str | None = None
        self.properties: str | None = None

    def variable(self, slot: Slot) -> str:
        if slot not in self.variables:
            self.variables[slot] = self.fresh(slot)
        return self.variables[slot]

    def fresh(self, slot: Slot, suffix: str = "") -> str:
        stem = slot.field.py.rstrip("_") + suffix
        stem = "_" * (slot.field in self.unread and not suffix) + stem
        return self.locals.fresh(stem + ("_type" + "s" * bool(slot.field.depth and not suffix)) * (slot.part == "type"))

    def held(self, slot: Slot) -> str:
        """The variable, which may still have its initial value."""
        if slot not in self.certain:
            self.preset.add(self.variable(slot))
        return self.variable(slot)

    def field(self, name: str) -> Field | None:
        return self.temporaries.get(name) or self.definition.find(name)

    def plain(self, field: Field, origin: Text) -> str:
        slot = Slot(field, "value")
        self.read.add(field)
        if field.role == "attribute" and slot not in self.bound and self.dictionary is not None:
            return f"cls.{field.py}.given({self.dictionary})"
        if slot not in self.bound and field.role != "temporary":
            raise Unavailable(origin, f"'{field.name}' is not known at this point of the syntax; show it earlier")
        if field.role == "attribute" and field.default is not None and slot not in self.lookahead.items:
            return f"cls.{field.py}.normal({self.held(slot)})"
        return self.held(slot)

    def value(self, name: str, origin: Text) -> str | None:
        if (field := self.field(name)) is not None:
            return self.plain(field, origin)
        if name in ("self", "parent", "operands", "results", "regions") or name in self.definition.derived:
            raise Unavailable(origin, f"'{name}' does not exist while parsing; use the fields that came earlier")
        return "p.result_count" if name == "result_count" and self.definition.is_op else None

    def given_type(self, field: Field) -> str | None:
        slot = Slot(field, "type")
        if field.role == "attribute":
            known = Slot(field, "value") in self.bound or self.dictionary is not None
            return self.type_of_attribute(field, self.plain(field, field.name)) if known else None
        if slot not in self.bound:
            return None
        if slot in self.certain or (field.role == "result" and field.arity != "1" and "equals" not in field.options):
            return self.held(slot)
        fallback = self.inferred(field)
        if fallback is None:
            return None if field.arity == "1" else self.held(slot)
        return f"({self.held(slot)} or {fallback})"

    def exact_types(self, field: Field, origin: Text) -> str:
        """One type; None or one for an optional field; a list for a variadic one."""
        view, found = self.lookahead.view(Slot(field, "type")), self.type_code(field)
        if found is None:
            hint = "show it, or give it a fixed type, `same_type` or `equals`"
            raise Unavailable(origin, f"the type of '{field.name}' is neither written nor derivable; {hint}")
        if (not view.depth and not view.optional) or found == self.variables.get(view.slot):
            return found
        if field.role == "result":
            listed = f"rt.as_list({found}, p.result_count - {self.definition.pattern('result').count('1')})"
        else:
            listed = f"p.typed({self.flat(field, self.plain(field, origin))}, {found})"
        return listed if view.depth else f"rt.first_type({listed})"

    def flat(self, field: Field, code: str) -> str:
        return f"rt.flatten({code})" if self.lookahead.view(Slot(field, "value")).depth > 1 else code

    def type_of(self, name: str, origin: Text) -> str | None:
        field = self.field(name)
        if field is None and name in ("operands", "results"):
            fields = self.definition.of_role("operand" if name == "operands" else "result")
            return f"rt.present(rt.flatten({list_of(self.exact_types(item, origin) for item in fields)}))"
        return self.exact_types(field, origin) if field is not None and field.role in TYPED_ROLES else None

    def names(self) -> Iterable[str]:
        return [*(name for f in self.definition.fields for name in (f.name, f.py)), *self.temporaries, "result_count"]

    def has_local(self, name: str) -> bool:
        return name in self.locals or any(name == other for other in self.names())
