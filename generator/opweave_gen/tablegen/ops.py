"""Ops."""

from __future__ import annotations

import re
from typing import Any

from ..naming import OP_MEMBERS, class_name, escaped, snake_case
from .enums import ENUM_CLASSES, Enums, default_text
from .formats import Element, FormatTranslator
from .idioms import add_effects, add_interfaces, assume_constant, assume_function, name_results
from .known import Known, dialect_name, short_name
from .predicates import Predicates
from .properties import Property, translate_property
from .records import Record, Untranslatable
from .traits import apply_trait, trait_name, traits_of

_SECTIONS = ("operands", "results", "attributes", "regions", "successors")
_BLOCKS = {
    "llvm::hasNItems($_self, 1)": "1",
    "llvm::hasNItemsOrMore($_self, 1)": "1..",
    "llvm::hasNItemsOrLess($_self, 1)": "0..1",
}
_SHOWN_WHOLE = ("operands", "results", "regions", "successors")


class OpTranslator(FormatTranslator):
    def __init__(self, record: Record, known: Known, predicates: Predicates, enums: Enums, opaque: set[str]) -> None:
        super().__init__(known)
        self.record = record
        self.predicates = predicates
        self.enums = enums
        # Classes whose syntax is not known, so that only their full form can be read.
        self.opaque = opaque
        self.node: dict[str, Any] = {section: {} for section in _SECTIONS}
        self.names: dict[str, str] = {}
        # By field: what `$name` becomes, with `{}` for the field; and the same where it is `qualified`.
        self.spellings: dict[str, tuple[str, str]] = {}
        self.properties: dict[str, Property] = {}
        self.unfinished: list[str] = []
        # The arguments and results that may carry effects, with their fields.
        self.decorated: list[tuple[Record, str]] = []

    def add(self, key: str, item: Any) -> None:
        if item not in self.node.setdefault(key, []):
            self.node[key].append(item)

    def declare(self, section: str, variable: str, options: dict[str, Any]) -> str:
        wish = snake_case(variable) or section[:-1]
        name = "n" * wish[0].isdigit() + wish
        while escaped(name, OP_MEMBERS) in [escaped(other, OP_MEMBERS) for other in self.names.values()]:
            name += f"_{section[:-1]}" if variable else str(len(self.node[section]))
        self.names[variable or name] = name
        self.node[section][name] = options | ({"key": variable} if section == "attributes" and name != variable else {})
        return name

    def name(self, variable: str) -> str:
        if variable not in self.names:
            raise Untranslatable("C++")
        return self.names[variable]

    def spelled(self, name: str) -> str:
        """As an expression writes it."""
        return escaped(name)

    def cpp_variable(self, variable: str) -> str:
        if variable in ("_op", "_self"):
            return "self"
        name = self.name(next((known for known in self.names if snake_case(known) == snake_case(variable)), variable))
        if name in self.node["attributes"]:
            raise Untranslatable("C++")
        return self.spelled(name)

    def translate(self) -> dict[str, Any]:
        record, node = self.record, self.node
        self.predicates.gaps = set()
        for argument, variable in record.arguments("arguments"):
            constraint = argument.child("constraint") or argument
            if constraint.isa("TypeConstraint"):
                self.add_value("operands", constraint, variable)
            else:
                self.add_attribute(constraint, variable)
            self.decorated.append((argument, list(self.names.values())[-1]))
        for constraint, variable in record.arguments("results"):
            self.add_value("results", constraint.child("constraint") or constraint, variable)
            self.decorated.append((constraint, list(self.names.values())[-1]))
        for constraint, variable in record.arguments("regions"):
            self.add_region(constraint, variable)
        for constraint, variable in record.arguments("successors"):
            self.declare("successors", variable, {"variadic": True} if constraint.isa("VariadicSuccessor") else {})
        for operand in node["operands"].values():
            if "groups" in operand:
                node["attributes"].pop(self.names.pop(operand["groups"], ""), None)
        for trait in traits_of(record):
            try:
                apply_trait(self, trait)
            except Untranslatable as error:
                self.unfinished.append(str(error))
        self.add_segments()
        names = set(map(trait_name, traits := list(traits_of(record))))
        add_effects(self, traits)
        add_interfaces(self, names)
        name_results(self, names)
        if "FunctionOpInterface" in names and not assume_function(self):
            self.unfinished.append("trait FunctionOpInterface")
        if "ConstantLike" in names:
            assume_constant(self)
        if "syntax" not in node:
            self.add_syntax()
        self.unfinished += sorted(self.predicates.gaps)
        self.unfinished += ["C++ verifier"] * (record.flag("hasVerifier") or record.flag("hasRegionVerifier"))
        return self.tidied()

    def add_segments(self) -> None:
        names = set(map(trait_name, traits_of(self.record)))
        for role in ("operand", "result"):
            open_fields = [
                f for f in self.node[f"{role}s"].values() if not {"optional", "variadic", "groups"}.isdisjoint(f)
            ]
            if f"AttrSized{role.title()}Segments" in names and len(open_fields) < 2:
                self.node[f"{role}_segments"] = "attribute"

    def add_syntax(self) -> None:
        try:
            if isinstance(self.record.fields.get("assemblyFormat"), str):
                syntax = self.syntax(self.record.text("assemblyFormat"))
                self.node["draft_syntax" if self.gaps else "syntax"] = syntax
            elif self.record.flag("hasCustomAssemblyFormat") or self.record.text("parser"):
                self.gaps.append("C++ syntax")
        except Untranslatable as error:
            self.gaps.append(str(error))
        self.unfinished += self.gaps

    def tidied(self) -> dict[str, Any]:
        node = {key: value for key, value in self.node.items() if value or key == "syntax"}
        for section in node.keys() & set(_SECTIONS):
            fields = {name: {k: v for k, v in f.items() if v != "AnyType"} for name, f in node[section].items()}
            short = {name: f["type"] if list(f) == ["type"] else f for name, f in fields.items()}
            is_typed = section in ("operands", "results")
            node[section] = (
                {n: f or ("AnyType" if is_typed else f) for n, f in short.items()}
                if any(short.values())
                else list(short)
            )
        if groups := [group for group in node.pop("same_type", ()) if len(group) > 1]:
            node["same_type"] = groups[0] if len(groups) == 1 else groups
        node |= {key: node.pop(key) for key in ("syntax", "draft_syntax", "verify") if key in node}
        node = {key: node[key] for key in node.keys() & {"like"}} | node
        return node | ({"unfinished": list(dict.fromkeys(self.unfinished))} if self.unfinished else {})

    def short_spelling(self, cpp_class: str, pattern: str) -> str:
        record = self.known.definition(cpp_class)
        name = record and self.known.class_of_record(record)
        home, own_name = dialect_name(record) if record else None, (name or "").rpartition(".")[2]
        foreign = self.known.entry(home, [own_name], "types", "attributes")
        is_opaque = name in self.opaque or (foreign is not None and "opaque" in foreign.node)
        return pattern + (".short" if name and not is_opaque else ".unknown")

    def add_value(self, section: str, constraint: Record, variable: str) -> None:
        options: dict[str, Any] = {}
        if constraint.isa("VariadicOfVariadic"):
            options["groups"] = constraint.text("segmentAttrName")
        elif constraint.isa("Variadic", "Optional"):
            options["variadic" if constraint.isa("Variadic") else "optional"] = True
        while options and constraint.isa("Variadic", "Optional") and (base := constraint.child("baseType")):
            constraint = base
        name = self.declare(section, variable, {"type": self.predicates.of_record(constraint)} | options)
        cpp_class, whole = constraint.text("cppType", "cppClassName"), "${}.type"
        if constraint.isa("TypeDef"):
            cpp_class = (
                f"{(constraint.child('dialect') or constraint).text('cppNamespace')}::{constraint.text('cppClassName')}"
            )
        is_short = "variadic" not in options and "groups" not in options and self.known.prints_short(cpp_class)
        self.spellings[name] = self.short_spelling(cpp_class, whole) if is_short else whole, whole

    def add_region(self, constraint: Record, variable: str) -> None:
        options: dict[str, Any] = {"variadic": True} if constraint.isa("VariadicRegion") else {}
        predicate = constraint.child("predicate")
        text = "" if predicate is None else predicate.text("predExpr")
        options |= next(({"blocks": blocks} for cpp, blocks in _BLOCKS.items() if cpp in text), {})
        if "blocks" not in options and text.strip("()") != "true":
            self.unfinished.append("C++ predicate")
        self.declare("regions", variable, options)

    def add_attribute(self, constraint: Record, variable: str) -> None:
        chain = [constraint]
        while base := chain[-1].child("baseAttr") or chain[-1].child("baseProperty"):
            chain.append(base)
        base = chain[-1]
        if base.isa("Property"):
            found = translate_property(self, chain)
            self.properties[self.declare("attributes", variable, found.options)] = found
            return
        enum = base if base.isa(*ENUM_CLASSES) else base.child("enum")
        is_confined = [record for record in chain if record.isa("ConfinedAttr", "Confined")]
        if base.isa(*ENUM_CLASSES):
            kind, spellings = self.enums.name_of(base, stored=True), ("${}", "${}")
        else:
            kind = self.predicates.of_record(is_confined[0] if is_confined and enum is None else base)
            spellings = self.attribute_spellings(base)
        options: dict[str, Any] = {"type": kind}
        if kind != "UnitAttr":
            options |= {"optional": True} if constraint.flag("isOptional") else {}
            try:
                if default := constraint.text("defaultValue"):
                    options["default"] = default_text(default, base.text("storageType").replace("::mlir::", ""), enum)
            except Untranslatable as error:
                options["optional"] = True
                self.unfinished.append(str(error))
        self.spellings[self.declare("attributes", variable, options)] = spellings

    def attribute_spellings(self, record: Record) -> tuple[str, str]:
        storage, value_type = record.text("storageType"), record.child("valueType")
        if self.known.prints_short(storage):
            return self.short_spelling(storage, "${}"), "${}.full"
        if "UnitAttr" in storage:
            return "${}.full", "${}.full"
        if re.search(r"(Integer|Float|String)Attr", storage) and not (value_type and value_type.text("builderCall")):
            return ("${}", "${}") if record.name == "SymbolNameAttr" else ("${}.full", "${}.full")
        return "${}", "${}.full" if "Dense" in storage else "${}"

    def is_flag(self, element: Element) -> bool:
        options = self.node["attributes"].get(self.names.get(element.text)) if element.sort == "variable" else None
        return options is not None and options["type"] == "UnitAttr"

    def spelling(self, name: str, qualified: bool) -> str:
        pattern = self.spellings[name][qualified]
        if pattern.endswith(".unknown"):
            self.gaps.append(f"C++ syntax of {name}")
        return pattern.replace(".unknown", ".short").replace("{}", name)

    def variable(self, name: str, qualified: bool) -> list[Any]:
        field = self.name(name)
        if field in self.properties:
            syntax = self.properties[field].syntax
            self.gaps += [f"C++ syntax of {field}"] * (syntax is None)
            return [self.space(), syntax(field) if syntax else f"${field}"]
        if field in self.node["attributes"]:
            return [self.space() + self.spelling(field, qualified)]
        if "groups" in self.node["operands"].get(field, ()):
            return [self.space(), {"each": f"(${field})"}]
        return [f"{self.space()}${field}"]

    def types(self, element: Element, qualified: bool) -> Any:
        if element.sort in ("operands", "results"):
            return f"${element.sort}.type"
        field = self.name(element.variables()[0])
        if "groups" in self.node["operands"].get(field, ()):
            return {"each": f"(${field}.type)"}
        return self.spelling(field, qualified or element.sort == "qualified")

    def element(self, element: Element, qualified: bool = False) -> list[Any]:
        sort = element.sort
        if sort in ("attr-dict", "attr-dict-with-keyword"):
            self.after_punctuation = False
            return [" {...}" if sort == "attr-dict" else " attributes {...}"]
        if sort == "prop-dict":
            self.after_punctuation = False
            if "printProperties" in self.record.text("extraClassDeclaration"):
                self.unfinished.append("C++ printer of properties")
                return [" ", {"attributes": "properties"}]
            defaulted = [name for name, options in self.node["attributes"].items() if "default" in options]
            return [" ", {"attributes": "properties"} | ({"drop_default": defaulted} if defaulted else {})]
        if sort == "type":
            return [self.space(), self.types(element.parts[0][0], qualified)]
        if sort == "functional-type":
            inputs, results = (self.types(part[0], True) for part in element.parts)
            return [self.space() + "(", inputs, f") -> {results}.wrapped"]
        if sort in _SHOWN_WHOLE:
            names = ["operands"] if sort == "operands" else self.node[sort]
            return [self.space() + ", ".join(f"${name}" for name in names)]
        if sort == "oilist":
            return [{"any_order": [self.clause(part) for part in element.parts]}]
        return super().element(element, qualified)

    def custom(self, element: Element) -> list[Any]:
        if element.text == "DynamicIndexList" and len(names := element.variables()) == 2:
            self.node["attributes"].get(self.name(names[1]), {})["mixes"] = self.name(names[0])
        return super().custom(element)

    def part(self, elements: list[Element], anchor: Element | None) -> tuple[Any, Any]:
        syntax, when = super().part(elements, anchor)
        # The syntax of a property may have parts of its own, which hide that it is the first field.
        anchored = [self.name(name) for name in anchor.variables()] if anchor else []
        is_hidden = len(anchored) == 1 and anchored[0] in self.properties and not isinstance(syntax, str)
        return syntax, anchored[0] if is_hidden else when

    def clause(self, elements: list[Element]) -> Any:
        shown = [element for element in elements if element.variables()]
        anchor = Element("custom", parts=[shown]) if shown else None
        syntax, when = self.part(elements, anchor)
        return {"syntax": syntax, "when": when} if when else syntax


def op_class_name(record: Record) -> str:
    return class_name(re.sub(r"_(?=[a-z])", " ", short_name(record)), "")
