"""Golden files: `a.mlir` with `a.custom.txt` and `a.generic.txt`, or `a.invalid.mlir` with `a.invalid.errors.txt`."""

from __future__ import annotations

import difflib
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from opweave import Context, Error
from opweave.cli.opt import split_parts
from opweave.cli.options import SPLIT_MARKER
from opweave.support.questions import KEEP_ADVICE
from opweave.text.parsing.source import Source

from ..output import write_whole


@dataclass
class Outcome:
    inputs: int = 0
    failures: list[str] = field(default_factory=list)
    updated: list[Path] = field(default_factory=list)


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig", errors="surrogateescape")


def is_invalid(path: Path) -> bool:
    return path.name.endswith(".invalid.mlir")


def results_of(path: Path, make_context: Callable[[], Context]) -> dict[Path, str]:
    """The texts that its expected files should have. Raises `Error` where the input is not what its name says."""
    results: dict[str, list[str]] = {".errors.txt": []} if is_invalid(path) else {".custom.txt": [], ".generic.txt": []}
    for line, part in split_parts(read(path)):
        context = make_context()
        try:
            module = context._parse(Source(part, path.name, context, line))
        except Error as error:
            if not is_invalid(path):
                raise
            # Golden inputs are not read with that option.
            error.message = error.message.removesuffix(KEEP_ADVICE)
            results[".errors.txt"].append(f"{error}\n")
            continue
        if is_invalid(path):
            raise Error(
                f"the part that starts on line {line} is valid; move it to a file without `.invalid` in its name"
            )
        for suffix, generic in ((".custom.txt", False), (".generic.txt", True)):
            text = module.to_text(generic=generic, assume_verified=True)
            if make_context().parse(text, f"the printed form of line {line}").to_text(generic=generic) != text:
                raise Error(f"the part that starts on line {line} changes when it is printed and read back")
            results[suffix].append(text)
    return {path.with_suffix(suffix): f"{SPLIT_MARKER}\n".join(texts) for suffix, texts in results.items()}


def check_goldens(place: Path, make_context: Callable[[], Context], update: bool = False) -> Outcome:
    outcome = Outcome()
    for path in sorted(place.rglob("*.mlir")) if place.is_dir() else [place]:
        outcome.inputs += 1
        try:
            results = results_of(path, make_context)
        except Error as error:
            outcome.failures.append(f"{path}: {error}")
            continue
        for target, text in results.items():
            expected = read(target).rstrip("\n").split("\n") if target.exists() else None
            if expected == (lines := text.rstrip("\n").split("\n")):
                continue
            if update:
                write_whole(target, text.encode("utf-8", "surrogateescape"))
                outcome.updated.append(target)
            elif expected is None:
                outcome.failures.append(f"{target} is missing; write it with --update")
            else:
                outcome.failures.append(
                    "\n".join(difflib.unified_diff(expected, lines, str(target), "now", lineterm=""))
                )
    return outcome
