"""The whole of one dialect."""

from __future__ import annotations

import hashlib
import inspect
import os
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from opweave import Error
from opweave.support.evaluation import EVALUATION_ERRORS
from opweave.support.hints import did_you_mean

from ..checking.lookup import CLASS_SUFFIXES
from ..loading.library import Library
from ..loading.schema import FORMAT_VERSION
from ..loading.tree import listed, read_tree
from ..naming import Names, class_name, counted
from ..problems import Document, Report
from .data import DataTranslator
from .enums import Enums
from .families import extract_families
from .guesses import TAKEN
from .known import Known, dialect_name, without_prefix
from .ops import OpTranslator, op_class_name
from .predicates import BORROWED, Predicates
from .records import Record, Records, Untranslatable
from .repair import repair, stand_in
from .yaml_text import yaml_text

_CHECKSUM = "# Imported from TableGen. Unedited while its checksum is "


@dataclass
class Options:
    output: Path
    release: int
    dialect: str | None = None
    keep_docs: bool = False
    # Hand-written parts of the dialect. The spec includes them, and leaves out what they define.
    parts: list[Path] = field(default_factory=list)
    # By the full names of ops: whether their guessed syntax reads the user's files, where those have them.
    verdicts: dict[str, bool] = field(default_factory=dict)


@dataclass
class Imported:
    dialect: str
    text: str
    ops: list[str]
    with_syntax: list[str]
    # By definition, such as `ops.add`.
    unfinished: dict[str, list[str]]

    @property
    def guessed(self) -> list[str]:
        """The full names of the ops whose syntax is a guess."""
        own = [name for name in self.ops if any(TAKEN in gap for gap in self.unfinished.get(f"ops.{name}", ()))]
        return [f"{self.dialect}.{name}" for name in own]

    def summary(self) -> str:
        complete = [name for name in self.ops if f"ops.{name}" not in self.unfinished]
        lines = [
            f"{counted(len(self.ops), 'op')}: {len(self.with_syntax)} with custom syntax, {len(complete)} complete."
        ]
        gaps = Counter(gap for own in self.unfinished.values() for gap in own)
        lines += ["Left to finish, as listed under `unfinished` in the spec:"] * bool(gaps)
        return "\n".join(lines + [f"{count:6}  {gap}" for gap, count in gaps.most_common()])


def is_unedited(path: Path) -> bool:
    first, _, rest = path.read_text(encoding="utf-8-sig", errors="replace").partition("\n")
    return first == _CHECKSUM + _digest(rest)


def earlier_parts(path: Path) -> list[Path]:
    """Those that an earlier import included."""
    tree = read_tree(Document(path), Report()) if path.is_file() and is_unedited(path) else {}
    return [path.parent / name for name in listed(tree.get("include"))]


def _digest(text: str) -> str:
    return hashlib.sha256(text.rstrip("\n").encode()).hexdigest()[:12]


def _choose_dialect(records: Records, wanted: str | None) -> Record:
    dialects = {record.text("name"): record for record in records.of_class("Dialect")}
    if wanted is None:
        with_ops = {dialect_name(op) for op in records.of_class("Op")} or dialects.keys() - {"builtin"}
        if len(with_ops) != 1:
            raise Error(f"choose a dialect with --dialect; this file has {', '.join(sorted(with_ops)) or 'none'}")
        [wanted] = with_ops
    if wanted not in dialects:
        raise Error(f"this file has no dialect '{wanted}'{did_you_mean(wanted, dialects)}")
    return dialects[wanted]


def import_dialect(records: Records, options: Options) -> Imported:
    try:
        return _Importer(records, options).run()
    except (*EVALUATION_ERRORS, RecursionError) as error:
        raise Error(f"these records do not have the form of an MLIR dialect ({error!r})") from error


def _or_stand_in(section: str, translate: Callable[[], dict[str, Any]]) -> dict[str, Any]:
    try:
        return translate()
    except (Untranslatable, *EVALUATION_ERRORS) as error:
        return stand_in(
            section, str(error) if isinstance(error, Untranslatable) else "its record has an unexpected form"
        )


class _Importer:
    def __init__(self, records: Records, options: Options) -> None:
        self.records = records
        self.options = options
        self.dialect = _choose_dialect(records, options.dialect)
        report = Report()
        with report.collecting():
            parts = Library(report).load_parts(self.dialect.text("name"), options.release, options.parts)
        report.raise_if_any()
        self.known = Known(records, self.dialect, options.release, parts, options.output.parent)
        self.known.refuted = {name for name, holds in options.verdicts.items() if not holds}
        self.predicates = Predicates(self.known)
        self.enums = Enums(self.known, self.predicates)

    def own(self, record_class: str, section: str, key: str) -> dict[str, Record]:
        found = {r.text(key): r for r in self.records.of_class(record_class) if dialect_name(r) == self.known.name}
        return {name: found[name] for name in sorted(found) if name and not self.known.defines(section, name)}

    def documented(self, record: Record, node: dict[str, Any]) -> dict[str, Any]:
        docs = {
            "summary": " ".join(record.text("summary").split()),
            "description": inspect.cleandoc(record.text("description")),
        }
        return {key: text for key, text in docs.items() if text and self.options.keep_docs} | node

    def run(self) -> Imported:
        known, predicates, options = self.known, self.predicates, self.options
        data = {
            "types": self.own("TypeDef", "types", "mnemonic"),
            "attributes": self.own("AttrDef", "attributes", "mnemonic"),
        }
        for record in (record for group in data.values() for record in group.values()):
            cpp_name = record.text("cppClassName")
            known.own_classes[cpp_name] = predicates.fresh_class(class_name(without_prefix(cpp_name, known.name), ""))
        self.enums.add_own()
        spec: dict[str, Any] = {"enums": self.enums.enums, "constraints": predicates.constraints}
        opaque = set()
        for section, group in data.items():
            spec[section] = {}
            for name, record in group.items():
                own_class = known.own_classes[record.text("cppClassName")]
                translator = DataTranslator(record, known, predicates, self.enums)
                node = _or_stand_in(section, translator.translate) | (
                    {} if own_class == class_name(name, CLASS_SUFFIXES[section]) else {"class": own_class}
                )
                spec[section][name] = self.documented(record, node)
                opaque |= {own_class} if "opaque" in node else set()
        op_records = self.own("Op", "ops", "opName")
        spec["families"], spec["ops"] = {}, {name: self.op(name, record, opaque) for name, record in op_records.items()}
        spec = self.header() | spec
        repair(spec, options.parts, [known.folder / f"{name}.yaml" for name in known.imports], options.output)
        sections = ("types", "attributes", "ops")
        unfinished = {
            f"{s}.{name}": node["unfinished"]
            for s in sections
            for name, node in spec[s].items()
            if "unfinished" in node
        }
        for node in (node for section in sections for node in spec[section].values() if "unfinished" in node):
            own = [gap for gap in node.pop("unfinished") if not gap.startswith(BORROWED)]
            node |= {"unfinished": own} if own else {}
        with_syntax = [name for name, node in spec["ops"].items() if "syntax" in node]
        spec["families"] = extract_families(spec["ops"], op_records, Names(known.parts.sections["families"]))
        spec["include"] = [os.path.relpath(part, options.output.parent) for part in options.parts]
        text = yaml_text(spec)
        return Imported(known.name, f"{_CHECKSUM}{_digest(text)}\n{text}", list(op_records), with_syntax, unfinished)

    def op(self, name: str, record: Record, opaque: set[str]) -> dict[str, Any]:
        own_class = self.predicates.fresh_class(op_class_name(record))
        node = _or_stand_in("ops", OpTranslator(record, self.known, self.predicates, self.enums, opaque).translate)
        if self.options.verdicts.get(f"{self.known.name}.{name}"):
            gaps = [gap for gap in node.pop("unfinished", ()) if TAKEN not in gap]
            node |= {"unfinished": gaps} if gaps else {}
        return ({} if own_class == class_name(name, "Op") else {"class": own_class}) | self.documented(record, node)

    def header(self) -> dict[str, Any]:
        known = self.known
        header = {"version": int(FORMAT_VERSION), "dialect": known.name, "release": known.release}
        header |= self.documented(self.dialect, {}) | {"imports": sorted(known.imports), "include": []}
        return header | {"allow_unknown_types": known.has_unknown_types}
