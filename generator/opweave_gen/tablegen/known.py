"""What the spec being written can refer to: its own definitions, its hand-written parts, and shipped dialects."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from ..checking.builtin_kinds import BUILTIN_KIND_NAMES, builtin_kind
from ..checking.lookup import Entry, entries
from ..loading.library import Library
from ..loading.spec import Spec
from ..loading.tree import listed
from ..naming import is_dialect_name, snake_case
from ..problems import Report
from ..resources import SPECS
from .records import Record, Records

# C++ classes of the builtin dialect that have another name here.
_BUILTIN_CLASSES = {
    "Type": "AnyType",
    "Attribute": "AnyAttr",
    "IndexType": "index",
    "NoneType": "none",
    "FixedVectorType": "FixedVector",
    "ScalableVectorType": "ScalableVector",
    "FlatSymbolRefAttr": "FlatSymbolRef",
    "LocationAttr": "Location",
    "AffineMap": "AffineMapAttr",
    "DenseIntElementsAttr": "DenseIntElements",
    "DenseFPElementsAttr": "DenseFloatElements",
    "DenseIntOrFPElementsAttr": "DenseElementsAttr",
    "BFloat16Type": "bf16",
    "FloatTF32Type": "tf32",
}


def last_name(cpp: str) -> str:
    return cpp.strip().rpartition("::")[2]


class Known:
    def __init__(self, records: Records, dialect: Record, release: int, parts: Spec, folder: Path) -> None:
        self.records = records
        self.dialect = dialect
        self.name = dialect.text("name")
        self.release = release
        self.parts = parts
        # Specs in it can be imported, like the shipped ones.
        self.folder = folder
        self.imports: set[str] = set()
        # The types and attributes of this dialect that TableGen defines, by their C++ names.
        self.own_classes: dict[str, str] = {}
        self.has_unknown_types = False
        # The ops whose guessed syntax does not read the user's files.
        self.refuted: Collection[str] = ()
        self.library = Library(Report())

    @cached_property
    def namespaces(self) -> dict[str, str]:
        return {last_name(d.text("cppNamespace")): d.text("name") for d in self.records.of_class("Dialect")}

    @cached_property
    def definitions(self) -> dict[str, list[Record]]:
        found: dict[str, list[Record]] = {}
        for record in self.records.of_class("AttrOrTypeDef"):
            found.setdefault(record.text("cppClassName"), []).append(record)
        return found

    def dialect_of(self, cpp: str) -> str | None:
        """None for a name without a dialect's namespace."""
        spaces = [part for part in cpp.strip().split("::")[:-1] if part not in ("", "mlir", "llvm")]
        return next(
            (self.namespaces[part] for part in spaces if part in self.namespaces), spaces[0].lower() if spaces else None
        )

    def spec(self, dialect: str) -> Spec | None:
        if dialect == self.name:
            return self.parts
        for folder in (self.folder, SPECS / f"mlir{self.release}") if is_dialect_name(dialect) else ():
            if (path := folder / f"{dialect}.yaml").is_file():
                with self.library.report.collecting():
                    spec = self.library.load(path)
                    return spec if self.name not in spec.reachable() and spec.release == self.release else None
        return None

    def entry(self, dialect: str | None, names: Sequence[str], *sections: str) -> Entry | None:
        for home in (dialect,) if dialect else (self.name, "builtin"):
            if (spec := self.spec(home)) is not None:
                for section in sections:
                    if found := next((entries(spec, section)[n] for n in names if n in entries(spec, section)), None):
                        return found
        return None

    def refer(self, entry: Entry) -> str:
        name = entry.class_name if entry.section in ("types", "attributes") else str(entry.name)
        if entry.spec is self.parts or entry.spec.name == "builtin":
            return name
        self.imports.add(str(entry.spec.name))
        return f"{entry.spec.name}.{name}"

    def find(self, dialect: str | None, names: Sequence[str], *sections: str) -> str | None:
        return (entry := self.entry(dialect, names, *sections)) and self.refer(entry)

    def definition(self, cpp: str) -> Record | None:
        """The record of a type or attribute class that is not builtin."""
        dialect = self.dialect_of(cpp)
        if dialect is None and re.match(r"(::)?mlir::", cpp.strip()):
            return None
        candidates = {dialect_name(record): record for record in self.definitions.get(last_name(cpp), ())}
        candidates.pop("builtin", None)
        return candidates.get(dialect or self.name) or (None if dialect else next(iter(candidates.values()), None))

    def prints_short(self, cpp: str) -> bool:
        """Whether a format prints only what follows the name of this class."""
        record = self.definition(cpp)
        return record is not None and bool(record.text("assemblyFormat") or record.flag("hasCustomAssemblyFormat"))

    def is_opaque(self, cpp: str) -> bool:
        """For a class of another dialect, or of a hand-written part: whether only its full form can be read."""
        record = self.definition(cpp)
        name = (record and self.class_of_record(record)) or ""
        entry = self.entry(dialect_name(record) if record else None, [name.rpartition(".")[2]], "types", "attributes")
        return not name or (entry is not None and "opaque" in entry.node)

    def class_of_record(self, record: Record) -> str | None:
        dialect, section = dialect_name(record), "types" if record.isa("TypeDef") else "attributes"
        spec, mnemonic = self.spec(dialect), record.text("mnemonic")
        if spec is not None and (
            entry := next((e for e in entries(spec, section).values() if e.name == mnemonic), None)
        ):
            return self.refer(entry)
        return self.own_classes.get(record.text("cppClassName")) if dialect == self.name else None

    def constraint_of_class(self, cpp: str) -> str | None:
        """For a C++ class or interface of types or attributes."""
        name, dialect = last_name(cpp), self.dialect_of(cpp)
        if (record := self.definition(cpp)) is not None and (found := self.class_of_record(record)):
            return found
        if dialect is None:
            if match := re.fullmatch(r"Float(\d+\w*)Type", name):
                return "f" + match[1]
            if name in _BUILTIN_CLASSES or (name[:1].isupper() and (name in BUILTIN_KIND_NAMES or builtin_kind(name))):
                return _BUILTIN_CLASSES.get(name, name)
        names = [name, without_prefix(name, dialect or self.name)]
        return self.find(dialect, names, "types", "attributes", "constraints")

    def function(self, cpp: str) -> str | None:
        name = snake_case(last_name(cpp))
        return self.find(self.dialect_of(cpp), [name, name.removeprefix("get_")], "functions")

    def fragments(self) -> Iterator[Entry]:
        homes = dict.fromkeys([self.name, "builtin", *sorted(self.namespaces.values())])
        for spec in filter(None, map(self.spec, homes)):
            yield from entries(spec, "fragments").values()

    def directive(self, name: str, arguments: int) -> str | None:
        for entry in self.fragments():
            if name in listed(entry.node.get("directive")) and len(entry.node.get("takes", ())) == arguments:
                return self.refer(entry)
        return None

    def op_entry(self, dialect: str, cpp_class: str) -> Entry | None:
        spec = self.spec(dialect)
        return next((e for e in entries(spec, "ops").values() if e.class_name == cpp_class), None) if spec else None

    def defines(self, section: str, name: Any) -> bool:
        return name in self.parts.sections[section]


def dialect_name(record: Record) -> str:
    dialect = record.child("dialect") or record.child("opDialect")
    return "" if dialect is None else dialect.text("name")


def without_prefix(name: str, dialect: str) -> str:
    """`PointerType` for `LLVMPointerType` in the dialect llvm."""
    rest = name.removeprefix(dialect.upper())
    return rest if re.match(r"[A-Z][a-z]\w*.{4}", rest) else name


def short_name(record: Record) -> str:
    """The name of a record without the prefix that stands for its dialect."""
    return record.name.partition("_")[2] or record.name
