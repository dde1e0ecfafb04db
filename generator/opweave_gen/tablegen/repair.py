"""Checks a translation, and takes back whatever the checker refuses, so that an imported spec always generates."""

from __future__ import annotations

import re
import tempfile
from pathlib import Path
from typing import Any

from ..checking.dialect import check_dialect
from ..loading.library import Library
from ..problems import WAIVABLE, Code, Problem, Refused, Report
from .yaml_text import yaml_text

_REASON = "the assembly format has it so"
_ROUNDS = 12


def problems_in(spec: dict[str, Any], parts: list[Path], neighbours: list[Path]) -> list[Problem]:
    report = Report()
    with tempfile.TemporaryDirectory() as folder, report.collecting():
        path = Path(folder, "imported.yaml")
        path.write_text(yaml_text(spec | {"include": [str(part.resolve()) for part in parts]}), encoding="utf-8")
        check_dialect(Library(report, list(filter(Path.is_file, neighbours))).load(path), report)
    return report.problems


def _note(node: dict[str, Any], gap: str) -> None:
    node["unfinished"] = list(dict.fromkeys([*node.get("unfinished", ()), gap]))


def _mentions(node: Any, name: str) -> bool:
    return re.search(rf"(?<![\w.]){re.escape(name)}\b", repr(node)) is not None


def _loosen_constraint(spec: dict[str, Any], name: str) -> bool:
    node = spec["constraints"][name]
    if not isinstance(node, dict) or not (
        key := next((k for k in ("implied", "where", "of", "not") if k in node), None)
    ):
        return False
    del node[key]
    node.setdefault("is", "AnyType") if not node else None
    affected = [name]
    for known in affected if key != "implied" else ():
        affected += [other for other, c in spec["constraints"].items() if other not in affected and _mentions(c, known)]
        for user in (user for section in ("ops", "types", "attributes") for user in spec[section].values()):
            if _mentions({k: v for k, v in user.items() if k != "class"}, known):
                _note(user, f"constraint {name}")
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
    return False


def repair(spec: dict[str, Any], parts: list[Path], neighbours: list[Path]) -> None:
    for _ in range(_ROUNDS):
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
        raise Refused(problems)
