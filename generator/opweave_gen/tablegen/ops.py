"""Ops."""

from __future__ import annotations

import re
from typing import Any

from ..naming import class_name
from .enums import ENUM_CLASSES, Enums, default_text
from .formats import Element
from .guesses import TAKEN, guess_syntax, make_function, visibility_word
from .idioms import add_effects, add_interfaces, name_results
from .known import Known, short_name
from .op_draft import SECTIONS, OpDraft
from .predicates import Predicates
from .properties import Property, translate_property
from .records import Record, Untranslatable
from .traits import apply_trait, trait_name, traits_of

_BLOCKS = {
    "llvm::hasNItems($_self, 1)": "1",
    "llvm::hasNItemsOrMore($_self, 1)": "1..",
    "llvm::hasNItemsOrLess($_self, 1)": "0..1",
}
_SHOWN_WHOLE = ("operands", "results", "regions", "successors")


class OpTranslator(OpDraft):
    def __init__(self, record: Record, known: Known, predicates: Predicates, enums: Enums, opaque: set[str]) -> None:
        super().__init__(record, known, predicates, enums)
        # Classes whose syntax is not known, so that only their full form can be read.
        self.opaque = opaque
        self.may_guess = f"{known.name}.{record.text('opName')}" not in known.refuted
        # By field: what `$name` becomes, with `{}` for the field; and the same where it is `qualified`.
        self.spellings: dict[str, tuple[str, str]] = {}
        self.properties: dict[str, Property] = {}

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
        if "FunctionOpInterface" in names and not make_function(self):
            self.unfinished.append("trait FunctionOpInterface")
        if record.flag("hasCustomAssemblyFormat") and self.may_guess:
            guess_syntax(self, names)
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
        for section in node.keys() & set(SECTIONS):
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
        return pattern + (".unknown" if name in self.opaque or self.known.is_opaque(cpp_class) else ".short")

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
        names = element.variables()
        if element.text == "SymbolVisibility" and len(names) == 1 and self.may_guess:
            if self.known.directive(element.text, 1) is None:
                self.unfinished.append(f"directive {element.text}{TAKEN}the usual one)")
                return [self.space(), *visibility_word(self.name(names[0]))]
        if element.text == "DynamicIndexList" and len(names) == 2:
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
