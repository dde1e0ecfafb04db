"""Enums, and default values."""

from __future__ import annotations

import re
from typing import Any

from ..naming import MODULE_NAMES, case_name, class_name
from .known import Known, last_name
from .predicates import Predicates
from .records import Record, Untranslatable

ENUM_CLASSES = ("EnumInfo", "EnumAttrInfo")


class Enums:
    def __init__(self, known: Known, predicates: Predicates) -> None:
        self.known = known
        self.predicates = predicates
        self.enums: dict[str, dict[str, Any]] = {}
        self.names: dict[str, str] = {}
        self.all = {record.name: record for name in ENUM_CLASSES for record in known.records.of_class(name)}

    def add_own(self) -> None:
        for record in self.all.values():
            if self.known.dialect_of(record.text("cppNamespace") + "::x") == self.known.name and not record.child(
                "baseAttr"
            ):
                self.name_of(record)

    def by_cpp_name(self, cpp: str) -> Record | None:
        found = [record for record in self.all.values() if record.text("className") == last_name(cpp)]
        return min(
            found, key=lambda record: self.home(record) != (self.known.dialect_of(cpp) or self.known.name), default=None
        )

    def home(self, record: Record) -> str | None:
        return self.known.dialect_of(record.text("cppNamespace") + "::x")

    def name_of(self, record: Record, stored: bool = False) -> str:
        """A `stored` one is an op's attribute by itself."""
        wish, identity = class_name(record.text("className"), ""), record.text("cppNamespace") + record.text(
            "className"
        )
        entry = self.known.entry(self.home(record), [wish], "enums")
        if entry is not None and (not stored or "stored_as" in entry.node):
            return self.known.refer(entry)
        if identity not in self.names:
            self.names[identity] = self.predicates.fresh(wish + "Enum" * (wish in MODULE_NAMES))
            self.enums[self.names[identity]] = self.definition(record)
        node = self.enums[self.names[identity]]
        if stored:
            node["stored_as"] = (
                f"i{record.fields.get('bitwidth') or (64 if '64' in record.text('underlyingType') else 32)}"
            )
            node |= {"quote_combinations": True} if "flags" in node and record.isa("EnumAttrInfo") else {}
        return self.names[identity]

    @staticmethod
    def definition(record: Record) -> dict[str, Any]:
        cases: dict[str, int] = {}
        for case in record.children("enumerants"):
            if case_name(word := case.text("str")) not in map(case_name, cases):
                cases[word] = case.fields["value"]
        if not record.isa("BitEnumAttr", "BitEnum", "BitEnumBase"):
            return {"cases": list(cases) if list(cases.values()) == list(range(len(cases))) else cases}
        node: dict[str, Any] = {"flags": True, "cases": {word: number % 2**64 for word, number in cases.items()}}
        node |= {} if (separator := record.fields.get("separator", "|")) == "|" else {"separator": separator}
        return node | ({"prefer_groups": True} if record.flag("printBitEnumPrimaryGroups") else {})


def default_text(cpp: str, kind: str, enum: Record | None) -> str:
    """The `default` for a C++ default value."""
    is_empty = re.fullmatch(r"[\w:<> ]*(\{\}|\(\))", cpp) is not None
    if enum is not None:
        cases = enum.children("enumerants")
        chosen = [
            c
            for c in cases
            if c.text("symbol") == last_name(cpp) or ((is_empty or cpp == "0") and c.fields["value"] == 0)
        ]
        if chosen:
            return chosen[0].text("str")
    elif re.fullmatch(r"-?\d+(\.\d*)?[fFuUlL]*|true|false", cpp):
        number = cpp if cpp[0] in "tf" else cpp.rstrip("fFuUlL")
        return {"0": "false", "1": "true"}.get(number, number) if kind in ("BoolAttr", "bool") else number
    elif match := re.fullmatch(r'"([^"\\]*)"', cpp):
        return match[1]
    elif "Array" in kind and (is_empty or re.fullmatch(r"\{[-\d, ]*\}", cpp)):
        return "[]" if is_empty else f"[{cpp[1:-1]}]"
    raise Untranslatable("C++ default value")
