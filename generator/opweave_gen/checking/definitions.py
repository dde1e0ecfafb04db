"""From a declared op, type or attribute to its model."""

from __future__ import annotations

from typing import Any

from ..loading.schema import EFFECTS
from ..loading.tree import Text, is_set, listed
from ..model.dialect import STAGES, Definition, Effects, Mixing, TraitUse
from ..model.expressions import NONE, AllTypes, Builtin, Conditional, Context, Expr, Formula, HasBlocks
from ..model.fields import TYPED_ROLES, Field, FieldType, FieldValue, Structure
from ..model.syntax import Syntax
from ..model.values import INT, TYPE, UNKNOWN, HookRef, ValueType, list_of
from ..problems import AlreadyReported, Code
from ..trees import rewrite, walk
from .encodings import read_encodings, read_later_layouts
from .enums import docs_of
from .expressions.conditions import read_when
from .expressions.reader import read_message, read_typed
from .expressions.relations import are_disjoint, cannot_be, described
from .expressions.scope import Scope, Typed
from .expressions.typing import Typing
from .families import family_line
from .fields import Declarations
from .folds import read_folds
from .lookup import Entry, require
from .rules import read_rules
from .syntax.ambiguity import check_ambiguity
from .syntax.binding import bind_syntax
from .syntax.elements import read_syntax
from .syntax.read_back import check_read_back

_NEEDED_BY_TRAITS = {"second_spelling": ("derived", "meaning"), "tensor_encoding": ("methods", "verify_tensor")}


def check_definition(declarations: Declarations, entry: Entry) -> Definition:
    return _Checker(declarations, entry).definition()


class _Checker:
    def __init__(self, declarations: Declarations, entry: Entry) -> None:
        self.declarations = declarations
        self.report = declarations.report
        self.entry = entry
        self.declared = declarations.of(entry)
        self.scope = Scope.of_definition(self.declared)

    def definition(self) -> Definition:
        declared, entry, failures = self.declared, self.entry, self.report.failures
        node, surroundings = declared.node, self.declarations.surroundings
        structure = declared.structure.changed(equals=self.formulas("equals"), implied=self.formulas("implied"))
        syntax = None
        with self.report.collecting():
            syntax = self.syntax(structure)
        derived = {name: self.derived(name, text) for name, text in declared.derived.items()}
        found = Definition(
            *(entry.ref, f"{entry.spec.name}.{entry.name}", docs_of(node), structure, syntax, self.traits()),
            rules=read_rules(self.declarations, node, self.scope),
            derived={name: item.value for name, item in derived.items()},
            derived_types={name: item.type for name, item in derived.items()},
            waived=frozenset(map(str, node.get("waive", ()))),
            interfaces=tuple(declared.interfaces),
            promised={name: type for name, type in declared.promised.items() if name in declared.derived},
            methods={name: self.method(name, hook) for name, hook in declared.hooked["methods"].items()},
            constructors={
                name: surroundings.hook(hook, None) for name, hook in declared.hooked["constructors"].items()
            },
            promised_methods=declared.promised_methods,
            folds=read_folds(self.declarations, declared),
            patterns=tuple(surroundings.hook(name, 1) for name in listed(node.get("patterns"))),
            referring=tuple(self.stated("refers_to")),
            effects=self.effects(),
            later_layouts=read_later_layouts(declared),
            usual={field: self.usual(field, text) for field, text in self.stated("usual").items()},
            mixing={field: self.mixing(field, name) for field, name in self.stated("mixes").items()},
            families=family_line(entry.spec, entry.node) if declared.is_op else (),
            parents=tuple(map(surroundings.op_name, listed(node.get("parent")))),
            default_dialect=str(node["default_dialect"]) if "default_dialect" in node else None,
            names={field: self.chosen_name(cases) for field, cases in self.stated("name").items()},
            counts={field: self.expression(text, INT) for field, text in self.stated("count").items()},
            passed={field: self.passed(field, name) for field, name in self.stated("operands").items()},
            alias=self.chosen_name(node["alias"]) if "alias" in node else None,
            is_typed=is_set(node, "typed"),
            identified_by=declared.require(node["identified_by"]) if "identified_by" in node else None,
            encodings=read_encodings(self.declarations, declared),
        )
        for field in structure.fields:
            self.require_promised(field.identifier, field.value_type, declared.origins[field])
        for trait, (section, member) in _NEEDED_BY_TRAITS.items():
            if trait in listed(node.get("traits")) and member not in getattr(found, section):
                raise Code.FIELD.at(node["traits"], f"the trait {trait} needs '{member}' under `{section}`; add it")
        if self.report.failures != failures:
            raise AlreadyReported
        return found

    def expression(self, text: Text, wanted: ValueType = UNKNOWN) -> Expr:
        with self.report.collecting():
            found = read_typed(self.declarations, text, self.scope)
            Typing(self.declarations, text).require(found, wanted, "this key")
            return found.value
        return NONE

    def method(self, name: str, hook: Text) -> HookRef:
        promised = self.declared.promised_methods.get(name)
        return self.declarations.surroundings.hook(hook, None if promised is None else 1 + len(promised.parameters))

    def when(self, stated: Any) -> Expr:
        return read_when(self.declarations, stated, self.scope).value

    def derived(self, name: str, text: Text) -> Typed:
        with self.report.collecting():
            found = read_typed(self.declarations, text, self.scope)
            self.require_promised(name, found.type, text)
            return found
        return Typed(NONE, UNKNOWN)

    def require_promised(self, name: str, type: ValueType, origin: Text) -> None:
        if (promised := self.declared.promised.get(name)) is not None and are_disjoint(type, promised):
            message = f"its interface needs '{name}' to be {described(promised)}, not {described(type)}"
            self.report.add(Code.INTERFACE.at(origin, message))

    def effects(self) -> tuple[Effects, ...] | None:
        node, found = self.declared.node, []
        if node.get("effects", "unknown") == "unknown":
            return None
        if node["effects"] and "pure" in listed(node.get("traits")):
            raise Code.SCHEMA.at(node["effects"], "a pure op has no effects; remove one of the two")
        for group in listed(node["effects"]):
            when = self.when(group["when"]) if "when" in group else None
            targets = [(kind, listed(group[kind])) for kind in EFFECTS if kind in group]
            read = [(kind, () if texts == ["anywhere"] else tuple(map(self.target, texts))) for kind, texts in targets]
            found.append(Effects(when, tuple(read)))
        return tuple(found)

    def target(self, text: Text) -> Expr:
        found = self.expression(text)
        if isinstance(found, FieldValue) and found.field.role not in TYPED_ROLES:
            raise Code.FIELD.at(text, f"an effect is on a value, a list of values or `anywhere`; '{text}' is none")
        return found

    def usual(self, field: Field, text: Text) -> Expr:
        """The op does not exist yet. `lookup` gives the op that was passed for a symbol."""

        def without_lookups(node: Any) -> Expr | None:
            is_lookup = isinstance(node, Builtin) and node.name == "lookup"
            return (
                NONE
                if is_lookup and any(isinstance(part, FieldValue) for part in walk(node.arguments[0])[:2])
                else None
            )

        value = (
            self.types(field, text, "usual")
            if field.role in TYPED_ROLES and not field.optional
            else self.expression(text)
        )
        for node in walk(rewrite(value, without_lookups)):
            is_made = isinstance(node, FieldValue) and (
                node.field.role not in ("operand", "attribute") or node.field.owner
            )
            if is_made or isinstance(node, Context | AllTypes | HasBlocks):
                message = (
                    "`usual` is worked out before the op exists; use its operands, its attributes and `field.type`"
                )
                raise Code.BINDING.at(text, message)
        return value

    def mixing(self, field: Field, name: Text) -> Mixing:
        operand = self.declared.require(name, "operand")
        if operand.depth != 1 or field.kind.item is None or field.kind.item.form != "int":
            raise Code.FIELD.at(name, "`mixes` is for a list of integers, and names a variadic operand")
        return Mixing(operand, self.declared.marks[field])

    def stated(self, key: str) -> dict[Field, Any]:
        return {field: options[key] for field, options in self.declared.options.items() if key in options}

    def formulas(self, key: str) -> dict[Field, Formula]:
        found = {}
        for field, text in self.stated(key).items():
            with self.report.collecting():
                found[field] = Formula(str(text), self.types(field, text, key))
        return found

    def types(self, field: Field, text: Text, key: str) -> Expr:
        """An expression for the type of a field: one, or for a variadic field also a list."""
        found = read_typed(self.declarations, text, self.scope)
        wanted = list_of(TYPE, field.depth) if found.type.sort in ("list", "tuple") and field.depth else TYPE
        if cannot_be(found.type, wanted) and cannot_be(
            found.type, list_of(TYPE) if field.depth or field.optional else TYPE
        ):
            Typing(self.declarations, text).require(found, wanted, f"`{key}`")
        if key == "equals" and found.value == FieldType(field):
            raise Code.EXPRESSION_TYPE.at(text, f"'{field.name}' always has its own type; name another field")
        return found.value

    def traits(self) -> tuple[TraitUse, ...]:
        found = []
        for name in listed(self.declared.node.get("traits")):
            with self.report.collecting():
                trait = require(self.entry.spec, name, "traits", "trait")
                stages = tuple(stage for stage in STAGES if trait.node.get(stage))
                found.append(TraitUse(trait.ref, str(trait.node.get("summary", "")), stages))
        return tuple(found)

    def syntax(self, structure: Structure) -> Syntax | None:
        if (nodes := read_syntax(self.declarations, self.declared)) is None:
            return None
        if "-" in self.entry.name:
            raise Code.SYNTAX.at(
                self.declared.node["syntax"], "a name with '-' can be read only in generic form; remove this"
            )
        syntax = bind_syntax(self.declarations, self.declared, structure, nodes)
        check_ambiguity(self.declarations, self.declared, nodes)
        may_misread, has_open_end = check_read_back(self.declarations, self.declared, nodes)
        return syntax.changed(may_misread=may_misread, has_open_end=has_open_end)

    def passed(self, successor: Field, name: Text) -> Field:
        operand = self.declared.require(name, "operand")
        if operand.depth != successor.depth + 1:
            hint = "give it `groups`" if successor.depth else "make it variadic"
            raise Code.FIELD.at(name, f"'{operand.name}' cannot hold the operands of '{successor.name}'; {hint}")
        return operand

    def chosen_name(self, cases: Any) -> Expr:
        chosen: Expr = NONE
        for case in reversed([{"name": cases}] if isinstance(cases, Text) else cases):
            test = self.when(case["when"]) if "when" in case else None
            name = read_message(self.declarations, case["name"], self.scope.given(test or NONE), is_name=True)
            chosen = name if test is None else Conditional(test, name, chosen)
        return chosen
