"""An op, type or attribute with its fields."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any, Literal

from opweave.hints import did_you_mean

from .. import code
from ..loading.tree import Text, is_set, listed, located
from ..naming import DATA_MEMBERS, OP_MEMBERS, escaped, is_mnemonic, is_name, snake_case
from ..problems import AlreadyReported, SpecError
from .enums import whole_number
from .families import field_options, type_groups, with_families
from .kinds import ANY_ATTRIBUTE, ANY_TYPE, AS_IS, Kind
from .lookup import Entry, require
from .namespace import Namespace

Role = Literal["operand", "result", "argument", "attribute", "region", "successor", "parameter", "temporary"]
TYPED_ROLES = ("operand", "result", "argument")
_FORMS_ONLY_FOR_TEMPORARIES = ("value", "mixed", "signature", "call_signature")


@dataclass(eq=False)
class Field:
    name: Text
    py: str
    role: Role
    options: Any
    kind: Kind
    optional: bool = False
    # How many lists deep its items lie.
    depth: int = 0
    # The code of its default, as a plain value.
    default: str | None = None
    # For an argument, its region; for the sizes of groups, their operand.
    owner: Field | None = None

    @property
    def key(self) -> str:
        return str(self.options.get("key", self.name))

    @property
    def arity(self) -> str:
        return "*" if self.depth else "?" if self.optional else "1"


@dataclass(eq=False)
class Definition:
    entry: Entry
    node: Any
    fields: list[Field] = field(default_factory=list)
    traits: list[Entry] = field(default_factory=list)
    same_type: list[list[Field]] = field(default_factory=list)
    # By Python name.
    derived: dict[str, Text] = field(default_factory=dict)

    @property
    def is_op(self) -> bool:
        return self.entry.section == "ops"

    @property
    def full_name(self) -> str:
        return f"{self.entry.spec.name}.{self.entry.name}"

    def of_role(self, role: Role) -> list[Field]:
        return [item for item in self.fields if item.role == role]

    def arguments_of(self, region: Field) -> list[Field]:
        return [item for item in self.fields if item.role == "argument" and item.owner is region]

    def find(self, name: str) -> Field | None:
        return next((item for item in self.fields if name in (item.name, item.py)), None)

    def require(self, name: Text, *roles: Role) -> Field:
        if (found := self.find(name)) is None:
            raise SpecError(name, f"there is no field '{name}'{did_you_mean(name, [f.name for f in self.fields])}")
        if roles and found.role not in roles:
            raise SpecError(name, f"the {found.role} '{name}' cannot stand here; name one of the {roles[0]}s")
        return found

    def pattern(self, role: Role) -> str:
        return "".join(item.arity for item in self.of_role(role))

    def is_segmented(self, role: Role) -> bool:
        stated = self.node.get(f"{role}_segments")
        several_open = len(self.pattern(role).replace("1", "")) > 1
        return bool(self.pattern(role)) and (stated == "attribute" or (several_open and stated != "equal"))

    def peers(self, member: Field) -> list[Field]:
        """The other fields that have its type."""
        found = [member]
        for known in found:
            found += {item: None for group in self.same_type if known in group for item in group if item not in found}
        return found[1:]


def definition_of(namespace: Namespace, entry: Entry) -> Definition:
    if entry.identity not in namespace.definitions:
        namespace.definitions[entry.identity] = None
        known = len(namespace.report.problems)
        definition = _Builder(namespace, entry).build()
        if len(namespace.report.problems) == known:
            namespace.definitions[entry.identity] = definition
    found: Definition | None = namespace.definitions[entry.identity]
    if found is None:
        raise AlreadyReported
    return found


def default_value(namespace: Namespace, kind: Kind, text: Text) -> str:
    if kind.enum is not None:
        return kind.enum.value(text)
    if kind.form in ("int", "dimension"):
        return str(whole_number(text))
    if kind.form in ("bool", "unit") and text in ("true", "false", "0", "1"):
        return str(text in ("true", "1"))
    if kind.form == "float" and re.fullmatch(r"-?\d{1,30}(\.\d*)?([eE][-+]?\d{1,2})?", text):
        return repr(float(text))
    if kind.form in ("string", "symbol"):
        return code.literal(text)
    if kind.form in ("dense_array", "array") and kind.item and re.fullmatch(r"\[[-\w., ]*\]", text):
        items = [Text.at(item.strip(), text) for item in text[1:-1].split(",") if item.strip()]
        return code.tuple_of([default_value(namespace, kind.item, item) for item in items])
    if kind.form == "type":
        return namespace.constraints.constant(text, "type")
    if kind.sort == "attribute" and kind.form not in ("bool", "unit", "float"):
        attribute = namespace.constraints.constant(text, "attribute")
        return attribute if kind.converter == AS_IS else f"{namespace.converter(kind)}.unwrap({attribute})"
    raise SpecError(text, f"'{text}' cannot be the default of a field that is {kind.summary}")


def _expanded(entry: Entry) -> Any:
    if entry.section == "ops":
        return with_families(entry.spec, entry.node)
    if not is_set(entry.node, "opaque"):
        return entry.node
    kept = {key: value for key, value in entry.node.items() if key not in ("enum", "verify", "derived", "alias")}
    return located(kept | {"parameters": {"body": "raw"}, "syntax": "$body"}, entry.node)


class _Builder:
    def __init__(self, namespace: Namespace, entry: Entry) -> None:
        self.namespace = namespace
        self.constraints = namespace.constraints
        self.entry = entry
        self.definition = Definition(entry, _expanded(entry))
        self.python_names: dict[str, Text] = {}

    def build(self) -> Definition:
        definition, node, report = self.definition, self.definition.node, self.namespace.report
        if not is_mnemonic(self.entry.name) or (
            not definition.is_op and not re.fullmatch(r"[A-Za-z][\w.]*", self.entry.name)
        ):
            raise SpecError(self.entry.name, "a name is a letter followed by letters, digits, '_' and '.'")
        known = len(report.problems)
        for role, fields in self.declared_fields():
            for name, options in field_options(fields).items():
                with report.collecting():
                    self.add(role, name, options)
        for name in listed(node.get("traits")):
            with report.collecting():
                definition.traits.append(require(self.entry.spec, name, "traits", "trait"))
        for name, expression in node.get("derived", {}).items():
            with report.collecting():
                definition.derived[self.python_name(name)] = expression
        if len(report.problems) == known:
            roles: tuple[Role, ...] = ("operand", "result", "argument", "attribute")
            definition.same_type = [[definition.require(n, *roles) for n in group] for group in type_groups(node)]
            self.check_order()
        return definition

    def declared_fields(self) -> list[tuple[Role, Any]]:
        node = self.definition.node
        if self.definition.is_op:
            roles: tuple[Role, ...] = ("operand", "result", "attribute", "region", "successor")
            return [(role, node.get(f"{role}s")) for role in roles]
        parts = [{"value": node["enum"]} if "enum" in node else {}, node.get("parameters")]
        if "enum" in node and "parameters" in node:
            raise SpecError(node["parameters"], "an attribute with `enum` has no other parameters; remove one of them")
        parts.append({"type": "AnyType"} if is_set(node, "typed") else {})
        return [("parameter", located(part, node)) for part in parts if part]

    def python_name(self, name: Text) -> str:
        if not is_name(name):
            raise SpecError(name, f"'{name}' is no name for a field: use a letter, then letters, digits and '_'")
        py = escaped(snake_case(name), OP_MEMBERS if self.definition.is_op else DATA_MEMBERS)
        if (other := self.python_names.get(py)) is not None:
            raise SpecError(
                name, f"'{name}' and '{other}' (line {other.where.line}) are both {py} in Python; rename one"
            )
        self.python_names[py] = name
        return py

    def add(self, role: Role, name: Text, options: Any, owner: Field | None = None) -> None:
        kind = self.kind(role, name, options)
        depth = int(options.get("lists", 2 if "groups" in options else is_set(options, "variadic")))
        optional = is_set(options, "optional") or (kind.form == "unit" and not depth)
        if (optional and depth and role in TYPED_ROLES) or depth > 4:
            raise SpecError(name, "a field is either optional or variadic, and lies at most four lists deep")
        added = Field(name, self.python_name(name), role, options, kind, optional and not depth, depth, owner=owner)
        if "default" in options:
            if depth:
                raise SpecError(options["default"], "a variadic field is empty by default; remove this")
            added.default = default_value(self.namespace, kind, options["default"])
        if role == "attribute" and (not added.key or added.key in [f.key for f in self.definition.of_role(role)]):
            raise SpecError(name, f"the key '{added.key}' is empty or is that of another attribute; change it")
        self.definition.fields.append(added)
        for argument, argument_options in field_options(options.get("arguments")).items():
            self.add("argument", argument, argument_options, added)
        if "groups" in options:
            sizes = "DenseI32ArrayAttr" if self.namespace.release.segments_are_arrays else "SizeElements"
            self.add("attribute", options["groups"], located({"type": sizes}, options), added)

    def kind(self, role: Role, name: Text, options: Any) -> Kind:
        if "type" not in options:
            if role == "parameter":
                raise SpecError(name, f"give the parameter '{name}' a `type`")
            return ANY_ATTRIBUTE if role == "attribute" else ANY_TYPE
        if role != "parameter":
            return self.constraints.of_sort(options["type"], "attribute" if role == "attribute" else "type")
        kind = self.constraints.kind(options["type"])
        if kind.form in _FORMS_ONLY_FOR_TEMPORARIES:
            raise SpecError(options["type"], f"a parameter cannot hold {kind.summary}; only a temporary can")
        return kind

    def check_order(self) -> None:
        definition = self.definition
        for item in [*definition.of_role("region")[:-1], *definition.of_role("successor")[:-1]]:
            if item.depth:
                raise SpecError(item.name, f"only the last {item.role} may be variadic; move it")
        for region in definition.of_role("region"):
            arguments = definition.arguments_of(region)
            if region.depth and arguments:
                raise SpecError(region.name, "the arguments of a variadic region have no names; check them in `verify`")
            for extra in [a for a in arguments if a.arity != "1" and "count" not in a.options][1:]:
                raise SpecError(extra.name, "only one optional or variadic argument may go without a `count`; add one")
        if "identified_by" in definition.node:
            name = definition.require(definition.node["identified_by"])
            if name.kind.form != "string" or not name.optional:
                raise SpecError(name.name, "a type is identified by an optional string parameter")
