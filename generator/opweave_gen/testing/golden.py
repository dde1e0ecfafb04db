"""Golden files: `a.mlir` with `a.custom.txt` and `a.generic.txt`, or `a.invalid.mlir` with `a.invalid.errors.txt`."""

from __future__ import annotations

import difflib
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from opweave import Context, Error
from opweave.cli.dialects import hook_module
from opweave.cli.opt import split_parts
from opweave.cli.options import BUILT_IN_PASSES, SPLIT_MARKER
from opweave.cli.passes import Pass
from opweave.support.questions import KEEP_ADVICE
from opweave.text.parsing.source import Source

from ..output import write_whole

_PASSES = re.compile(r"(?m)^[ \t]*//[ \t]*opweave-passes:(.*)")


@dataclass
class Outcome:
    inputs: int = 0
    failures: list[str] = field(default_factory=list)
    updated: list[Path] = field(default_factory=list)


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig", errors="surrogateescape")


def is_invalid(path: Path) -> bool:
    return path.name.endswith(".invalid.mlir")


def _passes(text: str, context: Context) -> list[Pass]:
    """Only a hook file knows the classes of the specs as they are now, so no other code can be named."""
    names = [name for line in _PASSES.findall(text) for name in line.replace(",", " ").split()]
    for name in names:
        if name not in BUILT_IN_PASSES and not hook_module(name.partition(":")[0], context._modules[1:]):
            raise Error(f"there is no pass {name}; name one of {', '.join(BUILT_IN_PASSES)}, or HOOK_MODULE:FUNCTION")
    return [Pass.named(name, context._modules[1:]) for name in names]


def results_of(path: Path, make_context: Callable[[], Context]) -> dict[Path, str]:
    """The texts that its expected files should have. Raises `Error` where the input is not what its name says."""
    results: dict[str, list[str]] = {".errors.txt": []} if is_invalid(path) else {".custom.txt": [], ".generic.txt": []}
    passes = _passes(content := read(path), make_context())
    for line, part in split_parts(content):
        context = make_context()
        try:
            module = context._parse(Source(part, path.name, context, line))
            for step in passes:
                step.run(module)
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
