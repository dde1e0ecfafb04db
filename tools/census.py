"""Print the tables of docs/dialects.md: each dialect's ops, those that need Python, and the cases that use it."""

from __future__ import annotations

import argparse
import json
import lzma
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from opweave_gen.model.dialect import Definition
from opweave_gen.model.syntax import HookCall
from opweave_gen.model.values import HookRef
from opweave_gen.packages import checked_packages
from opweave_gen.resources import SPECS, shipped_releases
from opweave_gen.trees import walk

_COLUMNS = ("Ops", "Syntax hooks", "Verifier hooks", "Valid cases", "Invalid cases")


class Count(NamedTuple):
    dialect: str
    ops: tuple[Definition, ...]
    syntax_hooks: int
    verifier_hooks: int


class Case(NamedTuple):
    release: int
    dialects: Sequence[str]
    is_valid: bool


def _has(tree: object, cls: type) -> bool:
    return any(isinstance(node, cls) for node in walk(tree))


def census(release: int) -> Iterator[Count]:
    [dialects] = checked_packages([SPECS / f"mlir{release}"])[1].values()
    traits = {trait.ref: trait for dialect in dialects.values() for trait in dialect.traits}
    for dialect in sorted(dialects.values(), key=lambda dialect: dialect.name):
        checks = [[*op.rules.values(), *([*traits[use.ref].rules.values()] for use in op.traits)] for op in dialect.ops]
        syntax_hooks = sum(op.syntax is not None and _has(op.syntax.elements, HookCall) for op in dialect.ops)
        yield Count(dialect.name, dialect.ops, syntax_hooks, sum(_has(own, HookRef) for own in checks))


def read_cases(suite: Path) -> Iterator[Case]:
    """The name of a suite ends in its release, as in `wide-22.jsonl.xz`."""
    release = int(suite.name.partition(".")[0].rpartition("-")[2])
    with lzma.open(suite, "rt", encoding="utf-8") as lines:
        for case in map(json.loads, lines):
            yield Case(release, case["dialects"] or ["builtin"], "error_line" not in case)


def _row(title: str, counts: Sequence[Count], cases: Iterable[Case]) -> str:
    validity = [case.is_valid for case in cases]
    own = [(len(count.ops), count.syntax_hooks, count.verifier_hooks) for count in counts]
    numbers = [*map(sum, zip(*own)), validity.count(True), validity.count(False)]
    return f"| {title} | " + " | ".join(f"{number:,}" for number in numbers) + " |"


def table(counts: Sequence[Count], cases: Sequence[Case]) -> Iterator[str]:
    yield f"| Dialect | {' | '.join(_COLUMNS)} |"
    yield "| --- |" + " ---: |" * len(_COLUMNS)
    for count in counts:
        yield _row(count.dialect, [count], (case for case in cases if count.dialect in case.dialects))
    yield _row("**All**", counts, cases)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="*", type=Path, metavar="SUITE.jsonl.xz", help="conformance cases to count")
    cases = [case for suite in parser.parse_args().suites for case in read_cases(suite)]
    for release in sorted(shipped_releases(), reverse=True):
        rows = table(list(census(release)), [case for case in cases if case.release == release])
        print(f"## MLIR {release}", "", *rows, "", sep="\n")


if __name__ == "__main__":
    main()
