"""The fields that an op, type or attribute declares, with its families merged in."""

from __future__ import annotations

import re
from dataclasses import dataclass
from dataclasses import field as fresh
from typing import Any

from opweave.support.hints import did_you_mean

from ..loading.merging import field_options, type_groups
from ..loading.tree import Text, is_set, listed, located
from ..model.dialect import InterfaceMethod
from ..model.expressions import Display, Expr, Formula, literal
from ..model.fields import TYPED_ROLES, Field, Role, Structure
from ..model.kinds import ANY_ATTRIBUTE, ANY_TYPE, Kind, Unwrapped
from ..model.values import Ref, ValueType
from ..naming import DATA_MEMBERS, OP_MEMBERS, escaped, is_mnemonic, is_name, snake_case
from ..problems import AlreadyReported, Code
from .constraints import Constraints
from .enums import enum_value, whole_number
from .families import with_families
from .interfaces import interfaces_of, member_options, member_types, methods_of
from .lookup import Entry

_FORMS_ONLY_FOR_TEMPORARIES = ("value", "mixed", "signature", "call_signature", "applied_map")
# What MLIR puts in a list of sizes for one that is a value.
_DYNAMIC = -(2**63)
_OP_ROLES: tuple[Role, ...] = ("operand", "result", "attribute", "region", "successor")


@dataclass(eq=False)
class Declared:
    """A definition whose fields are known, and whose expressions and syntax are still YAML."""

    entry: Entry
    node: Any
    structure: Structure
    # Where each field is named, and what it states.
    origins: dict[Field, Text]
    options: dict[Field, Any]
    # By identifier.
    derived: dict[str, Text]
    interfaces: list[Ref] = fresh(default_factory=list)
    # The members of its interfaces, and the hooks behind its methods and further constructors.
    promised: dict[str, ValueType] = fresh(default_factory=dict)
    promised_methods: dict[str, InterfaceMethod] = fresh(default_factory=dict)
    hooked: dict[str, dict[str, Text]] = fresh(default_factory=dict)
    marks: dict[Field, int] = fresh(default_factory=dict)

    @property
    def is_op(self) -> bool:
        return self.entry.section == "ops"

    def require(self, name: Text, *roles: Role) -> Field:
        if (found := self.structure.find(name)) is None:
            hint = did_you_mean(name, [field.name for field in self.structure.fields])
            raise Code.UNKNOWN_NAME.at(name, f"there is no field '{name}'{hint}")
        if roles and found.role not in roles:
            raise Code.FIELD.at(name, f"the {found.role} '{name}' cannot stand here; name one of the {roles[0]}s")
        return found


class Declarations:
    def __init__(self, constraints: Constraints) -> None:
        self.constraints = constraints
        self.surroundings = constraints.surroundings
        self.report = constraints.surroundings.report
        self.known: dict[Any, Declared | None] = {}
        # Of derived values, and of functions for the types of their arguments.
        self.result_types: dict[Any, ValueType] = {}

    def of(self, entry: Entry) -> Declared:
        if entry.identity not in self.known:
            self.known[entry.identity] = None
            with self.report.collecting(f"{entry.section}.{entry.name}"):
                self.known[entry.identity] = _Reader(self.constraints, entry).read()
        if (found := self.known[entry.identity]) is None:
            raise AlreadyReported
        return found


def _default(constraints: Constraints, kind: Kind, text: Text) -> Expr:
    if kind.enum is not None:
        return enum_value(kind.enum, text)
    if kind.form in ("int", "dimension"):
        return literal(whole_number(text, Code.DEFAULT))
    if kind.form in ("bool", "unit") and text in ("true", "false", "0", "1"):
        return literal(text in ("true", "1"))
    if kind.form == "float" and re.fullmatch(r"-?\d{1,30}(\.\d*)?([eE][-+]?\d{1,2})?", text):
        return literal(float(text))
    if kind.form in ("string", "symbol"):
        return literal(text)
    if kind.form in ("dense_array", "array") and kind.item and re.fullmatch(r"\[[-\w., ]*\]", text):
        items = [Text.at(item.strip(), text) for item in text[1:-1].split(",") if item.strip()]
        return Display("tuple", tuple(_default(constraints, kind.item, item) for item in items))
    if kind.form == "type":
        return constraints.constant(text, True, Code.DEFAULT)
    if kind.sort == "attribute" and kind.form not in ("bool", "unit", "float"):
        return Unwrapped(constraints.constant(text, False, Code.DEFAULT), kind)
    raise Code.DEFAULT.at(text, f"'{text}' cannot be the default of a field that is {kind.summary}")


def _encoded(name: Text, options: Any, kind: Kind, may_be_left_out: bool) -> str:
    plain = {"unit": "boolean", "bool": "boolean", "int": "varint", "enum": "varint", "string": "string"}.get(kind.form)
    stated = options.get("encoded") or (plain if is_set(options, "native") else None)
    may_have_no_value = is_set(options, "optional") and "default" not in options
    if stated not in (None, "required", "optional", "apart", plain) or (stated == "required" and may_have_no_value):
        raise Code.FIELD.at(name, f"{kind.summary} cannot be encoded as {stated} here; remove `encoded`")
    return str(stated or ("optional" if may_be_left_out else "required"))


def _expanded(entry: Entry) -> Any:
    if entry.section == "ops":
        return with_families(entry.spec, entry.node)
    if not is_set(entry.node, "opaque"):
        return entry.node
    kept = {
        key: value for key, value in entry.node.items() if key not in ("enum", "verify", "derived", "alias", "bytecode")
    }
    return located(kept | {"parameters": {"body": "raw"}, "syntax": "$body"}, entry.node)


class _Reader:
    def __init__(self, constraints: Constraints, entry: Entry) -> None:
        self.constraints = constraints
        self.surroundings = constraints.surroundings
        self.declared = Declared(entry, _expanded(entry), Structure((), frozenset(), (), {}, {}), {}, {}, {})
        self.identifiers: dict[str, Text] = {}

    def read(self) -> Declared:
        declared, report = self.declared, self.surroundings.report
        name, node = declared.entry.name, declared.node
        if not is_mnemonic(name) or (not declared.is_op and not re.fullmatch(r"[A-Za-z][\w.]*", name)):
            raise Code.NAME.at(name, "a name is a letter followed by letters, digits, '_' and '.'")
        failures = report.failures
        for role, fields in self.sections():
            for field_name, options in field_options(fields).items():
                with report.collecting():
                    self.add(role, field_name, options)
        for derived_name, expression in node.get("derived", {}).items():
            with report.collecting():
                declared.derived[self.identifier(derived_name)] = expression
        with report.collecting():
            self.add_mixed_lists()
            self.add_references()
            self.add_interfaces()
            for key in ("methods", "constructors"):
                declared.hooked[key] = {self.identifier(name): hook for name, hook in node.get(key, {}).items()}
        if report.failures != failures:
            raise AlreadyReported
        declared.structure = structure = declared.structure.changed(fields=tuple(declared.options))
        roles: tuple[Role, ...] = ("operand", "result", "argument", "attribute")
        groups = tuple(tuple(declared.require(member, *roles) for member in group) for group in type_groups(node))
        segmented = frozenset(filter(self.is_segmented, _OP_ROLES))
        declared.structure = structure.changed(same_type=groups, segmented=segmented)
        self.check_order()
        return declared

    def add_mixed_lists(self) -> None:
        declared = self.declared
        for field, options in declared.options.items():
            if (operand := options.get("mixes")) is not None:
                mark = declared.marks[field] = whole_number(options["mark"]) if "mark" in options else _DYNAMIC
                merging = f"merge({field.identifier}, {escaped(operand)}, {mark})"
                declared.derived[self.identifier(Text.at(f"mixed_{operand}", operand))] = Text.at(merging, operand)

    def add_references(self) -> None:
        """`refers_to` stands for a derived value and a check."""
        declared, checks = self.declared, []
        for field, options in declared.options.items():
            if "refers_to" not in options:
                if "error" in options:
                    raise Code.SCHEMA.at(options["error"], "here `error` goes with `refers_to`; remove it")
                continue
            names, own = listed(stated := options["refers_to"]), field.identifier
            if field.value_type.sort != "text" and field.value_type.builtin_class != "SymbolRefAttr":
                raise Code.FIELD.at(stated, f"'{field.name}' holds no symbol; give it the type FlatSymbolRef")
            test = f"isa(lookup({own}), {' | '.join(repr(self.surroundings.op_name(name)) for name in names)})"
            accessor = self.identifier(Text.at(f"{own.rstrip('_')}_op", stated))
            declared.derived[accessor] = Text.at(f"lookup({own}) if {test} else None", stated)
            declared.promised[accessor] = self.surroundings.op_type(names).or_nothing()
            shown = f"@${{{own}}}" if field.value_type.sort == "text" else f"${{{own}}}"
            error = options.get("error") or Text.at(f"refers to {shown}, which is no {' or '.join(names)}", stated)
            check = Text.at(f"{own} is None or {test}" if field.optional else test, stated)
            checks.append(located({"check": check, "error": error}, stated))
        if checks:
            checks += declared.node.get("verify_symbols", ())
            declared.node = located(declared.node | {"verify_symbols": checks}, declared.node)

    def add_interfaces(self) -> None:
        declared, entry = self.declared, self.declared.entry
        for name, interface, given in interfaces_of(entry.spec, entry.section, declared.node):
            declared.interfaces.append(interface.ref)
            declared.promised |= member_types(interface)
            declared.promised_methods |= {method.identifier: method for method in methods_of(interface)}
            for method in interface.node.get("methods", {}).keys() - declared.node.get("methods", {}).keys():
                raise Code.INTERFACE.at(
                    name, f"{name} needs the method '{method}'; write `methods: {{{method}: HOOK}}`"
                )
            for identifier, (member, options) in member_options(interface).items():
                if identifier in given:
                    declared.derived[self.identifier(Text.at(member, given[identifier]))] = given[identifier]
                elif identifier not in self.identifiers and "value" not in options:
                    message = f"{name} needs the member '{member}'; write `implements: {{{name}: {{{member}: ...}}}}`"
                    raise Code.INTERFACE.at(name, message)

    def is_segmented(self, role: Role) -> bool:
        stated, pattern = self.declared.node.get(f"{role}_segments"), self.declared.structure.pattern(role)
        several_open = role in ("operand", "result") and len(pattern.replace("1", "")) > 1
        return bool(pattern) and (stated == "attribute" or (several_open and stated != "equal"))

    def sections(self) -> list[tuple[Role, Any]]:
        node = self.declared.node
        if self.declared.is_op:
            return [(role, node.get(f"{role}s")) for role in _OP_ROLES]
        parts = [{"value": node["enum"]} if "enum" in node else {}, node.get("parameters")]
        if "enum" in node and "parameters" in node:
            message = "an attribute with `enum` has no other parameters; remove one of them"
            raise Code.FIELD.at(node["parameters"], message)
        parts.append({"type": "AnyType"} if is_set(node, "typed") else {})
        return [("parameter", located(part, node)) for part in parts if part]

    def identifier(self, name: Text) -> str:
        if not is_name(name):
            raise Code.NAME.at(name, f"'{name}' is no name for a field: use a letter, then letters, digits and '_'")
        identifier = escaped(snake_case(name), OP_MEMBERS if self.declared.is_op else DATA_MEMBERS)
        if (other := self.identifiers.get(identifier)) is not None:
            message = f"'{name}' and '{other}' (line {other.where.line}) are both {identifier} in Python; rename one"
            raise Code.NAME.at(name, message)
        self.identifiers[identifier] = name
        return identifier

    def add(self, role: Role, name: Text, options: Any, owner: Field | None = None) -> None:
        kind, default = self.kind(role, name, options), None
        depth = int(options.get("lists", 2 if "groups" in options else is_set(options, "variadic")))
        optional = is_set(options, "optional") or (kind.form == "unit" and not depth)
        if (optional and depth and role in TYPED_ROLES) or depth > 4:
            raise Code.FIELD.at(name, "a field is either optional or variadic, and lies at most four lists deep")
        identifier, key = self.identifier(name), str(options.get("key", name))
        if (text := options.get("default")) is not None:
            if depth:
                raise Code.DEFAULT.at(text, "a variadic field is empty by default; remove this")
            default = Formula(str(text), _default(self.constraints, kind, text))
        if role == "attribute" and (not key or key in [f.key for f in self.declared.options if f.role == role]):
            raise Code.FIELD.at(name, f"the key '{key}' is empty or is that of another attribute; change it")
        if is_set(options, "name_each") and not (depth and "name" in options):
            raise Code.FIELD.at(name, "`name_each` is for a variadic field with a `name`; remove it")
        terminator = options.get("implicit_terminator")
        field = Field(
            *(str(name), identifier, role, kind, optional and not depth, depth, default, owner),
            summary=str(options.get("summary", "")),
            has_gaps=optional and depth > 0,
            key=key,
            discardable=is_set(options, "discardable"),
            native=is_set(options, "native"),
            encoded=_encoded(name, options, kind, optional or default is not None) if role == "attribute" else "",
            groups=str(options.get("groups", "")),
            blocks=options.get("blocks", ""),
            filled=is_set(options, "filled"),
            terminator=self.surroundings.op_name(terminator) if terminator else "",
            usual_terminator=self.surroundings.op_name(usual) if (usual := options.get("usual_terminator")) else "",
            names_each=is_set(options, "name_each"),
            declares_arguments="arguments" in options,
        )
        self.declared.options[field], self.declared.origins[field] = options, name
        for argument, argument_options in field_options(options.get("arguments")).items():
            self.add("argument", argument, argument_options, field)
        if "groups" in options:
            sizes = "DenseI32ArrayAttr" if self.surroundings.release.segments_are_arrays else "SizeElements"
            self.add("attribute", options["groups"], located({"type": sizes}, options), field)

    def kind(self, role: Role, name: Text, options: Any) -> Kind:
        if "type" not in options:
            if role == "parameter":
                raise Code.FIELD.at(name, f"give the parameter '{name}' a `type`")
            return ANY_ATTRIBUTE if role == "attribute" else ANY_TYPE
        if role != "parameter":
            return self.constraints.of_sort(options["type"], "attribute" if role == "attribute" else "type")
        kind = self.constraints.kind(options["type"])
        if kind.form in _FORMS_ONLY_FOR_TEMPORARIES:
            raise Code.FIELD.at(options["type"], f"a parameter cannot hold {kind.summary}; only a temporary can")
        return kind

    def check_order(self) -> None:
        declared = self.declared
        structure, origins = declared.structure, declared.origins
        for item in [*structure.of_role("region")[:-1], *structure.of_role("successor")[:-1]]:
            if item.depth:
                raise Code.FIELD.at(origins[item], f"only the last {item.role} may be variadic; move it")
        for region in structure.of_role("region"):
            arguments = structure.arguments_of(region)
            if region.depth and arguments:
                message = "the arguments of a variadic region have no names; check them in `verify`"
                raise Code.FIELD.at(origins[region], message)
            for extra in [a for a in arguments if a.arity != "1" and "count" not in declared.options[a]][1:]:
                message = "only one optional or variadic argument may go without a `count`; add one"
                raise Code.FIELD.at(origins[extra], message)
        if "identified_by" in declared.node:
            name = declared.require(declared.node["identified_by"])
            if name.kind.form != "string" or not name.optional:
                raise Code.FIELD.at(origins[name], "a type is identified by an optional string parameter")
