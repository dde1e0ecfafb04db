"""The part that generates the shipped dialects."""

from __future__ import annotations

import re
import shutil
from pathlib import Path

from ..headers import include_folder
from .harness import Bench, Cost, measure
from .trees import FIRST_RELEASE, opweave_of, released_tree, todays_tree


def generating(bench: Bench) -> None:
    release, checkout = released_tree(bench.folder / "release"), todays_tree(bench.folder / "checkout")
    subset = todays_tree(bench.folder / "subset")
    for spec in list((subset / "specs").glob("mlir*/*.yaml")):
        if not (release / spec.relative_to(subset)).exists():
            spec.unlink()
            shutil.rmtree(spec.with_suffix(""), ignore_errors=True)
    then, same, now = (_generate(tree, "fresh") for tree in (release, subset, checkout))
    shutil.copytree(checkout / "fresh", checkout / "cloned", ignore=shutil.ignore_patterns("__pycache__"))
    cloned = _generate(checkout, "cloned")
    print(f"generating at {FIRST_RELEASE}: {then}; those dialects now: {same}; all: {now}; in a fresh clone: {cloned}")
    bench.report(f"time of those dialects against {FIRST_RELEASE}", same.seconds / then.seconds, most=0.5)
    bench.report(f"time of all against {FIRST_RELEASE}", now.seconds / then.seconds, most=1)
    bench.report("time of a fresh clone", cloned.seconds / now.seconds, most=0.25)
    for section, most in (("ops", 10), ("functions", 20), ("constraints", 20)):
        edits, tablegen = zip(*[(_edit_summary(checkout, section), _tablegen_seconds()) for _ in range(bench.runs)])
        print(f"after an edit to one of llvm's {section}: {min(edits)}; mlir-tblgen: {min(tablegen):.2f} s")
        bench.report("time against mlir-tblgen", min(edits).seconds / min(tablegen), most=most)


def _generate(tree: Path, output: str) -> Cost:
    return measure(*opweave_of(tree), "generate", tree / "specs", "-o", tree / output)


def _edit_summary(tree: Path, section: str) -> Cost:
    """The last one in that section, of the first file that has one."""
    pattern = re.compile(rf"(?m)^{section}:\n(?:[ #].*\n|\n)*    summary: (?=\w)")
    for spec in [tree / "specs/mlir22/llvm/memory.yaml", *sorted((tree / "specs/mlir22/llvm").glob("*.yaml"))]:
        text, count = pattern.subn(r"\g<0>Edited. ", spec.read_text(encoding="utf-8"), count=1)
        if count:
            spec.write_text(text, encoding="utf-8")
            return _generate(tree, "fresh")
    raise LookupError(f"none of llvm's {section} has a summary")


def _tablegen_seconds() -> float:
    include = include_folder(22)
    files = [include / f"mlir/Dialect/LLVMIR/{name}.td" for name in ("LLVMOps", "LLVMIntrinsicOps")]
    actions = ("-gen-op-decls", "-gen-op-defs")
    return sum(measure("mlir-tblgen-22", action, "-I", include, file).seconds for file in files for action in actions)
