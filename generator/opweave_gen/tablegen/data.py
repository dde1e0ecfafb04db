"""Types and attributes."""

from __future__ import annotations

import re
from typing import Any

from .enums import Enums, default_text
from .formats import Element, FormatTranslator, compact
from .known import Known, last_name
from .predicates import Predicates
from .records import Record, Untranslatable
from .traits import known_trait, trait_name, traits_of

_PLAIN = {"unsigned": "uint32", "unsigned int": "uint32", "int": "int32", "size_t": "uint64", "bool": "bool"}
_PLAIN |= {"StringRef": "string", "string": "string", "double": "float", "float": "float", "APInt": "int"}
_STANDARD_PARAMETERS = ("StringRefParameter", "EnumParameter", "ArrayRefParameter", "OptionalArrayRefParameter")
_TRAITS = {"MemRefElementTypeInterface": "memref_element", "VectorElementTypeInterface": "vector_element"}
_TRAITS |= {"MemRefLayoutAttrInterface": "memref_layout", "DataLayoutSpecInterface": "data_layout"}


class DataTranslator(FormatTranslator):
    restores_spacing = True
    anchors: frozenset[str] = frozenset()

    def __init__(self, record: Record, known: Known, predicates: Predicates, enums: Enums) -> None:
        super().__init__(known)
        self.record = record
        self.predicates = predicates
        self.enums = enums
        self.parameters: dict[str, dict[str, Any]] = {}
        # What follows `$name` for each parameter.
        self.suffixes: dict[str, str] = {}
        self.node: dict[str, Any] = {}
        # The parameters whose short form only C++ can read.
        self.unreadable: set[str] = set()

    def translate(self) -> dict[str, Any]:
        record, node = self.record, self.node
        self.predicates.gaps = set()
        for parameter, label in record.arguments("parameters"):
            self.add(parameter, label)
        if (enum := record.child("enum")) is not None and list(self.parameters) == ["value"]:
            node["enum"] = self.enums.name_of(enum)
        elif self.parameters:
            node["parameters"] = {key: p["type"] if len(p) == 1 else p for key, p in self.parameters.items()}
        names = map(trait_name, traits_of(record))
        if traits := [found for name in names if (found := _TRAITS.get(name) or known_trait(self.known, name))]:
            node["traits"] = traits
        self.add_syntax()
        unfinished = [*self.gaps, *sorted(self.predicates.gaps), *["C++ verifier"] * record.flag("genVerifyDecl")]
        return node | ({"unfinished": list(dict.fromkeys(unfinished))} if unfinished else {})

    def add_syntax(self) -> None:
        record, node = self.record, self.node
        try:
            if record.flag("hasCustomAssemblyFormat") or record.text("parser"):
                raise Untranslatable("C++ syntax")
            syntax = self.syntax(record.text("assemblyFormat"))
            if syntax != ("<$value>" if "enum" in node else ""):
                node["syntax"] = syntax
        except Untranslatable as error:
            self.gaps.append(str(error))
        if self.gaps:
            node["opaque"] = True

    def add(self, parameter: Record | str, name: str) -> None:
        if isinstance(parameter, Record) and parameter.isa("AttributeSelfTypeParameter"):
            self.node["typed"] = True
            return
        cpp = parameter if isinstance(parameter, str) else parameter.text("cppType", "storageType")
        options: dict[str, Any] = {}
        while match := re.fullmatch(r"[\w:]*\b(ArrayRef|SmallVector|[oO]ptional)<(.*)>", cpp.strip()):
            options["optional" if "ptional" in match[1] else "variadic"], cpp = True, match[2]
        enum = self.enums.by_cpp_name(cpp)
        kind = self.enums.name_of(enum) if enum is not None else self.kind(parameter, cpp.strip())
        is_number = re.fullmatch(r"([SU]?I\d+|F\d+|Index)Attr", kind)
        self.suffixes[name] = ".short" if self.known.prints_short(cpp) else ".full" if is_number else ""
        if self.suffixes[name] == ".short" and self.known.is_opaque(cpp):
            self.unreadable.add(name)
        if isinstance(parameter, Record):
            self.add_options(parameter, options, kind, enum)
        self.parameters[name] = {"type": kind} | options

    def add_options(self, parameter: Record, options: dict[str, Any], kind: str, enum: Record | None) -> None:
        if (parameter.text("parser") or parameter.text("printer")) and not parameter.isa(*_STANDARD_PARAMETERS):
            self.gaps.append("C++ syntax of a parameter")
        default = parameter.text("defaultValue")
        if parameter.isa("OptionalParameter", "OptionalArrayRefParameter") or parameter.flag("isOptional"):
            if (
                "optional" in options
                or "variadic" in options
                or not (kind in _PLAIN.values() or kind[:3] in ("int", "uin") or enum)
            ):
                options["optional"] = True
                return
            default = "{}" if enum else '""' if kind == "string" else "0"
        if not default:
            return
        try:
            if (
                "variadic" in options
                or "optional" in options
                or (not enum and re.fullmatch(r"nullptr|[\w:]*(\(\)|\{\})", default))
            ):
                options["optional"] = True
            else:
                options["default"] = default_text(default, kind, enum)
        except Untranslatable as error:
            self.gaps.append(str(error))

    def kind(self, parameter: Record | str, cpp: str) -> str:
        if isinstance(parameter, Record) and parameter.isa("Constraint") and not parameter.isa("AttrOrTypeDef"):
            return self.predicates.of_record(parameter)
        if match := re.fullmatch(r"(u?int\d+)_t", last_name(cpp)):
            return match[1]
        if found := _PLAIN.get(last_name(cpp)) or self.known.constraint_of_class(cpp):
            return found
        if not re.search(r"(Type|Attr|Interface)$", cpp):
            self.gaps.append("C++ parameter type")
        return self.predicates.stand_in(cpp, is_attribute=not cpp.endswith(("Type", "TypeInterface")))

    def name(self, variable: str) -> str:
        return variable

    def shown(self, name: str, qualified: bool = False) -> str:
        if name not in self.suffixes:
            raise Untranslatable("C++ syntax")
        if name in self.unreadable and not qualified:
            raise Untranslatable(f"C++ syntax of {name}")
        is_enum_attribute = (
            self.suffixes[name] == ".short" and qualified and self.parameters[name]["type"].endswith("Attr")
        )
        return f"${name}{'.full' if is_enum_attribute else '' if qualified else self.suffixes[name]}"

    def may_be_absent(self, name: str) -> bool:
        return not {"optional", "default"}.isdisjoint(self.parameters.get(name, ()))

    def variable(self, name: str, qualified: bool) -> list[Any]:
        text = self.space() + self.shown(name, qualified)
        return [{"optional": text}] if self.may_be_absent(name) and name not in self.anchors else [text]

    def part(self, elements: list[Element], anchor: Element | None) -> tuple[Any, Any]:
        names = [] if anchor is None else anchor.variables()
        if anchor is not None and not names:
            anchor.parts = [[Element("variable", n)] for n in self.parameters]
            names = anchor.variables()
        self.anchors = frozenset(names if len(names) == 1 else ())
        return super().part(elements, anchor)

    def element(self, element: Element, qualified: bool = False) -> list[Any]:
        if element.sort == "params":
            space, items = self.space(), list[Any]()
            for name in self.parameters:
                text = (", " if items else space) + self.shown(name)
                items.append({"optional": text} if self.may_be_absent(name) else text)
            return items
        if element.sort != "struct":
            return super().element(element, qualified)
        arguments = [part[0] for part in element.parts]
        if any(argument.sort == "custom" for argument in arguments):
            raise Untranslatable("directive in a struct")
        is_all = arguments[0].sort == "params"
        names = list(self.parameters) if is_all else element.variables()
        qualified_names = [
            name for argument in arguments if argument.sort == "qualified" for name in argument.variables()
        ]
        paths = [name + ".full" * (self.shown(name, name in qualified_names).endswith(".full")) for name in names]
        return [compact([self.space()]), {"struct": "all" if paths == list(self.parameters) else paths}]
