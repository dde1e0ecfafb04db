"""Properties of an op that MLIR keeps as C++ values."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from .enums import default_text
from .op_draft import OpDraft
from .predicates import condition, only_self
from .records import Record, Untranslatable

# By C++ type: the kind, and the value that it has when nothing sets it.
_KINDS = {
    "bool": ("BoolAttr", "false"),
    "int32_t": ("I32Attr", "0"),
    "int64_t": ("I64Attr", "0"),
    "std::string": ("StringAttr", ""),
}


@dataclass
class Property:
    options: dict[str, Any]
    # The syntax of `$name`, given the name. None if only C++ knows it.
    syntax: Callable[[str], Any] | None = None


def translate_property(op: OpDraft, chain: list[Record]) -> Property:
    """`chain` leads from the property through its wrappers, such as `OptionalProp`, to the plain one."""
    outer, base = chain[0], chain[-1]
    is_optional = any(record.isa("OptionalProp") for record in chain)
    # An optional one keeps only the C++ type of what it holds.
    enum, storage = base.child("enum"), re.sub(r"^std::optional<(.*)>$", r"\1", base.text("storageType"))
    if base.isa("_cls_UnitProp") and len(chain) == 1:
        return Property(
            {"type": "UnitAttr", "native": True}, lambda name: {"optional": "unit", "when": name, "else": "unit_absent"}
        )
    if base.isa("ArrayProp") and not is_optional and (match := re.search(r"<int(32|64)_t>", storage)):
        op.unfinished.append("the bytecode of an array property")
        kind = f"{'Dense' * base.isa('IntArrayProp')}I{match[1]}ArrayAttr"
        return Property({"type": kind}, lambda name: f"${name}")
    is_plain = base.isa("IntProp", "_cls_StringProp", "OptionalProp") and storage in _KINDS
    if not is_plain and (enum is None or any("AttrForm" in name for name in base.classes)):
        op.unfinished.append("C++ property")
        return Property({"type": "AnyAttr", "optional": True})
    kind = op.enums.name_of(enum, stored=True) if enum else _KINDS[storage][0]
    options: dict[str, Any] = {"type": _confined(op, kind, chain), "native": True}
    try:
        if is_optional:
            options["optional"] = True
        elif default := outer.text("defaultValue"):
            options["default"] = default_text(default, storage, enum)
        elif options["type"] == kind and enum is None and "prop-dict" not in op.record.text("assemblyFormat"):
            options["default"] = _KINDS[storage][1]
    except Untranslatable as error:
        op.unfinished.append(str(error))
    syntax = _plain_syntax(storage, base.text("printer") if enum else "")
    if not is_optional:
        return Property(options, syntax)
    if "some<" in outer.text("printer"):
        return Property(options, lambda name: {"optional": ["some<", syntax(name), ">"], "when": name, "else": "none"})
    return Property(options, lambda name: {"one_of": [{"syntax": "none", "when": f"{name} is None"}, syntax(name)]})


def _plain_syntax(storage: str, printer: str) -> Callable[[str], Any]:
    if storage == "bool":
        return lambda name: {"use": "bool_or_digit", "with": [name]}
    keyword = re.search(r'"(\w+)<', printer)
    return lambda name: f"{keyword[1]}<${name}>" if keyword else f"${name}"


def _confined(op: OpDraft, kind: str, chain: list[Record]) -> str:
    confined = next((record for record in chain if record.isa("ConfinedProp", "OptionalProp")), None)
    if confined is None or (predicate := confined.child("predicate")) is None:
        return kind
    try:
        where = condition(predicate, op.known, only_self)
        return kind if where == "True" else op.predicates.named({"is": kind, "where": where})
    except Untranslatable:
        op.unfinished.append("C++ predicate")
        return kind
