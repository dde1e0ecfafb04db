"""The spec of one op while it is put together from its fields, traits and idioms."""

from __future__ import annotations

from typing import Any

from ..naming import OP_MEMBERS, escaped, snake_case
from .enums import Enums
from .formats import FormatTranslator
from .known import Known
from .predicates import Predicates
from .records import Record, Untranslatable

SECTIONS = ("operands", "results", "attributes", "regions", "successors")


class OpDraft(FormatTranslator):
    def __init__(self, record: Record, known: Known, predicates: Predicates, enums: Enums) -> None:
        super().__init__(known)
        self.record = record
        self.predicates = predicates
        self.enums = enums
        self.node: dict[str, Any] = {section: {} for section in SECTIONS}
        self.names: dict[str, str] = {}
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
