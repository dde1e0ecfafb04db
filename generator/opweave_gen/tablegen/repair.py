"""Checks a translation, and takes back whatever the checker refuses, so that an imported spec always generates."""

from __future__ import annotations

import re
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..checking.dialect import check_dialect
from ..checking.lookup import CLASS_SUFFIXES
from ..loading.library import Library
from ..naming import class_name
from ..problems import WAIVABLE, Code, Problem, Refused, Report
from .predicates import BORROWED
from .yaml_text import yaml_text

_REASON = "the assembly format has it so"
_ROUNDS = 20


def problems_in(spec: dict[str, Any], parts: list[Path], neighbours: list[Path]) -> list[Problem]:
    report = Report()
    with tempfile.TemporaryDirectory() as folder, report.collecting():
        path = Path(folder, "imported.yaml")
        path.write_text(yaml_text(spec | {"include": [str(part.resolve()) for part in parts]}), encoding="utf-8")
        check_dialect(Library(report, list(filter(Path.is_file, neighbours)), with_overlays=False).load(path), report)
    return report.problems or [warning for warning in report.warnings if warning.code is Code.READ_BACK]


def _note(node: dict[str, Any], gap: str) -> None:
    node["unfinished"] = list(dict.fromkeys([*node.get("unfinished", ()), gap]))


def _mentions(node: Any, name: str) -> bool:
    return re.search(rf"(?<![\w.]){re.escape(name)}\b", repr(node)) is not None


def _loosen_constraint(spec: dict[str, Any], name: str) -> bool:
    node = spec["constraints"][name]
    anything = {"is": "AnyAttr" if "Attr" in repr(node) else "AnyType"}
    key = next((k for k in ("implied", "where", "of", "not") if isinstance(node, dict) and k in node), None)
    if key is None and node == anything | {"unfinished": "C++ predicate"}:
        return False
    node = anything if key is None else {k: part for k, part in node.items() if k != key}
    node = node if node.keys() - {"unfinished"} else anything | node
    spec["constraints"][name] = node | ({} if key == "implied" else {"unfinished": "C++ predicate"})
    affected = [name]
    for known in affected if key != "implied" else ():
        affected += [other for other, c in spec["constraints"].items() if other not in affected and _mentions(c, known)]
        for user in (user for section in ("ops", "types", "attributes") for user in spec[section].values()):
            if _mentions({k: v for k, v in user.items() if k != "class"}, known):
                _note(user, f"{BORROWED}{name}")
    return True


def _loosen(node: dict[str, Any], section: str, problems: list[Problem]) -> bool:
    """One step at a time, so that no more is given up than has to be."""
    if all(problem.code in WAIVABLE for problem in problems):
        node["waive"] = node.get("waive", {}) | {str(problem.code): _REASON for problem in problems}
        return True
    codes = {problem.code for problem in problems}
    fields = [
        f
        for key in ("operands", "results", "attributes")
        if isinstance(node.get(key), dict)
        for f in node[key].values()
    ]
    if codes & {Code.UNKNOWN_NAME, Code.ARGUMENTS, Code.EXPRESSION, Code.DEFAULT}:
        key = "default" if Code.DEFAULT in codes else "equals"
        if [f.pop(key) for f in fields if isinstance(f, dict) and key in f] or node.pop("verify", None):
            _note(node, "C++ default value" if key == "default" else "C++ predicate")
            return True
    if section == "ops" and "syntax" in node:
        node["draft_syntax"] = node.pop("syntax")
        node.pop("waive", None)
        _note(
            node,
            "C++ type inference" if Code.INFERENCE in codes else f"syntax ({problems[0].message.partition(';')[0]})",
        )
        return True
    if section != "ops" and "opaque" not in node:
        node["opaque"] = True
        _note(node, f"syntax ({problems[0].message.partition(';')[0]})")
        return True
    if any([node.pop(key, None) for key in ("verify", "same_type")]):
        _note(node, "C++ predicate")
        return True
    if any([node.pop(key, None) for key in ("implements", "effects")]):
        _note(node, "C++ interface")
        return True
    replacement = stand_in(section, problems[0].message.partition(";")[0]) | {
        k: node[k] for k in node.keys() & {"class"}
    }
    is_new = node.keys() != replacement.keys() or node.get("operands") != replacement.get("operands")
    node.clear()
    node |= replacement
    return is_new


def stand_in(section: str, reason: str) -> dict[str, Any]:
    """A definition that accepts anything."""
    gap = {"unfinished": [f"not imported ({reason})"]}
    if section != "ops":
        return {"opaque": True} | gap
    return {
        role: {f"all_{role}": {"variadic": True}} for role in ("operands", "results", "regions", "successors")
    } | gap


def _give_up_short_forms(spec: dict[str, Any]) -> bool:
    """The short form of an opaque type or attribute cannot be read, since nothing says where it ends."""
    data = [(section, name, node) for section in ("types", "attributes") for name, node in spec[section].items()]
    opaque = {
        node.get("class") or class_name(name, CLASS_SUFFIXES[section])
        for section, name, node in data
        if "opaque" in node
    }
    has_changed = False
    for section, _, node in data + [("ops", name, op) for name, op in spec["ops"].items()]:
        groups = [
            node[key] for key in ("parameters", "operands", "results", "attributes") if isinstance(node.get(key), dict)
        ]
        for name, field in [item for group in groups for item in group.items()]:
            kind = field.get("type") if isinstance(field, dict) else field
            is_shown = re.search(rf"\$\{{?{name}(\.type)?\.short|'struct'", repr(node.get("syntax")))
            if isinstance(kind, str) and kind in opaque and is_shown and "opaque" not in node:
                if section == "ops":
                    node["draft_syntax"] = node.pop("syntax")
                    node.pop("waive", None)
                else:
                    node["opaque"] = True
                _note(node, f"C++ syntax of {name}")
                has_changed = True
    return has_changed


def repair(spec: dict[str, Any], parts: list[Path], neighbours: list[Path], output: Path) -> None:
    for _ in range(_ROUNDS):
        while _give_up_short_forms(spec):
            pass
        by_owner: dict[tuple[str, str], list[Problem]] = {}
        for problem in (problems := problems_in(spec, parts, neighbours)):
            section, _, name = problem.owner.partition(".")
            if name in spec.get(section, ()) and section != "enums":
                by_owner.setdefault((section, name), []).append(problem)
        # A fault in a constraint or a type shows in all that use it, so those are mended first.
        for sections in (("constraints",), ("types", "attributes"), ("ops",)):
            mended = [
                (
                    _loosen_constraint(spec, name)
                    if section == "constraints"
                    else _loosen(spec[section][name], section, own)
                )
                for (section, name), own in by_owner.items()
                if section in sections
            ]
            if any(mended):
                break
        else:
            break
    if problems:
        # The file that was checked is gone, and its lines mean nothing to anyone.
        raise Refused([p if p.path.exists() else replace(p, path=output, line=1) for p in problems])
