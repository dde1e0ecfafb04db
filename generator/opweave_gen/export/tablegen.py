"""A dialect as TableGen, from which mlir-tblgen makes C++."""

from __future__ import annotations

import re

from ..model import expressions as ex
from ..model.dialect import Definition, Dialect, Rule
from ..model.fields import Field, FieldValue
from ..model.kinds import Always, Combined, Enum, InstanceOf, IsCase, Kind, Property
from ..model.slots import Slot
from ..model.values import Ref
from ..naming import Names, class_name
from ..rendering import render
from ..trees import walk
from .assembly_format import Formatter, Piece
from .cpp_checks import Cpp, Lowering
from .interfaces import has_function_syntax, ods_interfaces
from .ods import CLASSES, CONDITIONS, RESERVED, TRAITS, is_cpp_name, scalar_constraint
from .translation import ANY, FILE_MARKER, Inexpressible, Predicate, Translation, all_rules

_KNOWN = {"and", "or", "not", "scalar", "defined", "imported", "member", "each", "elements", *CLASSES, *CONDITIONS}
_KNOWN |= {"is_typed", "is_flat_symbol"}
_WITH_INTERFACES = {"function": "FunctionLike", "constant": "ConstantLike"}
_TYPED_CLASSES = ("DenseElementsAttr", "IntegerAttr", "FloatAttr")
_PLAIN_PARAMETERS = ("int", "bool", "string", "enum")


class Record:
    """One op, type or attribute."""

    def __init__(self, translation: Translation, definition: Definition, own_enums: set[Ref]) -> None:
        self.translation, self.definition, self._own_enums = translation, definition, own_enums
        self.structure, self.lacks = definition.structure, translation.lacks
        self.interfaces = ods_interfaces(definition) if definition.is_op else {}
        translation.start(definition, self.interfaces)
        self.names: dict[Field, str] = {}
        self.predicates: dict[Field, Predicate] = {}
        self.defaults: dict[Field, ex.Expr] = {}
        # The fields that C++ holds and spells as the spec does.
        self.exact: set[Field] = set()
        taken = Names(RESERVED)
        for field in sorted(self.structure.fields, key=lambda item: item.role != "attribute"):
            self._declare(field, taken)
        self.fields = [field for field in self.structure.fields if field in self.names]
        only = self.fields[0] if len(self.fields) == 1 and definition.ref.section == "attributes" else None
        is_enum = only is not None and only.name == "value" and only in self.exact and only.arity == "1"
        self.enum = only.kind.enum if only is not None and is_enum and not only.default else None
        self.traits = [TRAITS[use.ref.name] for use in definition.traits if self._has_trait(use.ref.name)]
        self.parents = self._parents()
        self.same_type = [group for group in self.structure.same_type if self._can_match(group)]
        self.checks = [(rule, test) for rule in all_rules(definition) if (test := self._check(rule))]
        self.inferred = self._inferred()
        self.effects = self._effects()
        self.format = self._format()
        wishes = ((field, _plain_name(name)) for field, name in definition.names.items() if field.role == "result")
        self.result_names = {field: name for field, name in wishes if name and field.arity == "1"}
        # Left alone, ODS names several results after their fields.
        self.names_results = bool(self.result_names) or len(self.structure.of_role("result")) > 1
        # The generic form has to pass even so. C++ would drop a property that it does not know.
        self.is_left_out = _has_odd_key(definition)
        is_spelled = self.format is not None and self.exact.issuperset(self.fields)
        has_body = bool(self.structure.fields or (definition.syntax and definition.syntax.elements))
        self.is_text = not definition.is_op and has_body and not (is_spelled and not definition.is_typed)
        if self.is_text:
            translation.as_text.add(definition.ref)
            self.enum, self.checks, self.format = None, [], None
            self.lacks("its parameters: C++ keeps its text, and does not check that")
        if self.is_left_out:
            self.lacks("a class: C++ takes it as an unknown op, in generic form")
        self.default_dialect = definition.default_dialect
        if len(definition.names) > len(self.result_names) or definition.alias:
            self.lacks("the names that it prints for values, aliases or inner ops")
        lacks_branches = definition.passed and "BranchLike" not in self.interfaces
        if definition.encodings or definition.identified_by or lacks_branches:
            self.lacks("its bytecode, identity or successors' operands")

    def _declare(self, field: Field, taken: Names) -> None:
        kind, wish = field.kind, field.key or field.name
        is_identifier = is_cpp_name(wish)
        if field.role == "argument" and "FunctionLike" in self.interfaces:
            return None
        if field.role == "argument" or (field.role == "attribute" and (field.discardable or not is_identifier)):
            return self.lacks(f"the {field.role} {field.name}")
        plain = re.sub(r"\W", "_", wish, flags=re.ASCII)
        self.names[field] = taken.fresh(wish if is_identifier else f"{plain}_{field.role}")
        has_enum = kind.enum is not None and kind.enum.ref in self._own_enums
        is_exact = not (field.native or field.groups or field.has_gaps or field.depth > 1)
        is_exact &= has_enum or not kind.enum
        # ODS stores enums in signless integers only.
        is_exact &= not (isinstance(kind.test, IsCase) and kind.test.stored_as and kind.test.stored_as.text[0] == "u")
        is_exact &= self.translation.is_own(kind.definition) or not kind.definition or field.role != "attribute"
        is_exact &= kind.definition not in self.translation.as_text or field.role in ("operand", "result")
        if field.role == "parameter":
            is_exact &= is_identifier
            is_exact &= kind.form in _PLAIN_PARAMETERS if kind.sort == "plain" else not (kind.conversion or field.depth)
            is_exact &= not field.depth or kind.form == "int"
            is_exact &= not field.optional or kind.sort != "plain" or field.default is not None
        if field.role in ("region", "successor") or (is_exact and (has_enum or kind.sort == "plain")):
            self.predicates[field] = ANY
            if not isinstance(kind.test, InstanceOf | Property | IsCase | Always):
                self.lacks(f"part of the constraint on {field.name}, {kind.summary}")
        else:
            self.predicates[field] = self.translation.predicate(field, _KNOWN)
        if field.terminator or field.blocks == "1..":
            self.lacks(f"the rules for the blocks of {field.name}")
        if field.default and is_exact and _is_simple(field.default.value, field):
            self.defaults[field] = field.default.value
        elif field.default:
            is_exact = False
        if is_exact:
            self.exact.add(field)
        else:
            self.lacks(f"the exact form or default of {field.name}")

    def _has_trait(self, name: str) -> bool:
        if _WITH_INTERFACES.get(name) in self.interfaces or name == "typed":
            return False
        if not (is_known := self.definition.is_op and name in TRAITS):
            self.lacks(f"the trait {name}")
        return is_known

    def _parents(self) -> list[Ref]:
        own = {op.full_name: op.ref for op in self.translation.dialect.ops if not _has_odd_key(op)}
        if all(name in own for name in self.definition.parents):
            return [own[name] for name in self.definition.parents]
        self.lacks("its parents")
        return []

    def _can_match(self, group: tuple[Field, ...]) -> bool:
        is_typed = [item.role in ("operand", "result") or self._is_typed_attribute(item) for item in group]
        if not (can := all(is_typed) and all(item.arity == "1" for item in group)):
            self.lacks(f"that {', '.join(item.name for item in group)} have one type")
        return can

    def _is_typed_attribute(self, field: Field) -> bool:
        found = self.predicates.get(field, ANY)
        return field.role == "attribute" and (found.sort == "is_typed" or found.text in _TYPED_CLASSES)

    def _check(self, rule: Rule) -> Cpp | None:
        try:
            if rule.holds is None or rule.at is not None:
                raise Inexpressible
            test = rule.holds if rule.when is None else ex.any_of([ex.negated(rule.when.value), rule.holds])
            found = Lowering(self.translation).typed(test, "bool")
            lacking = ("make",) if self.definition.is_op else ("make", "scalar")
            if any(node.sort in lacking for node in walk(found) if isinstance(node, Cpp)):
                raise Inexpressible
            return found
        except Inexpressible:
            self.translation.lacks_rules([rule])
            return None

    def _inferred(self) -> Cpp | None:
        """The type of the only result, from those of single operands."""
        found, structure = None, self.structure
        for field, formula in structure.equals.items():
            if field.role == "argument" and "FunctionLike" in self.interfaces:
                continue
            try:
                if structure.of_role("result") != [field] or set(structure.pattern("operand") + field.arity) != {"1"}:
                    raise Inexpressible
                lowered = Lowering(self.translation).typed(formula.value, "type")
                # Types are inferred before anything is verified, and without the op.
                if any(
                    isinstance(n, Cpp) and (n.sort in ("attribute", "count") or n.text == "rank") for n in walk(lowered)
                ):
                    raise Inexpressible
                found = lowered
            except Inexpressible:
                self.lacks(f"the type of {field.name}, `{formula.text}`")
        return found

    def _effects(self) -> dict[Field | None, list[str]]:
        """Those under None are anywhere."""
        found: dict[Field | None, list[str]] = {}
        for group in self.definition.effects or ():
            if group.when is not None:
                self.lacks("the conditions of its effects")
            for effect, targets in group.targets:
                for target in targets or (None,):
                    field = target.field if isinstance(target, FieldValue) else None
                    if target is not None and (field not in self.names or field.role == "attribute"):
                        field = None
                        self.lacks("the targets of its effects")
                    found.setdefault(field, []).append(effect)
        return found

    def _format(self) -> list[Piece] | None:
        self.is_function = "FunctionLike" in self.interfaces and has_function_syntax(self.definition)
        if self.definition.syntax is None or self.is_function:
            return None
        formatter = Formatter(self.definition, self.exact, self.translation.as_text)
        try:
            pieces = formatter.sequence(self.definition.syntax.elements)
            has_dictionary = sum(piece.sort == "dictionary" for piece in pieces) == self.definition.is_op
            if has_dictionary and not self.definition.syntax.assumptions:
                if all(self._is_read(field, formatter.shown) for field in self.fields):
                    return pieces
        except Inexpressible:
            pass
        self.lacks("its syntax")
        return None

    def _is_read(self, field: Field, shown: list[Slot]) -> bool:
        if field.role not in ("attribute", "result") and Slot(field) not in shown:
            return False
        if field.role not in ("operand", "result") or Slot(field, "type") in shown:
            return True
        peers = (peer for group in self.same_type if field in group for peer in group)
        predicate = self.predicates[field]
        is_buildable = predicate.sort == "scalar" and (field.role == "operand" or field.arity == "1")
        is_inferred = field.role == "result" and self.inferred is not None
        return (
            is_buildable
            or is_inferred
            or any(Slot(peer, "value" if peer.role == "attribute" else "type") in shown for peer in peers)
        )


def _has_odd_key(op: Definition) -> bool:
    return any(not (field.discardable or is_cpp_name(field.key)) for field in op.structure.of_role("attribute"))


def _is_simple(default: ex.Expr, field: Field) -> bool:
    if isinstance(default, ex.Case):
        return field.kind.enum is not None
    return isinstance(default, ex.Literal) and default.sort == field.kind.form in ("int", "bool")


def _plain_name(name: ex.Expr) -> str:
    parts = name.parts if isinstance(name, ex.Message) else (name.value,) if isinstance(name, ex.Literal) else ()
    return parts[0] if len(parts) == 1 and isinstance(parts[0], str) and re.fullmatch(r"\w+", parts[0]) else ""


def _is_built_in(kind: Kind) -> bool:
    """Its form says all, as for `I32Attr`."""
    test = kind.test
    is_scalar = isinstance(test, Combined) and len(test.tests) == 2 and isinstance(test.tests[0], InstanceOf)
    return isinstance(test, InstanceOf | Property) or (is_scalar and kind.scalar is not None)


def _stored_widths(dialect: Dialect) -> dict[Ref, int]:
    """Of the enums that are stored as integers."""
    found: dict[Ref, int] = {}
    for definition in dialect.definitions:
        for field in definition.structure.fields:
            if isinstance(test := field.kind.test, IsCase) and test.stored_as:
                found[test.enum] = int(test.stored_as.text.lstrip("ui"))
    return found


def _case_names(enum: Enum) -> dict[str, str]:
    taken = Names()
    return {word: taken.fresh("k" + re.sub(r"\W", "", class_name(word, ""), flags=re.ASCII)) for word in enum.words}


def plugin_file(translation: Translation) -> str:
    """The C++ that makes a plugin of mlir-opt from what mlir-tblgen generates."""
    return _rendered("export/plugin.cpp.j2", translation)


def tablegen_file(translation: Translation) -> str:
    return _rendered("export/tablegen.td.j2", translation)


def _rendered(template: str, translation: Translation) -> str:
    dialect = translation.dialect
    enums = {enum.ref: enum for enum in dialect.enums}
    # TableGen wants a record before its first use.
    order: dict[Ref, Definition] = {}
    for item in dialect.definitions:
        _after_parameters(translation, item, order, ())
    records = [Record(translation, item, set(enums)) for item in order.values()]
    predicates = walk(tuple(item for record in records for item in record.predicates.values()))
    return render(
        template,
        file_marker=FILE_MARKER,
        translation=translation,
        prefix=class_name(dialect.name, "").replace("_", ""),
        records=records,
        interfaces={name for record in records for name in record.interfaces},
        cases={ref: _case_names(enum) for ref, enum in enums.items()},
        stored=_stored_widths(dialect),
        used_classes={CLASSES.get(node.text) for node in predicates if isinstance(node, Predicate)},
        is_built_in=_is_built_in,
        classes=CLASSES,
        set_bits=lambda number: [bit for bit in range(64) if number >> bit & 1],
        conditions=CONDITIONS,
        scalar_constraint=scalar_constraint,
    )


def _after_parameters(
    translation: Translation, item: Definition, order: dict[Ref, Definition], path: tuple[Ref, ...]
) -> None:
    if item.ref not in order and item.ref not in path:
        for field in item.structure.of_role("parameter"):
            if (ref := field.kind.definition) and translation.is_own(ref):
                _after_parameters(translation, translation.definitions[ref], order, (*path, item.ref))
        order[item.ref] = item
